"""The key of a phrase, which is the same in every corpus.

Case, plurals, possessives and hyphens are folded. Preprocessed text is its own key.

All the spellings of a key have one hash: *color* and *colour*, *data set* and *dataset*.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import compress, repeat

import numpy as np
from xxhash import xxh3_64_intdigest

from engine.arrays import Arrays, Bools, Hashes, Ints, among, blocks, starts_of
from engine.cache.tables import cached_table
from engine.counts.ngrams import NgramTrie
from engine.counts.sequences import MULTIPLIER, Sequences
from engine.counts.units import meant_word, phrase_lemmas, plural_words, seen_words, shared_words
from engine.index.index import Index
from engine.index.strings import Strings, pack_strings
from engine.languages.tags import UPOS

_HYPHENS = re.compile("[-‐‑–]")


class TermKeys:
    def __init__(self, index: Index) -> None:
        self._index = index
        self._known: dict[str, str] = {}

    def of_words(self, words: Sequence[str]) -> str:
        """The key of typed words, whether or not the corpus has them."""
        return self.joined(list(map(self.singular, words)))

    def parts(self, words: list[str]) -> list[str]:
        """Typed words, cut at their hyphens."""
        if self._index.preprocessed:
            return words
        return [part for word in words for part in _HYPHENS.split(word) if part]

    def of_lemma(self, lemma: str) -> str:
        """The key of an adjective or a verb."""
        return lemma if self._index.preprocessed else lemma.lower().replace("-", " ")

    def joined(self, singulars: list[str]) -> str:
        return " ".join(self.of_each(singulars))

    def of_each(self, singulars: list[str]) -> list[str]:
        """The key of each word."""
        if self._index.preprocessed:
            return singulars
        text = "\0".join([*singulars, ""]).replace("'s\0", "\0").replace("'\0", "\0")
        return text.replace("-", " ").split("\0")[:-1]

    def singular(self, form: str) -> str:
        """A typed word in lower case, without its plural ending."""
        if form not in self._known:
            self._known[form] = self._singular(form)
        return self._known[form]

    def _singular(self, form: str) -> str:
        index = self._index
        word = index.word_of(form)
        if (id := index.words.find(word)) is not None:
            id = meant_word(index, form, id) if id in self._shared_words else id
            return self._singulars([index.words[id]], [index.lemmas[self._lemmas[id]]])[0]
        if index.preprocessed or not index.language.folds_in_phrases(word):
            return word
        modifier, hyphen, head = word.rpartition("-")
        if modifier and head:
            return modifier + hyphen + self.singular(head)
        if index.language.modifiers_agree:
            # A headword may be a form that the corpus lacks, and must lead back to its row.
            if index.lemmas_spelt(word):
                return word
            # With a capital it may be a noun, so the dictionary must call it an inflection.
            terminology = index.language.terminology
            if form == word or index.lemmatise(word) == terminology.stem(word):
                for other in terminology.other_inflections(word):
                    if other in index.words:
                        return self.singular(other)
        return index.lemmatise(form)

    @cached_property
    def _lemmas(self) -> Ints:
        return phrase_lemmas(self._index)

    @cached_property
    def _shared_words(self) -> set[int]:
        return shared_words(self._index)

    def singulars(self, units: Ints) -> list[str]:
        lemmas = self._index.lemmas.take(self._lemmas[units])
        return self._singulars(self._index.words.take(units), lemmas)

    def all_singulars(self) -> list[str]:
        """The singular of every word of the index."""
        words, plurals = self._index.words.tolist(), plural_words(self._index)
        for id, singular in zip(plurals.tolist(), self.singulars(plurals), strict=True):
            words[id] = singular
        return words

    def words(self, sequences: Sequences) -> list[list[str]]:
        """The singulars of each sequence."""
        words, starts = self.singulars(sequences.units), sequences.starts.tolist()
        return [words[span] for span in map(slice, starts, starts[1:])]

    def _singulars(self, words: list[str], lemmas: Iterable[str]) -> list[str]:
        folds = self._index.language.folds_in_phrases
        return [
            lemma.lower() if word != lemma and folds(word) else word
            for word, lemma in zip(words, lemmas, strict=True)
        ]


_SHORTEST_PART = 3


class Spellings:
    """A key is cut into *pieces* at spaces, and a compound where the corpus also opens it."""

    def __init__(self, ngrams: NgramTrie) -> None:
        self._index = ngrams.phrases.selection.index
        self._arrays = _spellings(ngrams)
        self.keys = TermKeys(self._index)
        self.by_unit: Hashes = self._arrays["hashes"]

    @cached_property
    def shifts(self) -> Hashes:
        """By unit, MULTIPLIER to the power of its number of pieces."""
        powers = np.power(np.uint64(MULTIPLIER), np.arange(256, dtype=np.uint64))
        shifts: Hashes = powers[self._arrays["pieces"]]
        return shifts

    @cached_property
    def is_compound(self) -> Bools:
        """By unit, whether it has several pieces."""
        return np.greater(self._arrays["pieces"], 1)

    def of_sequences(self, sequences: Sequences) -> Hashes:
        """The hash of each sequence's key, without spelling the keys out."""
        return sequences.hashes(self.by_unit, self.shifts)

    def of_keys(self, keys: list[str]) -> Hashes:
        return hashes_of(self.standard(keys))[0]

    def standard(self, keys: list[str]) -> list[str]:
        """The one spelling in which each key is hashed."""
        return _replaced(respelt(self._index, keys), self._replacements)

    def holding(self, sequences: Sequences, wanted: Hashes, openings: Hashes) -> Ints:
        """The sequences with a run of units that has one of the `wanted` hashes.

        `openings` are the hashes of all the ways in which such a run can start. Both are sorted.
        """
        places = np.flatnonzero(among(self.by_unit, openings)[sequences.units])
        holders = np.searchsorted(sequences.starts, places, side="right") - 1
        hashes, found = np.zeros(len(places), np.uint64), [holders[:0]]
        while len(places):
            units = sequences.units[places]
            hashes = hashes * self.shifts[units] + self.by_unit[units]
            found.append(holders[among(hashes, wanted)])
            going = among(hashes, openings) & (places + 1 < sequences.starts[holders + 1])
            places, holders, hashes = places[going] + 1, holders[going], hashes[going]
        return np.concatenate(found)

    @cached_property
    def _replacements(self) -> dict[str, str]:
        columns = (Strings(self._arrays, name).tolist() for name in ("replaced", "replacing"))
        return dict(zip(*columns, strict=True))


