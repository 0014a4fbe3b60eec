import pytest

from engine.reading import limits

SPACES = 'xmlns:p="urn:p" xmlns:a="urn:a" xmlns:r="urn:r"'


def links(*targets):
    listed = (
        f'<R Id="{kind}{n}" Type="a/{kind}" Target="{to}"/>' for n, (kind, to) in enumerate(targets)
    )
    return f"<Relationships>{''.join(listed)}</Relationships>"


def shape(runs, kind="body"):
    return (
        f'<p:sp><p:nvSpPr><p:nvPr><p:ph type="{kind}"/></p:nvPr></p:nvSpPr><a:p>{runs}</a:p></p:sp>'
    )


def run(text, rise=0):
    return f'<a:r><a:rPr baseline="{rise}"/><a:t>{text}</a:t></a:r>'


def slide(*shapes, show=1):
    return f'<p:sld {SPACES} show="{show}">{"".join(shapes)}</p:sld>'


DECK = {
    "_rels/.rels": links(("officeDocument", "ppt/presentation.xml")),
    "ppt/presentation.xml": f"<p:presentation {SPACES}><p:sldIdLst>"
    + "".join(f'<p:sldId id="9" r:id="slide{n}"/>' for n in (2, 1, 0))
    + "</p:sldIdLst></p:presentation>",
    "ppt/_rels/presentation.xml.rels": links(*(("slide", f"slides/{n}.xml") for n in "abc")),
    "ppt/slides/a.xml": slide(shape(run("Flour"))),
    "ppt/slides/b.xml": slide(shape(run("Draft")), show=0),
    "ppt/slides/c.xml": slide(
        shape(run("Mi") + run("lls") + run("3", 30000)), shape(run("Acme"), "ftr")
    ),
    "ppt/slides/_rels/c.xml.rels": links(("notesSlide", "../notes/a.xml")),
    "ppt/notes/a.xml": slide(shape(run("Speak up."))),
}
BOOK = {
    "META-INF/container.xml": '<container><rootfile full-path="o/book.opf"/></container>',
    "o/book.opf": '<package xmlns="urn:o"><manifest>'
    '<item id="a" href="a%20b.xhtml" media-type="application/xhtml+xml"/>'
    '<item id="z" href="z.xhtml" media-type="application/xhtml+xml"/>'
    '<item id="n" href="n.xhtml" media-type="application/xhtml+xml" properties="nav"/></manifest>'
    '<spine><itemref idref="n"/><itemref idref="z"/><itemref idref="a"/></spine></package>',
    "o/n.xhtml": "<p>Contents</p>",
    "o/a b.xhtml": "<html><head><title/></head><body><aside>The café shut.</aside></body></html>",
    "o/z.xhtml": '<p>The mill<a epub:type="noteref">1</a> <b epub:type="pagebreak">7</b>turns.</p>',
}


@pytest.mark.parametrize("name", ["a.pptx", "unnamed"])
def test_a_deck_has_a_page_for_each_slide(write, documents, zipped, name):
    (deck,) = documents(write(name, zipped(DECK)))
    assert (deck.text, deck.paged) == ("Mills³\nSpeak up.\n\f\fFlour\n", True)


@pytest.mark.parametrize("name", ["a.epub", "unnamed"])
def test_a_book_is_read_in_the_order_of_its_spine(lines, zipped, name):
    assert lines(name, zipped(BOOK)) == ["The mill turns.", "The café shut."]


def test_a_book_is_locked_only_if_its_text_is(lines, refusal, zipped):
    def locking(path):
        return zipped(
            {**BOOK, "META-INF/encryption.xml": f'<e><CipherReference URI="{path}"/></e>'}
        )

    assert "DRM" in refusal("a.epub", locking("o/z.xhtml"))
    assert len(lines("a.epub", locking("o/font.otf"))) == 2


@pytest.mark.parametrize("name", ["a.docx", "a.pptx", "a.xlsx", "a.epub"])
def test_a_damaged_package_or_a_bomb_is_refused(refusal, zipped, monkeypatch, name):
    assert "damaged" in refusal(name, zipped(DECK)[:300])
    assert "damaged" in refusal(name, zipped({"a.txt": "Text."}))
    monkeypatch.setattr(limits, "ALWAYS_UNPACKED_BYTES", 1000)
    assert "unpacks past the limit" in refusal(name, zipped({"a.xml": " " * 1_000_000}))


def test_a_chapter_is_xml_and_its_notes_cut_no_sentence(lines, zipped):
    chapter = (
        '<html xmlns:m="urn:m" xmlns:e="http://www.idpf.org/2007/ops"><body><p>The mill '
        '<aside e:type="footnote"><p>It is old.</p></aside>turns <m:math><m:mi>n</m:mi></m:math> '
        "<![CDATA[times & more.]]></p></body></html>"
    )
    assert lines("a.epub", zipped({**BOOK, "o/z.xhtml": chapter}))[:2] == [
        "The mill turns … times & more.",
        "It is old.",
    ]


def test_a_name_in_utf_8_needs_no_flag(lines, write, documents, zipped):
    book = {name.replace("z.x", "zz.x"): part.replace("z.x", "é.x") for name, part in BOOK.items()}
    assert lines("a.epub", zipped(book).replace(b"zz.x", "é.x".encode()))[0] == "The mill turns."
    archive = zipped({"zz.txt": "Mills."}).replace(b"zz.t", "é.t".encode())
    assert documents(write("a.zip", archive))[0].name == "a.zip/é.txt"


@pytest.mark.parametrize("name", ["b.html", "b.rtf", "b.txt", "b.docx"])
def test_word_s_altchunk_is_read_in_its_place(lines, zipped, secret, name):
    def document(body, **parts):
        return zipped(
            {
                "_rels/.rels": links(("officeDocument", "word/document.xml")),
                "word/document.xml": f"<document {SPACES}>{body}</document>",
                "word/_rels/document.xml.rels": links(("chunk", name), ("chunk", secret)),
                **parts,
            }
        )

    paragraph = "<p><r><t>{}</t></r></p>".format
    chunks = {
        "b.html": "<b>Mills</b>",
        "b.rtf": r"{\rtf1 Mills}",
        "b.txt": "Mills",
        "b.docx": document(paragraph("Mills")),
    }
    body = f'{paragraph("A")}<altChunk r:id="chunk0"/><altChunk r:id="chunk1"/>{paragraph("Z")}'
    assert lines("a.docx", document(body, **{f"word/{name}": chunks[name]})) == ["A", "Mills", "Z"]
