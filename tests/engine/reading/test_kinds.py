import subprocess
import sys

import pytest

OLD = b"\xd0\xcf\x11\xe0" + bytes(600)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"%!PS-Adobe-3.0\n/Times findfont", "PostScript"),
        ("a.ppt", OLD, "old PowerPoint"),
        ("a.doc", OLD + "PowerPoint Document".encode("utf-16-le"), "old PowerPoint"),
        ("a.docx", OLD + "EncryptedPackage".encode("utf-16-le"), "locked"),
        ("unnamed", OLD + "__substg1.0_".encode("utf-16-le"), "Outlook"),
        ("unnamed", {"Index/Document.iwa": "", "a.txt": "Build 7"}, "Pages"),
        ("unnamed", {"mimetype": "application/vnd.oasis.opendocument.graphics"}, "office format"),
        ("a.doc", '<?xml version="1.0"?><?mso-application?><w:wordDocument >', "office format"),
        ("a.xml", '<svg xmlns="urn:s"><text>Axis</text></svg>', "code"),
        ("a.adoc", "= Mills\n:toc:", "markup"),
        ("mill.1", ".TH MILL 1\n.SH NAME", "markup"),
        ("unnamed", "BEGIN:VCALENDAR\nVERSION:2.0", "calendar"),
        ("unnamed", "#!/bin/sh\necho done", "code"),
    ],
    ids=range(13),
)
def test_what_cannot_be_read_is_refused_by_name(refusal, zipped, name, content, cause):
    assert cause in refusal(name, zipped(content) if isinstance(content, dict) else content)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", r"{\rtf1 The mill turns.}"),
        ("a.doc", "<html><p>The mill turns.</p></html>"),
        ("a.doc", "The mill turns."),
        ("a.xls", "id\ttext\n1\tThe mill turns."),
        ("unnamed", "<html><p>The mill turns.</p></html>".encode("utf-16")),
    ],
    ids=range(5),
)
def test_a_misnamed_file_is_read_as_what_it_is(lines, name, content):
    assert lines(name, content) == ["The mill turns."]


@pytest.mark.parametrize(
    ("root", "content"),
    [
        (
            "PcGts",
            "<Page><TextRegion><TextEquiv><Unicode>{}</Unicode></TextEquiv></TextRegion></Page>",
        ),
        ("office:document", "<office:body><office:text><p>{}</p></office:text></office:body>"),
        ("tmx", '<tu><tuv xml:lang="en"><seg>{}</seg></tuv></tu>'),
    ],
)
def test_neither_an_entity_s_file_nor_a_dtd_is_opened(lines, secret, root, content):
    """The secret is no valid DTD, so opening it as one would be an error."""
    doctype = f'<!DOCTYPE {root} SYSTEM "{secret}" [<!ENTITY s SYSTEM "{secret}">]>'
    body = content.format("Mills turn &s;")
    (line,) = lines("a.xml", f'{doctype}<{root} xmlns:office="urn:o">{body}</{root}>')
    assert line.removesuffix(" &s;") == "Mills turn"


def test_plain_text_loads_no_other_format_s_library(write):
    script = (
        "import sys; from engine.reading import documents, reader, sources; "
        "found = sources.find_sources(sys.argv[1:], print); "
        "list(reader.read_documents(found, documents.ReadOptions(), print, lambda *_: None)); "
        "print(*sys.modules)"
    )
    command = [sys.executable, "-c", script, write("a.txt", "The mill turns.")]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    libraries = {"doc2docx", "docutils", "polib", "pylatexenc", "python_calamine", "striprtf"}
    assert "engine.reading.formats.text" in loaded
    assert libraries.isdisjoint(loaded)
