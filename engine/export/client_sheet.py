"""A glossary as the one sheet that a client reads, corrects and sends back."""

from engine.export.document import Export
from engine.glossary.model import in_words, term_type
from engine.glossary.termbases.records import language_label
from engine.results.base import Row

_COUNTS = ("alone", "total", "extracted")
_FIRST = ("status", "variants", "deprecated")


def client_rows(document: Export) -> list[Row]:
    """The id and the terms come first. There is no count, no code and no empty column."""
    rows = []
    for entry, row in zip(document.entries, document.rows, strict=True):
        is_plain = entry.type == term_type(entry.term, entry.term)
        rows.append(
            row
            | {"status": entry.status or "undecided", "part of speech": in_words(entry.pos)}
            | {"term type": "" if is_plain else in_words(entry.type)}
        )
    tags = (each.language for entry in document.entries for each in entry.translations)
    labels = list(dict.fromkeys(map(language_label, tags)))
    others = (f"{label} {usage}" for label in labels for usage in _FIRST[1:])
    order = dict.fromkeys(("id", "term", *labels, *_FIRST, *others, *rows[0]))
    names = {n: n for n in order if n not in _COUNTS and any(row.get(n) for row in rows)}
    own = language_label(document.about["language"])
    if (
        labels
        and own not in order
        and "language" not in order
        and document.about["language"] != "none"
    ):
        names["term"] = own
    return [{title: row[name] for name, title in names.items()} for row in rows]
