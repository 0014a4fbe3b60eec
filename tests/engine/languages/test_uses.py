import pytest

from engine.index.typed import lemma_of
from engine.languages.tags import UPOS


def lemmas(index):
    return " ".join(index.lemmas.take(index.form_lemma[index.tokens]))


def content_words(index):
    forms = index.tokens[index.is_word(index.tokens)]
    return index.forms.take(forms[~index.form_is_stop[forms]])


def meant(index, typed):
    return None if (lemma := lemma_of(index, typed)) is None else index.lemmas[lemma]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "He lives here and saves lives", "he live here and save life"),
        ("en", "We saw that the saw was sharp", "we see that the saw be sharp"),
        ("en", "Most CATS and the NGOs fear an NGO", "most CATS and the NGO fear a NGO"),
        ("en", "The RNA binds other rna", "the RNA bind other RNA"),
        ("en", "PRICES ARE RISING", "price be rise"),
        ("fr", "Il porte les portes", "il porter le porte"),
        ("de", "Die Macht macht die Regeln", "der Macht machen der Regel"),
        ("es", "Ella cuenta las cuentas", "ella contar el cuenta"),
        ("nl", "Wij werken aan oude werken", "wij werken aan oud werk"),
    ],
)
def test_lemmas_follow_tags(index_of, language, text, expected):
    assert lemmas(index_of(text, language=language)) == expected


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "You can open the can.", ["open", "can"]),
        ("en", "She will read his will.", ["read", "will"]),
        ("en", "It's true that the US does NOT trust us.", ["true", "US", "trust"]),
        ("fr", "Nous avions vu les avions.", ["vu", "avions"]),
        ("de", "Die Waren waren teuer.", ["Waren", "teuer"]),
    ],
)
def test_a_stop_word_is_one_only_as_a_function_word(index_of, language, text, expected):
    assert content_words(index_of(text, language=language)) == expected


def test_a_typed_word_is_the_lemma_that_most_of_its_tokens_have(index_of):
    index = index_of("He lives here. She lives here. It saves lives. The SAD cases are sad.")
    assert {meant(index, typed) for typed in ("live", "Live", "lived", "lives")} == {"live"}
    assert [meant(index, typed) for typed in ("SAD", "sad", "dog")] == ["SAD", "sad", None]


def test_a_typed_capital_chooses_the_german_noun(index_of):
    index = index_of("Wir regeln das. Die Regeln sind alt.", language="de")
    assert meant(index, "Regeln") == meant(index, "regel") == "Regel"
    assert meant(index, "regeln") == "regeln"


def test_plurals_and_participles_are_marked(index_of):
    index = index_of("The firm's costs were reduced, and it costs less.")
    forms = index.tokens
    assert index.forms.take(forms[index.form_is_plural[forms]]) == ["costs"]
    assert index.forms.take(forms[index.form_is_participle[forms]]) == ["reduced"]
    assert index.form_upos[forms[[2, 8]]].tolist() == [UPOS.NOUN, UPOS.VERB]


def test_preprocessed_tokens_are_their_own_lemmas(index_of):
    index = index_of("the Leaves fall\nshe leaves", preprocessed=True)
    assert lemmas(index) == "the Leaves fall she leaves"
    assert not index.form_is_stop.any()
