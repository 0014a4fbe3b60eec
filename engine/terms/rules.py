"""Which candidates are terms: `kit.four_rules` over all of them, and the threshold of `refined`."""

from enum import IntEnum
from functools import cached_property

import numpy as np

from engine.arrays import Arrays, Bools, Ints
from engine.cache.tables import cached_table
from engine.counts.cooccurrences import all_interruptions, interruptions_of
from engine.counts.linked_phrases import Pattern
from engine.papers import kit
from engine.phrases.ladder import factors_of
from engine.phrases.results.bracketing import MEASURES
from engine.settings import Settings
from engine.terms.ranking import Ranking
from engine.terms.results.listing import Breach
from engine.terms.stop_list import StopList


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
        self._factors = factors_of(settings)
        self.binding = BINDING[ranking.method]
        self.stop_list = StopList(ranking.candidates, ranking.built_in_stops, settings.stop_list)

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
            measure=MEASURES[rung],
            with_c=int(found["with_c"][best, rung]),
            with_b=int(found["with_b"][best, rung]),
            factor=self._factors[rung],
        )


@cached_table
def _standing_faults(ranking: Ranking) -> Arrays:
    """The faults that remain whatever the factors and the user's stop list."""
    rows, binding = ranking.rows, BINDING[ranking.method]
    faults = np.zeros(len(rows.total), np.uint8)
    stopped = ranking.built_in_stops.stopped(ranking.candidates)
    passes = kit.four_rules(rows.alone, rows.total, np.zeros_like(stopped), stopped)
    for fault, passed in zip(RULES, passes, strict=True):
        if fault in binding:
            faults[np.logical_not(passed)] |= int(fault)
    if not ranking.paper:
        faults[ranking.candidates.sequences.lengths == 1] &= ~np.uint8(Fault.NEVER_ALONE)
        hosts, patterns = ranking.candidates.hosts, ranking.candidates.pattern
        alone = np.where(patterns == Pattern.ADJECTIVE, rows.total - hosts, rows.alone)
        fragments = is_fragment(alone, rows.total, hosts)
        faults[fragments] |= int(Fault.FRAGMENT)
        faults[ranking.scores < ranking.termhood.threshold] |= int(Fault.LOW_SCORE)
    return {"faults": faults}
