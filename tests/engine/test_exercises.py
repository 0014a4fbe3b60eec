import math
from itertools import product
from random import Random

import pytest

from engine import Corpus, SocpmiError
from engine.exercises.results import BracketExercise, PmiExercise, SynonymExercise


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    return Corpus.sample(cache_dir=tmp_path_factory.mktemp("cache"))


def of_kind(drawn, kind):
    return [each for each in drawn.exercises if isinstance(each, kind)]


def test_the_seed_decides_the_draw(sample):
    first, again, other = (sample.exercises(seed=seed, count=3).to_dict() for seed in (7, 7, 8))
    assert first == again
    assert first["exercises"] != other["exercises"]
    kinds = [each["kind"] for each in first["exercises"]]
    assert kinds == ["bracket"] * 3 + ["synonym"] * 3 + ["pmi"]


@pytest.mark.parametrize("method", ["refined", "paper"])
def test_phrases_go_to_both_sides_as_the_ladder_decides(sample, method):
    corpus = sample.with_settings(method=method)
    drawn = of_kind(corpus.exercises(count=6), BracketExercise)
    for each in drawn:
        a, b, c = each.question.split()
        found = corpus.bracket(each.question)
        assert each.choices == (f"[[{a} {b}] {c}]", f"[{a} [{b} {c}]]")
        assert list(filter(each.answer.accepts, each.choices)) == [found.bracketed]
        assert found.decided
        assert f"{a} {b}".lower() in each.sentence.lower()
    assert len({each.question for each in drawn}) == 6
    assert sum(each.answer.accepts(each.choices[0]) for each in drawn) == 3


def test_the_papers_method_gets_the_same_synonym_questions(sample):
    drawn = (sample.with_settings(method=name).exercises(count=2) for name in ("paper", "refined"))
    paper, refined = ([x.choices for x in of_kind(each, SynonymExercise)] for each in drawn)
    assert (paper, len(paper)) == (refined, 2)


def test_a_synonym_question_has_one_clear_answer_in_no_fixed_place(sample):
    places = set()
    for each in of_kind(sample.exercises(count=10), SynonymExercise):
        scores = {x: sample.sim(each.question, x, kind="alike").score for x in each.choices}
        *_, second, best = sorted(scores, key=scores.get)
        assert (len(scores), each.question in scores) == (4, False)
        assert list(filter(each.answer.accepts, each.choices)) == [best]
        assert scores[best] >= 2 * scores[second]
        assert sample.sim(each.question, best).percentile >= 75
        places.add(each.choices.index(best))
    assert len(places) > 2


@pytest.mark.parametrize(("seed", "alpha"), [(1, 2), (2, 5), (3, 5)])
def test_the_pmi_is_what_a_student_would_count(tmp_path, seed, alpha):
    random = Random(seed)
    topics = [[a + b + "o" for b in "aeiu"] for a in "bdfgk"]
    lines = [random.choices(random.choice(topics), k=random.randint(2, 9)) for _ in range(80)]
    (tmp_path / "text.txt").write_text("\n".join(map(" ".join, lines)))
    drawn = Corpus(tmp_path / "text.txt", preprocessed=True, alpha=alpha).exercises(seed=seed)
    (exercise,) = of_kind(drawn, PmiExercise)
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


@pytest.mark.parametrize("count", [0, 31])
def test_the_count_has_limits(sample, count):
    with pytest.raises(SocpmiError, match="count"):
        sample.exercises(count=count)


def test_a_kind_that_runs_short_is_noted(tmp_path):
    (tmp_path / "text.txt").write_text("Cats purr. " * 5 + "Dogs bark. " * 5)
    drawn = Corpus(tmp_path / "text.txt").exercises()
    assert len(of_kind(drawn, PmiExercise)) == len(drawn.exercises) == 1
    assert drawn.notes == (
        "This corpus gives no phrases to bracket.",
        "This corpus gives no synonym questions.",
    )


def test_a_corpus_that_is_too_small_says_so(tmp_path):
    (tmp_path / "text.txt").write_text("Cats purr.")
    with pytest.raises(SocpmiError, match="too small to draw exercises"):
        Corpus(tmp_path / "text.txt").exercises()
