import pytest

from engine.counts.acronyms import abbreviated
from engine.terms.listing import Terms

SPELLINGS = ["chord length"] * 3 + ["chord lengths", "chord-length"]


def test_variants_share_a_row_and_their_counts_add_up(terms_in):
    terms = terms_in(SPELLINGS)
    (row,) = terms.terms(contains="chord-l")
    assert (row.term, row.total, row.variants) == ("chord length", 5, ("chord-length",))
    assert row.forms == ("chord length", "chord lengths", "chord-length")
    assert terms.why("Chord-Lengths").term == row
    assert [(v.text, v.kind, v.count) for v in terms.term(row.term, related=0).variants] == [
        ("chord length", "main", 3),
        ("chord lengths", "plural", 1),
        ("chord-length", "hyphen", 1),
    ]


def test_each_variant_leads_to_the_places_that_it_counts(terms_in):
    terms = terms_in(SPELLINGS)
    variants = terms.term("chord length").variants
    assert [len(variant.hits) for variant in variants] == [3, 1, 1]
    starts = sorted(start for variant in variants for start in variant.hits.starts)
    assert starts == list(terms.term_lines("chord length")._found.starts)


@pytest.mark.parametrize(
    ("usual", "other", "kind"),
    [
        ("vapour trail", "vapor trail", "spelling"),
        ("fiber optimization", "fibre optimisation", "spelling"),
        ("software license", "software licence", "spelling"),
        ("test file name", "test filename", "hyphen"),
        ("email server", "e-mail server", "hyphen"),
    ],
)
def test_spellings_share_a_row_and_keep_their_keys(terms_in, usual, other, kind):
    terms = terms_in([usual, usual, other])
    row = terms.why(other).term
    assert (row.term, row.variants, row.total) == (usual, (other,), 3)
    assert terms.term(usual, related=0).variants[1].kind == kind
    assert row.key == Terms(terms._open).key(usual) != Terms(terms._open).key(other)
    assert list(terms.terms(rejected=True).only([Terms(terms._open).key(other)])) == [row]


def test_the_paper_folds_plurals_only(terms_in):
    terms = terms_in(SPELLINGS, method="paper")
    assert (terms.why("chord length").total, terms.why("chord-length").total) == (4, 1)


@pytest.mark.parametrize("method", ["refined", "paper"])
@pytest.mark.parametrize("spelling", ["Chord Lengths", "chord-lengths", "chord length", "valve"])
def test_a_key_does_not_depend_on_the_corpus_or_the_method(terms_in, method, spelling):
    terms = terms_in([spelling] * 2, method=method)
    assert {terms.why(text).key for text in [*SPELLINGS, "chord’s length"]} == {"chord length"}
    assert len(terms.terms().only(["chord length"])) == (spelling != "valve")


def test_different_things_keep_their_own_rows(terms_in):
    phrases = ["cup of tea", "tea cup", "horse race", "race horse", "green house", "greenhouse"]
    phrases += ["test of speed", "speed test", "tour", "tor", "prize", "prise"]
    terms = terms_in(phrases * 2)
    assert [terms.why(phrase).total for phrase in phrases] == [2] * len(phrases)


@pytest.mark.parametrize(
    "definition",
    [
        "engine control unit (ECU)",
        "ECU (engine control unit)",
        "engine control units (ECUs)",
        "engine control unit [ECU]",
        "engine control unit (ECU; see below)",
        "engine control unit (or ECU)",
        "noisy engine control unit (“ECU”)",
    ],
)
def test_a_defined_acronym_is_listed_under_its_long_form(terms_in, definition):
    terms = terms_in([definition, "ECU", "ECU"])
    row = terms.why("ecu").term
    assert (row.term, row.variants, row.total) == ("engine control unit", ("ECU",), 4)
    assert row.acronyms == ("ECU",)
    assert not terms.terms(contains="ecu").without(["ecu"])


