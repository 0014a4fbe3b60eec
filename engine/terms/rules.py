"""Which candidates are terms: `kit.four_rules`, the stop list of rule 3, and the threshold."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np

from engine.arrays import Arrays, Bools, Hashes, Ints
from engine.cache.tables import cached_table
from engine.counts.candidates import Candidates
from engine.counts.cooccurrences import all_interruptions, interruptions_of
from engine.counts.linked_phrases import Construction
from engine.counts.spellings import hashes_of
from engine.counts.units import typed_words
from engine.papers import kit
from engine.settings import Settings
from engine.terms.ranking import Ranking
from engine.terms.results import Breach


class Fault(IntEnum):
    """What can count against a candidate, as bits."""

    NEVER_ALONE = 1
    BROKEN = 2
    STOP_WORD = 4
    SEEN_ONCE = 8
    LOW_SCORE = 16
    FRAGMENT = 32


RULES = (Fault.NEVER_ALONE, Fault.BROKEN, Fault.STOP_WORD, Fault.SEEN_ONCE)
"""The failure of each of `kit.four_rules`, in order."""

BINDING = {
    "paper": RULES,
    "refined": (Fault.NEVER_ALONE, Fault.FRAGMENT, Fault.STOP_WORD, Fault.LOW_SCORE),
}
"""The faults for which each method rejects a candidate. `refined` spares a single word rule 1."""


def is_fragment(alone: Ints, total: Ints, in_host: Ints) -> Bools:
    """One longer phrase has four in five of its uses, and it stands alone only by chance."""
    return (in_host >= 4) & (5 * in_host >= 4 * total) & (alone <= 1 + in_host // 20)


class Rules:
    """A candidate with no `faults` is a term."""

    def __init__(self, ranking: Ranking, settings: Settings) -> None:
        self._ranking = ranking
        self._candidates = ranking.candidates
        self._factors = settings.factors
        self.binding = BINDING[ranking.method]
        self.stop_list = StopList(ranking.candidates, built_in(ranking), settings.stop_list)

    @cached_property
    def faults(self) -> Ints:
        """Only the tests that a factor or the user's stop list bears on are made each time."""
        faults = np.array(_standing_faults(self._ranking)["faults"])
        if Fault.BROKEN in self.binding:
            found = all_interruptions(self._candidates.ngrams)
            winners, _ = kit.ladder(found["with_c"].T, found["with_b"].T, self._factors)
            broken = found["ngram"][kit.dependency_broken(winners)]
            faults[self._candidates.of_ngrams(broken)] |= int(Fault.BROKEN)
        faults[self._ranking.rows.main_of(self.stop_list.stopped_by_user())] |= int(Fault.STOP_WORD)
        return faults

    def breach(self, ngram: int) -> Breach | None:
        """The commonest noun phrase A C B that breaks this n-gram A B, if any does."""
        ngrams, phrases = self._candidates.ngrams, self._candidates.phrases
        if (length := int(ngrams.lengths[ngram])) == 1:
            return None
        found = interruptions_of(ngrams, ngram)
        winners, rungs = kit.ladder(found["with_c"].T, found["with_b"].T, self._factors)
        if not (broken := kit.dependency_broken(winners)).any():
            return None
        holders = phrases.phrase_at[found["place"]]
        best = np.argmax(phrases.counts[holders] * broken)
        rung, whole = rungs[best], phrases.examples(holders[[best]])
        a = int(phrases.first_positions(found["place"])[best])
        c = a + int(found["split"][best])
        b = c + int(found["gap"][best])
        text = self._candidates.index.text
        return Breach(
            noun_phrase=text(whole.starts[0], whole.ends[0]),
            a=text(a, c),
            c=text(c, b),
            b=text(b, b + length - (c - a)),
            measure=kit.RUNGS[rung],
            with_c=int(found["with_c"][best, rung]),
            with_b=int(found["with_b"][best, rung]),
            factor=self._factors[rung],
        )


@cached_table
def _standing_faults(ranking: Ranking) -> Arrays:
    """The faults that remain whatever the factors and the user's stop list."""
    rows, binding = ranking.rows, BINDING[ranking.method]
    faults = np.zeros(len(rows.total), np.uint8)
    stopped = built_in(ranking).stopped(ranking.candidates)
    passes = kit.four_rules(rows.alone, rows.total, np.zeros_like(stopped), stopped)
    for fault, passed in zip(RULES, passes, strict=True):
        if fault in binding:
            faults[np.logical_not(passed)] |= int(fault)
    if not ranking.paper:
        faults[ranking.candidates.sequences.lengths == 1] &= ~np.uint8(Fault.NEVER_ALONE)
        hosts, patterns = ranking.candidates.hosts, ranking.candidates.pattern
        alone = np.where(patterns == Construction.ADJECTIVE, rows.total - hosts, rows.alone)
        fragments = is_fragment(alone, rows.total, hosts)
        faults[fragments] |= int(Fault.FRAGMENT)
        faults[ranking.scores < ranking.threshold] |= int(Fault.LOW_SCORE)
    return {"faults": faults}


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


def built_in(ranking: Ranking) -> BuiltIn:
    if not ranking.default_stops:
        return BuiltIn()
    terminology = ranking.candidates.index.language.terminology
    printed = kit.STOP_LIST if terminology.has_kits_stop_list else frozenset()
    if ranking.paper:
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
