"""What the questions about words share, for one selection and one choice of settings."""

from functools import cached_property
from typing import Annotated

from engine.arrays import among
from engine.asking.declaring import Option
from engine.asking.opened import OpenCorpus, kept
from engine.counts.stream import Stream
from engine.counts.windows import Target
from engine.errors import QueryError
from engine.index.hits import Hits
from engine.index.selection import Selection
from engine.index.word_classes import names_a_class
from engine.settings import Settings
from engine.similarity.percentile import Peers
from engine.similarity.profiler import Profiler, SlotProfiler
from engine.similarity.profiles import Profile
from engine.similarity.refined import alike_parameters, parameters_for
from engine.similarity.results.pairs import Kind, Parameters
from engine.similarity.slots import is_slot
from engine.similarity.targets import find_target

Alike = Annotated[
    Kind, Option("by the slots that words fill, and not by their windows", "alike", sets="alike")
]


class Similarity:
    """Cheap to construct: tables are loaded, or built, by the first question that needs them."""

    def __init__(self, selection: Selection, settings: Settings) -> None:
        self._selection, self._settings = selection, settings
        self._peers: dict[Kind, Peers] = {}

    @cached_property
    def stream(self) -> Stream:
        return Stream(self._selection, self._settings)

    @cached_property
    def parameters(self) -> Parameters:
        return parameters_for(self._settings, self.stream.tokens)

    @cached_property
    def windows(self) -> Profiler:
        return Profiler(self.stream, self.parameters)

    @cached_property
    def slots(self) -> SlotProfiler:
        return SlotProfiler(self.stream, alike_parameters(self._settings, self.stream.tokens))

    def profiler(self, kind: Kind) -> Profiler:
        if kind == "alike" and self._settings.method == "paper":
            raise QueryError("The paper has one score, over windows. “alike” needs method refined.")
        return self.slots if kind == "alike" else self.windows

    def peers(self, kind: Kind) -> Peers:
        return self._peers.setdefault(kind, Peers(self.profiler(kind)))

    def target(self, word: str) -> Target:
        return find_target(self.stream, word)

    def profile(self, word: str, kind: Kind) -> Profile:
        """A word's neighbours in this selection. Two selections' profiles can be scored."""
        return self.profiler(kind)(self.target(word))

    def pair_hits(self, word: str, neighbour: str) -> Hits:
        """One hit on `word` for each meeting that fb counts. The neighbour may be a slot."""
        profiler = self.slots if is_slot(neighbour) else self.windows
        target = self.target(word)
        if not is_slot(neighbour) and names_a_class(neighbour):
            other = self.target(neighbour)
            if other.lemma is not None:
                hits = profiler.hits(target, other.lemma)
                assert hits.partners is not None
                return hits[among(hits.partners, other.hits.starts)]
        return profiler.hits(target, profiler.find(neighbour))


@kept
def similarity_of(corpus: OpenCorpus) -> Similarity:
    return Similarity(corpus.selection, corpus.settings)


def prepare(corpus: OpenCorpus) -> None:
    _ = similarity_of(corpus).stream