@pytest.mark.parametrize(
    ("long", "short"),
    [("Health and Safety Executive", "HSE"), ("research and development", "R&D")],
)
def test_a_long_form_may_cross_a_conjunction(terms_in, long, short):
    row = terms_in([f"{long} ({short})", short, long]).why(short).term
    assert (row.term, row.acronyms, row.total) == (long, (short,), 4)


@pytest.mark.parametrize("word", ["post", "posts", "Post"])
def test_an_acronym_does_not_take_over_an_ordinary_word(terms_in, word):
    terms = terms_in(["power output safety test (POST)", "POST", *[word] * 3])
    assert terms.why("power output safety test").total == 1
    assert terms.why("post").total == 5


def test_an_acronym_joins_despite_plurals_and_a_slip_of_case(terms_in):
    terms = terms_in(["brake control module (BCM)", *["BCM", "BCMs"] * 4, "bcm"])
    assert terms.why("brake control module").total == 11


def test_a_long_form_does_not_count_a_rare_word_that_is_spelt_like_its_acronym(terms_in):
    terms = terms_in(["power output safety test (POST)", *["POST"] * 8, "post"])
    row = terms.why("power output safety test").term
    assert (row.total, row.forms) == (10, ("POST", "power output safety test"))
    assert terms.term_lines("power output safety test").total == 10


@pytest.mark.parametrize(
    ("long", "short", "other", "plural"),
    [
        ("Open Sound System", "OSS", "OS", "OSs"),
        ("global positioning system", "GPS", "GP", "GPs"),
        ("automatic intrusion detection system", "AIDS", "aid", "aids"),
    ],
)
def test_an_acronym_is_not_the_plural_of_another_word(terms_in, long, short, other, plural):
    terms = terms_in([f"{long} ({short})", other, other, plural, plural])
    row = terms.why(short).term
    assert (row.term, row.acronyms, row.total) == (long, (short,), 2)
    row = terms.why(plural).term
    assert (row.term, row.total, row.key) == (other, 4, Terms(terms._open).key(plural))


def test_an_acronym_in_lower_case_is_not_the_plural_of_another_acronym(terms_in):
    terms = terms_in([*["LDAP"] * 5, "LDAPs", *["LDAPS"] * 5, "ldaps"])
    rows = [terms.why(short).term for short in ("LDAP", "LDAPS")]
    assert [(row.total, row.forms) for row in rows] == [(6, ("LDAP", "LDAPs")), (6, ("LDAPS",))]


def test_an_acronym_in_other_capitals_is_another_acronym(terms_in):
    terms = terms_in(["community of practice (CoP)", "COP", "COP", "COP"])
    assert terms.why("community of practice").total == 1


@pytest.mark.parametrize(
    "definitions",
    [
        ["piston ring (PR)", "pressure regulator (PR)"],
        ["piston ring (PR)"] * 3 + ["pressure regulator (PR)"],
        ["pressure regulator (PR)"] * 2 + ["pressure ratio (PR)"],
    ],
)
def test_an_acronym_with_two_meanings_joins_neither(terms_in, definitions):
    assert terms_in(definitions).why("PR").term.term == "PR"


def test_two_wordings_of_a_long_form_are_one_meaning(terms_in):
    terms = terms_in(["ribosome entry site (RES)"] * 2 + ["ribosomal entry site (RES)"])
    assert terms.why("RES").term.term == "ribosome entry site"


@pytest.mark.parametrize(
    ("short", "text", "size"),
    [
        ("AS", "shifts in aggregate supply", 2),
        ("COE", "the cost of energy", 3),
        ("IRR", "an internal rate of return", 4),
        ("HAWT", "a horizontal-axis wind turbine", 3),
        ("ECG", "an electrocardiogram", 1),
        ("UK", "in many countries", 0),
    ],
)
def test_what_an_acronym_abbreviates(short, text, size):
    assert abbreviated(short, text.split(), {"a", "an", "in", "of", "the"}) == size
