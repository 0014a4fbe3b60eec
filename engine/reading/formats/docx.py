"""The text of a Word document: body, tables, text boxes and notes, with changes accepted."""

import re
from collections.abc import Iterator

from lxml import etree

from engine.reading.documents import OMISSION, Document
from engine.reading.file import File
from engine.reading.formats import runs
from engine.reading.formats.elements import name_of
from engine.reading.formats.package import Package
from engine.reading.repair.unwrapping import unwrap

_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# A text box is stored twice, once as a fallback; moved text is stored where it came from too.
_UNSEEN = ("{*}Fallback", "{*}moveFrom", "{*}rt")
# Word translates a built-in style's id, but stores its name in English.
_NOT_PROSE = re.compile(
    r"toc ?(\d|heading)|table ?of ?figures|index ?\d|(source|html)? ?code|verbatim ?char"
    r"|html ?preformatted|placeholder ?text",
    re.IGNORECASE,
)
_LISTING_FIELD = re.compile(r"\s*(TOC|INDEX)\b")
_OFF = ("0", "false", "off", "none")

_Format = dict[str, str]
"""The properties that are set, by name. `name` is that of the style."""


def read(file: File) -> list[Document]:
    """A line for each paragraph. Page headers, footers, comments and contents are left out."""
    package = Package(file.data, "a Word document", ".docx")
    path, body = package.main("document")
    reader = _Reader(body, [package.xml(part) for part in package.linked(path, "styles")])
    lines = []
    for part in (body, *map(package.xml, package.linked(path, "footnotes", "endnotes"))):
        for line in reader.paragraphs(part):
            lines.append(unwrap(line, file.language))
            if len(lines) % 1000 == 0:
                file.pulse()
    return [Document(file.name, "\n".join(filter(None, lines)))]


class _Reader:
    """Strict and Transitional files differ only in their namespace, which `body` shows."""

    def __init__(self, body: etree._Element, style_sheets: list[etree._Element]) -> None:
        self._w = w = body.tag.removesuffix("document")
        self._styles = {
            style.get(w + "styleId"): self._values(style) | self._values(style.find(w + "rPr"))
            for sheet in style_sheets
            for style in sheet.iterchildren(w + "style")
        }
        # For each field that is open, whether it lists the contents or the index.
        self._fields: list[bool] = []

    def paragraphs(self, part: etree._Element) -> Iterator[str]:
        w = self._w
        etree.strip_elements(part, *_UNSEEN)
        for control in list(part.iter(w + "sdt")):
            if self._is_filler(control):
                control.clear()
        pending: list[runs.Run] = []
        self._fields.clear()
        for paragraph in part.iter(w + "p"):
            properties = paragraph.find(w + "pPr")
            style = self._style(self._values(properties).get("pStyle"))
            found = list(self._runs(paragraph, style))
            pending += [] if _NOT_PROSE.fullmatch(style.get("name", "")) else found
            if properties is None or not self._runs_on(properties):
                yield _line(pending)
                pending = []
        yield _line(pending)

    def _is_filler(self, control: etree._Element) -> bool:
        """Whether a content control shows its prompt, or holds the table of contents."""
        w = self._w
        gallery = control.find(f"{w}sdtPr/{w}docPartObj/{w}docPartGallery")
        is_contents = gallery is not None and gallery.get(w + "val") == "Table of Contents"
        return is_contents or _is_on(self._values(control.find(w + "sdtPr")), "showingPlcHdr")

    def _runs_on(self, properties: etree._Element) -> bool:
        """A drop cap is a paragraph of its own, and a paragraph's end may have been deleted."""
        w = self._w
        frame = properties.find(w + "framePr")
        is_drop_cap = frame is not None and frame.get(w + "dropCap", "none") != "none"
        return is_drop_cap or properties.find(f"{w}rPr/{w}del") is not None

    def _runs(self, paragraph: etree._Element, inherited: _Format) -> Iterator[runs.Run]:
        w = self._w
        for run in paragraph.iter(w + "r", "{*}oMath"):
            if next(run.iterancestors(w + "p")) is not paragraph:
                continue
            if name_of(run) == "oMath":
                yield OMISSION, False
                continue
            own = self._values(run.find(w + "rPr"))
            style = self._style(own.get("rStyle"))
            shown = inherited | style | own
            text = "".join(self._characters(run, shown.get("rFonts", "")))
            if any(self._fields) or _is_on(shown, "vanish"):
                continue
            if _NOT_PROSE.fullmatch(style.get("name", "")):
                yield OMISSION, False
            else:
                yield text, shown.get("vertAlign") == "superscript"

    def _characters(self, run: etree._Element, font: str) -> Iterator[str]:
        w = self._w
        for child in run:
            match name_of(child):
                case "t":
                    yield runs.drawn(child.text or "", font)
                case "sym" if re.fullmatch(r"[0-9A-Fa-f]{2,4}", code := child.get(w + "char", "")):
                    symbol = chr(0xF000 | int(code, 16) & 0xFF)
                    yield runs.drawn(symbol, child.get(w + "font", ""))
                case "object":
                    yield OMISSION
                case "fldChar" if child.get(w + "fldCharType") == "begin":
                    self._fields.append(False)
                case "fldChar" if child.get(w + "fldCharType") == "end":
                    del self._fields[-1:]
                case "instrText" if self._fields and _LISTING_FIELD.match(child.text or ""):
                    self._fields[-1] = True
                case name:
                    yield _CHARACTERS.get(name, "")

    def _values(self, properties: etree._Element | None) -> _Format:
        w = self._w
        return {
            name_of(each): each.get(w + "val") or each.get(w + "ascii", "")
            for each in (() if properties is None else properties)
        }

    def _style(self, style_id: str | None) -> _Format:
        """A style with all that it inherits. One that is not defined is named by its id."""
        found: _Format = {}
        seen = set()
        while style_id and style_id not in seen:
            seen.add(style_id)
            style = self._styles.get(style_id, {"name": style_id})
            found, style_id = style | found, style.get("basedOn")
        return found


def _is_on(properties: _Format, name: str) -> bool:
    return properties.get(name, "0") not in _OFF


def _line(pieces: list[runs.Run]) -> str:
    line = runs.joined(pieces).strip()
    return line if line.strip(OMISSION) else ""
