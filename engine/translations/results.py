"""The equivalents of a term, with the counts that their scores are worked from."""

from dataclasses import dataclass, field
from itertools import takewhile

from engine.index.hits import Hits
from engine.results.base import Result, Row, as_row
from engine.wording import counted

_COMMON = 5


@dataclass(frozen=True)
class Equivalent:
    """It renders the term in `count` segments, and `total` segments have it at all.

    `hits` are the term's, one in each of those `count`.
    """

    term: str
    forms: tuple[str, ...]
    count: int
    total: int
    score: float
    hits: Hits = field(compare=False, repr=False)

    KEYS = ("term", "forms", "count", "total", "score")


@dataclass(frozen=True)
class Equivalents(Result):
    """So many translated `segments` have the term, and so many equivalents were `found` in them.

    `others` has a hit in each segment where no words stand for the term alone.
    """

    term: str
    target: str
    segments: int
    found: int
    equivalents: tuple[Equivalent, ...]
    others: Hits = field(compare=False, repr=False)
    notes: tuple[str, ...] = ()

    KEYS = ("term", "target", "segments", "found", "unlinked", "equivalents", "notes")

    @property
    def unlinked(self) -> int:
        return len(self.others)

    @property
    def likely(self) -> tuple[Equivalent, ...]:
        """Those before the first that was seen once and is common elsewhere, as a slip is."""
        rest = takewhile(lambda each: each.count > 1 or each.total < _COMMON, self.equivalents[1:])
        return (*self.equivalents[:1], *rest)

    def summary(self) -> str:
        found, segments = counted(self.found, "equivalent"), counted(self.segments, "segment")
        return f"“{self.term}”: {found} in {segments} with a translation ({self.target})"

    def rows(self) -> list[Row]:
        return [as_row(each) | {"forms": "; ".join(each.forms)} for each in self.equivalents]
