"""From raw noun phrases to terms, a stage at a time."""

from collections.abc import Iterator

import numpy as np

from engine.arrays import Bools, Ints
from engine.asking.opened import OpenCorpus
from engine.counts.linked_phrases import Construction
from engine.terms.listing import Terms, taught_terms
from engine.terms.questions import of_length
from engine.terms.results import Funnel, FunnelStage, Length
from engine.terms.rules import Fault

_EXAMPLES = 6
_TESTS = {
    Fault.NEVER_ALONE: ("rule 1", "it stands alone somewhere"),
    Fault.FRAGMENT: ("fragments", "it is not nearly always part of one longer phrase"),
    Fault.BROKEN: ("rule 2", "its dependency is never broken"),
    Fault.STOP_WORD: ("rule 3", "the term stop list allows it"),
    Fault.SEEN_ONCE: ("rule 4", "it is seen at least twice"),
    Fault.LOW_SCORE: ("score", "it scores at least {threshold:.1f}"),
}


def funnel(corpus: OpenCorpus, *, words: Length = "multi") -> Funnel:
    """From raw noun phrases to terms: what each rule removes."""
    terms = taught_terms(corpus)
    ranking, candidates = terms.ranking, terms.ranking.candidates
    wanted = of_length(candidates.sequences.lengths, words)
    before, stages = np.zeros_like(wanted), list[FunnelStage]()
    for name, description, kept in _stages(terms, words):
        kept = kept & wanted
        added, removed = np.flatnonzero(kept & ~before), np.flatnonzero(before & ~kept)
        changed = np.concatenate((added, removed))
        examples = terms.texts(_commonest(changed, candidates.total[changed]))
        remaining, moved = int(kept.sum()), (len(removed), len(added) if stages else 0)
        stages.append(FunnelStage(name, description, remaining, *moved, tuple(examples)))
        before = kept
    plain = slice(len(candidates.ngram))
    occurrences = int(candidates.alone[plain][wanted[plain]].sum())
    return Funnel(ranking.method, words, occurrences, tuple(stages))


def _stages(terms: Terms, words: str) -> Iterator[tuple[str, str, Bools]]:
    """Each stage's name and description, and the candidates that are in play after it."""
    ranking, faults = terms.ranking, terms.faults
    candidates, size = ranking.candidates, len(faults)
    plain, kept = np.arange(size) < len(candidates.ngram), np.ones(size, bool)
    raw = plain & (candidates.alone[:size] > 0)
    yield "raw noun phrases", "longest runs of modifiers and nouns that end in a noun", raw
    yield "nested phrases", "runs that recur inside them and end in a noun", plain
    if not ranking.paper:
        linked = candidates.pattern < Construction.ADJECTIVE
        yield "linked phrases", "with a preposition, a following participle or a numeral", linked
        if words != "multi":
            yield "adjectives and verbs", "each in all of its forms", kept.copy()
        kept[ranking.rows.variants] = False
        yield "variants", "other spellings and acronyms join a row", kept
    needed = terms.threshold()
    for fault in terms.rules.binding:
        name, description = _TESTS[fault]
        kept = kept & (faults & int(fault) == 0)
        yield name, description.format(threshold=needed), kept


def _commonest(ids: Ints, totals: Ints) -> Ints:
    return ids[np.argsort(-totals, kind="stable")[:_EXAMPLES]]
