import json
import math
from pathlib import Path

import pytest

from engine.counts.noun_phrases import NounPhrases
from engine.errors import QueryError
from engine.index.selection import Selection
from tests.engine.selections import corpus_over

SAMPLE = Path(__file__).parents[3] / "sample_corpus"
CHEST = {"active lung disease": 2, "active disease": 5, "Lung Diseases": 1, "chest pain clinic": 3}


def test_a_bracketing_keeps_the_words_as_typed_and_folds_plurals(phrases_of):
    found = phrases_of(CHEST, lemmatised=True, method="paper").bracket("Active lung diseases")
    assert found.bracketed == found.steps[-1].partial == "[Active [lung diseases]]"
    assert (found.alone, found.total, found.decided) == (2, 2, True)
    data = json.loads(json.dumps(found.to_dict()))
    assert data["tree"] == ["Active", ["lung", "diseases"]]
    assert data["steps"][0]["pairs"] == [["Active", "lung"], ["Active", "diseases"]]
    assert [data["steps"][0][key] for key in ("left", "right", "factor")] == [2, 7, 1.5]


def test_only_plurals_are_folded(phrases_of):
    corpus = phrases_of(
        {"mice": 1, "mouse": 1, "mouse's cage": 1, "caged birds": 1}, lemmatised=True
    )
    table = NounPhrases(corpus.selection)
    assert table.units_of("mice cages bird") == table.units_of("mouse cage birds")
    assert len(set(table.units_of("mouse mouse's cage caged"))) == 4
    assert table.units_of("caging") == (-1,)


def test_the_factors_are_settings(phrases_of):
    found = phrases_of(CHEST, method="paper", fco_factor=3.5).bracket("active lung disease")
    assert [(s.factor, s.verdict) for s in found.steps] == [
        (3.5, "undecided"), (3, "undecided"), (5, "right"),
    ]  # fmt: skip


@pytest.mark.parametrize("method", ["paper", "refined"])
def test_absent_words_count_nothing_and_leave_the_case_undecided(phrases_of, method):
    found = phrases_of(CHEST, method=method).bracket("purple gnu yurt")
    assert (found.bracketed, found.decided) == ("[purple [gnu yurt]]", False)
    assert "Undecided" in found.conclusion
    assert "“gnu” is not in this corpus" in found.notes[1]


def test_lengths_of_a_typed_phrase(phrases_of):
    phrases = phrases_of(CHEST, lemmatised=True)
    assert phrases.bracket("lung disease").tree == ("lung", "disease")
    assert phrases.bracket("lung disease").steps == ()
    assert phrases.bracket("lung " * 200).steps[-1].comparison < 600
    for refused in ("", "lung", "[ ] !", "lung " * 201):
        with pytest.raises(QueryError):
            phrases.bracket(refused)


@pytest.mark.parametrize("text", ["It is so.", "lung " * 100_000], ids=["none", "one long list"])
def test_a_corpus_without_noun_phrases(index_of, text):
    phrases = corpus_over(Selection(index_of(text)))
    assert phrases.ambiguous().to_dict() == {"total": 0, "phrases": []}
    assert phrases.ambiguous(contains="lu").total == 0
    assert phrases.decided_by("fco") is None
    assert phrases.compare_phrase("lung is so").bracketing.total == 0


def test_ambiguous_lists_commonest_first_in_the_commonest_spelling(phrases_of):
    phrases = phrases_of(CHEST | {"DNA repair genes": 3, "dna repair gene": 1}, lemmatised=True)
    listed = [(row.phrase, row.count) for row in phrases.ambiguous().phrases]
    assert listed == [("DNA repair genes", 4), ("chest pain clinic", 3), ("active lung disease", 2)]
    assert (len(phrases.ambiguous(limit=1).phrases), phrases.ambiguous(limit=1).total) == (1, 3)
    assert [p.phrase for p in phrases.ambiguous(contains="Diseases act").phrases[:]] == [
        listed[2][0]
    ]


def test_compare_follows_the_formulas(phrases_of):
    phrases = phrases_of({"hot dog": 2, "hot summer": 6, "dogs": 2}, lemmatised=True)
    compared = phrases.compare_phrase("hot dog")
    (pair,) = compared.pairs
    assert (pair.together, pair.first, pair.second, pair.words) == (2, 8, 4, 78)
    assert phrases.subterm_lines("dog").total == 4
    xy, x, y = 2 / 78, 8 / 78, 4 / 78
    expected = [1 / 4, 1 / 2, math.log2(xy / x / y), (xy - x * y) / (y - x * y)]
    assert [row["value"] for row in compared.rows()] == pytest.approx(expected)


def test_compare_shows_where_a_measure_parts_from_the_ladder(phrases_of):
    counts = {"hot dog": 9, "hot kiosk": 1, "dog": 50}
    compared = phrases_of(counts, method="paper").compare_phrase("hot dog kiosk")
    assert [row["verdict"] for row in compared.rows()] == [
        "left",
        "left",
        "right",
        "right",
        "right",
    ]
    assert "mutual information" in compared.summary()
    json.dumps(compared.to_dict(), allow_nan=False)


def test_each_of_the_papers_rungs_decides_a_phrase_of_the_sample(index_of):
    index = index_of(*(path.read_text("utf-8") for path in sorted(SAMPLE.glob("*.txt"))))
    phrases = corpus_over(Selection(index), method="paper")
    for measure in ("fco", "fcco", "ficco"):
        found = phrases.decided_by(measure)
        assert (found.decided, found.steps[-1].measure) == (True, measure)
    assert phrases.bracket("active lung disease").bracketed == "[active [lung disease]]"


def test_a_phrase_counts_its_hyphenated_uses_unless_the_method_is_the_papers(phrases_of):
    counts = {"lung-disease clinics": 3, "lung disease clinic": 1, "chest pain nurse": 2}
    phrases = phrases_of(counts, lemmatised=True)
    found = phrases.bracket("lung disease clinic")
    assert (found.alone, found.total, found.notes) == (4, 4, ())
    listed = [(row.phrase, row.count) for row in phrases.ambiguous().phrases]
    assert listed == [("lung disease clinic", 4), ("chest pain nurse", 2)]
    paper = phrases_of(counts, lemmatised=True, method="paper")
    assert paper.bracket("lung disease clinic").total == 1
