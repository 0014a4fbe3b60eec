import pytest

from engine.terms.listing import Terms


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Social media grew. Social media shrank. We like social media.", "social media"),
        ("Fuel Pumps\n\nFuel Pumps\n\nWe mend the fuel pump.", "fuel pump"),
        ("Fuel pumps are old. Fuel pumps are cheap. We mend the fuel pump.", "fuel pump"),
        ("Fuel Pumps\n\nThey are old.", "fuel pump"),
        (
            "We read the Service Manual. We keep the Service Manual. It is a service manual.",
            "service manual",
        ),
        ("We seek economies of scale. " * 3, "economies of scale"),
        ("We met the mill owners. " * 3 + "We met the owners. " * 9, "mill owner"),
        ("They sued for punitive damages.", "punitive damages"),
        ("We toured the United States.", "United States"),
        ("We met the Reserve Banks. " * 2 + "We met the Reserve Bank.", "Reserve Bank"),
        ("We read the Pre-Depends. " * 4 + "We read a Pre-Depend.", "Pre-Depends"),
        ("We replaced the gaskets. " * 3, "gasket"),
        ("DNA repair is slow. DNA repair is rare.", "DNA repair"),
        ("Federal Reserve\n\nWe asked the Federal Reserve.", "Federal Reserve"),
        ("Federal Reserve is its name.", "Federal Reserve"),
        ("We use Newton’s third law.", "Newton’s third law"),
        ("Keynesian policies are old. He is a Keynesian.", "Keynesian policy"),
    ],
)
def test_a_headword_is_a_dictionary_form(terms_of, text, expected):
    assert terms_of(text).why(expected).term.term == expected


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("de", "Wir lesen das logische Laufwerk.", "logisches Laufwerk"),
        ("de", "Er steht in der regulären Datei. Die Datei ist neu.", "reguläre Datei"),
        ("de", "Wir nutzen reguläre Ausdrücke. Er kennt den Ausdruck.", "regulärer Ausdruck"),
        ("de", "Wir lesen über dünne Oxidschichten.", "dünne Oxidschicht"),
        ("de", "Wir bauen lokale Stromnetze.", "lokales Stromnetz"),
        ("de", "Er klagt vor dem Europäischen Gerichtshof. " * 2, "Europäischer Gerichtshof"),
        ("de", "Sie lebt in der Europäischen Union. " * 2, "Europäische Union"),
        ("de", "Er lebt in den Vereinigten Staaten. " * 2, "Vereinigte Staaten"),
        ("de", "Er stand an der Berliner Mauer. " * 2, "Berliner Mauer"),
        ("de", "Er klagt vor dem Berliner Landgericht. " * 2, "Berliner Landgericht"),
        ("de", "Sie handelt an der Kopenhagener Börse. " * 2, "Kopenhagener Börse"),
        ("de", "Er arbeitet bei Electronic Data Systems. " * 2, "Electronic Data Systems"),
        (
            "de",
            "Er lebt in der Türkischen Republik Nordzypern. " * 2,
            "Türkische Republik Nordzypern",
        ),
        ("de", "Er spricht mit dem kleinen Kind.", "kleines Kind"),
        ("de", "Wir prüfen undichte Ventile und lose Kabel.", "loses Kabel"),
        ("de", "Wir planen die Nutzung fossiler Brennstoffe. " * 2, "Nutzung fossiler Brennstoffe"),
        (
            "de",
            "Sie besucht die Gemeinschaft Unabhängiger Staaten. " * 2,
            "Gemeinschaft Unabhängiger Staaten",
        ),
        ("nl", "Wij meten het elektrische vermogen.", "elektrisch vermogen"),
        ("nl", "Wij kopen twee elektrische motoren. De motor is nieuw.", "elektrische motor"),
        (
            "nl",
            "Wij steunen de Verenigde Naties. Zij kent de Verenigde Naties.",
            "Verenigde Naties",
        ),
        ("nl", "Wij bouwen twee offshore windparken.", "offshore windpark"),
        ("fr", "Ils vendent des machines tournantes.", "machine tournante"),
        ("fr", "Ils construisent des réseaux locaux.", "réseau local"),
        ("fr", "Il ajuste le mors droit. Elle choisit un mors droit.", "mors droit"),
        ("fr", "Il dirige la Fédération Equestre. " * 2, "Fédération Équestre"),
        ("fr", "Il lit les Hautes Etudes. " * 2 + "Il fait des études.", "Hautes Études"),
        ("es", "Ellos venden las bombas hidráulicas.", "bomba hidráulica"),
    ],
)
def test_modifiers_agree_with_the_headword(terms_of, language, text, expected):
    assert terms_of(text, language=language).why(expected).term.term == expected


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "We sign the .changes file. The .dsc is small. " * 3),
        ("en", "The debt/GDP ratio rose. The curve is downward-sloping. " * 5),
        ("fr", "Il gère des centrales électriques. La banque centrale et la zone centrale paient."),
        (
            "fr",
            "Il a des sources décentralisées. Elle est décentralisée. Le moteur est asynchrone.",
        ),
        ("nl", "Wij smeren de lagers. Het lager vermogen is lager. De bestaande systemen falen."),
        ("de", "Die fremden Mächte streiten. Er macht die regulären Dateien. Sie macht es."),
        ("es", "Venden las bombas hidráulicas. La máquina es hidráulica."),
    ],
)
def test_every_headword_leads_back_to_its_row(terms_of, language, text):
    terms = terms_of(text, language=language)
    rows = list(terms.terms(rejected=True))
    assert [terms.why(row.term).term for row in rows] == rows
    nouns = [row for row in rows if row.pos == "noun"]
    assert [Terms(terms._open).key(row.term) for row in nouns] == [row.key for row in nouns] != []


