"""What the user's decisions teach: one more part of each new term's score, and a move of the cut.

A logistic regression, with the score as its offset and a Gaussian prior on its weights, is fitted
afresh to all the decisions. So neither their order nor any that were taken back can matter.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from itertools import compress

import numpy as np
from scipy import sparse

from engine.arrays import Bools, Floats, Ints
from engine.terms.regression import logistic_weights, probability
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
        labels = np.append(probability(odds[others]), self._accepted).astype(float)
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
