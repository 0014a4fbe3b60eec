"""The chapters of an e-book, in reading order."""

from lxml import etree

from engine.errors import CorpusError
from engine.reading.decoding import decode
from engine.reading.documents import Document
from engine.reading.file import File
from engine.reading.formats import elements, html
from engine.reading.formats.package import Package, resolved

_ENCRYPTION = "META-INF/encryption.xml"
_TYPE = "{http://www.idpf.org/2007/ops}type"
_NOTES = frozenset("footnote endnote rearnote note doc-footnote doc-endnote".split())


def read(file: File) -> list[Document]:
    """One document, without the table of contents."""
    package = Package(file.data, "an e-book", ".epub")
    root_file = package.xml("META-INF/container.xml").find(".//{*}rootfile")
    if root_file is None:
        raise package.damaged
    path = resolved("", root_file.get("full-path", ""))
    chapters = _chapters(package.xml(path), path)
    if _ENCRYPTION in package:
        locked = package.xml(_ENCRYPTION).iter("{*}CipherReference")
        # Many free books lock their fonts, and nothing else.
        if any(resolved("", part.get("URI", "")) in chapters for part in locked):
            raise CorpusError("it is locked by its seller (DRM). Get a copy that is not")
    texts = []
    for chapter in chapters:
        markup = _as_html(decode(package.read(chapter), None))
        texts.append(html.text_of(markup, file.language))
        file.pulse()
    return [Document(file.name, "\n".join(texts))]


def _as_html(markup: str) -> str:
    """A chapter is XML, whose CDATA and prefixes HTML lacks. Its notes are moved to its end.

    Many books break the rules of XML, and are read as the HTML that they are.
    """
    try:
        root = elements.parse(markup.lstrip().encode(errors="replace"), "utf-8")
    except CorpusError:
        return markup
    body = next(root.iter("{*}body"), root)
    for element in list(body.iterdescendants("*")):
        if element.prefix:
            element.tag = elements.name_of(element)
        roles = f"{element.get(_TYPE, '')} {element.get('role', '')}".split()
        if roles:
            element.set("role", " ".join(roles))
        if not _NOTES.isdisjoint(roles):
            # The note itself is left behind empty, so that the text after it stays in place.
            note = etree.SubElement(body, "div")
            note.text, element.text = element.text, None
            note.extend(element)
            element.tag = "span"
    # Each case of a switch is in some special markup, and its default says the same in HTML.
    etree.strip_elements(root, "{*}case", with_tail=False)
    return str(etree.tostring(root, encoding="unicode"))


def _chapters(book: etree._Element, path: str) -> list[str]:
    paths = {
        item.get("id"): resolved(path, item.get("href", ""))
        for item in book.iterfind("{*}manifest/{*}item")
        if "html" in item.get("media-type", "") and "nav" not in item.get("properties", "").split()
    }
    # The guide may point into a chapter that holds more than the contents.
    guide = book.iterfind("{*}guide/{*}reference[@type='toc']")
    contents = {resolved(path, to) for entry in guide if "#" not in (to := entry.get("href", ""))}
    spine = (paths.get(entry.get("idref")) for entry in book.iterfind("{*}spine/{*}itemref"))
    return [chapter for chapter in dict.fromkeys(spine) if chapter and chapter not in contents]
