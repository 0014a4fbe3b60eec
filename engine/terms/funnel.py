"""From raw noun phrases to terms, a stage at a time."""

from collections.abc import Iterator

import numpy as np

from engine.arrays import Bools, Ints
from engine.counts.linked_phrases import Pattern
from engine.terms.filters import Filter
from engine.terms.listing import Listing
from engine.terms.results.reports import Funnel, Stage
from engine.terms.rules import Fault
from engine.terms.termhood import threshold

_EXAMPLES = 6
_TESTS = {
    Fault.NEVER_ALONE: ("rule 1", "it stands alone somewhere"),
    Fault.FRAGMENT: ("fragments", "it is not nearly always part of one longer phrase"),
    Fault.BROKEN: ("rule 2", "its dependency is never broken"),
    Fault.STOP_WORD: ("rule 3", "the term stop list allows it"),
    Fault.SEEN_ONCE: ("rule 4", "it is seen at least twice"),
    Fault.LOW_SCORE: ("score", "it scores at least {threshold:.1f}"),
}


def funnel_of(listing: Listing, words: str) -> Funnel:
    """The last stage leaves as many as the list has terms."""
    ranking, candidates = listing.ranking, listing.ranking.candidates
    wanted = Filter(words=words).passing(ranking)
    before, stages = np.zeros_like(wanted), list[Stage]()
    for name, description, kept in _stages(listing, words):
        kept = kept & wanted
        added, removed = np.flatnonzero(kept & ~before), np.flatnonzero(before & ~kept)
        changed = np.concatenate((added, removed))
        examples = listing.texts(_commonest(changed, candidates.total[changed]))
        remaining, moved = int(kept.sum()), (len(removed), len(added) if stages else 0)
        stages.append(Stage(name, description, remaining, *moved, tuple(examples)))
        before = kept
    plain = slice(len(candidates.ngram))
    occurrences = int(candidates.alone[plain][wanted[plain]].sum())
    return Funnel(ranking.method, words, occurrences, tuple(stages))


def _stages(listing: Listing, words: str) -> Iterator[tuple[str, str, Bools]]:
    """Each stage's name and description, and the candidates that are in play after it."""
    ranking, faults = listing.ranking, listing.rules.faults
    candidates, size = ranking.candidates, len(faults)
    plain, kept = np.arange(size) < len(candidates.ngram), np.ones(size, bool)
    raw = plain & (candidates.alone[:size] > 0)
    yield "raw noun phrases", "longest runs of modifiers and nouns that end in a noun", raw
    yield "nested phrases", "runs that recur inside them and end in a noun", plain
    if not ranking.paper:
        linked = candidates.pattern < Pattern.ADJECTIVE
        yield "linked phrases", "with a preposition, a following participle or a numeral", linked
        if words != "multi":
            yield "adjectives and verbs", "each in all of its forms", kept.copy()
        kept[ranking.rows.variants] = False
        yield "variants", "other spellings and acronyms join a row", kept
    needed = threshold(candidates.selection.word_count)
    for fault in listing.rules.binding:
        name, description = _TESTS[fault]
        kept = kept & (faults & int(fault) == 0)
        yield name, description.format(threshold=needed), kept


def _commonest(ids: Ints, totals: Ints) -> Ints:
    return ids[np.argsort(-totals, kind="stable")[:_EXAMPLES]]
