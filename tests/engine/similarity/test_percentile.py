"""A pair is compared with pairs of its own word classes, and the settings move both scores."""

import random

import pytest

from engine import Corpus


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    """Thirty words of each class, drawn at random, so that no two nouns are specially alike."""
    draw, rows = random.Random(1), []
    for _ in range(900):
        for number, tag in enumerate(("ADJ", "NOUN", "VERB"), 1):
            word = tag.lower() + draw.choice("abcdef") + draw.choice("ghijk")
            rows.append(f"{number}\t{word}\t{word}\t{tag}" + "\t_" * 6)
        rows.append("")
    folder = tmp_path_factory.mktemp("classes")
    (folder / "a.conllu").write_text("\n".join(rows) + "\n")
    return Corpus(folder / "a.conllu", cache_dir=folder / "cache")


def test_a_tenth_of_random_nouns_stand_above_the_ninetieth_percentile(corpus):
    nouns, draw = corpus.content_words("noun", limit=0), random.Random(2)
    readings = [corpus.sim(*draw.sample(nouns, 2), kind="alike").readings[0] for _ in range(150)]
    assert {reading.classes for reading in readings} == {("noun", "noun")}
    assert 0.03 < sum(reading.percentile >= 90 for reading in readings) / len(readings) < 0.2


@pytest.mark.parametrize("name", ["alpha", "delta"])
def test_the_value_in_force_gives_both_default_scores(corpus, name):
    def scores(**settings):
        return [r.score for r in corpus.with_settings(**settings).sim("nounag", "nounbh").readings]

    usual = getattr(corpus.parameters, name)
    assert scores(**{name: usual}) == scores()
    moved = corpus.with_settings(**{name: usual * 2}).sim("nounag", "nounbh", kind="alike")
    assert getattr(moved.parameters, name) == {"alpha": 6, "delta": 0.6}[name]
