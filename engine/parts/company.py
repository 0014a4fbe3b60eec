"""One word's neighbours on two sides, sorted into those of one side alone and those of both."""

from collections.abc import Sequence

import numpy as np

from engine.parts.results.shift import Shared
from engine.similarity.pairs import neighbours_at
from engine.similarity.profiler import Profiler
from engine.similarity.profiles import Profile
from engine.similarity.results.pairs import ListEntry, Neighbour


class Company:
    """A neighbour of either list is on a side if its weight there is positive, listed or not.

    One meeting can give a high weight, so `only` and `shared` rank by fb · weight.
    """

    def __init__(self, profilers: Sequence[Profiler], profiles: Sequence[Profile]) -> None:
        self._positive: list[dict[str, Neighbour]] = []
        self._lists: list[list[str]] = []
        for profiler, profile in zip(profilers, profiles, strict=True):
            found = neighbours_at(profiler, profile, np.arange(len(profile.ids)))
            self._positive.append({neighbour.word: neighbour for neighbour in found})
            self._lists.append(profiler.spell(profile.ids[profile.listed]))

    def listed(self, side: int) -> list[ListEntry]:
        """X or Y. An entry is `one_sided` if the other side has it, but below the cut."""
        own, in_both = self._positive[side], set(self._lists[1 - side])
        below = self._positive[1 - side].keys() - in_both
        return [
            ListEntry(**vars(own[word]), shared=word in in_both, one_sided=word in below)
            for word in self._lists[side]
        ]

    def only(self, side: int) -> list[Neighbour]:
        words = set(self._lists[side]) - self._positive[1 - side].keys()
        return sorted(map(self._positive[side].__getitem__, words), key=_rank)

    def shared(self) -> list[Shared]:
        """By the weaker of the two sides."""
        first, second = self._positive
        words = {*self._lists[0], *self._lists[1]} & first.keys() & second.keys()
        pairs = sorted(((first[w], second[w]) for w in words), key=lambda p: max(map(_rank, p)))
        return [
            Shared(x.word, x.count, x.pmi, x.weight, y.count, y.pmi, y.weight) for x, y in pairs
        ]


def _rank(neighbour: Neighbour) -> tuple[float, str]:
    return -neighbour.count * neighbour.weight, neighbour.word
