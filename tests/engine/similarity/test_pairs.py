import json
import math

import pytest

from engine.errors import QueryError, UnknownWordError
from engine.index.selection import Selection
from engine.settings import Settings
from engine.similarity import profiler
from engine.similarity.refined import parameters_for
from tests.engine.similarity.opening import corpus_over, state


@pytest.mark.parametrize("overlap", ["lists", "positive"])
def test_the_walkthrough(walkthrough, overlap):
    engine = corpus_over(
        Selection(walkthrough), Settings(method="paper", delta=0.7, overlap=overlap)
    )
    result = engine.sim("car", "automobile")
    assert (engine.stats().tokens, engine.stats().types, len(result.x), len(result.y)) == (
        70,
        43,
        23,
        19,
    )
    assert result.beta == pytest.approx((24.886, 24.886), abs=5e-4)
    assert result.sums == pytest.approx((44.282, 22.375), abs=5e-4)
    assert result.formula == "score 44.282 / 23 + 22.375 / 19 = 3.1029"
    shared = [(each.word, each.count, round(each.pmi, 3)) for each in result.y if each.shared]
    assert shared == [("industry", 7, 3.03), ("recession", 1, 2.544)]


def test_the_papers_other_defaults_ignore_corpus_size():
    for tokens in (70, 10**8):
        p = parameters_for(Settings(method="paper"), tokens)
        assert (p.alpha, p.gamma, p.overlap, p.floor) == (5, 3, "lists", 1)


def test_an_automatic_delta_runs_between_the_papers_two_values(walkthrough):
    auto = Settings(method="paper")
    deltas = [parameters_for(auto, tokens).delta for tokens in (70, 150_000, 5 * 10**6, 10**9)]
    assert deltas == [0.7, 0.9, 3.0, 6.5]
    assert parameters_for(Settings(delta=None), 10**6) == parameters_for(Settings(), 10**6)
    for settings, advised in ((auto, False), (Settings(method="paper", delta=6.5), True)):
        notes = corpus_over(Selection(walkthrough), settings).sim("car", "automobile").notes
        assert ("--delta auto gives 0.7" in " ".join(notes)) == advised


def test_refined_defaults_grow_with_the_corpus():
    chosen = [parameters_for(Settings(), tokens) for tokens in (0, 10**5, 5 * 10**6, 35 * 10**6)]
    assert [(p.alpha, p.delta, p.floor, p.shift, p.half_evidence, p.damping) for p in chosen] == [
        (10, 1.5, 2, 0, 0.4, 0),
        (10, 1.5, 2, 1, 0.4, 0),
        (8, 2.1, 3, 0.64, 0.4, 0.6),
        (7, 2.6, 5, 0, 0.4, 1),
    ]


def test_a_few_sentences_give_a_list_or_a_true_reason(index_of):
    text = "The WHO issued a vaccine guideline. The WHO revised the vaccine guideline. Nurses sing."
    engine = corpus_over(Selection(index_of(text)), Settings())
    assert "vaccine" in [each.word for each in engine.neighbours("WHO").words]
    assert "occurs at least twice" in engine.neighbours("nurse").notes[0]


def test_synonyms_beat_unrelated_words(sample):
    assert sample.score("car", "automobile") > 2.5 * sample.score("car", "lung")


def test_inflections_are_one_word(sample):
    result = sample.sim("Cars", "car's")
    assert (result.a, result.b, result.score) == ("car", "car", 1)
    assert "Both words count as “car”." in result.notes


def test_the_steps_come_to_the_score(sample):
    result = sample.sim("lung", "disease")
    overlap = sum(result.sums) / math.sqrt(math.prod(result.self_scores))
    assert result.direct > 0
    assert [step.value for step in result.steps] == pytest.approx(
        [overlap, 0.9 * overlap + 0.1 * result.direct]
    )
    assert {each.word for each in result.contributions if each.direct} == {"lung", "disease"}


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("the", "stop word"),
        ("1984", "number"),
        ("", "not a single word"),
        ("goat * the yard", "no wildcards"),
        ("of the", "only stop words"),
        ("yard goat", "though each of its words is"),
        ("goat xylophone", "“xylophone” is not in this corpus"),
    ],
)
def test_words_that_cannot_be_scored(index_of, word, message):
    engine = corpus_over(Selection(index_of("The goat of the yard was born in 1984.")), Settings())
    with pytest.raises(QueryError, match=message):
        engine.sim("goat", word)


