"""A text as the tagger sees it, and what its capitals mean."""

from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from engine.arrays import Bools, Ints, unique
from engine.languages.dictionary import Dictionary
from engine.languages.facts import Language
from engine.languages.tagger.entries import Column
from engine.languages.tokens import Shape

_BLOCK_TOKENS = 1 << 19
_LONGEST_SURE_ACRONYM = 4


def with_accents(language: Language, ids: dict[str, int], shapes: Ints, form_word: Ints) -> Ints:
    """A form whose capital has lost its accent gets the word that has it: *Ecole*, *école*.

    Such a word is added to `ids` if it is new.
    """
    if not language.dropped_accents:
        return form_word
    accented, words, vocabulary = Dictionary(language).accented, list(ids), set(ids)
    form_word = form_word.copy()
    for id in np.flatnonzero(np.isin(shapes, (Shape.CAPITALISED, Shape.UPPER))).tolist():
        word = words[form_word[id]]
        if shapes[id] != Shape.UPPER or len(word) > _LONGEST_SURE_ACRONYM:
            form_word[id] = ids.setdefault(accented(word, vocabulary), len(ids))
    return form_word


@dataclass(frozen=True, eq=False)
class Text:
    """`tokens` are ids of `forms`, and `form_word` those of `word_ids`, which are in lower case.

    `sentence_starts` ends with the number of tokens. `entries` gives what `entries_of` does for
    the words, and may wait for other processes.
    """

    language: Language
    forms: list[str]
    shapes: Ints
    form_word: Ints
    word_ids: dict[str, int]
    tokens: Ints
    sentence_starts: Ints
    entries: Callable[[], list[Column]]

    def blocks(self) -> Iterator[tuple[slice, Ints]]:
        """Ranges of whole sentences, each with the places in it where its sentences start."""
        starts = self.sentence_starts
        wanted = np.arange(0, len(self.tokens), _BLOCK_TOKENS, dtype=starts.dtype)
        cuts = unique(np.append(np.searchsorted(starts, wanted), len(starts) - 1)).tolist()
        for first, end in pairwise(cuts):
            yield slice(int(starts[first]), int(starts[end])), starts[first:end] - starts[first]

    @cached_property
    def is_listed_stop(self) -> Bools:
        """By form: whether its word is on the language's list of function words."""
        return self.among(self.language.stop_words)

    @cached_property
    def words(self) -> list[str]:
        return list(self.word_ids)

    def among(self, words: Set[str]) -> Bools:
        """By form: whether it is a way to write one of these words."""
        found = np.zeros(len(self.words), bool)
        found[[self.word_ids[word] for word in words if word in self.word_ids]] = True
        return found[self.form_word]

    def opening_with(self, letters: tuple[str, ...]) -> Bools:
        """By form: whether its word opens with one of these ASCII characters."""
        data, ends = self._packed
        return np.isin(data[np.append(0, ends[:-1] + 1)], list(map(ord, letters)))[self.form_word]

    def ending_in(self, endings: tuple[str, ...]) -> Bools:
        """By form: whether its word has one of these endings."""
        (data, ends), found = self._packed, np.zeros(len(self.words), bool)
        for ending in endings:
            ids = np.arange(len(ends))
            for back, byte in enumerate(reversed(ending.encode()), 1):
                ids = ids[data[ends[ids] - back] == byte]
            found[ids] = True
        return found[self.form_word]

    @cached_property
    def _packed(self) -> tuple[Ints, Ints]:
        """The words in UTF-8, each with a NUL after it, and the places of those."""
        data = np.frombuffer("\0".join([*self.words, ""]).encode(), np.uint8)
        return data, np.flatnonzero(data == 0)

    def in_heading(self, tokens: Ints, starts: Ints) -> Bools:
        """Which tokens stand in a sentence whose capitals say nothing, as all its words have one.

        A title may leave its function words in lower case.
        """
        lengths = np.diff(starts, append=len(tokens))
        return np.repeat(~np.logical_or.reduceat(self._marks_prose.take(tokens), starts), lengths)

    @cached_property
    def _marks_prose(self) -> Bools:
        # German writes *Macht ist Recht* in prose, so there any word in lower case will do.
        in_titles = self.is_listed_stop & (not self.language.capitalises_nouns)
        prose: Bools = (self.shapes == Shape.LOWER) & ~in_titles
        return prose

    @cached_property
    def telling_counts(self) -> Ints:
        """How often each form stands where its case is the word's own: in the midst of prose."""
        counts = np.zeros(len(self.forms), np.int64)
        is_upper = self.shapes == Shape.UPPER
        has_lower = (self.shapes < Shape.NUMBER) & ~is_upper
        for block, starts in self.blocks():
            tokens = self.tokens[block]
            telling = np.ones(len(tokens), bool)
            telling[starts] = is_upper[tokens[starts]]
            upper = is_upper.take(tokens)
            # Capitals throughout still stand out in a heading that has other words.
            others = np.logical_or.reduceat(has_lower.take(tokens), starts)
            stands_out = upper & np.repeat(others, np.diff(starts, append=len(tokens)))
            telling &= stands_out | ~self.in_heading(tokens, starts)
            shouted = np.append(upper[1:] & upper[:-1], False)
            telling &= ~(shouted | np.roll(shouted, 1))
            counts += np.bincount(tokens[telling], minlength=len(counts))
        return counts

    def word_uses(self, shape: Shape) -> Ints:
        """By word: how often it has this shape where that is telling."""
        weights = self.telling_counts * (self.shapes == shape)
        return np.bincount(self.form_word, weights, len(self.words)).astype(np.int64)

    @cached_property
    def usual_forms(self) -> Ints:
        """By form: how the midst of prose most often writes its word, or else the form itself."""
        counts = self.telling_counts
        order = np.argsort(counts, kind="stable")
        usual = np.zeros(len(self.words), np.int32)
        usual[self.form_word[order]] = order
        found = usual[self.form_word]
        stays = (counts[found] == 0) | self.is_acronym | (self.shapes == Shape.LOWER)
        return np.where(stays, np.arange(len(found), dtype=np.int32), found)

    @cached_property
    def is_acronym(self) -> Bools:
        """By form: whether it is in capitals for its own sake, and not for stress or in a title."""
        found: Bools = (self.shapes == Shape.UPPER) & (self.telling_counts > 0)
        lower = self.word_uses(Shape.LOWER) + self.word_uses(Shape.CAPITALISED)
        for id in np.flatnonzero(found).tolist():
            word = self.words[self.form_word[id]]
            rare = self.telling_counts[id] < lower[self.form_word[id]]
            if word in self.language.stop_words:
                found[id] = word not in self.language.stressed_words and len(word) <= 3
            elif rare and len(word) > _LONGEST_SURE_ACRONYM:
                found[id] = False
        return found
