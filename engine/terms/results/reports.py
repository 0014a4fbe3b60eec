"""The answers around the list: a term's details, the funnel, text units and the word list."""

from dataclasses import asdict, dataclass, field
from typing import Any

from engine.index.hits import Hits
from engine.results.base import Result, Row
from engine.results.lazy import LazyRows
from engine.terms.results.listing import PREVIEW_ROWS, Term, TermList, Verdict
from engine.wording import counted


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
class Stage:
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
    stages: tuple[Stage, ...]

    def summary(self) -> str:
        first, last = self.stages[0].remaining, self.stages[-1].remaining
        return f"{counted(first, 'distinct noun phrase')} → {counted(last, 'term')} ({self.method})"

    def rows(self) -> list[Row]:
        return [{**asdict(stage), "examples": "; ".join(stage.examples)} for stage in self.stages]

    def to_dict(self) -> dict[str, Any]:
        stages = [{**asdict(stage), "examples": list(stage.examples)} for stage in self.stages]
        return {**asdict(self), "stages": stages}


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
