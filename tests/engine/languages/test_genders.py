import pytest

from engine.languages.genders import Genders, treebank_genders
from engine.languages.language import LANGUAGES

KNOWN = Genders([("haus", "n"), ("maus", "f"), ("laus", "f"), ("zug", "m"), ("flug", "m")])


@pytest.mark.parametrize(
    ("noun", "allowed", "gender"),
    [("Rathaus", "fmn", "n"), ("Applaus", "fmn", "f"), ("Krug", "fmn", "m"), ("Maus", "mn", "n")],
)
def test_a_noun_has_the_allowed_gender_of_those_that_end_like_it(noun, allowed, gender):
    assert KNOWN.likeliest(noun, allowed) == gender


def test_the_shipped_tables_know_the_heads_of_compounds():
    nouns = ["Kühlwasser", "Bremsleitung", "Saugdruck"]
    german, dutch = treebank_genders(LANGUAGES["de"]), treebank_genders(LANGUAGES["nl"])
    assert [german.likeliest(noun, "fmn") for noun in nouns] == ["n", "f", "m"]
    assert [dutch.likeliest(n, "cn") for n in ("pomphuis", "remweg")] == ["n", "c"]
