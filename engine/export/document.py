"""A result with all that a file of it carries: the corpus, the settings and the user's review."""

from collections.abc import Iterator, Sequence, Sized
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, TypeVar

from engine.concordance.results.lines import Concordance
from engine.errors import ExportError
from engine.glossary.contexts import with_contexts
from engine.glossary.model import in_words
from engine.glossary.results import GlossaryEntry, GlossaryList, in_one_cell
from engine.glossary.review import Review
from engine.glossary.termbases.columns import CLIENTS
from engine.glossary.termbases.records import language_label
from engine.progress import Progress
from engine.results.base import Result, Row
from engine.terms.results import Term, TermList

T = TypeVar("T")

_ROWS_BETWEEN_REPORTS = 200
_DELIVERED = ("accepted", "deprecated")


@dataclass(frozen=True)
class Export:
    """`about` names the corpus and the settings."""

    result: Result
    about: Row
    review: Review
    progress: Progress

    @property
    def title(self) -> str:
        return self.result.summary()

    @property
    def has_terms(self) -> bool:
        return isinstance(self.result, TermList | GlossaryList)

    @property
    def length(self) -> int:
        """The number of rows. Those of a list that may run to millions are not made for it."""
        if isinstance(self.result, Concordance):
            return self.result.shown
        if isinstance(self.result, GlossaryList):
            return len(self.result.entries)
        return len(self.result if isinstance(self.result, Sized) else self.rows)

    def about_as_text(self) -> list[tuple[str, str]]:
        """`about`, without what is unset."""
        return [
            (name, ", ".join(value) if isinstance(value, list) else str(value))
            for name, value in self.about.items()
            if value not in (None, [])
        ]

    @cached_property
    def rows(self) -> list[Row]:
        result = self.result
        if isinstance(result, TermList):
            return self._with_extras(list(map(_term_row, self._terms, self.entries)))
        if isinstance(result, GlossaryList):
            return self._with_extras([entry.row() for entry in self.entries])
        if isinstance(result, Concordance):
            return [result.line(number).to_dict() for number in self.tracked(range(result.shown))]
        return result.rows()

    def data(self) -> dict[str, Any]:
        """The command's own JSON, with `about` and each term's decision."""
        result = self.result
        if isinstance(result, GlossaryList):  # The rest of it says where this machine keeps files.
            return {"about": self.about, "terms": [entry.to_dict() for entry in self.entries]}
        data = {"about": self.about, **result.to_dict()}
        if isinstance(result, TermList):
            for row, entry in zip(
                data["terms"], map(self.review.entry_of_row, result), strict=True
            ):
                row.update(status=entry.status, note=entry.note, definition=entry.definition.text)
        return data

    @cached_property
    def entries(self) -> list[GlossaryEntry]:
        """Those of a document that `has_terms`, each with a context if the corpus has one."""
        if isinstance(self.result, GlossaryList):
            return list(self.result.entries)
        entries = list(map(self.review.entry_of_row, self.tracked(self._terms)))
        return with_contexts(self.review, self.review.glossary.contents, entries, self._terms)

    def _with_extras(self, rows: list[Row]) -> list[Row]:
        """The rows of the entries, with the columns that only some glossaries have."""
        extras = [_extras(entry, self.about["language"]) for entry in self.entries]
        for name in dict.fromkeys(name for each in extras for name in each):
            title = name + CLIENTS if name in rows[0] else name
            for row, each in zip(rows, extras, strict=True):
                row[title] = each.get(name, "")
        return rows

    @cached_property
    def _terms(self) -> list[Term]:
        assert isinstance(self.result, TermList)
        return list(self.tracked(self.result.terms))

    def tracked(self, items: Sequence[T]) -> Iterator[T]:
        """Reports progress on the way, which is also what lets the user cancel."""
        for number, item in enumerate(items):
            if number and number % _ROWS_BETWEEN_REPORTS == 0:
                self.progress("Exporting", number / len(items))
            yield item


def for_a_client(result: TermList | GlossaryList, review: Review) -> tuple[Result, str]:
    """Without what the user has turned down, unless that was asked for, and a remark to say so."""
    if isinstance(result, TermList):
        decided = {} if result.with_rejected else review.decided_rows()
        kept = result.without(key for key in decided if decided[key] == "rejected")
        left = result.full_length - kept.full_length
        return kept, f" Left out {left:,} that you rejected; --all adds them." if left else ""
    entries = [e for e in result.listed if result.is_chosen or e.status in _DELIVERED]
    if result.listed and not entries:
        raise ExportError("No entry is accepted yet. `glossary --status all` exports the rest.")
    left = len(result.listed) - len(entries)
    remark = f" Left out {left:,} rejected or undecided; --status all adds them." if left else ""
    return replace(result, listed=tuple(entries)), remark


def _extras(entry: GlossaryEntry, language: str) -> Row:
    """Its language if that is not the corpus's, its translations, and the client's own fields."""
    row: Row = {} if entry.language in ("", language) else {"language": entry.language}
    lists: dict[str, list[str]] = {}
    for each in entry.translations:
        label = language_label(each.language)
        if each.status == "preferred" and label not in row:
            row[label] = each.term
            facts = {"part of speech": each.pos, "term type": each.type}
            row |= {f"{label} {name}": in_words(value) for name, value in facts.items() if value}
        else:
            usage = "deprecated" if each.status == "deprecated" else "variants"
            typed = f" [{in_words(each.type)}]" if each.type else ""
            lists.setdefault(f"{label} {usage}", []).append(each.term + typed)
    row |= {name: in_one_cell(terms) for name, terms in lists.items()}
    return row | {name + CLIENTS if name in row else name: v for name, v in entry.fields.items()}


def _term_row(term: Term, entry: GlossaryEntry) -> Row:
    # Beside the user's status, the method's verdict cannot go by the name "accepted".
    row = entry.row()
    return row | {k: v for k, v in term.row().items() if k not in (*row, "accepted", "key", "pos")}
