"""Every distinct n-gram inside a raw noun phrase, kept as a trie."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from engine.arrays import (
    Arrays,
    Bools,
    Ints,
    pack_counts,
    ranges,
    running_starts,
    starts_of,
    unpack_counts,
    whole_groups,
)
from engine.cache.tables import cached_table
from engine.counts.noun_phrases import NounPhrases


class NgramTrie:
    """A unigram has its unit's id; longer ones follow, by length and then by their units.

    Each starts at one or more *places* among the NPs. Those of a unigram are its postings.
    """

    def __init__(self, phrases: NounPhrases) -> None:
        self.phrases = self.cache_key = phrases
        self.tables = phrases.tables
        self._arrays = _ngrams(phrases)
        self._words = len(phrases.unit_names)

    def __len__(self) -> int:
        return int(self._arrays["of_each_length"].sum())

    @cached_property
    def lengths(self) -> Ints:
        sizes = self._arrays["of_each_length"]
        return np.repeat(np.arange(1, len(sizes) + 1, dtype=np.uint8), sizes)

    @cached_property
    def alone(self) -> Ints:
        return unpack_counts(self._arrays, "alone")

    @cached_property
    def total(self) -> Ints:
        return unpack_counts(self._arrays, "total")

    def place_counts(self, ids: Ints) -> Ints:
        return self._place_starts[ids + 1] - self._place_starts[ids]

    def first_places(self, ids: Ints) -> Ints:
        """One place of each of these n-grams, which must occur: as a whole NP, if it is one."""
        return self._places(self._place_starts[ids])

    @cached_property
    def _place_starts(self) -> Ints:
        return running_starts(unpack_counts(self._arrays, "sizes"))

    def _places(self, offsets: Ints) -> Ints:
        """Reads the postings and the places of the longer n-grams as one array."""
        postings = self.phrases.postings
        places, longer = postings.take(offsets, mode="clip"), offsets >= len(postings)
        places[longer] = self._arrays["places"][offsets[longer] - len(postings)]
        return places

    @cached_property
    def _keys(self) -> Ints:
        """For each longer n-gram, the one that it extends and its last unit. They ascend."""
        ids = np.arange(len(self), dtype=np.int32)
        longer = ids[self._words :]
        last = self.phrases.units[self.first_places(longer) + self.lengths[self._words :] - 1]
        return _key(np.repeat(ids, unpack_counts(self._arrays, "extensions")), last)

    def extended(self, ngrams: Ints, units: Ints) -> Ints:
        """The n-gram that each of these makes with one more unit, or -1."""
        keys = _key(ngrams, units)
        if not len(self._keys):
            return np.full(len(keys), -1)
        found = np.searchsorted(self._keys, keys)
        return np.where(self._keys.take(found, mode="clip") == keys, found + self._words, -1)

    def at(self, places: Ints, lengths: Ints) -> Ints:
        """The n-grams of these lengths that start at these places."""
        ngrams = self.phrases.units[places]
        for offset in range(1, int(lengths.max(initial=0))):
            longer = np.flatnonzero(lengths > offset)
            ngrams[longer] = self.extended(
                ngrams[longer], self.phrases.units[places[longer] + offset]
            )
        return ngrams

    def occurrences(self, ids: Ints, only_alone: Bools | bool = False) -> tuple[Ints, Ints]:
        """For each occurrence, which of `ids` it belongs to and where it starts.

        Those marked `only_alone` must be whole NPs, and give only the occurrences as such.
        """
        phrases = self.phrases
        sizes = np.where(only_alone, 1, self.place_counts(ids))
        which = np.repeat(np.arange(len(ids)), sizes)
        places = self._places(ranges(self._place_starts[ids], sizes))
        holders = phrases.phrase_at[places]
        counts = phrases.counts[holders]
        inside = np.repeat(places - phrases.starts[holders], counts)
        return np.repeat(which, counts), phrases.positions(holders) + inside

    def find(self, units: Sequence[int]) -> int | None:
        if not units or min(units) < 0:
            return None
        ngram = np.array(units[:1])
        for unit in units[1:]:
            ngram = self.extended(ngram, np.array([unit]))
        return int(ngram[0]) if ngram[0] >= 0 and self.place_counts(ngram)[0] else None


def _key(ngrams: Ints, units: Ints) -> Ints:
    return ngrams.astype(np.int64) << 32 | units


@cached_table
def _ngrams(phrases: NounPhrases) -> Arrays:
    columns = defaultdict(list, {name: [part] for name, part in _unigrams(phrases).items()})
    places, sizes, first = phrases.postings, columns["sizes"][0], 0
    of_each_length = [len(sizes)]
    while len(places):
        length = len(of_each_length) + 1
        parents = np.repeat(np.arange(first, first + len(sizes), dtype=np.int32), sizes)
        first += len(sizes)
        done = len(columns["sizes"])
        for block in whole_groups(starts_of(sizes)):
            phrases.selection.progress("Counting nested phrases", 1 - 1 / length)
            for name, part in _longer(phrases, parents[block], places[block], length).items():
                columns[name].append(part)
        places, sizes = (np.concatenate(columns[name][done:]) for name in ("places", "sizes"))
        of_each_length.append(len(sizes))
    extensions = np.bincount(np.concatenate(columns.pop("parents")), minlength=sum(of_each_length))
    arrays = {
        "of_each_length": np.array(of_each_length),
        "places": np.concatenate(columns.pop("places")),
        **pack_counts("extensions", extensions),
    }
    for name in ("alone", "total", "sizes"):
        arrays |= pack_counts(name, np.concatenate(columns.pop(name)))
    return arrays


def _unigrams(phrases: NounPhrases) -> Arrays:
    size, single = len(phrases.unit_names), len(phrases.of_length(1))
    alone, total = np.zeros(size, np.int32), np.zeros(size, np.int32)
    alone[phrases.units[:single]] = phrases.counts[:single]
    np.add.at(total, phrases.units, phrases.counts[phrases.phrase_at])
    return {
        "parents": np.empty(0, np.int32),
        "alone": alone,
        "total": total,
        "places": np.empty(0, np.int32),
        "sizes": np.diff(phrases.posting_starts),
    }


def _longer(phrases: NounPhrases, parents: Ints, places: Ints, length: int) -> Arrays:
    """The n-grams of this length that extend the `parents` found at these places."""
    holders = phrases.phrase_at[places]
    fits = np.flatnonzero(places + length <= phrases.starts[holders + 1])
    keys = _key(parents[fits], phrases.units[places[fits] + length - 1])
    order = np.argsort(keys, kind="stable")
    keys, places, holders = keys[order], places[fits[order]], holders[fits[order]]
    firsts = np.flatnonzero(np.diff(keys, prepend=-1))
    counts = phrases.counts[holders]
    # Phrases are numbered by length, so an n-gram that is a whole one has that place first.
    whole = holders[firsts] < phrases.of_length(length).stop
    return {
        "parents": (keys[firsts] >> 32).astype(np.int32),
        "alone": counts[firsts] * whole,
        "total": np.add.reduceat(counts, firsts, dtype=np.int32),
        "places": places,
        "sizes": np.diff(firsts, append=len(keys)).astype(np.int32),
    }
