"""A termbase from a file. Its content says whether it is TBX, a workbook or delimited text."""

import os
import re
import zlib
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

from engine.errors import CorpusError
from engine.glossary.termbases.records import Termbase
from engine.glossary.termbases.sheets import Sheet
from engine.languages.language import NO_LANGUAGE, Language
from engine.reading import packing
from engine.reading.decoding import decode
from engine.reading.messages import cannot_read
from engine.reading.reader import read_bytes
from engine.reading.tables import delimited
from engine.reading.tables.table import Row

MAX_BYTES = 100_000_000
MAX_ENTRIES = 100_000

TERM_COLUMNS = "entry,term,status,term type,part of speech,definition,context,source".split(",")
"""An earlier export's sheet with this header only repeats its entries, a term to a row."""

_XML = re.compile(r"\s*<(\?xml|!|(\w+:)?(martif|tbx)\b)", re.IGNORECASE)
_NO_TERMBASES = {
    "JSON": re.compile(r'\A\s*(\[\s*)?(\{\s*"[^\n]*"\s*:|\[\s*"[^\n]*"\s*[,\]])'),
    "a web page": re.compile(r"\A\s*<(!doctype html|html\b)", re.IGNORECASE),
    "a picture": re.compile(r"\A\s*<svg\b"),
    "Markdown": re.compile(r"^\|( *:?-{3,}:? *\|)+ *\r?$", re.MULTILINE),
}
_ENTRY_TAG = re.compile(r"<(?:\w+:)?(?:termEntry|conceptEntry|entry)[\s>]")
_FILLED = re.compile(r"\w.*")
_LINES_TO_A_ROW = 5
_TERMBASE_ROLES = {"status", "definition", "foreign", "language", "admitted", "deprecated"}


def read_termbase(path: str | os.PathLike[str], language: Language) -> Termbase:
    """The entries that have terms in this language. One that gives no status is accepted."""
    data = _bytes(path)
    try:
        termbase = _termbase(data, language)
        _check_count(len(termbase.concepts))
        if not termbase.concepts:
            raise CorpusError(f"it has no terms in {language.name}")
        return termbase
    except CorpusError as error:
        raise cannot_read(os.fspath(path), error) from None


def is_termbase(path: str | os.PathLike[str]) -> bool:
    """Whether a file is TBX, or a table whose header says more than which column has the terms."""
    sheets = _sheets_unless_xml(path)
    return sheets is None or any(s.header and s.roles.keys() & _TERMBASE_ROLES for s in sheets)


def listed_terms(path: str | os.PathLike[str], language: Language) -> frozenset[str]:
    """Every term of a termbase, whatever its status. In a table with no header each cell is one."""
    sheets = _sheets_unless_xml(path)
    if sheets is not None and not any(sheet.header and sheet.rows for sheet in sheets):
        rows = (row for sheet in sheets for row in (sheet.header, *sheet.rows) if row)
        return frozenset(cell for row in rows for cell in row.filled)
    concepts = read_termbase(path, language).concepts
    return frozenset(term for concept in concepts for term in concept.terms)


def _sheets_unless_xml(path: str | os.PathLike[str]) -> list[Sheet] | None:
    data = _bytes(path)
    try:
        text = "" if packing.is_package(data) else decode(data, None)
        return None if _XML.match(text) else _sheets(data, text, NO_LANGUAGE)
    except CorpusError as error:
        raise cannot_read(os.fspath(path), error) from None


def _bytes(path: str | os.PathLike[str]) -> bytes:
    size = Path(path).stat().st_size if os.path.isfile(path) else 0  # noqa: PTH113 (never raises)
    if size > MAX_BYTES or len(data := read_bytes(path)) > MAX_BYTES:
        limit = f"it is past the limit of {MAX_BYTES // 10**6} MB for a termbase"
        raise cannot_read(os.fspath(path), limit)
    return data


def _termbase(data: bytes, language: Language) -> Termbase:
    doubts: list[str] = []
    text = "" if packing.is_package(data) else decode(data, None, doubts.append)
    for kind, sign in _NO_TERMBASES.items():
        if sign.search(text):
            raise CorpusError(f"it is {kind}. A termbase must be TBX, XLSX, CSV, TSV or a list")
    if _XML.match(text):
        from engine.glossary.termbases import tbx

        _check_count(len(_ENTRY_TAG.findall(text)))
        return tbx.read(text, language)
    sheets = _sheets(data, text, language)
    named = [sheet for sheet in sheets if not sheet.guessed]
    chosen = [sheet for sheet in named if "term" in sheet.roles] or named[:1] or sheets[:1]
    notes = ["It is not UTF-8, so check its accents."] * len(doubts)
    if any(map(_repeats, chosen)) and any("extracted" in sheet.roles for sheet in chosen):
        chosen = [sheet for sheet in chosen if not _repeats(sheet)]
        notes.append("Its sheet with a row for each term is a copy, and was left out.")
    entries = [entry for sheet in chosen for entry in sheet.entries(language)]
    notes += dict.fromkeys(note for sheet in chosen for note in sheet.notes())
    return Termbase.of(entries, notes, any("keyness" in sheet.roles for sheet in chosen))


def _repeats(sheet: Sheet) -> bool:
    return sheet.header is not None and set(TERM_COLUMNS) <= set(sheet.header.cells)


def _sheets(data: bytes, text: str, language: Language) -> list[Sheet]:
    if packing.is_package(data):
        from engine.reading.tables import workbook

        _check_workbook(data)
        sheets = workbook.sheets(data).values()
        return [Sheet.of(rows, language) for rows in sheets if not _is_about(rows)]
    # A cell may have several lines, so only rows can be counted exactly.
    _check_count(
        text.count("\n") // _LINES_TO_A_ROW if '"' in text else len(_FILLED.findall(text)) - 1
    )
    # Under a header, a row such as "#include" is a term and no comment.
    separator, rows = delimited.split_rows(text, prose=True)
    _check_count(len(rows) - 1)
    rows = [row for row in rows if not _is_comment(row)]
    if separator and rows and (sheet := Sheet.of(rows, language)).header:
        return [sheet]
    rows = delimited.split_rows(text)[1]
    return [Sheet.of(rows, language)] if rows else []


def _is_about(rows: list[Row]) -> bool:
    """Whether this is the sheet on which an export names its corpus."""
    return [row[0] for row in rows[:3]] == ["name", "result", "corpus"]


def _is_comment(row: Row) -> bool:
    text = " ".join(row.filled)
    return delimited.is_comment(text) and not re.match(r"#\w", text)


def _check_workbook(data: bytes) -> None:
    """A workbook is slow to read, so its size is checked first. Damage is for its reader."""
    package = packing.open_package(data, "an Excel workbook", ".xlsx")
    if sum(part.file_size for part in package.infolist()) > MAX_BYTES:
        raise CorpusError(f"it unpacks past the limit of {MAX_BYTES // 10**6} MB for a termbase")
    with suppress(BadZipFile, NotImplementedError, RuntimeError, EOFError, OSError, zlib.error):
        for sheet in (name for name in package.namelist() if name.startswith("xl/worksheets/")):
            rows = package.read(sheet).split(b"</row>")
            _check_count(sum(b"</v>" in row or b"</t>" in row for row in rows) - 1)


def _check_count(entries: int) -> None:
    if entries > MAX_ENTRIES:
        raise CorpusError(f"it is past the limit of {MAX_ENTRIES:,} entries or rows for a termbase")
