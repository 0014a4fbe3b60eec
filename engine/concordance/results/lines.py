"""Hits as lines of the original text. Only the lines that are asked for are made."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from engine.arrays import Ints
from engine.concordance.tallies import Level, grouped
from engine.concordance.word_order import word_ranks
from engine.counts.slots import WordHits
from engine.counts.spans import Pairs, words_beside
from engine.errors import QueryError
from engine.index.flags import Flag
from engine.index.hits import Hits as Hits
from engine.index.index import containing
from engine.index.selection import Selection
from engine.results.base import Result, Row
from engine.wording import counted

POSITIONS = ("L3", "L2", "L1", "match", "R1", "R2", "R3")
ORDERS = ("corpus", "left", "right", *POSITIONS)
WIDTH = 18
MAX_WIDTH = 1000

_COLUMNS = ("left", "match", "right", "document", "page", "id", "aside")
_MOST_FORMS = 20
_SORT_DEPTH = 3

Found = Hits | Pairs | WordHits


@dataclass(frozen=True)
class Line:
    """`left + match + right` is a stretch of the text.

    `partner` is the range of characters, in that stretch, of a word counted with the match. `id`
    is the document and the match's tokens in it, so it lasts as long as the document is unchanged.
    A match that is `aside` stands in text that is shown but not counted. In an aligned corpus
    the line has its segment's `translation`, where the range `equivalent` renders the match.
    """

    left: str
    match: str
    right: str
    document: str
    partner: tuple[int, int] | None = None
    page: int | None = None
    id: str = ""
    aside: bool = False
    _fields: Callable[[], dict[str, str]] = field(default=dict, repr=False, compare=False)
    translation: str | None = None
    equivalent: tuple[int, int] | None = None

    @property
    def fields(self) -> dict[str, str]:
        """Every field of the corpus, with "" for one that this document lacks."""
        return self._fields()

    @property
    def source(self) -> str:
        return self.document if self.page is None else f"{self.document}, p. {self.page}"

    def to_dict(self) -> Row:
        """A field that has the name of another column gets `field_` before it."""
        row = {name: getattr(self, name) for name in _COLUMNS}
        if self.translation is not None:
            row["translation"] = self.translation
            row["equivalent"] = self.translation[slice(*self.equivalent or (0, 0))]
        for name, value in self.fields.items():
            while name in row:
                name = f"field_{name}"
            row[name] = value
        return row


@dataclass(frozen=True, eq=False, repr=False)
class Concordance(Result):
    """The lines for a query or a count. `rows` gives the first `limit` of them, or all for 0.

    `query` finds the matches, if the user typed one. A `sample` of so many lines is drawn with
    `seed`, and then sorted. `width` is the most tokens of context on each side.
    """

    title: str
    _selection: Selection = field(repr=False)
    _found: Found = field(repr=False)
    limit: int = 0
    order: str = "corpus"
    notes: tuple[str, ...] = ()
    query: str | None = None
    sample: int = 0
    seed: int = 1
    width: int = WIDTH
    _arranged: Hits | Pairs | None = field(default=None, repr=False)
    translator: Callable[[Hits], tuple[str, tuple[int, int] | None]] | None = None

    @property
    def total(self) -> int:
        """The number of lines found, before any sample is drawn."""
        return len(self._found)

    @cached_property
    def aside(self) -> int:
        """How many of the lines found are set aside, and so are in no other count."""
        if isinstance(self._found, WordHits):
            return self._found.aside
        hits = _nodes(self._found)
        return len(hits) - len(self._selection.index.counted(hits))

    @property
    def size(self) -> int:
        """The number of lines that there are to read: all, or the sample."""
        return len(self._hits)

    @property
    def shown(self) -> int:
        return min(self.limit or self.size, self.size)

    @property
    def lines(self) -> list[Line]:
        return [self.line(number) for number in range(self.shown)]

    @property
    def has_one_source(self) -> bool:
        """Whether the selection is one document with no pages, so that naming it says nothing."""
        return len(self._selection.documents) == 1 and not (self.size and self.line(0).page)

    @cached_property
    def forms(self) -> tuple[tuple[str, int], ...]:
        """The commonest wordings of a query's matches, in lower case, with their counts."""
        index, found = self._selection.index, self._found
        if self.query is None or isinstance(found, Pairs):
            return ()
        if isinstance(found, WordHits):
            words, counts = found.word_counts()
            best = np.argsort(-counts, kind="stable")[:_MOST_FORMS]
            return tuple(zip(index.words.take(words[best]), counts[best].tolist(), strict=True))
        level = Level(index, "word")
        groups = grouped(level, found).commonest(_MOST_FORMS)
        texts = map(level.read, groups.examples.starts.tolist(), groups.examples.ends.tolist())
        return tuple(zip(map(index.language.phrase, texts), groups.counts.tolist(), strict=True))

    def line(self, number: int) -> Line:
        """Hit `number` with a line's worth of its paragraph on either side."""
        return self._excerpt(number, self._selection.index.paragraph_starts, self.width)

    def sentence(self, number: int) -> Line:
        return self._excerpt(number, self._selection.index.sentence_starts, MAX_WIDTH)

    def paragraph(self, number: int) -> Line:
        return self._excerpt(number, self._selection.index.paragraph_starts, MAX_WIDTH)

    def sorted_by(self, order: str) -> "Concordance":
        """In corpus order, or alphabetically from one position outwards.

        "left" is L1 and "right" is R1. A position counts running words inside the paragraph.
        """
        known = {name.lower(): name for name in ORDERS}
        if order.lower() not in known:
            raise QueryError(f"Lines can be sorted by {', '.join(ORDERS)}, not by “{order}”.")
        order, hits = known[order.lower()], self._hits
        if order == self.order:
            return self
        nodes = _nodes(hits)
        ranks = np.lexsort((nodes.starts, *reversed(self._sort_keys(nodes, order))))
        arranged = hits.of_nodes(ranks) if isinstance(hits, Pairs) else nodes[ranks]
        return replace(self, _arranged=arranged, order=order)

    def sampled(self, size: int, seed: int = 1) -> "Concordance":
        """So many of all the lines, at random, or all for 0. A seed always draws the same."""
        drawn = None
        if 0 < size < self.total:
            drawn = self._found[np.sort(random.Random(seed).sample(range(self.total), size))]
        fresh = replace(self, _arranged=drawn, order="corpus", sample=size, seed=seed)
        return fresh.sorted_by(self.order)

    def dispersion(self, parts: int) -> list[int]:
        """How many of the lines found fall in each of so many equal parts of the selection."""
        if isinstance(self._found, WordHits):
            return list(map(int, np.diff(self._found.count_before(self._part_starts(parts)))))
        weights = None if isinstance(self._found, Hits) else self._found.counts
        counts = np.bincount(self._parts(_nodes(self._found).starts, parts), weights, parts)
        return list(map(int, counts))

    def document_starts(self, parts: int) -> list[int]:
        """How many documents begin in each of those parts."""
        starts, documents = self._selection.index.document_starts, self._selection.documents
        filled = documents[starts[documents] < starts[documents + 1]]
        return list(map(int, np.bincount(self._parts(starts[filled], parts), minlength=parts)))

    def summary(self) -> str:
        drawn = f"{self.size:,} at random (seed {self.seed}) of " * (self.size < self.total)
        aside = f", {self.aside:,} set aside" if self.aside else ""
        return f"{self.title}, {drawn}{counted(self.total, 'line')}{aside}"

    def rows(self) -> list[Row]:
        return [line.to_dict() for line in self.lines]

    def preview_rows(self) -> list[Row]:
        lines = replace(self, limit=min(self.shown, 25)).lines
        return [
            {"left": line.left, "match": line.match, "right": line.right, "document": line.source}
            for line in lines
        ]

    def to_dict(self) -> dict[str, Any]:
        return {
            "query": self.title,
            "total": self.total,
            "aside": self.aside,
            "sample": {"size": self.size, "seed": self.seed} if self.sample else None,
            "forms": [{"text": text, "count": count} for text, count in self.forms],
            "lines": self.rows(),
            "notes": self.notes,
        }

    @property
    def _hits(self) -> Found:
        return self._found if self._arranged is None else self._arranged

    def _parts(self, positions: Ints, parts: int) -> Ints:
        return self._selection.offsets(positions).astype(np.int64) * parts // self._selection.size

    def _part_starts(self, parts: int) -> Ints:
        """The first position of each part of the whole corpus, and then its end, by bisection."""
        size, wanted = len(self._selection.index.tokens), np.arange(parts + 1)
        starts = np.zeros(parts + 1, np.int32)
        for bit in reversed(range(size.bit_length())):
            later = np.minimum(starts + (1 << bit), size)
            starts = np.where(self._parts(later - 1, parts) < wanted, later, starts)
        return starts

    def _sort_keys(self, hits: Hits, order: str) -> list[Ints]:
        index = self._selection.index
        if order == "corpus":
            return []
        ranks = word_ranks(index)

        def beside(step: int, count: int) -> list[Ints]:
            return [
                np.where(ids < 0, -1, ranks[ids]) for ids in words_beside(index, hits, step, count)
            ]

        if order == "match":
            first = ranks[index.form_word[index.tokens[hits.starts]]]
            return [first, Level(index, "word").keys(hits), *beside(1, _SORT_DEPTH)]
        position = {"left": "L1", "right": "R1"}.get(order, order)
        step, skipped = -1 if position[0] == "L" else 1, int(position[1]) - 1
        return beside(step, skipped + _SORT_DEPTH)[skipped:]

    def _excerpt(self, number: int, bounds: Ints, reach: int) -> Line:
        index, hit = self._selection.index, self._hits[np.array([range(self.size)[number]])]
        start, end = int(hit.starts[0]), int(hit.ends[0])
        partner = None if hit.partners is None else int(hit.partners[0])
        unit = containing(bounds, start)
        low, high = max(int(bounds[unit]), start - reach), min(int(bounds[unit + 1]), end + reach)
        if partner is not None:
            low, high = min(low, partner), max(high, partner + 1)
        forms = index.forms.take(index.tokens[low:high])
        glued = [*(index.flags[low + 1 : high] & int(Flag.GLUED)).tolist(), True]
        pieces = [form if next else f"{form} " for form, next in zip(forms, glued, strict=True)]

        def span(first: int, last: int) -> tuple[int, int]:
            before = sum(map(len, pieces[: last - low]))
            return sum(map(len, pieces[: first - low])), before + len(forms[last - low])

        text, (left, right) = "".join(pieces), span(start, end - 1)
        document, fields = int(containing(index.document_starts, start)), self._selection.fields
        name, first = index.documents[document], start - int(index.document_starts[document]) + 1
        tokens = f"{first}-{first + end - start - 1}" if end - start > 1 else str(first)
        return Line(
            text[:left],
            text[left:right],
            text[right:],
            name,
            None if partner is None else span(partner, partner),
            index.document_facts.page_at(start),
            f"{name}#{tokens}" + ("" if partner is None else f"+{first + partner - start}"),
            bool(index.is_aside(hit)[0]),
            lambda: dict.fromkeys(fields.names, "") | fields.of(document),
            *(self.translator(hit) if self.translator else (None, None)),
        )


def _nodes(hits: Found) -> Hits:
    return hits if isinstance(hits, Hits) else hits.nodes
