"""The text of a Word document: body, tables, text boxes and notes, with changes accepted."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from lxml import etree

from engine.errors import CorpusError
from engine.reading import dispatch, kinds, limits
from engine.reading.documents import OMISSION, Document
from engine.reading.file import File
from engine.reading.formats import runs, styles
from engine.reading.formats.elements import is_first_of_two, name_of
from engine.reading.formats.package import Package
from engine.reading.repair.unwrapping import unwrap

_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# A text box is stored twice, once as a fallback; moved text is stored where it came from too.
_UNSEEN = ("{*}Fallback", "{*}moveFrom", "{*}rt")
_LISTING_FIELD = re.compile(r"\s*(TOC|INDEX)\b")
_CHUNK_KINDS = ("", "text", "html", "mail", "rtf")
_OFF = ("0", "false", "off", "none")

_Format = dict[str, str]
"""The properties that are set, by name. `name` is that of the style."""


def read(file: File) -> list[Document]:
    """A line for each paragraph. Page headers, footers, comments and contents are left out."""
    return [Document(file.name, _text(file, limits.UnpackingAllowance(len(file.data)), 0))]


def _text(file: File, allowance: limits.UnpackingAllowance, depth: int) -> str:
    package = Package(file.data, "a Word document", ".docx")
    allowance.spend(package.size)
    path, body = package.main("document")
    links = package.links(path)

    def chunk(link: str) -> str:
        """An altChunk is a whole file of another format, which Word merges in when it opens."""
        if link not in links:
            return ""
        data = package.read(name := links[link][1])
        allowance.spend(len(data))
        inner, kind = replace(file, data=data), kinds.kind_of(name, data)
        if kind == "docx" and depth < limits.MAX_PACKING_DEPTH:
            return _text(inner, allowance, depth + 1)
        try:
            if kind not in _CHUNK_KINDS:
                raise CorpusError("its format is not supported there")
            return "\n".join(each.text for each in dispatch.reader(kind or "text")(inner))
        except CorpusError as error:
            file.doubt(f"a file that it holds was left out, as {error}")
            return ""

    reader = _Reader(body, [package.xml(part) for part in package.linked(path, "styles")], chunk)
    lines = []
    for part in (body, *map(package.xml, package.linked(path, "footnotes", "endnotes"))):
        for line in reader.paragraphs(part):
            lines.append(unwrap(line, file.language))
            if len(lines) % 1000 == 0:
                file.pulse()
    return "\n".join(filter(None, lines))


class _Reader:
    """Strict and Transitional files differ only in their namespace, which `body` shows."""

    def __init__(
        self, body: etree._Element, style_sheets: list[etree._Element], chunk: Callable[[str], str]
    ) -> None:
        self._chunk = chunk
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
        for paragraph in part.iter(w + "p", w + "altChunk"):
            if name_of(paragraph) == "altChunk":
                yield self._chunk("".join(paragraph.attrib.values()))
                continue
            properties = paragraph.find(w + "pPr")
            style = self._style(self._values(properties).get("pStyle"))
            pending += self._runs(paragraph, style)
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
        w, is_key = self._w, is_first_of_two(paragraph.getparent(), "tc")
        for run in paragraph.iter(w + "r", "{*}oMath"):
            if (
                next(run.iterancestors(w + "p")) is not paragraph
                or run.getparent().tag == w + "del"
            ):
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
            # A paragraph whose own style is bold is a heading.
            text = styles.styled(text, style.get("name", ""), is_key or _is_on(style | own, "b"))
            text = styles.styled(text, inherited.get("name", ""))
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
                case "drawing" | "AlternateContent" if child.find(".//{*}inline") is not None:
                    yield " "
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
