"""Reads three-word phrases with their bracketing, and lists of terms."""

import os
import re
from dataclasses import dataclass, replace
from pathlib import Path

from engine.evaluation.gold import Gold, gold_of, is_number, is_word
from engine.glossary.termbases.reading import is_termbase, read_termbase
from engine.languages.language import NO_LANGUAGE, Language
from engine.reading.messages import cannot_read
from engine.reading.tables.delimited import SPACE, spaced_cells
from engine.reading.tables.reading import read_table
from engine.reading.tables.table import HEAD_ROWS, FileTable, Row, name_key

_SIDES = {"left": "left", "l": "left", "right": "right", "r": "right"}
_BRACKETED = {
    "left": re.compile(r"(?:\( )?\( (\S+) (\S+) \) ([^\s()]+)(?: \))?"),
    "right": re.compile(r"(?:\( )?([^\s()]+) \( (\S+) (\S+) \)(?: \))?"),
}
_PHRASE = re.compile(r"(w|n|word|noun|token)[123]|first|second|third|phrase|compound|np|text")
_SIDE = re.compile(r"label|side|gold|answer|class|direction|branching|bracket(s|ing)?|tree")
_TERM = re.compile(r"(gold|source|english|key)?(term|phrase)s?|keywords?|entry|headword|concept")
_LABEL = re.compile(r"[A-Za-z]+_[A-Za-z_]+")


@dataclass(frozen=True)
class Bracketed:
    line: int
    phrase: str
    side: str


@dataclass(frozen=True)
class GoldTerm:
    line: int
    term: str


def read_bracketings(path: str | os.PathLike[str]) -> Gold[Bracketed]:
    def is_header(row: Row) -> bool:
        keys = [name_key(cell) for cell in row.filled]
        named = sum(bool(_PHRASE.fullmatch(key) or _SIDE.fullmatch(key)) for key in keys)
        return 2 * named > len(keys) and not _has_side(row)

    def is_title(row: Row) -> bool:
        return not _has_side(row) and len(row.filled) not in (3, 4)

    table = read_table(path, 2).below_head(is_header, is_title)
    labels = table.columns_where(_side_of)
    named = table.columns_named(_PHRASE)
    return gold_of(table, [_bracketing(table, row, labels, named) for row in table.rows])


def _side_of(cell: str) -> str | None:
    return _SIDES.get(name_key(cell))


def _has_side(row: Row) -> bool:
    return any(map(_side_of, row.cells)) or _in_brackets(row) is not None


def _in_brackets(row: Row) -> Bracketed | None:
    for cell in (" ".join(row.filled), *row.filled):
        text = " ".join(re.sub(r"[\[(]", " ( ", re.sub(r"[\])]", " ) ", cell)).split())
        for side, pattern in _BRACKETED.items():
            if found := pattern.fullmatch(text):
                return Bracketed(row.line, " ".join(found.groups()), side)
    return None


def _bracketing(table: FileTable, row: Row, labels: list[int], named: list[int]) -> Bracketed:
    if not labels and (found := _in_brackets(row)):
        return found
    label = labels[-1] if labels else len(row.cells) - 1
    before = [cell for cell in row.cells[:label] if cell]
    if len(before) in (2, 4) and is_number(before[0]):
        del before[0]
    words = [row[n] for n in named if row[n]] or before or row.filled[1:]
    phrase, side = " ".join(words), _side_of(row[label])
    if side is None:
        raise table.fault(row, f"the label must be “left” or “right”, not “{row[label]}”")
    if 3 not in (len(words), len(phrase.split())):
        raise table.fault(row, f"the phrase must have three words, unlike “{phrase}”")
    return Bracketed(row.line, phrase, side)


