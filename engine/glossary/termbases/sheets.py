"""The entries of a termbase that is a table: a row for each entry, or a row for each term."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from msgspec import structs

from engine.errors import CorpusError
from engine.glossary.model import ENTRY_ID, TERM_TYPES, Citation, in_words
from engine.glossary.termbases.columns import (
    CLIENTS,
    COUNTED_COLUMNS,
    Roles,
    code_named,
    names_terms_alone,
    roles_by_language,
    roles_of,
)
from engine.glossary.termbases.labels import label_key, status_named
from engine.glossary.termbases.records import TermRecord, language_label
from engine.languages.language import NO_LANGUAGE, Language
from engine.reading.tables.table import HEAD_ROWS, Row

MAX_COLUMNS = 1000

_LISTED = re.compile(r"(?:\\[;|]|[^;|\n])+")
_TYPED = re.compile(rf"(.+) \[({'|'.join([*TERM_TYPES, *map(in_words, TERM_TYPES)])})\]")
# An export puts an apostrophe before text that a spreadsheet would take for a formula.
_GUARD = re.compile(r"^'(?=\s*[=+@-])")
# Every column of these roles is read, but only the first of any other.
_SEVERAL = ("term", "admitted", "deprecated", "forbidden", "note", "usage")
_NO_FACTS = ("foreign", "target", "entry")
_OF_A_TRANSLATION = ("term", "admitted", "deprecated", "forbidden", "status", "pos", "type")
_YES_OR_NO = {"true": True, "yes": True, "x": True, "1": True, "false": False, "no": False}


@dataclass(frozen=True)
class Sheet:
    """`header` is None for a bare list. Unless the header names a column of terms, they are in the
    first column of words that has no other role, and the sheet is `guessed`."""

    header: Row | None
    roles: Roles
    rows: Sequence[Row]
    guessed: bool = False

    @classmethod
    def of(cls, rows: Sequence[Row], language: Language) -> "Sheet":
        width = max(len(row.filled) for row in rows[:HEAD_ROWS])
        if any(any(row.cells[MAX_COLUMNS:]) for row in rows):
            raise CorpusError(f"it is past the limit of {MAX_COLUMNS:,} columns for a termbase")
        headers = []
        for place, row in enumerate(rows[:HEAD_ROWS]):
            roles = roles_of(row.cells, rows[place + 1 :], language)
            # Further down a list, *term* or *English* is just a term.
            on_top = all(len(above.filled) < len(row.filled) for above in rows[:place])
            fits = on_top or (len(roles) > 1 if width > 1 else _is_set_off(rows, place))
            is_wide = len(row.filled) > 1 or width == 1
            names_terms = bool(roles.keys() & {"term", "foreign"})
            # A row further down, or a list of one column, is a header only if it names the terms.
            may_guess = on_top and width > 1
            if fits and is_wide and (names_terms or (may_guess and _bears_out(roles, rows, place))):
                headers.append((names_terms, place, roles))
        if not headers:
            start = next((n for n in range(1, 5) if _is_set_off(rows, n) and width > 1), 0)
            body = rows[start:] if all(len(row.filled) < 2 for row in rows[:start]) else rows
            return cls(None, _unnamed_roles(body), body, guessed=True)
        names_terms, place, roles = max(headers, key=lambda h: (h[0], len(h[2]), -h[1]))
        body = [row for row in rows[place + 1 :] if row.cells != rows[place].cells]
        body = body[:-1] if body and _is_sum(body[-1]) else body
        if not names_terms:
            taken = {n for columns in roles.values() for n in columns}
            worded = _mostly_words(_words_by_column(body), len(body))
            roles["term"] = [n for n in worded if n not in taken][:1]
        return cls(rows[place], roles, body, guessed=not names_terms)

    def entries(self, language: Language) -> list[list[TermRecord]]:
        """Rows that have the same id are terms of one entry."""
        if "term" not in self.roles:
            assert self.header is not None
            named = ", ".join(self.header[column] for column in self.roles["foreign"])
            raise CorpusError(f"it has no terms in {language.name}, only {named}. See --language")
        if not self.roles["term"]:
            raise CorpusError("it has no column of terms. Add one with the header “Term”")
        others = self._other_languages(language)
        names = self._field_names(others)
        entries: dict[str | int, list[TermRecord]] = {}
        for row in self.rows:
            written_in = self._language(row, language)
            records = [
                structs.replace(record, language=written_in) for record in self._records(row)
            ]
            if records:
                records[0] = self._with_fields(records[0], row, names)
            for code, sheet in others.items():
                records += sheet._translations(row, code)
            # An export has an entry to a row, even if a new row was made by copying another.
            id = self._cell(row, "entry")
            id = "" if "extracted" in self.roles or ENTRY_ID.fullmatch(id) else id
            if records:
                entries.setdefault(id or row.line, []).extend(records)
        return list(entries.values())

    def notes(self) -> list[str]:
        column = self.roles["term"][0] + 1
        if self.header is None and any(len(row.filled) > 1 for row in self.rows):
            return [f"It has no header, so only its terms were taken, from column {column}."]
        is_guessed = self.header is not None and self.guessed
        return [f"Its terms were taken from column {column}."] if is_guessed else []

    def _language(self, row: Row, own: Language) -> str:
        """Empty for the corpus's."""
        label = self._cell(row, "language")
        code = code_named(label) or label
        return "" if own is NO_LANGUAGE or code == own.code else code

    def _other_languages(self, own: Language) -> dict[str, "Sheet"]:
        """This sheet as each other language's columns of terms make it."""
        names = self.header.cells if self.header else ()
        others = {}
        for code, roles in roles_by_language(names, self.rows, own).items():
            roles["term"] = [n for n in roles.get("term", ()) if names_terms_alone(names[n])]
            if code and any(map(roles.get, ("term", "admitted", "deprecated"))):
                others[code] = replace(self, roles={r: roles.get(r, []) for r in _OF_A_TRANSLATION})
        return others

    def _translations(self, row: Row, code: str) -> Iterator[TermRecord]:
        if terms := self._cells(row, "term"):
            facts = self._status(row), self._cell(row, "type"), self._cell(row, "pos")
            yield from (
                TermRecord(row.line, " ".join(t.split()), *facts, language=code) for t in terms
            )
        for usage in ("admitted", "deprecated"):
            yield from (
                structs.replace(record, language=code) for record in self._listed(row, usage)
            )

    def _field_names(self, others: dict[str, "Sheet"]) -> dict[int, str]:
        """The name of each column that gives none of an entry's usual facts."""
        if self.header is None:
            return {}
        used = {
            column
            for sheet in (self, *others.values())
            for role, columns in sheet.roles.items()
            if role not in _NO_FACTS
            for column in (columns if role in _SEVERAL else columns[:1])
        }
        counted = COUNTED_COLUMNS if "extracted" in self.roles else ()
        names: dict[int, str] = {}
        for column in range(min(max(len(r.cells) for r in (self.header, *self.rows)), MAX_COLUMNS)):
            name = _GUARD.sub("", " ".join(self.header[column].split()))
            if column not in used and name not in counted:
                is_clear = name and self.header.cells.count(self.header[column]) == 1
                names[column] = (
                    name.removesuffix(CLIENTS)
                    if is_clear
                    else f"{name} (column {column + 1})".lstrip()
                )
        return names

    def _with_fields(self, record: TermRecord, row: Row, names: dict[int, str]) -> TermRecord:
        ids = [n for n in self.roles.get("entry", ()) if ENTRY_ID.fullmatch(row[n])][:1]
        # With no sentence to cite, a source is the entry's own.
        is_cited = record.context.source or record.definition.source
        uncited = [] if is_cited else [self.roles.get(role, [])[:1] for role in ("source", "page")]
        if self.header:
            names = names | {n: self.header[n] for columns in uncited for n in columns}
        suffix = f" ({language_label(record.language)})" if record.language else ""
        fields = (
            (name + ("" if n in self.roles.get("entry", ()) else suffix), _GUARD.sub("", row[n]))
            for n, name in names.items()
            if n < len(row.cells) and n not in ids
        )
        return structs.replace(record, fields=tuple(fields), id=row[ids[0]] if ids else "")

    def _records(self, row: Row) -> Iterator[TermRecord]:
        terms = [" ".join(cell.split()) for cell in self._cells(row, "term")]
        listed = {usage: list(self._listed(row, usage)) for usage in ("admitted", "deprecated")}
        if not terms:
            yield from listed["deprecated"]
            return
        source, page = self._cell(row, "source"), self._cell(row, "page")
        reference = f"{source}, p. {page}" if page else source
        context = self._cell(row, "context")
        defined_in = self._cell(row, "definition source") or ("" if context else reference)
        head = TermRecord(
            line=row.line,
            term=terms[0],
            status=self._status(row),
            type=self._cell(row, "type"),
            pos=self._cell(row, "pos"),
            subject=self._cell(row, "subject"),
            notes=(*self._cells(row, "note"), *self._usage(row, as_status=False)),
            definition=Citation.referring(self._cell(row, "definition"), defined_in),
            context=Citation.referring(context, reference),
        )
        yield head
        # A synonym has the standing of its entry, so it never takes the headword's place.
        synonyms = [*(TermRecord(row.line, term) for term in terms[1:]), *listed["admitted"]]
        yield from (structs.replace(synonym, status=head.status) for synonym in synonyms)
        yield from listed["deprecated"]

    def _status(self, row: Row) -> str:
        flags = map(label_key, self._cells(row, "forbidden") + self._cells(row, "deprecated"))
        if any(map(_YES_OR_NO.get, flags)):
            return "deprecated"
        given = [*self._cells(row, "status"), *self._usage(row, as_status=True)]
        # In this program's own tables, a term with no status is one that nobody has decided on.
        return next(iter(given), "undecided" if "extracted" in self.roles else "")

    def _usage(self, row: Row, as_status: bool) -> list[str]:
        """A column of usage holds statuses in some termbases, and advice in others."""
        return [cell for cell in self._cells(row, "usage") if bool(status_named(cell)) == as_status]

    def _listed(self, row: Row, usage: str) -> Iterator[TermRecord]:
        cells = self._cells(row, usage)
        if usage == "deprecated":
            cells += self._cells(row, "forbidden")
            cells = [cell for cell in cells if label_key(cell) not in (*_YES_OR_NO, "0")]
        for item in (item for cell in cells for item in _LISTED.findall(cell)):
            if any(map(str.isalnum, term := " ".join(re.sub(r"\\([;|])", r"\1", item).split()))):
                typed = _TYPED.fullmatch(term)
                yield TermRecord(
                    row.line, typed[1] if typed else term, usage, typed[2] if typed else ""
                )

    def _cells(self, row: Row, role: str) -> list[str]:
        if role not in self.roles:
            return []
        return [_GUARD.sub("", cell) for n in self.roles[role] if (cell := row[n])]

    def _cell(self, row: Row, role: str) -> str:
        return next(iter(self._cells(row, role)), "") if role in self.roles else ""


