"""What makes a score readable: its percentile, and its neighbours in groups."""

import random
from itertools import combinations

import pytest

from engine.index.selection import Selection
from engine.settings import Settings
from engine.similarity import percentile
from tests.engine.similarity.opening import corpus_over


@pytest.mark.parametrize("measure", ["socpmi", "alike"])
def test_the_percentile_ranks_a_pair_among_those_of_its_frequency(index_of, measure):
    """Forty words occur eight times each, so they are all of one another's peers."""
    names = [f"w{number}" for number in range(40)]
    text = random.Random(0).sample(names * 8, 320)
    lines = "\n".join(" ".join(text[start : start + 4]) for start in range(0, 320, 4))
    engine = corpus_over(Selection(index_of(lines, preprocessed=True)), Settings())
    scores = {pair: engine.score(*pair, measure=measure) for pair in combinations(names, 2)}
    ranked = sorted(scores, key=scores.get)
    for pair in (ranked[0], ranked[400], ranked[-1]):
        result = engine.sim(*pair, kind="alike" if measure == "alike" else "related")
        below = sum(score < scores[pair] - 1e-9 for score in scores.values())
        assert result.percentile == round(100 * below / 780, 1)
    assert result.verdict in ("closely related", "used alike")
    assert result.standing == "Higher than 99% of noun pairs of like frequency."


def test_stored_peers_follow_the_settings(sample_index, monkeypatch):
    def percentiles():
        settings = Settings(), Settings(gamma=6), Settings(overlap="lists"), Settings()
        engines = (corpus_over(Selection(sample_index), each) for each in settings)
        return [engine.sim("car", "road").readings for engine in engines]

    expected = percentiles()
    monkeypatch.setattr(percentile, "_WORTH_STORING", 0)
    assert percentiles() == expected


def test_a_tiny_corpus_gives_no_percentile(index_of):
    text = "Goats eat hay. Sheep eat hay. " * 2 + "Cooks stir thick green pea soup."
    result = corpus_over(Selection(index_of(text)), Settings()).sim("goat", "sheep")
    assert (result.percentile, result.verdict) == (None, "too little text to tell")


def test_synonyms_and_strangers_get_opposite_verdicts(sample):
    assert sample.sim("car", "automobile").verdict in ("related", "closely related")
    assert sample.sim("car", "lung").verdict == "not related"


@pytest.mark.parametrize("kind", ["related", "alike"])
def test_the_groups_share_out_the_contributions(sample, kind):
    result = sample.sim("car", "automobile", kind=kind)
    shares = {each.word: each.share for each in result.contributions}
    assert 1 < len(result.groups) <= 6
    assert sorted(word for group in result.groups for word in group.members) == sorted(shares)
    for group in result.groups:
        assert group.share == pytest.approx(sum(map(shares.get, group.members)))
        assert group.words[0] == max(group.members, key=shares.get)


def test_neighbours_of_one_topic_form_a_group(index_of):
    rng = random.Random(2)
    topics = [[f"{topic}{number}" for number in range(7)] for topic in "abcdefghijklmnopqrst"]
    lines = [rng.sample(topic, 4) for topic in topics for _ in range(12)]
    lines += [[w, *rng.sample(t, 2)] for w in ("x1", "x2") for t in topics[:2] for _ in range(12)]
    index = index_of("\n".join(map(" ".join, lines)), preprocessed=True)
    groups = corpus_over(Selection(index), Settings()).sim("x1", "x2").groups
    assert sorted(sorted(group.members) for group in groups) == topics[:2]