def read_terms(
    path: str | os.PathLike[str], literal: bool = False, language: Language = NO_LANGUAGE
) -> Gold[GoldTerm]:
    if is_termbase(path):
        return _headwords(path, language)
    table = read_table(path)
    if not table.separator:
        spaced = tuple(Row(number, spaced_cells(text)) for number, text in table.lines)
        table = _without_labels(table, spaced)
    table = _term_rows(table)
    column = _term_column(table)
    for row in table.rows:
        if not row[column]:
            raise table.fault(row, f"there is no term in column {column + 1}")
    joined = not literal and not any(" " in row[column] for row in table.rows)
    terms = [row[column].replace("_", " ") if joined else row[column] for row in table.rows]
    return gold_of(table, list(map(GoldTerm, (row.line for row in table.rows), terms)))


def _headwords(path: str | os.PathLike[str], language: Language) -> Gold[GoldTerm]:
    termbase = read_termbase(path, language)
    entries = zip(termbase.lines, termbase.concepts, strict=True)
    accepted = [GoldTerm(line, c.term) for line, c in entries if c.status == "accepted"]
    if not accepted:
        raise cannot_read(os.fspath(path), "none of its terms is accepted")
    note = "It was read as a termbase: the gold terms are the headwords of its accepted entries."
    return Gold(Path(path).name, tuple(accepted), (note, *termbase.notes))


def _term_column(table: FileTable) -> int:
    """Terms nearly all differ, whereas labels repeat."""
    if named := table.columns_named(_TERM):
        return named[0]
    distinct = {n: len({row[n] for row in table.rows}) for n in table.columns_where(is_word) or [0]}
    column = next(n for n, count in distinct.items() if 4 * count > 3 * max(distinct.values()))
    if 10 * distinct[column] < len(table.rows):
        raise table.fault(table.rows[0], "no column holds terms, only labels that repeat")
    return column


def _without_labels(table: FileTable, spaced: tuple[Row, ...]) -> FileTable:
    """Part the term from a number, or a label such as `Common_Term`, that ends every line."""
    quoted = any(len(row.cells) > 1 and " " in row[0] for row in spaced)

    def is_labelled(row: Row) -> bool:
        last = row.cells[-1]
        if quoted and len(row.cells) == 2:
            return True
        return len(row.cells) > 1 and bool(is_number(last) or _LABEL.fullmatch(last))

    start = next((n for n, row in enumerate(spaced[:HEAD_ROWS]) if is_labelled(row)), 0)
    body = spaced[start:]
    if len(body) <= max(start, 1) or not all(map(is_labelled, body)):
        return table
    rows = tuple(Row(row.line, (" ".join(row.cells[:-1]), row.cells[-1])) for row in body)
    note = f"The last word of each line, such as “{body[0].cells[-1]}”, was read as a label."
    return replace(table, separator=SPACE, rows=(*spaced[:start], *rows)).noting(note)


def _term_rows(table: FileTable) -> FileTable:
    """*Term* may be a term, so a header has only titles above it, and no label that rows have."""
    width, head = table.width, table.rows[:HEAD_ROWS]
    numbers = {row.line for row in head}

    def is_set_off(row: Row) -> bool:
        gap = row.line + 1 not in numbers and row is not head[-1]
        return gap or row.filled[0].endswith(":")

    def is_header(row: Row) -> bool:
        place = head.index(row)
        names = [n for n, cell in enumerate(row.cells) if _TERM.fullmatch(name_key(cell))]
        on_top = all(len(r.filled) < width for r in head[:place]) or is_set_off(head[place - 1])
        labels = [(n, cell) for n, cell in enumerate(row.cells) if cell and n not in names]
        recurs = any(r[n] == cell for n, cell in labels for r in table.rows if r.cells != row.cells)
        return bool(names) and place < 5 and on_top and not recurs

    def is_title(row: Row) -> bool:
        narrow = any(is_set_off(r) and len(r.filled) < width for r in head[head.index(row) : 5])
        return (narrow and len(row.filled) < width) or row.filled[-1].endswith(":")

    return table.below_head(is_header, is_title)
