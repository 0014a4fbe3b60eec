"""Why a typed phrase is or is not a term. A row of the list is the authority, if it has one."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Ints
from engine.counts.candidates import Candidates
from engine.counts.linked_phrases import Pattern
from engine.counts.units import typed_words
from engine.errors import QueryError
from engine.index.hits import NO_HITS, Hits
from engine.index.typed import inflected_forms
from engine.papers import kit
from engine.terms.listing import Listing
from engine.terms.ranking import Ranking
from engine.terms.results.listing import Breach, Part, Rule, Verdict
from engine.terms.rules import RULES, Fault
from engine.wording import times

_RULE_NAMES = ("stands alone", "dependency unbroken", "no stop word", "seen twice")


@dataclass(frozen=True)
class Found:
    """A typed phrase, with its n-gram inside noun phrases and its row, where it has them."""

    words: list[str]
    units: tuple[int, ...]
    ngram: int | None
    row: int | None


def find(ranking: Ranking, phrase: str) -> Found:
    candidates = ranking.candidates
    words = typed_words(candidates.index, phrase)
    if not words:
        raise QueryError("Give a word or a phrase.")
    if ranking.paper:
        ngram = candidates.ngrams.find(units := candidates.phrases.units_of(phrase))
        ids = candidates.of_ngrams(np.array([] if ngram is None else [ngram], np.int32))
    else:
        units, ids = candidates.spellings_of(phrase)
        ngram = candidates.ngrams.find(units)
        if len(words) == 1:
            ids = _in_any_class(candidates, words[0], ids)
    return Found(words, units, ngram, int(ranking.rows.main_of(ids[:1])[0]) if len(ids) else None)


def _in_any_class(candidates: Candidates, word: str, ids: Ints) -> Ints:
    """An adjective or a verb spelt just so, or else these candidates, or one that it inflects."""
    index, keys = candidates.index, candidates.keys
    exact = candidates.with_keys([keys.of_lemma(index.word_of(word))])
    if len(exact := exact[candidates.pattern[exact] >= Pattern.ADJECTIVE]):
        return exact
    if not len(ids):
        lemmas = np.unique(index.form_lemma[inflected_forms(index, word)])
        ids = candidates.with_keys(map(keys.of_lemma, index.lemmas.take(lemmas)))
        ids = ids[candidates.pattern[ids] >= Pattern.ADJECTIVE]
    return ids


def hits_of(ranking: Ranking, found: Found, alone: bool) -> Hits:
    if found.row is not None:
        return ranking.candidates.hits(ranking.rows.with_variants(found.row), alone)
    # Whatever stands alone has a row.
    return NO_HITS if alone else ranking.candidates.phrases.ngram_hits(found.units)


def verdict_on(listing: Listing, found: Found) -> Verdict:
    ranking, candidates = listing.ranking, listing.ranking.candidates
    if found.row is None:
        term, ngram, words = None, found.ngram, list(map(candidates.keys.singular, found.words))
        alone, total = 0, 0 if ngram is None else int(candidates.ngrams.total[ngram])
        faults, objection = 0, listing.rules.stop_list.objection(words)
    else:
        (term,) = listing.rows(np.array([found.row]))
        (words,) = candidates.words(np.array([found.row]))
        ngram = int(candidates.ngram[found.row]) if found.row < len(candidates.ngram) else None
        alone, total, faults = term.alone, term.total, int(listing.rules.faults[found.row])
        objection = listing.objection(words) if faults & Fault.STOP_WORD else None
    breach = None if ngram is None else listing.rules.breach(ngram)
    passes = list(kit.four_rules(alone, total, breach is not None, objection is not None))
    binding = [fault in listing.rules.binding for fault in RULES]
    outcomes = [
        _stands_alone(alone, total),
        _unbroken(breach, len(words), ngram is not None, ranking.paper),
        objection or "The term stop list allows it.",
        _repeated(total, ranking.paper),
    ]
    if term and faults & Fault.FRAGMENT and not faults & Fault.NEVER_ALONE:
        passes[0], outcomes[0] = False, term.reason
    elif term and len(words) == 1 and not ranking.paper:
        binding[0] = False
        if term.pos != "noun":
            outcomes[0] = f"Every use of this {term.pos} counts, and there are {total:,}."
    rules = tuple(
        Rule(n + 1, _RULE_NAMES[n], bool(passes[n]), binding[n], outcomes[n]) for n in range(4)
    )
    reason = term.reason if term else rules[0].outcome
    if breach and alone and ranking.paper:
        reason += f" {rules[1].outcome}"
    return Verdict(
        phrase=" ".join(found.words),
        key=candidates.keys.joined(words),
        method=ranking.method,
        accepted=term is not None and term.accepted,
        reason=reason,
        alone=alone,
        total=total,
        score=term.score if term else 0.0,
        threshold=None if ranking.paper else ranking.termhood.threshold,
        rules=rules,
        parts=_parts(ranking, found.row, alone),
        breach=breach,
        term=term,
    )


def _parts(ranking: Ranking, row: int | None, alone: int) -> tuple[Part, ...]:
    if row is None:
        return ()
    if ranking.paper:
        return (Part("alone", float(alone), "the paper orders terms by their count alone"),)
    return ranking.termhood.explain(row)


def _stands_alone(alone: int, total: int) -> str:
    if alone:
        return f"It is a whole noun phrase {times(alone)}."
    if total:
        return f"It never stands alone: it is seen {times(total)}, inside a longer phrase."
    return "It never occurs as a noun phrase, or inside one."


def _unbroken(breach: Breach | None, words: int, is_ngram: bool, paper: bool) -> str:
    if breach:
        remark = "" if paper else " Only the paper's method rejects a phrase for that."
        return (
            f"In “{breach.noun_phrase}” the ladder gives “{breach.a}” to “{breach.c}”, not to "
            f"“{breach.b}”: {breach.measure} {breach.with_c:,} against {breach.with_b:,}, "
            f"more than ×{breach.factor:g}.{remark}"
        )
    if words == 1:
        return "A single word cannot be split."
    if is_ngram:
        return "No longer noun phrase splits it and binds its first part to another word."
    return "It is no run of words inside a noun phrase, so there is nothing to test."


def _repeated(total: int, paper: bool) -> str:
    if total == 1:
        return "It is seen only once." if paper else "It is seen once, so its score decides."
    return f"It is seen {times(total)} in all." if total else "It is never seen."
