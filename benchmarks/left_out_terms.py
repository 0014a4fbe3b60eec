"""How the clues of the term score fare on a domain that had no say in their weights or the cut.

Each domain is left out in turn, in every language at once, and so is each book. The weights are a
logistic regression on the other sets, and the cut is the one with the best mean F1 on them. The
product ships none of this: its own weights are round numbers.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from scipy import sparse

from benchmarks.accuracy_tables import section
from engine.arrays import Bools, Floats, Ints
from engine.terms.learning import LOG_ODDS_A_POINT
from engine.terms.regression import logistic_weights
from engine.terms.termhood import CLUES

MEASURES = tuple(clue.measure for clue in CLUES if clue.measure != "english")
"""That clue is a share of the product's own score, so no other weights can have it."""
FIRST_OF_A_BOOK = 500
_ROWS_TO_A_GOLD_TERM = 5
_MOVES_OF_THE_CUT = np.arange(-40, 41) / 10


@dataclass(frozen=True, eq=False)
class GoldSet:
    """The candidates that break no rule, each with its `MEASURES` and the gold terms that it has.

    The sets of a `group` are reported together: a language's domains, or one book.
    """

    domain: str
    group: str
    is_book: bool
    clues: Floats
    matches: Ints
    """Pairs of a row and the number of a gold term."""
    gold_size: int
    threshold: float

    @property
    def right(self) -> Bools:
        return np.bincount(self.matches[:, 0], minlength=len(self.clues)) > 0

    def curves(self, weights: Floats) -> tuple[Floats, Floats, Floats]:
        """The scores, best first, and the precision and recall of the list down to each."""
        scores = self.clues @ weights
        order = np.argsort(-scores, kind="stable")
        precision = np.cumsum(self.right[order]) / np.arange(1, len(order) + 1)
        first_met = np.full(self.gold_size, len(order))
        np.minimum.at(first_met, self.matches[:, 1], np.argsort(order)[self.matches[:, 0]])
        found = np.bincount(first_met, minlength=len(order))[: len(order)]
        return scores[order], precision, np.cumsum(found) / self.gold_size

    def f1(self, weights: Floats, moves: Floats) -> Floats:
        """With the cut moved by each of these amounts."""
        scores, precision, recall = self.curves(weights)
        last = np.maximum(np.searchsorted(-scores, -(self.threshold + moves), "right") - 1, 0)
        f1: Floats = 2 * precision * recall / np.maximum(precision + recall, 1e-9)
        return f1[last]

    def figures(self, weights: Floats, move: float) -> dict[str, float]:
        _, precision, recall = self.curves(weights)
        if self.is_book:
            return {self.group: float(recall[:FIRST_OF_A_BOOK][-1])}
        return {
            f"{self.group} F1": float(self.f1(weights, np.array([move]))[0]),
            f"{self.group} precision at 100": float(precision[:100][-1]),
        }


def fitted(sets: Sequence[GoldSet], used: Bools) -> tuple[Floats, float]:
    """The weights of the `used` clues, in points of score, and the move of the cut."""
    weights = _regression(sets, used, [np.arange(len(each.clues)) for each in sets])
    # What matters is the order of the likely terms, and not that of the long tail.
    likely = [
        np.argsort(-each.clues @ weights, kind="stable")[: _ROWS_TO_A_GOLD_TERM * each.gold_size]
        for each in sets
    ]
    weights = _regression(sets, used, likely)
    # A book's glossary is a choice among its terms, so it cannot place the cut.
    f1 = [each.f1(weights, _MOVES_OF_THE_CUT) for each in sets if not each.is_book]
    return weights, float(_MOVES_OF_THE_CUT[np.mean(f1, axis=0).argmax()]) if f1 else 0.0


def _regression(sets: Sequence[GoldSet], used: Bools, rows: Sequence[Ints]) -> Floats:
    """Each set has an intercept of its own, and as much say as any other."""
    pairs, sizes = list(zip(sets, rows, strict=True)), np.array(list(map(len, rows)))
    owner = np.repeat(np.arange(len(sets)), sizes)
    intercepts = sparse.csr_array((np.full(len(owner), 10.0), (np.arange(len(owner)), owner)))
    clues = np.vstack([each.clues[own][:, used] for each, own in pairs])
    labels = np.concatenate([each.right[own] for each, own in pairs]).astype(float)
    counts = (sizes.mean() / sizes)[owner]
    found = logistic_weights(intercepts, clues, np.zeros(len(owner)), labels, counts)
    weights = np.zeros(len(used))
    weights[used] = found[len(sets) :] / LOG_ODDS_A_POINT
    return weights


def left_out(sets: Sequence[GoldSet], used: Bools) -> dict[str, float]:
    """Each group's mean figures, with every set scored by what the other domains teach."""
    figures: dict[str, list[float]] = {}
    fits = {
        domain: fitted([each for each in sets if each.domain != domain], used)
        for domain in {each.domain for each in sets}
    }
    for each in sets:
        for name, value in each.figures(*fits[each.domain]).items():
            figures.setdefault(name, []).append(value)
    return {name: fmean(values) for name, values in figures.items()}


def left_out_table(sets: Sequence[GoldSet]) -> str:
    every = left_out(sets, np.ones(len(MEASURES), bool))
    rows = [["every clue", *(f"{value:.3f}" for value in every.values()), ""]]
    for measure in MEASURES:
        without = left_out(sets, np.array(MEASURES) != measure)
        changes = [without[name] - every[name] for name in every]
        rows.append([f"without `{measure}`", *(f"{x:+z.3f}" for x in (*changes, fmean(changes)))])
    title = f"With each domain and book left out in turn; of a book, the first {FIRST_OF_A_BOOK}"
    return section(title, ["", *every, "mean"], rows)
