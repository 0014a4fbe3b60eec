"""Random corpora and settings, on which the engine must agree with the oracle."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from engine.counts import windows
from engine.index.selection import Selection
from engine.settings import Settings
from engine.similarity import nearest
from engine.similarity.refined import parameters_for
from tests.engine.similarity.opening import corpus_over, state
from tests.engine.similarity.oracle import Oracle

WORDS = """
apple boat cloud desk engine farm goat hill island jar king lamp moon nest ocean piano queen river
salt tree uncle valley wheel yard zebra
""".split()
DROPPED = ["the", "of", "1984", ","]


def write(sentence, rng):
    """The sentence as prose, with tokens that similarity must pass over."""
    rest = (f"{rng.choice(DROPPED)} {word}" if rng.random() < 0.3 else word for word in sentence)
    return " ".join([sentence[0].title(), *list(rest)[1:]]) + "."


@pytest.fixture(params=range(16))
def case(request, index_of, monkeypatch):
    """An engine, an oracle and a generator. Blocks and shards are tiny, so their seams are hit."""
    monkeypatch.setattr(windows, "_BLOCK_PLACES", 200)
    monkeypatch.setattr(nearest, "_SHARD_ENTRIES", 700)
    seed, rng = request.param, random.Random(request.param)
    method, overlap = ["paper", "refined"][seed % 2], ["lists", "positive"][seed // 2 % 2]
    raw = bool(seed // 4 % 2)
    sentences = [
        [
            word.title() if raw and rng.random() < 0.2 else word
            for word in rng.choices(WORDS, range(1, len(WORDS) + 1), k=rng.randint(1, 11))
        ]
        for _ in range(rng.randint(4, 35))
    ]
    text = "\n\n".join(write(s, rng) if raw else " ".join(s) for s in sentences)
    settings = Settings(
        method,
        rng.choice([1, 2, 5, 12]),
        rng.choice([0.3, 2.0, 6.5]),
        rng.choice([1, 2.5, 3]),
        overlap,
    )
    engine = corpus_over(Selection(index_of(text, preprocessed=not raw)), settings)
    if method == "refined":
        # The defaults of a larger corpus bring in the weights for names and repetitions.
        state(engine).parameters = replace(
            parameters_for(settings, rng.choice([10**3, 10**6, 10**8])), least_beta=3
        )
    oracle = Oracle(sentences, engine.parameters)
    targets = rng.sample(sorted(oracle.f), 5)
    if not raw:
        targets.append(" ".join(max(sentences, key=len)[:2]))
    return engine, oracle, targets


def test_lists(case):
    engine, oracle, targets = case
    assert (engine.stats().tokens, engine.stats().types) == (oracle.m, oracle.n)
    for target in targets:
        result, fb, pmi = engine.neighbours(target), oracle.counts(target)[0], oracle.pmi(target)
        assert result.beta == pytest.approx(oracle.beta(target))
        listed = oracle.listed(target)
        if engine.settings.method == "refined":
            listed = [t for t in listed if fb[t] > 1] + [t for t in listed if fb[t] == 1]
        assert [each.word for each in engine.sim(target, targets[0]).x] == list(listed)
        assert [(each.word, each.count, each.weight) for each in result.words] == [
            (t, fb[t], pytest.approx(pmi[t], rel=1e-12)) for t in listed
        ]
        for t in oracle.f:
            assert len(state(engine).pair_hits(target, t)) == fb[t]


def test_scores(case):
    engine, oracle, targets = case
    for a, b in zip(targets, [*targets[1:], targets[0]], strict=True):
        result = engine.sim(a, b)
        assert result.score == pytest.approx(oracle.score(a, b), rel=1e-9)
        assert result.sums == pytest.approx((oracle.total(a, b), oracle.total(b, a)))
        assert result.score == engine.score(b, a) == engine.score(a, b)
        assert sum(each.share for each in result.contributions) == pytest.approx(
            int(result.score > 0)
        )
        shared = {*oracle.listed(a)} & {*oracle.listed(b)}
        assert {each.word for each in result.x if each.shared} == shared
        counted = {each.word for each in [*result.x, *result.y] if each.shared or each.one_sided}
        assert {each.word for each in result.contributions} == counted


def test_similar_is_sim_over_the_vocabulary(case):
    engine, oracle, targets = case
    for target in targets[-2:]:
        result = engine.similar(target, limit=0, kind="related", names=True)
        others = {t for t, f in oracle.f.items() if f >= result.floor} - {*target.split()}
        scores = {t: score for t in others if (score := engine.score(target, t))}
        assert {each.word: each.score for each in result.words} == pytest.approx(scores, rel=1e-12)
        order = sorted(scores, key=lambda t: (-round(scores[t], 9), t))
        assert [each.word for each in result.words] == order
        assert engine.similar(target, limit=3, kind="related", names=True).words == result.words[:3]


def test_occurrences_far_apart_do_not_damp_each_other(index_of):
    sentences = [["goat", "hill"]] * 3 + [["salt", "jar", "desk"]] * 600 + [["goat", "river"]] * 2
    engine = corpus_over(
        Selection(index_of("\n".join(map(" ".join, sentences)), preprocessed=True)), Settings()
    )
    state(engine).parameters = parameters_for(Settings(), 10**8)
    expected = Oracle(sentences, engine.parameters).counts("goat")[1]["river"]
    assert expected > 2
    assert engine.pmi("goat", "river").weighted == pytest.approx(expected)


@pytest.mark.parametrize("overlap", ["lists", "positive"])
@pytest.mark.parametrize("method", ["paper", "refined"])
def test_synonyms_are_the_types_that_count_between_a_word_and_its_list(index_of, method, overlap):
    rng = random.Random(3)
    sentences = [rng.choices(WORDS, range(1, 26), k=rng.randint(2, 9)) for _ in range(60)]
    index = index_of("\n".join(map(" ".join, sentences)), preprocessed=True)
    engine = corpus_over(Selection(index), Settings(method, 2, 4.0, overlap=overlap))
    oracle = Oracle(sentences, parameters_for(Settings("paper", 2, 4.0, overlap=overlap), 0))
    totals, pairs = Counter(), Counter()
    for y in oracle.listed("tree"):
        counted = set()
        for own, other in (("tree", y), (y, "tree")):
            pmi = oracle.pmi(other)
            for t in oracle.listed(own):
                if t in oracle.listed(other) or (overlap == "positive" and pmi.get(t, 0) > 0):
                    totals[t] += pmi[t]
                    counted.add(t)
        pairs.update(counted)
    expected = sorted(totals, key=lambda t: (-round(totals[t], 9), t))
    assert len(expected) > 3
    assert [(each.word, each.score, each.pairs) for each in engine.synonyms("tree").words] == [
        (t, pytest.approx(totals[t]), pairs[t]) for t in expected
    ]
