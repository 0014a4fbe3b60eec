"""Pairs worth trying in a corpus, for the empty screen."""

import numpy as np

from engine.arrays import Ints
from engine.similarity.parameters import Parameters
from engine.similarity.profiles import Profile, profile_of
from engine.similarity.scoring import score_pair
from engine.similarity.stream import Stream
from engine.similarity.targets import lemma_target

_POOL = 120
_TOO_COMMON = 8_000


def suggest_pairs(stream: Stream, parameters: Parameters, limit: int) -> list[tuple[str, str]]:
    """High-scoring pairs of frequent, topical words. No word is offered twice."""
    pool = _topical_words(stream)
    profiles = []
    for done, lemma in enumerate(pool.tolist()):
        stream.index.progress("Choosing pairs", done / len(pool))
        profiles.append(profile_of(stream, lemma_target(stream, lemma), parameters))
    scored = sorted(
        (-score_pair(profiles[i], profiles[j], parameters).score, i, j)
        for i, j in _promising(profiles)
    )
    pairs: list[tuple[str, str]] = []
    for score, i, j in scored:
        pair = profiles[i].word, profiles[j].word
        if score and not any(word in earlier for earlier in pairs for word in pair):
            pairs.append(pair)
    return pairs[: limit or None]


def _topical_words(stream: Stream) -> Ints:
    """The frequent words whose occurrences cluster most, as the subjects of a text do."""
    common = stream.by_frequency[:20_000]
    common = common[stream.frequencies[common] <= _TOO_COMMON][: 4 * _POOL]
    common = common[[len(word) > 2 for word in stream.index.lemmas.take(common)]]
    weights = []
    for lemma in common.tolist():
        positions = stream.index.positions(lemma)
        near = min(len(stream.index.tokens) / len(positions) / 8, 200)
        weights.append(np.sum(np.diff(positions) < near) / len(positions) * np.log(len(positions)))
    return common[np.argsort(-np.array(weights), kind="stable")[:_POOL]]


def _promising(profiles: list[Profile]) -> list[tuple[int, int]]:
    """Each word with the one whose list is most like its own, unless they form a fixed phrase."""
    lists = [set(profile.ids[profile.listed].tolist()) for profile in profiles]
    pairs = set()
    for i, own in enumerate(lists):
        overlaps = {
            j: len(own & other) / len(own | other)
            for j, other in enumerate(lists)
            if own and j != i
        }
        best = sorted(overlaps, key=overlaps.__getitem__, reverse=True)[:2]
        pairs |= {(min(i, j), max(i, j)) for j in best}
    return sorted(pairs)
