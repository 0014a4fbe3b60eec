"""A lesson with every number filled in, ready to be played or printed."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from engine import Corpus
from engine.results.base import Row
from engine.results.typeset import Typeset
from explorer.lessons.blocks import Block, Frame, Guess, Prose, TableBlock, prose
from explorer.lessons.handouts import html, markdown
from explorer.lessons.handouts.handout import Handout, PrintedStep
from explorer.reports.report import Cell, Table

_LETTERS = {"alpha": "α", "delta": "δ", "gamma": "γ"}


@dataclass(frozen=True)
class Step:
    """The last frame holds the whole step. Any other that ends in a guess waits for the answer.

    `setting` describes the `corpus` that it ran on, and `fixed` names the lesson's own settings.
    """

    title: str
    corpus: Corpus
    setting: str
    fixed: frozenset[str]
    frames: tuple[Frame, ...]
    spoiler: bool = False

    @property
    def guesses(self) -> list[Guess]:
        return [block for block in self.frames[-1] if isinstance(block, Guess)]

    def open_guess(self, frame: int) -> Guess | None:
        """The guess whose answer the next frame shows."""
        last = self.frames[frame][-1] if self.frames[frame] else None
        return last if isinstance(last, Guess) and frame + 1 < len(self.frames) else None

    def printed(self, student: bool) -> Frame:
        """Whatever follows a guess may give it away, so a student gets only the later guesses."""
        whole = self.frames[-1]
        if student and self.spoiler:
            return (prose(Cell("This step would give away an answer.", style="faint")),)
        if not student or not self.guesses:
            return whole
        first = whole.index(self.guesses[0])
        return (*whole[:first], *(Guess(each.question, each.choices) for each in self.guesses))


@dataclass(frozen=True, eq=False)
class Showing(Typeset):
    """`asked` is what to type to play it. `values` has each number in its prose, unrounded.

    The copy for a `student` plays like any other, but is printed and exported without answers.
    """

    title: str
    asked: str
    steps: tuple[Step, ...]
    values: dict[str, Any]
    student: bool = False
    subtitle: str = ""

    def summary(self) -> str:
        return self.title

    @property
    def handout(self) -> Handout:
        steps = (PrintedStep(x.title, x.setting, x.printed(self.student)) for x in self.steps)
        return Handout(self.title, self.subtitle, tuple(steps), self.student)

    def rows(self) -> list[Row]:
        return [
            {"step": number, "title": step.title, "text": text}
            for number, step in enumerate(self.handout.steps, 1)
            for block in step.blocks
            for text in _texts(block)
        ]

    def to_dict(self) -> dict[str, Any]:
        steps = [
            {
                "title": step.title,
                "setting": step.setting,
                "blocks": [data for block in step.blocks for data in _data(block)],
            }
            for step in self.handout.steps
        ]
        return {"title": self.title, "steps": steps, "values": {} if self.student else self.values}

    def to_html(self) -> str:
        return html.page(self.handout)

    def to_markdown(self) -> str:
        return markdown.page(self.handout)


def setting_line(corpus: Corpus, fixed: Collection[str]) -> str:
    """It says which settings the lesson fixes, since F2 and F3 do not move those."""
    p = corpus.parameters
    delta = f"{p.delta:g}" + " auto" * (corpus.settings.delta == "auto")
    line = f"{corpus.name} · {p.method} · α {p.alpha}  δ {delta}  γ {p.gamma:g}"
    names = ", ".join(_LETTERS.get(name, name) for name in fixed)
    return f"{line} · the lesson fixes {names}" if fixed else line


def _cells(table: Table) -> list[list[str]]:
    return [[cell.text.strip() for cell in table.row(n)] for n in range(table.length)]


def _data(block: Block) -> list[Row]:
    if isinstance(block, TableBlock):
        return [
            {"title": t.title, "columns": [c.title.strip() for c in t.columns], "rows": _cells(t)}
            for t in block.tables
        ]
    if isinstance(block, Prose):
        return [{"text": "\n".join(block.texts)}]
    question = "\n".join(block.question.texts)
    return [{"text": question, "choices": list(block.choices), "answer": block.solution or None}]


def _texts(block: Block) -> list[str]:
    if isinstance(block, TableBlock):
        return [" | ".join(row) for table in block.tables for row in _cells(table)]
    return (block.printed() if isinstance(block, Guess) else block).texts