def test_tags_are_those_of_the_words(terms_in):
    assert terms_in(["chronic lung disease"]).why("chronic lung disease").term.tags == "Adj N N"


def test_a_typed_noun_is_not_taken_for_an_inflected_adjective(terms_of):
    terms = terms_of("Wir fangen die Fische. Er spricht von den Fischen.", language="de")
    assert Terms(terms._open).key("Fischer") == "fischer"
    assert Terms(terms._open).key("Fische") == "fisch"


@pytest.mark.parametrize(
    ("language", "text", "headword"),
    [
        ("fr", "Ecole primaire\n\n" * 3 + "Il aime les écoles primaires.", "école primaire"),
        ("fr", "Energies marines\n\nIl vend une énergie marine.", "énergie marine"),
        ("es", "Arbol frutal\n\nEllos plantan un árbol frutal.", "árbol frutal"),
    ],
)
def test_a_capital_without_its_accent_makes_no_variant(terms_of, language, text, headword):
    row = terms_of(text, language=language).why(headword).term
    assert (row.term, row.variants, row.total) == (headword, (), text.count("\n\n") + 1)


def test_a_plural_with_a_sense_of_its_own_still_shares_its_singulars_row(terms_of):
    terms = terms_of("We fund public goods. Air is a public good. We ship consumer goods.")
    assert terms.why("public goods").term.forms == ("public goods", "public good")
    assert terms.why("consumer goods").term.term == "consumer goods"


def test_a_plural_does_not_join_a_word_that_is_mostly_a_verb(terms_of):
    terms = terms_of("We lack the means. They mean well. We mean that. The mean is low.")
    assert terms.why("means").term.forms == ("means",)


def test_a_german_name_loses_its_case_ending(terms_of):
    terms = terms_of("Er lebt im Nahen Osten. Sie fahren in den Nahen Osten.", language="de")
    assert terms.why("Nahen Osten").term.term == "Naher Osten"
    assert terms.why("Naher Osten").total == 2
