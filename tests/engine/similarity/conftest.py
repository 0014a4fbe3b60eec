from pathlib import Path

import pytest

from engine.index.selection import Selection
from engine.settings import Settings
from tests.engine.similarity.opening import corpus_over

SAMPLE = Path(__file__).parents[3] / "sample_corpus"


@pytest.fixture(scope="session")
def walkthrough(index_of):
    return index_of((SAMPLE / "walkthrough.txt").read_text("utf-8"), preprocessed=True)


@pytest.fixture(scope="session")
def paper(walkthrough):
    return corpus_over(Selection(walkthrough), Settings(method="paper", delta=0.7))


@pytest.fixture(scope="session")
def sample_index(index_of):
    return index_of(*(path.read_text("utf-8") for path in sorted(SAMPLE.glob("*.txt"))))


@pytest.fixture(scope="session")
def sample(sample_index):
    return corpus_over(Selection(sample_index), Settings())
