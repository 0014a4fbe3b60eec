import pytest
from openpyxl import Workbook

from engine.errors import CorpusError
from engine.glossary.model import Citation
from engine.glossary.side_files import read_stop_list
from engine.glossary.termbases import reading
from engine.glossary.termbases.reading import is_termbase, read_termbase
from engine.languages.language import language_named

EXPECTED = [
    ("brake disc", "accepted", [("rotor", "deprecated")], "Slows the wheel."),
    ("café racer", "accepted", [], ""),
]
TABLES = {
    "an entry to a row": "Term,Do not use,Definition\nbrake disc,rotor,Slows the wheel.\n"
    "café racer,,",
    "a term to a row": "ID;Term;Status;Description\n1;rotor;Not recommended;\n"
    "1;brake disc;Preferred;Slows the wheel.\n2;café racer;;",
    "languages": "Client list\n\nfr-FR\tDefinition (FR)\tEnglish (UK)\tDefinition (EN)\tAvoid\n"
    "disque\tFreine.\tbrake disc\tSlows the wheel.\trotor\nmoto\t\tcafé racer\t\t\nroue\t\t\t\t",
    "groups of columns": "German,Status,Definition,English,Status,Definition,Avoid\n"
    "Rotor,verboten,Bremst.,brake disc,approved,Slows the wheel.,rotor\n,,,café racer,,,",
    "a language to a row": "concept,language,term,forbidden,definition\n7,de,Scheibe,no,\n"
    "7,en-GB,rotor,TRUE,\n7,en-GB,brake disc,FALSE,Slows the wheel.\n8,en,café racer,,",
    "source and target": "Source,Target,Definition,Avoid\nbrake disc,x,Slows the wheel.,rotor\n"
    "café racer,y,,",
    "an unusual name for the terms": "Nr.,Lemma,Definition,Avoid\n"
    "1,brake disc,Slows the wheel.,rotor\n2,café racer,,",
}
TBX = {
    "2008": """<?xml version="1.0"?><!DOCTYPE martif SYSTEM "absent.dtd"><martif><text><body>
        <termEntry><langSet xml:lang="de"><tig><term>Scheibe</term></tig></langSet>
        <langSet xml:lang="EN-gb"><descrip type="definition">Slows the
            <hi>wheel</hi>.</descrip>
        <ntig><termGrp><term>rotor</term><termNoteGrp>
        <termNote type="normativeAuthorization">supersededTerm</termNote>
        </termNoteGrp></termGrp></ntig>
        <tig><term>brake disc</term></tig></langSet></termEntry>
        <termEntry><langSet lang="en"><tig><term>café racer</term></tig></langSet></termEntry>
        </body></text></martif>""",
    "2019": """<tbx xmlns="urn:a" xmlns:m="urn:b"><text><body><conceptEntry>
        <m:definition>Slows the wheel.</m:definition><langSec xml:lang="en">
        <termSec><term>brake disc</term></termSec><termSec><term>rotor</term>
        <m:administrativeStatus>deprecatedTerm-admn-sts</m:administrativeStatus></termSec>
        </langSec></conceptEntry><conceptEntry><langSec xml:lang="en">
        <termSec><term>café racer</term></termSec></langSec></conceptEntry></body></text></tbx>""",
}
ENGLISH = language_named("en")


