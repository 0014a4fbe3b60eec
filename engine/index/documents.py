"""What an index knows of each document beyond its words: its fields, and where its pages start."""

from array import array
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from engine.arrays import Arrays, Interner, Ints
from engine.index.strings import Strings, pack_strings
from engine.index.translated import Translated
from engine.reading.documents import PAGE_BREAK, Document, Segment

if TYPE_CHECKING:
    from engine.index.scanner import Scanner

_BATCH_CHARACTERS = 1 << 21


class DocumentFacts:
    """Fields are text, and a document may lack any but `file`.

    They are stored as entries, each a name's id and a value's id, document after document.
    """

    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays
        self._values = Strings(arrays, "field_values")

    @cached_property
    def field_names(self) -> tuple[str, ...]:
        """Every field that any document has, in the order in which they first come."""
        return tuple(Strings(self._arrays, "field_names").tolist())

    def fields(self, document: int) -> dict[str, str]:
        start, end = self._arrays["field_starts"][document : document + 2]
        entries = self._arrays["field_entries"][start:end].tolist()
        return {self.field_names[name]: self._values[value] for name, value in entries}

    def column(self, name: str) -> tuple[list[str], Ints]:
        """A field's distinct values, and for each document the place of its value, or -1."""
        starts, entries = self._arrays["field_starts"], self._arrays["field_entries"]
        name_id = self.field_names.index(name) if name in self.field_names else -1
        found = np.flatnonzero(entries[:, 0] == name_id)
        values, places = np.unique(entries[found, 1], return_inverse=True)
        by_document = np.full(len(starts) - 1, -1, np.int32)
        by_document[np.searchsorted(starts, found, "right") - 1] = places
        return self._values.take(values), by_document

    def page_at(self, position: int) -> int | None:
        """The page or slide that holds a token, counting from 1. None if its file has no pages."""
        starts = self._arrays["document_starts"]
        document = np.searchsorted(starts, starts.dtype.type(position), "right") - 1
        first, end = self._arrays["document_pages"][document : document + 2]
        page_starts = self._arrays["page_starts"][first:end]
        return int(np.searchsorted(page_starts, position, "right")) or None


class DocumentRecorder:
    """Notes each document on its way to a scanner, and joins small ones to be scanned at once.

    The scanner marks the position of every PAGE_BREAK. So one is put between joined documents,
    and the marks are the start of a document, then of its further pages or segments, and so on.
    """

    def __init__(self, scanner: "Scanner") -> None:
        self._scanner = scanner
        self._names: list[str] = []
        self._page_counts, self._mark_counts = array("i"), array("i")
        self._segments: dict[int, tuple[Segment, ...]] = {}
        self._field_names, self._field_values = Interner(), Interner()
        self._field_entries, self._field_starts = array("i"), array("i", [0])

    def batches(self, documents: Iterable[Document]) -> Iterator[Document]:
        """What to scan in the place of `documents`. Scan each before asking for the next."""
        texts: list[str] = []
        length = 0
        for document in documents:
            self._note(document)
            text = document.text if document.paged else document.text.replace(PAGE_BREAK, " ")
            text = _with_segment_marks(text, document.segments) if document.segments else text
            if texts and (document.sentences or length + len(text) > _BATCH_CHARACTERS):
                yield _batch(texts)
                texts, length = [], 0
            if document.sentences or len(text) > _BATCH_CHARACTERS:
                yield _batch([text], document)
            else:
                texts.append(text)
                length += len(text)
            del document, text  # Or a large one would stay in memory while the next is read.
        if texts:
            yield _batch(texts)

    def arrays(self) -> Arrays:
        """The names and the starts of the documents, and all that `DocumentFacts` reads."""
        marks, pages = np.array(self._scanner.marks, np.int32), np.array(self._page_counts)
        mark_counts = np.array(self._mark_counts)
        starts = marks[np.cumsum(mark_counts) - mark_counts]
        return {
            **_packed("documents", self._names),
            **_packed("field_names", self._field_names),
            **_packed("field_values", self._field_values),
            "field_entries": np.array(self._field_entries, np.int32).reshape(-1, 2),
            "field_starts": np.array(self._field_starts, np.int32),
            "document_starts": np.append(starts, len(self._scanner)).astype(np.int32),
            "document_pages": np.append(0, np.cumsum(pages)).astype(np.int32),
            "page_starts": marks[np.repeat(pages > 0, mark_counts)],
        }

    def translations(self) -> Iterator[Translated]:
        """Those of the documents' segments, once all has been scanned."""
        if not self._segments:
            return
        marks, firsts = (
            [*self._scanner.marks, len(self._scanner)],
            np.cumsum([0, *self._mark_counts]),
        )
        for document, segments in self._segments.items():
            for n, segment in enumerate(segments, int(firsts[document])):
                for code, text in segment.translations.items():
                    yield Translated(marks[n], marks[n + 1], code, text)

    def _note(self, document: Document) -> None:
        if document.segments:
            self._segments[len(self._names)] = document.segments
        self._names.append(document.name)
        self._page_counts.append(document.text.count(PAGE_BREAK) + 1 if document.paged else 0)
        self._mark_counts.append(max(self._page_counts[-1], len(document.segments), 1))
        for name, value in document.fields.items():
            self._field_entries.extend((self._field_names[name], self._field_values[value]))
        self._field_starts.append(len(self._field_entries) // 2)


def _batch(texts: list[str], alone: Document | None = None) -> Document:
    return Document("", f"\n{PAGE_BREAK}".join(texts), alone.sentences if alone else ())


def _with_segment_marks(text: str, segments: tuple[Segment, ...]) -> str:
    lines = iter(text.split("\n"))
    parts = ["\n".join(islice(lines, segment.lines)) for segment in segments[:-1]]
    return f"\n{PAGE_BREAK}".join([*parts, "\n".join(lines)])


def _packed(name: str, strings: Iterable[str]) -> Arrays:
    return pack_strings(name, [string.replace("\0", " ") for string in strings])
