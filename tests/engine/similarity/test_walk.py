import random

import pytest

from engine.index.selection import Selection
from engine.settings import Settings
from tests.engine.similarity.opening import corpus_over


@pytest.fixture(scope="module")
def sentences():
    rng = random.Random(5)
    return [rng.choices("abcdefg", k=rng.randint(1, 12)) for _ in range(40)]


@pytest.fixture(scope="module")
def index(index_of, sentences):
    return index_of("\n".join(map(" ".join, sentences)), preprocessed=True)


@pytest.mark.parametrize("alpha", [1, 3, 20])
def test_the_windows_are_slices_of_the_sentences_and_add_up_to_fb(index, sentences, alpha):
    settings = Settings(method="paper", alpha=alpha)
    walk = corpus_over(Selection(index), settings).walk("a", "b", limit=1000)
    expected = [
        (tuple(words[max(at - alpha, 0) : at]), tuple(words[at + 1 : at + 1 + alpha]))
        for words in sentences
        for at, word in enumerate(words)
        if word == "a"
    ]
    assert [(window.left, window.right) for window in walk.windows] == expected
    fb = corpus_over(Selection(index), settings).pmi("a", "b").fb
    assert walk.windows[-1].running == walk.fb == dict(walk.tally(1000))["b"] == fb
    assert "a" not in dict(walk.tally(1000))


def test_a_sample_shows_windows_with_and_without_the_neighbour(index):
    walk = corpus_over(Selection(index), Settings(alpha=1)).walk("a", "b", limit=6)
    assert sorted(window.found > 0 for window in walk.windows) == [False] * 3 + [True] * 3
    assert list(walk.hits.starts) == sorted(set(walk.hits.starts))
    assert walk.frequency > 6


def test_a_term_has_its_window_around_all_of_it_and_skips_stop_words(index_of):
    index = index_of("Old red cars have the fuel pump of a new van today. Dogs bark.")
    (window,) = (
        corpus_over(Selection(index), Settings(alpha=2)).walk("fuel pump", "vans", limit=6).windows
    )
    assert (window.before, window.left) == (("old",), ("red", "car"))
    assert (window.right, window.found) == (("new", "van"), 1)
