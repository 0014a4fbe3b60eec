"""What the user's decisions teach: one more part of each new term's score, and a move of the cut.

A logistic regression, with the score as its offset and a Gaussian prior on its weights, is fitted
afresh to all the decisions. So neither their order nor any that were taken back can matter.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import compress

import numpy as np
from scipy import sparse

from engine.arrays import Bools, Floats, Ints
from engine.terms.results import ScorePart
from engine.terms.rules import Fault
from engine.terms.traits import Pool, runs_of
from engine.wording import counted

LOG_ODDS_A_POINT = 0.45
_LOG_ODDS_AT_THE_CUT = -0.8
_MOST_LOG_ODDS = 1.5
"""One in five of the best rows is no term. If they were sure, to accept one would teach nothing."""
_STAND_INS = 1500
_AROUND_THE_CUT = 500
_MOST_FALL, _MOST_RISE = 1.5, 0.5
"""Of the cut. A term that is never listed costs more than a row that is rejected."""
_WORDS_EXPLAINED = 3
_MOST_STEPS = 200
_LARGEST_STEP, _LAST_STEP = 2.0, 0.005
"""In the log-odds of any one decision."""
_USUAL_VARIANCE = 0.2
_COMMONEST_TRAITS = 16


class Learnt:
    """`scores` are by candidate, and a decided row of the method's own list keeps the ranking's.

    The decisions come in the order of their `keys`, each with its row in `ids`, or else -1.
    """

    def __init__(self, pool: Pool, keys: Sequence[str], ids: Ints, accepted: Bools) -> None:
        self._pool, ranking, needed = pool, pool.ranking, pool.ranking.threshold
        places = np.where(ids < 0, -1, pool.place[ids])
        inside, outside = np.flatnonzero(places >= 0), places < 0
        places, firsts = np.unique(places[inside], return_index=True)
        self._accepted = np.append(accepted[inside[firsts]], accepted[outside])
        self._examples = pool.traits[places]
        if outside.any():
            strangers = pool.of_keys(list(compress(keys, outside.tolist())))
            self._examples = sparse.vstack((self._examples, strangers), "csr")
        above = ranking.scores[pool.ids].astype(float) - needed
        # A row that the decisions have lifted over the cut must not fall back by being accepted.
        is_new = np.ones(len(pool.ids), bool)
        is_new[places] = self._accepted[: len(places)] & (above[places] < 0)
        new = np.flatnonzero(is_new)
        odds = np.minimum(LOG_ODDS_A_POINT * above + _LOG_ODDS_AT_THE_CUT, _MOST_LOG_ODDS)
        self._weights, of_clues = self._fitted(places, new, odds)
        gains = (pool.traits @ self._weights + pool.clues @ of_clues)[new] / LOG_ODDS_A_POINT

        # What the terms around the cut gain alike is a move of the cut, and no part of any score.
        self.new_ids, nearest = pool.ids[new], np.argsort(np.abs(above[new]), kind="stable")
        shared = round(float(np.median(gains[nearest[:_AROUND_THE_CUT]])), 1) if len(gains) else 0
        self.gains = np.round(gains - shared, 2).astype(np.float32)
        self.scores = np.array(ranking.scores)
        self.scores[self.new_ids] += self.gains
        # Someone who only accepts, or only rejects, has said little about how many terms there are.
        fewer = int(min(self._accepted.sum(), (~self._accepted).sum()))
        trust = (fewer + 5) / (fewer + 20)
        fall = max(-_MOST_RISE * trust, min(shared, _MOST_FALL * trust))
        self.threshold = round(needed - fall, 1) + 0.0

    @cached_property
    def moves(self) -> Bools:
        """Marks the candidates that the decisions re-rank."""
        moves = np.zeros(len(self.scores), bool)
        moves[self.new_ids] = True
        return moves

    def faults(self, before: Ints) -> Ints:
        faults, is_low = np.array(before), self.scores[self.new_ids] < self.threshold
        faults[self.new_ids] = np.where(is_low, Fault.LOW_SCORE, 0)
        return faults

    def _fitted(self, decided: Ints, new: Ints, odds: Floats) -> tuple[Floats, Floats]:
        """The weights of the traits, and of the clues. The pool's rows have these log-`odds`.

        A termbase has no rejections, and every common ending would seem a mark of its terms. So
        undecided rows, taken at their scores' word, stand in for the side that is outnumbered.
        """
        pool, accepted = self._pool, int(self._accepted.sum())
        fewer, more = sorted((accepted, len(self._accepted) - accepted))
        lacking = max(more - 4 * fewer, 0)
        others = new[:: len(new) // _STAND_INS + 1] if lacking else new[:0]
        traits = sparse.vstack((pool.traits[others], self._examples), "csr")
        is_used = np.bincount(self._examples.indices, minlength=traits.shape[1]) > 0
        # Of a term outside the pool, only the words are known.
        rows = np.append(others, decided)
        clues, offsets = np.zeros((traits.shape[0], pool.clues.shape[1])), np.zeros(traits.shape[0])
        clues[: len(rows)], offsets[: len(rows)] = pool.clues[rows], odds[rows]
        labels = np.append(_likelihood(odds[others]), self._accepted)
        counts = np.ones(len(labels))
        counts[: len(others)] = lacking / max(len(others), 1)
        fitted = logistic_weights(traits[:, is_used], clues, offsets, labels, counts)
        weights = np.zeros(len(is_used))
        weights[is_used], of_clues = np.split(fitted, [int(is_used.sum())])
        return weights, of_clues

    def explain(self, row: int) -> tuple[ScorePart, ...]:
        """The part of a row's score that the decisions give, if they give any."""
        gain = float(self.gains[self.new_ids == row].sum())
        if not gain:
            return ()
        pool, shares = self._pool, defaultdict[str, float](float)
        worth = pool.traits[[pool.place[row]]].toarray()[0] * self._weights / LOG_ODDS_A_POINT
        for word in dict.fromkeys(pool.words(np.array([row]))[0]):
            own = [c for kind in ("word", "first", "last") for c in pool.columns(kind, [word])]
            own += pool.columns("letters", dict.fromkeys(runs_of(word)))
            if sharing := self._sharing(word, worth * np.sign(worth[own].sum())):
                shares[sharing] += round(float(worth[own].sum()), 2)
                worth[own] = 0  # A run that two words have counts once.
        told = sorted(shares.items(), key=lambda each: -abs(each[1]))[:_WORDS_EXPLAINED]
        told = [(text, value) for text, value in told if abs(value) >= 0.1]
        if rest := round(gain - sum(value for _, value in told), 2):
            side = "for" if rest > 0 else "against"
            told.append((f"they speak {side} its shape, counts and place in the text", rest))
        working = "; ".join(f"{text} ({value:+.2f})" for text, value in told)
        return (ScorePart("your decisions", gain, working),)

    def _sharing(self, word: str, worth: Floats) -> str:
        """Which decided terms have this word, or else the run of its letters that is worth most."""
        columns = self._pool.columns
        runs = sorted(runs_of(word), key=lambda run: -worth[columns("letters", [run])].sum())
        for kind, text in (("word", word), *(("letters", run) for run in runs[:1])):
            holders = self._by_trait[:, columns(kind, [text])].indices
            accepted = int(self._accepted[holders].sum())
            sides = ((accepted, "accepted term"), (len(holders) - accepted, "rejected term"))
            if len(holders):
                shared = f"“{word}”" if kind == "word" else f"the “{text.strip()}” of “{word}”"
                return f"shares {shared} with {' and '.join(counted(*s) for s in sides if s[0])}"
        return ""

    @cached_property
    def _by_trait(self) -> sparse.csc_array:
        return self._examples.tocsc()


