"""What a decision can teach about: the words, spelling, shape and whereabouts of each candidate."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np
from scipy import sparse

from engine.arrays import Bools, Floats, Ints, unique
from engine.counts.candidates import Candidates
from engine.terms.contexts import SECTIONS, contexts
from engine.terms.ranking import Ranking

Traits = Mapping[str, Sequence[str]]
"""For each kind in `_SPREADS`, the words, runs of letters, shapes or stretches that a term has."""

POOL = 20_000
"""So many of the best candidates are re-ranked."""

_SPREADS = {"word": 0.6, "first": 0.5, "last": 0.5, "letters": 1.0, "shape": 1.0, "stretch": 0.8}
"""The prior's standard deviation, in log-odds, for all of a term's traits of one kind together."""
_CLUE_SPREAD = 0.2
_LETTERS = 4
_MOST_USES_TO_PLACE = 2 * SECTIONS
"""A commoner term is all over the text."""


class Pool:
    """The candidates that decisions can move. Each has a row of `traits` and one of `clues`."""

    def __init__(self, ranking: Ranking, eligible: Bools) -> None:
        self.ranking = ranking
        self.ids = ranking.ordered("score", eligible)[:POOL]
        self.place = np.full(len(eligible), -1, np.int32)
        """By candidate, its place in the pool, or -1."""
        self.place[self.ids] = np.arange(len(self.ids))
        self._columns: dict[str, dict[str, int]] = {kind: {} for kind in _SPREADS}
        self._width = 0
        self._by_key: dict[str, dict[int, float]] = {}
        self.traits = self._matrix([self._learn(traits) for traits in self._all_traits()])
        self.clues = self._standard_clues()

    def of_keys(self, keys: Sequence[str]) -> sparse.csr_array:
        """The traits of terms outside the pool, which their keys alone must tell."""
        for key in keys:
            if key not in self._by_key:
                self._by_key[key] = self._known(traits_of(key.split()))
        return self._matrix([self._by_key[key] for key in keys])

    def columns(self, kind: str, names: Iterable[str]) -> list[int]:
        """Those of these traits that some candidate has."""
        known = self._columns[kind]
        return [known[name] for name in names if name in known]

    def words(self, ids: Ints) -> list[list[str]]:
        candidates = self.ranking.candidates
        return [candidates.keys.joined(words).split() for words in candidates.words(ids)]

    def _known(self, traits: Traits) -> dict[int, float]:
        """A long word has more runs of letters than a short one, but no more to teach."""
        values: dict[int, float] = {}
        for kind, names in traits.items():
            if names:
                value = _SPREADS[kind] / math.sqrt(len(names))
                values.update(dict.fromkeys(self.columns(kind, names), value))
        return values

    def _learn(self, traits: Traits) -> dict[int, float]:
        for kind, names in traits.items():
            known = self._columns[kind]
            for name in names:
                if name not in known:
                    known[name], self._width = self._width, self._width + 1
        return self._known(traits)

    def _all_traits(self) -> Iterator[Traits]:
        candidates, ids = self.ranking.candidates, self.ids
        patterns = candidates.pattern[ids].tolist()
        names = (contexts(candidates)["name"][ids] > 50).tolist()
        cases, stretches = _cases(candidates, ids), _stretches(candidates, ids)
        for place, words in enumerate(self.words(ids)):
            shapes = (
                f"{min(len(words), 4)} words as {patterns[place]}",
                f"name: {names[place]}",
                f"case: {cases[place]}, figures: {any(map(str.isdigit, ''.join(words)))}",
                "any",
            )
            yield {**traits_of(words), "shape": shapes, "stretch": stretches[place]}

    def _standard_clues(self) -> Floats:
        """With the score, which a reviewer may trust more or less, and the share of uses alone."""
        ranking, rows, ids = self.ranking, self.ranking.rows, self.ids
        further = ranking.scores[ids], rows.alone[ids] / np.maximum(rows.total[ids], 1)
        clues = np.column_stack([*ranking.termhood.clues(ids).values(), *further]).astype(float)
        standard: Floats = (clues - clues.mean(0)) / np.maximum(clues.std(0), 0.2) * _CLUE_SPREAD
        return standard

    def _matrix(self, rows: Sequence[dict[int, float]]) -> sparse.csr_array:
        columns = np.array([column for row in rows for column in row], np.int32)
        values = np.array([value for row in rows for value in row.values()])
        starts = np.cumsum([0, *map(len, rows)], dtype=np.int32)
        return sparse.csr_array((values, columns, starts), (len(rows), self._width))


def traits_of(words: Sequence[str]) -> Traits:
    """Runs of letters join *windturbine* to *turbine*, and *myocardial* to *cardiac*."""
    letters = list(dict.fromkeys(run for word in words for run in runs_of(word)))
    distinct = list(dict.fromkeys(words))
    return {"word": distinct, "letters": letters, "first": words[:1], "last": words[-1:]}


def runs_of(word: str) -> list[str]:
    padded = f" {word} "
    return [padded[start : start + _LETTERS] for start in range(len(padded) - _LETTERS + 1)]


def _cases(candidates: Candidates, ids: Ints) -> list[tuple[int, int]]:
    """The commonest `Shape` of each candidate's first word, and of its last."""
    index, phrases = candidates.index, candidates.sequences[ids]
    forms = np.argsort(candidates.selection.form_counts, kind="stable")
    shapes = np.zeros(len(index.words), np.uint8)
    shapes[candidates.phrases.form_unit[forms]] = index.form_shape[forms]
    return list(zip(shapes[phrases.first].tolist(), shapes[phrases.last].tolist(), strict=True))


def _stretches(candidates: Candidates, ids: Ints) -> list[list[str]]:
    """Where in the text each occurs. A chapter of formulas, or a bibliography, has few terms."""
    selection, found = candidates.selection, list[list[str]]([] for _ in ids)
    placed = np.flatnonzero(candidates.total[ids] <= _MOST_USES_TO_PLACE)
    which, starts = candidates.occurrences(ids[placed])
    stretches = selection.offsets(starts).astype(np.int64) * SECTIONS // selection.size
    for pair in unique(placed[which] * SECTIONS + stretches).tolist():
        found[pair // SECTIONS].append(str(pair % SECTIONS))
    return found
