"""A corpus over a ready selection, for tests that make their own index."""

from types import SimpleNamespace

from engine import Corpus
from engine.asking.opened import NO_STOPS, OpenCorpus, Origin
from engine.similarity.similarity import similarity_of


def corpus_over(selection, settings, terms=()):
    opener = SimpleNamespace(selection=lambda *_: selection, label="test")
    corpus = object.__new__(Corpus)
    origin = Origin(opener, None, lambda _: NO_STOPS, lambda _: terms, lambda _: {})
    corpus._open = OpenCorpus(origin, settings)
    return corpus


def state(corpus):
    return similarity_of(corpus._open)
