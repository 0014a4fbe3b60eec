"""The score of `refined`: a sum of named parts."""

import numpy as np

from engine.arrays import Floats, Ints
from engine.index.index import Index
from engine.terms.candidates import Candidates
from engine.terms.keyness import reference_rates
from engine.terms.results import Part, times
from engine.terms.variants import Rows


class Termhood:
    threshold = 0.0

    def __init__(self, candidates: Candidates, rows: Rows, reference: Index | None) -> None:
        self._candidates = candidates
        self._rows = rows
        self._rates = reference_rates(candidates.index, reference)[candidates.index.word_lemma]

    def parts(self, ids: Ints) -> dict[str, Floats]:
        sequences = self._candidates.sequences[ids]
        rarity = sequences.reduce(np.add, 1.5 - np.log2(self._rates + 1) / 4) / sequences.lengths
        return {"frequency": np.log2(self._rows.total[ids]), "rarity": rarity}

    def scores(self) -> Floats:
        return np.sum(list(self.parts(np.arange(len(self._rows.total))).values()), 0)

    def explain(self, id: int) -> tuple[Part, ...]:
        parts = self.parts(np.array([id]))
        return (
            Part("frequency", float(parts["frequency"][0]), f"seen {times(self._rows.total[id])}"),
            Part("rarity", float(parts["rarity"][0]), "how rare its words are in general use"),
        )
