"""How each word inflects, and which other endings its lemma takes, here or in a dictionary."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from functools import cache
from itertools import count
from typing import NamedTuple

import numpy as np

from engine.arrays import Bools, Ints
from engine.languages.dictionary import Dictionary, rewrite
from engine.languages.facts import Language
from engine.languages.tokens import Shape


class Entries(NamedTuple):
    """Word i has the entry `listed[chosen[i]]`. Most words share theirs with many others."""

    listed: list[Sequence[str]]
    chosen: Ints

    def then(self, later: "Entries") -> "Entries":
        chosen = np.append(self.chosen, later.chosen + len(self.listed))
        return Entries(self.listed + later.listed, chosen)


def common_words(language: Language, shapes: Ints, form_word: Ints) -> Bools:
    """By word. Much of a large vocabulary is names and numbers, which need no closer look."""
    common = [Shape.LOWER, *([Shape.CAPITALISED] if language.capitalises_nouns else [])]
    return np.bincount(form_word, np.isin(shapes, common)) > 0


def entries_of(
    language: Language, words: list[str], is_common: Bools, vocabulary: Container[str]
) -> Entries:
    """`vocabulary` has all the words of the text, of which `words` may be only some."""
    numbers: defaultdict[Sequence[str], int] = defaultdict(count().__next__)
    entries = _entries(language, words, is_common, vocabulary)
    chosen = np.fromiter(map(numbers.__getitem__, entries), np.int32)
    return Entries(list(numbers), chosen)


def _entries(
    language: Language, words: list[str], is_common: Bools, vocabulary: Container[str]
) -> Iterator[tuple[str, ...]]:
    dictionary = Dictionary(language)
    lexicon = language.lexicon()
    probes = [ending.split("-") for ending in language.telling_endings]
    listed_lemma, tag_of = dictionary.get, lexicon.get

    def change(word: str, lemma: str | None) -> str:
        return "?" if lemma is None else ">".join(rewrite(word, lemma.lower()))

    @cache
    def probed(lemma: str) -> tuple[str, ...]:
        found = [tag_of(lemma, "")]
        for cut, added in probes:
            if (spelling := lemma.removesuffix(cut) + added) == lemma:
                found.append("none")
                continue
            listed = listed_lemma(spelling)
            sign = "=" if listed == lemma else "+" if listed or spelling in vocabulary else ""
            found.append(sign + tag_of(spelling, ""))
        return tuple(found)

    @cache
    def entry(word: str) -> tuple[str, ...]:
        listed, capitalised = listed_lemma(word), word.capitalize()
        lemma = (listed or word).lower()
        return (
            change(word, listed),
            change(word, listed_lemma(capitalised)),
            f"{lemma[-2:]}{lemma == word}{listed[0].isupper()}" if listed else "",
            tag_of(word, ""),
            tag_of(capitalised, ""),
            *probed(lemma),
        )

    blank = ("",) * (1 + len(entry("")))
    for word, common in zip(words, is_common.tolist(), strict=True):
        head = word.removesuffix("'s")
        if head not in lexicon:
            if common or "-" in word:
                head = dictionary.head(head)
            elif head not in dictionary:
                yield blank
                continue
        yield "whole" if head == word else "part", *entry(head)
