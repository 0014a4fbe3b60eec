"""Which rows a list is narrowed to."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from itertools import repeat

import numpy as np

from engine.arrays import Bools
from engine.counts.candidates import Candidates
from engine.counts.linked_phrases import Pattern
from engine.terms.contexts import contexts
from engine.terms.ranking import Ranking
from engine.terms.spread import documents_of


@dataclass(frozen=True)
class Filter:
    """The default lets every row through. A row holds a text if any of its variants does."""

    contains: str = ""
    words: str = "all"
    word_class: str = "any"
    names: bool = True
    code: bool = True
    min_count: int = 0
    min_documents: int = 0

    def passing(self, ranking: Ranking) -> Bools:
        """Marks the candidates that pass."""
        rows, candidates = ranking.rows, ranking.candidates
        wanted = np.full(len(candidates), not self.contains.strip())
        if self.contains.strip():
            wanted[candidates.sequences.holding(_pattern(candidates, self.contains))] = True
            wanted[candidates.with_keys([candidates.keys.of_words(self.contains.split())])] = True
            wanted[rows.mains[wanted[rows.variants]]] = True
        if self.words != "all":
            wanted &= (candidates.sequences.lengths == 1) == (self.words == "single")
        if self.word_class == "noun":
            wanted &= candidates.pattern < Pattern.ADJECTIVE
        elif self.word_class != "any":
            wanted &= candidates.pattern == Pattern[self.word_class.upper()]
        for allowed, kind in ((self.names, "name"), (self.code, "code")):
            if not allowed:
                wanted &= contexts(candidates)[kind] <= 50
        if self.min_count or self.min_documents:
            wanted &= rows.total >= max(self.min_count, self.min_documents)
        if self.min_documents > 1:
            ids = np.flatnonzero(wanted)
            wanted[ids] = documents_of(candidates, rows, ids) >= self.min_documents
        return wanted


def _pattern(candidates: Candidates, contains: str) -> list[Bools]:
    """For each typed word, the units that fit. The text may start and end inside a word."""
    index, pattern = candidates.index, []
    typed = [
        index.word_of(form).lower()
        for word in contains.split()
        for form in _forms(candidates, word)
    ]
    words = (
        [word.lower() for word in index.words.tolist()]
        if index.preprocessed
        else index.words.tolist()
    )
    for place, text in enumerate(typed):
        found = np.fromiter(map(_test(place, len(typed)), words, repeat(text)), bool)
        pattern.append(np.zeros(len(words), bool))
        pattern[-1][candidates.phrases.word_unit[found]] = True
    return pattern


def _forms(candidates: Candidates, word: str) -> list[str]:
    """An elision is a token of its own, but other marks may be part of a half-typed word."""
    forms = candidates.index.split(word)
    return (
        forms
        if forms and forms[0].lower().replace("’", "'") in candidates.index.language.elisions
        else [word]
    )


def _test(place: int, words: int) -> Callable[[str, str], bool]:
    """How a word of a phrase must relate to the typed word at this place."""
    if words == 1:
        return operator.contains
    return {0: str.endswith, words - 1: str.startswith}.get(place, operator.eq)
