"""The company that a word keeps: its collocates, its sketch, its n-grams, and a tally of hits."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from engine.results.base import Result, Row, as_row
from engine.wording import counted

Association = Literal["logdice", "ll", "t", "mi", "count"]
MEASURES: tuple[Association, ...] = get_args(Association)
SPAN = 5
SKETCH_WORDS = 9
By = Literal["word", "lemma", "tag", "form"]
"""What tokens must share to count as one. A word is in lower case, and a form is as written."""
LEVELS: tuple[By, ...] = get_args(By)


@dataclass(frozen=True)
class Collocate:
    """A lemma that is `count` times in the span, in so many `documents`, of `frequency` in all."""

    word: str
    count: int
    logdice: float
    ll: float
    t: float
    mi: float
    frequency: int
    documents: int


@dataclass(frozen=True, eq=False, repr=False)
class Collocates(Result):
    """The first `words` of `total`, around the `hits` of a query in `size` running words."""

    query: str
    hits: int
    size: int
    left: int
    right: int
    order: Association
    min_count: int
    min_documents: int
    total: int
    words: Sequence[Collocate]
    notes: tuple[str, ...] = ()

    def summary(self) -> str:
        span = f"{self.left} left and {self.right} right"
        return f"{self.query}, {counted(self.total, 'collocate')} within {span}, by {self.order}"

    def rows(self) -> list[Row]:
        return list(map(as_row, self.words))


@dataclass(frozen=True)
class Partner:
    """A lemma that is `count` times in a relation, and `as_partner` times in any with any word."""

    word: str
    count: int
    logdice: float
    as_partner: int


@dataclass(frozen=True)
class Relation:
    """`count` takes in every partner, and `words` are the first of them by logDice."""

    name: str
    count: int
    words: tuple[Partner, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Sketch(Result):
    query: str
    hits: int
    relations: tuple[Relation, ...]
    notes: tuple[str, ...] = ()

    def summary(self) -> str:
        return f"{self.query}, a sketch of {counted(self.hits, 'use')}"

    def rows(self) -> list[Row]:
        return [{"relation": r.name, **vars(word)} for r in self.relations for word in r.words]


@dataclass(frozen=True)
class Wording:
    """Some tokens in a row, which occur `count` times in so many `documents`."""

    KEYS = "text", "count", "documents"

    tokens: tuple[str, ...]
    count: int
    documents: int
    text: str


@dataclass(frozen=True, eq=False, repr=False)
class Tally(Result):
    """The commonest `matches` of the `total` different ones among a query's `hits`."""

    query: str
    by: By
    hits: int
    total: int
    matches: Sequence[Wording]
    notes: tuple[str, ...] = ()

    def summary(self) -> str:
        return f"{self.query}, {counted(self.hits, 'hit')}, {self.total:,} different by {self.by}"

    def rows(self) -> list[Row]:
        return list(map(as_row, self.matches))


@dataclass(frozen=True, eq=False, repr=False)
class Ngrams(Result):
    """The commonest `ngrams` of `total`. With a `query`, only those that hold a hit are counted."""

    n: int
    query: str | None
    by: By
    min_count: int
    min_documents: int
    total: int
    ngrams: Sequence[Wording]
    notes: tuple[str, ...] = ()

    def summary(self) -> str:
        holding = f" with {self.query}" if self.query else ""
        return f"{counted(self.total, f'{self.n}-gram')}{holding}, by {self.by}"

    def rows(self) -> list[Row]:
        return list(map(as_row, self.ngrams))
