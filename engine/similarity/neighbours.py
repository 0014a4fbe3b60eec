"""One word's list, and the neighbours that only one of two words has."""

from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from engine.arrays import Ints
from engine.index.strings import Strings
from engine.results import Result, Row
from engine.similarity.columns import WordRows
from engine.similarity.notes import word_notes
from engine.similarity.parameters import Parameters
from engine.similarity.profiles import Profile
from engine.wording import times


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


@dataclass(frozen=True)
class ContrastResult(Result):
    """`only_a` are the words of X that have no positive PMI with b, and `only_b` likewise."""

    a: str
    b: str
    only_a: WordRows[Neighbour]
    only_b: WordRows[Neighbour]
    notes: tuple[str, ...]

    def summary(self) -> str:
        return f"Neighbours that only {self.a} or only {self.b} has"

    def rows(self) -> list[Row]:
        sides = (self.a, self.only_a), (self.b, self.only_b)
        return [{"only_with": word, **row} for word, own in sides for row in own.dicts()]

    def to_dict(self) -> dict[str, Any]:
        return {
            "a": self.a,
            "b": self.b,
            "only_a": self.only_a.dicts(),
            "only_b": self.only_b.dicts(),
            "notes": list(self.notes),
        }


def contrast_words(lemmas: Strings, a: Profile, b: Profile, limit: int) -> ContrastResult:
    def only(own: Profile, other: Profile) -> WordRows[Neighbour]:
        ids = own.ids[own.listed]
        places = own.listed[(other.pmi_of(ids) == 0) & ~np.isin(ids, other.parts)]
        return _rows(lemmas, own, places[: limit or None])

    notes = tuple(dict.fromkeys(word_notes(a) + word_notes(b)))
    return ContrastResult(a.word, b.word, only(a, b), only(b, a), notes)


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
