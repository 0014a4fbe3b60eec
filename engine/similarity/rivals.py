"""The answer to `compare`: SOC-PMI beside three other measures, each with its working."""

import numpy as np

from engine.arrays import Floats, Ints
from engine.counts.stream import Stream
from engine.counts.windows import Target, count_meetings, count_windows
from engine.index.typed import lemmas_at
from engine.papers.islam_inkpen import f_pmi
from engine.similarity.inverted import look_up
from engine.similarity.lsa import LsaSpace
from engine.similarity.results.pairs import Parameters, SimResult
from engine.similarity.results.rivals import MeasureScore, Part
from engine.wording import times

_PARTS = 5


def second_order(result: SimResult) -> MeasureScore:
    working = result.formula
    parts = tuple(Part(each.word, each.share) for each in result.contributions[:_PARTS])
    if result.kind == "alike":
        return MeasureScore("alike", "SOC-PMI over slots", result.score, working, parts)
    name = f"SOC-PMI, {result.parameters.method}"
    return MeasureScore(result.parameters.method, name, result.score, working, parts)


def first_order(stream: Stream, a: Target, b: Target, alpha: int) -> MeasureScore:
    """PMI-IR on the local corpus: the PMI of the two words themselves, or 0 if not positive."""
    fb = count_meetings(stream, a, b, alpha)
    name = "first-order PMI (PMI-IR)"
    if not fb:
        return MeasureScore("pmi", name, 0.0, f"never within {alpha} words of each other")
    pmi = f_pmi(np.array(fb), np.array(a.frequency), b.frequency, stream.tokens)
    formula = f"log2({fb:,} · {stream.tokens:,} / ({a.frequency:,} · {b.frequency:,}))"
    return MeasureScore("pmi", name, max(float(pmi), 0.0), f"together {times(fb)}: {formula}")


def ppmi_vector(stream: Stream, target: Target, parameters: Parameters) -> tuple[Ints, Floats]:
    """The positive values of log2(P(t | near W) / P(t)), by ascending lemma id."""
    found = count_windows(stream, target, parameters.alpha)
    frequencies = stream.frequencies[found.ids]
    pmi = f_pmi(found.counts, frequencies, int(found.counts.sum()), stream.tokens)
    kept = (pmi > 0) & (frequencies >= parameters.floor)
    return found.ids[kept], pmi[kept]


def ppmi_cosine(stream: Stream, a: tuple[Ints, Floats], b: tuple[Ints, Floats]) -> MeasureScore:
    products = a[1] * look_up(*b, a[0])
    score, working, best = _cosine(products, a[1], b[1])
    labels = lemmas_at(stream.index, a[0][best])
    parts = tuple(map(Part, labels, (products[best] / products.sum()).tolist()))
    working += f", from {np.count_nonzero(products):,} words near both"
    return MeasureScore("ppmi-cosine", "cosine of positive PMI", score, working, parts)


def lsa_score(space: LsaSpace, a: Target, b: Target) -> float:
    x, y = space.vector(a.parts), space.vector(b.parts)
    return _cosine(x * y, x, y)[0]


def lsa_cosine(stream: Stream, space: LsaSpace, a: Target, b: Target) -> MeasureScore:
    x, y = space.vector(a.parts), space.vector(b.parts)
    for target, vector in ((a, x), (b, y)):
        if not vector.any():
            return MeasureScore("lsa", "LSA", 0.0, f"“{target.word}” has no vector in the space")
    score, working, best = _cosine(x * y, x, y)
    parts = tuple(
        Part(
            ", ".join(stream.index.lemmas.take(space.strongest(dimension, x[dimension], 3))),
            float(x[dimension] * y[dimension] / np.abs(x * y).sum()),
        )
        for dimension in best[:3].tolist()
    )
    working += f", in {len(x)} dimensions from {space.passages:,} passages"
    return MeasureScore("lsa", "LSA", score, working, parts)


def _cosine(products: Floats, x: Floats, y: Floats) -> tuple[float, str, Ints]:
    """The cosine, its working, and where its largest positive terms are."""
    dot, norms = float(products.sum()), [float(np.sqrt((v * v).sum())) for v in (x, y)]
    score = min(dot / (norms[0] * norms[1]), 1.0) if dot else 0.0
    positive = np.flatnonzero(products > 0)
    best = positive[np.argsort(-products[positive], kind="stable")[:_PARTS]]
    return score, f"{dot:,.2f} / ({norms[0]:,.2f} · {norms[1]:,.2f})", best
