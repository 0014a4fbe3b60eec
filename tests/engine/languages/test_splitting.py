import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.languages.language import LANGUAGES, language_named
from engine.languages.splitting import split
from engine.languages.tokens import Shape, shape_of

ENGLISH = language_named("en")

NAMES = """
R&D AT&T's P&L r&d C++ C++17 g++ F# C#-based CD8+ Vue.js .NET ASP.NET os.path java.util.List
README.md v2.0.1 802.11n H.264 1.5mm I/O TCP/IP A/B km/h C57BL/6 copper(II) Fe(III)-bound poly(A)
Ca(OH)2 benzo[a]pyrene 401(k) N,N-diethyl α,β-unsaturated cis-1,2-diol 5′-end (S)-ketamine
dose–response Bose–Einstein max_depth __init__ std::vector km² R² Ca²⁺ s⁻¹ ¹⁴C CO₂ U.S.-based
Na+/K+ bis(2-chloroethyl) Ph.D. J.-P. don't car's 1,000-year 21st
"""


@pytest.mark.parametrize("name", NAMES.split())
def test_a_name_is_one_word_wherever_it_stands(name):
    assert split(f"the {name} one ({name}), {name};", ENGLISH) == [
        "the", name, "one", "(", name, ")", ",", name, ";",
    ]  # fmt: skip
    assert shape_of(name) < Shape.NUMBER


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "and|/|or he|/|it cats|/|dogs bark 3|/|4 1990|–|95 so|–|and pupil|(|s|)"),
        ("en", "README.Windows DNA|.|Cells NASA|.|The"),
        ("en", "shut|.|Steam shut|.|the Mr|.|Lee Node.js|.|Then erosion|.|14 p|.|3"),
        ("en", "soil|¹⁴ soil|²|. of|³ soil|.|¹,² DNA|³⁻⁵ soil|[14]|[2,3] Teflon|®"),
        ("en", "S. aureus and E.|coli by Mary K. Brown lack vitamin C|. Skin heals|."),
        ("fr", "L'|eau qu’|il jusqu'|ici d'|aujourd'hui l'|«|air|» main-d'œuvre du"),
        ("fr", "dit|-elle va|-t-on donne|-le|-moi est|-ce rendez-vous c'est-à-dire peut-être"),
        (
            "en",
            "a client/server model of supply|/|demand in gas chromatography|/|mass spectrometry",
        ),
        ("fr", "fini|.|L'|eau et|/|ou"),
        ("it", "dell'|acqua un'|ora"),
        ("ca", "l'|aigua donar|-li"),
        ("pt", "diz|-se guarda-chuva"),
        ("en", "l'eau dit-il"),
        ("none", "l'eau dit-il"),
        ("fa", "می\u200cروم"),
    ],
)
def test_tokens_end_at_the_bars(language, text):
    assert split(text.replace("|", ""), language_named(language)) == text.replace("|", " ").split()


def test_the_marks_around_italics_are_dropped():
    assert split("a *red* **hot** 2*3*4", ENGLISH) == "a red hot 2 * 3 * 4".split()
    forms = split("a _very_ long _steam engine_, _Emma_'s max_depth", ENGLISH)
    assert forms == ["a", "very", "long", "steam", "engine", ",", "Emma's", "max_depth"]


@pytest.mark.parametrize("mark", ["¹²", "³⁻⁵", "[14]", "[1,2]", "†"])
def test_a_citation_is_neither_word_nor_number(mark):
    assert shape_of(mark) == Shape.OTHER


def test_a_known_word_may_be_typed_in_lower_case():
    known = {"tcp/ip", "e.", "d."}
    assert split("tcp/ip e. coli vitamin d.", ENGLISH, known) == (
        "tcp/ip e. coli vitamin d .".split()
    )


@given(st.text("aAlLé1 .,-'/&+#()[]²⁺–:", max_size=30), st.sampled_from(["en", "fr", "none"]))
def test_splitting_loses_no_character(text, language):
    forms = split(text, language_named(language))
    assert "".join(forms) == text.replace(" ", "")
    assert all(forms)


def test_each_language_is_named_as_both_libraries_name_it():
    import wordfreq
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    named = [language for language in LANGUAGES.values() if language.code != "none"]
    lists = wordfreq.available_languages("best")
    assert {each.code for each in named} >= lists.keys() & set(SUPPORTED_LANGUAGES)
    for language in named:
        assert language.lemma_dictionary in (*SUPPORTED_LANGUAGES, None)
        assert lists[language.code].endswith(f"{language.frequency_list}.msgpack.gz")
        assert len(language.stop_words) > 50
