import math
import random

import numpy as np
import pytest

from engine.errors import QueryError
from engine.index.selection import Selection
from engine.settings import Settings
from engine.similarity.results.rankings import MEASURES
from tests.engine.similarity.opening import corpus_over
from tests.engine.similarity.oracle import Oracle


@pytest.fixture(scope="module")
def case(index_of):
    """Three topics, each with its own words, and a few words that go anywhere."""
    rng = random.Random(1)
    topics = [[f"{topic}{n}" for n in range(3)] * 2 + ["x", "y", "z"] for topic in "abc"]
    sentences = [rng.choices(rng.choice(topics), k=rng.randint(2, 9)) for _ in range(90)]
    index = index_of("\n".join(map(" ".join, sentences)), preprocessed=True)
    engine = corpus_over(Selection(index), Settings(alpha=3))
    return engine, Oracle(sentences, engine.parameters)


PAIRS = [("a0", "a1"), ("a0", "b2"), ("x", "c1"), ("b1", "b1")]


def cosine(x, y):
    return np.dot(x, y) / (np.linalg.norm(x) * np.linalg.norm(y))


@pytest.mark.parametrize(("a", "b"), [*PAIRS, ("a0 a1", "a2")])
def test_first_order_pmi(case, a, b):
    engine, oracle = case
    ratio = oracle.counts(a)[0][b] * oracle.m / (len(oracle.occurrences(a)) * oracle.f[b])
    assert engine.score(a, b, measure="pmi") == pytest.approx(math.log2(max(ratio, 1)))


@pytest.mark.parametrize(("a", "b"), PAIRS)
def test_cosine_of_positive_pmi(case, a, b):
    engine, oracle = case
    vectors = [
        [math.log2(max(fb[t] / fb.total() / (f / oracle.m), 1)) for t, f in oracle.f.items()]
        for fb in (oracle.counts(a)[0], oracle.counts(b)[0])
    ]
    assert engine.score(a, b, measure="ppmi-cosine") == pytest.approx(cosine(*vectors))


@pytest.mark.parametrize(("a", "b"), PAIRS)
def test_lsa_is_the_truncated_svd(case, a, b):
    engine, oracle = case
    words = sorted(oracle.f)
    counts = np.array([[sentence.count(word) for sentence in oracle.sentences] for word in words])
    entropies = [-sum(p * math.log(p) for p in row / row.sum() if p) for row in counts]
    weights = 1 - np.array(entropies) / math.log(len(oracle.sentences))
    u, sigma, _ = np.linalg.svd(np.log1p(counts) * weights[:, None], full_matrices=False)
    vectors = (u * sigma)[:, : len(words) // 4]
    expected = cosine(vectors[words.index(a)], vectors[words.index(b)])
    assert engine.score(a, b, measure="lsa") == pytest.approx(expected, abs=1e-4)


def test_compare_shows_the_scores_that_evaluation_uses(case):
    engine, _ = case
    scores = {each.measure: each.score for each in engine.compare("a0", "a1").measures}
    assert list(scores) == ["refined", "paper", *MEASURES[1:]]
    del scores["paper"]
    assert list(scores.values()) == [
        engine.score("a0", "a1", measure=measure) for measure in MEASURES
    ]


@pytest.mark.parametrize("measure", MEASURES)
def test_every_measure_can_choose(case, measure):
    assert case[0].choose("a0", ["b0", "a2", "c1"], measure=measure).answer == "a2"


def test_an_unknown_measure(case):
    with pytest.raises(QueryError, match="one of socpmi, pmi"):
        case[0].score("a0", "a1", measure="word2vec")
