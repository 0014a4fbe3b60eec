"""Layouts for the glossary, the sentences offered for an entry, and the findings of a check."""

import re
from collections.abc import Callable, Sequence
from operator import methodcaller

from engine.glossary.results import Citation, Findings, GlossaryEntry, GlossaryList, Sentences
from explorer.commands.splitting import quoted
from explorer.reports import links
from explorer.reports.report import Cell, Column, Report, Table, number, report, table_of

_KINDS = {
    "translation": "translation: the term became a deprecated one, or (…) none that is approved.",
    "quotation": "quotation: the entry cites a sentence that the text no longer has.",
    "absent": "absent: the text has none of the entry's terms.",
}
_WIDE = ("translations", "definition")


@report.register
def _glossary(result: GlossaryList) -> Report:
    """A column that is empty in every entry is left out."""
    texts: dict[str, Callable[[GlossaryEntry], str]] = {
        "translations": translations_text,
        "also": lambda entry: "; ".join(entry.variants),
        "not": lambda entry: "; ".join(entry.deprecated),
        "definition": lambda entry: entry.definition.text,
        "note": lambda entry: " ".join(entry.note.split()),
    }
    shown = {name: text for name, text in texts.items() if any(map(text, result.listed))}

    def row(place: int) -> list[Cell]:
        entry = result.listed[place]
        return [*_head(entry), *(Cell(text(entry)) for text in shown.values())]

    # A headword is the last thing to be cut.
    columns = (Column("term", share=20, tight=True), Column("status"), Column("total", right=True))
    more = (Column(name, share=4 if name in _WIDE else 1, tight=True) for name in shown)
    table = Table((*columns, *more), len(result.listed), row)
    return Report(result.summary(), (table,) if result.listed else (), notes=result.notes)


def translations_text(entry: GlossaryEntry) -> str:
    """The preferred ones first. They name their languages if there are several."""
    is_mixed = len({each.language for each in entry.translations}) > 1
    ordered = sorted(entry.translations, key=lambda t: (t.language, t.status != "preferred"))
    return "; ".join(
        (f"{each.language}: " if is_mixed else "")
        + (f"not {each.term}" if each.status == "deprecated" else each.term)
        for each in ordered
    )


def _head(entry: GlossaryEntry) -> list[Cell]:
    return [
        Cell(entry.term, lambda corpus: corpus.sentences(entry.term)),
        Cell(entry.status, style="good" if entry.status == "accepted" else "bad"),
        number(entry.total, lambda corpus: corpus.entry_lines(entry.term)),
    ]


@report.register
def _sentences(result: Sentences) -> Report:
    entry = result.entry
    tables = (
        _offered("definition", result.definitions, entry.definition, entry),
        _offered("context", result.contexts, entry.context, entry),
    )
    lines = [f"Definition: {entry.definition.text}"] * bool(entry.definition)
    note = f"define {quoted(entry.term)} --pick N takes a definition, and --context N a context."
    return Report(result.summary(), tables, tuple(lines), (note,))


def _offered(
    kind: str, offered: Sequence[Citation], chosen: Citation, entry: GlossaryEntry
) -> Table:
    rows = [
        [
            Cell(f"{place}{' ✓' * (each == chosen)}"),
            highlighted(each.text, entry),
            Cell(each.reference, style="faint"),
        ]
        for place, each in enumerate(offered, 1)
    ]
    return table_of(
        (Column(""), Column(kind, share=3), Column("source", share=1, tight=True)), rows
    )


@report.register
def _findings(result: Findings) -> Report:
    listed = result.listed

    def row(place: int) -> list[Cell]:
        finding = listed[place]
        lines, entry = (
            links.lines_at(finding.term, finding.hits),
            methodcaller("sentences", finding.term),
        )
        used = finding.used or ("…" if finding.kind == "translation" else "")
        return [
            Cell(f"{finding.term} → {used}" if used else finding.term),
            Cell(finding.preferred)
            if finding.decided
            else Cell(f"{finding.preferred}?", style="faint"),
            Cell(finding.kind, style="bad" if finding.kind == "deprecated" else ""),
            number(finding.count, lines if len(finding.hits) else entry),
            Cell(finding.lines[0].reference if finding.lines else "", style="faint"),
        ]

    columns = (
        Column("found", share=6, tight=True),
        Column("use instead", share=6, tight=True),
        Column("kind"),
        Column("lines", right=True),
        Column("first in", share=1, tight=True, optional=1),
    )
    tables = (Table(columns, len(listed), row),) if listed else ()
    notes = ["`export FILE check` lists every line."] * len(tables)
    if not all(finding.decided for finding in listed):
        notes.append("A ? marks the commonest spelling of a term that you have not accepted.")
    kinds = {finding.kind for finding in listed}
    notes += [meaning for kind, meaning in _KINDS.items() if kind in kinds]
    return Report(result.summary(), tables, notes=(*notes, *result.notes))


def highlighted(text: str, entry: GlossaryEntry, forms: Sequence[str] = ()) -> Cell:
    """With the first of the entry's terms marked. A stored sentence does not say where that is."""
    spellings = {entry.term, *(other.term for other in entry.further), *forms}
    ways = (re.findall(r"[^\s\-–]+", each) for each in sorted(spellings, key=len, reverse=True))
    pattern = "|".join(r"[\s\-–]".join(map(_inflected, words)) for words in ways)
    found = re.search(rf"(?<!\w)(?:{pattern})(?!\w)", text, re.IGNORECASE)
    return Cell(text, match=found.span() if found else None)


def _inflected(word: str) -> str:
    """A pattern that lets a word's ending vary: *policy*, *policies*; *cheval*, *chevaux*."""
    return (
        re.escape(word[:-1]) + r"\w{1,4}"
        if len(word) > 4 and word.isalpha()
        else re.escape(word) + "s?"
    )
