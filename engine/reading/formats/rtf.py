"""The text of an RTF file: body, tables, text boxes and notes, with changes accepted.

striprtf knows the control words. Its own reader drops footnotes and shows hidden text.
"""

import re
from dataclasses import dataclass, field, replace
from itertools import groupby
from operator import itemgetter

from striprtf.striprtf import charset_map, destinations, specialchars

from engine.errors import CorpusError
from engine.reading.documents import OMISSION, Document
from engine.reading.file import File
from engine.reading.formats import runs, styles
from engine.reading.repair.unwrapping import unwrap

MAX_DEPTH = 2048

_TOKEN = re.compile(
    r"\\(?P<word>[a-zA-Z]+)(?P<number>-?\d{1,10})? ?|(?P<hex>(?:\\'[0-9a-fA-F]{2})+)"
    r"|\\(?P<symbol>(?s:.))|(?P<text>[^\\{}]+)|[{}]"
)
_NESTING = re.compile(r"\\bin(\d{1,10}) ?|\\[\\{}]|[{}]")
_GROUP_START = re.compile(r"\s*\{")
_NEXT_WORD = re.compile(r"\s{0,9}\\([a-zA-Z]+)")
_LISTING_FIELD = re.compile(r"[^}]{0,80}?\\fldinst[^}]{0,400}?[ {](TOC|INDEX)\b")
_EQUATION_FIELD = re.compile(r"\s{0,9}\\fldinst[^}]{0,400}?[ {]EQ\b")
_FONT = re.compile(r"\\f(\d+)([^;]*+)")
_STYLE = re.compile(r"\{(?:\\\*)?\\(c?s\d+)([^;]*+)")
_NOT_A_NAME = re.compile(r"\{[^{}]*\}|\\[a-zA-Z]+-?\d* ?|[{}\r\n]")
_ENDS = frozenset(("par", "sect", "cell", "nestcell", "row", "\n", "\r"))
_CHARACTERS = specialchars | {"tab": " ", "page": "\n", "column": "\n", "_": "-", "-": ""}
_NOTES = ("footnote", "shptxt", "dptxbxtext")
_FORMULAS = ("mmath", "object")
_PICTURES = ("pict", "nonshppict")
# A text box lies inside these, and so does the Unicode spelling of what is given twice.
_SHAPES = ("shp", "shpgrp", "shpinst", "do", "ud")
_UNSEEN = (destinations | {"listtext"}).difference(_NOTES, _SHAPES)
_CODE_PAGES = {"mac": "mac_roman", "pc": "cp437", "pca": "cp850"}
_SURROGATE = re.compile("[\ud800-\udfff]")

_Piece = tuple[tuple[str, str, bool, bool], str]
"""The font, the style, whether it is raised and whether it is bold, and then some text.

Bytes stay bytes, in Latin-1, until their run is whole. What is Unicode already has no font.
"""


@dataclass
class _Group:
    """What a pair of braces confines. `flow` holds the paragraphs of the body or of a note."""

    flow: list[list[_Piece]] = field(default_factory=lambda: [[]])
    font: str = "default"
    paragraph_style: str = ""
    style: str = ""
    raised: bool = False
    bold: bool = False
    hidden: bool = False
    deleted: bool = False
    is_instruction: bool = False
    fallback_length: int = 1


def read(file: File) -> list[Document]:
    """A line for each paragraph and cell. Notes and text boxes follow the body."""
    if b"{\\rtf" not in file.data[:100]:
        raise CorpusError("it is not RTF. Rename it to .txt to read it as text")
    return [Document(file.name, _Reader(file).text())]


