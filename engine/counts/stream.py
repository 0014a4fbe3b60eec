"""The corpus as similarity sees it: content lemmas in order, with a break between sentences."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from engine.arrays import BLOCK, Arrays, Bools, Floats, Ints, blocks, starts_of
from engine.cache.tables import cached_table
from engine.index.flags import Flag
from engine.index.index import Index, containing
from engine.index.selection import Selection
from engine.index.typed import inflected_forms
from engine.languages.tokens import Shape, shape_of
from engine.papers.islam_inkpen import f_t
from engine.settings import Settings

BREAK = -1


class Stream:
    """The paper's C for a selection of documents. A *place* is an index into `lemmas`.

    `lemmas` is built once for the whole corpus, and begins and ends with a BREAK. No window crosses
    one, so a selection needs no stream of its own: it only counts its frequencies again.

    Each corpus position has two bits: whether a sentence starts there, and whether the token is
    kept. Every set bit is a place, so counting the bits before a position finds its place, and the
    index's postings serve the stream too.
    """

    def __init__(self, selection: Selection, settings: Settings) -> None:
        self.selection, self._settings = selection, settings
        self.index = index = selection.index
        self.tables = selection.tables
        own, defaults = sorted(settings.stop_words), settings.default_stops
        stops = ([], False) if index.preprocessed else (own, defaults)
        self.cache_key = selection, stops
        self._stops = {*map(index.word_of, own), *(index.language.stop_words if defaults else ())}
        self._whole = _content(index, *stops)
        self.lemmas: Ints = self._whole["lemmas"]
        self.is_content: Bools = self._whole["is_content"]
        self.is_content_form: Bools = self._whole["is_content_form"]

    def of_all_documents(self) -> "Stream":
        return self if self.selection.is_whole else Stream(Selection(self.index), self._settings)

    @cached_property
    def frequencies(self) -> Ints:
        """f^t by lemma id. A lemma that is dropped counts 0."""
        whole: Ints = self._whole["frequencies"]
        if self.selection.is_whole:
            return whole
        return self._among(self.selection.lemma_counts, "content")

    @cached_property
    def tokens(self) -> int:
        """The paper's m."""
        return int(self.frequencies.sum())

    @cached_property
    def types(self) -> int:
        """The paper's n."""
        return int(np.count_nonzero(self.frequencies))

    @cached_property
    def by_frequency(self) -> Ints:
        """The content lemmas, commonest first."""
        return np.argsort(-self.frequencies, kind="stable")[: self.types].astype(np.int32)

    def positions(self, lemma: int) -> Ints:
        """Where a lemma stands as a content word. One that never does is found wherever it is."""
        positions = self.selection.positions(lemma)
        if 0 < self._whole["frequencies"][lemma] < self.index.lemma_counts[lemma]:
            return positions[self.is_content_form.take(self.index.tokens.take(positions))]
        return positions

    def position_blocks(self) -> Iterator[Ints]:
        """Where the content words of the selection stand, a block at a time."""
        for block in blocks(len(self.index.tokens), 1 << 17):
            kept = self.is_content_form.take(self.index.tokens[block])
            yield self.selection.held(np.flatnonzero(kept) + block.start)

    def name_shares(self, lemmas: Ints) -> Floats:
        """How much of the time each of these lemmas is written as a name."""
        shares: Floats = self._name_counts[lemmas] / np.maximum(self.frequencies[lemmas], 1)
        return shares

    def is_name(self, positions: Ints) -> Bools:
        """Which of these content words are capitalised without starting a sentence."""
        named: Bools = (self._whole["names"][positions >> 3] >> (positions & 7) & 1) == 1
        return named

    def would_keep(self, word: str) -> bool:
        """Whether a word that the corpus lacks would count as a content word."""
        return self.index.preprocessed or (
            shape_of(word) < Shape.NUMBER and word not in self._stops
        )

    def places(self, positions: Ints) -> Ints:
        """The place of each position, or for a dropped token the next place after it."""
        return self._bits_below(2 * positions.astype(np.int64) + 1)

    def places_before(self, positions: Ints) -> Ints:
        """The last place that belongs to a token before each position."""
        return self._bits_below(2 * positions.astype(np.int64)) - 1

    def own_places(self, positions: Ints) -> Ints:
        """The places that these would have in a corpus of the selected documents alone."""
        if self.selection.is_whole:
            return self.places(positions)
        skipped = starts_of(np.diff(self._document_places) * ~self._selected)
        return self.places(positions) - skipped[containing(self.index.document_starts, positions)]

    def own_lemmas(self) -> Ints:
        """The stream of a corpus of the selected documents alone."""
        if self.selection.is_whole:
            return self.lemmas
        return np.concatenate([*self._pieces(self._selected), self.lemmas[-1:]])

    def reach(self, origins: Ints, offsets: Ints) -> Ints:
        """Row i has the lemma `offsets[i]` places from each origin, or BREAK past the sentence."""
        found = self.lemmas.take(offsets[:, None] + origins, mode="clip")
        # BREAK has every bit set, so its sign, spread over a word, wipes out what lies beyond.
        found |= np.bitwise_or.accumulate(found >> 31)
        return found

    @cached_property
    def _selected(self) -> Bools:
        selected = np.zeros(len(self.index.documents), bool)
        selected[self.selection.documents] = True
        return selected

    @cached_property
    def _document_places(self) -> Ints:
        return self.places_before(self.index.document_starts) + 1

    @cached_property
    def _name_counts(self) -> Ints:
        if self.selection.is_whole:
            return self._whole["name_counts"]
        return self._among(self.frequencies, "name")

    def _among(self, uses: Ints, kind: str) -> Ints:
        """How many of each lemma's uses in the selection are of a kind.

        Nearly all of a lemma's uses are of that kind, or nearly none, so the odd ones are stored.
        """
        selected = np.repeat(self._selected, np.diff(self._whole[f"{kind}_odd_starts"]))
        odd = f_t(self._whole[f"{kind}_odd_lemmas"][selected], len(uses))
        return np.where(self._whole[f"{kind}_usual"], uses - odd, odd).astype(np.int32)

    def _pieces(self, documents: Bools) -> Iterator[Ints]:
        """The stream of these documents, a block at a time."""
        for block in blocks(len(self.lemmas), 2 * BLOCK):
            lengths = np.diff(self._document_places.clip(block.start, block.stop))
            if lengths[documents].any():
                kept = np.repeat(documents, lengths)
                yield self.lemmas[block][: len(kept)][kept]

    def _bits_below(self, bits: Ints) -> Ints:
        cells, masks = bits >> 6, (np.uint64(1) << (bits & 63).astype(np.uint64)) - np.uint64(1)
        within = np.bitwise_count(self._whole["bits"].take(cells) & masks)
        counts: Ints = self._whole["bits_before"].take(cells) + within.astype(np.int64)
        return counts


