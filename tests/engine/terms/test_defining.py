"""A definition says what the thing is, and a context is a whole sentence."""

import pytest

DEFINITIONS = [
    "A gasket is a seal that lies between two parts.",
    "A gasket (GK) refers to a seal between two parts.",
    "The seal between two parts is called a gasket.",
    "Gasket: a seal that lies between two parts.",
    "Gasket — a seal between two metal parts.",
    "We replaced the gasket, a thin seal between two parts, at home.",
    "We replaced the gasket (the thin seal between two parts).",
]
REMARKS = [
    "The gasket is a useful thing to have.",
    "The gasket is one of the parts that we sell.",
    "The odd result of such work (called a gasket) is the subject of our next chapter.",
    "The flat ones are cheap; they are called gaskets.",
    "Without a gasket, a hot engine will lose all its oil.",
    "We bought a gasket, a hose, a belt and a pump.",
    "Gasket: Materials and Faults",
    "Gasket: the shop will send it on Monday.",
    "Gasket\n\nThe engine needs a new seal every year.",
]


def definitions(terms_of, text):
    return terms_of(f"We fit the gasket.\n\n{text}").term("gasket", related=0).definitions


@pytest.mark.parametrize("sentence", DEFINITIONS)
def test_each_kind_of_definition_is_found(terms_of, sentence):
    assert definitions(terms_of, sentence) == (sentence,)


@pytest.mark.parametrize("text", REMARKS)
def test_a_remark_is_no_definition(terms_of, text):
    assert definitions(terms_of, text) == ()


def test_a_term_on_a_line_of_its_own_is_defined_by_a_noun_phrase_below_it(terms_of):
    described = "A seal that lies between two parts."
    assert definitions(terms_of, f"gasket\n\n{described}") == (described,)


def test_a_whole_sentence_is_a_better_context_than_a_broken_definition(terms_of):
    whole = "The old gasket in the engine will soon need a new seal."
    terms = terms_of(f"A gasket is a seal (between the\n\n{whole}")
    assert terms.term("gasket", related=0).sentences[0] == whole