def _likelihood(odds: Floats) -> Floats:
    return (1 + np.tanh(odds / 2)) / 2


def logistic_weights(
    traits: sparse.csr_array, clues: Floats, offsets: Floats, labels: Floats, counts: Floats
) -> Floats:
    """The w that minimises Σ count · log-loss(offset + [traits, clues] · w, label) + ½ |w|².

    By preconditioned conjugate gradients (Polak–Ribière). This runs after every decision, and
    SciPy's own minimisers take several times as long.
    """
    cut, transposed, odds = traits.shape[1], traits.T, offsets
    precondition = _preconditioner(traits, clues, counts * _USUAL_VARIANCE)
    weights, direction, gradient = np.zeros((3, cut + clues.shape[1]))
    steepness = np.inf
    for _ in range(_MOST_STEPS):
        likely = _likelihood(odds)
        errors = counts * (likely - labels)
        last, gradient = gradient, np.concatenate((transposed @ errors, errors @ clues)) + weights
        scaled = precondition(gradient)
        direction = max(scaled @ (gradient - last) / steepness, 0) * direction - scaled
        if not (steepness := scaled @ gradient):
            break
        change = traits @ direction[:cut] + clues @ direction[cut:]
        curvature = (counts * likely * (1 - likely)) @ change**2 + direction @ direction
        step = -(gradient @ direction) / curvature
        moved = abs(step) * np.abs(change).max()
        step /= max(moved / _LARGEST_STEP, 1)
        weights, odds = weights + step * direction, odds + step * change
        if moved < _LAST_STEP:
            break
    found: Floats = weights
    return found


def _preconditioner(
    traits: sparse.csr_array, clues: Floats, variances: Floats
) -> Callable[[Floats], Floats]:
    """Divides by the Hessian: by its block for the clues and the commonest traits, which are much
    alike, and by its diagonal for the others.
    """
    diagonal = 1 + np.append(variances @ traits.power(2), variances @ clues**2)
    common = np.argsort(diagonal[: traits.shape[1]], kind="stable")[-_COMMONEST_TRAITS:]
    dense = np.hstack((traits[:, common].toarray(), clues))
    block = np.append(common, np.arange(traits.shape[1], len(diagonal)))
    inverse = np.linalg.inv(dense.T * variances @ dense + np.eye(len(block)))

    def divided(gradient: Floats) -> Floats:
        result = gradient / diagonal
        result[block] = inverse @ gradient[block]
        return result

    return divided
