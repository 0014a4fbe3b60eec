"""From two profiles to a score."""

import math
from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Ints
from engine.similarity.parameters import Parameters
from engine.similarity.profiles import Profile


@dataclass(frozen=True, eq=False)
class Side:
    """One word's list, and what each entry adds: its PMI with the other word, to the power γ."""

    ids: Ints
    terms: Floats

    @property
    def total(self) -> float:
        return float(self.terms.sum())

    @property
    def parts(self) -> Floats:
        """What each entry adds to the raw score."""
        return self.terms / max(len(self.ids), 1)


@dataclass(frozen=True, eq=False)
class Scoring:
    x: Side
    y: Side
    raw: float
    self_scores: tuple[float, float] | None
    score: float


def score_pair(a: Profile, b: Profile, parameters: Parameters) -> Scoring:
    """raw = sum(W1) / len(X) + sum(W2) / len(Y), which is the score of `paper`.

    `refined` scales it: √(raw(a, b) / √(raw(a, a) · raw(b, b))), capped at 1.
    """
    x, y = _side(a, b, parameters), _side(b, a, parameters)
    raw = float(x.parts.sum() + y.parts.sum())
    if parameters.method == "paper":
        return Scoring(x, y, raw, None, raw)
    own = self_score(a, parameters), self_score(b, parameters)
    score = min(math.sqrt(raw / math.sqrt(own[0] * own[1])), 1.0) if raw and all(own) else 0.0
    return Scoring(x, y, raw, own, score)


def self_score(profile: Profile, parameters: Parameters) -> float:
    """raw(a, a)."""
    terms = profile.pmi[profile.listed] ** parameters.gamma
    return 2 * float(terms.mean()) if len(terms) else 0.0


def _side(own: Profile, other: Profile, parameters: Parameters) -> Side:
    ids = own.ids[own.listed]
    pmi = other.pmi_of(ids)
    if parameters.overlap == "lists":
        pmi = pmi * np.isin(ids, other.ids[other.listed])
    return Side(ids, pmi**parameters.gamma)
