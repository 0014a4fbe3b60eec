"""Places in the corpus. Whatever counts something can also give the hits that it counted."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Bools, Ints, ranges, starts_of


@dataclass(frozen=True, eq=False)
class Hits:
    """Hit i covers the positions from `starts[i]` up to, but not including, `ends[i]`.

    When two words were counted together, `partners[i]` is the position of the second.
    """

    starts: Ints
    ends: Ints
    partners: Ints | None = None

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, chosen: slice | Ints | Bools) -> "Hits":
        partners = None if self.partners is None else self.partners[chosen]
        return Hits(self.starts[chosen], self.ends[chosen], partners)


NO_HITS = Hits(np.empty(0, np.int32), np.empty(0, np.int32))


def merged(parts: Sequence[Hits]) -> Hits:
    """The hits of all parts, in the order given. Partners are kept if every part has them."""
    if not parts:
        return NO_HITS
    partners = [part.partners for part in parts if part.partners is not None]
    return Hits(
        np.concatenate([part.starts for part in parts]),
        np.concatenate([part.ends for part in parts]),
        np.concatenate(partners) if len(partners) == len(parts) else None,
    )


@dataclass(frozen=True, eq=False)
class HitGroups:
    """So many groups of hits, laid end to end. Hit i is in the group `numbers[i]`."""

    size: int
    numbers: Ints
    hits: Hits

    @staticmethod
    def of(groups: Sequence[Hits]) -> "HitGroups":
        numbers = np.arange(len(groups), dtype=np.int32).repeat(list(map(len, groups)))
        return HitGroups(len(groups), numbers, merged(groups))

    @staticmethod
    def sorted(size: int, numbers: Ints, hits: Hits) -> "HitGroups":
        """Each group in corpus order, and of two hits with one start the shorter first."""
        order = np.lexsort((hits.ends, _placed(numbers, hits.starts)))
        return HitGroups(size, numbers[order], hits[order])

    def __getitem__(self, chosen: Ints | Bools) -> "HitGroups":
        return HitGroups(self.size, self.numbers[chosen], self.hits[chosen])

    def group(self, number: int) -> Hits:
        return self.hits[self._bounds[number] : self._bounds[number + 1]]

    @cached_property
    def counts(self) -> Ints:
        return np.bincount(self.numbers, minlength=self.size)

    @cached_property
    def placed(self) -> Hits:
        """As if each group had a corpus of its own, after that of the group before."""
        return Hits(_placed(self.numbers, self.hits.starts), _placed(self.numbers, self.hits.ends))

    def taken(self, groups: Ints) -> "HitGroups":
        """These groups, in this order, each as often as it is named."""
        numbers = np.arange(len(groups), dtype=np.int32).repeat(self.counts[groups])
        chosen = ranges(self._bounds[groups], self.counts[groups])
        return HitGroups(len(groups), numbers, self.hits[chosen])

    def pooled(self, sizes: Sequence[int]) -> "HitGroups":
        """Each run of so many groups becomes one."""
        pools = np.arange(len(sizes), dtype=np.int32).repeat(sizes)
        return HitGroups.sorted(len(sizes), pools[self.numbers], self.hits)

    def joined(self, other: "HitGroups") -> "HitGroups":
        """Each group with the other's of the same number."""
        numbers = np.append(self.numbers, other.numbers)
        return HitGroups.sorted(self.size, numbers, merged([self.hits, other.hits]))

    def shortest(self) -> "HitGroups":
        """Of `sorted` groups: one hit for each start."""
        return self[np.diff(self.placed.starts, prepend=-1) != 0]

    def outermost(self) -> "HitGroups":
        """Of `sorted` groups: less the hits that lie inside another of their group."""
        longest = self[np.diff(self.placed.starts, append=-1) != 0]
        return longest[np.diff(np.maximum.accumulate(longest.placed.ends), prepend=-1) > 0]

    @cached_property
    def _bounds(self) -> Ints:
        return starts_of(self.counts)


def _placed(numbers: Ints, positions: Ints) -> Ints:
    return numbers.astype(np.int64) << 32 | positions
