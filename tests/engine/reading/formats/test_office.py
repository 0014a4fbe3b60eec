"""The text in `files` is model-written. LibreOffice saved it in the binary formats."""

import gzip
import struct
from pathlib import Path

import pytest
from doc2docx.msdoc.fib import FcLcb

from engine.reading.formats import doc, doc_structure
from engine.reading.term_marks import TERM

FILES = Path(__file__).parent / "files"
FLAT = (FILES / "keeper.fodt").read_text("utf-8")
KEEPER = {
    "The canal",
    "The lock keeper opened the café of 5 m² in Київ.",
    "It was built of stone.",
    *("upper", "gate", "It shut at four."),
}
TEXT = "application/vnd.oasis.opendocument.text"


def saved(name):
    return gzip.decompress((FILES / f"{name}.gz").read_bytes())


def opendocument(body, styles=""):
    start = FLAT[: FLAT.index("<office:automatic-styles>")]
    start = start.replace(" office:version", ' xmlns:draw="urn:d" xmlns:p="urn:p" office:version')
    styles = f"<office:styles>{styles}</office:styles>"
    return f"{start}{styles}<office:body>{body}</office:body></office:document>"


@pytest.mark.parametrize("suffix", [".doc", ".rtf", ".odt", ".fodt"])
def test_a_word_processor_s_file_is_read_as_it_prints(lines, zipped, suffix):
    zipped_text = zipped({"mimetype": TEXT, "content.xml": FLAT})
    content = {".fodt": FLAT, ".odt": zipped_text}.get(suffix) or saved(f"keeper{suffix}")
    for name in (f"a{suffix}", "unnamed", "misnamed.doc"):
        assert sorted(lines(name, content)) == sorted(KEEPER)


def test_an_old_word_file_keeps_its_fields_symbols_and_marked_terms(write, documents):
    (document,) = documents(write("a.doc", saved("canal.doc")))
    assert document.text.replace(TERM, "*").split("\n") == [
        "The canal",
        "A *lock *gate holds 😀 water back at 5 m² and α-rays are *strong non-stop software.",
        *("Next page.", "*weir", "A low dam.", "*sluice", "A gate.", "Item one"),
        "See the map too.",
    ]


def test_an_old_word_file_says_why_it_is_refused(refusal):
    data = saved("keeper.doc")
    start = data.index(b"\xec\xa5")
    assert "older than Word 97" in refusal("a.doc", data[:start] + b"\xdc" + data[start + 1 :])
    locked = data[: start + 11] + bytes([data[start + 11] | 1]) + data[start + 12 :]
    assert "locked" in refusal("a.doc", locked)


def test_formats_are_found_past_32_mib_of_text_where_libreoffice_s_page_numbers_wrap():
    bounds, bold = struct.pack("<2I", 2048, 4096), b"\x03\x35\x08\x01"
    page = (bounds + b"\x10").ljust(32, b"\0") + bold.ljust(479, b"\0") + b"\x01"
    document, table = bytes(512 * (65_536 + 7)) + page, bounds + struct.pack("<I", 7)
    formats = doc_structure._Formats(document, table, FcLcb(0, 12), doc_structure._CHARACTER)
    assert formats.at(3000) == ({0x0835: b"\x01"}, 4096)


@pytest.mark.parametrize("suffix", [".xls", ".ods", ".xlsx"])
def test_a_merged_field_goes_to_each_row_and_a_merged_text_to_one(write, documents, suffix):
    for name in (f"a{suffix}", "unnamed"):
        found = documents(write(name, saved(f"answers{suffix}")))
        assert [(d.text, d.fields["speaker"], d.fields.get("day")) for d in found] == [
            ("The café opens at eight.", "Ann", "2020-05-01"),
            ("It shuts at four.", "Ann", "2"),
            ("The gate is stiff.", "Bo", None),
        ]


@pytest.mark.parametrize("name", ["keeper.doc", "answers.xls", "answers.ods"])
def test_a_file_that_is_cut_short_is_refused(refusal, name):
    assert "damaged" in refusal(name, saved(name)[:1500])


def test_frames_follow_their_paragraph_and_links_are_not_followed(marked, secret):
    body = f"""<office:text><text:table-of-content><text:p>Mills 3</text:p></text:table-of-content>
    <text:p>The mi<draw:frame> <draw:text-box><text:p>A caption.</text:p></draw:text-box>
    </draw:frame>ll<text:s/>runs <text:span text:style-name="T1">make</text:span> on
    <draw:frame><draw:object href="{secret}"/></draw:frame> days.</text:p>
    <text:section><text:section-source href="{secret}"/></text:section></office:text>"""
    styles = '<style:style style:name="T1" style:parent-style-name="Source_20_Text"/>'
    assert marked("a.fodt", opendocument(body, styles)) == [
        "The mill runs ⟦make⟧ on … days.",
        "A caption.",
    ]


