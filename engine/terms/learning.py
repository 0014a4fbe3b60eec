"""What the user's decisions teach: one more part of each new term's score, and a move of the cut.

A logistic regression, with the score as its offset and a Gaussian prior on its weights, is fitted
afresh to all the decisions. So neither their order nor any that were taken back can matter.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

import numpy as np
from scipy import optimize, sparse, special

from engine.arrays import Bools, Floats, Ints
from engine.terms.contexts import contexts
from engine.terms.ranking import Ranking
from engine.terms.results import ScorePart
from engine.terms.rules import Fault
from engine.wording import counted

Trait = tuple[str, str]
"""A kind from `_SPREADS`, and a word, a run of letters or a shape."""

POOL = 20_000
"""So many of the best candidates are re-ranked."""

_SPREADS = {"word": 0.5, "first": 0.5, "last": 0.5, "letters": 0.3, "shape": 0.5}
"""The prior's standard deviation for a trait's weight, in log-odds."""
_CLUE_SPREAD = 0.2
_LETTERS = 4
_LOG_ODDS_A_POINT = 0.45
_LOG_ODDS_AT_THE_CUT = -0.8
_STAND_INS = 1500
_AROUND_THE_CUT = 500
_MOST_FALL, _MOST_RISE = 1.5, 0.5
"""Of the cut. A term that is never listed costs more than a row that is rejected."""
_WORDS_EXPLAINED = 3


class Pool:
    """The candidates that decisions can move, with their traits and their clues."""

    def __init__(self, ranking: Ranking, eligible: Bools) -> None:
        self.ranking = ranking
        self.ids = ranking.ordered("score", eligible)[:POOL]
        self._columns: dict[Trait, int] = {}
        self._row_of: dict[str, int] = {}
        self._by_key: dict[str, list[int]] = {}
        self._by_row: dict[int, list[int]] = {}
        traits = [
            [self._columns.setdefault(trait, len(self._columns)) for trait in own]
            for own in self._traits_of(self.ids)
        ]
        self.spreads = np.array([_SPREADS[kind] for kind, _ in self._columns])
        self.traits = self._matrix(traits)
        clues = self._clues_of(self.ids)
        self._usual = clues.mean(0), np.maximum(clues.std(0), 0.2) / _CLUE_SPREAD
        self.clues = (clues - self._usual[0]) / self._usual[1]

    def rows_of(self, keys: list[str]) -> dict[str, int]:
        """The row that has each key, or -1."""
        candidates = self.ranking.candidates
        if new := [key for key in keys if key not in self._row_of]:
            ids = candidates.with_hashes(candidates.spellings.of_keys(new))
            ids[ids >= 0] = self.ranking.rows.main_of(ids[ids >= 0])
            self._row_of.update(zip(new, ids.tolist(), strict=True))
        return {key: self._row_of[key] for key in keys}

    def examples(self, ids: Ints, keys: Sequence[str]) -> tuple[sparse.csr_array, Floats]:
        """The traits and clues of these rows, and then of these terms that the corpus lacks."""
        new = np.array([id for id in ids.tolist() if id not in self._by_row], np.int32)
        self._by_row.update(zip(new.tolist(), map(self.known, self._traits_of(new)), strict=True))
        for key in keys:
            if key not in self._by_key:
                self._by_key[key] = self.known(traits_of(key.split()))
        traits = [
            *map(self._by_row.__getitem__, ids.tolist()),
            *map(self._by_key.__getitem__, keys),
        ]
        clues = np.zeros((len(traits), self.clues.shape[1]))
        if len(ids):
            clues[: len(ids)] = (self._clues_of(ids) - self._usual[0]) / self._usual[1]
        return self._matrix(traits), clues

    def known(self, traits: Iterable[Trait]) -> list[int]:
        """The columns of those traits that some candidate has."""
        return [self._columns[trait] for trait in traits if trait in self._columns]

    def log_odds(self, ids: Ints) -> Floats:
        """That each row is a term, by its score alone."""
        above = self.ranking.scores[ids].astype(float) - self.ranking.termhood.threshold
        found: Floats = _LOG_ODDS_A_POINT * above + _LOG_ODDS_AT_THE_CUT
        return found

    def words(self, ids: Ints) -> list[list[str]]:
        candidates = self.ranking.candidates
        return [candidates.keys.joined(words).split() for words in candidates.words(ids)]

    def _traits_of(self, ids: Ints) -> Iterator[list[Trait]]:
        if not len(ids):
            return
        candidates = self.ranking.candidates
        patterns, names = candidates.pattern[ids], contexts(candidates)["name"][ids] > 50
        for words, pattern, name in zip(self.words(ids), patterns, names, strict=True):
            shapes = (f"{min(len(words), 4)} words as {pattern}", f"name: {name}", "any")
            yield [*traits_of(words), *(("shape", shape) for shape in shapes)]

    def _clues_of(self, ids: Ints) -> Floats:
        """With the score, which a reviewer may trust more or less, and the share of uses alone."""
        ranking, rows = self.ranking, self.ranking.rows
        further = ranking.scores[ids], rows.alone[ids] / np.maximum(rows.total[ids], 1)
        return np.array([*ranking.termhood.measures.of(ids).values(), *further], float).T

    def _matrix(self, traits: Sequence[list[int]]) -> sparse.csr_array:
        columns = np.array([column for own in traits for column in own], np.int32)
        starts = np.cumsum([0, *map(len, traits)])
        shape = len(traits), len(self._columns)
        return sparse.csr_array((self.spreads[columns], columns, starts), shape)


def traits_of(words: Sequence[str]) -> list[Trait]:
    """Runs of letters join *windturbine* to *turbine*, and *myocardial* to *cardiac*."""
    traits = [("word", word) for word in words]
    traits += [("letters", run) for word in words for run in _runs(word)]
    traits += [*(("first", word) for word in words[:1]), *(("last", word) for word in words[-1:])]
    return list(dict.fromkeys(traits))


def _runs(word: str) -> list[str]:
    padded = f" {word} "
    return [padded[start : start + _LETTERS] for start in range(len(padded) - _LETTERS + 1)]


class Learnt:
    """`scores` are by candidate, and a decided row of the method's own list keeps the ranking's."""

    def __init__(self, pool: Pool, decisions: Mapping[str, bool]) -> None:
        self._pool, ranking = pool, pool.ranking
        row_of = pool.rows_of(sorted(decisions))
        by_row = {row: decisions[key] for key, row in row_of.items() if row >= 0}
        ids, keys = np.array(list(by_row), np.int32), [k for k, row in row_of.items() if row < 0]
        verdicts = [*by_row.values(), *map(decisions.get, keys)]
        self._accepted = np.array(verdicts, bool)
        self._examples, clues = pool.examples(ids, keys)
        offsets = np.append(pool.log_odds(ids), np.zeros(len(keys)))
        # A row that the decisions have lifted over the cut must not fall back by being accepted.
        is_lifted = self._accepted[: len(ids)] & (offsets[: len(ids)] < _LOG_ODDS_AT_THE_CUT)
        self._new = np.flatnonzero(~np.isin(pool.ids, ids[~is_lifted]))
        self._weights, of_clues = self._fitted(clues, offsets)
        gains = (pool.traits @ self._weights + pool.clues @ of_clues)[self._new] / _LOG_ODDS_A_POINT

        # What the terms around the cut gain alike is a move of the cut, and no part of any score.
        self.new_ids, needed = pool.ids[self._new], ranking.termhood.threshold
        nearest = np.argsort(np.abs(ranking.scores[self.new_ids] - needed), kind="stable")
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

    def _fitted(self, clues: Floats, offsets: Floats) -> tuple[Floats, Floats]:
        """The weights of the traits, and of the clues.

        A termbase has no rejections, and every common ending would seem a mark of its terms. So
        undecided rows, taken at their scores' word, stand in for the side that is outnumbered.
        """
        pool, accepted = self._pool, int(self._accepted.sum())
        fewer, more = sorted((accepted, len(self._accepted) - accepted))
        lacking = max(more - 4 * fewer, 0)
        others = self._new[:: len(self._new) // _STAND_INS + 1] if lacking else self._new[:0]
        theirs = pool.log_odds(pool.ids[others])
        traits = sparse.vstack((self._examples, pool.traits[others]), "csr")
        used = np.unique(self._examples.indices)
        clues = sparse.csr_array(np.vstack((clues, pool.clues[others])))
        fitted = logistic_weights(
            sparse.hstack((traits[:, used], clues), "csr"),
            np.append(offsets, theirs),
            np.append(self._accepted, special.expit(theirs)),
            np.append(np.ones(len(offsets)), np.full(len(others), lacking / max(len(others), 1))),
        )
        weights = np.zeros(traits.shape[1])
        weights[used] = fitted[: len(used)]
        return weights, fitted[len(used) :]

    def explain(self, row: int) -> tuple[ScorePart, ...]:
        """The part of a row's score that the decisions give, if they give any."""
        gain = float(self.gains[self.new_ids == row].sum())
        if not gain:
            return ()
        (words,) = self._pool.words(np.array([row]))
        shares, counted_already = defaultdict[str, float](float), set[Trait]()
        for word in dict.fromkeys(words):
            own = [t for t in traits_of(words) if t[1] == word or t[1] in _runs(word)]
            own = [trait for trait in own if trait not in counted_already]
            counted_already.update(own)
            if own and (sharing := self._sharing(word, own)):
                shares[sharing] += round(self._worth(own), 2)
        told = sorted(shares.items(), key=lambda each: -abs(each[1]))[:_WORDS_EXPLAINED]
        told = [(text, value) for text, value in told if abs(value) >= 0.1]
        if rest := round(gain - sum(value for _, value in told), 2):
            side = "for" if rest > 0 else "against"
            told.append((f"they speak {side} its shape, spelling and counts", rest))
        working = "; ".join(f"{text} ({value:+.2f})" for text, value in told)
        return (ScorePart("your decisions", gain, working),)

    def _worth(self, traits: Iterable[Trait]) -> float:
        columns = self._pool.known(traits)
        return float(self._weights[columns] @ self._pool.spreads[columns]) / _LOG_ODDS_A_POINT

    def _sharing(self, word: str, traits: list[Trait]) -> str:
        """Which decided terms have this word, or else the run of its letters that weighs most."""
        sign = np.sign(self._worth(traits))
        runs = sorted(
            (t for t in traits if t[0] == "letters"), key=lambda t: -sign * self._worth([t])
        )
        for kind, text in (("word", word), *runs[:1]):
            holders = self._by_trait[:, self._pool.known([(kind, text)])].indices
            accepted = int(self._accepted[holders].sum())
            sides = ((accepted, "accepted term"), (len(holders) - accepted, "rejected term"))
            if len(holders):
                shared = f"“{word}”" if kind == "word" else f"the “{text.strip()}” of “{word}”"
                return f"shares {shared} with {' and '.join(counted(*s) for s in sides if s[0])}"
        return ""

    @cached_property
    def _by_trait(self) -> sparse.csc_array:
        return self._examples.tocsc()


def logistic_weights(
    features: sparse.csr_array, offsets: Floats, labels: Floats, counts: Floats
) -> Floats:
    """The w that minimises Σ count · log-loss(offset + features · w, label) + ½ |w|²."""
    transposed = features.T.tocsr()

    def loss(weights: Floats) -> tuple[float, Floats]:
        odds = offsets + features @ weights
        value = (counts * (np.logaddexp(0, odds) - labels * odds)).sum() + (weights**2).sum() / 2
        return value, transposed @ (counts * (special.expit(odds) - labels)) + weights

    def curvature(weights: Floats, direction: Floats) -> Floats:
        likely = special.expit(offsets + features @ weights)
        bent: Floats = transposed @ (counts * likely * (1 - likely) * (features @ direction))
        return bent + direction

    start = np.zeros(features.shape[1])
    found = optimize.minimize(loss, start, jac=True, hessp=curvature, method="Newton-CG", tol=1e-4)
    weights: Floats = found.x
    return weights
