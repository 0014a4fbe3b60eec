"""How a noun phrase brackets, and the lines behind each count."""

from typing import Literal

from engine.asking.declaring import Phrase
from engine.asking.opened import OpenCorpus
from engine.concordance.kwic import lines
from engine.concordance.results.lines import Concordance
from engine.counts.cooccurrences import cooccurring
from engine.counts.noun_phrases import Ngram
from engine.counts.units import unit_hits
from engine.errors import QueryError
from engine.index.hits import Hits
from engine.phrases.bracketing import phrases_of
from engine.phrases.results import (
    MEANINGS,
    THIS_CORPUS,
    Association,
    Bracketing,
    KitsCount,
    PairCounts,
    PhraseComparison,
)
from engine.phrases.subterms import typed_phrase


def prepare(corpus: OpenCorpus) -> None:
    _ = phrases_of(corpus).clues, phrases_of(corpus).alone


def bracket(corpus: OpenCorpus, phrase: Phrase) -> Bracketing:
    """Bracket a noun phrase by Kit's ladder, and give a second opinion."""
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
    return list(zip(MEANINGS, MEANINGS.values(), corpus.settings.factors, strict=True))


def phrase_lines(corpus: OpenCorpus, phrase: str, *, alone: bool = False) -> Concordance:
    """The lines behind a bracketing's `total`, or behind its count `alone`."""
    phrases = phrases_of(corpus)
    table, (ngram, spellings) = phrases.table, phrases.spellings(phrase)
    if len(spellings):
        hits = phrases.candidates.hits(spellings, alone)
    else:
        hits = table.hits(table.equal_to(ngram)) if alone else table.ngram_hits(ngram)
    title = f"{phrase} as a whole noun phrase" if alone else f"{phrase} in noun phrases"
    return lines(corpus, title, hits)


def step_lines(corpus: OpenCorpus, step: PairCounts, side: Literal["left", "right"]) -> Concordance:
    """The lines behind one side of a rung, or of the `counts` of a clue."""
    phrases = phrases_of(corpus)
    clues = phrases.clues.counted(step.triple) if phrases.clues else ()
    known = [*phrases.ladder.climb(step.triple).rungs, *(clue.counts for clue in clues)]
    counts = next((each for each in known if each and each.measure == step.measure), None)
    if counts is None:
        raise QueryError("That count is not made under these settings.")
    if not counts.hits:
        raise QueryError(
            f"The counts of {counts.source} come without their text. "
            "Name a corpus with --reference to count in it, and to see its lines."
        )
    pair, hits = counts.pairs[side == "right"], counts.hits[side == "right"]()
    title = f"{step.measure}({', '.join(pair)})" if step.measure in MEANINGS else " ".join(pair)
    if corpus.reference and counts.source != THIS_CORPUS:
        return Concordance(f"{title} in {counts.source}", corpus.reference, hits)
    return lines(corpus, title, hits)


def count_lines(corpus: OpenCorpus, measure: KitsCount, a: str, b: str) -> Concordance:
    """The lines behind fco, fcco or ficco of two subterms, as the paper defines them."""
    table = phrases_of(corpus).table
    counted = cooccurring(table, table.units_of(a), table.units_of(b))[measure]
    return lines(corpus, f"{measure}({a}, {b})", table.hits(counted))


def subterm_lines(corpus: OpenCorpus, subterm: str) -> Concordance:
    """The lines behind the frequency that `compare_phrase` gives for one subterm."""
    units = phrases_of(corpus).table.units_of(subterm)
    return lines(corpus, subterm, _uses(corpus, units))


def _uses(corpus: OpenCorpus, ngram: Ngram) -> Hits:
    """Every use of a word, or else the NPs that hold a longer subterm."""
    if len(ngram) == 1:
        return unit_hits(corpus.selection, ngram[0])
    table = phrases_of(corpus).table
    return table.hits(table.holding(ngram))
