import pytest

FRAMES = {
    "en": "We asked about the {0}. The {0} is costly. They need a new {0}, and so do we.",
    "fr": "Nous avons choisi la {0}. La {0} est chère.",
    "de": "Wir haben die {0} gewählt. Die {0} ist teuer.",
    "es": "Hemos elegido la {0}. La {0} es cara.",
    "nl": "Wij hebben de {0} gekozen. De {0} is duur.",
}
TERMS = {
    "en": "ISO 9001 certification, type 2 diabetes, Windows 10 update, IEEE 802.11 standard, "
    "Article 5 procedure, Horizon 2020 programme, COVID-19 vaccine, C++ compiler, 5G network, "
    "β blocker, X chromosome, max_depth parameter, CO2 emission, 32-bit integer",
    "fr": "certification ISO 9001, procédure de l'article 5, antenne 5G, particule β",
    "de": "ISO 9001 Zertifizierung, Norm IEEE 802.11, Artikel 5 Prozedur, Variable max_depth",
    "es": "certificación ISO 9001, actualización de Windows 10, red 5G, partícula β",
    "nl": "ISO 9001 certificering, IEEE 802.11 norm, artikel 5 procedure, β blokker",
}


@pytest.mark.parametrize("language", TERMS)
def test_a_term_may_hold_a_number_a_symbol_or_an_identifier(terms_of, language):
    frame, phrases = FRAMES[language], TERMS[language].split(", ")
    terms = terms_of("\n\n".join(map(frame.format, phrases)), language=language)
    totals = {row.term: row.total for row in terms.terms()}
    assert {p: totals.get(p) for p in phrases} == dict.fromkeys(phrases, frame.count("{0}"))


def test_a_name_keeps_its_number_before_a_plural_and_by_itself(terms_of):
    terms = terms_of("We use Windows 10. Install Windows 10 updates. Most Windows 10 updates work.")
    assert terms.why("Windows 10 update").total == 2
    assert (terms.why("Windows 10").alone, terms.why("Windows 10").total) == (1, 3)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        (
            "en",
            "Figure 3 shows the pump. See page 12 for it. It is given in 1990 prices. He has 2 "
            "cars. We gave NASA 20 engines. The March 2020 report came. As Smith 2004 found, it "
            "works. See Section 4. Step 2 is easy. Look at Figure 2A. It was built [ACK 07].",
        ),
        ("fr", "La figure 3 montre la pompe. Il donne à Paul 3 voitures. Voir l'article 5."),
        ("de", "Siehe Seite 12. Sie hat in Berlin 200 Mitarbeiter. Er zahlt der Bank 20 Euro."),
        ("es", "La figura 3 muestra la bomba. Dio a Pablo 3 coches. Llegó en marzo de 2020."),
        ("nl", "Zie pagina 12. Hij geeft Jan 3 boeken. Zij betaalt de bank 20 euro."),
    ],
)
def test_a_number_that_counts_dates_or_refers_is_in_no_term(terms_of, language, text):
    terms = terms_of(f"{text} " * 3, language=language)
    assert [row.term for row in terms.terms(words="multi") if any(map(str.isdigit, row.term))] == []
