from dataclasses import dataclass, fields

import numpy as np
import pytest

from engine import SAMPLE, Corpus, Settings
from engine.cache.tables import cached_table

BUILT = []


@dataclass(frozen=True)
class Shape:
    rows: int
    labels: frozenset = frozenset()


@cached_table
def ones(index, shape, scale=1):
    BUILT.append((shape, scale))
    return {"ones": np.full(shape.rows, scale)}


def test_a_table_is_built_once_for_each_set_of_arguments(index_of):
    index = index_of("Some words.")
    BUILT.clear()
    calls = [(Shape(2), 1), (Shape(3), 1), (Shape(2), 5), (Shape(2, frozenset("ab")), 1)]
    for shape, scale in calls * 2:
        assert ones(index, shape, scale)["ones"].tolist() == [scale] * shape.rows
    assert calls == BUILT


def test_a_builder_cannot_depend_on_what_the_key_would_miss(index_of):
    hidden = 3
    with pytest.raises(TypeError, match="as arguments"):
        cached_table(lambda index: {"a": np.zeros(hidden)})
    with pytest.raises(TypeError, match="cannot be part of a cache key"):
        ones(index_of("Some words."), object())


CHANGES = {
    "method": "paper",
    "alpha": 2,
    "delta": 4.0,
    "gamma": 0.5,
    "overlap": "lists",
    "fco_factor": 1000,
    "fcco_factor": 1,
    "ficco_factor": 1,
    "stop_words": {"wheel", "driver"},
    "stop_list": {"engine"},
    "default_stops": False,
    "reference": str(SAMPLE / "chest-medicine.txt"),
}


def answers(corpus):
    results = [
        corpus.stats(),
        corpus.sim("car", "engine"),
        corpus.similar("car"),
        corpus.compare("car", "road"),
        corpus.ambiguous(limit=40),
        corpus.with_settings(method="paper").bracket("spark plug gap setting"),
        corpus.terms(rejected=True, limit=400),
        corpus.terms(order="keyness", limit=40),
        corpus.funnel(),
        corpus.wordlist(limit=40),
    ]
    return [result.to_dict() for result in results], corpus.suggested_pairs()


@pytest.fixture(scope="module")
def warm(tmp_path_factory):
    """A corpus whose tables have all been built under the default settings."""
    corpus = Corpus(SAMPLE / "motoring.txt", cache_dir=tmp_path_factory.mktemp("warm"))
    return corpus, answers(corpus)


def test_every_setting_is_tried():
    # A tagger or a target opens another index, and shares no table. Selections have their tests.
    others = {"tagger", "target", "where", "against", "metadata", "dates"}
    assert {*CHANGES, *others} == {field.name for field in fields(Settings)}


@pytest.mark.parametrize("name", CHANGES)
def test_a_changed_setting_gives_the_same_answers_warm_as_cold(warm, name, tmp_path):
    corpus, usual = warm
    change = {name: CHANGES[name]}
    cold = answers(Corpus(SAMPLE / "motoring.txt", cache_dir=tmp_path, **change))
    assert answers(corpus.with_settings(**change)) == cold
    assert cold != usual
