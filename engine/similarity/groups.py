"""Sorts the neighbours that two words share into a few groups, so that hundreds can be read."""

import numpy as np

from engine.arrays import Floats, Ints
from engine.similarity.profiler import Profiler, SlotProfiler
from engine.similarity.results.pairs import Group
from engine.similarity.slots import PATTERNS

MAX_GROUPS = 5

_MAX_WORDS = 150
_WORDS_TO_A_GROUP = 6
_ROUNDS = 8

_REST = "all the rest"
_SIDES = {(True, False): "before it", (False, True): "after it", (True, True): "on both sides"}
_SLOT_LABELS = [*(_SIDES[min(offsets) < 0, max(offsets) > 0] for offsets in PATTERNS), "near it"]


def group_neighbours(profiler: Profiler, ids: Ints, shares: Floats) -> tuple[Group, ...]:
    """`ids` are in order of their `shares`, and so are the groups, but for one of the rest.

    Slots are grouped by where they lie. Words are grouped by the company that they keep, and each
    group is labelled by its first word.
    """
    words = np.array(profiler.spell(ids), object)
    if isinstance(profiler, SlotProfiler):
        labels = np.array(_SLOT_LABELS, object)[profiler.slots.patterns(ids)]
    else:
        labels = np.full(len(ids), _REST, object)
        clusters = _cluster(profiler, ids[:_MAX_WORDS], shares[:_MAX_WORDS])
        _, firsts, clusters = np.unique(clusters, return_index=True, return_inverse=True)
        labels[:_MAX_WORDS] = words[firsts[clusters]]
    members = ((label, labels == label) for label in dict.fromkeys(labels))
    groups = [Group(label, tuple(words[own]), float(shares[own].sum())) for label, own in members]
    return tuple(sorted(groups, key=lambda group: (group.label == _REST, -group.share)))


def _cluster(profiler: Profiler, words: Ints, shares: Floats) -> Ints:
    """k-means over the words' cosines, from seeds that are weighty and unlike one another."""
    count = min(len(words) // _WORDS_TO_A_GROUP, MAX_GROUPS)
    if count < 2:
        return np.zeros(len(words), int)
    cosines = _cosines(profiler, words)
    clusters = np.full(len(words), -1)
    seeds = [0]
    while len(seeds) < count:
        gains = np.maximum(cosines - cosines[seeds].max(axis=0), 0) @ shares
        seeds.append(int(gains.argmax()))
    members = np.eye(len(words))[:, seeds]
    for _ in range(_ROUNDS):
        pull = cosines @ members
        lengths = np.sqrt(np.abs((members * pull).sum(axis=0))) + 1e-12
        earlier, clusters = clusters, (pull / lengths).argmax(axis=1)
        if (clusters == earlier).all():
            break
        members = np.eye(count)[clusters] * shares[:, None]
    return clusters


def _cosines(profiler: Profiler, words: Ints) -> Floats:
    """Of the company that they keep, less what all of them have in common."""
    cosines = profiler.company.cosines(words)
    np.fill_diagonal(cosines, 0)
    np.fill_diagonal(cosines, cosines.max(axis=1))
    means = cosines.mean(axis=0)
    centred: Floats = cosines - means - means[:, None] + means.mean()
    return centred
