"""What some other body of text says about two words: a second corpus, or a shipped table."""

from bisect import bisect_left
from functools import cache, lru_cache
from typing import Literal, Protocol

import numpy as np

from engine.arrays import Arrays, Ints
from engine.cache.tables import cached_table
from engine.counts.noun_phrases import NounPhrases
from engine.counts.units import find_word, unit_hits, unit_of
from engine.index.hits import NO_HITS, Hits
from engine.index.selection import Selection
from engine.index.strings import Strings
from engine.languages.facts import Language
from engine.languages.tags import Tag
from engine.languages.tokens import word_of

PAIRS_FILE = "pairs.npz"
"""The shipped table in a language's folder, which benchmarks/count_pairs.py writes."""

ANY = "…"
"""In place of one word of a pair that stands alone, this is any word."""

Writing = Literal["alone", "hyphenated"]
"""A pair is a whole noun phrase (*wild type*), or one word with a hyphen (*wild-type*)."""


class WordPairs(Protocol):
    """Words are given as written. Capitals and plurals are folded."""

    name: str
    has_lines: bool

    def count(self, written: Writing, x: str, y: str) -> int:
        """How often x and y are written together in this way."""

    def hits(self, written: Writing, x: str, y: str) -> Hits:
        """The places that `count` counts, if the source `has_lines`."""

    def tag(self, word: str) -> Tag | None:
        """The commonest tag of a word, or None if the source lacks the word."""


class CorpusPairs:
    """The pairs of a corpus. Here y may start with linking words: *taux* and *de change*."""

    has_lines = True

    def __init__(self, phrases: NounPhrases, name: str) -> None:
        self.name = name
        self._selection = phrases.selection
        self._phrases = phrases
        self._units = lru_cache(4096)(phrases.units_of)
        self._singular = lru_cache(4096)(self._find_singular)
        self._compounds = lru_cache(4096)(self._find_compounds)

    def count(self, written: Writing, x: str, y: str) -> int:
        if written == "alone":
            return self._phrases.frequency(self._alone(x, y))
        return len(self.hits(written, x, y))

    def hits(self, written: Writing, x: str, y: str) -> Hits:
        if written == "alone":
            return self._phrases.hits(self._alone(x, y))
        if not self._compounds(x):
            return NO_HITS
        words = (f"{self._singular(x)}-{last}" for last in (self._singular(y), word_of(y)))
        found = [id for word in words if (id := find_word(self._selection, word)) is not None]
        return unit_hits(self._selection, int(self._phrases.word_unit[found[0]]) if found else -1)

    def tag(self, word: str) -> Tag | None:
        id = find_word(self._selection, self._selection.index.word_of(word))
        return None if id is None else Tag(commonest_tags(self._selection)[id])

    def _find_compounds(self, word: str) -> range:
        return self._selection.index.words.starting_with(f"{self._singular(word)}-")

    def _find_singular(self, word: str) -> str:
        unit = unit_of(self._selection, word)
        return word_of(word) if unit < 0 else self._selection.index.words[unit]

    def _alone(self, x: str, y: str) -> Ints:
        phrases = self._phrases
        if ANY not in (x, y):
            return phrases.equal_to(self._units(x) + self._units(y))
        return phrases.completing(self._units(y if x == ANY else x), at_start=y == ANY)


class TablePairs:
    """Figures without their text.

    `unit` is the id of each word's singular. For each way of writing a pair, `*_sizes` says how
    many pairs each word starts, and `*_seconds` and `*_counts` list them. `opens` and `ends`
    count the noun phrases of two words in which a word is first, and second.
    """

    has_lines = False

    def __init__(self, arrays: Arrays, name: str) -> None:
        self.name = name
        self._arrays = arrays
        starts = np.append(0, np.flatnonzero(arrays["words_utf8"] == 0) + 1)
        self._words = Strings({**arrays, "words_starts": starts}, "words")
        self._id = cache(self._words.find)
        self._starts = {
            written: np.append(0, np.cumsum(arrays[f"{written}_sizes"], dtype=np.int64))
            for written in ("alone", "hyphenated")
        }

    def count(self, written: Writing, x: str, y: str) -> int:
        if ANY in (x, y):
            unit = self._unit(y if x == ANY else x)
            return 0 if unit is None else int(self._arrays["ends" if x == ANY else "opens"][unit])
        first, second = self._unit(x), self._unit(y)
        if first is None or second is None:
            return 0
        start, end = self._starts[written][first : first + 2].tolist()
        seconds = self._arrays[f"{written}_seconds"]
        at = bisect_left(seconds, second, start, end)
        return (
            int(self._arrays[f"{written}_counts"][at]) if at < end and seconds[at] == second else 0
        )

    def hits(self, written: Writing, x: str, y: str) -> Hits:
        return NO_HITS

    def tag(self, word: str) -> Tag | None:
        id = self._id(word_of(word))
        return None if id is None else Tag(self._arrays["tags"][id])

    def _unit(self, word: str) -> int | None:
        id = self._id(word_of(word))
        return None if id is None else int(self._arrays["unit"][id])


@cache
def general_pairs(language: Language) -> TablePairs | None:
    """The shipped table of a language, if there is one."""
    path = language.folder / PAIRS_FILE
    if not path.exists():
        return None
    with np.load(path) as stored:
        return TablePairs(dict(stored), f"general {language.name}")


def commonest_tags(selection: Selection) -> Ints:
    """The `Tag` that each word would likeliest have inside a noun phrase."""
    return _commonest_tags(selection)["tags"]


@cached_table
def _commonest_tags(selection: Selection) -> Arrays:
    """A word that is only ever a verb counts as a participle if it is one, and else as a noun."""
    index = selection.index
    forms = np.flatnonzero(selection.form_counts)
    tags, counts = index.form_tag[forms], selection.form_counts[forms]
    is_verb = tags == Tag.VERB
    tags = np.where(
        is_verb, np.where(index.form_is_participle[forms], Tag.PARTICIPLE, Tag.NOUN), tags
    )
    keys, key = np.unique(index.form_word[forms].astype(np.int64) << 8 | tags, return_inverse=True)
    rarest_first = keys[np.argsort(np.bincount(key, np.where(is_verb, 0, counts)), kind="stable")]
    commonest = np.full(len(index.words), Tag.NOUN, np.uint8)
    commonest[rarest_first >> 8] = rarest_first & 0xFF
    return {"tags": commonest}
