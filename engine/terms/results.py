"""The answers about terms: the list, a verdict, a term's details, the funnel and the word list."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Generic, Literal, TypeVar, get_args, overload

import numpy as np

from engine.arrays import Ints
from engine.index.hits import Hits
from engine.results.base import Result, Row
from engine.results.lazy import LazyRows
from engine.wording import counted

PREVIEW_ROWS = 25

Order = Literal["score", "keyness", "cvalue", "frequency", "alone", "alphabetical"]
Length = Literal["all", "single", "multi"]
TermClass = Literal["any", "noun", "adjective", "verb"]
ORDERS, LENGTHS, TERM_CLASSES = get_args(Order), get_args(Length), get_args(TermClass)

_LISTS = ("variants", "forms", "acronyms")


T = TypeVar("T")


class _LazyList(Result, Generic[T]):
    """A result that has a length, and can be indexed, sliced and iterated."""

    @abstractmethod
    def _listed(self) -> LazyRows[T]: ...

    def __len__(self) -> int:
        return len(self._listed())

    @overload
    def __getitem__(self, chosen: int) -> T: ...
    @overload
    def __getitem__(self, chosen: slice) -> list[T]: ...
    def __getitem__(self, chosen: int | slice) -> T | list[T]:
        return self._listed()[chosen]

    def __iter__(self) -> Iterator[T]:
        return iter(self._listed())


@dataclass(frozen=True)
class Term:
    """One row of the list. The counts cover the term and its `variants` together.

    `term` is the dictionary form, and so is each of its `variants`: its other spellings and its
    `acronyms`. `forms` has every way in which the text writes any of them, commonest first. `key`
    is the spelling to store a decision under: it is the same in every corpus, by either method,
    and for plural and hyphenated forms. `in_terms` counts the longer terms that hold it.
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
    in_terms: int = 0

    def __hash__(self) -> int:
        return hash((self.key, self.term))

    def row(self) -> Row:
        return {**vars(self), **{name: "; ".join(getattr(self, name)) for name in _LISTS}}


@dataclass(frozen=True, eq=False)
class TermList(_LazyList[Term]):
    """A lazy list of `Term`.

    `matching` holds every row that passed the filters, and `terms` the first `limit` of them.
    `filters` are those arguments of `Corpus.terms`.
    """

    KEYS = ("method", "order", "count", "terms")

    matching: LazyRows[Term]
    limit: int
    method: str
    order: str
    with_rejected: bool
    _ids_of: Callable[[Iterable[str]], Ints] = field(repr=False)
    _ranking: object = field(repr=False)
    filters: Mapping[str, Any] = field(default_factory=dict)
    _settled: tuple[int, ...] = field(default=(), repr=False)

    @property
    def terms(self) -> LazyRows[Term]:
        return self.matching.first(self.limit)

    @property
    def full_length(self) -> int:
        """The number of rows that there would be without the limit."""
        return len(self.matching)

    count = full_length

    def _listed(self) -> LazyRows[Term]:
        return self.terms

    def without(self, keys: Iterable[str]) -> "TermList":
        """The list without the terms that have these keys. Later rows move up within the limit."""
        ids = self.matching.ids
        return replace(self, matching=self.matching.of(ids[~np.isin(ids, self._ids_of(keys))]))

    def settled(self, count: int) -> "TermList":
        """The same list, whose first rows will keep their places in one that is `following` it."""
        first = self.matching.ids[:count].tolist()
        return replace(self, _settled=tuple(dict.fromkeys((*self._settled, *first))))

    def following(self, earlier: "TermList") -> "TermList":
        """With an earlier list's `settled` rows first, if only the decisions and status differ."""
        asked = [(it._ranking, it.order, {**it.filters, "status": ""}) for it in (self, earlier)]
        if asked[0] != asked[1] or not earlier._settled:
            return self
        ids, first = self.matching.ids, np.array(earlier._settled, self.matching.ids.dtype)
        first = first[np.isin(first, ids) | np.isin(first, earlier.matching.ids)]
        rows = self.matching.of(np.concatenate((first, ids[~np.isin(ids, first)])))
        return replace(self, matching=rows, _settled=earlier._settled)

    def only(self, keys: Iterable[str]) -> "TermList":
        """The rows that have these keys, in the list's order."""
        ids = self.matching.ids
        return replace(self, matching=self.matching.of(ids[np.isin(ids, self._ids_of(keys))]))

    def summary(self) -> str:
        noun = "candidate" if self.with_rejected else "term"
        shown = f"{len(self):,} of " if len(self) < self.full_length else ""
        return f"{shown}{counted(self.full_length, noun)} by {self.order} ({self.method})"

    def rows(self) -> list[Row]:
        return [term.row() for term in self]

    def preview_rows(self) -> list[Row]:
        columns = ("term", "tags", "alone", "total", "score")
        return [{name: getattr(term, name) for name in columns} for term in self[:PREVIEW_ROWS]]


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
class RuleCheck:
    """One of the four rules. Failing a rule that is not `binding` does not reject the phrase."""

    number: int
    name: str
    passed: bool
    binding: bool
    outcome: str


@dataclass(frozen=True)
class ScorePart:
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
    rules: tuple[RuleCheck, ...]
    parts: tuple[ScorePart, ...]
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


