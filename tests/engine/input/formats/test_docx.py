import io

import docx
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
