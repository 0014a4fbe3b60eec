"""A block of text to form ids. Python works per distinct chunk, and NumPy per token."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from engine.arrays import Interner, Ints, ranges, starts_of
from engine.index.aside import ASIDE_SHIFT, MarkedText
from engine.index.chunks import CHUNK_END, ChunkTable
from engine.index.flags import NEW_PARAGRAPH, Flag
from engine.index.workers import Workers
from engine.languages.language import NO_LANGUAGE, Language
from engine.languages.splitting import tokeniser
from engine.reading.aside import END, unmarked
from engine.reading.term_marks import TERM, marked_chunks

_MAX_REMEMBERED_CHUNKS = 4_000_000


@dataclass(frozen=True, eq=False)
class Block:
    """`flags` has one entry more than `forms`: what this block knows of the token after it.

    `marks` are the places in `forms` that follow each form feed.
    """

    forms: Ints
    flags: Ints
    marks: Ints


class _KnownChunks:
    """Chunk i of `table` has the forms `pieces[starts[i]:starts[i + 1]]`."""

    def __init__(self) -> None:
        self.table = ChunkTable()
        self._pieces, self._starts = bytearray(), bytearray(np.zeros(1, np.int64))

    def learn(self, forms: Ints, ends: Ints) -> None:
        self._starts += (ends.astype(np.int64) + len(self._pieces) // 4).tobytes()
        self._pieces += forms.tobytes()

    def forms_of(self, chunks: Ints) -> tuple[Ints, Ints]:
        """Their forms, laid end to end, and how many each has."""
        bounds = np.frombuffer(self._starts, np.int64)
        lengths = bounds[1:].take(chunks) - (starts := bounds.take(chunks))
        return np.frombuffer(self._pieces, np.int32).take(ranges(starts, lengths)), lengths


class BlockSplitter:
    """Numbers `forms` as they first occur. Only the chunks that are new go to the `workers`."""

    def __init__(
        self, preprocessed: bool, language: Language = NO_LANGUAGE, workers: Workers | None = None
    ) -> None:
        self.forms = Interner()
        self._tokeniser = tokeniser(language)
        self._workers = workers or Workers(language)
        self._preprocessed = preprocessed
        self._known = _KnownChunks()

    def begin(self, text: str) -> Callable[[], Block]:
        """The way to finish a block. Several may be begun, and are finished in that order.

        Preprocessed text is counted as it is, so nothing in it is set aside.
        """
        if END not in text:
            return self._begin(text)
        if self._preprocessed:
            return self._begin(unmarked(text))
        marked = MarkedText(text)
        split = self._begin(marked.text)

        def finish() -> Block:
            block = split()
            block.flags[marked.closed_up(block.marks)] |= int(Flag.GLUED)
            block.flags[:-1] |= marked.reasons(block.marks, len(block.forms)) << ASIDE_SHIFT
            return replace(block, marks=marked.pages(block.marks))

        return finish

    def _begin(self, text: str) -> Callable[[], Block]:
        if len(self._known.table) > _MAX_REMEMBERED_CHUNKS:
            self._known = _KnownChunks()
        known, in_terms = self._known, marked_chunks(text) if TERM in text else []
        text = text.replace(TERM, "")
        chunks = known.table.number(text if self._preprocessed else self._tokeniser.prepare(text))
        pieces = self._pieces_of(chunks.new)

        def finish() -> Block:
            known.learn(*pieces())
            forms, lengths = known.forms_of(chunks.ids)
            flags, firsts = np.full(len(forms) + 1, Flag.GLUED, np.uint8), starts_of(lengths)
            flags[firsts] = 0
            flags[firsts[chunks.line_starts]] = NEW_PARAGRAPH
            if in_terms:
                flags[:-1][np.repeat(in_terms, lengths)] |= int(Flag.TERM)
            return Block(forms, flags, firsts[chunks.marks])

        return finish

    def _pieces_of(self, chunks: str) -> Callable[[], tuple[Ints, Ints]]:
        """The forms of some chunks, laid end to end, and where those of each chunk end."""
        if self._preprocessed:
            whole = chunks.split(CHUNK_END)[:-1]
            return lambda: (self.forms.ids(whole), np.arange(1, len(whole) + 1))
        split = self._workers.split(chunks)

        def pieces() -> tuple[Ints, Ints]:
            (_, *forms), packed = split()  # Id 0 marks the end of a chunk.
            ends = np.flatnonzero((ids := np.frombuffer(packed, np.int32)) == 0)
            return self.forms.ids(forms)[ids[ids > 0] - 1], ends - np.arange(len(ends))

        return pieces
