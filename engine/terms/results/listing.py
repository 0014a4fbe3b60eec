"""The list of terms, and the verdict on one phrase."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, overload

import numpy as np

from engine.arrays import Ints
from engine.results.base import Result, Row
from engine.results.lazy import LazyRows
from engine.wording import counted

PREVIEW_ROWS = 25

ORDERS = ("score", "keyness", "cvalue", "frequency", "alone", "alphabetical")
WORDS = ("all", "single", "multi")
"""The lengths of term that a list can be narrowed to."""
TERM_CLASSES = ("any", "noun", "adjective", "verb")
STATUSES = ("all", "new", "accepted", "rejected")

_LISTS = ("variants", "forms", "acronyms")


@dataclass(frozen=True)
class Term:
    """One row of the list. The counts cover the term and its `variants` together.

    `term` is the dictionary form, and so is each of its `variants`: its other spellings and its
    `acronyms`. `forms` has every way in which the text writes any of them, commonest first. `key`
    is the spelling to store a decision under: it is the same in every corpus, by either method,
    and for plural and hyphenated forms.
    """

    term: str
    key: str
    tags: str
    alone: int
    total: int
    score: float
    keyness: float
    cvalue: float
    accepted: bool
    reason: str
    variants: tuple[str, ...] = ()
    forms: tuple[str, ...] = ()
    acronyms: tuple[str, ...] = ()
    pos: str = "noun"
    is_name: bool = False
    is_code: bool = False
    documents: int = 0

    def to_dict(self) -> dict[str, Any]:
        return {**vars(self), **{name: list(getattr(self, name)) for name in _LISTS}}

    def row(self) -> Row:
        return {**vars(self), **{name: "; ".join(getattr(self, name)) for name in _LISTS}}


@dataclass(frozen=True, eq=False)
class TermList(Result):
    """A lazy list of `Term`: it has a length, and can be indexed, sliced and iterated.

    `matching` holds every row that passed the filters, and `terms` the first `limit` of them.
    `filters` are those arguments of `Corpus.terms`.
    """

    matching: LazyRows[Term]
    limit: int
    method: str
    order: str
    with_rejected: bool
    _ids_of: Callable[[Iterable[str]], Ints] = field(repr=False)
    filters: Mapping[str, Any] = field(default_factory=dict)

    @property
    def terms(self) -> LazyRows[Term]:
        return self.matching.first(self.limit)

    @property
    def full_length(self) -> int:
        """The number of rows that there would be without the limit."""
        return len(self.matching)

    def without(self, keys: Iterable[str]) -> "TermList":
        """The list without the terms that have these keys. Later rows move up within the limit."""
        ids = self.matching.ids
        return replace(self, matching=self.matching.of(ids[~np.isin(ids, self._ids_of(keys))]))

    def only(self, keys: Iterable[str]) -> "TermList":
        """The rows that have these keys, in the list's order."""
        ids = self.matching.ids
        return replace(self, matching=self.matching.of(ids[np.isin(ids, self._ids_of(keys))]))

    def __len__(self) -> int:
        return len(self.terms)

    @overload
    def __getitem__(self, chosen: int) -> Term: ...
    @overload
    def __getitem__(self, chosen: slice) -> list[Term]: ...
    def __getitem__(self, chosen: int | slice) -> Term | list[Term]:
        return self.terms[chosen]

    def __iter__(self) -> Iterator[Term]:
        return iter(self.terms)

    def summary(self) -> str:
        noun = "candidate" if self.with_rejected else "term"
        shown = f"{len(self):,} of " if len(self) < self.full_length else ""
        return f"{shown}{counted(self.full_length, noun)} by {self.order} ({self.method})"

    def rows(self) -> list[Row]:
        return [term.row() for term in self]

    def preview_rows(self) -> list[Row]:
        columns = ("term", "tags", "alone", "total", "score")
        return [{name: getattr(term, name) for name in columns} for term in self[:PREVIEW_ROWS]]

    def to_dict(self) -> dict[str, Any]:
        return {
            "method": self.method,
            "order": self.order,
            "count": self.full_length,
            "terms": [term.to_dict() for term in self],
        }


@dataclass(frozen=True)
class Breach:
    """The noun phrase A C B that breaks the phrase A B, and the rung that gave A to C."""

    noun_phrase: str
    a: str
    c: str
    b: str
    measure: str
    with_c: int
    with_b: int
    factor: float


@dataclass(frozen=True)
class Rule:
    """One of the four rules. Failing a rule that is not `binding` does not reject the phrase."""

    number: int
    name: str
    passed: bool
    binding: bool
    outcome: str


@dataclass(frozen=True)
class Part:
    """One named share of a score, with the figures behind it in plain words."""

    name: str
    value: float
    working: str


@dataclass(frozen=True)
class Verdict(Result):
    """Why a phrase is or is not a term. `parts` add up to `score`.

    `term` is the row of the list that the phrase belongs to, or None if it is no candidate.
    `threshold` is the score that a term needs, or None under `paper`, which asks for none.
    """

    phrase: str
    key: str
    method: str
    accepted: bool
    reason: str
    alone: int
    total: int
    score: float
    threshold: float | None
    rules: tuple[Rule, ...]
    parts: tuple[Part, ...]
    breach: Breach | None
    term: Term | None

    def summary(self) -> str:
        return f"“{self.phrase}” is {'a' if self.accepted else 'not a'} term. {self.reason}"

    def rows(self) -> list[Row]:
        rules = [
            (f"rule {r.number}", "pass" if r.passed else "fail", r.outcome) for r in self.rules
        ]
        parts = [(part.name, f"{part.value:+z.2f}", part.working) for part in self.parts]
        return [dict(zip(("test", "result", "working"), row, strict=True)) for row in rules + parts]

    def to_dict(self) -> dict[str, Any]:
        return {
            **asdict(self),
            "rules": [asdict(rule) for rule in self.rules],
            "parts": [asdict(part) for part in self.parts],
            "term": self.term and self.term.to_dict(),
        }
