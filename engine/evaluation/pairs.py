"""How closely scores for word pairs follow people's ratings."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from scipy.stats import rankdata

from engine.arrays import Floats
from engine.errors import QueryError
from engine.evaluation.gold import Gold
from engine.evaluation.gold_pairs import Pair
from engine.evaluation.results import Evaluation, Miss, share
from engine.evaluation.statistics import Statistic, estimate, pearson, spearman
from engine.progress import Progress


def evaluate_pairs(
    gold: Gold[Pair], score: Callable[[str, str], float], progress: Progress
) -> Evaluation:
    """A pair for which `score` raises a QueryError scores 0, and stays in the figures."""
    pairs = gold.items
    ratings, scores = np.array([pair.rating for pair in pairs]), np.zeros(len(pairs))
    answered, unanswered = np.ones(len(pairs), bool), []
    for n, pair in enumerate(pairs):
        progress("Scoring pairs", n / len(pairs))
        try:
            scores[n] = score(pair.a, pair.b)
        except QueryError as error:
            answered[n] = False
            miss = Miss("unanswered", pair.line, (pair.a, pair.b), pair.rating, None, str(error))
            unanswered.append((-pair.rating, n, miss))
    statistics = (
        Statistic("spearman", "Spearman", lambda ids: spearman(ratings[ids], scores[ids])),
        Statistic("pearson", "Pearson", lambda ids: pearson(ratings[ids], scores[ids])),
        Statistic(
            "spearman_answered",
            "Spearman, answered pairs only",
            lambda ids: spearman(ratings[ids[answered[ids]]], scores[ids[answered[ids]]]),
        ),
    )
    scored = [pair for pair, has_score in zip(pairs, answered, strict=True) if has_score]
    coverage = f"{share(len(scored), len(pairs), 'pair')} answered."
    return Evaluation(
        task="pairs",
        gold=gold.name,
        figures=estimate(statistics, len(pairs), progress),
        items=len(pairs),
        covered=len(scored),
        coverage=coverage + (" The others count as a score of 0." if unanswered else ""),
        misses=(*_misplaced(scored, scores[answered]), *(miss for *_, miss in sorted(unanswered))),
        notes=(*_why_undefined(ratings, scores), *gold.notes),
        points=tuple(zip(ratings[answered].tolist(), scores[answered].tolist(), strict=True)),
    )


def _misplaced(pairs: Sequence[Pair], scores: Floats) -> Iterator[Miss]:
    """The pairs whose two ranks are over 1 apart, the widest gap first. Rank 1 is most alike."""
    rated, scored = rankdata(-np.array([pair.rating for pair in pairs])), rankdata(-scores)
    gaps = np.abs(rated - scored)
    for n in np.argsort(-gaps, kind="stable")[: np.count_nonzero(gaps > 1)]:
        pair, side = pairs[n], "high" if scored[n] < rated[n] else "low"
        reason = f"Too {side}: rank {scored[n]:,.0f} against {rated[n]:,.0f}."
        yield Miss("wrong", pair.line, (pair.a, pair.b), pair.rating, float(scores[n]), reason)


def _why_undefined(ratings: Floats, scores: Floats) -> tuple[str, ...]:
    if len(ratings) < 2:
        return ("A correlation needs two or more pairs.",)
    for name, values in (("rating", ratings), ("score", scores)):
        if values.min() == values.max():
            return (f"There is no correlation, because every {name} is {values[0]:g}.",)
    return ()
