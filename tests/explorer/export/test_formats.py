"""Each format is read back by a library that had no part in writing it."""

import csv
import io
import json
import math
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from lxml import etree
from markdown_it import MarkdownIt
from openpyxl import load_workbook
from translate.storage.tbx import tbxfile

from engine.errors import ExportError
from engine.export import xlsx
from engine.results.base import EXPORT_FORMATS
from engine.results.messages import Listing
from explorer.commands.running import run_line

LIST_FORMATS = [format for format in EXPORT_FORMATS if format != "svg"]
FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", "{=A1}"]
MARKUP = [
    "*a* _b_ `c` ~~d~~ $e$ snake_case",
    "a | b \\| c \\",
    "[x](y) ![z] <b>&amp;</b> https://example.org",
    "<r>a & b</r>",
    ']]> "naïve", 肺; 🚗',
    "007",
]
CONTROLS = "a\x00\x0b\x1b\uffff\udce9z"


def written(session, result, format):
    session.corpus.export(result, "exported", format=format, force=True)
    return Path("exported").read_bytes()


def listed(session, format, values):
    result = Listing("A *list*", "rows", [{"text": value, "n": -1} for value in values])
    return written(session, result, format)


def exported(session, format, line):
    return written(session, run_line(session, line), format)


def delimited(data, delimiter=","):
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig")), delimiter=delimiter))


def sheet(data, name="Results"):
    return load_workbook(io.BytesIO(data))[name]


def page(data):
    markdown = MarkdownIt("gfm-like", {"linkify": False})
    return BeautifulSoup(markdown.render(data.decode()), "lxml")


@pytest.mark.parametrize(("format", "delimiter"), [("csv", ","), ("tsv", "\t")])
def test_delimited_text_stays_text(session, format, delimiter):
    values = [*FORMULAS[:4], *MARKUP, "\t=1", "two\r\nlines", CONTROLS]
    rows = delimited(listed(session, format, values), delimiter)
    expected = [
        *(f"'{text}" for text in FORMULAS[:4]),
        *MARKUP,
        "' =1",
        "two lines",
        "a␀␋␛\uffff�z",
    ]
    assert rows == [{"text": text, "n": "-1"} for text in expected]


def test_xlsx_text_stays_text(session):
    cells = sheet(listed(session, "xlsx", [*FORMULAS, *MARKUP, "two\r\nlines", CONTROLS]))
    texts = cells["A"][1:]
    assert [cell.value for cell in texts] == [*FORMULAS, *MARKUP, "two\nlines", "a␀␋␛��z"]
    assert {cell.data_type for cell in texts} == {"s"}
    assert cells["B2"].value == -1


def test_xlsx_takes_every_kind_of_value(session):
    cells = sheet(listed(session, "xlsx", [True, 0, 1 / 3, None, math.inf, ["a"]]))
    values = [cell.value for cell in cells["A"][1:]]
    assert values == [True, 0, pytest.approx(1 / 3), None, "inf", "['a']"]


def test_xlsx_limits_are_refused_and_nothing_is_cut(session, monkeypatch):
    assert sheet(listed(session, "xlsx", ["x" * 32_767]))["A2"].value == "x" * 32_767
    with pytest.raises(ExportError, match="the text of row 2 has 32,768"):
        listed(session, "xlsx", ["", "🚗" * 16_384])
    monkeypatch.setattr(xlsx, "MAX_ROWS", 3)
    assert sheet(exported(session, "xlsx", "kwic the --limit 2")).max_row == 3
    with pytest.raises(ExportError, match="holds 2 rows, and this list has 3"):
        exported(session, "xlsx", "kwic the --limit 3")


def test_markdown_text_stays_text(session):
    html = page(listed(session, "md", [*MARKUP, "two\nlines"]))
    cells = html.select("td:first-child")
    assert [cell.get_text("\n") for cell in cells] == [*MARKUP, "two\nlines"]
    assert [tag.name for tag in html.select("td *, h1 *, li *")] == ["br"]


def test_json_keeps_text_exactly(session):
    values = [*FORMULAS, *MARKUP, CONTROLS]
    data = json.loads(listed(session, "json", values).decode("utf-8"))
    assert [row["text"] for row in data["rows"]] == values


