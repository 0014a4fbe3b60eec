"""Why a typed phrase is or is not a term. A row of the list is the authority, if it has one."""

import numpy as np

from engine.asking.declaring import Phrase
from engine.asking.opened import OpenCorpus
from engine.concordance.kwic import lines
from engine.concordance.results.lines import Concordance
from engine.papers import kit
from engine.terms.finding import Found, find
from engine.terms.listing import Terms, taught_terms, terms_of
from engine.terms.results import Breach, RuleCheck, ScorePart, Verdict
from engine.terms.rules import RULES, Fault
from engine.wording import counted, times

_RULE_NAMES = ("stands alone", "dependency unbroken", "no stop word", "seen twice")


def why(corpus: OpenCorpus, phrase: Phrase) -> Verdict:
    """Why a phrase is or is not a term."""
    terms = taught_terms(corpus)
    return verdict_on(terms, find(terms.ranking, phrase))


def term_lines(corpus: OpenCorpus, phrase: str, *, alone: bool = False) -> Concordance:
    """The lines behind a term's `total`, or behind its count `alone`."""
    title = f"{phrase} as a whole noun phrase" if alone else f"{phrase} in noun phrases"
    return lines(corpus, title, terms_of(corpus).hits(phrase, alone))


def verdict_on(terms: Terms, found: Found) -> Verdict:
    ranking, candidates = terms.ranking, terms.ranking.candidates
    if found.row is None:
        term, ngram, words = None, found.ngram, list(map(candidates.keys.singular, found.words))
        alone, total = 0, 0 if ngram is None else int(candidates.ngrams.total[ngram])
        faults, objection = 0, terms.rules.stop_list.objection(words)
    else:
        (term,) = terms.rows(np.array([found.row]))
        (words,) = candidates.words(np.array([found.row]))
        ngram = int(candidates.ngram[found.row]) if found.row < len(candidates.ngram) else None
        alone, total, faults = term.alone, term.total, int(terms.faults[found.row])
        objection = terms.objection(words) if faults & Fault.STOP_WORD else None
    breach = None if ngram is None else terms.rules.breach(ngram)
    passes = list(kit.four_rules(alone, total, breach is not None, objection is not None))
    binding = [fault in terms.rules.binding for fault in RULES]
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
        RuleCheck(n + 1, _RULE_NAMES[n], bool(passes[n]), binding[n], outcomes[n]) for n in range(4)
    )
    reason = term.reason if term else rules[0].outcome
    if term and term.accepted and len(words) == 1 and ranking.paper:
        reason += f" It is in {counted(term.in_terms, 'longer term')}."
    if breach and alone and ranking.paper:
        reason += f" {rules[1].outcome}"
    return Verdict(
        phrase=candidates.index.language.phrase(found.words),
        key=candidates.keys.joined(words),
        method=ranking.method,
        accepted=term is not None and term.accepted,
        reason=reason,
        alone=alone,
        total=total,
        score=term.score if term else 0.0,
        threshold=None if ranking.paper else terms.threshold(found.row),
        rules=rules,
        parts=_parts(terms, found.row, alone, len(words)),
        breach=breach,
        term=term,
    )


def _parts(terms: Terms, row: int | None, alone: int, words: int) -> tuple[ScorePart, ...]:
    if row is None:
        return ()
    if terms.ranking.paper:
        order = "the paper orders terms by their count alone"
        if words == 1:
            order = "single words go by the longer terms that hold them, and then by this count"
        return (ScorePart("alone", float(alone), order),)
    return terms.ranking.termhood.explain(row) + (terms.learnt.explain(row) if terms.learnt else ())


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