@dataclass(frozen=True)
class Variant:
    """One way of writing a term.

    `kind` is main, singular, plural, inflection, possessive, hyphen, spelling or acronym.
    """

    text: str
    kind: str
    count: int
    hits: Hits = field(compare=False, repr=False)


@dataclass(frozen=True)
class Related:
    """Another term, and its SOC-PMI similarity."""

    term: str
    score: float


@dataclass(frozen=True, eq=False)
class TermDetails(Result):
    """What a terminologist wants beside a term.

    `sentences` are the texts of the `examples`, and `definitions` those of the `defining` hits.
    """

    verdict: Verdict
    variants: tuple[Variant, ...]
    nested: tuple[Term, ...]
    containing: LazyRows[Term]
    examples: Hits
    sentences: tuple[str, ...]
    related: tuple[Related, ...]
    defining: Hits
    definitions: tuple[str, ...]

    def summary(self) -> str:
        return self.verdict.summary()

    def rows(self) -> list[Row]:
        rows = [
            *(("variant", variant.text, variant.count) for variant in self.variants),
            *(("nested", term.term, term.total) for term in self.nested),
            *(("containing", term.term, term.total) for term in self.containing[:PREVIEW_ROWS]),
            *(("related", other.term, other.score) for other in self.related),
            *(("definition", sentence, "") for sentence in self.definitions),
            *(("example", sentence, "") for sentence in self.sentences),
        ]
        return [dict(zip(("kind", "text", "figure"), row, strict=True)) for row in rows]

    def preview_rows(self) -> list[Row]:
        return self.rows()

    def to_dict(self) -> dict[str, Any]:
        return {
            **self.verdict.to_dict(),
            "variants": [{"text": v.text, "kind": v.kind, "count": v.count} for v in self.variants],
            "nested": [term.term for term in self.nested],
            "containing": [term.term for term in self.containing[:PREVIEW_ROWS]],
            "containing_count": len(self.containing),
            "related": [asdict(other) for other in self.related],
            "examples": list(self.sentences),
            "definitions": list(self.definitions),
        }


@dataclass(frozen=True)
class FunnelStage:
    """`examples` are the commonest of the phrases that this stage `removed`, or else `added`."""

    name: str
    description: str
    remaining: int
    removed: int
    added: int
    examples: tuple[str, ...]


@dataclass(frozen=True)
class Funnel(Result):
    """From the distinct raw noun phrases to the terms, which the last stage leaves."""

    method: str
    words: str
    occurrences: int
    stages: tuple[FunnelStage, ...]

    def summary(self) -> str:
        first, last = self.stages[0].remaining, self.stages[-1].remaining
        return f"{counted(first, 'distinct noun phrase')} → {counted(last, 'term')} ({self.method})"

    def rows(self) -> list[Row]:
        return [{**asdict(stage), "examples": "; ".join(stage.examples)} for stage in self.stages]


@dataclass(frozen=True, eq=False)
class TextUnits(Result):
    """The basic text units: what passes rules 1, 2 and 4, stop list or no stop list.

    An index of every run of words inside a noun phrase would need `term_space` entries.
    `count` is the number of units, whatever text the list was filtered by.
    """

    units: TermList
    count: int
    term_space: int
    noun_phrases: int

    @property
    def reduction(self) -> float:
        """The share of the term space that indexing by these units saves."""
        return 1 - self.count / self.term_space if self.term_space else 0.0

    def summary(self) -> str:
        return (
            f"{counted(self.count, 'basic text unit')} for a term space of "
            f"{self.term_space:,}: {self.reduction:.1%} smaller"
        )

    def rows(self) -> list[Row]:
        return list(map(_unit, self.units))

    def preview_rows(self) -> list[Row]:
        return list(map(_unit, self.units[:PREVIEW_ROWS]))

    def to_dict(self) -> dict[str, Any]:
        return {
            "count": self.count,
            "term_space": self.term_space,
            "noun_phrases": self.noun_phrases,
            "reduction": self.reduction,
            "units": self.rows(),
        }


def _unit(term: Term) -> Row:
    return {"unit": term.term, "tags": term.tags, "alone": term.alone, "total": term.total}


@dataclass(frozen=True)
class Word:
    """A lemma, word or form, with its occurrences in a million words here and in the reference.

    `dp` is Gries's deviation of proportions: 0 if it is spread as evenly as the words are, and near
    1 if it is all in one small part.
    """

    word: str
    count: int
    per_million: float
    reference_per_million: float
    keyness: float
    documents: int
    dp: float


@dataclass(frozen=True, eq=False)
class WordList(_LazyList[Word]):
    """A lazy list of `Word`. `reference` names what keyness was measured against."""

    KEYS = ("order", "reference", "by", "word_class", "count", "words")

    words: LazyRows[Word]
    full_length: int
    order: str
    reference: str
    by: str
    word_class: str

    @property
    def count(self) -> int:
        return self.full_length

    def _listed(self) -> LazyRows[Word]:
        return self.words

    def summary(self) -> str:
        shown = f"{len(self):,} of " if len(self) < self.full_length else ""
        noun = "word" if self.word_class == "any" else self.word_class
        size = counted(self.full_length, noun if self.by == "lemma" else f"{noun} form")
        return f"{shown}{size} by {self.order}, against {self.reference}"

    def rows(self) -> list[Row]:
        return [dict(vars(word)) for word in self]

    def preview_rows(self) -> list[Row]:
        return [dict(vars(word)) for word in self[:PREVIEW_ROWS]]
