"""Links the content words of each segment to those of its translation.

This is IBM Model 1 (Brown and others 1993), trained in both directions at once so that the two
agree (Liang, Taskar and Klein 2006). A link is likelier between words that are spelt alike, that
stand at like places, and whose neighbours are linked.
"""

from dataclasses import dataclass
from itertools import chain

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cpdist

from engine.arrays import Arrays, Bools, Floats, Ints, ranges, starts_of, unique, whole_groups
from engine.cache.tables import cached_table
from engine.index.hits import Hits
from engine.index.index import Index
from engine.translations.aligned import Aligned
from engine.translations.compounds import parts_of_lemmas

_ROUNDS = 6
_LONGEST = 120
"""The words of a segment with more content words than this get no links."""
_UNLINKED = 0.002
_DIAGONAL = 1.5
_NEIGHBOURS = 3.0
_ALIKE, _COGNATE = 0.6, 4.0
_SMOOTHING = 1.0
_LEAST = 0.3


@dataclass(frozen=True)
class Links:
    """For each position of the corpus, the positions that translate it, and the reverse; or −1.

    Each has two rows, the first such position and the last, which differ only for a compound.
    """

    forward: Ints
    backward: Ints


def links_of(aligned: Aligned) -> Links:
    ours, theirs = (np.stack((s.starts, s.ends)) for s in (aligned.ours, aligned.theirs))
    arrays = _word_links(aligned.source.index, aligned.target.index, ours, theirs)
    return Links(arrays["forward"], arrays["backward"])


def content_forms(index: Index) -> Bools:
    return index.is_word(np.arange(len(index.forms))) & ~index.form_is_stop


class _Words:
    """The content words of one side, segment after segment, as lemmas in lower case.

    A compound is several words with one position.
    """

    def __init__(self, index: Index, spans: Hits) -> None:
        cut = parts_of_lemmas(index)
        self.spellings, ids = np.unique(np.array([*chain(*cut)], object), return_inverse=True)
        parts = np.fromiter(map(len, cut), int, len(cut))
        lengths = spans.ends - spans.starts
        positions = ranges(spans.starts, lengths)
        forms = index.tokens[positions]
        sizes = (parts[index.form_lemma] * content_forms(index))[forms]
        self.positions = np.repeat(positions, sizes)
        self.starts = starts_of(sizes)[starts_of(lengths)]
        self.sizes = np.diff(self.starts)
        firsts = starts_of(parts)[index.form_lemma[forms]]
        self.lemmas = ids[ranges(firsts, sizes)].astype(np.int64)


class _Block:
    """Every pair of a word `a` and a word `b` of its translation, for some segments."""

    def __init__(self, ours: _Words, theirs: _Words, segments: Ints) -> None:
        n, m = ours.sizes[segments], theirs.sizes[segments]
        place = ranges(np.zeros_like(n), n * m)
        self._width, height = np.repeat(m, n * m).astype(np.int8), np.repeat(n, n * m)
        i, j = np.divmod(place, self._width)
        self.a = (np.repeat(ours.starts[segments], n * m) + i).astype(np.int32)
        self.b = (np.repeat(theirs.starts[segments], n * m) + j).astype(np.int32)
        self._edges = i > 0, i < height - 1, j > 0, j < self._width - 1
        apart = np.abs((i + 0.5) / height - (j + 0.5) / self._width)
        self._prior = np.exp(-_DIAGONAL * apart).astype(np.float32)
        keys = ours.lemmas[self.a] << 32 | theirs.lemmas[self.b]
        self.keys, pairs = np.unique(keys, return_inverse=True)
        self.pairs = pairs.astype(np.int32)
        self.agreed = np.zeros(len(place), np.float32)

    def chances(self, forward: Floats, backward: Floats) -> tuple[Floats, Floats]:
        """That `a` chooses `b` among the words of its segment, and that `b` chooses `a`."""
        prior = self._prior * (1 + _NEIGHBOURS * self._beside())
        found = []
        for words, table in ((self.a, forward), (self.b, backward)):
            weights, own = table[self.pairs] * prior, words - words[0]
            found.append(weights / (np.bincount(own, weights) + _UNLINKED)[own])
        return found[0], found[1]

    def _beside(self) -> Floats:
        """How surely the words next to `a` are linked to those next to `b`."""
        above, below, left, right = self._edges
        sideways = np.roll(self.agreed, 1) * left + np.roll(self.agreed, -1) * right
        places = np.arange(len(sideways))
        up, down = (sideways.take(places + s * self._width, mode="clip") for s in (-1, 1))
        found: Floats = up * above + down * below
        return found


