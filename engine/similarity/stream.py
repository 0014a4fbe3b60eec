"""The corpus as similarity sees it: content lemmas in order, with a break between sentences."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from engine.arrays import Arrays, Bools, Ints, blocks, starts_of
from engine.index.index import Index
from engine.index.scanner import Flag
from engine.settings import Settings
from engine.text.tokens import Shape

BREAK = -1


class Stream:
    """A *slot* is a place in `lemmas`, which begins and ends with a BREAK.

    Each corpus position has two bits: whether a sentence starts there, and whether the token is
    kept. Every set bit is a slot, so counting the bits before a position finds its slot, and the
    index's postings serve the stream too.
    """

    def __init__(self, index: Index, settings: Settings) -> None:
        self.index = index
        own, defaults = sorted(settings.stop_words), settings.default_stops
        self.key = None if index.preprocessed else (own, defaults)
        arrays = index.table("stream", self.key, lambda: _build(index, own, defaults))
        self.lemmas: Ints = arrays["lemmas"]
        self.frequencies: Ints = arrays["frequencies"]
        self.tokens, self.types = map(int, arrays["totals"])
        self._bits = arrays["bits"]
        self._bits_before = arrays["bits_before"]

    @cached_property
    def by_frequency(self) -> Ints:
        """The content lemmas, commonest first."""
        return np.argsort(-self.frequencies, kind="stable")[: self.types].astype(np.int32)

    def slots(self, positions: Ints) -> Ints:
        """The slot of each position, or for a dropped token the next slot after it."""
        cell = positions >> 5
        below = (np.uint64(2) << (2 * (positions & 31)).astype(np.uint64)) - np.uint64(1)
        slots: Ints = self._bits_before[cell] + np.bitwise_count(self._bits[cell] & below)
        return slots

    def walk(self, origins: Ints, step: int, alpha: int) -> Iterator[tuple[Ints, Ints]]:
        """For each distance up to α: the slots reached within the sentence, and their lemmas."""
        for _ in range(alpha):
            origins = origins + step
            found = self.lemmas[origins]
            inside = found != BREAK
            origins = origins[inside]
            if not len(origins):
                return
            yield origins, found[inside]


def _build(index: Index, own: list[str], defaults: bool) -> Arrays:
    content = _content_lemmas(index, own, defaults)
    frequencies = np.where(content, index.lemma_counts, 0).astype(np.int32)
    kept = content[index.form_lemma] & ((index.form_shape != Shape.OTHER) | index.preprocessed)
    tokens = int(frequencies.sum())
    lemmas = np.full(tokens + len(index.sentence_starts), BREAK, np.int32)
    bits = np.zeros(len(index.tokens) // 32 + 1, "<u8")
    filled = 0
    for block in blocks(len(index.tokens), 1 << 17):
        index.progress("Finding content words", block.start / len(index.tokens))
        forms = index.tokens[block]
        starts = (index.flags[block] & int(Flag.SENTENCE)) != 0
        pairs = np.stack([starts, kept.take(forms)], axis=1).ravel()
        packed = np.packbits(pairs, bitorder="little")
        bits.view(np.uint8)[block.start // 4 :][: len(packed)] = packed
        chosen = np.flatnonzero(pairs)
        found = np.where(chosen & 1, index.form_lemma.take(forms.take(chosen >> 1)), BREAK)
        lemmas[filled : filled + len(found)] = found
        filled += len(found)
    return {
        "lemmas": lemmas,
        "frequencies": frequencies,
        "totals": np.array([tokens, np.count_nonzero(frequencies)]),
        "bits": bits,
        "bits_before": starts_of(np.bitwise_count(bits)),
    }


def _content_lemmas(index: Index, own: list[str], defaults: bool) -> Bools:
    """Which lemmas are neither stop words nor numbers."""
    if index.preprocessed:
        return np.ones(len(index.lemmas), bool)
    as_words = index.form_counts * (index.form_shape < Shape.NUMBER)
    content: Bools = (
        2 * np.bincount(index.form_lemma, as_words, len(index.lemmas)) > index.lemma_counts
    )
    built_in = map(index.lemmas.find, index.language.stop_words if defaults else ())
    stops = [*built_in, *map(index.lemma_of, filter(None, own))]
    content[[lemma for lemma in stops if lemma is not None]] = False
    return content
