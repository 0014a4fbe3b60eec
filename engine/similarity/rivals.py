"""SOC-PMI beside three other measures, each with its working."""

from collections.abc import Callable
from functools import partial

import numpy as np

from engine.arrays import Floats, Ints
from engine.asking.opened import OpenCorpus, kept
from engine.counts.stream import Stream
from engine.counts.windows import Target, count_meetings, count_windows
from engine.index.typed import lemmas_at
from engine.papers.islam_inkpen import f_pmi
from engine.similarity.inverted import look_up
from engine.similarity.lists import explain_pair
from engine.similarity.lsa import LsaSpace
from engine.similarity.results.pairs import Parameters, SimResult
from engine.similarity.results.rankings import Measure, MeasureComparison, MeasureScore, Summand
from engine.similarity.score import pair_score
from engine.similarity.similarity import Similarity, similarity_of
from engine.wording import times

_PARTS = 5


def score(corpus: OpenCorpus, a: str, b: str, *, measure: Measure = "socpmi") -> float:
    """The bare score. It refuses the same words as `sim`."""
    similarity = similarity_of(corpus)
    return scorer(corpus, measure)(similarity.target(a), similarity.target(b))


def compare(corpus: OpenCorpus, a: str, b: str) -> MeasureComparison:
    """SOC-PMI beside first-order PMI, the cosine of positive PMI, and LSA."""
    similarity = similarity_of(corpus)
    stream, x, y = similarity.stream, similarity.target(a), similarity.target(b)
    refined, paper = (
        Similarity(corpus.selection, corpus.settings.changed(method=method))
        for method in ("refined", "paper")
    )
    related, by_paper, alike = (
        explain_pair(profiler, profiler(x), profiler(y), ())
        for profiler in (refined.windows, paper.windows, refined.slots)
    )
    measures = (
        _second_order(related),
        _second_order(by_paper),
        _first_order(stream, x, y, similarity.parameters.alpha),
        _ppmi_cosine(stream, x, y, similarity.parameters),
        _lsa_cosine(stream, _lsa_space(corpus), x, y),
        _second_order(alike),
    )
    return MeasureComparison(x.word, y.word, measures, related.notes)


def scorer(corpus: OpenCorpus, measure: Measure) -> Callable[[Target, Target], float]:
    similarity = similarity_of(corpus)
    stream, parameters = similarity.stream, similarity.parameters
    match measure:
        case "socpmi" | "alike":
            profiler = similarity.profiler("alike" if measure == "alike" else "related")
            return lambda a, b: pair_score(profiler(a), profiler(b), profiler.parameters)
        case "pmi":
            return lambda a, b: _first_order(stream, a, b, parameters.alpha).score
        case "ppmi-cosine":
            return lambda a, b: _ppmi_cosine(stream, a, b, parameters).score
        case "lsa":
            return partial(_lsa_score, _lsa_space(corpus))


@kept
def _lsa_space(corpus: OpenCorpus) -> LsaSpace:
    return LsaSpace(similarity_of(corpus).stream)


def _second_order(result: SimResult) -> MeasureScore:
    working = result.formula
    parts = tuple(Summand(each.word, each.share) for each in result.contributions[:_PARTS])
    if result.kind == "alike":
        return MeasureScore("alike", "SOC-PMI over slots", result.score, working, parts)
    name = f"SOC-PMI, {result.parameters.method}"
    return MeasureScore(result.parameters.method, name, result.score, working, parts)


def _first_order(stream: Stream, a: Target, b: Target, alpha: int) -> MeasureScore:
    """PMI-IR on the local corpus: the PMI of the two words themselves, or 0 if not positive."""
    fb = count_meetings(stream, a, b, alpha)
    name = "first-order PMI (PMI-IR)"
    if not fb:
        return MeasureScore("pmi", name, 0.0, f"never within {alpha} words of each other")
    pmi = f_pmi(np.array(fb), np.array(a.frequency), b.frequency, stream.tokens)
    formula = f"log2({fb:,} · {stream.tokens:,} / ({a.frequency:,} · {b.frequency:,}))"
    return MeasureScore("pmi", name, max(float(pmi), 0.0), f"together {times(fb)}: {formula}")


def _ppmi_vector(stream: Stream, target: Target, parameters: Parameters) -> tuple[Ints, Floats]:
    """The positive values of log2(P(t | near W) / P(t)), by ascending lemma id."""
    found = count_windows(stream, target, parameters.alpha)
    frequencies = stream.frequencies[found.ids]
    pmi = f_pmi(found.counts, frequencies, int(found.counts.sum()), stream.tokens)
    kept = (pmi > 0) & (frequencies >= parameters.floor)
    return found.ids[kept], pmi[kept]


def _ppmi_cosine(stream: Stream, x: Target, y: Target, parameters: Parameters) -> MeasureScore:
    a, b = _ppmi_vector(stream, x, parameters), _ppmi_vector(stream, y, parameters)
    products = a[1] * look_up(*b, a[0])
    score, working, best = _cosine(products, a[1], b[1])
    labels = lemmas_at(stream.index, a[0][best])
    parts = tuple(map(Summand, labels, (products[best] / products.sum()).tolist()))
    working += f", from {np.count_nonzero(products):,} words near both"
    return MeasureScore("ppmi-cosine", "cosine of positive PMI", score, working, parts)


def _lsa_score(space: LsaSpace, a: Target, b: Target) -> float:
    x, y = space.vector(a.parts), space.vector(b.parts)
    return _cosine(x * y, x, y)[0]


def _lsa_cosine(stream: Stream, space: LsaSpace, a: Target, b: Target) -> MeasureScore:
    x, y = space.vector(a.parts), space.vector(b.parts)
    for target, vector in ((a, x), (b, y)):
        if not vector.any():
            return MeasureScore("lsa", "LSA", 0.0, f"“{target.word}” has no vector in the space")
    score, working, best = _cosine(x * y, x, y)
    parts = tuple(
        Summand(
            ", ".join(stream.index.lemmas.take(space.strongest(dimension, x[dimension], 3))),
            float(x[dimension] * y[dimension] / np.abs(x * y).sum()),
        )
        for dimension in best[:3].tolist()
    )
    working += f", in {len(x)} dimensions from {space.passages:,} passages"
    if {a.word_class, b.word_class} != {"any"}:
        working += "; LSA takes each word in all its classes"
    return MeasureScore("lsa", "LSA", score, working, parts)


def _cosine(products: Floats, x: Floats, y: Floats) -> tuple[float, str, Ints]:
    """The cosine, its working, and where its largest positive terms are."""
    dot, norms = float(products.sum()), [float(np.sqrt((v * v).sum())) for v in (x, y)]
    score = min(dot / (norms[0] * norms[1]), 1.0) if dot else 0.0
    positive = np.flatnonzero(products > 0)
    best = positive[np.argsort(-products[positive], kind="stable")[:_PARTS]]
    return score, f"{dot:,.2f} / ({norms[0]:,.2f} · {norms[1]:,.2f})", best
