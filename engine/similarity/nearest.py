"""The answers to `similar` and `thesaurus`."""

from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from engine.results import Result, Row
from engine.similarity.columns import WordRows
from engine.similarity.matrix import Matrix
from engine.similarity.notes import word_notes
from engine.similarity.parameters import Parameters
from engine.similarity.profiles import Profile
from engine.similarity.stream import Stream
from engine.wording import times


@dataclass(frozen=True)
class SimilarWord:
    word: str
    score: float
    frequency: int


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

    def summary(self) -> str:
        among = f"among the {self.candidates:,} seen at least {times(self.floor)}"
        return f"Words most similar to {self.word}, {among}"

    def rows(self) -> list[Row]:
        return self.words.dicts()

    def to_dict(self) -> dict[str, Any]:
        return {
            "word": self.word,
            "frequency": self.frequency,
            "words": self.rows(),
            "candidates": self.candidates,
            "floor": self.floor,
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


def nearest_words(
    stream: Stream, matrix: Matrix, profile: Profile, parameters: Parameters, limit: int
) -> SimilarResult:
    """Best first, and alphabetical among equals. Words that score 0 are left out."""
    scores = matrix.scores(profile)
    found = np.flatnonzero((scores > 0) & ~np.isin(matrix.words, profile.parts))
    if 0 < limit < len(found):
        found = found[scores[found] >= np.partition(scores[found], -limit)[-limit] * (1 - 1e-6)]
    # Equal scores can differ in their last bits, having been summed in another order.
    mantissas, exponents = np.frexp(scores[found])
    rounded = np.ldexp(mantissas.round(11), exponents)
    best = found[np.lexsort((matrix.words[found], -rounded))[: limit or None]]
    ids = matrix.words[best]
    columns = {"score": scores[best], "frequency": stream.frequencies[ids]}
    notes = word_notes(profile)
    if not len(best) and len(profile.listed):
        notes += (f"No other word has a neighbour in common with “{profile.word}”.",)
    words = WordRows(SimilarWord, stream.index.lemmas, ids, columns)
    return SimilarResult(
        profile.word, profile.frequency, words, len(matrix.words), matrix.floor, parameters, notes
    )
