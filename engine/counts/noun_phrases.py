"""The distinct raw noun phrases of a selection, and where each one occurs."""

from functools import cached_property, lru_cache, partial

import numpy as np

from engine.arrays import (
    Arrays,
    Ints,
    count_keys,
    invert,
    pack_counts,
    ranges,
    ranks,
    running_starts,
    starts_of,
    unique,
    unpack_counts,
)
from engine.cache.tables import cached_table
from engine.counts.units import fold_plurals, typed_words, unit_of
from engine.index.flags import Flag
from engine.index.hits import Hits
from engine.index.index import Index
from engine.index.selection import Selection
from engine.languages.chunking import MAX_PHRASE_WORDS, chunk
from engine.progress import in_threads

Ngram = tuple[int, ...]
"""Adjacent words, as their units."""

_COUNTING = "Counting noun phrases"


class NounPhrases:
    """Distinct NPs are numbered by length, then by their units. One-word NPs are included.

    NP i is `units[starts[i]:starts[i + 1]]`. A *place* is an offset into `units`, and `phrase_at`
    gives the NP of each place. NP i occurs `counts[i]` times, one token to a unit, from the
    positions `occurrences[occurrence_starts[i]:occurrence_starts[i + 1]]`, in corpus order.
    """

    def __init__(self, selection: Selection) -> None:
        self.selection = self.cache_key = selection
        self.tables = selection.tables
        self._arrays = arrays = _noun_phrases(selection)
        self.word_unit: Ints = fold_plurals(selection)["word_unit"]
        self.form_unit: Ints = fold_plurals(selection)["form_unit"]
        self.unit_names = selection.index.words
        self.places = lru_cache(4096)(self._places)
        self.units: Ints = arrays["units"]
        self.occurrences: Ints = arrays["occurrences"]
        self.postings: Ints = arrays["postings"]
        self._first_of_length: Ints = arrays["first_of_length"]

    def __len__(self) -> int:
        return int(self._first_of_length[-1])

    @cached_property
    def counts(self) -> Ints:
        return unpack_counts(self._arrays, "counts")

    @cached_property
    def starts(self) -> Ints:
        return running_starts(self.all_lengths())

    @cached_property
    def phrase_at(self) -> Ints:
        return np.repeat(np.arange(len(self), dtype=np.int32), self.all_lengths())

    @cached_property
    def occurrence_starts(self) -> Ints:
        return running_starts(self.counts)

    @cached_property
    def posting_starts(self) -> Ints:
        return running_starts(unpack_counts(self._arrays, "unit_counts"))

    def all_lengths(self) -> Ints:
        sizes = np.diff(self._first_of_length)
        return np.repeat(np.arange(len(sizes), dtype=np.uint8), sizes)

    def of_length(self, words: int) -> range:
        """The NPs of exactly this many words."""
        first, end = self._first_of_length.take([words, words + 1], mode="clip").tolist()
        return range(first, end)

    def rows(self, words: int) -> Ints:
        """The units of the NPs of this many words, an NP to a row, in ascending order."""
        phrases = self.of_length(words)
        return self.units[self.starts[phrases.start] : self.starts[phrases.stop]].reshape(-1, words)

    def lengths(self, phrases: Ints) -> Ints:
        return self.starts[phrases + 1] - self.starts[phrases]

    def units_of(self, text: str) -> Ngram:
        """The unit of each typed word, or -1 for one that the selection lacks."""
        words = typed_words(self.selection.index, text)
        return tuple(unit_of(self.selection, word) for word in words)

    def _places(self, ngram: Ngram) -> Ints:
        """The places, ascending, at which this n-gram starts inside one NP."""
        if not 0 < len(ngram) <= MAX_PHRASE_WORDS or min(ngram) < 0:
            return np.empty(0, np.int32)
        if len(ngram) == 1:
            return self.postings[self.posting_starts[ngram[0]] : self.posting_starts[ngram[0] + 1]]
        postings = [self.places((unit,)) for unit in ngram]
        rarest = min(range(len(ngram)), key=lambda offset: len(postings[offset]))
        places, holders = postings[rarest] - rarest, self.phrase_at[postings[rarest]]
        fits = (places >= self.starts[holders]) & (places + len(ngram) <= self.starts[holders + 1])
        places = places[fits]
        for offset, unit in enumerate(ngram):
            places = places[self.units[places + offset] == unit]
        return places

    def holding(self, ngram: Ngram) -> Ints:
        """The NPs that hold this n-gram, ascending."""
        holders = self.phrase_at[self.places(ngram)]
        return unique(holders) if len(holders) > 1 else holders

    def with_prefixes(self, phrases: Ints, text: str) -> Ints:
        """Those of these NPs in which each word of `text` begins some word."""
        typed = typed_words(self.selection.index, text)
        for word, unit in zip(typed, self.units_of(text), strict=True):
            spans = [self.unit_names.starting_with(s) for s in {word, word.lower()}]
            words = np.concatenate([np.arange(span.start, span.stop) for span in spans])
            units = unique(
                np.append(self.word_unit[words], np.array([unit] * (unit >= 0), np.int32))
            )
            starts = self.posting_starts[units]
            places = self.postings[ranges(starts, self.posting_starts[units + 1] - starts)]
            matching = np.zeros(len(self), bool)
            matching[self.phrase_at[places]] = True
            phrases = phrases[matching[phrases]]
        return phrases

    def equal_to(self, ngram: Ngram) -> Ints:
        """The NP that is just this n-gram, if there is one."""
        holders = self.phrase_at[self.places(ngram)]
        return holders[holders < self.of_length(len(ngram)).stop]

    def completing(self, ngram: Ngram, at_start: bool) -> Ints:
        """The NPs that are this n-gram and one more word, which follows it if `at_start`."""
        places = self.places(ngram)
        holders = self.phrase_at[places]
        in_place = places - self.starts[holders] == (not at_start)
        found: Ints = holders[in_place & (self.lengths(holders) == len(ngram) + 1)]
        return found

    def frequency(self, phrases: Ints) -> int:
        return int(self.counts[phrases].sum()) if len(phrases) else 0

    def alone(self, ngram: Ngram) -> int:
        """How often an n-gram is a whole NP."""
        return self.frequency(self.equal_to(ngram))

    def total(self, ngram: Ngram) -> int:
        """How often an n-gram occurs in any NP. Twice in one NP counts twice."""
        return self.frequency(self.phrase_at[self.places(ngram)])

    def ngram_hits(self, ngram: Ngram) -> Hits:
        """The occurrences that `total` counts, in corpus order."""
        places = self.places(ngram)
        holders = self.phrase_at[places]
        inside = np.repeat(places - self.starts[holders], self.counts[holders])
        starts = np.sort(self.positions(holders) + inside)
        return Hits(starts, starts + len(ngram))

    def first_positions(self, places: Ints) -> Ints:
        """Where each place stands in the first occurrence of its NP."""
        holders = self.phrase_at[places]
        return self.occurrences[self.occurrence_starts[holders]] + (places - self.starts[holders])

    def positions(self, phrases: Ints) -> Ints:
        """Where each occurrence of these NPs starts, NP by NP."""
        return self.occurrences[ranges(self.occurrence_starts[phrases], self.counts[phrases])]

    def hits(self, phrases: Ints) -> Hits:
        """Every occurrence of these NPs, in corpus order."""
        starts = self.positions(phrases)
        ends = starts + np.repeat(self.lengths(phrases), self.counts[phrases])
        return Hits(starts, ends)[np.argsort(starts)]

    def examples(self, phrases: Ints) -> Hits:
        """The first occurrence of each of these NPs, in corpus order."""
        starts = self.occurrences[self.occurrence_starts[phrases]]
        return Hits(starts, starts + self.lengths(phrases))[np.argsort(starts)]


