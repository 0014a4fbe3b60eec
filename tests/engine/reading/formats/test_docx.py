import io

import docx
import pytest
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls


def saved(document):
    content = io.BytesIO()
    document.save(content)
    return content.getvalue()


def run(text):
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


def test_body_and_tables_are_read_in_order_without_page_headers(lines):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Confidential"
    document.add_heading("Disc brakes")
    document.add_paragraph("The pad").add_run("s grip\tthe rotor.").bold = True
    table = document.add_table(2, 2)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "kinds"
    table.cell(1, 0).text, table.cell(1, 1).text = "drum", "disc"
    document.add_paragraph("They wear.")
    expected = ["Disc brakes", "The pads grip the rotor.", "kinds", "drum", "disc", "They wear."]
    assert lines("a.docx", saved(document)) == expected
    assert lines("unnamed", saved(document)) == expected


def test_changes_are_accepted_and_notes_are_read(lines):
    document = docx.Document()
    changed = (
        f"<w:p {nsdecls('w')}>{run('Pads ')}<w:del><w:r><w:delText>never </w:delText></w:r></w:del>"
        f"<w:r><w:instrText>PAGEREF x</w:instrText></w:r><w:ins>{run('wear.')}</w:ins></w:p>"
    )
    contents = f'<w:p {nsdecls("w")}><w:pPr><w:pStyle w:val="TOC1"/></w:pPr>{run("Pads 1")}</w:p>'
    for paragraph in (changed, contents):
        document.element.body.insert(0, parse_xml(paragraph))
    notes = f"<w:footnotes {nsdecls('w')}><w:p>{run('In time.')}</w:p></w:footnotes>".encode()
    part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, notes)
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    assert lines("a.docx", saved(document)) == ["Pads wear.", "In time."]


def test_a_bad_document_is_refused(refusal, zipped):
    assert "damaged" in refusal("a.docx", saved(docx.Document())[:2000])
    assert "damaged" in refusal("a.docx", zipped({"a.txt": "Text."}))
    assert "locked" in refusal("a.docx", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500))
    assert "no text" in refusal("a.docx", saved(docx.Document()))


STRICT = "http://purl.oclc.org/ooxml"
STYLES = (
    '<w:style w:styleId="Verzeichnis1"><w:name w:val="toc 1"/></w:style>'
    '<w:style w:styleId="Secret"><w:name w:val="Secret"/><w:rPr><w:vanish/></w:rPr></w:style>'
    '<w:style w:styleId="Aside"><w:name w:val="Aside"/><w:basedOn w:val="Secret"/></w:style>'
)


def styled(text, properties):
    return run(text).replace("<w:r>", f"<w:r><w:rPr>{properties}</w:rPr>")


def field(kind):
    return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'


RAISED = '<w:vertAlign w:val="superscript"/>'


@pytest.mark.parametrize(
    ("content", "seen"),
    [
        (run("rate") + "<m:oMath><m:r><m:t>r</m:t></m:r></m:oMath>" + run("cut"), "rate … cut"),
        (run("rate") + "<w:r><w:object/></w:r>" + run("cut"), "rate … cut"),
        (run("asthma") + styled("1", RAISED) + styled("2", RAISED) + run(" in"), "asthma¹² in"),
        ('<w:r><w:sym w:font="Symbol" w:char="F062"/></w:r>' + run("-cell"), "β-cell"),
        (styled("m", '<w:rFonts w:ascii="Symbol"/>') + run("g"), "μg"),
        (run("a") + '<w:r><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>' + run("b"), "a • b"),
        (styled("no ", "<w:vanish/>") + styled("mill", '<w:vanish w:val="0"/>'), "mill"),
        (styled("no ", '<w:rStyle w:val="Aside"/>') + run("mill"), "mill"),
        (
            f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{run('Click here')}"
            f"</w:sdtContent></w:sdt><w:sdt><w:sdtContent>{run('mill')}</w:sdtContent></w:sdt>",
            "mill",
        ),
        (f'<w:pPr><w:framePr w:dropCap="drop"/></w:pPr>{run("M")}</w:p><w:p>{run("ill")}', "Mill"),
        (f'<w:pPr><w:pStyle w:val="Verzeichnis1"/></w:pPr>{run("A 1")}</w:p><w:p>{run("B")}', "B"),
        (
            f"{field('begin')}<w:r><w:instrText> TOC </w:instrText></w:r>{field('separate')}"
            f"{run('A 1')}</w:p><w:p>{field('begin')}{field('end')}{run('B 2')}{field('end')}"
            f"</w:p><w:p>{run('mill')}",
            "mill",
        ),
    ],
)
def test_a_strict_document_reads_as_word_shows_it(lines, zipped, content, seen):
    def links(kind, target):
        kind = f"{STRICT}/officeDocument/relationships/{kind}"
        return (
            f'<Relationships><Relationship Id="a" Type="{kind}" Target="{target}"/></Relationships>'
        )

    spaces = f'xmlns:w="{STRICT}/wordprocessingml/main" xmlns:m="{STRICT}/officeDocument/math"'
    parts = {
        "_rels/.rels": links("officeDocument", "/word/main.xml"),
        "word/_rels/main.xml.rels": links("styles", "styles.xml"),
        "word/styles.xml": f"<w:styles {spaces}>{STYLES}</w:styles>",
        "word/main.xml": f"<w:document {spaces}><w:body><w:p>{content}</w:p></w:body></w:document>",
    }
    assert lines("a.docx", zipped(parts)) == [seen]


@pytest.mark.parametrize(("place", "seen"), [("inline", "wind mill"), ("anchor", "windmill")])
def test_only_a_picture_in_the_line_parts_words(lines, place, seen):
    document = docx.Document()
    picture = f"<w:r><w:drawing><wp:{place}/></w:drawing></w:r>"
    paragraph = f"<w:p {nsdecls('w', 'wp')}>{run('wind')}{picture}{run('mill')}</w:p>"
    document.element.body.insert(0, parse_xml(paragraph))
    assert lines("a.docx", saved(document)) == [seen]
