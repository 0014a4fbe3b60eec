"""What calamine does not say about a zipped workbook: how far it grows, and what ODS merges."""

import re
from collections import defaultdict

from engine.reading import limits, packing
from engine.reading.formats import elements

WHAT = "an Excel workbook or an ODS file"

Merge = tuple[tuple[int, int], tuple[int, int]]
"""The row and column of the first cell and of the last, counting from 0."""

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
# About what a row and a cell take in memory, apart from their text.
_ROW_BYTES, _CELL_BYTES = 1000, 32
_SHARED_END = re.compile(rb"</(?:\w+:)?si>|<(?:\w+:)?si/>")
_SHARED_USE = re.compile(rb"""<(?=[^<>]*? t=["']s["'])[^<>]*+>\s*+<(?:\w+:)?v>(\d{1,9})<""")
_TAG = re.compile(rb"<[^<>]*+>")


def survey(data: bytes) -> dict[str, list[Merge]] | None:
    """The merged cells of each sheet of an ODS file, or None for Excel's.

    A workbook that grows too much is refused. A file may store a long text once and use it in a
    million cells, and calamine would copy it.
    """
    if data.startswith(packing.COMPOUND_FILE):
        return None
    archive = packing.open_package(data, WHAT, ".xlsx")

    def parts(start: str) -> list[bytes]:
        found = (entry for entry in archive.infolist() if entry.filename.startswith(start))
        return [packing.zip_member(archive, entry) for entry in found]

    allowance = limits.UnpackingAllowance(len(data), "It repeats its cells: save it as CSV")
    if content := parts("content.xml"):
        return _opendocument(elements.parse(content[0]), allowance)
    shared = _SHARED_END.split(b"".join(parts("xl/sharedStrings.xml")))
    sizes = {b"%d" % n: len(_TAG.sub(b"", text)) for n, text in enumerate(shared)}
    uses = (use for sheet in parts("xl/worksheets/") for use in _SHARED_USE.findall(sheet))
    allowance.spend(size := sum(sizes.get(use, 0) for use in uses))
    limits.check_size(size)
    return None


def _opendocument(
    root: elements.Element, allowance: limits.UnpackingAllowance
) -> dict[str, list[Merge]]:
    """A row, a cell and a space may each be written once, with a count of its repeats."""
    merges = defaultdict(list)
    allowance.spend(sum(_count(space.get(_TEXT + "c")) for space in root.iter(_TEXT + "s")))
    for table in root.iter(_TABLE + "table"):
        top = height = width = 0
        for row in table.iter(_TABLE + "table-row"):
            column, rows, size = 0, _count(row.get(_TABLE + "number-rows-repeated")), 0
            for cell in row.iterchildren("*"):
                bottom = top + _count(cell.get(_TABLE + "number-rows-spanned")) - 1
                if bottom > top:
                    merges[table.get(_TABLE + "name")].append(((top, column), (bottom, column)))
                column += (columns := _count(cell.get(_TABLE + "number-columns-repeated")))
                if len(cell) or cell.get(_OFFICE + "value-type"):
                    height, width = top + rows, max(width, column)
                    size += columns * _size(cell) if rows * columns > 1 else 0
            allowance.spend(rows * size + (rows - 1) * _ROW_BYTES if size else 0)
            top += rows
        limits.check_cells(height * width)
    return merges


def _size(cell: elements.Element) -> int:
    spaces = sum(_count(space.get(_TEXT + "c")) for space in cell.iter(_TEXT + "s"))
    texts = (*cell.itertext(), cell.get(_OFFICE + "string-value", ""))
    return _CELL_BYTES + spaces + sum(map(len, texts))


def _count(number: str | None) -> int:
    digits = (number or "").lstrip("+0")
    return int(digits[:12]) if digits.isdecimal() else 1
