"""The scores of some words with one another, and the groups that they fall into."""

from collections.abc import Collection
from typing import Annotated

import numpy as np

from engine.arrays import Floats, Ints, unique
from engine.asking.declaring import Argument, Option
from engine.asking.opened import OpenCorpus
from engine.errors import QueryError
from engine.similarity.results.pairs import Kind
from engine.similarity.results.rankings import Clusters
from engine.similarity.score import pair_score, score
from engine.similarity.similarity import Alike, similarity_of
from engine.similarity.table import ProfileTable, tabulate
from engine.similarity.targets import find_target

MAX_MATRIX_WORDS = 5_000
MAX_CLUSTERED_WORDS = 500


def similarity_matrix(
    corpus: OpenCorpus, words: Collection[str], *, kind: Kind = "related"
) -> Floats:
    """A square array with the score of `sim` for each pair, in the order given."""
    if not 1 <= len(words) <= MAX_MATRIX_WORDS:
        raise QueryError(f"Give from 1 to {MAX_MATRIX_WORDS:,} words.")
    profiler = similarity_of(corpus).profiler(kind)
    stream, parameters = profiler.stream, profiler.parameters
    profiles = list(profiler.make_all(find_target(stream, word) for word in words))
    table, places = ProfileTable(profiler, tabulate(profiler, profiles)), dict[object, list[int]]()
    for place, profile in enumerate(profiles):
        places.setdefault(profile.key, []).append(place)
    matrix = np.empty((len(words), len(words)))
    for row, profile in enumerate(profiles):
        stream.index.progress("Scoring", row / len(words))
        matrix[row] = score(profile, table, parameters).values
        matrix[row, places[profile.key]] = pair_score(profile, profile, parameters)
    # The two halves differ in their last digits, which libraries that check symmetry refuse.
    return np.triu(matrix) + np.triu(matrix, 1).T


def clusters(
    corpus: OpenCorpus,
    words: Annotated[Collection[str], Argument("W1 W2...", rest=True, fewest=2)],
    *,
    kind: Alike = "related",
    count: Annotated[int, Option("how many; 0 finds the clearest")] = 0,
) -> Clusters:
    """Sort words into groups, with the score of each pair."""
    words = list(dict.fromkeys(words))
    if not 2 <= len(words) <= MAX_CLUSTERED_WORDS:
        raise QueryError(f"Give from 2 to {MAX_CLUSTERED_WORDS} different words to cluster.")
    if count > len(words):
        raise QueryError(f"{len(words)} words cannot make {count:,} clusters.")
    matrix = similarity_matrix(corpus, words, kind=kind)
    cuts = _linked(matrix)
    labels = cuts[-count] if count else max(cuts, key=lambda cut: _separation(matrix, cut))
    order = np.argsort(labels, kind="stable")
    groups = (tuple(words[n] for n in np.flatnonzero(labels == each)) for each in unique(labels))
    return Clusters(tuple(groups), matrix[np.ix_(order, order)], kind)


def _linked(matrix: Floats) -> Ints:
    """A row of each word's group at each step of average linkage, from all apart to all in one."""
    from scipy.cluster.hierarchy import cut_tree, linkage

    scores = matrix[np.triu_indices(len(matrix), 1)]
    cuts: Ints = cut_tree(linkage(scores.max() - scores, "average")).T
    return cuts


def _separation(matrix: Floats, labels: Ints) -> float:
    """The sum over words of its mean score in its own group, less that in the next best.

    As in a silhouette, a word that is alone adds nothing, and nor does a single group.
    """
    members = labels[:, None] == unique(labels)
    others = members.sum(axis=0) - members
    means = (matrix - np.diag(matrix.diagonal())) @ members / np.maximum(others, 1)
    gains = means[members] - np.where(members, 0, means).max(axis=1)
    return float(gains[others[members] > 0].sum()) if members.shape[1] > 1 else 0.0
