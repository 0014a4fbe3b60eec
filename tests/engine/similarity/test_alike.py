"""The score over slots, and `similar`."""

import random
from dataclasses import replace

import pytest

from engine import Corpus
from engine.errors import QueryError
from engine.index.selection import Selection
from engine.settings import Settings
from engine.similarity import nearest, profiler, refined, similarity
from tests.engine.similarity.opening import corpus_over, state
from tests.engine.similarity.oracle import SlotOracle


@pytest.fixture(params=range(5))
def case(request, index_of, monkeypatch):
    """Batches and shards are tiny, so their seams are hit. Odd seeds count in a sample.

    Catalan has no tagger, so all the words are of one class.
    """
    monkeypatch.setattr(profiler, "_BATCH_OCCURRENCES", 50)
    monkeypatch.setattr(nearest, "_SHARD_ENTRIES", 300)
    rng, sample = random.Random(request.param), 15 * (request.param % 2)
    monkeypatch.setattr(
        similarity,
        "alike_parameters",
        lambda *a: replace(refined.alike_parameters(*a), sample=sample),
    )
    sentences = [rng.choices("abcdefghi", range(1, 10), k=rng.randint(1, 7)) for _ in range(70)]
    index = index_of("\n".join(map(" ".join, sentences)), preprocessed=True, language="ca")
    engine = corpus_over(Selection(index), Settings(alpha=rng.randint(1, 3), delta=0.001))
    term = " ".join(max(sentences, key=len)[1:3])
    return (
        engine,
        SlotOracle(sentences, state(engine).profiler("alike").parameters),
        ["b", "i", term],
    )


def test_each_slot_has_the_oracles_count_weight_and_lines(case):
    engine, oracle, targets = case
    for target in targets:
        found, fb = engine.neighbours(target, kind="alike").words, oracle.counts(target)
        assert {each.word: each.weight for each in found} == pytest.approx(oracle.listed(target))
        assert all(each.count == fb[each.word] for each in found)
        assert {slot: len(state(engine).pair_hits(target, slot)) for slot in fb} == fb
    for slot in list(fb)[:12]:
        working = engine.pmi(target, slot)
        assert engine.slot_lines(slot).total == oracle.slot_counts[slot]
        assert max(working.weight, 0) == pytest.approx(oracle.listed(target).get(slot, 0)) or (
            "too rare" in working.verdict or "its own" in working.verdict
        )


def test_similar_and_sim_give_the_oracles_scores(case):
    engine, oracle, targets = case
    for target in targets:
        result = engine.similar(target, limit=0, terms=False)
        others = {t for t, f in oracle.f.items() if f >= result.floor} - {*target.split()}
        expected = {t: score for t in others if (score := oracle.score(target, t))}
        assert {each.word: each.score for each in result.words} == pytest.approx(expected)
        pair = engine.sim(target, result.words[0].word, kind="alike")
        assert pair.score == pytest.approx(result.words[0].score) == pair.steps[-1].value
        assert pair.to_dict()["related"] == engine.score(pair.a, pair.b)


FARM = """
The farmer fed the goat at dawn. The farmer fed the sheep at dawn. The goat eats hay in the barn.
The sheep eats hay in the barn. We painted the wooden fence. We repaired the wooden gate.
They painted a gate. They repaired a fence. We met Anna at dawn. We met Boris at dawn.
A young goat ran. A young sheep ran. The dairy goat eats hay. The hill sheep eats hay.
"""


@pytest.fixture(scope="module")
def farm(index_of):
    return corpus_over(Selection(index_of(FARM * 4 + "A young calf ran. " * 3)), Settings())


def words(result):
    return [each.word for each in result.words]


def test_the_alike_fill_a_words_place_and_the_related_stand_beside_it(farm):
    assert words(farm.similar("goat", limit=1)) == ["sheep"]
    assert words(farm.similar("paint", limit=1)) == ["repair"]
    assert farm.score("goat", "eat", measure="alike") == 0 < farm.score("goat", "eat")
    assert "eat" in words(farm.similar("goat", limit=0, kind="related"))