def test_a_presentation_has_a_page_for_each_slide(write, documents):
    def slide(text, style=""):
        frame = "<draw:frame p:class='{}'><text:p>{}</text:p></draw:frame>"
        frames = frame.format("title", text) + frame.format("footer", "Acme")
        return f"<draw:page draw:style-name='{style}'>{frames}</draw:page>"

    slides = slide("Mills") + slide("Draft", "H") + slide("Flour")
    styles = '<style:style style:name="H"><style:page p:visibility="hidden"/></style:style>'
    content = opendocument(f"<office:presentation>{slides}</office:presentation>", styles)
    (deck,) = documents(write("a.fodp", content))
    assert (deck.text, deck.paged) == ("Mills\n\f\fFlour\n", True)


def test_a_locked_opendocument_file_is_reported_as_such(refusal, zipped):
    parts = {"content.xml": "\x01", "META-INF/manifest.xml": "<m><encryption-data/></m>"}
    assert "locked" in refusal("a.odt", zipped(parts))


@pytest.mark.parametrize(
    ("source", "seen"),
    [
        ("脖丁冬杆 caf\\'e9", "脖丁冬杆 café"),
        (r"\ansicpg1251 \'ec\'e8\'f0", "мир"),
        (r"\deff1{\fonttbl{\f1\fcharset204 Arial;}}\'ec\'e8\'f0", "мир"),
        (r"{\fonttbl{\f1\fcharset128 Gothic;}}\f1 \'95\\\'8e\'a6", "表示"),
        (r"{\fonttbl{\f2\fcharset2 Symbol;}}an {\f2 a}-helix", "an α-helix"),
        (r"\uc2 caf\u233\'65\'27 \uc1\u-10179?\u-8704? ok", "café 😀 ok"),
        ("a wa\r\nter\\-mill\\~and\\tab a \\{gate\\}", "a watermill and a {gate}"),
        (r"the {\pict\bin3 }}{}mill", "the mill"),
        (r"the {\*\unknown not {this}}mill {\v hidden \v0 turns}", "the mill turns"),
        (r"{\field{\*\fldinst TOC \\o}{\fldrslt Mills 3\par}}Mills", "Mills"),
        (r'{\field{\*\fldinst INCLUDETEXT "secret.txt"}{\fldrslt Saved}} text', "Saved text"),
        (r"a {\object\objlink{\*\objdata 0105}} b", "a … b"),
        (r"the {\shp{\*\shpinst{\sp{\sn a}}{\shptxt Box}}{\shprslt Box}}mill", "the mill|Box"),
    ],
)
def test_rtf_is_decoded_as_its_specification_says(lines, secret, source, seen):
    assert lines("a.rtf", rf"{{\rtf1\ansi {source}}}") == seen.split("|")


def test_bad_rtf_is_reported(lines, refusal, warnings):
    assert lines("a.rtf", r"{\rtf1 The mill {\b tur") == ["The mill tur"]
    assert "cut short" in warnings[0]
    assert lines("a.rtf", r"{\rtf1 One}\par Two}") == ["One"]
    assert "ends it early" in warnings[1]
    assert "nested past" in refusal("a.rtf", r"{\rtf1" + "{" * 5000)
    assert "not RTF" in refusal("a.rtf", "The mill turns.")


def test_a_text_that_a_workbook_repeats_past_the_limit_is_refused(refusal, zipped):
    text = "mill " * 6000
    cell = f"<table:table-cell><text:p>{text}</text:p></table:table-cell>"
    row = f'<table:table-row table:number-rows-repeated="10000">{cell}</table:table-row>'
    repeated = {"content.xml": opendocument(f"<table:table>{row}</table:table>")}
    shared = {
        "xl/sharedStrings.xml": f"<sst><si><t>{text}</t></si></sst>",
        "xl/worksheets/sheet1.xml": '<c t="s"><v>0</v></c>' * 10_000,
    }
    assert "unpacks past the limit" in refusal("a.ods", zipped(repeated))
    assert "unpacks past the limit" in refusal("a.xlsx", zipped(shared))


def test_rtf_gives_the_unicode_spelling_of_what_it_spells_twice(lines):
    source = r"{\rtf1 In {\upr{Lod?}{\*\ud{\u321?\u243?d\u378?}}} mills turn.}"
    assert lines("a.rtf", source) == ["In Łódź mills turn."]


def test_the_text_under_a_reading_is_kept(lines):
    field = r"EQ \* jc2 \* hps10 \o\ad(\s\up 9(mizu),water)"
    escaped = field.replace("\\", "\\\\").replace("water", r"}{\b w\'e4ter}{")
    source = r"{\rtf1 The {\field{\*\fldinst {" + escaped + r"}}{\fldrslt }} runs.}"
    assert lines("a.rtf", source) == ["The wäter runs."]
    story = [doc_structure.Run(f"The \x13{field}\x15 runs.", {}, {})]
    assert "".join(run.text for run in doc._shown(iter(story))) == "The water runs."


def test_a_picture_in_the_line_parts_words(lines):
    body = '<office:text><text:p>Mills<draw:frame text:anchor-type="as-char"/>turn.</text:p>'
    assert lines("a.fodt", opendocument(f"{body}</office:text>")) == ["Mills turn."]
    assert lines("a.rtf", r"{\rtf1 Mills{\pict 00}turn.}") == ["Mills turn."]
