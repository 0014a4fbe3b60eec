"""The answer to `neighbours`: one word's list."""

from dataclasses import asdict, dataclass
from typing import Any

from engine.arrays import Ints
from engine.index.strings import Strings
from engine.results import Result, Row
from engine.similarity.columns import WordRows
from engine.similarity.notes import times, word_notes
from engine.similarity.parameters import Parameters
from engine.similarity.profiles import Profile


@dataclass(frozen=True)
class Neighbour:
    """`count` is fb, and `pmi` the value that the method ranks by."""

    word: str
    count: int
    pmi: float


@dataclass(frozen=True)
class NeighboursResult(Result):
    """`words` is the list that `sim` uses, or the start of it. `total` is its full length."""

    word: str
    frequency: int
    beta: float
    total: int
    words: WordRows[Neighbour]
    parameters: Parameters
    notes: tuple[str, ...]

    def summary(self) -> str:
        return f"Neighbours of {self.word}, seen {times(self.frequency)}: {self.total:,}"

    def rows(self) -> list[Row]:
        return self.words.dicts()

    def to_dict(self) -> dict[str, Any]:
        return {
            "word": self.word,
            "frequency": self.frequency,
            "beta": self.beta,
            "total": self.total,
            "words": self.rows(),
            "parameters": asdict(self.parameters),
            "notes": list(self.notes),
        }


def list_neighbours(
    lemmas: Strings, profile: Profile, parameters: Parameters, limit: int
) -> NeighboursResult:
    return NeighboursResult(
        profile.word,
        profile.frequency,
        profile.beta,
        len(profile.listed),
        _rows(lemmas, profile, profile.listed[: limit or None]),
        parameters,
        word_notes(profile),
    )


def _rows(lemmas: Strings, profile: Profile, places: Ints) -> WordRows[Neighbour]:
    columns = {"count": profile.counts[places], "pmi": profile.pmi[places]}
    return WordRows(Neighbour, lemmas, profile.ids[places], columns)