@cached_table
def _noun_phrases(selection: Selection) -> Arrays:
    index = selection.index
    starts, lengths = _raw_phrases(selection)
    form_unit = fold_plurals(selection)["form_unit"]
    groups = []
    for length in range(1, MAX_PHRASE_WORDS + 1):
        groups.append(_distinct(index, form_unit, starts[lengths == length], length))
    del starts, lengths
    sizes = np.array([0, *(len(counts) for _, counts, _ in groups)])
    units, counts, occurrences = map(np.concatenate, zip(*groups, strict=True))
    del groups
    index.progress(_COUNTING, 0.9)
    unit_counts = count_keys(units, len(index.words))
    return {
        "units": units,
        "occurrences": occurrences,
        "postings": invert(units, unit_counts),
        "first_of_length": starts_of(sizes),
        **pack_counts("counts", counts),
        **pack_counts("unit_counts", unit_counts),
    }


def _raw_phrases(selection: Selection) -> tuple[Ints, Ints]:
    """Where each occurrence of an NP starts, and its length."""
    index, tags = selection.index, selection.index.tags
    pattern = index.language.phrase_pattern
    link_words = [id for id in map(index.words.find, pattern.links) if id is not None]
    form_links = np.isin(index.form_word, link_words)

    def found_in(block: slice) -> tuple[Ints, Ints]:
        opens = (index.flags[block] & int(Flag.SENTENCE)) > 0
        links = form_links[index.tokens[block]] if link_words else None
        starts, lengths = chunk(tags[block], opens, links, pattern)
        return (starts + block.start).astype(np.int32), lengths.astype(np.uint8)

    found = in_threads(
        found_in, selection.sentence_blocks(), "Finding noun phrases", index.progress
    )
    starts, lengths = zip((np.empty(0, np.int32), np.empty(0, np.uint8)), *found, strict=True)
    return np.concatenate(starts), np.concatenate(lengths)


def _distinct(index: Index, form_unit: Ints, starts: Ints, length: int) -> tuple[Ints, Ints, Ints]:
    """The units, counts and occurrences of the distinct NPs among those of one length."""
    pulse = partial(index.progress, _COUNTING, 0.9 - 0.9 / length)
    size = len(index.words)
    keys: Ints = form_unit[index.tokens[starts]]
    bound = size
    for offset in range(1, length):
        # Units are packed into one number; when that would overflow, its rank takes its place.
        if bound * size >= 1 << 63:
            keys, bound = ranks(keys), len(keys)
        keys = keys.astype(np.int64, copy=False) * size + form_unit[index.tokens[starts + offset]]
        bound *= size
        pulse()
    if length > 1:
        keys = ranks(keys)
    counts = count_keys(keys, int(keys.max(initial=-1)) + 1)
    pulse()
    occurrences = starts[invert(keys, counts)]
    pulse()
    counts = counts[counts > 0]
    firsts: Ints = occurrences[starts_of(counts)[:-1]]
    units = form_unit[index.tokens[np.add.outer(firsts, np.arange(length, dtype=np.int32))]]
    return units.ravel(), counts.astype(np.int32), occurrences
