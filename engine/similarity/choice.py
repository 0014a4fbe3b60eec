"""The answer to `choose`: a synonym question in the style of TOEFL or ESL."""

import math
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from engine.errors import QueryError
from engine.results import Result, Row

MAX_CANDIDATES = 1_000


@dataclass(frozen=True)
class Candidate:
    """`shared` are the words that add most to the score. `note` says why there is none."""

    word: str
    score: float
    shared: tuple[str, ...] = ()
    note: str = ""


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


def choose_among(
    word: str,
    typed: Sequence[str],
    measure: str,
    judge: Callable[[str], Candidate],
    notes: tuple[str, ...],
) -> Choice:
    """A candidate that `judge` cannot score gets 0, and wins nothing."""
    if isinstance(typed, str) or not 1 <= len(typed) <= MAX_CANDIDATES:
        raise QueryError(f"Give a list of 1 to {MAX_CANDIDATES:,} candidates.")
    candidates = []
    for each in sorted(set(typed)):
        try:
            candidates.append(judge(each))
        except QueryError as error:
            candidates.append(Candidate(each, 0.0, note=str(error)))
    candidates.sort(key=lambda candidate: -candidate.score)
    top = candidates[0].score
    best = [each.word for each in candidates if math.isclose(each.score, top, rel_tol=1e-9)]
    answer = None
    if top <= 0:
        reason = f"No answer: the corpus links no candidate to “{word}”."
    elif len(best) > 1:
        reason = f"No answer: {' and '.join(best)} tie."
    else:
        answer, reason = best[0], f"“{best[0]}” is closest to “{word}”."
    return Choice(word, measure, answer, tuple(candidates), reason, notes)
