"""The formulas of both methods, as plain functions of counts. W is a target and t a neighbour."""

import math

import numpy as np

from engine.arrays import Floats, Ints
from engine.similarity.parameters import Parameters
from engine.similarity.stream import Stream

HALF_EVIDENCE = 0.4
"""The weighted count at which `refined` believes half of a PMI."""

DIRECT_WEIGHT = 0.06
"""What `refined` multiplies pmi(W2, W1)^γ by when W2 is itself in W1's list."""


def plain_pmi(fb: Ints | Floats, f_t: Ints, f_w: Ints | int, m: float) -> Floats:
    """log2(fb · m / (f(t) · f(W))).

    With one division of exact products, equal ratios give equal floats, so ties stay ties.
    """
    pmi: Floats = np.log2(fb * float(m) / np.multiply(f_t, f_w, dtype=float))
    return pmi


def evidence_factor(weights: Floats) -> Floats:
    """w / (w + 0.4): a PMI that rests on one distant meeting counts for little."""
    return weights / (weights + HALF_EVIDENCE)


def name_factor(stream: Stream, ids: Ints, parameters: Parameters) -> Floats:
    """1 − discount · (the share of t's occurrences that are written as a name)."""
    return 1 - parameters.name_discount * stream.name_shares[ids]


def method_pmi(
    stream: Stream, ids: Ints, weights: Floats, f_w: Ints | int, parameters: Parameters
) -> Floats:
    """The value that a method ranks by, from the weighted counts of the neighbours `ids`."""
    pmi = plain_pmi(weights, stream.frequencies[ids], f_w, stream.tokens)
    if parameters.method == "paper":
        return pmi
    return pmi * evidence_factor(weights) * name_factor(stream, ids, parameters)


def beta(frequency: int, types: int, delta: float) -> float:
    """(ln f(W))² · log2(n) / δ."""
    return math.log(frequency) ** 2 * math.log2(max(types, 1)) / delta


def direct_weight(parameters: Parameters) -> float:
    """Under `--overlap lists` only shared words count, and no word is in its own list."""
    counted = parameters.method == "refined" and parameters.overlap == "positive"
    return DIRECT_WEIGHT if counted else 0.0


def scaled(raw: Floats | float, self_a: float, self_b: Floats | float) -> Floats:
    """√(raw(a, b) / √(raw(a, a) · raw(b, b))), capped at 1. It is 0 if either list is empty."""
    scale = np.sqrt(self_a) * np.sqrt(self_b)
    ratio = np.divide(raw, scale, out=np.zeros_like(raw, float), where=scale > 0)
    # Rounding keeps a word's score with itself at exactly 1.
    capped: Floats = np.sqrt(np.where(ratio > 1 - 1e-12, 1.0, ratio))
    return capped
