"""Questions that lead from a number to the lines behind it, or from a name to its working."""

from collections.abc import Callable
from dataclasses import asdict
from typing import TYPE_CHECKING

from engine import Corpus
from engine.similarity.results.pairs import Kind, SimResult
from explorer.reports.report import Question

# Every layout has links, and should not wait for the results of every other feature to load.
if TYPE_CHECKING:
    from engine.concordance.results.lines import Hits
    from engine.phrases.results import KitsCount
    from engine.similarity.results.rankings import Filters


def lines_of(word: str) -> Question:
    return lambda corpus: corpus.use_lines(word)


def lines_at(title: str, hits: "Hits") -> Question:
    return lambda corpus: corpus.lines(title, hits)


def pair_lines(word: str, neighbour: str) -> Question:
    return lambda corpus: corpus.kwic(word, near=neighbour)


def shared_lines(a: str, b: str, *neighbours: str) -> Question:
    return lambda corpus: corpus.shared_lines(a, b, neighbours)


def opposed(a: str, b: str) -> Question:
    return lambda corpus: corpus.opposed(a, b)


def term_lines(term: str, alone: bool = False) -> Question:
    return lambda corpus: corpus.term_lines(term, alone=alone)


def phrase_lines(phrase: str, alone: bool = False) -> Question:
    return lambda corpus: corpus.phrase_lines(phrase, alone=alone)


def count_lines(measure: "KitsCount", a: str, b: str) -> Question:
    return lambda corpus: corpus.count_lines(measure, a, b)


def subterm_lines(subterm: str) -> Question:
    return lambda corpus: corpus.subterm_lines(subterm)


def sim(a: str, b: str, kind: Kind = "related") -> Callable[[Corpus], SimResult]:
    return lambda corpus: corpus.sim(a, b, kind=_available(corpus, kind))


def similar(word: str, kind: Kind = "alike", filters: "Filters | None" = None) -> Question:
    chosen = asdict(filters) if filters else {}
    return lambda corpus: corpus.similar(word, limit=100, kind=_available(corpus, kind), **chosen)


def _available(corpus: Corpus, kind: Kind) -> Kind:
    """A question is asked again when the method changes, and the paper has only one score."""
    return "related" if corpus.settings.method == "paper" else kind


def pmi(word: str, neighbour: str) -> Question:
    return lambda corpus: corpus.pmi(word, neighbour)


def bracket(phrase: str) -> Question:
    return lambda corpus: corpus.bracket(phrase)


def why(phrase: str) -> Question:
    return lambda corpus: corpus.why(phrase)


def details(term: str) -> Question:
    return lambda corpus: corpus.term(term)
