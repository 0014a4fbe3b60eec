"""Counts the content words within α places of a word or a term."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np

from engine.arrays import Bools, Floats, Ints, blocks
from engine.counts.stream import BREAK, Stream
from engine.index.hits import Hits
from engine.index.typed import Lemma
from engine.papers.islam_inkpen import f_b

_BLOCK_PLACES = 1 << 18


@dataclass(frozen=True, eq=False)
class Target:
    """The paper's W. Each occurrence's window extends from its place in `firsts` and in `lasts`.

    A multi-word term has no `lemma`. None of a target's `parts` is ever its neighbour.
    With a `word_class`, it is only the uses of its lemma in that class.
    """

    word: str
    lemma: int | None
    parts: tuple[int, ...]
    hits: Hits
    firsts: Ints
    lasts: Ints
    word_class: str = "any"

    def __getitem__(self, kept: Ints | Bools) -> "Target":
        return replace(self, hits=self.hits[kept], firsts=self.firsts[kept], lasts=self.lasts[kept])

    @property
    def key(self) -> tuple[tuple[int, ...], str]:
        """Equal for two targets that are the same, however they were typed."""
        return self.parts, self.word_class

    @property
    def frequency(self) -> int:
        return len(self.hits)

    def sample(self, most: int) -> "Target":
        """With only so many of its occurrences, evenly spaced."""
        if most >= self.frequency:
            return self
        return self[np.arange(most) * self.frequency // most]


@dataclass(frozen=True, eq=False)
class WindowCounts:
    """For each neighbour, by ascending id: f^b, and the sum of the weights of those meetings."""

    ids: Ints
    counts: Ints
    weights: Floats

    def __getitem__(self, chosen: Ints | Bools) -> "WindowCounts":
        return WindowCounts(self.ids[chosen], self.counts[chosen], self.weights[chosen])


def lemma_target(stream: Stream, lemma: int) -> Target:
    """A stop word may be a target too, known by the content words around it."""
    positions = stream.positions(lemma)
    firsts = stream.places(positions)
    lasts = firsts if stream.is_content[lemma] else firsts - 1
    hits = Hits(positions, positions + 1)
    return Target(Lemma(stream.index.lemmas[lemma]), lemma, (lemma,), hits, firsts, lasts)


def term_target(stream: Stream, term: str, hits: Hits) -> Target:
    index = stream.index
    parts = index.form_lemma[index.tokens[hits.starts[0] : hits.ends[0]]]
    firsts, lasts = stream.places(hits.starts), stream.places_before(hits.ends)
    return Target(term, None, tuple(parts.tolist()), hits, firsts, lasts)


def count_windows(
    stream: Stream, target: Target, alpha: int, weights: Floats | None = None
) -> WindowCounts:
    """`weights` has one for each occurrence, and a meeting weighs that over its distance.

    Without them every meeting weighs 1, as in the paper.
    """
    tallies = (
        _tally(found, None if weights is None else weights[block])
        for block, found in _windows(stream, target, alpha)
    )
    total = next(tallies)
    if 2 * alpha * target.frequency > _BLOCK_PLACES:
        counts, sums = np.zeros(len(stream.index.lemmas), int), np.zeros(len(stream.index.lemmas))
        for part in chain([total], tallies):
            counts[part.ids] += part.counts
            sums[part.ids] += part.weights
        ids = np.flatnonzero(counts > 0)
        total = WindowCounts(ids, counts[ids], sums[ids])
    return WindowCounts(total.ids.astype(np.int32), total.counts.astype(np.int32), total.weights)


def occurrences_nearby(stream: Stream, target: Target, span: int) -> Ints:
    """For each occurrence, how many lie within `span` places of it, itself included."""
    places = target.firsts if stream.selection.is_whole else stream.own_places(target.hits.starts)
    return places.searchsorted(places + span, "right") - places.searchsorted(places - span)


def pair_hits(stream: Stream, target: Target, neighbour: int, alpha: int) -> Hits:
    """One hit on the target for each meeting that f^b counts, in corpus order."""
    occurrences, places = [], []
    for block, found in _windows(stream, target, alpha):
        rows, columns = np.nonzero(found == neighbour)
        columns += block.start
        occurrences.append(columns)
        left, right = target.firsts[columns] - rows - 1, target.lasts[columns] + rows - alpha + 1
        places.append(np.where(rows < alpha, left, right))
    positions = stream.positions(neighbour)
    partners = positions[np.searchsorted(stream.places(positions), np.concatenate(places))]
    chosen = np.concatenate(occurrences)
    hits = Hits(target.hits.starts[chosen], target.hits.ends[chosen], partners)
    return hits[np.lexsort((partners, chosen))]


def count_meetings(stream: Stream, a: Target, b: Target, alpha: int) -> int:
    """f^b for any two targets: how often b begins within α places after a, or ends so before it."""
    distances = np.arange(1, alpha + 1)
    total = 0
    for first, second in ((a, b), (b, a)):
        for block in blocks(first.frequency, _BLOCK_PLACES // alpha):
            lasts = first.lasts[block]
            room = np.count_nonzero(stream.reach(lasts, distances) != BREAK, axis=0)
            ends = second.firsts.searchsorted(lasts + room, "right")
            total += int((ends - second.firsts.searchsorted(lasts, "right")).sum())
    return total


def words_around(
    stream: Stream, target: Target, occurrence: int, reach: int
) -> list[tuple[str, ...]]:
    """The lemmas to the left and to the right, nearest first, as far as the sentence goes."""
    distances, chosen = np.arange(1, reach + 1), slice(occurrence, occurrence + 1)
    sides = (
        stream.reach(target.firsts[chosen], -distances),
        stream.reach(target.lasts[chosen], distances),
    )
    return [tuple(stream.index.lemmas.take(side[side != BREAK])) for side in sides]


def _windows(stream: Stream, target: Target, alpha: int) -> Iterator[tuple[slice, Ints]]:
    """For each block of occurrences, a column apiece: α lemmas leftwards, then α rightwards."""
    distances = np.arange(1, alpha + 1)
    for block in blocks(target.frequency, _BLOCK_PLACES // (2 * alpha)):
        left = stream.reach(target.firsts[block], -distances)
        yield block, np.concatenate([left, stream.reach(target.lasts[block], distances)])


def _tally(windows: Ints, weights: Floats | None) -> WindowCounts:
    if weights is None:
        ids, counts = f_b(windows[windows != BREAK])
        return WindowCounts(ids, counts, counts.astype(float))
    nearness = np.tile(1 / np.arange(1, len(windows) // 2 + 1), 2)
    # Sorting one packed number is several times faster than an argsort.
    places = np.flatnonzero(windows != BREAK)
    packed = windows.take(places).astype(np.int64) << 32 | places
    packed.sort()
    keys = packed >> 32
    firsts = np.flatnonzero(np.concatenate((keys[:1] != BREAK, keys[1:] != keys[:-1])))
    counts = np.concatenate((firsts, [len(keys)]))[1:] - firsts
    ordered = np.outer(nearness, weights).take(packed & 0xFFFFFFFF)
    return WindowCounts(keys[firsts], counts, np.add.reduceat(ordered, firsts))