def test_exports_carry_the_corpus_and_the_settings_in_force(session):
    for line in ("set method paper", "set alpha 3", "set delta 6.5", "stop flywheel"):
        run_line(session, line)
    facts = {"corpus": "my [b] notes.txt", "alpha": "3", "stop_list": "flywheel"}
    about = json.loads(exported(session, "json", "term pump"))["about"]
    assert [about[name] for name in facts] == ["my [b] notes.txt", 3, ["flywheel"]]
    del facts["alpha"]
    lines = {f"{name}: {value}" for name, value in facts.items()}
    assert facts.items() <= set(sheet(exported(session, "xlsx", "terms"), "About").values)
    assert lines <= {item.text for item in page(exported(session, "md", "terms")).select("li")}
    header = tbxfile.parsestring(exported(session, "tbx", "terms")).document
    assert lines <= {paragraph.text for paragraph in header.iter("p")}


def test_term_lists_carry_status_and_note(session):
    run_line(session, "accept café terraces")
    run_line(session, 'note "café terrace" "à vérifier"')
    line, review = "terms café terrace --all", ("café terrace", "accepted", "à vérifier")
    names = ("term", "status", "note")
    for rows in (
        delimited(exported(session, "csv", line)),
        json.loads(exported(session, "json", line))["terms"],
    ):
        assert [tuple(row[name] for name in names) for row in rows] == [review]
    assert [row[:3] for row in sheet(exported(session, "xlsx", line)).values] == [names, review]
    cells = page(exported(session, "md", line)).select("td")
    assert tuple(cell.text for cell in cells[:3]) == review


@pytest.mark.parametrize("line", ["glossary --status all", "terms --all"])
def test_translate_toolkit_reads_tbx(session, line):
    for command in ("accept TDC", "reject fuel pump", "note piston check"):
        run_line(session, command)
    session.corpus.note("fuel pump", f"<b> & {CONTROLS}")
    store = tbxfile.parsestring(exported(session, "tbx", line))
    units = {unit.source: unit for unit in store.units}
    main, variant = units["top dead centre"].get_source_terms()
    assert main.administrative_status == "preferredTerm-admn-sts"
    assert (variant.text, variant.administrative_status) == ("TDC", "admittedTerm-admn-sts")
    assert [source for source, unit in units.items() if unit.isobsolete()] == ["fuel pump"]
    assert [
        (note.category, note.text) for note in units["fuel pump"].get_source_terms()[0].notes
    ] == [
        (None, "<b> & a␀␋␛��z"),
        ("partOfSpeech", "noun"),
        ("termType", "fullForm"),
        ("context", session.corpus.term("fuel pump", related=0).sentences[0]),
    ]
    assert units["piston"].get_source_terms()[0].administrative_status is None
    assert len({unit.getid() for unit in store.units}) == len(store.units)


def test_tbx_has_what_tbx_basic_asks_for_where_it_asks_for_it(session):
    for line in (
        "deprecate piston --use TDC",
        "define TDC Highest --subject Engines",
        "reject spark",
    ):
        run_line(session, line)
    tree = etree.parse(io.BytesIO(exported(session, "tbx", "glossary --status all")))
    assert tree.docinfo.system_url == "TBXcoreStructV02.dtd"
    assert tree.xpath("/martif[@type='TBX-Basic']/*/encodingDesc/p[@type='XCSURI']")
    assert not tree.xpath("//termNote[preceding-sibling::*[not(self::term or self::termNote)]]")
    places = {
        (each.get("type"), next(each.iterancestors("tig", "langSet", "termEntry")).tag)
        for each in tree.iter("descrip", "admin")
    }
    on_terms = {(kind, "tig") for kind in ("context", "source", "projectSubset")}
    assert places == {("definition", "termEntry"), ("subjectField", "termEntry"), *on_terms}


def test_a_glossary_s_workbook_gives_each_term_its_own_status(session):
    run_line(session, 'deprecate piston --use "top dead centre"')
    row = dict(zip(*sheet(exported(session, "xlsx", "glossary"), "Glossary").values, strict=True))
    terms = row["term"], row["variants"], row["deprecated"]
    assert terms == ("top dead centre", "TDC", "piston")


@pytest.mark.parametrize("format", LIST_FORMATS)
def test_the_same_question_gives_the_same_bytes(session, format):
    for name in ("first", "second"):
        run_line(session, f"export {name}.{format} terms --all")
    assert Path(f"first.{format}").read_bytes() == Path(f"second.{format}").read_bytes()
