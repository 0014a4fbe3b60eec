import math
import re

import pytest

from engine.index.selection import Selection
from engine.terms.termhood import CLUES, threshold
from tests.engine.selections import corpus_over


def parts(terms, phrase):
    return {part.name: part.value for part in terms.why(phrase).parts}


FOR_AND_AGAINST = [
    ("fuel pump", "in all", "+"),
    ("fuel pump", "a phrase that recurs", "+"),
    ("gasket", "a word of keyness", "+"),
    ("fuel pump", "in a million elsewhere", "-"),
    ("fuel pump", "other phrases with its words recur", "+"),
    ("good pressure", "any subject uses", "-"),
    ("torque converter", "the text defines", "+"),
    ("brake drum", "a few stretches", "+"),
    ("Royal Society", "need not recur", "+"),
    ("Royal Society", "a long text has many", "-"),
    ("fuel pump", "punctuation follows", "+"),
    ("steep angle", "“of” follows", "-"),
    ("angle of attack", "joined loosely", "-"),
    ("ferritic", "an adjective or a verb", "-"),
    ("driver's seat", "a possessive", "-"),
    ("fuel pump relay", "longer than two words", "-"),
]


def test_each_clue_counts_for_or_against_a_term_as_a_terminologist_would(terms_of, monkeypatch):
    monkeypatch.setattr("engine.terms.termhood._SHORT_TEXT", 500)
    seen = "fuel pump, gasket, good pressure, good road, steep angle of attack, driver's seat"
    terms = terms_of(
        " ".join(f"We looked at the {each}." for each in seen.split(", ") * 3)
        + " This is called a torque converter. We wrote to the Royal Society. The wire is ferritic."
        + " It has a fuel pump relay. It has a brake drum, a brake drum and a brake drum."
        + " We went home." * 300
    )
    met = set()
    for phrase, words, sign in FOR_AND_AGAINST:
        workings = (each for part in terms.why(phrase).parts for each in part.working.split("; "))
        (working,) = (each for each in workings if words in each)
        assert re.search(rf"\(\{sign}(?!0\.00)[\d.]+\)$", working), working
        met |= {clue for clue in CLUES if words in clue.wording}
    assert [clue.measure for clue in set(CLUES) - met] == ["english"]  # It needs another language.


def test_frequency_is_the_stated_formula(terms_in):
    terms = terms_in(["fuel pump"] * 2 + ["fuel pump gasket"] * 6)
    assert parts(terms, "fuel pump")["frequency"] == pytest.approx((0.6 + 0.75) * math.log2(8))


@pytest.mark.parametrize(
    ("sentence", "gain"),
    [
        ("This is called a torque converter.", 4),
        ("It is known as the “torque converter”.", 4),
        ("A torque converter is a coupling.", 4),
        ("It has a torque converter (TC) and the TC is new.", 4),
        ("It has a torque converter, which passes power on.", 2),
        ("We think that a torque converter is a coupling.", 2),
        ("The script must call the torque converter.", 0),
        ("The torque converter is the same.", 0),
        ("We know what it is called. The torque converter broke.", 0),
    ],
)
def test_a_definition_or_an_acronym_counts(terms_of, sentence, gain):
    assert parts(terms_of(sentence), "torque converter").get("treatment", 0) == gain


@pytest.mark.parametrize(
    ("language", "term", "definition", "other"),
    [
        ("fr", "rotor", "La pièce qui tourne est appelée rotor.", "Il répare le rotor."),
        ("es", "rotor", "Un rotor es una pieza que gira.", "Ella compra el rotor."),
        (
            "de",
            "Rotor",
            "Das drehende Teil der Maschine nennt man Rotor.",
            "Er repariert den Rotor.",
        ),
        ("nl", "rotor", "Een deel dat draait noemen we de rotor.", "Hij koopt de rotor."),
    ],
)
def test_each_language_has_its_definitions(terms_of, language, term, definition, other):
    assert terms_of(f"{other} {definition}", language=language).term(
        term, related=0
    ).definitions == (definition,)


@pytest.mark.parametrize("general", ["higher pressure", "good pressure", "driver's pressure"])
def test_general_wording_ranks_below_a_term_seen_as_often(terms_in, general):
    terms = terms_in([general, "manifold pressure", "good tyre", "good road"] * 2)
    assert terms.why(general).score < terms.why("manifold pressure").score - 0.5


def test_a_general_word_counts_for_less_in_a_set_phrase(terms_in):
    def penalty(phrases):
        working = {p.name: p.working for p in terms_in(phrases).why("main sequence").parts}
        return float(working["keyness"].rpartition("(")[2].rstrip(")"))

    assert penalty(["main sequence"] * 9) == pytest.approx(-3.5 * 0.1)
    assert penalty(["main sequence", *["main road", "sequence"] * 8]) == pytest.approx(-3.5 * 0.9)


def test_a_name_is_not_a_heading(terms_of):
    terms = terms_of("Brake Drums\n\nWe wrote to the Royal Society.")
    assert parts(terms, "Royal Society")["treatment"] == 2.5
    assert [row.term for row in terms.terms(rejected=True, words="multi") if row.is_name] == [
        "Royal Society"
    ]


def test_a_larger_corpus_asks_for_more():
    assert [threshold(words) for words in (0, 1000, 200_000, 10**6)] == [-2, -1.5, 1.3, 2.1]


def test_the_sample_reads_like_an_index(sample_index):
    terms = corpus_over(Selection(sample_index))
    best = {row.term for row in terms.terms(limit=100)}
    assert {"lung disease", "lambda calculus", "fuel injection", "automobile"} <= best
    assert not any(terms.why(text).accepted for text in ("example", "way", "people", "first time"))
    assert any(row.total == 1 for row in terms.terms())


def test_a_recurring_eponym_is_spared(terms_in):
    terms = terms_in(["Kepler's third law", "Kepler's third law", "Newton's third law"])
    assert "any subject" not in str(terms.why("Kepler's third law").parts)
    assert "any subject" in str(terms.why("Newton's third law").parts)


def test_one_definition_counts_for_less_among_hundreds_of_uses(terms_of):
    terms = terms_of("We saw the piston. " * 399 + "The piston is a marvel.")
    assert parts(terms, "piston")["treatment"] == pytest.approx(4 / 4, abs=0.01)
