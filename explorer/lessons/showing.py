"""A lesson with every number filled in, ready to be played or printed."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from engine import Corpus
from engine.results.base import Row
from engine.results.typeset import Typeset
from explorer.lessons.blocks import Asked, Block, Enquiry, Frame, Guess, Prose, TableBlock
from explorer.lessons.handouts import html, markdown
from explorer.lessons.handouts.handout import Handout, PrintedStep
from explorer.lessons.handouts.worksheet import worksheet
from explorer.reports.report import Table

_LETTERS = {"alpha": "α", "delta": "δ", "gamma": "γ"}
# The commands and figures that each setting moves. A score rests on all three.
_SCORES = """
    sim similar choose compare sweep outlier textsim thesaurus clusters shift eval shared sums score
    cautions both-orders verdict nearest slots both-kinds question rated correlations
""".split()
_LISTS = ["neighbours", "contrast", "lists", "company", *_SCORES]
_MOVES = {
    "alpha": {"window", "counts", "pmi", "first-order", *_LISTS},
    "delta": {"beta", *_LISTS},
    "gamma": set(_SCORES),
}


@dataclass(frozen=True)
class Step:
    """The last frame holds the whole step. Any other that ends in a guess waits for the answer.

    `setting` describes the `corpus` that it ran on, and `fixed` names the lesson's own settings.
    `origins` has one for each block of the last frame.
    """

    title: str
    corpus: Corpus
    setting: str
    fixed: frozenset[str]
    frames: tuple[Frame, ...]
    origins: tuple[Asked, ...] = ()
    spoiler: bool = False

    @property
    def guesses(self) -> list[Guess]:
        return [block for block in self.frames[-1] if isinstance(block, Guess)]

    def open_guess(self, frame: int) -> Guess | None:
        """The guess whose answer the next frame shows."""
        last = self.frames[frame][-1] if self.frames[frame] else None
        return last if isinstance(last, Guess) and frame + 1 < len(self.frames) else None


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
        return self.handout.title if self.student else self.title

    @cached_property
    def handout(self) -> Handout:
        steps = (
            PrintedStep(x.title, x.setting, x.frames[-1], x.origins, x.spoiler) for x in self.steps
        )
        whole = Handout(self.title, self.subtitle, tuple(steps))
        return worksheet(whole) if self.student else whole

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
        return {
            "title": self.summary(),
            "steps": steps,
            "values": {} if self.student else self.values,
        }

    def to_html(self) -> str:
        return html.page(self.handout)

    def to_markdown(self) -> str:
        return markdown.page(self.handout)


def settings_used(enquiries: Iterable[Enquiry]) -> set[str]:
    """Those of alpha, delta and gamma that play a part in the answers."""
    used = set()
    for each in enquiries:
        if each.key.startswith("parameters."):
            used.add(each.key.removeprefix("parameters."))
        elif each.name != "compare" or len(each.words) == 2:  # A phrase is compared by the ladder.
            used |= {name for name, moved in _MOVES.items() if each.name in moved}
    return used


def setting_line(corpus: Corpus, used: Collection[str], fixed: Collection[str] = ()) -> str:
    """It says which settings the lesson fixes, since F2 and F3 do not move those."""
    p = corpus.parameters
    auto = " auto" if corpus.settings.delta == "auto" else ""
    values = {"alpha": f"α {p.alpha}", "delta": f"δ {p.delta:g}{auto}", "gamma": f"γ {p.gamma:g}"}
    letters = "  ".join(text for name, text in values.items() if name in used)
    names = ", ".join(_LETTERS.get(x, x) for x in fixed if x in used or x not in _LETTERS)
    fixes = f"the lesson fixes {names}" if names else ""
    return " · ".join(filter(None, [corpus.name, p.method, letters, fixes]))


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
