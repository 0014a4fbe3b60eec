"""Questions about many words at once."""

from collections.abc import Collection
from typing import TYPE_CHECKING

from engine.arrays import Floats
from engine.asking.checking import checked
from engine.asking.opened import OpenCorpus
from engine.similarity.results.pairs import Kind

if TYPE_CHECKING:
    from engine.similarity.results.clusters import Clusters


class ClusterQuestions(OpenCorpus):
    @checked
    def similarity_matrix(self, words: Collection[str], *, kind: Kind = "related") -> Floats:
        """A square array with the score of `sim` for each pair, in the order given."""
        from engine.similarity.clusters import similarity_matrix

        return similarity_matrix(self._similarity.profiler(kind), list(words))

    @checked
    def clusters(
        self, words: Collection[str], *, count: int = 0, kind: Kind = "related"
    ) -> "Clusters":
        """The words in `count` groups, or for 0 in as many as stand most clearly apart."""
        from engine.similarity.clusters import clusters

        return clusters(self._similarity.profiler(kind), list(words), count)
