import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.languages import splitting
from engine.languages.language import language_named
from engine.languages.tokens import Shape, shape_of, shapes_of, word_of


def split(text):
    return splitting.split(text, language_named("en"))


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("COVID-19 non-logical naïve", ["COVID-19", "non-logical", "naïve"]),
        ("the car’s, don't", ["the", "car’s", ",", "don't"]),
        ("workers' pay", ["workers'", "pay"]),
        ("‘workers’ pay", ["‘", "workers", "’", "pay"]),
        ("U.S. trade, e.g., 3.5% of 1,000", "U.S. trade , e.g. , 3.5 % of 1,000".split()),
        ("H–R plots–Or not", ["H–R", "plots", "–", "Or", "not"]),
        ("one—two--three", ["one", "—", "two", "-", "-", "three"]),
        ("(see https://example.org/a).", ["(", "see", "https://example.org/a", ")", "."]),
        ("\x1b[31mred", ["\x1b[31m", "red"]),
        ("हिन्दी भाषा", ["हिन्दी", "भाषा"]),
    ],
)
def test_splitting(text, forms):
    assert split(text) == forms


@pytest.mark.parametrize(
    "written",
    [
        "Café’s-fine",
        unicodedata.normalize("NFD", "café's-fine"),
        "café's-ﬁne",
        "ca\u00adfé's\u2011fine",
        "CAFÉ'S-FINE",
    ],
)
def test_spellings_that_look_alike_are_one_word(written):
    assert [word_of(form) for form in split(written)] == ["café's-fine"]


@pytest.mark.parametrize(
    ("form", "shape"),
    [
        ("car", Shape.LOWER),
        ("1990s", Shape.LOWER),
        ("Car", Shape.CAPITALISED),
        ("DNA", Shape.UPPER),
        ("mRNA", Shape.MIXED),
        ("1990-95", Shape.NUMBER),
        ("me@example.org", Shape.OTHER),
        ("x" * 101, Shape.OTHER),
    ],
)
def test_shapes(form, shape):
    assert shape_of(form) == shape


@given(st.lists(st.text("aZÉéǅ中1.-", min_size=1, max_size=4) | st.just("a" * 101)))
def test_many_shapes_at_once_are_those_of_each_form(forms):
    assert shapes_of(forms).tolist() == list(map(shape_of, forms))
