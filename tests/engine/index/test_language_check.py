import csv

import pytest

from engine import Corpus
from engine.index import build, language_check

ENGLISH = "The mill is by the river, and it has a wheel that we turn when there is no wind. "
FRENCH = "Le moulin est sur la rive, et il a une roue que nous tournons dans le vent du soir. "
ITALIAN = "Il mulino è sulla riva e ha una ruota che non gira più quando il vento è forte. "
THAI = "โรงสีอยู่ริมแม่น้ำและมีกังหันที่เราหมุนเมื่อไม่มีลม " * 40
MEMORY = """<tmx><header srclang="de-DE"/><body><tu>
<tuv xml:lang="en"><seg>Mill</seg></tuv><tuv xml:lang="de"><seg>Mühle</seg></tuv>
</tu></body></tmx>"""


@pytest.fixture
def opened(tmp_path):
    """A corpus of these texts, and its warnings."""

    def opened(*texts, suffix=".txt", **options):
        for number, text in enumerate(texts):
            (tmp_path / f"{number}{suffix}").write_text(text, "utf-8")
        warnings = []
        return Corpus(tmp_path, warn=warnings.append, **options), warnings

    return opened


def test_the_index_is_of_most_of_the_text_and_the_rest_is_named(opened):
    corpus, warnings = opened(ENGLISH, ITALIAN * 5, FRENCH * 2, ENGLISH)
    assert corpus.language == "it"
    assert list(corpus.languages) == ["it", "fr", "en"]
    assert corpus.languages["it"] == pytest.approx(5 * len(ITALIAN), abs=1)
    assert warnings == [
        "Left out 2.txt, in French. --language fr opens it.",
        "Left out 0.txt and 3.txt, in English. --language en opens them.",
    ]
    assert corpus.kwic("mill").total == 0
    assert corpus.with_settings(where="language=it").kwic("mulino").total == 5


def test_a_named_language_picks_its_documents(opened):
    corpus, warnings = opened(*[ENGLISH] * 5, FRENCH, language="French")
    assert (corpus.kwic("moulin").total, corpus.kwic("mill").total) == (1, 0)
    assert "0.txt, 1.txt, 2.txt and 2 more, in English" in warnings[0]


def test_if_none_is_in_the_named_language_all_are_read_in_it(opened):
    corpus, warnings = opened(ITALIAN * 2, FRENCH, language="en")
    assert corpus.language == "en"
    assert {"mulino", "moulin"} <= {row.word for row in corpus.wordlist(limit=0).words}
    assert warnings == ["The text looks like Italian, not English. Try --language it."]


@pytest.mark.parametrize("options", [{"language": "none"}, {"preprocessed": True}])
def test_two_options_skip_the_test(opened, options):
    corpus, warnings = opened(ENGLISH * 2, FRENCH, **options)
    assert (corpus.kwic("moulin").total, warnings) == (1, [])


@pytest.mark.parametrize("text", ["la mer", "x y z u v w", "de la mill wheel " * 20, "Ana Ruiz"])
def test_a_text_that_does_not_tell_is_english_or_goes_with_the_rest(opened, text):
    assert opened(text)[0].language == "en"
    corpus, warnings = opened(text, ITALIAN * 9)
    assert (corpus.language, len(corpus.selection.index.documents), warnings) == ("it", 2, [])


def test_short_files_tell_together(opened):
    assert opened(*FRENCH.split())[0].language == "fr"


def test_a_short_row_goes_with_its_file_unless_it_is_plainly_foreign(tmp_path):
    with (tmp_path / "rows.csv").open("w", encoding="utf-8", newline="") as file:
        rows = [FRENCH, FRENCH, "moulin OK", ENGLISH]
        csv.writer(file).writerows([["text", "language"], *([row, "Breton"] for row in rows)])
    (tmp_path / "more.txt").write_text(ENGLISH * 9)
    warnings = []
    english = Corpus(tmp_path, warn=warnings.append)
    assert (english.kwic("mill").total, english.kwic("moulin").total) == (10, 0)
    assert warnings == ["Left out 3 documents of rows.csv, in French. --language fr opens them."]
    french = Corpus(tmp_path, language="fr", where="language=Breton", warn=warnings.append)
    assert (french.kwic("mill").total, french.kwic("moulin").total) == (0, 3)


def test_a_start_in_one_language_does_not_decide(opened, monkeypatch):
    monkeypatch.setattr(language_check, "_CLEAR_START", 10)
    corpus, _ = opened(FRENCH, ITALIAN * 3, ENGLISH)
    assert (corpus.language, set(corpus.languages)) == ("it", {"it", "fr", "en"})


def test_a_translation_memory_opens_in_its_source_language(opened):
    corpus, _ = opened(MEMORY, suffix=".tmx")
    assert (corpus.language, corpus.kwic("Mühle").total) == ("de", 1)


def test_a_memory_among_other_files_gives_its_side_in_their_language(opened, tmp_path):
    (tmp_path / "memory.tmx").write_text(MEMORY, "utf-8")
    corpus, warnings = opened(ENGLISH)
    assert (corpus.kwic("mill").total, warnings) == (2, [])


def test_a_foreign_paragraph_is_found_but_not_counted(opened):
    corpus, _ = opened("\n\n".join([FRENCH * 2, ENGLISH, "Le moulin Red Mill tourne.", FRENCH]))
    assert [line.aside for line in corpus.kwic("mill").lines] == [True, False]
    assert "wheel" not in {row.word for row in corpus.wordlist(limit=0).words}


def test_a_reference_is_read_in_the_corpus_language(opened, tmp_path_factory):
    reference = tmp_path_factory.mktemp("reference") / "short.txt"
    reference.write_text("Moulins.")
    corpus, _ = opened(FRENCH, reference=reference)
    assert corpus._open.reference.index.language.code == "fr"


def test_a_warm_start_does_not_look_again(opened, monkeypatch):
    cold, warnings = opened(FRENCH * 2, ENGLISH)
    monkeypatch.delattr(build, "build_index")
    warm, again = opened()
    assert (warm.language, warm.languages, again) == ("fr", cold.languages, warnings)


@pytest.mark.parametrize("language", [None, "none"])
def test_text_without_spaces_gets_advice(opened, language):
    assert "word segmenter" in opened(THAI, language=language)[1][0]


@pytest.mark.parametrize(
    "text",
    [
        "Mae'r felin wrth yr afon, ac mae ganddi olwyn sy'n troi pan nad oes gwynt. ",
        "Mola est apud flumen, et rotam habet quam servi vertunt cum ventus deficit. ",
    ],
)
def test_a_language_that_we_lack_is_not_taken_for_another(opened, text):
    corpus, warnings = opened(text * 20)
    assert corpus.language == "en"
    assert warnings == ["The text does not look like running English. See --language."]
