"""The chapters of an e-book, in reading order."""

from lxml import etree

from engine.errors import CorpusError
from engine.reading.decoding import decode
from engine.reading.documents import Document
from engine.reading.file import File
from engine.reading.formats import html
from engine.reading.formats.package import Package, resolved

_ENCRYPTION = "META-INF/encryption.xml"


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
        markup = decode(package.read(chapter), None)
        texts.append(html.text_of(markup, file.language))
        file.pulse()
    return [Document(file.name, "\n".join(texts))]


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
