"""How a file of Word 97 to 2003 stores its text, and the formatting of it ([MS-DOC], section 2.4).

doc2docx reads the container and its tables. Its own walk through the text takes time in
proportion to the square of the runs, and fails on any picture or list that it cannot convert.
"""

import re
import struct
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from doc2docx import msdoc
from doc2docx.cfb import CompoundFile
from doc2docx.diagnostics import ConversionReport
from doc2docx.errors import InvalidWordDocument
from doc2docx.model import StyleSheet
from doc2docx.msdoc.fib import FcLcb, FibBase
from doc2docx.msdoc.sprm import parse_grpprl

from engine.errors import CorpusError

_PAGE_BYTES = 512
# LibreOffice keeps only 16 bits of a page's number, which run out at 32 MiB of text.
_PAGE_NUMBERS = 1 << 16
_WORD_6 = b"\xdc\xa5"
_STYLE = 0x4600
_PARAGRAPH, _CHARACTER = 1, 2
_STRETCH = re.compile("[^\r\x07\f]+|.", re.DOTALL)

ENDS = ("\r", "\x07", "\f")
"""What ends a paragraph, a cell or a row, and a page or a section."""

Properties = dict[int, bytes]
"""Each operand by the code of its property."""


class Run(NamedTuple):
    """Text of one format, or else one of `ENDS`, which has the properties of its `paragraph`."""

    text: str
    own: Properties
    paragraph: Properties


class WordFile:
    def __init__(self, data: bytes) -> None:
        container = CompoundFile(data)
        self._document = document = container.open_stream("WordDocument")
        if document.startswith(_WORD_6):
            raise CorpusError("it is older than Word 97. Save it as DOCX")
        if FibBase.parse(document).is_encrypted:
            raise CorpusError("it is locked. Save a copy without the password")
        self._fib = fib = msdoc.FileInformationBlock.parse(document)
        table, report = container.open_stream(fib.base.table_stream_name), ConversionReport("", "")
        self._pieces = msdoc.read_piece_table(
            table, document, fc_clx=fib.clx.fc, lcb_clx=fib.clx.lcb, report=report
        )
        # Pieces that overlap could make a small file any size.
        if not fib.ccp_text <= self._pieces.cp_end <= len(document):
            raise InvalidWordDocument("its text is longer than the file")
        self._characters = _Formats(document, table, fib.plcf_bte_chpx, _CHARACTER)
        self._paragraphs = _Formats(document, table, fib.plcf_bte_papx, _PARAGRAPH)
        fonts = msdoc.read_font_table(
            table, offset=fib.sttbf_ffn.fc, size=fib.sttbf_ffn.lcb, report=report
        )
        self.fonts = {font.index: font.name for font in fonts}
        try:
            self.styles = msdoc.read_style_sheet(
                table, offset=fib.stshf.fc, size=fib.stshf.lcb, fonts=fonts, report=report
            )
        except InvalidWordDocument:
            self.styles = StyleSheet()

    def stories(self) -> Iterator[Iterator[Run]]:
        """The body, the footnotes, the endnotes and the text boxes."""
        fib = self._fib
        yield self._runs(0, fib.ccp_text)
        yield self._runs(fib.ccp_text, fib.ccp_footnotes)
        yield self._runs(fib.endnote_story_cp_start, fib.ccp_endnotes)
        yield self._runs(fib.textbox_story_cp_start, fib.ccp_textboxes)

    def _runs(self, first: int, length: int) -> Iterator[Run]:
        for piece in self._pieces.pieces:
            width, encoding = (1, "cp1252") if piece.compressed else (2, "utf-16-le")
            start, end = (
                piece.file_offset + width * (place - piece.cp_start)
                for place in (max(first, piece.cp_start), min(first + length, piece.cp_end))
            )
            if start < end > len(self._document):
                raise InvalidWordDocument("its text runs past the end of the file")
            # A quick save changes the format of a whole piece.
            of_paragraphs, of_characters = (
                {
                    m.opcode: m.operand
                    for m in self._pieces.modifiers_for_piece(piece, property_group=n)
                }
                for n in (_PARAGRAPH, _CHARACTER)
            )
            while start < end:
                own, stop = self._characters.at(start)
                own, stop = own | of_characters, min(stop, end)
                for text in _STRETCH.findall(
                    self._document[start:stop].decode(encoding, "replace")
                ):
                    is_end = text in ENDS
                    yield Run(
                        text, own, self._paragraphs.at(start)[0] | of_paragraphs if is_end else {}
                    )
                    start += len(text.encode(encoding, "replace"))
                start = stop


def style_of(paragraph: Properties) -> int:
    return int.from_bytes(paragraph.get(_STYLE, b""), "little")


class _Formats:
    """The properties of the runs or of the paragraphs, by their places in the file."""

    def __init__(self, document: bytes, table: bytes, where: FcLcb, kind: int) -> None:
        self._ends, self._stored = [0], [b""]
        self._size, self._kind, self._parsed = len(document), kind, cache(self._properties)
        numbers = struct.unpack_from(f"<{where.lcb // 4}I", table, where.fc)
        for first, number in zip(numbers, numbers[len(numbers) // 2 + 1 :], strict=False):
            places = range(number * _PAGE_BYTES, len(document), _PAGE_NUMBERS * _PAGE_BYTES)
            pages = [document[place : place + _PAGE_BYTES] for place in places]
            self._add(next((p for p in pages if p[:4] == first.to_bytes(4, "little")), pages[0]))

    def at(self, place: int) -> tuple[Properties, int]:
        """The properties there, and the place up to which they hold."""
        if (found := bisect_right(self._ends, place)) == len(self._ends):
            return {}, self._size
        return self._parsed(self._stored[found]), self._ends[found]

    def _add(self, page: bytes) -> None:
        """A page has the bounds of its runs, then where on it each has its properties."""
        count = page[_PAGE_BYTES - 1]
        bounds = struct.unpack_from(f"<{count + 1}I", page)
        places = page[4 * (count + 1) :: 1 if self._kind == _CHARACTER else 13][:count]
        for end, place in zip(bounds, [0, *places], strict=True):
            if end > self._ends[-1]:
                self._ends.append(end)
                self._stored.append(self._list_at(page, 2 * place) if place else b"")

    def _list_at(self, page: bytes, place: int) -> bytes:
        size = page[place]
        if self._kind == _CHARACTER:
            return page[place + 1 : place + 1 + size]
        start, size = (place + 1, 2 * size - 1) if size else (place + 2, 2 * page[place + 1])
        # It opens with the number of its style, which this makes a property like the others.
        return _STYLE.to_bytes(2, "little") + page[start : start + size]

    def _properties(self, stored: bytes) -> Properties:
        found = parse_grpprl(stored, label="", allow_trailing_zero_padding=True)
        return {each.opcode: each.operand for each in found}
