"""Where a score stands among like pairs, since common words score higher, and so do two nouns."""

import math
from itertools import chain

import numpy as np

from engine.arrays import Arrays, Bools, Floats, Ints
from engine.cache.tables import cached_table
from engine.counts.usage import usual_classes
from engine.counts.windows import Target, lemma_target
from engine.index.word_classes import CLASSES
from engine.progress import cores, in_threads
from engine.similarity.profiler import Profiler
from engine.similarity.profiles import Profile
from engine.similarity.results.pairs import RankedScore
from engine.similarity.score import pair_score, score
from engine.similarity.table import ProfileTable, tabulate

_FEWEST_PEERS, _MOST_PEERS = 12, 40
_OCCURRENCES = 50_000
_FEWEST_PAIRS = 50
_WORTH_THREADS = 30_000
"""The occurrences of all of a band's peers."""
_WORTH_STORING = 1_000_000
"""With more content words than this, the peers cost more than a warm start, so they are stored.

Those of a selection are not, since storing would delay its first answer.
"""

Band = tuple[int, int]
"""⌊log2 f⌋, and the number of the word class that a word is most often in."""


class Peers:
    """A word's peers are an even sample of the words in its `Band`.

    A band of very common words has fewer peers, since each of them costs more to profile.
    """

    def __init__(self, profiler: Profiler) -> None:
        self._profiler = profiler
        self.tables, self.cache_key = profiler.tables, (profiler, profiler.parameters)
        self._peers: dict[Band, list[Profile]] = {}
        self._tabulated: dict[Band, ProfileTable] = {}
        self._scores: dict[tuple[Band, Band], Floats] = {}

    def reading(self, x: Target, y: Target) -> RankedScore:
        """The share of the pairs of a peer of each word that score less than these two."""
        a, b = self._profiler(x), self._profiler(y)
        value = pair_score(a, b, self._profiler.parameters)
        kind, (first, second) = self._profiler.parameters.kind, self._classes_of(a, b)
        low, high = sorted(
            [(int(math.log2(a.frequency)), first), (int(math.log2(b.frequency)), second)]
        )
        if (low, high) not in self._scores:
            stream = self._profiler.stream
            if stream.tokens > _WORTH_STORING and stream.selection.is_whole:
                self._scores[low, high] = np.array(_peer_scores(self, low, high)["scores"])
            else:
                self._scores[low, high] = self.pair_scores(low, high)
        scores = self._scores[low, high]
        below = np.count_nonzero(scores < value * (1 - 1e-9))
        percentile = (
            round(100 * int(below) / len(scores), 1) if len(scores) >= _FEWEST_PAIRS else None
        )
        return RankedScore(kind, value, percentile, len(scores), (CLASSES[first], CLASSES[second]))

    def _classes_of(self, a: Profile, b: Profile) -> tuple[int, int]:
        """Each word's usual class. Words are alike only within a class: the one that they share."""
        shared = a.classes * b.classes
        if self._profiler.parameters.kind == "alike" and shared.any():
            return int(shared.argmax()), int(shared.argmax())
        return int(a.classes.argmax()), int(b.classes.argmax())

    def pair_scores(self, low: Band, high: Band) -> Floats:
        """The score of each peer in one band with each in the other."""
        profiler, others = self._profiler, self._of(low)
        if not others:
            return np.empty(0)
        if low not in self._tabulated:
            self._tabulated[low] = ProfileTable(profiler, tabulate(profiler, others))
        table, pairs = self._tabulated[low], {}
        for peer in self._of(high):
            values = score(peer, table, profiler.parameters).values
            for other, value in zip(others, values.tolist(), strict=True):
                if other.lemma != peer.lemma:
                    pairs[frozenset((peer.lemma, other.lemma))] = value
        return np.array(list(pairs.values()))

    def _of(self, band: Band) -> list[Profile]:
        if band not in self._peers:
            stream, (power, word_class) = self._profiler.stream, band
            frequencies = stream.frequencies

            def in_class(chosen: Bools) -> Ints:
                return np.flatnonzero(chosen).compress(usual_classes(stream, chosen) == word_class)

            wanted = min(max(_OCCURRENCES >> power, _FEWEST_PEERS), _MOST_PEERS)
            words = in_class(frequencies >> power == 1)
            if len(words) < wanted:
                # The band borrows the words of its class that are nearest to it in frequency.
                words = in_class(frequencies >= min(1 << power >> 3, 64) + 1)
                distances = np.abs(np.log2(frequencies[words]) - power - 0.5)
                words = words[np.argsort(distances, kind="stable")[:wanted]]
            count = min(wanted, len(words))
            chosen = words[np.arange(count) * len(words) // max(count, 1)]
            is_costly = frequencies[chosen].sum() > _WORTH_THREADS
            shares = np.array_split(chosen, cores() if is_costly else 1)
            self._peers[band] = list(chain(*in_threads(self._profiles, shares)))
        return self._peers[band]

    def _profiles(self, lemmas: Ints) -> list[Profile]:
        targets = (lemma_target(self._profiler.stream, id) for id in lemmas.tolist())
        return list(self._profiler.make_all(targets))


@cached_table
def _peer_scores(peers: Peers, low: Band, high: Band) -> Arrays:
    return {"scores": peers.pair_scores(low, high)}