@cached_table
def _word_links(source: Index, target: Index, our_spans: Ints, their_spans: Ints) -> Arrays:
    ours, theirs = _Words(source, Hits(*our_spans)), _Words(target, Hits(*their_spans))
    sizes = ours.sizes * theirs.sizes
    usable = np.flatnonzero((sizes > 0) & (np.maximum(ours.sizes, theirs.sizes) <= _LONGEST))
    starts = starts_of(sizes[usable])
    cuts = (slice(*starts.searchsorted((part.start, part.stop))) for part in whole_groups(starts))
    blocks = [_Block(ours, theirs, usable[cut]) for cut in cuts]
    forward, backward = (np.full(len(words.positions), -1) for words in (ours, theirs))
    for block, (there, back) in zip(blocks, _trained(source, ours, theirs, blocks), strict=True):
        ways = (forward, block.a, block.b, there), (backward, block.b, block.a, back)
        for found, own, other, chance in ways:
            likely = np.flatnonzero(chance > _LEAST)
            likely = likely[np.argsort(chance[likely], kind="stable")]
            found[own[likely]] = other[likely]
    return {
        "forward": _by_position(len(source.tokens), ours, theirs, forward),
        "backward": _by_position(len(target.tokens), theirs, ours, backward),
    }


def _by_position(size: int, own: _Words, other: _Words, links: Ints) -> Ints:
    here, there = own.positions[links >= 0], other.positions[links[links >= 0]]
    found, order = np.full((2, size), -1, np.int32), np.argsort(there, kind="stable")
    found[1, here[order]] = there[order]
    found[0, here[order[::-1]]] = there[order[::-1]]
    return found


def _trained(
    source: Index, ours: _Words, theirs: _Words, blocks: list[_Block]
) -> list[tuple[Floats, Floats]]:
    if not blocks:
        return []
    keys = unique(np.concatenate([block.keys for block in blocks]))
    places = [keys.searchsorted(block.keys) for block in blocks]
    a, b = keys >> 32, keys & 0xFFFFFFFF
    spelt = ours.spellings[a].tolist(), theirs.spellings[b].tolist()
    alike = cpdist(*spelt, scorer=Indel.normalized_similarity, score_cutoff=_ALIKE)
    bonus = 1 + _COGNATE * alike
    counts = np.zeros(len(keys))
    for block, place in zip(blocks, places, strict=True):
        counts[place] += np.bincount(block.pairs)
    # Dice's coefficient is a better start than equal chances.
    forward = backward = 2 * counts / (np.bincount(ours.lemmas)[a] + np.bincount(theirs.lemmas)[b])
    for done in range(_ROUNDS):
        source.progress("Aligning words", done / _ROUNDS)
        counts, chances = np.zeros(len(keys)), []
        for block, place in zip(blocks, places, strict=True):
            there, back = block.chances((forward * bonus)[place], (backward * bonus)[place])
            block.agreed = np.sqrt(there * back).astype(np.float32)
            counts[place] += np.bincount(block.pairs, block.agreed)
            chances.append((there.astype(np.float16), back.astype(np.float16)))
        forward = counts / (np.bincount(b, counts) + _SMOOTHING)[b]
        backward = counts / (np.bincount(a, counts) + _SMOOTHING)[a]
    return chances
