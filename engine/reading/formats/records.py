"""A document for each row of a table. One column holds its text, and the others are its fields."""

import re
from collections.abc import Sequence
from dataclasses import replace

from engine.errors import CorpusError
from engine.reading.documents import Document
from engine.reading.file import File
from engine.reading.formats import aligned_columns
from engine.reading.formats.translations import cleaned, segment_of
from engine.reading.repair.markup import without_markup
from engine.reading.repair.unwrapping import tidy
from engine.reading.tables.table import (
    HEAD_ROWS,
    SAMPLE_ROWS,
    FileTable,
    Row,
    is_labels,
    name_key,
    usual_length,
)

_NAMES_SHOWN = 12
_PULSE_ROWS = 2000
_SAMPLE_LENGTH = 2000
_CODE = re.compile(r"[\d_/@]")
_NUMBER = re.compile(r"[-+]?\d[\d.,:/ TZ+-]*")  # or a date
_TEXT_NAME = re.compile(
    r"(?:^|[\W_])(?:text|body|content|comment|review|message|answer|response|sentence|abstract"
    r"|description|post|tweet)s?$",
    re.IGNORECASE,
)
_LETTER = re.compile(r"[^\W\d_]")
# Thai, Chinese and Japanese have no spaces, and about a word to every two or three letters.
_UNSPACED_WORD = re.compile("[\u0e00-\u0e7f]{1,4}|[\u3040-\u30ff\u3400-\u9fff]{1,2}")
_CUT_TEXT = re.compile(r"(?:RT @\w+: )?(.{20,}?)\s?(?:…|\.\.\.)(?: https?://\S+)?", re.DOTALL)
_LONGEST_CUT_TEXT = 400


def documents(table: FileTable, file: File) -> list[Document]:
    """Each is named by the table's path and the row's line: `reviews.csv:12`."""
    column = None if file.options.column is None else str(file.options.column)
    above: Sequence[Row] = ()
    if table.rows and not table.header:
        head, table = table.rows[:HEAD_ROWS], _below_further_headers(_body(table, column), file)
        above = [row for row in head if table.rows and row.line < table.rows[0].line]
    if not table.rows:
        return []
    names = table.header or ("",) * usual_length(table.rows)
    place, languages = _columns(names, table.rows[:SAMPLE_ROWS], column, file)
    if above and not languages and not _is_surely_headed(table, place, column):
        _doubt_head(above, bool(table.header), file)
    own = next((code for code, n in languages.items() if n == place), "")
    targets = {code: n for code, n in languages.items() if n != place}
    is_guess = column is None and not languages
    if is_guess and "text" in map(name_key, names) and name_key(names[place]) != "text":
        file.doubt(f"“{names[place]}” was read, as “text” holds little prose. Or give --column")
    others = [(n, name) for n, name in enumerate(_field_names(names)) if n != place]
    if column is None:
        others = [(n, name) for n, name in others if n not in targets.values()]
    # A last column whose separators were not quoted runs on to the end of its row.
    joint = table.separator + " " if place == len(names) - 1 and table.separator else ""
    if table.separator:
        _doubt_uneven_rows(table.rows, place, len(names), file)
    found = []
    for done, row in enumerate(table.rows):
        if done % _PULSE_ROWS == 0:
            file.pulse()
        text = joint.join(filter(None, row.cells[place:])) if joint else row[place]
        if text and place not in row.carried:
            fields = {name: value for n, name in others[: len(row.cells)] if (value := row[n])}
            if not file.options.preprocessed:
                text = without_markup(_whole(text, row))
            text = tidy(text, file.options)
            translations = {code: cleaned(row[n]) for code, n in targets.items()}
            segments = (segment_of(text, translations),) if targets else ()
            name = f"{table.path}:{row.line}"
            found.append(Document(name, text, (), fields, language=own, segments=segments))
    return found


def _is_surely_headed(table: FileTable, place: int, column: str | None) -> bool:
    """A short text looks like a header. These settle it: a name for text, one word above longer
    texts, or a word above numbers.
    """
    if not table.header:
        return False
    if (column and not column.isdecimal()) or _TEXT_NAME.search(table.header[place]):
        return True
    sample = table.rows[:SAMPLE_ROWS]
    if " " not in table.header[place] and all(" " in row[place] for row in sample if row[place]):
        return True
    return any(
        {bool(_NUMBER.fullmatch(row[n])) for row in sample if row[n]} == {True}
        for n, name in enumerate(table.header)
        if _LETTER.search(name)
    )


def _doubt_head(rows: Sequence[Row], has_header: bool, file: File) -> None:
    first, last = rows[0].line, rows[-1].line
    which = f"row {first} was" if first == last else f"rows {first} to {last} were"
    shown = " ".join(", ".join(rows[0].filled).split())[:60]
    advice = "If it is right, give --column by name. If not" if has_header else "If that is wrong"
    file.doubt(
        f"{which} taken for {'the header' if has_header else 'a title'} (“{shown}”), and not "
        f"counted. {advice}, add a header above"
    )


def _doubt_uneven_rows(rows: Sequence[Row], place: int, width: int, file: File) -> None:
    """A separator or a line end that was not quoted moves text out of the column at `place`."""
    for row in rows:
        if len(row.cells) <= place or (place < width - 1 and any(row.cells[width:])):
            file.doubt(
                f"row {row.line:,} has too {'few' if len(row.cells) < width else 'many'} cells, so "
                "text may be missing. Put quotation marks round each text"
            )
            return


