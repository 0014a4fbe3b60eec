"""Where two subterms share a noun phrase: for one pair, and for all that Kit's rule 2 compares."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from engine.arrays import Arrays, Ints, ranges, whole_groups
from engine.cache.tables import cached_table
from engine.counts.ngrams import NgramTrie
from engine.counts.noun_phrases import Ngram, NounPhrases
from engine.languages.chunking import MAX_PHRASE_WORDS
from engine.papers import kit
from engine.progress import in_threads

_PLACES_AT_A_TIME = 1 << 14
_GAP_BITS = MAX_PHRASE_WORDS.bit_length()


def cooccurring(phrases: NounPhrases, x: Ngram, y: Ngram) -> dict[str, Ints]:
    """For each of fco, fcco and ficco, the distinct NPs that it counts for x and y."""
    firsts, seconds = phrases.places(x), phrases.places(y)
    if not len(firsts) or not len(seconds):
        return dict.fromkeys(kit.STRATEGIES, firsts[:0])
    # Each place of the rarer subterm is paired with the nearest place of the other.
    if len(firsts) <= len(seconds):
        seconds = seconds.take(np.searchsorted(seconds, firsts + len(x)), mode="clip")
    else:
        nearest = np.searchsorted(firsts, seconds - len(x), side="right") - 1
        firsts = firsts.take(nearest, mode="clip")
    holders, gaps = phrases.phrase_at[firsts], seconds - firsts - len(x)
    together = (gaps >= 0) & (seconds < phrases.starts[holders + 1])
    holders, gaps = holders[together], gaps[together]
    if not len(holders):
        return dict.fromkeys(kit.STRATEGIES, holders)
    if len(holders) > 1:
        holders, gaps = _least_gaps(holders, gaps)
    found = _described(phrases, holders, gaps, len(x) + len(y))
    return {name: holders[strategy(found) > 0] for name, strategy in kit.STRATEGIES.items()}


def without(found: Ints, others: Ints) -> Ints:
    """Ascending NPs, less some others. For a few, this is far quicker than `np.setdiff1d`."""
    if not len(found) or not len(others):
        return found
    kept: Ints = found[others.take(others.searchsorted(found), mode="clip") != found]
    return kept


@cached_table
def all_interruptions(ngrams: NgramTrie) -> Arrays:
    """The `ngram`, `with_c` and `with_b` of `interruptions_of` every n-gram at once."""
    phrases = ngrams.phrases
    cuts = whole_groups(phrases.posting_starts, _PLACES_AT_A_TIME)
    batches = [phrases.postings[:0], *(phrases.postings[block] for block in cuts)]
    work = partial(_interruptions, ngrams)
    parts = in_threads(work, batches, "Testing rule 2", phrases.selection.progress)
    columns = ("ngram", "with_c", "with_b")
    return {name: np.concatenate([part[name] for part in parts]) for name in columns}


def interruptions_of(ngrams: NgramTrie, ngram: int) -> Arrays:
    """The NPs that hold this n-gram A B as A C B, where some count favours (A, C).

    A starts at `place`, and has `split` words. C has `gap` words. A row of `with_c` holds the
    fco, fcco and ficco of (A, C), and one of `with_b` those of (A, B).
    """
    first_unit = int(ngrams.phrases.units[ngrams.first_places(np.array([ngram]))[0]])
    found = _interruptions(ngrams, ngrams.phrases.places((first_unit,)))
    return {name: column[found["ngram"] == ngram] for name, column in found.items()}


def _interruptions(ngrams: NgramTrie, places: Ints) -> Arrays:
    """The interruptions whose A starts at one of these places.

    The places are all those of their units, so every count of a pair (A, X) is complete.
    """
    found = np.concatenate([np.empty((4, 0), np.int32), *_pairs(ngrams, places)], axis=1)
    ngram, place, split, gap = found
    pairs, pair = np.unique(_pair_key(ngram, split), return_inverse=True)
    words = ngrams.lengths[pairs // MAX_PHRASE_WORDS]
    counts = _pair_counts(ngrams.phrases, words, pair, ngrams.phrases.phrase_at[place], gap)

    apart = np.flatnonzero(gap)
    a_c = _pair_key(ngrams.at(place[apart], split[apart] + gap[apart]), split[apart])
    with_c, with_b = counts[np.searchsorted(pairs, a_c)], counts[pair[apart]]
    possible = (with_c > with_b).any(axis=1)
    columns = dict(zip(("ngram", "place", "split", "gap"), found[:, apart[possible]], strict=True))
    return {**columns, "with_c": with_c[possible], "with_b": with_b[possible]}


def _pair_key(ngram: Ints, split: Ints) -> Ints:
    """One number for a pair of subterms: the n-gram that they make, and where it is cut."""
    return ngram.astype(np.int64) * MAX_PHRASE_WORDS + split


def _pair_counts(phrases: NounPhrases, words: Ints, pair: Ints, holders: Ints, gaps: Ints) -> Ints:
    """A row of fco, fcco and ficco for each pair. Pair i has `words[i]` words."""
    pair_and_holder, gaps = _least_gaps(pair << 31 | holders, gaps)
    pair, holders = pair_and_holder >> 31, pair_and_holder & 0x7FFFFFFF
    found = _described(phrases, holders, gaps, words[pair])
    sums = [np.bincount(pair, strategy(found), len(words)) for strategy in kit.STRATEGIES.values()]
    return np.stack(sums, axis=1).astype(np.int32)


def _least_gaps(keys: Ints, gaps: Ints) -> tuple[Ints, Ints]:
    """Each distinct key, ascending, with the least of its gaps."""
    packed = np.sort(keys.astype(np.int64, copy=False) << _GAP_BITS | gaps)
    packed = packed[np.diff(packed >> _GAP_BITS, prepend=-1) > 0]
    return packed >> _GAP_BITS, packed & (1 << _GAP_BITS) - 1


def _described(
    phrases: NounPhrases, holders: Ints, gaps: Ints, words: Ints | int
) -> kit.Cooccurrences:
    return kit.Cooccurrences(phrases.counts[holders], gaps, phrases.lengths(holders) - words)


def _pairs(ngrams: NgramTrie, places: Ints) -> Iterator[Ints]:
    """Each A and later B in one phrase that make an n-gram: its id, place, len(A), gap."""
    units = ngrams.phrases.units
    a, ends = units[places], ngrams.phrases.starts[ngrams.phrases.phrase_at[places] + 1]
    for split in range(1, MAX_PHRASE_WORDS):
        going = places + split < ends
        a, places, ends = a[going], places[going], ends[going]
        if not len(places):
            return
        room = ends - places - split
        which, gap = np.repeat(np.arange(len(places)), room), ranges(np.zeros_like(room), room)
        ngram, following = a[which], places[which] + split + gap
        while len(ngram):
            ngram = ngrams.extended(ngram, units[following])
            found = [ngram, places[which], np.full(len(ngram), split), gap]
            yield np.stack(found, dtype=np.int32)[:, ngram >= 0]
            going = (ngram >= 0) & (following + 1 < ends[which])
            ngram, which, gap, following = (
                ngram[going],
                which[going],
                gap[going],
                following[going] + 1,
            )
        a = ngrams.extended(a, units[places + split])
