"""What calamine does not say about a zipped workbook: how far it grows, and what ODS merges."""

import re
from collections import defaultdict

from engine.reading import limits, packing
from engine.reading.formats import elements

WHAT = "an Excel workbook or an ODS file"

Merge = tuple[tuple[int, int], tuple[int, int]]
"""The row and column of the first cell and of the last, counting from 0."""

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_SHARED_END = re.compile(rb"</(?:\w+:)?si>|<(?:\w+:)?si/>")
_SHARED_USE = re.compile(rb""" t=["']s["'][^<>]*+>\s*+<(?:\w+:)?v>(\d{1,9})<""")
_TAG = re.compile(rb"<[^<>]*+>")


def survey(data: bytes) -> dict[str, list[Merge]]:
    """The merged cells of each sheet of an ODS file. A workbook that grows too much is refused.

    A file may store a long text once and use it in a million cells, and calamine would copy it.
    """
    if data.startswith(packing.COMPOUND_FILE):
        return {}
    archive = packing.open_package(data, WHAT, ".xlsx")

    def parts(start: str) -> list[bytes]:
        found = (entry for entry in archive.infolist() if entry.filename.startswith(start))
        return [packing.zip_member(archive, entry) for entry in found]

    if content := parts("content.xml"):
        return _opendocument(content[0], len(data))
    shared = _SHARED_END.split(b"".join(parts("xl/sharedStrings.xml")))
    sizes = {b"%d" % n: len(_TAG.sub(b"", text)) for n, text in enumerate(shared)}
    uses = (use for sheet in parts("xl/worksheets/") for use in _SHARED_USE.findall(sheet))
    limits.check_unpacked(len(data), sum(sizes.get(use, 0) for use in uses))
    return {}


def _opendocument(content: bytes, packed_size: int) -> dict[str, list[Merge]]:
    merges, size = defaultdict(list), 0
    for table in elements.parse(content).iter(_TABLE + "table"):
        top = 0
        for row in table.iter(_TABLE + "table-row"):
            column, rows = 0, _count(row, "rows-repeated")
            for cell in row.iterchildren("*"):
                bottom = top + _count(cell, "rows-spanned") - 1
                if bottom > top:
                    merges[table.get(_TABLE + "name")].append(((top, column), (bottom, column)))
                columns = _count(cell, "columns-repeated")
                size += rows * columns * sum(map(len, cell.itertext())) if rows * columns > 1 else 0
                column += columns
            top += rows
    limits.check_unpacked(packed_size, size)
    return merges


def _count(element: elements.Element, what: str) -> int:
    number = element.get(f"{_TABLE}number-{what}", "")
    return int(number[:12]) if number.isdecimal() else 1