@pytest.fixture
def saved(tmp_path):
    def saved(text, encoding="utf-8", name="terms.csv"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return saved


def gist(path):
    return [
        (c.term, c.status, [(t.term, t.status) for t in c.further], c.definition.text)
        for c in read_termbase(path, ENGLISH).concepts
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("layout", [*TABLES, *TBX])
def test_each_layout_gives_the_same_entries(saved, layout, encoding):
    path = saved((TABLES | TBX)[layout].replace("\n", "\r\n"), encoding)
    assert gist(path) == EXPECTED
    assert is_termbase(path)


def test_a_workbook_is_read_past_its_cover_and_over_several_sheets(tmp_path):
    book = Workbook()
    book.active.append(["Prepared for the client"])
    first, second = book.create_sheet(), book.create_sheet()
    for row in (["Brakes"], [], [None, "Term", "Definition", "Forbidden"]):
        first.append(row)
    first.append([None, " brake  disc", "Slows the wheel.", "rotor"])
    second.append(["English"])
    second.append(["café racer"])
    changes = book.create_sheet()
    changes.append(["Revised by", "Status"])
    changes.append(["the client", "approved"])
    book.save(tmp_path / "terms.xlsx")
    assert gist(tmp_path / "terms.xlsx") == EXPECTED


def test_a_bare_list_keeps_words_that_could_be_a_header(saved):
    path = saved("# ours\nlong run\nterm\nEnglish\n")
    assert [entry[0] for entry in gist(path)] == ["long run", "term", "English"]
    assert not is_termbase(path)


def test_statuses_are_kept_under_a_header_that_does_not_name_the_terms(saved):
    path = saved("Status;Fachwort\napproved;hub\nrejected;figure\n")
    assert [entry[:2] for entry in gist(path)] == [("hub", "accepted"), ("figure", "rejected")]
    assert read_termbase(path, ENGLISH).notes == ("Its terms were taken from column 2.",)


def test_text_that_looks_like_a_comment_or_a_formula_is_a_term(saved):
    path = saved("term,status\n#define,accepted\n# a remark\n'-O2,rejected\nx,new\n")
    assert [e[:2] for e in gist(path)] == [("#define", "accepted"), ("-O2", "rejected"), ("x", "")]


def test_a_context_keeps_its_document_and_page(saved):
    path = saved('term,context,source,page\nhub,"The hub turns.",a.pdf,12\n')
    assert read_termbase(path, ENGLISH).concepts[0].context == Citation(
        "The hub turns.", "a.pdf", 12
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no terms"),
        ("term,status\nhub,approved\nrim,ask Ann", "line 3: the status “ask Ann” is unknown"),
        ("status,definition\napproved,The middle of a wheel", "no column of terms"),
        ("Deutsch,Français\nNabe,moyeu", "no terms in English, only Deutsch, Français"),
        (TBX["2019"].replace('"en"', '"nl"'), "no terms in English, only in nl"),
        (TBX["2019"][:-20], "not well-formed"),
        ("<?xml version='1.0'?><a/>", "no entries"),
        ("term\n" + "x" * 501, "limit of 500 characters"),
    ],
)
def test_a_refusal_names_its_cause(saved, text, cause):
    with pytest.raises(CorpusError, match=cause):
        read_termbase(saved(text), ENGLISH)


@pytest.mark.parametrize("text", [TABLES["an entry to a row"], TBX["2008"]])
@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_ENTRIES"])
def test_a_termbase_past_a_limit_is_refused(saved, monkeypatch, text, limit):
    monkeypatch.setattr(reading, limit, 1)
    with pytest.raises(CorpusError, match="past the limit"):
        read_termbase(saved(text), ENGLISH)


@pytest.mark.parametrize(
    ("name", "text", "entries"),
    [
        ("a.tbx", TBX["2019"], {"brake disc", "rotor", "café racer"}),
        ("a.csv", TABLES["a term to a row"], {"brake disc", "rotor", "café racer"}),
        ("a.csv", "brake disc,hub\nrim,spoke", {"brake disc", "hub", "rim", "spoke"}),
        ("a.csv", "status,definition\npage,note", {"status", "definition", "page", "note"}),
        ("a.txt", "brake disc, hub # ours", {"brake", "disc", "hub"}),
    ],
)
def test_a_stop_list_takes_whole_terms_from_a_termbase(saved, name, text, entries):
    assert read_stop_list(saved(text, name=name), "en") == entries


def test_a_column_is_a_translation_only_if_it_names_just_a_language(saved):
    header = "Term,fr-CA,Term (DE),Definition (DE),French reviewer,IT ref,Definition"
    (concept,) = read_termbase(saved(f"{header}\nhub,moyeu,Nabe,Mitte,Anne,7,A"), ENGLISH).concepts
    assert [(t.language, t.term) for t in concept.translations] == [("fr", "moyeu"), ("de", "Nabe")]
    assert concept.fields == {
        "Definition (DE)": "Mitte",
        "French reviewer": "Anne",
        "IT ref": "7",
    }


@pytest.mark.parametrize(
    ("text", "term"),
    [(TABLES["a language to a row"], "Scheibe"), (TBX["2008"], "Scheibe")],
)
def test_terms_in_other_languages_stay_with_their_entry(saved, text, term):
    concept = read_termbase(saved(text), ENGLISH).concepts[0]
    assert [(t.language, t.term) for t in concept.translations] == [("de", term)]


def test_a_category_of_tbx_that_has_no_place_becomes_a_field(saved):
    text = TBX["2008"].replace("<termEntry>", '<termEntry><admin type="customer">Acme</admin>', 1)
    assert read_termbase(saved(text), ENGLISH).concepts[0].fields == {"customer": "Acme"}


def test_two_columns_of_notes_after_a_language_are_the_entrys_own(saved):
    (concept,) = read_termbase(saved("Term,French,Note,Comment\nhub,moyeu,A,B"), ENGLISH).concepts
    assert concept.note == "A\nB"


@pytest.mark.parametrize(
    ("text", "languages", "fields"),
    [
        ("Term,IT\nhub,Anne", [], {"IT": "Anne"}),
        ("Term,UK,HR\nhub,nave,Ben", [], {"UK": "nave", "HR": "Ben"}),
        ("No,Term\n7,hub", [], {"No": "7"}),
        ("No.,Lemma,Status\n7,hub,approved", [], {"No.": "7"}),
        ("Term ID,Term,Is preferred\nT-7,hub,yes", [], {"Term ID": "T-7", "Is preferred": "yes"}),
        ("No,EN,FR,IT\n7,hub,moyeu,mozzo", ["fr", "it"], {"No": "7"}),
        ("ID,EN,IT\n7,hub,mozzo", ["it"], {"ID": "7"}),
        ("English,IT,DE\nhub,x,Y", [], {"IT": "x", "DE": "Y"}),
        ("Term,FR\nhub,moyeu", ["fr"], {}),
        ("Term,it-IT\nhub,mozzo", ["it"], {}),
        ("Term,Term (IT)\nhub,mozzo", ["it"], {}),
    ],
)
def test_two_letters_are_a_language_only_if_the_table_bears_that_out(
    saved, text, languages, fields
):
    (concept,) = read_termbase(saved(text), ENGLISH).concepts
    assert concept.term == "hub"
    assert ([t.language for t in concept.translations], concept.fields) == (languages, fields)
