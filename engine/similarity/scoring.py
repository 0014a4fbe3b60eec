"""From two profiles to a score."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Floats, Ints
from engine.similarity.formulas import direct_weight, scaled
from engine.similarity.parameters import Parameters
from engine.similarity.profiles import Profile


@dataclass(frozen=True, eq=False)
class Side:
    """One word's list. Each entry's term is its PMI with the other word, to the power γ.

    `direct` is 0 for every entry but the other word itself.
    """

    ids: Ints
    terms: Floats
    direct: Floats

    @property
    def total(self) -> float:
        return float(self.terms.sum())

    @property
    def parts(self) -> Floats:
        """What each entry adds to the raw score."""
        return self.terms / max(len(self.ids), 1) + self.direct


@dataclass(frozen=True, eq=False)
class Scoring:
    x: Side
    y: Side
    raw: float
    self_scores: tuple[float, float] | None
    score: float


def score_pair(a: Profile, b: Profile, parameters: Parameters) -> Scoring:
    """`paper` scores sum(W1) / len(X) + sum(W2) / len(Y).

    `refined` adds the direct terms, and scales the result to lie between 0 and 1.
    """
    x, y = _side(a, b, parameters), _side(b, a, parameters)
    raw = float(x.parts.sum() + y.parts.sum())
    if parameters.method == "paper":
        return Scoring(x, y, raw, None, raw)
    own = self_score(a, parameters), self_score(b, parameters)
    return Scoring(x, y, raw, own, float(scaled(raw, *own)))


def unit_score(a: Profile, b: Profile, parameters: Parameters) -> float:
    """The score between 0 and 1, for which `paper` is scaled as `refined` is."""
    scoring = score_pair(a, b, parameters)
    if scoring.self_scores:
        return scoring.score
    return float(scaled(scoring.raw, self_score(a, parameters), self_score(b, parameters)))


def self_score(profile: Profile, parameters: Parameters) -> float:
    """raw(a, a)."""
    terms = profile.pmi[profile.listed] ** parameters.gamma
    return 2 * float(terms.sum()) / max(len(terms), 1)


def _side(own: Profile, other: Profile, parameters: Parameters) -> Side:
    ids = own.ids[own.listed]
    pmi = other.pmi_of(ids)
    if parameters.overlap == "lists":
        pmi = pmi * np.isin(ids, other.ids[other.listed])
    direct = np.zeros(len(ids))
    if other.lemma is not None:
        place = np.flatnonzero(ids == other.lemma)
        direct[place] = direct_weight(parameters) * own.pmi[own.listed[place]] ** parameters.gamma
    return Side(ids, pmi**parameters.gamma, direct)
