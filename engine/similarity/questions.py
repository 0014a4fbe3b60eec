"""Questions about how alike words are. A word may also be a term, and a neighbour a slot."""

from collections.abc import Collection, Sequence
from typing import Annotated, Literal

from engine.arrays import Floats
from engine.asking.declaring import Argument, Option, Text, rows
from engine.asking.opened import OpenCorpus, kept
from engine.concordance.results.lines import Concordance
from engine.errors import QueryError
from engine.index.hits import NO_HITS, merged
from engine.similarity.api import Similarity
from engine.similarity.results.clusters import Clusters
from engine.similarity.results.nearest import Choice, Filters, SimilarResult, Thesaurus
from engine.similarity.results.neighbours import ContrastResult, NeighboursResult, PmiWorking, Walk
from engine.similarity.results.pairs import Kind, SimResult
from engine.similarity.results.rivals import Comparison, Measure, Sweep, Swept
from engine.similarity.results.texts import OutlierResult, TextSimilarity

Alike = Annotated[
    Kind, Option("by the slots that words fill, and not by their windows", "alike", sets="alike")
]

_Related = Annotated[
    Kind | None,
    Option("words of the same topic, and not words that are alike", "related", sets="related"),
]
_Class = Annotated[
    Literal["any", "noun", "verb", "adjective", "adverb"],
    Option("only words of this class", "class"),
]
_MinCount = Annotated[int, Option("only words seen at least N times")]
_MinSpread = Annotated[int, Option("only words found in at least N hundredths of the corpus")]
_Names = Annotated[bool | None, Option("list names too, as is done for a name")]
_Terms = Annotated[bool | None, Option("list terms of several words too, as is done for a term")]


@kept
def similarity_of(corpus: OpenCorpus) -> Similarity:
    return Similarity(corpus.selection, corpus.settings)


def prepare(corpus: OpenCorpus) -> None:
    similarity_of(corpus).prepare()


def sim(corpus: OpenCorpus, a: str, b: str, *, kind: Alike = "related") -> SimResult:
    """How related and how alike two words are, and why."""
    return similarity_of(corpus).sim(a, b, kind)


def score(corpus: OpenCorpus, a: str, b: str, *, measure: Measure = "socpmi") -> float:
    """The bare score. It refuses the same words as `sim`."""
    return similarity_of(corpus).score(a, b, measure)


def neighbours(
    corpus: OpenCorpus, word: str, *, limit: Annotated[int, rows(25)] = 0, kind: Alike = "related"
) -> NeighboursResult:
    """The words that stand near a word, or its slots."""
    return similarity_of(corpus).neighbours(word, limit, kind)


def similar(
    corpus: OpenCorpus,
    word: str,
    *,
    limit: Annotated[int, rows()] = 20,
    kind: _Related = None,
    word_class: _Class = "any",
    min_count: _MinCount = 0,
    min_spread: _MinSpread = 0,
    names: _Names = None,
    terms: _Terms = None,
) -> SimilarResult:
    """The words most like a word, or most related to it."""
    filters = Filters(word_class, int(min_count), int(min_spread), names, terms)
    return similarity_of(corpus).similar(word, limit, kind, filters, lambda: _common_terms(corpus))


def thesaurus(
    corpus: OpenCorpus,
    words: Annotated[Collection[str], Argument("WORD …", rest=True)] = (),
    *,
    limit: Annotated[int, Option("how many of the commonest words; 0 for all")] = 200,
    each: Annotated[int, Option("how many similar words for each")] = 8,
    kind: _Related = None,
    word_class: _Class = "any",
    min_count: _MinCount = 0,
    min_spread: _MinSpread = 0,
    names: _Names = None,
    terms: _Terms = None,
) -> Thesaurus:
    """The nearest words of each word, or of the commonest."""
    filters = Filters(word_class, int(min_count), int(min_spread), names, terms)
    return similarity_of(corpus).thesaurus(
        list(words) or int(limit), each, kind, filters, lambda: _common_terms(corpus)
    )


def choose(
    corpus: OpenCorpus,
    word: str,
    candidates: Annotated[Collection[str], Argument("C1 C2 …", rest=True, fewest=2)],
    *,
    measure: Annotated[Measure, Option("what to score by")] = "socpmi",
) -> Choice:
    """Answer a synonym question."""
    return similarity_of(corpus).choose(word, list(candidates), measure)


