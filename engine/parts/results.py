"""The answers about documents, and about the parts of a corpus."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Literal, get_args

from engine.arrays import Bools
from engine.index.values import Period as Period
from engine.results.base import Result, Row, as_row
from engine.results.lazy import LazyRows
from engine.similarity.results.pairs import Calculation, Kind, ListEntry, Neighbour, Parameters
from engine.wording import counted

WordClass = Literal["any", "noun", "verb", "adjective", "adverb", "name"]

Keyness = Literal["ll", "ratio"]
ORDERS: tuple[Keyness, ...] = get_args(Keyness)

MIN_COUNT = 10
"""The uses on each side that a word needs by default, to be listed among those that moved."""

SIGNIFICANT = 10.83
"""The G² that chance reaches once in a thousand words, at one degree of freedom."""


@dataclass(frozen=True)
class Side:
    """`where` is a condition that selects it, or None for a whole corpus or the reference."""

    name: str
    where: str | None
    documents: int
    words: int


@dataclass(frozen=True)
class Keyword:
    """A lemma with `count` uses in so many `documents` of the first side, and `other` uses."""

    word: str
    count: int
    other: int
    log_likelihood: float
    log_ratio: float
    documents: int
    other_documents: int


@dataclass(frozen=True, eq=False, repr=False)
class Keywords(Result):
    """The first `words` of `total`. `by_side` has the same, under the side that uses each more."""

    sides: tuple[Side, Side]
    order: Keyness
    word_class: WordClass
    min_count: int
    min_documents: int
    names: bool
    total: int
    words: LazyRows[Keyword]
    by_side: tuple[LazyRows[Keyword], LazyRows[Keyword]]
    notes: tuple[str, ...]

    KEYS = "sides", "order", "min_documents", "names", "total", "words", "notes"

    def summary(self) -> str:
        a, b = self.sides
        kind = "" if self.word_class == "any" else f" ({self.word_class}s)"
        measure = "G²" if self.order == "ll" else "log ratio"
        kind += _left_out(self.names, self.min_documents)
        return f"Keywords{kind}: {a.name} against {b.name}, by {measure}"

    def rows(self) -> list[Row]:
        return [dict(vars(word)) for word in self.words]

    def preview_rows(self) -> list[Row]:
        return [dict(vars(word)) for word in self.words[:25]]


@dataclass(frozen=True)
class Stats(Result):
    """`words` counts all running words. `tokens` (m) and `types` (n) are what similarity keeps.

    `aside` has the number of further words that are shown but not counted, by the reason.
    """

    corpus: str
    language: str
    documents: int
    sentences: int
    words: int
    tokens: int
    types: int
    aside: dict[str, int]

    def summary(self) -> str:
        return f"{self.corpus}: {self.words:,} words of {self.language}"

    def rows(self) -> list[Row]:
        return [asdict(self) | {"aside": sum(self.aside.values())}]


@dataclass(frozen=True)
class DocumentEntry:
    name: str
    words: int
    fields: dict[str, str]


@dataclass(frozen=True, eq=False)
class DocumentList(Result):
    """`total` and `words` are those of the whole selection, which the condition `where` made.

    The fields that are `varied` are not the same in all of its documents.
    """

    documents: LazyRows[DocumentEntry]
    field_names: tuple[str, ...]
    varied: tuple[str, ...]
    total: int
    words: int
    where: str | None

    KEYS = "total", "where", "documents"

    def summary(self) -> str:
        chosen = f" where {self.where}" if self.where else ""
        return f"{counted(self.total, 'document')}{chosen}, {counted(self.words, 'word')}"

    def rows(self) -> list[Row]:
        return list(map(self._row, self.documents))

    def preview_rows(self) -> list[Row]:
        return list(map(self._row, self.documents[:25]))

    def _row(self, entry: DocumentEntry) -> Row:
        own = {"name": entry.name, "words": entry.words}
        return own | {
            f"{name} (field)" if name in own else name: entry.fields.get(name, "")
            for name in self.field_names
        }


@dataclass(frozen=True, eq=False)
class Division(DocumentList):
    """Every document of the corpus. `members` flags those on each of the `sides`, if any."""

    sides: tuple[Side, ...]
    members: tuple[Bools, ...]
    notes: tuple[str, ...]

    def side_of(self, document: int) -> str:
        """A, B, both letters or neither."""
        return "".join("AB"[n] for n, flags in enumerate(self.members) if flags[document])

    def summary(self) -> str:
        return " against ".join(side.name for side in self.sides) or super().summary()

    def rows(self) -> list[Row]:
        return [{"side": self.side_of(n), **row} for n, row in enumerate(super().rows())]


@dataclass(frozen=True)
class TrendPoint:
    """The `documents` that have one `value` of a field, with `count` hits in their `words`.

    `low` and `high` bound the 95% interval of the rate per million.
    """

    value: str
    count: int
    words: int
    documents: int
    low: float
    high: float

    KEYS = "value", "count", "words", "per_million", "documents", "low", "high"

    @property
    def per_million(self) -> float:
        return self.count * 1e6 / self.words if self.words else 0.0


@dataclass(frozen=True)
class TrendSeries:
    """`clumping` is how many times more its hits gather in some documents than by chance."""

    query: str
    groups: tuple[TrendPoint, ...]
    clumping: float


@dataclass(frozen=True, eq=False, repr=False)
class Trend(Result):
    """A series for each query, all over the same groups. Each group spans `step` numbers, or 1.

    If the values of the field are numbers or dates, `places` has each group's place on that axis.
    Dates are grouped `per` year, month or day, one of the `periods` that they name.
    """

    by: str
    per: Period | None
    periods: tuple[Period, ...]
    step: int
    series: tuple[TrendSeries, ...]
    places: tuple[float, ...]
    notes: tuple[str, ...]

    KEYS = "by", "per", "step", "query", "groups", "series", "notes"

    @property
    def groups(self) -> tuple[TrendPoint, ...]:
        """Those of the first query."""
        return self.series[0].groups

    def summary(self) -> str:
        queries = ", ".join(series.query for series in self.series)
        return f"{queries} by {self.axis}{self.steps}, per million words"

    def rows(self) -> list[Row]:
        return [{"query": s.query, **as_row(group)} for s in self.series for group in s.groups]

    @property
    def axis(self) -> str:
        """What the groups are, as in *president*, *month* or *month (updated)*."""
        if self.per is None or self.by.casefold() in (self.per, "date"):
            return self.per or self.by
        return f"{self.per} ({self.by})"

    @property
    def steps(self) -> str:
        return f", in steps of {self.step:,}" if self.step else ""

    @property
    def query(self) -> str:
        return self.series[0].query


@dataclass(frozen=True)
class Moved:
    """A word with `count` uses on the first side and `other` on the second.

    `similarity` is its score with itself across the two. Words of its frequency have `usual`, give
    or take `spread`, and `score` is how many spreads it falls short of that. The uses lie in so
    many `documents` and `other_documents`.
    """

    word: str
    score: float
    similarity: float
    usual: float
    spread: float
    count: int
    other: int
    documents: int
    other_documents: int


@dataclass(frozen=True, eq=False, repr=False)
class Shifts(Result):
    """The first `words` of the `total` that have `min_count` uses on each side."""

    sides: tuple[Side, Side]
    min_count: int
    min_documents: int
    names: bool
    total: int
    words: tuple[Moved, ...]
    notes: tuple[str, ...]

    def summary(self) -> str:
        a, b = self.sides
        which = _left_out(self.names, self.min_documents)
        return f"The words that moved most{which}: {a.name} against {b.name}"

    def rows(self) -> list[Row]:
        return [dict(vars(word)) for word in self.words]


@dataclass(frozen=True)
class Shared:
    """A neighbour on both sides: fb, its PMI and its weight on the first, and then on the other."""

    word: str
    count: int
    pmi: float
    weight: float
    other: int
    other_pmi: float
    other_weight: float


@dataclass(frozen=True, eq=False, repr=False)
class Shift(Result):
    """One word on two sides. `x` and `y` are its lists there, and `steps` lead to the `score`.

    Every neighbour in those lists is `shared`, if it has a positive weight on both sides, and else
    in `only_a` or `only_b`. `lengths` are those of X and Y before any limit.
    Of its `peers`, the words of like frequency, so many are `steadier`.
    """

    sides: tuple[Side, Side]
    moved: Moved
    peers: int
    steadier: int
    scores: dict[Kind, float]
    steps: tuple[Calculation, ...]
    x: Sequence[ListEntry]
    y: Sequence[ListEntry]
    only_a: Sequence[Neighbour]
    only_b: Sequence[Neighbour]
    shared: Sequence[Shared]
    lengths: tuple[int, int]
    parameters: Parameters
    notes: tuple[str, ...]

    KEYS = (
        *("verdict", "peers", "steadier", "sides", "x", "y", "only_a"),
        *("only_b", "shared", "steps", "parameters", "notes"),
    )

    @property
    def word(self) -> str:
        return self.moved.word

    @property
    def score(self) -> float:
        return self.moved.score

    @property
    def similarity(self) -> float:
        return self.moved.similarity

    @property
    def kind(self) -> Kind:
        return self.parameters.kind

    @property
    def verdict(self) -> str:
        peers = counted(self.peers, "word")
        return f"It moved more than {self.steadier} of {peers} of like frequency."

    def summary(self) -> str:
        a, b = self.sides
        return f"{self.word}: {a.name} against {b.name}, shift {self.score:z.2f}"

    def rows(self) -> list[Row]:
        rows = {
            "only_a": [Shared(n.word, n.count, n.pmi, n.weight, 0, 0.0, 0.0) for n in self.only_a],
            "only_b": [Shared(n.word, 0, 0.0, 0.0, n.count, n.pmi, n.weight) for n in self.only_b],
            "shared": self.shared,
        }
        return [{"list": name, **vars(row)} for name, own in rows.items() for row in own]

    def to_dict(self) -> Row:
        scores = {str(kind): score for kind, score in self.scores.items()}
        return vars(self.moved) | scores | super().to_dict()


def _left_out(names: bool, min_documents: int) -> str:
    spread = f", in {min_documents:,} documents or more" if min_documents > 1 else ""
    return spread + ("" if names else ", without names")
