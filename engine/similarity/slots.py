"""Counts the slots that a word fills: *the ___ of*, *to ___ a*, *___ rate*.

A slot is a pattern of offsets from the word and the *symbol* that stands at each. A symbol is a
lemma, function words and punctuation included, or any number, or the edge of the sentence. One
more pattern, `NEAR`, is a content word anywhere in a short window. A slot is packed into one
number, its *key*, which is the same in every selection of a corpus.
"""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from engine.arrays import Arrays, Bools, Ints, unique
from engine.cache.tables import cached_table
from engine.counts.stream import Stream
from engine.counts.windows import Target, WindowCounts, pair_hits
from engine.errors import QueryError
from engine.index.flags import Flag
from engine.index.hits import Hits, merged
from engine.index.typed import lemma_of
from engine.languages.tokens import Shape
from engine.similarity.inverted import look_up

PATTERNS = ((-1,), (1,), (-2, -1), (1, 2), (-1, 1))
NEAR = len(PATTERNS)

GAP = "___"
_NEAR = "‹near›"
_SPECIAL = "‹start›", "‹end›", "‹number›"
_ROW_BITS = 10
MAX_TARGETS = 1 << _ROW_BITS


def is_slot(text: str) -> bool:
    """Whether a neighbour is written as a slot, and not as a word."""
    parts = text.split(" ")
    return len(parts) > 1 and (GAP in parts or parts[0] == _NEAR)