def respelt(index: Index, keys: list[str]) -> list[str]:
    """The keys in one of their language's spellings."""
    text = "\0".join([*map(str.replace, keys, repeat("\0"), repeat("")), ""])
    for pattern, replacement in (
        () if index.preprocessed else index.language.terminology.respellings
    ):
        text = re.sub(pattern, replacement, text)
    return text.split("\0")[:-1]


def hashes_of(keys: list[str]) -> tuple[Hashes, Ints]:
    """The hash of each key's pieces, and their number."""
    if not keys:
        return np.empty(0, np.uint64), np.empty(0, np.int64)
    pieces = " ".join(keys).encode(errors="replace").split(b" ")
    sizes = np.fromiter(map(str.count, keys, repeat(" ")), np.int64) + 1
    by_piece = np.fromiter(map(xxh3_64_intdigest, pieces), np.uint64)
    hashes = Sequences(np.arange(len(pieces)), starts_of(sizes)).hashes(by_piece)
    return hashes, sizes


@cached_table
def _spellings(ngrams: NgramTrie) -> Arrays:
    index = ngrams.phrases.selection.index
    index.progress("Matching spellings", 0.0)
    term_keys = TermKeys(index)
    keys = respelt(index, term_keys.of_each(term_keys.all_singulars()))
    compounds = {} if index.preprocessed else _compounds(ngrams, keys)
    singulars = {} if index.preprocessed else _inner_plurals(ngrams, keys)
    opened = _replaced(list(compounds.values()), singulars)
    replacements = singulars | dict(zip(compounds, opened, strict=True))
    hashes, pieces = np.zeros(len(keys), np.uint64), np.zeros(len(keys), np.uint8)
    for block in blocks(len(keys), 100_000):
        index.progress("Matching spellings", block.start / len(keys))
        hashes[block], pieces[block] = hashes_of(_replaced(keys[block], replacements))
    return {
        "hashes": hashes,
        "pieces": pieces,
        **pack_strings("replaced", list(replacements)),
        **pack_strings("replacing", list(replacements.values())),
    }


def _inner_plurals(ngrams: NgramTrie, keys: list[str]) -> dict[str, str]:
    """The singular of each plural before a hyphen, since *sales tax* is keyed as *sale tax*."""
    selection = ngrams.phrases.selection
    seen = seen_words(selection).tolist()
    pieces = {piece for key in compress(keys, seen) if " " in key for piece in key.split(" ")[:-1]}
    pairs = compress(zip(selection.index.words.tolist(), keys, strict=True), seen)
    return {word: key for word, key in pairs if word in pieces and word != key}


def _compounds(ngrams: NgramTrie, keys: list[str]) -> dict[str, str]:
    """The words that are also written with a hyphen, or as two nouns, each with that spelling.

    An adjective is not enough: a green house is no greenhouse.
    """
    selection, index = ngrams.phrases.selection, ngrams.phrases.selection.index
    seen = list(compress(keys, seen_words(selection).tolist()))
    votes = selection.form_counts * np.where(index.form_upos == UPOS.NOUN, 2, -1)
    is_noun = np.bincount(ngrams.phrases.form_unit, votes, len(keys)) > 0
    is_noun &= np.fromiter(map(len, keys), np.int32) >= _SHORTEST_PART
    places = ngrams.first_places(np.flatnonzero(ngrams.lengths == 2))
    first, second = ngrams.phrases.units[places], ngrams.phrases.units[places + 1]
    nouns = is_noun[first] & is_noun[second]
    closed = set(filter(str.isalpha, seen))
    pairs = zip(first[nouns].tolist(), second[nouns].tolist(), strict=True)
    spaced = [f"{keys[a]} {keys[b]}" for a, b in pairs if keys[a] + keys[b] in closed]
    hyphenated = [key for key in seen if " " in key and key.count(" ") == 1 and key.strip() == key]
    found = {text.replace(" ", ""): text for text in (*hyphenated, *spaced)}
    return {word: text for word, text in found.items() if word in closed}


def _replaced(keys: list[str], pieces: dict[str, str]) -> list[str]:
    replaced = list(map(pieces.get, keys, keys))
    longer = list(compress(range(len(keys)), map(str.__contains__, keys, repeat(" "))))
    cut = " \0 ".join(map(keys.__getitem__, longer)).split(" ")
    for id, key in zip(longer, " ".join(map(pieces.get, cut, cut)).split(" \0 "), strict=False):
        replaced[id] = key
    return replaced