class _Reader:
    def __init__(self, file: File) -> None:
        self._file = file
        # RTF should escape all but ASCII, yet scripts write UTF-8 into it as it is.
        self._is_unicode = "\ufffd" not in file.data.decode(errors="replace")
        self._source = file.data.decode("utf-8" if self._is_unicode else "latin-1")
        self._place = self._source.index("{")
        self._groups = [_Group()]
        self._flows = [self._groups[0].flow]
        self._code_page = "cp1252"
        self._default_font = ""
        self._fonts: dict[str, tuple[str, str]] = {}
        self._styles: dict[str, str] = {}
        # How many characters still stand in for the last Unicode one, for older readers.
        self._fallback = 0

    def text(self) -> str:
        while token := _TOKEN.search(self._source, self._place):
            self._place = token.end()
            self._take(token)
            if len(self._groups) == 1:
                if _NEXT_WORD.search(self._source, self._place):
                    self._file.doubt("a brace ends it early, and what follows was left out")
                break
        else:
            self._file.doubt("it is cut short, so its end may be missing")
        lines = (self._line(paragraph) for flow in self._flows for paragraph in flow if paragraph)
        language = self._file.language
        return "\n".join(unwrap(line, language) for line in lines if line.strip(OMISSION))

    def _take(self, token: re.Match[str]) -> None:
        word, number, digits, symbol, text = token.groups()
        if text or digits:
            font = self._groups[-1].font
            if digits:
                text = bytes.fromhex(digits.replace("\\'", "")).decode("latin-1")
            else:
                text = text.replace("\n", "").replace("\r", "")
                font = "" if self._is_unicode and not text.isascii() else font
            self._add(text[self._fallback :], font)
            self._fallback = max(self._fallback - len(text), 0)
            return
        self._fallback = 0
        if word:
            self._control(word, number or "")
        elif symbol == "*":
            following = _NEXT_WORD.match(self._source, self._place)
            if _EQUATION_FIELD.match(self._source, self._place) and following:
                self._place = following.end()
                self._groups[-1] = replace(self._groups[-1], flow=[[]], is_instruction=True)
            elif not following or following[1] not in (*_NOTES, *_SHAPES, *_FORMULAS):
                self._skip_group()
        elif symbol in ("\\", "{", "}"):
            self._add(symbol, self._groups[-1].font)  # It may be half of a character.
        elif symbol:
            self._control(symbol, "")
        elif token[0] == "}":
            self._close_group()
        elif len(self._groups) > MAX_DEPTH:
            raise CorpusError(f"it is nested past the limit of {MAX_DEPTH:,} groups")
        else:
            self._groups.append(replace(self._groups[-1]))

    def _close_group(self) -> None:
        closed = self._groups.pop()
        if closed.is_instruction and not self._groups[-1].is_instruction:
            plain = [((font, "", False, False), text) for (font, *_), text in closed.flow[0]]
            self._add(runs.ruby_base(self._line(plain)))

    def _control(self, word: str, number: str) -> None:
        group = self._groups[-1]
        if word in _ENDS:
            if not (group.deleted or group.hidden):
                group.flow.append([])
                if len(group.flow) % 1000 == 0:
                    self._file.pulse()
        elif word in _CHARACTERS:
            self._add(_CHARACTERS[word])
        elif word == "upr" and (older := _GROUP_START.match(self._source, self._place)):
            self._place = older.end()  # The first of its two groups is for older readers.
            self._skip_group()
            self._place += 1
        elif word in _UNSEEN or (
            word == "field" and _LISTING_FIELD.match(self._source, self._place)
        ):
            self._add(OMISSION if word in _FORMULAS else " " if word in _PICTURES else "")
            self._note_names(word, self._skip_group())
        elif word in _NOTES:
            self._groups[-1] = _Group(deleted=group.deleted, fallback_length=group.fallback_length)
            self._flows.append(self._groups[-1].flow)
        else:
            self._set(word, number, group)

    def _set(self, word: str, number: str, group: _Group) -> None:
        is_on = number != "0"
        match word:
            case "u" if number:
                self._add(chr(int(number) % 0x10000))
                self._fallback = group.fallback_length
            case "uc" if number.isdecimal():
                group.fallback_length = int(number)
            case "f":
                group.font = number or "default"
            case "s":
                group.paragraph_style = self._styles.get(f"s{number}", "")
            case "cs":
                group.style = self._styles.get(f"cs{number}", "")
            case "pard":
                group.paragraph_style = ""
            case "plain":
                group.font, group.style = "default", ""
                group.raised = group.bold = group.hidden = group.deleted = False
            case "super" | "up":
                group.raised = is_on
            case "sub" | "nosupersub":
                group.raised = False
            case "b":
                group.bold = is_on
            case "v":
                group.hidden = is_on
            case "deleted":
                group.deleted = is_on
            case "bin" if number.isdecimal():
                self._place += int(number)
            case "deff":
                self._default_font = number
            case "ansicpg":
                self._code_page = "mac_roman" if number == "10000" else f"cp{number}"
            case "mac" | "pc" | "pca":
                self._code_page = _CODE_PAGES[word]

    def _add(self, text: str, font: str = "") -> None:
        group = self._groups[-1]
        if text and not (group.hidden or group.deleted):
            group.flow[-1].append(
                ((font, group.style or group.paragraph_style, group.raised, group.bold), text)
            )

    def _skip_group(self) -> str:
        """Pass to the brace that closes the group, and give what was passed."""
        start, depth = self._place, 1
        while found := _NESTING.search(self._source, self._place):
            self._place = found.end() + int(found[1] or 0)
            depth += (found[0] == "{") - (found[0] == "}")
            if not depth:
                self._place = found.start()
                return self._source[start : self._place]
        self._place = len(self._source)
        return ""

    def _note_names(self, word: str, table: str) -> None:
        if word == "fonttbl":
            for number, entry in _FONT.findall(table):
                charset = re.search(r"\\fcharset(\d{1,3})", entry)
                encoding = charset_map.get(int(charset[1]), "") if charset else ""
                self._fonts[number] = (_name(entry), encoding)
        elif word == "stylesheet":
            names = {key: _name(entry) for key, entry in _STYLE.findall(table)}
            self._styles = {key: name for key, name in names.items() if styles.is_telling(name)}

    def _line(self, pieces: list[_Piece]) -> str:
        found = []
        for (style, raised, bold), run in groupby(pieces, lambda piece: piece[0][1:]):
            text = "".join(
                self._decoded("".join(map(itemgetter(1), alike)), font)
                for font, alike in groupby(run, lambda piece: piece[0][0])
            )
            if _SURROGATE.search(text):
                text = text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
            found.append((styles.styled(text, style, bold), raised))
        return runs.joined(found).strip()

    def _decoded(self, text: str, font: str) -> str:
        if not font:
            return runs.drawn(text, "Symbol" if "\uf000" <= text[0] <= "\uf0ff" else "")
        name, encoding = self._fonts.get(font.replace("default", self._default_font), ("", ""))
        if name == "Symbol" or text.isascii():
            return runs.drawn(text, name)
        encoding = self._file.options.encoding or encoding or self._code_page
        try:
            return text.encode("latin-1").decode(encoding, "replace")
        except LookupError:
            raise CorpusError(f"its encoding {encoding} is not known. Give --encoding") from None


def _name(entry: str) -> str:
    return _NOT_A_NAME.sub("", entry).strip()
