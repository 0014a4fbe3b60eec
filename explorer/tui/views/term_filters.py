"""Which terms the Terms tab lists, and the dialog that chooses them."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen

from engine import Corpus
from engine.terms.results import LENGTHS, ORDERS, TERM_CLASSES, TermList
from explorer.reports.report import Cell, Column, table_of
from explorer.tui.widgets.grid import Grid

_SHOWN = {True: "shown", False: "hidden"}
# Each filter's label, and its values with their words. The first value lets every term through.
_FILTERS: dict[str, tuple[str, dict[Any, str]]] = {
    "status": (
        "status",
        {"all": "any", "new": "new", "accepted": "accepted", "rejected": "rejected"},
    ),
    "names": ("names", _SHOWN),
    "code": ("code", _SHOWN),
    "min_count": ("uses", {0: "any", **{n: f"{n}+" for n in (2, 3, 5, 10, 25)}}),
    "min_documents": ("documents", {0: "any", **{n: f"{n}+" for n in (2, 3, 5, 10)}}),
    "words": ("length", dict(zip(LENGTHS, ("any", "one word", "several words"), strict=True))),
    "word_class": ("word class", {name: name for name in TERM_CLASSES}),
    "rejected": ("candidates", {False: "terms only", True: "all"}),
}


@dataclass(frozen=True)
class TermQuery:
    """The question that the tab asks. Its fields are the arguments of `Corpus.terms`."""

    contains: str = ""
    order: str = "score"
    status: str = "all"
    names: bool = True
    code: bool = True
    min_count: int = 0
    min_documents: int = 0
    words: str = "all"
    word_class: str = "any"
    rejected: bool = False

    def __call__(self, corpus: Corpus) -> TermList:
        corpus.reviewed_keys()  # Matching a large termbase to the rows must not hold up the screen.
        corpus.offers()  # Nor must reading the decisions from elsewhere.
        return corpus.terms(**vars(self))

    def turned(self, name: str, step: int = 1) -> "TermQuery":
        """With the next value of one filter, or the next order."""
        values: list[Any] = list(ORDERS if name == "order" else self.choices(name))
        place = values.index(getattr(self, name)) + step
        return replace(self, **{name: values[place % len(values)]})

    def choices(self, name: str) -> dict[Any, str]:
        """A filter's values with their words. A typed command may have set any number."""
        words, value = _FILTERS[name][1], getattr(self, name)
        return words if value in words else dict(sorted((words | {value: f"{value}+"}).items()))

    def in_force(self) -> list[str]:
        """A few words for each filter that leaves something out."""
        said = []
        for name, (label, words) in _FILTERS.items():
            if (value := getattr(self, name)) != next(iter(words)) and name != "rejected":
                word = self.choices(name)[value]
                wordings = {bool: f"no {label}", int: f"{word} {label}"}
                said.append(wordings.get(type(value), word))
        return said


class FilterDialog(ModalScreen[TermQuery | None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss(None)"),
        Binding("space,right", "turn(1)", priority=True),
        Binding("left", "turn(-1)", priority=True),
    ]

    def __init__(self, listing: TermQuery) -> None:
        super().__init__()
        self._listing = listing

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog") as box:
            box.border_title = "Filter the terms"
            box.border_subtitle = "← → change  enter apply  esc cancel"
            yield Grid("choices")

    def on_mount(self) -> None:
        self._show()
        self.query_one(Grid).focus()

    def action_turn(self, step: int) -> None:
        self._listing = self._listing.turned(list(_FILTERS)[self.query_one(Grid).row], step)
        self._show()

    def on_grid_chosen(self) -> None:
        self.dismiss(self._listing)

    def _show(self) -> None:
        rows = []
        for name, (label, _) in _FILTERS.items():
            chosen, words = getattr(self._listing, name), self._listing.choices(name)
            text = "  ".join(f"[{w}]" if value == chosen else w for value, w in words.items())
            rows.append([Cell(label), Cell(text, match=(text.index("["), text.index("]") + 1))])
        self.query_one(Grid).show(table_of((Column(""), Column("", share=1)), rows), True)
