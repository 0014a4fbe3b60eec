"""The text of a PowerPoint deck: each slide is a page, with its diagrams and notes."""

from collections.abc import Iterator

from lxml import etree

from engine.reading.documents import OMISSION, PAGE_BREAK, Document
from engine.reading.file import File
from engine.reading.formats import runs
from engine.reading.formats.elements import name_of
from engine.reading.formats.package import Package
from engine.reading.repair.unwrapping import unwrap

# The placeholders that repeat on every slide.
_FURNITURE = ("sldNum", "dt", "ftr", "hdr")


def read(file: File) -> list[Document]:
    """Slides come in the order in which they are shown. A hidden one is an empty page."""
    package = Package(file.data, "a PowerPoint deck", ".pptx")
    path, deck = package.main("presentation")
    links = package.links(path)
    listed = deck.iterfind("{*}sldIdLst/{*}sldId")
    ids = (value for slide in listed for key, value in slide.items() if key.endswith("}id"))
    pages = []
    for slide_path in dict.fromkeys(links[each][1] for each in ids if each in links):
        slide = package.xml(slide_path)
        others = map(package.xml, package.linked(slide_path, "diagramData", "notesSlide"))
        parts = () if slide.get("show") in ("0", "false") else (slide, *others)
        lines = (unwrap(line, file.language) for part in parts for line in _paragraphs(part))
        pages.append("".join(f"{line}\n" for line in lines))
        file.pulse()
    return [Document(file.name, PAGE_BREAK.join(pages), paged=True)]


def _paragraphs(part: etree._Element) -> Iterator[str]:
    etree.strip_elements(part, "{*}Fallback")
    for shape in list(part.iter("{*}sp")):
        placeholder = shape.find("{*}nvSpPr/{*}nvPr/{*}ph")
        if placeholder is not None and placeholder.get("type") in _FURNITURE:
            shape.clear()
    for paragraph in part.iter("{*}p"):
        line = runs.joined(map(_run, paragraph)).strip()
        if line.strip(OMISSION):
            yield line


def _run(element: etree._Element) -> runs.Run:
    match name_of(element):
        case "r":
            properties, font = element.find("{*}rPr"), element.find("{*}rPr/{*}latin")
            symbols = element.find("{*}rPr/{*}sym")
            text = element.findtext("{*}t") or ""
            font = symbols if "\uf000" <= text[:1] <= "\uf0ff" else font
            rise = "0" if properties is None else properties.get("baseline", "0")
            is_raised = rise[:1] not in ("0", "-")
            return runs.drawn(text, "" if font is None else font.get("typeface", "")), is_raised
        case "br":
            return "\n", False
        case "m" | "AlternateContent":
            return OMISSION, False
    return "", False
