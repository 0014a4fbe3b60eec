from functools import cache
from pathlib import Path

import pytest

from engine.cache.store import Store
from engine.index.selection import Selection
from tests.engine.selections import corpus_over

SAMPLE = Path(__file__).parents[3] / "sample_corpus"


@pytest.fixture(autouse=True)
def in_memory(monkeypatch):
    """Writing twenty small tables takes longer than building them."""
    monkeypatch.setattr(Store, "load", lambda *_: None)
    monkeypatch.setattr(Store, "save", lambda *_: None)


@pytest.fixture(scope="session")
def sample_index(index_of):
    return index_of(*(file.read_text("utf-8") for file in sorted(SAMPLE.glob("*.txt"))))


@pytest.fixture(scope="session")
def terms_of(index_of):
    indexed = cache(index_of)

    def terms_of(*texts, language="en", **settings):
        return corpus_over(Selection(indexed(*texts, language=language)), **settings)

    return terms_of


@pytest.fixture(scope="session")
def terms_in(terms_of):
    """The terms of a text in which each of these noun phrases has a sentence."""

    def terms_in(phrases, **settings):
        return terms_of(" ".join(f"We looked at the {phrase}." for phrase in phrases), **settings)

    return terms_in