def _is_sum(row: Row) -> bool:
    """A spreadsheet's last row may add up its columns. A bare *total* is a term."""
    label, *figures = row.filled or [""]
    return (
        label_key(label) == "total"
        and bool(figures)
        and not re.search(r"[^\W\d]", "".join(figures))
    )


def _is_set_off(rows: Sequence[Row], place: int) -> bool:
    """Whether the first rows are a title, with a blank line between them and this one."""
    return 0 < place < min(len(rows), 5) and rows[place].line > rows[place - 1].line + 1


def _bears_out(roles: Roles, rows: Sequence[Row], place: int) -> bool:
    """*Status* and *definition* may be words of a list. What stands under them tells a header."""
    below = rows[place + 1 :]
    statuses, definitions = (
        (row[n] for n in roles.get(role, ()) for row in below) for role in ("status", "definition")
    )
    return any(map(status_named, statuses)) or any(len(text.split()) > 2 for text in definitions)


def _words_by_column(rows: Sequence[Row]) -> list[list[str]]:
    columns = range(max((len(row.cells) for row in rows[:HEAD_ROWS]), default=0))
    return [[row[n] for row in rows if any(map(str.isalpha, row[n]))] for n in columns]


def _mostly_words(columns: list[list[str]], height: int) -> list[int]:
    return [n for n, cells in enumerate(columns) if 2 * len(cells) > height]


def _unnamed_roles(rows: Sequence[Row]) -> Roles:
    """The first column of words holds the terms, and a later one may hold nothing but statuses."""
    columns = _words_by_column(rows)
    term = next(iter(_mostly_words(columns, len(rows))), 0)
    later = enumerate(columns[term + 1 :], term + 1)
    status = [n for n, cells in later if cells and all(map(status_named, cells))]
    return {"term": [term], "status": status}
