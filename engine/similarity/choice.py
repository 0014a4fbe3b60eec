"""The answer to `choose`: a synonym question in the style of TOEFL or ESL."""

import math
from collections.abc import Callable, Sequence

from engine.errors import QueryError
from engine.similarity.results.nearest import Candidate, Choice

MAX_CANDIDATES = 1_000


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
