import pytest

from engine.corpus import Corpus

HEADER = """<teiHeader><fileDesc><titleStmt><title>Mills</title>
<author><persName><forename>Ann</forename> <surname>Lee</surname></persName><idno>Q1</idno></author>
</titleStmt><publicationStmt><date>2020</date></publicationStmt><sourceDesc>
<bibl><date>1905</date></bibl><bibl><date>May 1854</date></bibl></sourceDesc></fileDesc>
<person xml:id="m"><persName>The Miller</persName></person></teiHeader>"""
NOVEL = """<div type="book"><head>Book I</head>
<div type="chapter"><head>Wheat<note>A grain.</note></head><p>The mill turns.</p></div>
<div type="chapter"><head>Rye</head><div><p>The mill hums.</p></div><p>It stops.</p></div></div>"""
PLAY = """<div type="act" n="1"><head>Act 1</head><stage>Enter a mill.</stage>
<sp who="#m"><speaker>MIL.</speaker><l>I see the old</l><stage>Points.</stage><l>grey mill.</l></sp>
<sp><speaker>BAKER.</speaker><p>What mill?</p></sp><sp who="#m"><l>Mine.</l></sp>
<stage>Exeunt.</stage></div>"""


def tei(body):
    return (
        f'<TEI xmlns="http://www.tei-c.org/ns/1.0">{HEADER}<text><body>{body}</body></text></TEI>'
    )


@pytest.fixture
def parts(write, documents):
    return lambda source: {d.name.partition(":")[2]: d for d in documents(write("a.xml", source))}


def test_the_header_gives_the_author_the_title_and_the_earliest_date(parts):
    fields = parts(tei("<p>The mill turns.</p>"))[""].fields
    assert fields.items() >= {"author": "Ann Lee", "title": "Mills", "date": "1854"}.items()


def test_each_chapter_is_a_document_that_its_heading_names(parts):
    found = parts(tei(NOVEL))
    assert {name: (d.fields["chapter"], d.text.split("\n")) for name, d in found.items()} == {
        "Wheat": ("1", ["Book I", "Wheat", "A grain.", "The mill turns."]),
        "Rye": ("2", ["Rye", "The mill hums.", "It stops."]),
    }


def test_each_text_of_a_corpus_has_its_own_header(parts):
    texts = tei("<p>One.</p>") + tei("<p>Two.</p>").replace("Mills", "Dams")
    found = parts(f"<teiCorpus>{texts}</teiCorpus>")
    assert {name: d.fields["title"] for name, d in found.items()} == {
        "Mills": "Mills",
        "Dams": "Dams",
    }


def test_a_play_counts_only_what_is_said(marked):
    assert marked("a.xml", tei(PLAY)) == [
        *("⟦Act 1⟧", "⟦Enter a mill.⟧", "⟦MIL.⟧ I see the old ⟦Points.⟧ grey mill."),
        *("⟦BAKER.⟧", "What mill?", "Mine.", "⟦Exeunt.⟧"),
    ]


def test_a_speaker_can_be_selected(write):
    corpus = Corpus(write("a.xml", tei(PLAY)), where="speaker=BAKER")
    (line,) = corpus.kwic("mill").lines
    assert (line.left, line.document.partition(":")[2]) == ("What ", "Act 1, BAKER")
    assert corpus.with_settings(where="speaker='The Miller'").stats().words == 7
