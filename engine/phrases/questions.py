"""How a noun phrase brackets, and the lines behind each count."""

from typing import Literal

from engine.asking.declaring import Phrase
from engine.asking.opened import OpenCorpus
from engine.concordance.results.lines import Concordance
from engine.counts.cooccurrences import cooccurring
from engine.counts.noun_phrases import Ngram
from engine.counts.units import unit_hits
from engine.errors import QueryError
from engine.index.hits import Hits
from engine.phrases.bracketing import phrases_of
from engine.phrases.results import (
    THIS_CORPUS,
    Association,
    Bracketing,
    KitsCount,
    LadderStep,
    PhraseComparison,
)
from engine.phrases.subterms import typed_phrase


def prepare(corpus: OpenCorpus) -> None:
    _ = phrases_of(corpus).ladder, phrases_of(corpus).alone


def bracket(corpus: OpenCorpus, phrase: Phrase) -> Bracketing:
    """Bracket a noun phrase, a rung of the ladder at a time."""
    phrases = phrases_of(corpus)
    return phrases.explained(typed_phrase(phrases.table, phrase, phrases.general))


def compare_phrase(corpus: OpenCorpus, phrase: str) -> PhraseComparison:
    """The ladder beside the measures of association that it replaces, on its last subterms."""
    phrases = phrases_of(corpus)
    words = typed_phrase(phrases.table, phrase, phrases.general)
    found, pairs = phrases.explained(words), []
    x, *others = found.steps[-1].triple if found.steps else phrases.ladder.subterms(words)
    for y in (other.linked for other in others):
        together = phrases.table.frequency(cooccurring(phrases.table, x.units, y.units)["fco"])
        first, second = len(_uses(corpus, x.units)), len(_uses(corpus, y.units))
        size = corpus.selection.word_count
        pairs.append(Association((x.text, y.text), together, first, second, size))
    return PhraseComparison(found, tuple(pairs))


def rungs(corpus: OpenCorpus) -> list[tuple[str, str, float]]:
    """The ladder from the top: each rung's name, what it counts, and the lead it needs."""
    return [(rung.measure, rung.meaning, rung.factor) for rung in phrases_of(corpus).ladder.rungs]


def phrase_lines(corpus: OpenCorpus, phrase: str, *, alone: bool = False) -> Concordance:
    """The lines behind a bracketing's `total`, or behind its count `alone`."""
    phrases = phrases_of(corpus)
    table, (ngram, spellings) = phrases.table, phrases.spellings(phrase)
    if len(spellings):
        hits = phrases.candidates.hits(spellings, alone)
    else:
        hits = table.hits(table.equal_to(ngram)) if alone else table.ngram_hits(ngram)
    title = f"{phrase} as a whole noun phrase" if alone else f"{phrase} in noun phrases"
    return Concordance(title, corpus.selection, hits)


def step_lines(corpus: OpenCorpus, step: LadderStep, side: Literal["left", "right"]) -> Concordance:
    """The lines behind one side's count at one step of a bracketing."""
    ladder, wanted = phrases_of(corpus).ladder, (step.measure, step.source)
    trials = ladder.climb(step.triple) + ladder.always_shown(step.triple)
    trial = next((t for t in trials if (t.rung.measure, t.rung.source) == wanted), None)
    if trial is None:
        raise QueryError(f"The {corpus.settings.method} ladder takes no such step.")
    if not step.counted:
        raise QueryError("This step rests on the form of the phrase, and counts no lines.")
    if not (hits := (trial.left if side == "left" else trial.right).hits):
        raise QueryError(
            f"The counts of {step.source} come without their text. "
            "Name a corpus with --reference to count in it, and to see its lines."
        )
    title = f"{step.measure}({', '.join(step.pairs[side == 'right'])})"
    if corpus.reference and step.source != THIS_CORPUS:
        return Concordance(f"{title} in {step.source}", corpus.reference, hits())
    return Concordance(title, corpus.selection, hits())


def count_lines(corpus: OpenCorpus, measure: KitsCount, a: str, b: str) -> Concordance:
    """The lines behind fco, fcco or ficco of two subterms, as the paper defines them."""
    table = phrases_of(corpus).table
    counted = cooccurring(table, table.units_of(a), table.units_of(b))[measure]
    return Concordance(f"{measure}({a}, {b})", corpus.selection, table.hits(counted))


def subterm_lines(corpus: OpenCorpus, subterm: str) -> Concordance:
    """The lines behind the frequency that `compare_phrase` gives for one subterm."""
    units = phrases_of(corpus).table.units_of(subterm)
    return Concordance(subterm, corpus.selection, _uses(corpus, units))


def _uses(corpus: OpenCorpus, ngram: Ngram) -> Hits:
    """Every use of a word, or else the NPs that hold a longer subterm."""
    if len(ngram) == 1:
        return unit_hits(corpus.selection, ngram[0])
    table = phrases_of(corpus).table
    return table.hits(table.holding(ngram))
