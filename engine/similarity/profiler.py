"""From the windows or slots of a target to the weight of each neighbour."""

from collections import OrderedDict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from threading import Lock

import numpy as np

from engine.arrays import Floats, Ints, starts_of
from engine.counts.stream import Stream
from engine.counts.usage import class_shares, parts_reached
from engine.counts.windows import (
    Target,
    WindowCounts,
    count_windows,
    occurrences_nearby,
    pair_hits,
)
from engine.index.hits import Hits
from engine.index.typed import lemmas_at
from engine.papers import islam_inkpen as paper
from engine.similarity import refined
from engine.similarity.profiles import Profile
from engine.similarity.results.pairs import Parameters
from engine.similarity.sampled_company import SampledCompany
from engine.similarity.slots import MAX_TARGETS, Slots
from engine.similarity.targets import neighbour_lemma

MAX_ENTRIES = 8_000_000
"""Neighbours that a `Profiler` keeps in all, at up to 20 bytes each."""

_OVERHEAD = 200
_BATCH_OCCURRENCES = 20_000


class Profiler:
    """Makes the profiles of one selection under one choice of parameters, from windows.

    It keeps those last asked for, since questions return to them. Threads may share it.
    """

    def __init__(self, stream: Stream, parameters: Parameters) -> None:
        self.stream, self.parameters = stream, parameters
        self.tables = stream.tables
        # No profile depends on γ or on the overlap, so changing them builds no table.
        self.cache_key = stream, replace(parameters, gamma=1.0, overlap="lists")
        self._recent: OrderedDict[object, Profile] = OrderedDict()
        self._entries = 0
        self._lock = Lock()

    def __call__(self, target: Target) -> Profile:
        with self._lock:
            if target.key not in self._recent:
                profile = self.make(target)
                self._entries += len(profile.ids) + _OVERHEAD
                while self._recent and self._entries > MAX_ENTRIES:
                    self._entries -= len(self._recent.popitem(last=False)[1].ids) + _OVERHEAD
                self._recent[target.key] = profile
            self._recent.move_to_end(target.key)
            return self._recent[target.key]

    @cached_property
    def company(self) -> SampledCompany:
        return SampledCompany(self.stream)

    def make(self, target: Target) -> Profile:
        """A profile that is not kept."""
        return next(self.make_all([target]))

    def make_all(self, targets: Iterable[Target]) -> Iterator[Profile]:
        """The same for many. Rare words are counted and weighed together, which is far quicker."""
        batch: list[Target] = []
        occurrences = 0
        for target in targets:
            batch.append(target)
            occurrences += min(target.frequency, self.parameters.sample or target.frequency)
            if occurrences >= _BATCH_OCCURRENCES or len(batch) == MAX_TARGETS:
                yield from self._make_batch(batch)
                batch, occurrences = [], 0
        if batch:
            yield from self._make_batch(batch)

    def _make_batch(self, targets: list[Target]) -> Iterator[Profile]:
        stream, parameters = self.stream, self.parameters
        samples = list(map(self.sample, targets))
        rows, found = self.meetings(samples)
        f_t, f_W = self.frequencies(found.ids), np.array([each.frequency for each in samples])
        common = np.flatnonzero(f_t >= parameters.floor)
        weights = np.zeros(len(rows))
        weights[common] = self.weigh(found[common], f_t[common], f_W[rows[common]])
        positive = np.flatnonzero(weights > 0)
        positive = positive[np.argsort(rows[positive], kind="stable")]
        starts = starts_of(np.bincount(rows[positive], minlength=len(targets)))
        for target, sample, (start, end) in zip(targets, samples, pairwise(starts), strict=True):
            kept = positive[start:end]
            for own in self.own_ids(target):
                kept = kept[found.ids[kept] != own]
            yield Profile(
                word=target.word,
                lemma=target.lemma,
                parts=target.parts,
                frequency=target.frequency,
                counted=sample.frequency,
                beta=refined.list_limit(sample.frequency, stream.types, parameters),
                ids=found.ids[kept],
                counts=found.counts[kept],
                weights=weights[kept],
                classes=class_shares(stream, sample),
                spread=parts_reached(stream, target),
                floor=parameters.floor,
                word_class=target.word_class,
            )

    def shown(self, profile: Profile) -> Ints:
        """The list in the order in which it is read, as places in the profile's `ids`."""
        listed = profile.listed
        if self.parameters.method == "paper":
            return listed
        return listed[refined.reading_order(profile.counts[listed])]

    def sample(self, target: Target) -> Target:
        """The occurrences that are counted."""
        return target.sample(self.parameters.sample or target.frequency)

    def weigh(self, found: WindowCounts, f_t: Ints, f_W: Ints | int) -> Floats:
        """The value by which the method ranks each of the neighbours found."""
        parameters = self.parameters
        pmi = paper.f_pmi(found.weights, f_t, f_W, self.stream.tokens)
        if parameters.method == "paper":
            return pmi
        evidence = refined.evidence(found.counts, found.weights)
        own: Floats | float = 1.0
        if parameters.kind == "alike":
            own = refined.slot_factor(f_t, parameters.floor)
        elif parameters.damping:
            own = refined.name_factor(self.stream.name_shares(found.ids), parameters.damping)
        believed = refined.evidence_factor(evidence, parameters.half_evidence)
        return refined.weight(pmi - parameters.shift, believed, own)

    def meetings(self, targets: list[Target]) -> tuple[Ints, WindowCounts]:
        """The neighbours of all, as the method counts them, and the number of each one's target."""
        parts = list(map(self._count, targets))
        rows = np.repeat(np.arange(len(parts), dtype=np.uint16), [len(each.ids) for each in parts])
        columns = zip(*((each.ids, each.counts, each.weights) for each in parts), strict=True)
        return rows, WindowCounts(*map(np.concatenate, columns))

    def _count(self, target: Target) -> WindowCounts:
        stream, parameters = self.stream, self.parameters
        if parameters.method == "paper":
            return count_windows(stream, target, parameters.alpha)
        weights: Floats = np.ones(target.frequency)
        if parameters.damping:
            nearby = occurrences_nearby(stream, target, refined.BURST_SPAN)
            is_name = stream.is_name(target.hits.starts)
            weights = refined.occurrence_weights(is_name, nearby, parameters.damping)
        return count_windows(stream, target, parameters.alpha, weights)

    def frequencies(self, ids: Ints) -> Ints:
        """f^t of each of these neighbours."""
        return self.stream.frequencies[ids]

    def own_ids(self, target: Target | Profile) -> tuple[int, ...]:
        """The neighbours that are the target itself."""
        return target.parts

    def spell(self, ids: Ints) -> list[str]:
        return lemmas_at(self.stream.index, ids)

    def find(self, neighbour: str) -> int:
        """The id of a typed neighbour."""
        return neighbour_lemma(self.stream, neighbour)

    def hits(self, target: Target, id: int) -> Hits:
        """One hit on the target for each meeting with the neighbour that f^b counts."""
        return pair_hits(self.stream, target, id, self.parameters.alpha)


class SlotProfiler(Profiler):
    """The same with slots as the neighbours. Their ids are their keys."""

    @cached_property
    def slots(self) -> Slots:
        return Slots(self.stream, self.parameters.floor)

    def meetings(self, targets: list[Target]) -> tuple[Ints, WindowCounts]:
        return self.slots.count(targets, self.parameters.alpha)

    def frequencies(self, ids: Ints) -> Ints:
        return self.slots.frequencies(ids, self.parameters.alpha)

    def own_ids(self, target: Target | Profile) -> tuple[int, ...]:
        return tuple(int(self.slots.near(part)) for part in target.parts)

    def spell(self, ids: Ints) -> list[str]:
        return self.slots.spell(ids)

    def find(self, neighbour: str) -> int:
        return self.slots.find(neighbour)

    def hits(self, target: Target, id: int) -> Hits:
        return self.slots.hits(self.sample(target), id, self.parameters.alpha)


def profiler_for(stream: Stream, parameters: Parameters) -> Profiler:
    return (SlotProfiler if parameters.kind == "alike" else Profiler)(stream, parameters)
