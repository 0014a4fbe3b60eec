"""Every question about word similarity, for one corpus and one choice of settings."""

from functools import cached_property

import numpy as np

from engine.concordance.hits import Hits
from engine.index.index import Index
from engine.settings import Settings
from engine.similarity.neighbours import NeighboursResult, list_neighbours
from engine.similarity.pairs import SimResult, explain_pair
from engine.similarity.parameters import Parameters, parameters_for
from engine.similarity.profiles import Profile, profile_of
from engine.similarity.stream import Stream
from engine.similarity.suggested import suggest_pairs
from engine.similarity.targets import content_lemma, find_target, pair_hits


class Similarity:
    """Cheap to construct: tables are loaded, or built, by the first question that needs them."""

    def __init__(self, index: Index, settings: Settings) -> None:
        self._index = index
        self._settings = settings

    @cached_property
    def _stream(self) -> Stream:
        return Stream(self._index, self._settings)

    @property
    def tokens(self) -> int:
        """m: the running words that are left once stop words and numbers are dropped."""
        return self._stream.tokens

    @property
    def types(self) -> int:
        """n: the distinct lemmas among them."""
        return self._stream.types

    @cached_property
    def parameters(self) -> Parameters:
        return parameters_for(self._settings, self.tokens)

    def prepare(self) -> None:
        """Build the tables that `sim` needs."""
        _ = self._stream

    def sim(self, a: str, b: str) -> SimResult:
        return explain_pair(self._stream, self._profile(a), self._profile(b), self.parameters)

    def neighbours(self, word: str, limit: int = 0) -> NeighboursResult:
        return list_neighbours(self._index.lemmas, self._profile(word), self.parameters, limit)

    def pair_hits(self, word: str, neighbour: str) -> Hits:
        """One hit on `word` for each co-occurrence that fb counts."""
        target, lemma = find_target(self._stream, word), content_lemma(self._stream, neighbour)
        return pair_hits(self._stream, target, lemma, self.parameters.alpha)

    def suggested_pairs(self, limit: int = 8) -> list[tuple[str, str]]:
        return suggest_pairs(self._stream, self.parameters, limit)

    def completions(self, prefix: str, limit: int = 10) -> tuple[str, ...]:
        """The commonest content lemmas that start with `prefix`."""
        ids = self._index.lemmas.starting_with(self._index.word_of(prefix))
        counts = self._stream.frequencies[ids.start : ids.stop]
        best = np.argsort(-counts, kind="stable")[: limit or None]
        return tuple(self._index.lemmas.take(best[counts[best] > 0] + ids.start))

    def _profile(self, typed: str) -> Profile:
        return profile_of(self._stream, find_target(self._stream, typed), self.parameters)
