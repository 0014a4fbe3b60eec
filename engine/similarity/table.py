"""The profiles of many words, turned round so that one word can be scored with all of them."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from engine.arrays import Arrays, Floats, Ints
from engine.papers import islam_inkpen as paper
from engine.similarity import refined
from engine.similarity.inverted import Listers, invert_lists, inverted_entries
from engine.similarity.profiler import Profiler
from engine.similarity.profiles import Profile

MAX_TERMS = 1_000
"""Only the commonest terms of several words get a row in the table of `similar`."""


def tabulate(profiler: Profiler, profiles: Iterable[Profile]) -> Arrays:
    """The arrays of a `ProfileTable` of at least one profile.

    A value is a weight under `refined` and f^b under `paper`: single precision holds both exactly.
    Neighbours that missed the list are kept apart, and not at all for `alike`, which ignores them.
    """
    listed, rest, facts = [], [], []
    for each in profiles:
        values = each.counts if profiler.parameters.method == "paper" else each.weights
        unlisted = np.full(len(values), profiler.parameters.kind == "related")
        unlisted[each.listed] = False
        listed.append((each.ids[each.listed], values[each.listed].astype(np.float32)))
        rest.append((each.ids[unlisted], values[unlisted].astype(np.float32)))
        facts.append(
            (
                each.words[0],
                each.frequency,
                len(each.listed),
                each.tops[0],
                each.classes,
                each.spread,
            )
        )
    names = "words", "frequencies", "lengths", "tops", "classes", "spreads"
    columns = dict(zip(names, map(np.array, zip(*facts, strict=True)), strict=True))
    return {**columns, **invert_lists("listed", listed), **invert_lists("rest", rest)}


class ProfileTable:
    """The `Lists` of the words that `tabulate` was given."""

    def __init__(self, profiler: Profiler, arrays: Arrays) -> None:
        self._profiler, self._arrays = profiler, arrays
        self.words: Ints = arrays["words"]
        self.frequencies: Ints = arrays["frequencies"]
        self.lengths: Ints = arrays["lengths"]
        self.tops: Floats = arrays["tops"]
        self.classes: Floats = arrays["classes"]
        self.spreads: Ints = arrays["spreads"]
        self._own_sums: dict[float, Floats] = {}

    @cached_property
    def spread_factors(self) -> Floats:
        return refined.spread_factor(self.spreads, self.frequencies)

    def own_sums(self, gamma: float) -> Floats:
        if gamma not in self._own_sums:
            rows, weights = self._arrays["listed_rows"], self._arrays["listed_values"].astype(float)
            if self._profiler.parameters.method == "paper":
                rows, _, weights = self.listing(self._arrays["listed_neighbours"])
            self._own_sums[gamma] = paper.f_beta(weights, gamma, rows, len(self.words))
        return self._own_sums[gamma]

    def listing(self, neighbours: Ints) -> Listers:
        return self._entries("listed", neighbours)

    def having(self, neighbours: Ints) -> Listers:
        parts = self._entries("listed", neighbours), self._entries("rest", neighbours)
        return Listers._make(map(np.concatenate, zip(*parts, strict=True)))

    def _entries(self, name: str, neighbours: Ints) -> Listers:
        found, profiler = inverted_entries(self._arrays, name, neighbours), self._profiler
        if profiler.parameters.method == "refined":
            return found
        f_t, f_W = profiler.frequencies(neighbours)[found.asked], self.frequencies[found.rows]
        return found._replace(values=paper.f_pmi(found.values, f_t, f_W, profiler.stream.tokens))