def compare(corpus: OpenCorpus, a: str, b: str) -> Comparison:
    """SOC-PMI beside first-order PMI, the cosine of positive PMI, and LSA."""
    return similarity_of(corpus).compare(a, b)


def contrast(
    corpus: OpenCorpus,
    a: str,
    b: str,
    *,
    limit: Annotated[int, rows(25)] = 0,
    kind: Alike = "related",
) -> ContrastResult:
    """The neighbours that only one of two words has."""
    return similarity_of(corpus).contrast(a, b, limit, kind)


def pmi(corpus: OpenCorpus, word: str, neighbour: str) -> PmiWorking:
    """One neighbour's PMI, with the numbers put in."""
    return similarity_of(corpus).pmi_working(word, neighbour)


def sweep(
    corpus: OpenCorpus,
    a: str,
    b: str,
    *,
    over: Annotated[Swept, Option("the parameter")] = "alpha",
    kind: Alike = "related",
) -> Sweep:
    """Plot a pair's score across the range of α, δ or γ."""
    return similarity_of(corpus).sweep(a, b, over, kind)


def outlier(corpus: OpenCorpus, text: Text) -> OutlierResult:
    """The word that fits its context least."""
    return similarity_of(corpus).outlier(text)


def textsim(
    corpus: OpenCorpus, a: Annotated[str, Argument('"A"')], b: Annotated[str, Argument('"B"')]
) -> TextSimilarity:
    """How alike two short texts are, word by word."""
    return similarity_of(corpus).textsim(a, b)


def clusters(
    corpus: OpenCorpus,
    words: Annotated[Collection[str], Argument("W1 W2...", rest=True, fewest=2)],
    *,
    kind: Alike = "related",
    count: Annotated[int, Option("how many; 0 finds the clearest")] = 0,
) -> Clusters:
    """Sort words into groups, with the score of each pair."""
    from engine.similarity.clusters import clusters

    return clusters(similarity_of(corpus).profiler(kind), list(words), count)


def similarity_matrix(
    corpus: OpenCorpus, words: Collection[str], *, kind: Kind = "related"
) -> Floats:
    """A square array with the score of `sim` for each pair, in the order given."""
    from engine.similarity.clusters import similarity_matrix

    return similarity_matrix(similarity_of(corpus).profiler(kind), list(words))


def walk(corpus: OpenCorpus, word: str, neighbour: str, *, limit: int = 6) -> Walk:
    """The window at some occurrences of a word, to show how fb is counted."""
    return similarity_of(corpus).walk(word, neighbour, limit)


def suggested_pairs(corpus: OpenCorpus, *, limit: int = 8) -> list[tuple[str, str]]:
    return similarity_of(corpus).suggested_pairs(limit)


def content_words(corpus: OpenCorpus, prefix: str = "", *, limit: int = 10) -> tuple[str, ...]:
    """The commonest words that start with `prefix`, among those that similarity keeps."""
    return similarity_of(corpus).completions(prefix, limit)


def shared_lines(corpus: OpenCorpus, a: str, b: str, neighbours: Collection[str]) -> Concordance:
    """Where each of `neighbours` stands near `a`, and where near `b`: what made their score."""
    pairs = [(word, other) for other in neighbours for word in dict.fromkeys((a, b))]
    hits = merged([similarity_of(corpus).pair_hits(*pair) for pair in pairs])
    what = "".join(neighbours) if len(neighbours) == 1 else f"{len(neighbours)} neighbours"
    return Concordance(f"{a} or {b} + {what}", corpus.selection, hits)


def use_lines(corpus: OpenCorpus, word: str) -> Concordance:
    """The lines behind f(W): the uses of a lemma or a term that similarity counts."""
    try:
        return Concordance(word, corpus.selection, similarity_of(corpus).use_hits(word), query=word)
    except QueryError as absent:
        return Concordance(word, corpus.selection, NO_HITS, notes=(str(absent),))


def slot_lines(corpus: OpenCorpus, slot: str) -> Concordance:
    """Every content word that fills a slot such as *the ___ of*."""
    return Concordance(slot, corpus.selection, similarity_of(corpus).slot_hits(slot))


@kept
def _common_terms(corpus: OpenCorpus) -> Sequence[str]:
    if not corpus.index.is_tagged:
        return similarity_of(corpus).common_pairs()
    return corpus.origin.common_terms(corpus)
