"""How many three-word phrases the ladder brackets rightly."""

from collections.abc import Callable

import numpy as np

from engine.errors import QueryError
from engine.evaluation.gold import Gold
from engine.evaluation.gold_phrases import Bracketed
from engine.evaluation.results import Estimate, Evaluation, Miss, share
from engine.evaluation.statistics import Statistic, estimate, mean
from engine.phrases.results import Bracketing
from engine.progress import Progress


def evaluate_bracketing(
    gold: Gold[Bracketed], bracket: Callable[[str], Bracketing], progress: Progress
) -> Evaluation:
    """An undecided phrase is judged by the tree that it gets by default."""
    items = gold.items
    right, decided, graded = np.zeros(len(items)), np.zeros(len(items), bool), []
    for n, item in enumerate(items):
        progress("Bracketing phrases", n / len(items))
        try:
            found = bracket(item.phrase)
        except QueryError as error:
            miss = Miss("unanswered", item.line, (item.phrase,), item.side, None, str(error))
            graded.append((-1.0, miss))
            continue
        side = "right" if isinstance(found.tree[0], str) else "left"
        right[n], decided[n] = side == item.side, found.decided
        if side != item.side:
            miss = Miss("wrong", item.line, (item.phrase,), item.side, side, _grounds(found))
            graded.append((_lead(found), miss))
    accuracy, when_decided = estimate(
        [
            Statistic("accuracy", "accuracy", lambda ids: mean(right[ids])),
            Statistic(
                "accuracy_decided",
                "accuracy, decided phrases only",
                lambda ids: mean(right[ids[decided[ids]]]),
            ),
        ],
        len(items),
        progress,
    )
    baseline = mean(np.array([item.side == "right" for item in items]))
    coverage = f"{share(int(decided.sum()), len(items), 'phrase')} decided by the evidence."
    return Evaluation(
        task="bracketing",
        gold=gold.name,
        figures=(accuracy, Estimate("always_right", "always right", baseline), when_decided),
        items=len(items),
        covered=int(decided.sum()),
        coverage=coverage + ("" if decided.all() else " The others get the default reading."),
        misses=tuple(miss for _, miss in sorted(graded, key=lambda each: -each[0])),
        notes=gold.notes,
    )


def _lead(found: Bracketing) -> float:
    """How sure the verdict was: the points of the second opinion, or the ratio of the rung."""
    if found.opinions:
        return abs(found.opinions[-1].points)
    if not (found.decided and found.steps):
        return 0
    low, high = sorted((found.steps[-1].left, found.steps[-1].right))
    return (high + 1) / (low + 1)


def _grounds(found: Bracketing) -> str:
    if found.opinions:
        return found.opinions[-1].explanation
    if not (found.decided and found.steps):
        return "No rung decided."
    step = found.steps[-1]
    return f"By {step.measure}: {step.left:,} left, {step.right:,} right."
