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