def test_a_slot_holds_function_words_and_punctuation_in_any_inflection(farm):
    assert (
        len(state(farm).pair_hits("goat", "fed the ___"))
        == len(state(farm).pair_hits("gate", "a ___ ."))
        == 4
    )
    assert farm.slot_lines("young ___ run").total == 11


@pytest.mark.parametrize("slot", ["a b c ___", "___ ___", "the ___ xylophone", "‹near› a b"])
def test_a_malformed_slot_is_refused(farm, slot):
    with pytest.raises(QueryError):
        state(farm).pair_hits("goat", slot)


def test_filters(farm):
    def related(**filters):
        return farm.similar("goat", limit=0, kind="related", **filters).words

    assert {each.word_class for each in related(word_class="verb")} == {"verb"}
    for filters in ({}, {"min_count": 4}, {"min_spread": 4}):
        assert ("calf" in [each.word for each in related(**filters)]) == (not filters)
    assert "anna" not in [each.word for each in related()]
    assert "anna" in [each.word for each in related(names=True)]
    assert words(farm.similar("Anna", limit=1)) == ["boris"]
    for wrong in ({"word_class": "gerund"}, {"min_spread": 101}):
        with pytest.raises(QueryError):
            related(**wrong)


def test_a_letter_is_listed_only_as_a_name_is(index_of):
    text = "".join(f"We compute {what} twice. " for what in ("f", "g", "sums", "totals")) * 3
    engine = corpus_over(Selection(index_of(text)), Settings())
    assert {"f", "g"}.isdisjoint(words(engine.similar("sum", limit=0, kind="related")))
    assert "g" in words(engine.similar("f", limit=0, kind="related"))


def test_a_term_finds_terms_but_none_that_holds_it(farm):
    farm = corpus_over(farm.selection, farm.settings, ["hill sheep", "dairy goat", "of the"])

    assert words(farm.similar("dairy goat", limit=1)) == ["hill sheep"]
    assert "hill sheep" not in words(farm.similar("goat", limit=0))
    asked = words(farm.similar("goat", limit=0, terms=True))
    assert "hill sheep" in asked
    assert "dairy goat" not in asked


def test_the_paper_has_no_second_score(paper):
    assert paper.similar("car").kind == "related"
    assert paper.sim("car", "automobile").to_dict()["alike"] is None
    with pytest.raises(QueryError, match="one score"):
        paper.sim("car", "automobile", kind="alike")


def test_a_stray_lemma_is_neither_meant_nor_listed(index_of):
    def sentence(*words):
        rows = (
            f"{n}\t{form}\t{lemma}\t{tag}\t_\t_\t_\t_\t_\t_\n"
            for n, (form, lemma, tag) in enumerate(words, 1)
        )
        return "".join(rows) + "\n"

    lake = "lakes", "lake", "NOUN"
    text = 60 * sentence(lake, ("frozen", "freeze", "VERB")) + 9 * sentence(
        lake, ("thawed", "thaw", "VERB")
    )
    for strays in (3, 4):
        rare = strays * sentence(lake, ("frozen", "frozen", "VERB"))
        engine = corpus_over(Selection(index_of(text + rare, suffix=".conllu")), Settings())
        assert engine.similar("frozen").word == "freeze"
        assert ("frozen" in words(engine.similar("thaw"))) == (strays == 4)


def test_without_tags_the_terms_are_the_commonest_pairs(tmp_path):
    text = "Avui el preu de venda puja. Avui el cost mitjà puja. Mantega, llet. Formatge. " * 5
    (tmp_path / "ca.txt").write_text(text, "utf-8")
    corpus = Corpus(tmp_path / "ca.txt", language="ca", cache_dir=tmp_path / "cache")
    assert words(corpus.similar("preu de venda"))[0] == "cost mitjà"
    pairs = nearest.common_pairs(state(corpus).stream)
    assert "preu de venda" in pairs
    assert not [pair for pair in pairs if "llet" in pair or "Formatge" in pair]
