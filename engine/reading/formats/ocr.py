"""What OCR or a transcriber found on a page, in PAGE or ALTO."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from lxml import etree

from engine.languages.language import Language
from engine.reading.aside import Reason, set_aside
from engine.reading.documents import Document
from engine.reading.file import File
from engine.reading.formats import elements
from engine.reading.formats.elements import name_of
from engine.reading.pages import paginated
from engine.reading.repair.hyphens import heal, join_lines

_FURNITURE = frozenset(
    "header footer page-number catch-word signature-mark TopMargin BottomMargin".split()
)
_NOTES = frozenset(
    "footnote footnote-continued endnote marginalia caption LeftMargin RightMargin".split()
)
# Transkribus keeps a region's type in an attribute of its own.
_CUSTOM_TYPE = re.compile(r"structure \{type:([\w-]+)")
_BEFORE_STOP = re.compile(r"\n(?=[.,;:!?])")


class _Block(NamedTuple):
    role: str
    lines: list[str]


def read(file: File) -> list[Document]:
    """A line for each paragraph, in reading order. Running heads are set aside."""
    pages = list(_pages(file))
    if len(pages) == 1:
        return [Document(file.name, _text(pages[0], file.language))]
    texts = [_text(page, file.language) for page in pages]
    return [Document(file.name, paginated(_across_pages(texts, file.language), texts), paged=True)]


def _pages(file: File) -> Iterator[list[_Block]]:
    """ALTO has an element for each word, so its tree is never held whole."""
    blocks: list[_Block] = []
    for element in elements.stream(file.text().lstrip(), "{*}TextBlock", "{*}Page"):
        if name_of(element) == "Page":
            yield blocks or list(_page(element))
            blocks = []
        else:
            blocks += _alto(element)
        element.clear()
        file.pulse()


def _across_pages(texts: list[str], language: Language) -> str:
    return _text([_Block("", [line]) for text in texts for line in text.split("\n")], language)


def _text(blocks: list[_Block], language: Language) -> str:
    """A sentence runs on from one column into the next, so notes come after the body."""
    body: list[list[str]] = []
    notes, furniture, initial = [], [], ""
    for role, found in blocks:
        filled = filter(None, map(str.strip, found))
        if not (lines := [line[:-1] + "-" if line[-1] in "¬⸗" else line for line in filled]):
            continue
        if role in _FURNITURE:
            furniture.append(set_aside(" ".join(lines), Reason.BOILERPLATE))
        elif role in _NOTES:
            notes.append(lines)
        elif role == "drop-capital":
            initial = lines[0]
        elif initial:
            body.append([initial + lines[0], *lines[1:]])
            initial = ""
        elif body and role != "cell" and lines[0][0].islower() and body[-1][-1][-1] not in ".!?":
            body[-1] += lines
        else:
            body.append(lines)
    return heal("\n".join([*furniture, *map(join_lines, body + notes)]), language)


def _page(page: etree._Element) -> Iterator[_Block]:
    """The same text may be given for a region, for its lines and for their words."""
    order = page.find("{*}ReadingOrder")
    places = {key: n for n, key in enumerate(() if order is None else _reading_order(order))}

    def place(region: etree._Element) -> int:
        keys = (each.get("id") for each in (region, *region.iterancestors()))
        return next((places[key] for key in keys if key in places), len(places))

    for region in sorted(page.iter("{*}TextRegion", "{*}TableCell"), key=place):
        lines = [
            _transcript(line) or " ".join(map(_transcript, line.iterchildren("{*}Word")))
            for line in region.iterchildren("{*}TextLine")
        ]
        if not any(map(str.strip, lines)) and region.find("{*}TextRegion") is None:
            lines = _transcript(region).split("\n")
        custom = _CUSTOM_TYPE.search(region.get("custom", ""))
        role = region.get("type") or (custom[1] if custom else "")
        yield _Block("cell" if name_of(region.getparent()) == "TableRegion" else role, lines)


def _reading_order(order: etree._Element) -> Iterator[str]:
    stack = [order]
    while stack:
        group = stack.pop()
        if key := group.get("regionRef"):
            yield key
        stack += sorted(group.iterchildren("*"), key=_index)[::-1]


def _transcript(element: etree._Element) -> str:
    """Of several transcripts, the one with the lowest index is the main one."""
    if not (found := list(element.iterchildren("{*}TextEquiv"))):
        return ""
    main = min(found, key=_index) if found[1:] else found[0]
    for tag in ("{*}Unicode", "{*}PlainText"):
        for each in main.iterchildren(tag):
            if text := each.text:
                return str(text)
    return ""


def _index(element: etree._Element) -> int:
    index = element.get("index", "")
    return int(index[:9]) if index.isdecimal() else 0


def _alto(block: etree._Element) -> Iterator[_Block]:
    """Its role is the area of the page that holds it."""
    for area, parent in pairwise([block, *block.iterancestors()]):
        if name_of(parent) == "Page":
            lines = "\n".join(map(_alto_line, block.iterchildren("{*}TextLine")))
            yield _Block(name_of(area), _BEFORE_STOP.sub("", lines).split("\n"))
            return


def _alto_line(line: etree._Element) -> str:
    """The halves of a word that is split between lines may each give the whole word."""
    text, is_whole = "", False
    for part in line.iterchildren("{*}String", "{*}HYP"):
        content, whole = part.get("CONTENT", ""), part.get("SUBS_CONTENT", "")
        half = part.get("SUBS_TYPE", "") if whole else ""
        if part.tag.endswith("HYP"):
            text = text if is_whole else text.rstrip("-¬⸗") + "-"
        elif half == "HypPart2":
            # The whole word need not have the stop or the comma that follows it.
            text += content[len(content.rstrip(".,;:!?")) :] if whole[-1].isalnum() else ""
        else:
            is_whole = half == "HypPart1"
            text += " " + (whole if is_whole else content)
    return text
