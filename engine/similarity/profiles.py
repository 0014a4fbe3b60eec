"""What is known of one word in one selection: the weight of each neighbour, and its list."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Bools, Floats, Ints, among
from engine.papers import islam_inkpen as paper
from engine.similarity import refined
from engine.similarity.inverted import Listers, list_entries, look_up


@dataclass(frozen=True, eq=False)
class Profile:
    """A target in one selection: its neighbours of positive weight, by ascending id.

    `counts` are the f^b in `counted` of its occurrences, which is all unless they were sampled.
    Under `paper` a weight is f^pmi. `classes` and `spread` are as counts/usage.py has them, and no
    neighbour is rarer than `floor`. An id means the same in every selection of a corpus. A profile
    is also the `Lists` of one word, so whatever scores a vocabulary scores a pair.
    """

    word: str
    lemma: int | None
    parts: tuple[int, ...]
    frequency: int
    counted: int
    beta: float
    ids: Ints
    counts: Ints
    weights: Floats
    classes: Floats
    spread: int
    floor: int = 1
    word_class: str = "any"

    @property
    def key(self) -> tuple[tuple[int, ...], str]:
        """That of its target."""
        return self.parts, self.word_class

    @cached_property
    def listed(self) -> Ints:
        """The list X or Y, best first, as places in `ids`."""
        return paper.top_neighbours(self.weights, self.counts, self.beta)

    @cached_property
    def listed_by_id(self) -> Ints:
        return np.sort(self.listed)

    def lists(self, ids: Ints) -> Bools:
        """Which of these neighbours are in the list."""
        return among(ids, self.ids[self.listed_by_id])

    def weights_of(self, ids: Ints) -> Floats:
        """The weight of each of these neighbours, or 0 where it is not positive."""
        return look_up(self.ids, self.weights, ids)

    @property
    def words(self) -> Ints:
        return np.array([-1 if self.lemma is None else self.lemma])

    @property
    def lengths(self) -> Ints:
        return np.array([len(self.listed)])

    @property
    def tops(self) -> Floats:
        return self.weights[self.listed[:1]] if len(self.listed) else np.ones(1)

    @property
    def spread_factors(self) -> Floats:
        return refined.spread_factor(np.array([self.spread]), np.array([self.frequency]))

    def own_sums(self, gamma: float) -> Floats:
        weights = self.weights[self.listed_by_id]
        return paper.f_beta(weights, gamma, np.zeros(len(weights), int), 1)

    def listing(self, neighbours: Ints) -> Listers:
        listed = self.listed_by_id
        return list_entries(self.ids[listed], self.weights[listed], neighbours)

    def having(self, neighbours: Ints) -> Listers:
        return list_entries(self.ids, self.weights, neighbours)
