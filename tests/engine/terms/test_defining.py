"""A definition says what the thing is, and a context is a whole sentence."""

import re

import pytest

from engine.reading.term_marks import as_term

DEFINITIONS = [
    "A gasket is a seal that lies between two parts.",
    "A gasket (GK) refers to a seal between two parts.",
    "The seal between two parts is called a gasket.",
    "Gasket: a seal that lies between two parts.",
    "Gasket — a seal between two metal parts.",
    "We replaced the gasket, a thin seal between two parts, at home.",
    "We replaced the gasket (the thin seal between two parts).",
    "We sell gaskets, which are thin seals between two metal parts.",
    "Gasket: thin seal used to close the gap between two parts.",
    "Gasket A seal that lies between two parts.",
    "The oil is held back by a thin sheet of cork called a gasket.",
    "A seal is called a gasket if it lies between two fixed parts.",
    "A gasket is a sheet that seals the table of a milling machine.",
    "A gasket consists of a sheet of cork with holes for the bolts.",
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
    "Gasket\n\nThe Nature of Engine Faults",
    "Gasket: repair of the pump;",
    "A gasket is a seal with the following parts:",
    "The gasket is the cheapest part in the engine.",
    "The gasket is a thin seal, but the engine needs a new one every year.",
    "In the figure, the gasket is the grey ring at the top.",
    "The gasket measures the width of the gap in the engine.",
    "The shop sold us an odd object called a gasket.",
    "The oil is stopped by the gasket, a process known as cold sealing.",
    "The gasket is defined separately for each kind of engine.",
    "The gasket is defined in the list of spare parts.",
    "The thin seal between two pipes is called the gasket of honour.",
    "We fit the pump (see the note on the gasket, a thin seal between two parts).",
    "The thin part of the above is called a gasket.",
]
MARKED = [
    "The thin seal between two metal parts is the **gasket**.",
    "The **gasket** closes the gap between two metal parts.",
    "**Gasket**: thin seal between two pipes",
]
MARKED_REMARKS = [
    "**The gasket closes the gap between two metal parts.**",
    "The **gasket** must be dry before the engine starts.",
    "Click **Gasket** to open the list of all parts.",
    "**Gasket**\n\nThe gasket takes five minutes to fit.",
    "**gasket**\n\ndescription of gasket",
    "**Gasket**\n\nThe workshop ordered a new one in the spring of that year.",
]
FOREIGN = [
    ("fr", "joint", "On appelle joint la pièce qui ferme un espace entre deux tubes."),
    ("fr", "joint", "Par joint, on entend la pièce qui ferme un espace entre deux tubes."),
    ("de", "Dichtung", "Unter einer Dichtung versteht man ein Teil zwischen zwei Rohren."),
    ("de", "Dichtung", "Das weiche Teil zwischen zwei Rohren wird Dichtung genannt."),
    ("de", "Dichtung", "Das weiche Teil zwischen zwei Rohren wird als Dichtung bezeichnet."),
    ("de", "Dichtung", "Eine Dichtung ist ein Teil, mit dem man zwei Rohre verbindet."),
    ("es", "junta", "Por junta se entiende la pieza que cierra el espacio entre dos tubos."),
    ("nl", "pakking", "De zachte ring tussen twee buizen wordt een pakking genoemd."),
    ("nl", "pakking", "Onder een pakking verstaan we de zachte ring tussen twee buizen."),
]


def definitions(terms_of, text):
    text = re.sub(r"\*\*(.+?)\*\*", lambda bold: as_term(bold[1]), text)
    return terms_of(f"We fit the gasket.\n\n{text}").term("gasket", related=0).definitions


@pytest.mark.parametrize("sentence", DEFINITIONS)
def test_each_kind_of_definition_is_found(terms_of, sentence):
    assert definitions(terms_of, sentence) == (sentence,)


@pytest.mark.parametrize("text", REMARKS + MARKED_REMARKS)
def test_a_remark_is_no_definition(terms_of, text):
    assert definitions(terms_of, text) == ()


def test_a_term_on_a_line_of_its_own_is_defined_by_a_noun_phrase_below_it(terms_of):
    described = "A seal that lies between two parts."
    assert definitions(terms_of, f"gasket\n\n{described}") == (described,)


@pytest.mark.parametrize("sentence", MARKED)
def test_bold_makes_a_definition_of_what_would_be_none_without_it(terms_of, sentence):
    plain = sentence.replace("**", "")
    assert definitions(terms_of, sentence) == (plain,)
    assert definitions(terms_of, plain) == ()


def test_a_bare_noun_phrase_below_a_term_needs_a_mark_or_a_list_in_order(terms_of):
    described = "Soft metal seal used to join two pipes."
    entry = f"gasket\n\n{described}"
    before, after = "flange\n\nRim of a pipe.", "hose\n\nTube for water.\n\nvalve\n\nTap in a pipe."
    assert definitions(terms_of, entry) == ()
    assert definitions(terms_of, f"{after}\n\n{entry}\n\n{before}") == ()
    assert definitions(terms_of, f"{before}\n\n{entry}\n\n{after}") == (described,)
    assert definitions(terms_of, f"**gasket**\n\n**packing**\n\n{described}") == (described,)


@pytest.mark.parametrize(("language", "term", "sentence"), FOREIGN)
def test_other_languages_have_their_own_word_order(terms_of, language, term, sentence):
    assert terms_of(sentence, language=language).term(term, related=0).definitions == (sentence,)


def test_a_whole_sentence_is_a_better_context_than_a_broken_definition(terms_of):
    whole = "The old gasket in the engine will soon need a new seal."
    terms = terms_of(f"A gasket is a seal (between the\n\n{whole}")
    assert terms.term("gasket", related=0).sentences[0] == whole