class Slots:
    """The slots of one selection that content words fill at least `floor` times."""

    def __init__(self, stream: Stream, floor: int) -> None:
        self._stream, self._index, self._floor = stream, stream.index, floor
        self._start, self._end, self._number, self._symbols = len(self._index.lemmas) + np.arange(4)

    def count(self, targets: list[Target], alpha: int) -> tuple[Ints, WindowCounts]:
        """How often each target fills each slot, by ascending key, and the number of that target.

        `NEAR` reaches α places. There may be up to MAX_TARGETS targets.
        """
        stream, distances = self._stream, np.arange(1, alpha + 1)
        left = stream.reach(np.concatenate([each.firsts for each in targets]), -distances)
        right = stream.reach(np.concatenate([each.lasts for each in targets]), distances)
        keys = np.concatenate([self._keys(merged([each.hits for each in targets])), left, right])
        found = keys >= 0
        keys[NEAR:] = self.near(keys[NEAR:])
        rows = np.repeat(np.arange(len(targets)), [each.frequency for each in targets])
        packed, counts = np.unique((keys << _ROW_BITS | rows)[found], return_counts=True)
        slots = WindowCounts(packed >> _ROW_BITS, counts.astype(np.int32), counts.astype(float))
        return (packed & MAX_TARGETS - 1).astype(np.uint16), slots

    def frequencies(self, keys: Ints, alpha: int) -> Ints:
        """How often any content word fills each slot, or 0 if that is below the floor.

        Each occurrence of a word makes 2α places that are near it.
        """
        near = keys >= self.near(0)
        counts = np.zeros(len(keys), np.int64)
        counts[~near] = look_up(self._table["keys"], self._table["counts"], keys[~near])
        seen = self._stream.frequencies[keys[near] - self.near(0)]
        counts[near] = np.where(seen >= self._floor, seen, 0).astype(np.int64) * 2 * alpha
        return counts

    def frequency(self, key: int, alpha: int) -> int:
        """The same for one slot, however rare. It takes a pass over the selection."""
        return len(self.fillers(key)) * (2 * alpha if key // self._symbols**2 == NEAR else 1)

    def near(self, lemmas: Ints | int) -> Ints:
        """The key of the slot that is near each of these."""
        return self._key(NEAR, lemmas)

    def patterns(self, keys: Ints) -> Ints:
        """The number of each slot's pattern."""
        patterns: Ints = keys // self._symbols**2
        return patterns

    def spell(self, keys: Ints) -> list[str]:
        pairs = np.stack([keys // self._symbols, keys], axis=1) % self._symbols
        symbols = unique(pairs)
        words = self._index.lemmas.take(symbols[symbols < self._start])
        written = [f"‹{GAP}›" if word == GAP else word.replace(" ", "\xa0") for word in words]
        written += (_SPECIAL[symbol - self._start] for symbol in symbols[len(words) :])
        forms = ["{1} ___", "___ {1}", "{0} {1} ___", "___ {0} {1}", "{0} ___ {1}", _NEAR + " {1}"]
        rows = zip(self.patterns(keys).tolist(), symbols.searchsorted(pairs).tolist(), strict=True)
        return [forms[pattern].format(written[a], written[b]) for pattern, (a, b) in rows]

    def find(self, text: str) -> int:
        """The key of a slot that is written as `spell` writes it, in any inflection."""
        parts = [part for part in text.split(" ") if part]
        if parts[0] == _NEAR and len(parts) == 2:
            return int(self._key(NEAR, self._symbol(parts[1])))
        gap = parts.index(GAP) if GAP in parts else -1
        offsets = tuple(place - gap for place in range(len(parts)) if place != gap)
        if offsets not in PATTERNS or parts.count(GAP) != 1:
            raise QueryError(f"A slot is {GAP} with one or two words beside it, not “{text}”.")
        symbols = (self._symbol(part) for part in parts if part != GAP)
        return int(self._key(PATTERNS.index(offsets), *symbols))

    def hits(self, target: Target, key: int, alpha: int) -> Hits:
        """One hit on the target for each time that it fills the slot."""
        pattern, symbol = int(key // self._symbols**2), int(key % self._symbols)
        if pattern == NEAR:
            return pair_hits(self._stream, target, symbol, alpha)
        return self._filling(target.hits, key)

    def fillers(self, key: int) -> Hits:
        """Every content word that fills the slot. For `NEAR`, the word that they are near."""
        if key // self._symbols**2 == NEAR:
            positions = self._stream.positions(int(key % self._symbols))
            return Hits(positions, positions + 1)
        return merged([self._filling(words, key) for words in _content_words(self._stream)])

    @cached_property
    def _table(self) -> Arrays:
        return _slot_frequencies(self._stream, self._floor)

    @cached_property
    def _form_symbol(self) -> Ints:
        index = self._index
        is_number = (index.form_shape == Shape.NUMBER) & (not index.preprocessed)
        return np.where(is_number, int(self._number), index.form_lemma)

    def _key(self, pattern: int, *symbols: Ints | int) -> Ints:
        first = symbols[0] if len(symbols) > 1 else 0
        return np.asarray((pattern * self._symbols + first) * self._symbols + symbols[-1])

    def _keys(self, hits: Hits, patterns: range = range(NEAR)) -> Ints:
        """A row for each pattern and a column for each hit, with −1 where the sentence is short."""
        offsets = {offset for pattern in patterns for offset in PATTERNS[pattern]}
        symbols = self._side(hits, -1, -min(offsets)) | self._side(hits, 1, max(offsets))
        keys = np.stack([self._key(p, *map(symbols.__getitem__, PATTERNS[p])) for p in patterns])
        for row, pattern in enumerate(patterns):
            for offset in PATTERNS[pattern]:
                keys[row, symbols[offset] < 0] = -1
        return keys

    def _side(self, hits: Hits, step: int, reach: int) -> dict[int, Ints]:
        """The symbol at each offset on one side: up to the sentence's edge, and then −1."""
        index, edge = self._index, int(self._start if step < 0 else self._end)
        symbols: dict[int, Ints] = {}
        passed: Bools = np.zeros(len(hits), bool)
        for distance in range(1, reach + 1):
            at = hits.starts - distance if step < 0 else hits.ends + distance - 1
            later = at + 1 if step < 0 else at
            ends = index.flags.take(later, mode="clip") & int(Flag.SENTENCE) > 0
            ends |= later == len(index.tokens)
            found = self._form_symbol.take(index.tokens.take(at, mode="clip"))
            found[ends], found[passed] = edge, -1
            symbols[step * distance] = found
            passed |= ends
        return symbols

    def _filling(self, hits: Hits, key: int) -> Hits:
        pattern = int(key // self._symbols**2)
        found = hits[self._keys(hits, range(pattern, pattern + 1))[0] == key]
        # The partner to mark is the furthest word of the slot, if it has one.
        symbols = divmod(key % self._symbols**2, self._symbols)[-len(PATTERNS[pattern]) :]
        pairs = zip(PATTERNS[pattern], symbols, strict=True)
        offset = max((o for o, s in pairs if s not in (self._start, self._end)), key=abs, default=0)
        partners = found.ends + offset - 1 if offset > 0 else found.starts + offset
        return Hits(found.starts, found.ends, partners)

    def _symbol(self, written: str) -> int:
        if written in _SPECIAL:
            return int(self._start) + _SPECIAL.index(written)
        word = GAP if written == f"‹{GAP}›" else written.replace("\xa0", " ")
        lemma = self._index.lemmas.find(word)
        if lemma is None and (lemma := lemma_of(self._index, word)) is None:
            raise QueryError(f"“{word}” is not in this corpus.")
        return lemma


def _content_words(stream: Stream) -> Iterator[Hits]:
    return (Hits(positions, positions + 1) for positions in stream.position_blocks())


@cached_table
def _slot_frequencies(stream: Stream, floor: int) -> Arrays:
    """One pattern is sorted at a time, which bounds the memory."""
    slots, keys, counts = Slots(stream, floor), [], []
    found = np.empty(stream.tokens, np.int64)
    for pattern in range(NEAR):
        filled = 0
        for words in _content_words(stream):
            stream.index.progress("Counting slots", (pattern + filled / (len(found) + 1)) / NEAR)
            found[filled : filled + len(words)] = slots._keys(words, range(pattern, pattern + 1))[0]
            filled += len(words)
        found.sort()
        firsts = found[: max(len(found) - floor + 1, 0)]
        common = firsts == found[floor - 1 :]
        common[1:] &= firsts[1:] != firsts[:-1]
        starts = np.flatnonzero(common & (firsts >= 0))
        keys.append(found[starts])
        counts.append((found.searchsorted(keys[-1], "right") - starts).astype(np.int32))
    return {"keys": np.concatenate(keys), "counts": np.concatenate(counts)}
