"""The questions that are built on the score."""

import math
from itertools import permutations

import pytest

from engine.errors import QueryError
from engine.index.selection import Selection
from engine.settings import Settings
from engine.similarity.refined import parameters_for
from tests.engine.similarity.opening import corpus_over, state


def test_choose(sample):
    choice = sample.choose("car", ["lung", "xylophone", "Automobiles", "quantifier"])
    assert choice.answer == "Automobiles"
    related, alike = sample.score("car", "lung"), sample.score("car", "lung", measure="alike")
    assert choice.scores["lung"] == pytest.approx((related + alike) / 2)
    assert {(c.related, c.alike) for c in choice.candidates if c.word == "lung"} == {
        (related, alike)
    }
    assert choice.scores["xylophone"] == 0
    assert "not in this corpus" in choice.candidates[-1].note


def test_choose_never_breaks_a_tie(sample):
    choice = sample.choose("car", ["automobile", "automobiles", "lung"])
    assert (choice.answer, choice.reason) == (None, "No answer: automobile and automobiles tie.")
    assert sample.choose("car", ["xylophone"]).answer is None


def test_choose_knows_a_stop_word_by_its_neighbours(index_of):
    text = "Trains often run late. Trains frequently run late. Cooks gently stir thick soup. " * 4
    engine = corpus_over(Selection(index_of(text + "Filler words pad things. " * 20)), Settings())
    assert engine.choose("often", ["gently", "frequently"]).answer == "frequently"


def test_outlier(sample):
    result = sample.outlier("The doctor found a gearbox in the patient's lung, Xanthippe.")
    assert result.outlier == "gearbox"
    others = [sample.score("gearbox", word) for word in ("doctor", "find", "patient", "lung")]
    assert result.words[0].fit == pytest.approx(sum(others) / 4)
    assert "xanthippe" in result.notes[0]


def test_a_word_seen_once_is_too_little_known_to_be_the_outlier(sample):
    result = sample.outlier("The doctor examined the patient's lungs and gearbox")
    assert min(result.words, key=lambda each: each.fit).word == "examine"
    assert result.outlier == "gearbox"


def test_textsim_takes_the_pairing_with_the_highest_sum_of_squares(sample):
    left, right = ["patient", "doctor", "car", "engine"], ["physician", "nurse", "motor", "driver"]
    scores = {word: sample.choose(word, right).scores for word in left}
    sums = (
        sum(scores[a][b] ** 2 for a, b in zip(left, order, strict=True))
        for order in permutations(right)
    )
    result = sample.textsim(" ".join(left), " ".join(right))
    assert sum(link.score**2 for link in result.alignment) == pytest.approx(max(sums))
    first = sample.textsim(
        "The doctor examined the patient", "The physician checked the man"
    ).alignment[0]
    assert (first.a, first.b) == ("doctor", "physician")


def test_texts_that_are_too_short_or_too_long(sample):
    with pytest.raises(QueryError, match="at least three"):
        sample.outlier("the car and the cars and a lung")
    with pytest.raises(QueryError, match="needs a word"):
        sample.textsim("of the 12", "car")
    with pytest.raises(QueryError, match="at most 200"):
        sample.outlier(" ".join(f"word{number}" for number in range(300)))


def test_textsim_aligns_equal_words_and_then_similar_ones(sample):
    a, b = "The doctors of Zog bought a car", "a doctor, Zog, automobiles"
    result, similar = (
        sample.textsim(a, b),
        sample.choose("car", ["automobile"]).scores["automobile"],
    )
    assert [(link.a, link.b, link.score) for link in result.alignment] == [
        ("doctor", "doctor", 1),
        ("zog", "zog", 1),
        ("car", "automobile", pytest.approx(similar)),
        ("buy", None, 0),
    ]
    assert result.score == pytest.approx((2 + similar) * (4 + 3) / (2 * 4 * 3))
    assert result.score == pytest.approx(sample.textsim(b, a).score)


def test_textsim_stays_below_one_under_paper(paper):
    assert 0 < paper.textsim("car", "automobile").score < 1 < paper.score("car", "automobile")


def test_contrast(paper):
    pair, contrast = paper.sim("car", "automobile"), paper.contrast("car", "automobile")
    assert [each.word for each in contrast.only_a] == [e.word for e in pair.x if not e.shared]
    assert [each.word for each in contrast.only_b] == [e.word for e in pair.y if not e.shared]


@pytest.mark.parametrize("parameter", ["alpha", "delta", "gamma"])
def test_a_sweep_is_sim_at_each_value(sample, sample_index, parameter):
    sweep = sample.sweep("car", "automobile", over=parameter)
    assert sweep.current in sweep.values
    for value, score in zip(sweep.values, sweep.scores, strict=True):
        engine = corpus_over(Selection(sample_index), Settings(**{parameter: value}))
        assert score == engine.score("car", "automobile")


def test_the_papers_pmi_with_its_numbers(paper):
    working = paper.pmi("automobile", "industry")
    assert [step.formula for step in working.steps] == ["log2(7 · 70 / (10 · 6))"]
    assert (working.pmi, working.rank) == (pytest.approx(math.log2(490 / 60)), 18)
    assert "never stands" in paper.pmi("automobile", "driver").verdict


def test_refined_factors_multiply_to_the_listed_weight(sample):
    for rank, neighbour in enumerate(sample.neighbours("lung", limit=5).words, 1):
        working = sample.pmi("lung", neighbour.word)
        assert (working.fb, working.weight, working.rank) == (
            neighbour.count,
            neighbour.weight,
            rank,
        )
        assert working.steps[0].value == working.pmi == neighbour.pmi
        product = math.prod(step.value for step in working.steps[2:-1])
        assert product == pytest.approx(neighbour.weight, abs=1e-5)


def test_thesaurus(sample):
    thesaurus = sample.thesaurus(["car", "xylophone"], each=3)
    assert thesaurus.entries == (sample.similar("car", limit=3),)
    assert "xylophone" in thesaurus.notes[0]
    assert len(sample.thesaurus(limit=4, each=2).rows()) == 8


def test_suggested_pairs_score_well_and_repeat_no_word(sample):
    pairs = sample.suggested_pairs(limit=6)
    assert len({word for pair in pairs for word in pair}) == 12
    assert min(sample.score(*pair) for pair in pairs) > 1.5 * sample.score("car", "lung")


def test_a_name_is_discounted_in_a_large_corpus(index_of):
    text = "Goats like Paris. Paris goats graze. " + "Cooks stir thick soup. " * 9
    engine = corpus_over(Selection(index_of(text)), Settings())
    state(engine).parameters = parameters_for(Settings(), 10**8)
    *_, names, last = engine.pmi("goat", "Paris").steps
    assert (names.formula, names.value) == ("1 − 0.4 · 0.500", 0.8)
    assert last.formula.endswith("· 0.800")
