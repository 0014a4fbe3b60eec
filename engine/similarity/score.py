"""The score of one word, W1, with each of some others, W2: a single one, or a whole vocabulary."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np

from engine.arrays import Floats, Ints
from engine.papers import islam_inkpen as paper
from engine.similarity import refined
from engine.similarity.inverted import Listers, look_up
from engine.similarity.profiles import Profile
from engine.similarity.results.pairs import Parameters


class Lists(Protocol):
    """What the score needs to know of the words W2, each of which is a row."""

    @property
    def words(self) -> Ints:
        """The lemma of each, or −1 for a term."""

    @property
    def lengths(self) -> Ints:
        """The length of each list Y."""

    @property
    def tops(self) -> Floats:
        """The highest weight in each list."""

    @property
    def classes(self) -> Floats:
        """The share of each word's occurrences in each word class."""

    @property
    def spread_factors(self) -> Floats:
        """How evenly each word is spread, as `refined.spread_factor` has it."""

    def own_sums(self, gamma: float) -> Floats:
        """f^β of each word with itself."""

    def listing(self, neighbours: Ints) -> Listers:
        """The weights of these neighbours in the lists that they are in."""

    def having(self, neighbours: Ints) -> Listers:
        """The positive weights of these neighbours, whether they made a list or not."""


@dataclass(frozen=True, eq=False)
class ListSum:
    """What the list of one word, X or Y, brings to the score of each pair.

    `ids` are the words of the list that count, and `weights` their weights with the other word.
    For a single pair, the ids are ascending.
    `total` is f^β, and each unit of it adds `worth` to the score, before any root is taken.
    `standing` is (the other word's weight in this list / the list's highest)^γ.
    """

    ids: Ints
    weights: Floats
    total: Floats
    worth: Floats
    standing: Floats


@dataclass(frozen=True, eq=False)
class Scores:
    """`self_scores` and `direct_share` belong to the scaled score, and `factors` to `alike`."""

    values: Floats
    x: ListSum
    y: ListSum
    self_scores: tuple[Floats, Floats] | None = None
    direct_share: float = 0.0
    factors: tuple[Floats, Floats] | None = None


def score(a: Profile, others: Lists, parameters: Parameters, scaled: bool = False) -> Scores:
    """The paper's Sim, or under `refined` or with `scaled` a score between 0 and 1.

    overlap = (f^β(W1) + f^β(W2)) / √(the same for W1 with itself · for W2 with itself)
    direct  = the mean of each word's standing in the other's list
    related = min(1, 0.9 · overlap + 0.1 · direct)^power
    alike   = overlap · class match · the spread factors of both words

    For `alike`, a shared slot brings the geometric mean of its two weights to both sums. With
    γ = 2 that makes the overlap the cosine of the two lists.
    """
    gamma, pairs = parameters.gamma, len(others.words)
    X = a.ids[a.listed_by_id]
    if parameters.overlap == "lists":
        ids, weights = X, a.weights[a.listed_by_id]
        from_x = from_y = others.listing(X)
    else:
        ids, weights = a.ids, a.weights
        from_x, from_y = others.having(X), others.listing(a.ids)
    x, y = (X[from_x.asked], from_x.values), (ids[from_y.asked], weights[from_y.asked])
    if parameters.kind == "alike":
        x = y = x[0], np.sqrt(x[1] * y[1])
    f_beta_1 = paper.f_beta(x[1], gamma, from_x.rows, pairs)
    f_beta_2 = f_beta_1 if x is y else paper.f_beta(y[1], gamma, from_y.rows, pairs)

    if parameters.method == "paper" and not scaled:
        return Scores(
            paper.sim(f_beta_1, a.lengths, f_beta_2, others.lengths),
            ListSum(*x, f_beta_1, 1 / np.maximum(a.lengths, 1), np.zeros(pairs)),
            ListSum(*y, f_beta_2, 1 / np.maximum(others.lengths, 1), np.zeros(pairs)),
        )

    is_itself = isinstance(others, Profile) and others.key == a.key
    share = 0.0 if is_itself else refined.direct_share(parameters)
    self_scores = 2 * a.own_sums(gamma), 2 * others.own_sums(gamma)
    scale = refined.scale(*self_scores)
    factors = None
    if parameters.kind == "alike" and not is_itself:
        match = refined.class_match(a.classes, np.atleast_2d(others.classes))
        factors = match, a.spread_factors * others.spread_factors
        scale = scale * match * factors[1]
    in_x, in_y = _standings(a, others, gamma) if share else np.zeros((2, pairs))
    return Scores(
        refined.sim((f_beta_1 + f_beta_2) * scale, (in_x + in_y) / 2, share, parameters.power),
        ListSum(*x, f_beta_1, (1 - share) * scale, in_x),
        ListSum(*y, f_beta_2, (1 - share) * scale, in_y),
        self_scores,
        share,
        factors,
    )


def pair_score(a: Profile, b: Profile, parameters: Parameters, scaled: bool = False) -> float:
    return float(score(a, b, parameters, scaled).values[0])


def _standings(a: Profile, others: Lists, gamma: float) -> tuple[Floats, Floats]:
    in_x = look_up(a.ids[a.listed_by_id], a.weights[a.listed_by_id], others.words)
    found = others.listing(a.words[a.words >= 0])
    in_y = np.bincount(found.rows, found.values, len(others.words))
    return (in_x / a.tops) ** gamma, (in_y / others.tops) ** gamma