def _columns(
    names: Sequence[str], sample: Sequence[Row], wanted: str | None, file: File
) -> tuple[int, dict[str, int]]:
    """The column of the text and, if the table has one for each language, all of those."""
    languages = aligned_columns.by_header(names, sample)
    if wanted is not None:
        place = _text_column(names, sample, wanted)
        return place, languages if place in languages.values() else {}
    if not languages:
        try:
            return _text_column(names, sample, None), {}
        except CorpusError:
            if not (languages := aligned_columns.by_text(len(names), sample)):
                raise
    first = min(languages.values())
    code = "" if file.options.reads_source else file.options.language
    return languages.get(code, first), languages


def _whole(text: str, row: Row) -> str:
    """A record may hold a text that is cut short with an ellipsis, and the whole of it too."""
    if len(text) > _LONGEST_CUT_TEXT or ("…" not in text and "..." not in text):
        return text
    if cut := _CUT_TEXT.fullmatch(text):
        wholes = (cell for cell in row.cells if cell.startswith(cut[1]))
        return next((cell for cell in wholes if not cell.endswith(text[cut.end(1) :])), text)
    return text


def _below_further_headers(table: FileTable, file: File) -> FileTable:
    """A survey's export words its header again in the next row, and may add one of JSON."""
    keys = [name_key(name) for name in table.header]

    def is_header(row: Row) -> bool:
        restates = any(
            key and key == name_key(cell) and cell.casefold() != name.casefold()
            for key, name, cell in zip(keys, table.header, row.cells, strict=False)
        )
        is_json = all(cell.startswith('{"') and cell.endswith("}") for cell in row.filled)
        return len(row.filled) > 1 and (restates or is_json)

    count = max(
        (n for n, row in enumerate(table.rows[:2], 1) if keys and is_header(row)), default=0
    )
    if not count or all(map(is_header, table.rows[count : count + 2])):
        return table
    file.doubt(f"its header was taken to run on to row {table.rows[count - 1].line}")
    return replace(table, rows=table.rows[count:])


def _body(table: FileTable, column: str | None) -> FileTable:
    """The rows under the header or, if there is none, under the titles."""
    head = table.rows[:HEAD_ROWS]
    is_named = column is not None and not column.isdecimal()
    for place, row in enumerate(head if is_named else ()):
        if name_key(column or "") in map(name_key, row.filled):
            return table.below(place)
    start = _first_full_row(head, usual_length(table.rows))
    if is_named or is_labels(head[start].cells):
        return table.below(start)
    # A title stands in the first column, so a row that fills another only lacks some values.
    start = next((n for n, row in enumerate(head[:start]) if any(row.cells[1:])), start)
    return replace(table, rows=table.rows[start:])


def _first_full_row(rows: Sequence[Row], length: int) -> int:
    """The first that is no title, and no band of headings over the header."""
    filled = [len(row.filled) for row in rows]
    fewest = min(2, max(filled))
    full = (n for n, row in enumerate(rows) if filled[n] >= fewest and len(row.cells) >= length - 1)
    start = next(full, 0)
    below = start + 1
    if below < len(rows) and filled[start] < filled[below] and is_labels(rows[below].cells):
        return below
    return start


def _text_column(names: Sequence[str], sample: Sequence[Row], wanted: str | None) -> int:
    """The place of the column `wanted`, by name or number, or else of the one that holds prose."""
    keys = [name_key(name) for name in names]
    if wanted is not None:
        if wanted in names:
            return names.index(wanted)
        if wanted.isdecimal() and 1 <= int(wanted) <= len(names):
            return int(wanted) - 1
        if name_key(wanted) in filter(None, keys):
            return keys.index(name_key(wanted))
        raise CorpusError(f"it has no column “{wanted}”. Give --column one of: {_listed(names)}")
    if len(names) == 1:
        return 0
    # What is repeated down a column, such as a question or a category, counts once.
    columns = [[*map(_word_count, {row[place] for row in sample})] for place in range(len(names))]
    words = list(map(sum, columns))
    if keys.count("text") == 1 and 4 * words[keys.index("text")] >= max(words):
        return keys.index("text")
    prose = [sum(count for count in counts if count >= 3) for counts in columns]
    if any(weights := prose if any(prose) else words) and max(weights) >= 0.8 * sum(weights):
        return weights.index(max(weights))
    raise CorpusError(f"no one column holds its text. Give --column one of: {_listed(names)}")


def _word_count(cell: str) -> int:
    """Codes, dates and addresses are no words."""
    spaced, count = _UNSPACED_WORD.subn(" ", cell[:_SAMPLE_LENGTH])
    return count + sum(
        word.isalpha() or bool(_LETTER.search(word) and not _CODE.search(word))
        for word in spaced.split()
    )


def _field_names(names: Sequence[str]) -> list[str]:
    """A column with no name, or with the name of an earlier one, goes by its number."""
    fields: dict[str, None] = {}
    for number, name in enumerate((" ".join(name.split()) for name in names), 1):
        fields[name if name and name not in fields else f"column{number}"] = None
    return list(fields)


def _listed(names: Sequence[str]) -> str:
    shown = [" ".join(name.split())[:40] or str(place) for place, name in enumerate(names, 1)]
    return ", ".join(shown[:_NAMES_SHOWN]) + (", …" if len(shown) > _NAMES_SHOWN else "")
