"""The text of an OpenDocument text or presentation, zipped or flat, with changes accepted."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from lxml import etree

from engine.errors import CorpusError
from engine.reading import packing
from engine.reading.documents import OMISSION, PAGE_BREAK, Document
from engine.reading.file import File
from engine.reading.formats import elements, runs, styles
from engine.reading.formats.elements import is_first_of_two, name_of
from engine.reading.formats.package import Package
from engine.reading.repair.unwrapping import unwrap

_CHARACTERS = {"s": " ", "tab": " ", "line-break": "\n", "object": OMISSION, "math": OMISSION}
_UNSEEN = frozenset(
    "tracked-changes annotation note-citation ruby-text number binary-data forms script desc "
    "placeholder page-number table-of-content alphabetical-index illustration-index table-index "
    "object-index user-index covered-table-cell".split()
)
_DRAWING_TITLE = "{urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0}title"
# The placeholders that repeat on every slide.
_FURNITURE = ("header", "footer", "date-time", "page-number")
_RAISED = re.compile(r"super|0*[1-9]")
_WHAT = "an OpenDocument file"


class _Format(NamedTuple):
    """`style` is the name of the nearest style that marks code, a listing or a term."""

    style: str = ""
    font: str = ""
    raised: bool = False
    hidden: bool = False
    bold: bool = False


def read(file: File) -> list[Document]:
    """A line for each paragraph. A note or a frame follows the paragraph that it stands in."""
    parts = _parts(file)
    reader = _Reader(parts, file)
    if (text := parts[0].find("{*}body/{*}text")) is not None:
        return [Document(file.name, reader.text_of(text))]
    if (deck := parts[0].find("{*}body/{*}presentation")) is not None:
        pages = map(reader.text_of, deck.iterchildren("{*}page"))
        return [Document(file.name, PAGE_BREAK.join(pages), paged=True)]
    raise CorpusError("it is no OpenDocument text or presentation. Save it as ODT, ODP or ODS")


def _parts(file: File) -> list[etree._Element]:
    """The content, and then the styles if they are kept apart."""
    if not packing.is_package(file.data):
        return [elements.parse(file.data)]
    package, manifest = Package(file.data, _WHAT, ".odt"), "META-INF/manifest.xml"
    if manifest in package and b"encryption-data" in package.read(manifest):
        raise CorpusError("it is locked. Save a copy without the password")
    content = package.xml("content.xml")
    return [content, package.xml("styles.xml")] if "styles.xml" in package else [content]


class _Reader:
    def __init__(self, parts: list[etree._Element], file: File) -> None:
        self._file = file
        self._format = cache(self._styled)
        self._styles: dict[str, dict[str, str]] = {}
        for part in reversed(parts):
            for style in part.iterfind("*/{*}style"):
                properties = {k: v for each in style for k, v in _attributes(each).items()}
                self._styles[_attributes(style).get("name", "")] = properties | _attributes(style)

    def text_of(self, body: etree._Element) -> str:
        lines = (runs.joined(paragraph).strip() for paragraph in self._paragraphs(body))
        language = self._file.language
        return "".join(f"{unwrap(line, language)}\n" for line in lines if line.strip(OMISSION))

    def _paragraphs(self, body: etree._Element) -> list[list[runs.Run]]:
        """In the order in which they start. Nesting may be deep, so there is no recursion."""
        paragraphs: list[list[runs.Run]] = []
        # For each open element, the paragraph that its text belongs to, and its format.
        stack: list[tuple[list[runs.Run], _Format]] = [([], _Format())]
        walk = etree.iterwalk(body, ("start", "end"))
        for event, element in walk:
            if event == "end":
                stack.pop()
                _add(element.tail, *stack[-1])
                continue
            name, attributes = name_of(element), _attributes(element)
            paragraph, shown = stack[-1]
            if attributes.get("anchor-type") == "as-char":
                paragraph.append((" ", False))
            if name in ("note", "frame"):
                # Their indentation is no space in the sentence, nor are they raised with it.
                if any(name_of(child) == "object" for child in element):
                    paragraph.append((OMISSION, False))
                paragraph, shown = [], _Format()
            if "style-name" in attributes:
                shown = self._format(attributes["style-name"], shown)
            if name == "h" or is_first_of_two(element, "table-cell"):
                shown = shown._replace(bold=name != "h")
            if name in _CHARACTERS or shown.hidden or _is_unseen(element, name, attributes):
                walk.skip_subtree()
                paragraph.append((_CHARACTERS.get(name, ""), False))
            else:
                if name in ("p", "h"):
                    paragraphs.append(paragraph := [])
                    if len(paragraphs) % 1000 == 0:
                        self._file.pulse()
                _add(element.text if name else " ", paragraph, shown)  # An entity has no name.
            stack.append((paragraph, shown))
        return paragraphs

    def _styled(self, style_name: str, outer: _Format) -> _Format:
        found: dict[str, str] = {}
        style = outer.style
        for name in self._lineage(style_name):
            found = self._styles.get(name, {}) | found
            shown_name = name.replace("_20_", " ").replace("_", " ")
            if styles.is_telling(shown_name):
                style = shown_name
        position = found.get("text-position")
        return _Format(
            style,
            found.get("font-name", outer.font),
            outer.raised if position is None else _RAISED.match(position) is not None,
            found.get("display") == "none" or found.get("visibility") == "hidden",
            found["font-weight"] == "bold" if "font-weight" in found else outer.bold,
        )

    def _lineage(self, name: str) -> Iterator[str]:
        seen = set()
        while name and name not in seen:
            seen.add(name)
            yield name
            name = self._styles.get(name, {}).get("parent-style-name", "")


def _attributes(element: etree._Element) -> dict[str, str]:
    return {name.rpartition("}")[2]: value for name, value in element.items()}


def _is_unseen(element: etree._Element, name: str, attributes: dict[str, str]) -> bool:
    return (
        name in _UNSEEN
        or element.tag == _DRAWING_TITLE
        or attributes.get("class") in _FURNITURE
        or attributes.get("is-hidden") == "true"
        or (name == "section" and attributes.get("display") == "none")
    )


def _add(text: str | None, paragraph: list[runs.Run], shown: _Format) -> None:
    if text:
        drawn = runs.drawn(text.replace("\n", " "), shown.font)
        paragraph.append((styles.styled(drawn, shown.style, shown.bold), shown.raised))
