"""The stop list of rule 3: the built-in words of each method, and the user's own."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Bools, Ints
from engine.counts.candidates import Candidates
from engine.counts.sequences import Hashes
from engine.counts.spellings import hashes_of
from engine.counts.units import typed_words
from engine.languages.terminology import Terminology
from engine.papers import kit


@dataclass(frozen=True)
class BuiltIn:
    """No term holds a word of `anywhere`, and none is just a word of `by_itself`.

    A number or a letter does not make a term of such a word: *section 5*, *Figure 2A*.
    """

    anywhere: frozenset[str] = frozenset()
    by_itself: frozenset[str] = frozenset()

    def stopped(self, candidates: Candidates) -> Bools:
        """Which candidates these words rule out."""
        stopped: Bools = candidates.sequences.reduce(
            np.logical_or, candidates.word_mask(self.anywhere)
        )
        stopped[len(candidates) - len(candidates.lemma) :] = False
        whole = candidates.with_keys(self.anywhere | self.by_itself)
        stopped[whole[candidates.sequences.lengths_of(whole) == 1]] = True
        pairs = np.flatnonzero(candidates.sequences.lengths == 2)
        pairs = pairs[candidates.word_mask(self.by_itself)[candidates.sequences[pairs].first]]
        seconds = candidates.index.words.take(candidates.sequences[pairs].last)
        stopped[pairs[list(map(_is_label, seconds))]] = True
        return stopped


def _is_label(word: str) -> bool:
    return len(word) == 1 or any(map(str.isdigit, word))


# Many terms hold one of these words of Kit's list: *pressure drop*, *blood sample*.
_ALSO_TECHNICAL = frozenset(
    "beginning component drop perspective present sample serious simple step the whole".split()
)


def built_in(terminology: Terminology, paper: bool) -> BuiltIn:
    printed = kit.STOP_LIST if terminology.has_kits_stop_list else frozenset()
    if paper:
        return BuiltIn(printed | terminology.pointing)
    by_itself = terminology.empty_nouns | terminology.labels | terminology.general_modifiers
    return BuiltIn(printed - _ALSO_TECHNICAL | terminology.pointing, by_itself)


class StopList:
    """The built-in words together with the user's `entries`, each a word or a whole term.

    An entry rules out whatever holds it, in any of its spellings.
    """

    def __init__(self, candidates: Candidates, built_in: BuiltIn, entries: frozenset[str]) -> None:
        self._candidates = candidates
        self._built_in = built_in
        self._entries = entries

    def stopped_by_user(self) -> Ints:
        """The candidates that hold one of the user's entries."""
        if not self._entries:
            return np.empty(0, np.int32)
        candidates, keys = self._candidates, sorted(self._keys)
        pieces = [key.split(" ") for key in keys]
        openings = [" ".join(each[:end]) for each in pieces for end in range(1, len(each) + 1)]
        whole: Hashes = np.sort(hashes_of(keys)[0])
        held = candidates.spellings.holding(
            candidates.sequences, whole, np.sort(hashes_of(openings)[0])
        )
        return np.concatenate((held, candidates.with_keys(keys)))

    def objection(self, words: list[str]) -> str | None:
        """Names the entry that rules out one phrase, given as the singulars of its words."""
        spans = [(a, b) for a in range(len(words)) for b in range(a + 1, len(words) + 1)]
        for a, b in spans:
            if (b == a + 1 and words[a] in self._built_in.anywhere) or self._is_entry(words[a:b]):
                return f"“{' '.join(words[a:b])}” is on the term stop list."
        is_bare = len(words) == 1 or (len(words) == 2 and _is_label(words[1]))
        if is_bare and words[0] in self._built_in.by_itself:
            return f"“{words[0]}” is on the term stop list, as too general by itself."
        return None

    def _is_entry(self, words: list[str]) -> bool:
        if not self._entries:
            return False
        spellings = self._candidates.spellings
        return spellings.standard([spellings.keys.joined(words)])[0] in self._keys

    @cached_property
    def _keys(self) -> frozenset[str]:
        spellings, index = self._candidates.spellings, self._candidates.index
        typed = (typed_words(index, entry) for entry in self._entries)
        return frozenset(
            spellings.standard([spellings.keys.of_words(words) for words in typed if words])
        )
