"""Rows of text whose cells a character separates, as spreadsheets, scripts and people write it."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from engine.errors import CorpusError
from engine.reading.tables.table import SAMPLE_ROWS, Row, is_labels, usual_length

SPACE = " "
_SEPARATORS = "\t;|,"
_LONGEST_CELL = 2**31 - 1
# The line by which Excel is told the separator.
_HINT = re.compile(r'"?sep=([^" ])"?[\s,;]*')
_PREAMBLE = re.compile(r"# [^\t]*|\s*")
# A hashtag that starts a tab-separated row is data.
_COMMENT = re.compile(r'\s*(?:"?#(?!\w[^\t]*\t)|//|```)|[-=_:|+\s]+$|[\s,;"\x1a]*$')


def split_rows(text: str, fewest: int = 1, *, prose: bool = False) -> tuple[str, list[Row]]:
    """The separator, which is empty for one column, and the rows that are not blank.

    A row needs `fewest` cells, and where that is more than one, spaces may separate them. A list
    may have comments anywhere, but in `prose` any line under the first row is text.
    """
    csv.field_size_limit(_LONGEST_CELL)
    lines, hinted = text.split("\n"), ""
    for place, line in enumerate(lines):
        if hint := _HINT.fullmatch(line):
            hinted = hint[1]
        elif not (_PREAMBLE.fullmatch(line) if prose else is_comment(line)):
            break
        lines[place] = ""
    separator = hinted or _separator(lines, fewest, prose)
    if separator == SPACE and (aligned := _aligned(lines, fewest)):
        return "\t", aligned
    rows = list(_rows(lines, separator, prose, whole=prose))
    if prose and not separator:  # With one column, a tab is part of the text.
        rows = [Row(row.line, (" ".join(row.filled),)) if row.cells[1:] else row for row in rows]
    return separator, rows


def is_comment(line: str) -> bool:
    """Whether a line of a list is a comment, a drawn rule or blank."""
    return _COMMENT.match(line) is not None


def spaced_cells(line: str) -> tuple[str, ...]:
    """The words of a line. Quotes keep several together."""
    return _loose_cells(" ".join(line.replace("“", '"').replace("”", '"').split()), SPACE)


def _separator(lines: list[str], fewest: int, prose: bool) -> str:
    """Of the separators that split about as many rows as any, the one that splits most evenly."""
    splits, evenness = {}, {}
    for separator in _SEPARATORS + SPACE * (fewest > 1):
        rows = list(islice(_rows(lines, separator, prose), SAMPLE_ROWS))
        split = sum(len(row.cells) >= max(fewest, 2) for row in rows)
        length = usual_length(rows)
        even = sum(len(row.cells) == length for row in rows) / (len(rows) or 1)
        if prose:
            fits = length > 1 and not _is_punctuation(separator, lines, rows[0], even)
        else:
            fits = fewest > 1 or 2 * split > len(rows) * (separator != "\t")
        if fits:
            splits[separator], evenness[separator] = split, even * (length >= max(fewest, 2))
    likely = [separator for separator, n in splits.items() if 3 * n >= max(splits.values())]
    return max(likely, key=lambda each: (each != SPACE, evenness[each]), default="")


def _is_punctuation(separator: str, lines: list[str], first: Row, evenness: float) -> bool:
    """Commas and semicolons in prose have a space after them, and give no even rows."""
    sample = "\n".join(lines[:SAMPLE_ROWS])
    spaced = sample.count(separator + " ") >= 0.95 * sample.count(separator)
    return spaced and not (evenness == 1 and is_labels(first.cells))


def _rows(lines: list[str], separator: str, prose: bool, whole: bool = False) -> Iterator[Row]:
    for place, cells in _records(lines, separator or "\t", whole):
        if any(cells) and (prose or not is_comment(lines[place])):
            yield Row(place + 1, cells)


def _records(
    lines: list[str], separator: str, whole: bool
) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Each record and the place of its first line. One that breaks CSV's rules is just that line.

    If the file must be `whole`, a quoted cell that its end cuts short is an error.
    """
    if separator == SPACE:
        yield from enumerate(map(spaced_cells, lines))
        return
    place = 0
    while place < len(lines):
        start, rest = place, (lines[n] + "\n" for n in range(place, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                end = start + reader.line_num
                if separator == "\t" and _swallows_rows(cells, end - place):
                    break
                yield place, tuple(map(str.strip, cells))
                place = end
        except csv.Error as error:
            if whole and separator != "\t" and "end of data" in str(error):
                raise CorpusError(
                    f"a quotation mark in row {place + 1:,} is never closed"
                ) from None
        if place < len(lines):
            yield place, _loose_cells(lines[place], separator)
            place += 1


def _swallows_rows(cells: Sequence[str], line_count: int) -> bool:
    """Many TSV files have no quoting, so two stray quotation marks may stand rows apart."""
    return line_count > 1 and any("\t" in cell and "\n" in cell for cell in cells)


def _loose_cells(line: str, separator: str) -> tuple[str, ...]:
    """Quotes round a whole cell keep it together, and any others are text."""
    mark = re.escape(separator)
    cell = rf'{mark}(?: *"((?:[^"]*+"){{0,40}}?[^"]*+)" *(?={mark}|$)|([^{mark}]*))'
    found = re.findall(cell, separator + line)
    return tuple((quoted.replace('""', '"') or bare).strip() for quoted, bare in found)


def _aligned(lines: list[str], fewest: int) -> list[Row]:
    """The rows, if runs of spaces make even columns, so that one space is part of a cell."""
    rows = list(_rows([re.sub(r"\s{2,}", "\t", line.strip()) for line in lines], "\t", False))
    lengths = {len(row.cells) for row in rows}
    return rows if len(lengths) == 1 and min(lengths) >= fewest else []
