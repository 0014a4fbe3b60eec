import pytest

from engine.languages.language import language_named
from engine.languages.lemmas import Lemmatiser
from engine.languages.tags import UPOS

LEMMAS = {
    "en NOUN": """cars:car car's:car workers':worker children:child analyses:analysis wives:wife
        studies:study sales:sale by-products:by-product weed:weed painting:painting lives:life
        economics:economics savings:savings species:species gas:gas cans:can placodes:placode
        leaves:leaf thought:thought building:building saw:saw shifts:shift""",
    "en VERB": """thinking:think singing:sing playing:play developed:develop heading:head
        hoping:hope planned:plan went:go gone:go lying:lie leaves:leave lives:live thought:think
        building:build saw:see need:need upregulated:upregulate studies:study has:have""",
    "en AUX": "is:be were:be isn't:be doesn't:do",
    "en ADJ": "better:good bigger:big best-selling:best-selling fixed:fixed",
    "en PROPN": "mars:mars ceres:ceres americans:american paris:paris socrates:socrates",
    "en NONE": "cars:car went:go was:was bigger:big placodes:placode painting:painting",
    "fr NOUN": "chevaux:cheval avions:avion portes:porte été:été fois:fois taux:taux "
    "éoliennes:éolienne",
    "fr VERB": "portes:porter dit:dire dis:dire mesure:mesurer ont:avoir",
    "fr ADJ": "éoliennes:éolien nationaux:national",
    "de NOUN": "häuser:haus schulen:schule macht:macht wärmepumpen:wärmepumpe essen:essen",
    "de VERB": "schulen:schulen macht:machen ging:gehen",
    "de ADJ": "symbolischen:symbolisch",
    "es NOUN": "coches:coche cuentas:cuenta luces:luz naciones:nación",
    "es VERB": "cuenta:contar trabajo:trabajar",
    "nl NOUN": "auto's:auto huizen:huis werken:werk windmolens:windmolen",
    "nl VERB": "werken:werken liep:lopen fiets:fietsen",
    "it NONE": "uomini:uomo",
    "none NONE": "cars:cars",
}


@pytest.mark.parametrize("use", LEMMAS)
def test_a_lemma_follows_the_part_of_speech(use):
    language, upos = use.split()
    lemmatise = Lemmatiser(language_named(language), {"placode"})
    expected = dict(pair.split(":") for pair in LEMMAS[use].split())
    assert {word: lemmatise(word, UPOS[upos]) for word in expected} == expected


def test_the_text_chooses_between_two_singulars():
    def singular(plural, *others):
        return Lemmatiser(language_named("en"), {plural, *others})(plural, UPOS.NOUN)

    assert [singular("prefixes", "prefix"), singular("annexes", "annex")] == ["prefix", "annex"]
    assert singular("annexes", "annexe") == singular("annexes", "annexe", "annex") == "annexe"
