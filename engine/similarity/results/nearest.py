"""The words most like a word: in the vocabulary, or among some candidates."""

from dataclasses import asdict, dataclass
from typing import Any

from engine.results.base import Result, Row
from engine.results.columns import WordRows
from engine.similarity.results.pairs import Kind, Parameters
from engine.wording import times

WORD_CLASSES = "any", "noun", "verb", "adjective", "adverb"


@dataclass(frozen=True)
class Filters:
    """Which words `similar` may list. None leaves the choice to the word that is asked about.

    `min_spread` is how many of a hundred equal parts of the corpus must hold a word. `names` are
    listed by default for a name, and `terms` of several words for a term.
    """

    word_class: str = "any"
    min_count: int = 0
    min_spread: int = 0
    names: bool | None = None
    terms: bool | None = None


NO_FILTERS = Filters()


@dataclass(frozen=True)
class SimilarWord:
    """`word_class` is its commonest, and `spread` how many hundredths of the corpus hold it."""

    word: str
    score: float
    frequency: int
    word_class: str
    spread: int


@dataclass(frozen=True)
class SimilarResult(Result):
    """The nearest among the `candidates` words that occur at least `floor` times."""

    word: str
    frequency: int
    words: WordRows[SimilarWord]
    candidates: int
    floor: int
    parameters: Parameters
    notes: tuple[str, ...]
    filters: Filters

    @property
    def kind(self) -> Kind:
        return self.parameters.kind

    def summary(self) -> str:
        chosen = self.filters.word_class
        what = "Words" if chosen == "any" else f"{chosen.capitalize()}s"
        how = {"alike": "most like", "related": "most related to"}[self.kind]
        if self.parameters.method == "paper":
            how = "most similar to"
        among = f"among the {self.candidates:,} seen at least {times(self.floor)}"
        return f"{what} {how} {self.word}, {among}"

    def rows(self) -> list[Row]:
        return self.words.tolist()

    def to_dict(self) -> dict[str, Any]:
        return {
            "word": self.word,
            "frequency": self.frequency,
            "words": self.rows(),
            "candidates": self.candidates,
            "floor": self.floor,
            "kind": self.kind,
            "filters": asdict(self.filters),
            "parameters": asdict(self.parameters),
            "notes": list(self.notes),
        }


@dataclass(frozen=True)
class Thesaurus(Result):
    entries: tuple[SimilarResult, ...]
    notes: tuple[str, ...]

    def summary(self) -> str:
        return f"Thesaurus of {len(self.entries):,} headwords"

    def rows(self) -> list[Row]:
        return [
            {"word": entry.word, "rank": rank, "similar": near.word, "score": near.score}
            for entry in self.entries
            for rank, near in enumerate(entry.words, 1)
        ]

    def to_dict(self) -> dict[str, Any]:
        entries = [{"word": entry.word, "words": entry.rows()} for entry in self.entries]
        return {"entries": entries, "notes": list(self.notes)}


@dataclass(frozen=True)
class Candidate:
    """`shared` are the words that add most to the score. `note` says why there is none.

    Under `refined` the score is made of the two that `sim` gives, `related` and `alike`.
    """

    word: str
    score: float
    shared: tuple[str, ...] = ()
    note: str = ""
    related: float | None = None
    alike: float | None = None


@dataclass(frozen=True)
class Choice(Result):
    """`candidates` are best first. `answer` is None on a tie or with no evidence."""

    word: str
    measure: str
    answer: str | None
    candidates: tuple[Candidate, ...]
    reason: str
    notes: tuple[str, ...]

    @property
    def scores(self) -> dict[str, float]:
        return {candidate.word: candidate.score for candidate in self.candidates}

    def summary(self) -> str:
        return self.reason

    def rows(self) -> list[Row]:
        return [{**asdict(each), "shared": ", ".join(each.shared)} for each in self.candidates]

    def to_dict(self) -> dict[str, Any]:
        return {
            "word": self.word,
            "measure": self.measure,
            "answer": self.answer,
            "scores": self.scores,
            "candidates": [{**asdict(c), "shared": list(c.shared)} for c in self.candidates],
            "reason": self.reason,
            "notes": list(self.notes),
        }
