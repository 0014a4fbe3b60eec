from types import SimpleNamespace

from engine import Corpus
from engine.asking.opened import NO_STOPS, OpenCorpus, Origin
from engine.settings import Settings


def corpus_over(selection, reference=None, **settings):
    """A corpus that answers from a selection which is already made."""
    opener = SimpleNamespace(
        label="test", selection=lambda *_: selection, reference=lambda _: reference
    )
    origin = Origin(opener, "no decisions", lambda _: NO_STOPS, lambda _: [], lambda _: {})
    corpus = object.__new__(Corpus)
    corpus._open = OpenCorpus(origin, Settings(reference=reference and "reference", **settings))
    return corpus
