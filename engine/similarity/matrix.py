"""The profiles of the whole vocabulary, turned round so that a neighbour finds its words.

The words are cut into shards, each a table of its own. That bounds the memory of a build, and a
cancelled one resumes where it stopped.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np

from engine.arrays import Arrays, Floats, Ints, ranges, starts_of
from engine.similarity.formulas import direct_weight, method_pmi, scaled
from engine.similarity.parameters import Parameters
from engine.similarity.profiles import Profile, profile_of
from engine.similarity.scoring import self_score
from engine.similarity.stream import Stream
from engine.similarity.targets import lemma_target

MAX_WORDS = 50_000
"""The table holds the commonest words, and a word's place in a shard must fit 16 bits."""

_SHARD_ENTRIES = 16_000_000


@dataclass(frozen=True, eq=False)
class _Shard:
    """For each neighbour, the words that list it, and apart from them the rest of positive PMI."""

    words: Ints
    arrays: Arrays
    self_scores: Floats

    def entries(self, kind: str, neighbours: Ints) -> tuple[Ints, Ints]:
        """Where the entries of these neighbours are, and how many each one has."""
        starts = self.arrays[f"{kind}_starts"]
        lengths = starts[neighbours + 1] - starts[neighbours]
        return ranges(starts[neighbours], lengths), lengths


class Matrix:
    """Scores one target against every word seen at least `floor` times, just as `sim` would."""

    def __init__(self, stream: Stream, parameters: Parameters) -> None:
        self._stream, self._parameters = stream, parameters
        frequencies = stream.frequencies[stream.by_frequency]
        first_left_out = int(frequencies[MAX_WORDS]) if len(frequencies) > MAX_WORDS else 0
        self.floor = max(first_left_out + 1, parameters.floor, 2)
        self.words = stream.by_frequency[: np.count_nonzero(frequencies >= self.floor)]
        # A word's distinct neighbours grow more slowly than its occurrences. So does its cost.
        self._work = starts_of((2.0 * parameters.alpha * frequencies[: len(self.words)]) ** 0.9)
        firsts = np.unique(self._work[:-1] // _SHARD_ENTRIES, return_index=True)[1].tolist()
        self._shards = list(map(self._shard, firsts, [*firsts[1:], len(self.words)]))

    def scores(self, profile: Profile) -> Floats:
        """The score with each of `words`."""
        parameters = self._parameters
        raw = np.concatenate([[], *(self._raw(shard, profile) for shard in self._shards)])
        if parameters.method == "paper":
            return raw
        own = np.zeros(len(self._stream.frequencies))
        own[profile.ids[profile.listed]] = profile.pmi[profile.listed]
        raw += direct_weight(parameters) * own[self.words] ** parameters.gamma
        self_scores = np.concatenate([[], *(shard.self_scores for shard in self._shards)])
        return scaled(raw, self_score(profile, parameters), self_scores)

    def _raw(self, shard: _Shard, profile: Profile) -> Floats:
        """The raw score, but for the direct term that comes from the target's own list."""
        parameters = self._parameters
        x = np.sort(profile.listed)
        sum_x = self._powers(shard, "listed", profile.ids[x])
        if parameters.overlap == "positive":
            sum_x += self._powers(shard, "rest", profile.ids[x])
        counted = x if parameters.overlap == "lists" else slice(None)
        places, lengths = shard.entries("listed", profile.ids[counted])
        terms = np.repeat(profile.pmi[counted] ** parameters.gamma, lengths)
        sum_y = np.bincount(shard.arrays["listed_words"].take(places), terms, len(shard.words))
        raw: Floats = sum_x / max(len(x), 1) + sum_y / np.maximum(shard.arrays["lengths"], 1)
        if profile.lemma is not None:
            itself = np.array([profile.lemma])
            raw += direct_weight(parameters) * self._powers(shard, "listed", itself)
        return raw

    def _powers(self, shard: _Shard, kind: str, neighbours: Ints) -> Floats:
        """For each word W of the shard, Σ pmi(t, W)^γ over these neighbours t."""
        places, lengths = shard.entries(kind, neighbours)
        words = shard.arrays[f"{kind}_words"].take(places)
        pmi = method_pmi(
            self._stream,
            np.repeat(neighbours, lengths),
            shard.arrays[f"{kind}_weights"].take(places).astype(float),
            self._stream.frequencies[shard.words].take(words),
            self._parameters,
        )
        return np.bincount(words, pmi**self._parameters.gamma, len(shard.words)).astype(float)

    def _shard(self, first: int, end: int) -> _Shard:
        index, parameters = self._stream.index, self._parameters
        key = [self._stream.key, first, parameters.method, parameters.alpha, parameters.delta]
        arrays = index.table("profiles", key, partial(self._build, first, end))
        bare = _Shard(self.words[first:end], arrays, np.empty(0))

        def self_scores() -> Arrays:
            self._report(first)
            sums = self._powers(bare, "listed", np.arange(len(self._stream.frequencies)))
            return {"scores": 2 * sums / np.maximum(arrays["lengths"], 1)}

        own = index.table("self-scores", [key, parameters.gamma], self_scores)
        return _Shard(bare.words, arrays, own["scores"])

    def _build(self, first: int, end: int) -> Arrays:
        listed, rest = [], []
        for place in range(first, end):
            self._report(place)
            target = lemma_target(self._stream, int(self.words[place]))
            profile = profile_of(self._stream, target, self._parameters)
            weights = profile.weights.astype(np.float32)
            unlisted = np.ones(len(weights), bool)
            unlisted[profile.listed] = False
            listed.append((profile.ids[profile.listed], weights[profile.listed]))
            rest.append((profile.ids[unlisted], weights[unlisted]))
        size = len(self._stream.frequencies)
        return {
            "lengths": np.array([len(ids) for ids, _ in listed]),
            **_by_neighbour("listed", listed, size),
            **_by_neighbour("rest", rest, size),
        }

    def _report(self, place: int) -> None:
        self._stream.index.progress("Profiling the vocabulary", self._work[place] / self._work[-1])


def _by_neighbour(kind: str, rows: list[tuple[Ints, Floats]], size: int) -> Arrays:
    from scipy.sparse import csr_array

    ids, weights = (np.concatenate(column) for column in zip(*rows, strict=True))
    starts = starts_of(np.array([len(row) for row, _ in rows])).astype(np.int32)
    turned = csr_array((weights, ids, starts), shape=(len(rows), size)).tocsc()
    return {
        f"{kind}_starts": turned.indptr,
        f"{kind}_words": turned.indices.astype(np.uint16),
        f"{kind}_weights": turned.data,
    }
