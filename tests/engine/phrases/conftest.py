import pytest

from engine.cache.store import Store
from engine.index.selection import Selection
from tests.engine.selections import corpus_over


@pytest.fixture(scope="session")
def phrases_of(index_of):
    """A corpus in which each given noun phrase occurs the given number of times."""

    def phrases_of(counts, lemmatised=False, **settings):
        text = "".join(f"It is in the {phrase} of it .\n\n" * n for phrase, n in counts.items())
        return corpus_over(Selection(index_of(text, preprocessed=not lemmatised)), **settings)

    return phrases_of


@pytest.fixture(autouse=True)
def tables_stay_in_memory(monkeypatch):
    """These tests index hundreds of tiny corpora, and the disk would take most of their time."""
    monkeypatch.setattr(Store, "load", lambda *_: None)
    monkeypatch.setattr(Store, "save", lambda *_: None)
