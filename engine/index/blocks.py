"""A block of text to form ids. Python works per distinct chunk, and NumPy per token."""

from dataclasses import dataclass, field, replace
from enum import IntFlag

import numpy as np

from engine.arrays import Ints, ranges, starts_of
from engine.index.aside import ASIDE_SHIFT, MarkedText
from engine.index.chunks import ChunkTable, Interner
from engine.languages.language import NO_LANGUAGE, Language
from engine.languages.splitting import tokeniser
from engine.reading.aside import END, unmarked
from engine.reading.term_marks import TERM, marked_chunks

_MAX_REMEMBERED_CHUNKS = 1_500_000
_CHUNK_END = "\n"


class Flag(IntFlag):
    """Facts about a token's place. Every paragraph start is a sentence start too.

    `TERM` is on each token of a chunk that the author marks as part of a term.
    The bits from `ASIDE_SHIFT` up say why the token is set aside, if it is.
    """

    GLUED = 1
    SENTENCE = 2
    PARAGRAPH = 4
    TERM = 8


NEW_PARAGRAPH = int(Flag.SENTENCE | Flag.PARAGRAPH)


@dataclass(frozen=True, eq=False)
class Block:
    """`forms` index all the `new_forms` that the splitter has given, this block's included.

    `flags` has one entry more than `forms`: what this block knows of the token after it.
    `marks` are the places in `forms` that follow each form feed.
    """

    new_forms: list[str]
    forms: Ints
    flags: Ints
    marks: Ints = field(default_factory=lambda: np.empty(0, np.int64))


class BlockSplitter:
    """Remembers the forms of each chunk that it has split."""

    def __init__(self, preprocessed: bool, language: Language = NO_LANGUAGE) -> None:
        self._tokeniser = tokeniser(language)
        self._preprocessed = preprocessed
        self._forms = Interner(_CHUNK_END)
        self._forget_chunks()

    def split(self, text: str) -> Block:
        """Preprocessed text is counted as it is, so nothing in it is set aside."""
        if END not in text:
            return self._split(text)
        if self._preprocessed:
            return self._split(unmarked(text))
        marked = MarkedText(text)
        block = self._split(marked.text)
        block.flags[marked.closed_up(block.marks)] |= int(Flag.GLUED)
        block.flags[:-1] |= marked.reasons(block.marks, len(block.forms)) << ASIDE_SHIFT
        return replace(block, marks=marked.pages(block.marks))

    def _split(self, text: str) -> Block:
        if len(self._chunks) > _MAX_REMEMBERED_CHUNKS:
            self._forget_chunks()
        known, in_terms = len(self._forms), marked_chunks(text) if TERM in text else []
        text = text.replace(TERM, "")
        chunks = self._chunks.number(text if self._preprocessed else self._tokeniser.prepare(text))
        self._learn(chunks.new)
        piece_starts = np.frombuffer(self._piece_starts, np.int64)
        starts = piece_starts[chunks.ids]
        lengths = piece_starts[chunks.ids + 1] - starts
        forms = np.frombuffer(self._pieces, np.int32)[ranges(starts, lengths)]
        flags, firsts = np.full(len(forms) + 1, Flag.GLUED, np.uint8), starts_of(lengths)
        flags[firsts] = 0
        flags[firsts[chunks.line_starts]] = NEW_PARAGRAPH
        if in_terms:
            flags[:-1][np.repeat(in_terms, lengths)] |= int(Flag.TERM)
        new_forms = self._forms.newest(len(self._forms) - known)
        return Block(new_forms, forms, flags, firsts[chunks.marks])

    def _forget_chunks(self) -> None:
        self._chunks = ChunkTable()
        self._pieces = bytearray()
        self._piece_starts = bytearray(np.zeros(1, np.int64))

    def _learn(self, chunks: list[str]) -> None:
        """Split chunks that have not been seen before. Id 0 marks the end of each."""
        if self._preprocessed:
            forms, ends = self._forms.ids(chunks), np.arange(1, len(chunks) + 1)
        else:
            marked = self._forms.ids(self._tokeniser.split_lines(_CHUNK_END.join([*chunks, ""])))
            marks = np.flatnonzero(marked == 0)
            forms, ends = marked[marked != 0], marks - np.arange(len(marks))
        self._piece_starts += (ends.astype(np.int64) + len(self._pieces) // 4).tobytes()
        self._pieces += (forms - 1).tobytes()
