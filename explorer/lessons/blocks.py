"""What a step is made of: prose, tables, trees and guesses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.exercises.results import Answer
from engine.phrases.results import Tree, bracketed
from explorer.reports.report import Cell, Column, Table, table_of
from explorer.reports.trees import drawn

_WIDTH = 76


@dataclass(frozen=True)
class Enquiry:
    """A command or a figure, with its words. Braces take only the `key` of a command's answer."""

    name: str
    words: tuple[str, ...]
    key: str = ""

    def includes(self, other: "Enquiry") -> bool:
        return (self.name, self.words) == (other.name, other.words) and self.key in ("", other.key)


@dataclass(frozen=True, eq=False)
class Asked:
    """What the engine was asked for a block. The blocks of one figure or command share theirs."""

    asked: tuple[Enquiry, ...] = ()


@dataclass(frozen=True)
class Span(Cell):
    """A stretch of prose. Its `tags` are among HTML's em, strong and code, outermost first."""

    tags: tuple[str, ...] = ()
    asked: tuple[Enquiry, ...] = ()


@dataclass(frozen=True)
class ProseLine:
    """A line that wraps by itself, inside `depth` lists. An item's first line has its `marker`.

    A line on `display`, such as a formula, keeps its spaces.
    """

    cells: tuple[Cell, ...]
    depth: int = 0
    marker: str = ""
    display: bool = False

    @property
    def lead(self) -> str:
        """What stands before the text."""
        if self.marker:
            return "   " * (self.depth - 1) + f"{self.marker} "
        return "   " * self.depth

    @property
    def text(self) -> str:
        return self.lead + "".join(cell.text for cell in self.cells)


@dataclass(frozen=True)
class Prose:
    """Lines with no blank one between them."""

    lines: tuple[ProseLine, ...]

    def __bool__(self) -> bool:
        return bool(self.lines)

    @property
    def texts(self) -> list[str]:
        return [line.text for line in self.lines]


@dataclass(frozen=True)
class TableBlock:
    """One table, or a few side by side. If they are drawings of `trees`, a page draws its own."""

    tables: tuple[Table, ...]
    trees: tuple[Tree, ...] = ()

    def __bool__(self) -> bool:
        return any(table.length for table in self.tables)


@dataclass(frozen=True)
class Guess:
    """A question for the class. With no `answer` it is only talked about, and is not checked.

    `solution` is the answer as it is shown, and `scores` are the numbers behind its choices.
    """

    question: Prose
    choices: tuple[str, ...] = ()
    answer: Answer | None = None
    solution: str = ""
    scores: tuple[float, ...] = ()

    def asked(self) -> Prose:
        items = (ProseLine((Cell(text),), 1, f"{n}.") for n, text in enumerate(self.choices, 1))
        return Prose((*self.question.lines, *items))

    def answered(self, typed: str | None = None) -> Prose:
        """The question and its solution, with the verdict on what was `typed`."""
        if self.answer is None:
            return self.asked()
        solution = Cell(self.solution, style="shared")
        verdict: tuple[Cell, ...]
        if typed is None:
            verdict = (Cell("Answer: "), solution)
        elif self.answer.accepts(typed):
            near = f" You said {typed}." if self.answer.is_number else ""
            verdict = (Cell("✓ Right: ", style="good"), solution, Cell(f".{near}"))
        else:
            verdict = (Cell(f"✗ You said {typed}.", style="bad"), Cell(" Answer: "), solution)
        return Prose((*self.question.lines, ProseLine(verdict)))

    def printed(self) -> Prose:
        """On paper nobody has seen the choices, so they stay above the solution."""
        if self.answer is None:
            return self.asked()
        return Prose((*self.asked().lines, self.answered().lines[-1]))


Block = Prose | TableBlock | Guess
Frame = tuple[Block, ...]
"""What is on the screen between two presses of the key."""


def prose(*lines: str | Cell) -> Prose:
    """Empty strings are left out."""
    return Prose(tuple(ProseLine((Cell(x) if isinstance(x, str) else x,)) for x in lines if x))


def tables(*side_by_side: Table) -> TableBlock:
    return TableBlock(side_by_side)


def only(table: Table, columns: Sequence[int]) -> Table:
    """The table with just the columns at these places."""

    def row(number: int) -> list[Cell]:
        cells = table.row(number)
        return [cells[place] for place in columns]

    return replace(table, columns=tuple(table.columns[place] for place in columns), row=row)


def trees(*side_by_side: Tree) -> TableBlock:
    def drawing(tree: Tree) -> Table:
        title, room = bracketed(tree), _WIDTH // len(side_by_side) - 2
        # A table that is narrower than its title would wrap it.
        rows = [[Cell(line.ljust(min(len(title), room)))] for line in drawn(tree, room)]
        return table_of([Column("", share=1, cut=True)], rows, title)

    return TableBlock(tuple(map(drawing, side_by_side)), side_by_side)
