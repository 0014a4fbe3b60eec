import math
import re

import pytest

from engine.index.selection import Selection
from engine.terms.termhood import CLUES
from tests.engine.selections import corpus_over


def parts(terms, phrase):
    return {part.name: part.value for part in terms.why(phrase).parts}


FOR_AND_AGAINST = [
    ("fuel pump", "in all", "+"),
    ("fuel pump", "a phrase that recurs", "+"),
    ("spark plug", "keeps coming back", "+"),
    ("gasket", "a word of keyness", "+"),
    ("fuel pump", "in a million elsewhere", "-"),
    ("fuel pump", "other phrases with its words recur", "+"),
    ("good pressure", "any subject uses", "-"),
    ("torque converter", "the text defines", "+"),
    ("torque converter", "as a topic", "+"),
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
    monkeypatch.setattr("engine.terms.measures._SHORT_TEXT", 500)
    seen = "fuel pump, gasket, good pressure, good road, steep angle of attack, driver's seat"
    terms = terms_of(
        " ".join(f"We looked at the {each}." for each in seen.split(", ") * 3)
        + " This is called a torque converter. We wrote to the Royal Society. The wire is ferritic."
        + " It has a fuel pump relay. It has a brake drum, a brake drum and a brake drum."
        + " We got the spark plug." * 40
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
        ("This is called a torque converter.", 3),
        ("It is known as the “torque converter”.", 3),
        ("A torque converter is a coupling.", 3),
        ("It has a torque converter (TC) and the TC is new.", 3),
        ("It has a torque converter, which passes power on.", 1.5),
        ("We think that a torque converter is a coupling.", 1.5),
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


@pytest.mark.parametrize(
    ("text", "ways"),
    [
        ("We saw the brake drum there.", 0),
        ("The brake drum turns.", 0),
        ("It has a brake drum.", 1),
        ("Brake drums wear quickly.", 1),
        ("The Brake Drum\n\nWe went home.", 1),
        ("Mending the Brake Drum\n\nWe went home.", 0),
        ("A brake drum turns.", 2),
        ("Brake Drums\n\nA brake drum is a part that turns.", 2),
        ("We took the brake drum. " * 3 + "It has a brake drum.", 0),
    ],
)
def test_a_long_text_presents_a_topic_in_up_to_two_ways(terms_of, monkeypatch, text, ways):
    monkeypatch.setattr("engine.terms.measures._SHORT_TEXT", 0)
    verdict = terms_of(f"{text}\n\nWe looked at the brake drum.").why("brake drum")
    found = re.findall(r"as a topic \(([+\d.]+)\)", str(verdict.parts))
    assert sum(map(float, found)) == 3 * ways


def test_what_a_book_is_about_outranks_a_well_introduced_aside(terms_of, monkeypatch):
    monkeypatch.setattr("engine.terms.measures._SHORT_TEXT", 0)
    aside = "Soft Pegs\n\nA soft peg is a kind of rule. " + "We chose the soft peg. " * 18
    terms = terms_of(aside + "We drew the demand curve. " * 600 + "We went. " * 2000)
    assert [row.term for row in terms.terms(words="multi")] == ["demand curve", "soft peg"]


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
    assert parts(terms, "piston")["treatment"] == pytest.approx(3 / 4, abs=0.01)