@cached_table
def _content(index: Index, own_stops: list[str], default_stops: bool) -> Arrays:
    kept = _content_forms(index, own_stops, default_stops)
    counts = np.bincount(index.form_lemma, index.form_counts * kept, len(index.lemmas))
    frequencies = counts.astype(np.int32)
    marks_names = not index.preprocessed and not index.language.capitalises_nouns
    capitalised = kept & (index.form_shape == Shape.CAPITALISED) & marks_names
    lemmas = np.full(frequencies.sum() + len(index.sentence_starts), BREAK, np.int32)
    bits = np.zeros(len(index.tokens) // 32 + 1, "<u8")
    names = np.zeros(len(index.tokens) // 8 + 1, np.uint8)
    name_counts = np.zeros(len(frequencies), np.int32)
    as_name = np.bincount(index.form_lemma, index.form_counts * capitalised, len(frequencies))
    usual = {"content": 2 * counts > index.lemma_counts, "name": 2 * as_name > counts}
    odd: dict[str, list[Ints]] = {kind: [] for kind in usual}
    is_counted = (index.form_shape != Shape.OTHER) | index.preprocessed
    odd_content = is_counted & (kept != usual["content"][index.form_lemma])
    usually_name = kept & usual["name"][index.form_lemma]
    filled = 0
    for block in blocks(len(index.tokens), 1 << 18):
        index.progress("Finding content words", block.start / len(index.tokens))
        forms = index.tokens[block]
        starts = (index.flags[block] & int(Flag.SENTENCE)) != 0
        pairs = np.stack([starts, kept.take(forms)], axis=1).ravel()
        _pack(pairs, bits.view(np.uint8)[block.start // 4 :])
        chosen = np.flatnonzero(pairs)
        found = np.where(chosen & 1, index.form_lemma.take(forms.take(chosen >> 1)), BREAK)
        lemmas[filled : filled + len(found)] = found
        filled += len(found)
        named = capitalised.take(forms) & ~starts
        _pack(named, names[block.start // 8 :])
        np.add.at(name_counts, index.form_lemma.take(forms[named]), np.int32(1))
        marks = {"content": odd_content.take(forms), "name": named != usually_name.take(forms)}
        for kind, marked in marks.items():
            odd[kind].append(np.flatnonzero(marked).astype(np.int32) + block.start)
    oddities: dict[str, Ints | Bools] = {}
    for kind, parts in odd.items():
        positions = np.concatenate(parts)
        oddities[f"{kind}_usual"] = usual[kind]
        oddities[f"{kind}_odd_lemmas"] = index.form_lemma[index.tokens[positions]]
        oddities[f"{kind}_odd_starts"] = positions.searchsorted(index.document_starts)
    return {
        **oddities,
        "lemmas": lemmas,
        "is_content": frequencies > 0,
        "is_content_form": kept,
        "frequencies": frequencies,
        "bits": bits,
        "bits_before": starts_of(np.bitwise_count(bits)).astype(np.int32),
        "names": names,
        "name_counts": name_counts,
    }


def _pack(flags: Bools, into: Ints) -> None:
    packed = np.packbits(flags, bitorder="little")
    into[: len(packed)] = packed


def _content_forms(index: Index, own_stops: list[str], default_stops: bool) -> Bools:
    """Which forms are neither stop words nor numbers nor punctuation."""
    if index.preprocessed:
        return np.ones(len(index.forms), bool)
    kept: Bools = index.form_shape < Shape.NUMBER
    if default_stops:
        kept &= ~index.form_is_stop
    for word in filter(None, own_stops):
        kept &= ~inflected_forms(index, word)
    return kept
