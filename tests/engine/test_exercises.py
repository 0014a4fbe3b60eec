import json
import math
from itertools import product
from random import Random

import pytest

from engine import SAMPLE, Corpus, SocpmiError

SETTINGS = [
    {},
    {"method": "paper"},
    {"alpha": 3, "delta": 2.5, "gamma": 1.5, "fco_factor": 4, "ficco_factor": 1},
]


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    return Corpus.sample(cache_dir=tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="module", params=SETTINGS, ids=str)
def drawn(request, sample):
    """A corpus, and a way to its exercises of one kind."""
    corpus = sample.with_settings(**request.param)
    exercises = corpus.exercises(count=5).exercises
    assert len(exercises) == 25
    return corpus, lambda kind: [each for each in exercises if each.kind == kind]


def test_the_seed_decides_the_draw(sample):
    first, again, other = (sample.exercises(seed=seed, count=1).to_dict() for seed in (7, 7, 8))
    assert json.dumps(first) == json.dumps(again)
    assert [x["kind"] for x in first["exercises"]] == ["pmi", "beta", "sum", "rung", "rule"]
    assert [x["question"] for x in first["exercises"]] != [
        x["question"] for x in other["exercises"]
    ]


def test_a_numbers_key_is_what_the_command_says(drawn):
    corpus, of_kind = drawn
    for each in of_kind("pmi"):
        assert each.answer.right == (corpus.pmi(each.working.word, each.working.neighbour).pmi,)
    for each in of_kind("beta"):
        assert each.answer.right == (corpus.neighbours(each.working.word).beta,)
    for each in of_kind("sum"):
        assert each.answer.right == corpus.sim(each.working.a, each.working.b).sums[:1]


def test_a_choices_key_is_what_the_command_says_and_varies(drawn):
    corpus, of_kind = drawn
    for each in of_kind("rung"):
        steps = corpus.bracket(each.question).steps
        decisive = [step.measure for step in steps if step.verdict != "undecided"]
        assert list(filter(each.answer.accepts, each.choices)) == (decisive or ["none"])
    for each in of_kind("rule"):
        failed = [f"rule {x.number}" for x in corpus.why(each.question).rules if not x.passed]
        assert list(filter(each.answer.accepts, each.choices)) == (failed or ["none"])
    assert len({each.answer for each in of_kind("rung")}) >= 3
    assert len({each.answer for each in of_kind("rule")}) >= 3


@pytest.mark.parametrize("method", ["paper", "refined"])
def test_each_rule_has_its_turn(tmp_path, method):
    phrases = {
        "blood gas test": 2,
        "blood gas": 9,
        "blood test": 2,
        "previous year": 2,
        "red fox": 1,
    }
    text = "".join(f"We saw the {phrase}. " * times for phrase, times in phrases.items())
    (tmp_path / "text.txt").write_text(text)
    drawn = Corpus(tmp_path / "text.txt", method=method).exercises(count=5).exercises
    assert {x.question: x.answer.right[0] for x in drawn if x.kind == "rule"} == {
        "gas test": "rule 1",
        "blood test": "rule 2",
        "previous year": "rule 3",
        "red fox": "rule 4",
        "blood gas": "none",
    }


@pytest.mark.parametrize(("seed", "alpha"), [(1, 2), (2, 5), (3, 5)])
def test_the_pmi_is_what_a_student_would_count(tmp_path, seed, alpha):
    random = Random(seed)
    topics = [[a + b + "o" for b in "aeiu"] for a in "bdfgk"]
    lines = [random.choices(random.choice(topics), k=random.randint(2, 9)) for _ in range(80)]
    (tmp_path / "text.txt").write_text("\n".join(map(" ".join, lines)))
    drawn = Corpus(tmp_path / "text.txt", preprocessed=True, alpha=alpha).exercises(seed=seed)
    exercise = drawn.exercises[0]
    word, t = exercise.working.word, exercise.working.neighbour
    tokens = [token for line in lines for token in line]
    fb = sum(
        (line[i], line[j]) == (word, t) and abs(i - j) <= alpha
        for line in lines
        for i, j in product(range(len(line)), repeat=2)
    )
    pmi = math.log2(fb * len(tokens) / (tokens.count(word) * tokens.count(t)))
    assert (exercise.alpha, exercise.working.fb) == (alpha, fb)
    assert exercise.answer.right == pytest.approx([pmi])
    marks = [exercise.answer.accepts(f"{pmi + error:.1f}") for error in (-0.2, 0, 0.2)]
    assert marks == [False, True, False]


def test_no_sum_prints_a_pmi_that_is_asked_for():
    corpus = Corpus(SAMPLE / "walkthrough.txt", preprocessed=True, method="paper", delta=0.7)
    sums = 0
    for seed in range(20):
        asked, *others = corpus.exercises(seed=seed, count=1).exercises
        for each in (x for x in others if x.kind == "sum"):
            given = [{x, t.word} for x in (each.working.a, each.working.b) for t in each.counted]
            assert {asked.working.word, asked.working.neighbour} not in given
            sums += 1
    assert sums


@pytest.mark.parametrize("count", [0, 31])
def test_the_count_has_limits(sample, count):
    with pytest.raises(SocpmiError, match="count"):
        sample.exercises(count=count)


def test_a_kind_that_runs_short_is_noted(tmp_path):
    (tmp_path / "text.txt").write_text("Cats purr. " * 5 + "Dogs bark. " * 5)
    drawn = Corpus(tmp_path / "text.txt", method="paper").exercises(count=5)
    assert "This corpus gives only 2 of 5 PMIs." in drawn.notes
    assert "This corpus gives no phrases for the ladder." in drawn.notes


def test_a_corpus_that_is_too_small_says_so(tmp_path):
    (tmp_path / "text.txt").write_text("Cats purr.")
    with pytest.raises(SocpmiError, match="too small to draw exercises"):
        Corpus(tmp_path / "text.txt").exercises()
