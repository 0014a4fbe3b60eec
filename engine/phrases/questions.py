"""Questions about how noun phrases bracket."""

from typing import Annotated, Literal

from engine.asking.declaring import Phrase, Text, rows
from engine.asking.opened import OpenCorpus, kept
from engine.concordance.kwic import lines
from engine.concordance.results.lines import Concordance
from engine.phrases.api import Phrases
from engine.phrases.results.ambiguous import Ambiguous
from engine.phrases.results.association import PhraseComparison
from engine.phrases.results.bracketing import Bracketing, LadderStep


@kept
def phrases_of(corpus: OpenCorpus) -> Phrases:
    return Phrases(corpus.selection, corpus.settings, corpus.reference)


def prepare(corpus: OpenCorpus) -> None:
    phrases_of(corpus).prepare()


def bracket(corpus: OpenCorpus, phrase: Phrase) -> Bracketing:
    """Bracket a noun phrase, a rung of the ladder at a time."""
    return phrases_of(corpus).bracket(phrase)


def ambiguous(
    corpus: OpenCorpus, *, limit: Annotated[int, rows(25)] = 0, contains: Text = ""
) -> Ambiguous:
    """The noun phrases with more than one reading, contested first."""
    return phrases_of(corpus).ambiguous(limit, contains)


def compare_phrase(corpus: OpenCorpus, phrase: str) -> PhraseComparison:
    """The ladder beside the measures of association that it replaces."""
    return phrases_of(corpus).compare(phrase)


def rungs(corpus: OpenCorpus) -> list[tuple[str, str, float]]:
    """The ladder from the top: each rung's name, what it counts, and the lead it needs."""
    return [(rung.measure, rung.meaning, rung.factor) for rung in phrases_of(corpus).rungs]


def decided_by(corpus: OpenCorpus, rung: str) -> Bracketing | None:
    """A common phrase of three words that this rung decides, if there is one."""
    return phrases_of(corpus).decided_at(rung)


def phrase_lines(corpus: OpenCorpus, phrase: str, *, alone: bool = False) -> Concordance:
    """The lines behind a bracketing's `total`, or behind its count `alone`."""
    title = f"{phrase} as a whole noun phrase" if alone else f"{phrase} in noun phrases"
    return lines(corpus, title, phrases_of(corpus).phrase_hits(phrase, alone))


def step_lines(corpus: OpenCorpus, step: LadderStep, side: Literal["left", "right"]) -> Concordance:
    """The lines behind one side's count at one step of a bracketing."""
    title = f"{step.measure}({', '.join(step.pairs[side == 'right'])})"
    source, hits = phrases_of(corpus).source_of(step), phrases_of(corpus).step_hits(step, side)
    return Concordance(
        title if source is corpus.selection else f"{title} in {step.source}", source, hits
    )


def count_lines(corpus: OpenCorpus, measure: str, a: str, b: str) -> Concordance:
    """The lines behind fco, fcco or ficco of two subterms, as the paper defines them."""
    return lines(corpus, f"{measure}({a}, {b})", phrases_of(corpus).count_hits(measure, a, b))


def subterm_lines(corpus: OpenCorpus, subterm: str) -> Concordance:
    """The lines behind the frequency that `compare_phrase` gives for one subterm."""
    return lines(corpus, subterm, phrases_of(corpus).word_hits(subterm))
