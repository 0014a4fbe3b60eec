"""From the windows around a target to its PMI with every neighbour, and its list of the best."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Floats, Ints
from engine.similarity.parameters import Parameters
from engine.similarity.stream import Stream
from engine.similarity.targets import Target


@dataclass(frozen=True, eq=False)
class Profile:
    """Every word of positive PMI with a target, by lemma id. `counts` are the fb."""

    word: str
    frequency: int
    beta: float
    ids: Ints
    counts: Ints
    pmi: Floats

    @cached_property
    def listed(self) -> Ints:
        """Where the ⌊β⌋ best neighbours are in `ids`: by PMI, then fb, then the alphabet."""
        length = int(self.beta)
        cut = np.partition(self.pmi, -length)[-length] if 0 < length < len(self.pmi) else 0
        close = np.flatnonzero(self.pmi >= cut)
        return close[np.lexsort((-self.counts[close], -self.pmi[close]))[:length]]

    def pmi_of(self, ids: Ints) -> Floats:
        """The PMI with each of these words, or 0 where it is not positive."""
        if not len(self.ids):
            return np.zeros(len(ids))
        places = np.searchsorted(self.ids, ids).clip(max=len(self.ids) - 1)
        return np.where(self.ids[places] == ids, self.pmi[places], 0.0)


def profile_of(stream: Stream, target: Target, parameters: Parameters) -> Profile:
    ids, counts = window_counts(stream, target, parameters.alpha)
    frequencies = stream.frequencies[ids]
    pmi = plain_pmi(counts, frequencies, target.frequency, stream.tokens)
    if parameters.method == "refined":
        rarer = np.minimum(frequencies, target.frequency)
        pmi = pmi * (counts / (counts + 1)) * (rarer / (rarer + 1))
    kept = (pmi > 0) & (frequencies >= parameters.floor)
    for lemma in target.lemmas:
        kept &= ids != lemma
    length = beta(target.frequency, stream.types, parameters.delta)
    return Profile(target.word, target.frequency, length, ids[kept], counts[kept], pmi[kept])


def window_counts(stream: Stream, target: Target, alpha: int) -> tuple[Ints, Ints]:
    """The words within α slots of the target, and fb for each."""
    found = [np.empty(0, np.int32)]
    for edge, step in ((target.firsts, -1), (target.lasts, 1)):
        found += (lemmas.astype(np.int32) for _, lemmas in stream.walk(edge, step, alpha))
    return np.unique(np.concatenate(found), return_counts=True)


def plain_pmi(fb: Ints | Floats, f_t: Ints, f_w: int, m: int) -> Floats:
    """log2(fb · m / (f(t) · f(W))).

    With one division of exact products, equal ratios give equal floats, so ties stay ties.
    """
    return np.log2(fb * float(m) / (f_t * float(f_w)))


def beta(frequency: int, types: int, delta: float) -> float:
    """(ln f(W))² · log2(n) / δ."""
    return math.log(frequency) ** 2 * math.log2(types) / delta