def test_a_misspelling_gets_suggestions(sample):
    with pytest.raises(UnknownWordError) as raised:
        sample.sim("automobil", "car")
    assert "automobile" in raised.value.suggestions


@pytest.mark.parametrize(
    ("a", "b", "note"),
    [
        ("car", "pursuit", "occurs only once"),
        ("driver", "expand", "no word in common"),
        ("car", "automobile", "only 2 words in common"),
        ("car", "automobile", "“car” occurs only 6 times"),
    ],
)
def test_notes(paper, a, b, note):
    assert note in " ".join(paper.sim(a, b).notes)


def test_stop_words_can_be_added_or_replaced(index_of):
    index = index_of("The goats ate the hay.")
    assert corpus_over(Selection(index), Settings()).stats().tokens == 3
    assert corpus_over(Selection(index), Settings(stop_words={"Goats"})).content_words("") == (
        "eat",
        "hay",
    )
    assert (
        corpus_over(Selection(index), Settings(stop_words={"hay"}, default_stops=False))
        .stats()
        .tokens
        == 4
    )


def test_hits_point_at_both_words(index_of):
    index = index_of("Goats of the hill met a goat. The hill is steep.")
    engine = corpus_over(Selection(index), Settings(alpha=3))
    hits = state(engine).pair_hits("goat", "hill")
    assert (hits.starts.tolist(), hits.partners.tolist()) == ([0, 6], [3, 3])
    assert state(engine).pair_hits("goat", "goat").partners.tolist() == [6, 0]


def test_the_window_of_a_term_lies_around_it(index_of):
    index = index_of("Huge balance of trade deficits grow. Balance of trade\n\nFigures fell.")
    engine = corpus_over(Selection(index), Settings(alpha=1))
    words = "huge", "deficit", "grow", "trade", "figure"
    assert [len(state(engine).pair_hits("balances of trade", w)) for w in words] == [1, 1, 0, 0, 0]


@pytest.mark.parametrize("method", ["refined", "paper"])
@pytest.mark.parametrize("text", ["Goat.", "Goat goat goat.", "A goat ate the goat's hay."])
def test_every_question_survives_a_tiny_corpus(index_of, text, method):
    engine = corpus_over(Selection(index_of(text)), Settings(method=method))
    results = [
        engine.sim("goat", "goat"),
        engine.neighbours("goat"),
        engine.similar("goat"),
        engine.thesaurus(),
        engine.compare("goat", "goat"),
        engine.contrast("goat", "goat"),
        engine.choose("goat", ["sheep"]),
        engine.textsim("goat", "sheep"),
        engine.sweep("goat", "goat", over="alpha"),
        engine.pmi("goat", "goat"),
    ]
    for result in results:
        assert json.loads(json.dumps(result.to_dict(), allow_nan=False)) == result.to_dict()
        assert str(result).startswith(result.summary())
    assert engine.suggested_pairs() == []


def test_a_corpus_of_stop_words(index_of):
    engine = corpus_over(Selection(index_of("It is what it is.")), Settings())
    assert (engine.stats().tokens, engine.suggested_pairs(), engine.thesaurus().entries) == (
        0,
        [],
        (),
    )
    for measure in ("socpmi", "pmi", "ppmi-cosine", "lsa"):
        assert engine.choose("it", ["is"], measure=measure).answer is None


def test_forgetting_profiles_changes_no_answer(sample, sample_index, monkeypatch):
    pairs = [("car", "lung"), ("engine", "car"), ("lung", "doctor"), ("car", "lung")]
    expected = [sample.sim(*pair) for pair in pairs]
    monkeypatch.setattr(profiler, "MAX_ENTRIES", 500)
    forgetful = corpus_over(Selection(sample_index), Settings())
    assert [forgetful.sim(*pair) for pair in pairs] == expected
