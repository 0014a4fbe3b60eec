"""Documents to one array of form ids. Python works per distinct chunk, NumPy per token."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import IntFlag

import numpy as np

from engine.arrays import Ints, ranges, starts_of
from engine.errors import CorpusError
from engine.index.chunks import ChunkTable, Interner
from engine.input.documents import Document, TaggedToken
from engine.text.tokens import split_lines, tidy

MAX_TOKENS = 1_000_000_000

_BLOCK_CHARACTERS = 1 << 19
_MAX_REMEMBERED_CHUNKS = 1_500_000
_SPACE = re.compile(r"\s")
_CHUNK_END = "\n"


class Flag(IntFlag):
    """Facts about a token's place. Every paragraph start is a sentence start too."""

    GLUED = 1
    SENTENCE = 2
    PARAGRAPH = 4


_NEW_PARAGRAPH = int(Flag.SENTENCE | Flag.PARAGRAPH)


class Scanner:
    """Collects tokens and flags. An annotated form is kept with its lemma and tags, after tabs."""

    def __init__(self, preprocessed: bool) -> None:
        self._preprocessed = preprocessed
        # The marker takes id 0, and never reaches the output.
        self._forms = Interner(_CHUNK_END)
        # These grow in place, so the corpus is never in memory twice.
        self._tokens = bytearray()
        self._flags = bytearray()
        self._at_line_start = True
        self._forget_chunks()

    def __len__(self) -> int:
        return len(self._flags)

    def scan(self, document: Document) -> Iterator[float]:
        """Add a document, yielding the fraction of it that is done."""
        self._at_line_start = True
        if document.sentences:
            self._add_tagged(document.sentences)
        text, start = document.text, 0
        while start < len(text):
            space = _SPACE.search(text, start + _BLOCK_CHARACTERS)
            end = space.end() if space else len(text)
            self._add_text(text[start:end])
            start = end
            yield end / len(text)

    def finish(self) -> tuple[list[str], Ints, Ints]:
        """The distinct forms, each token's form id, and each token's flags."""
        self._forget_chunks()
        tokens, flags = np.frombuffer(self._tokens, np.int32), np.frombuffer(self._flags, np.uint8)
        return list(self._forms)[1:], tokens, flags

    def _forget_chunks(self) -> None:
        self._chunks = ChunkTable()
        self._pieces = bytearray()
        self._piece_starts = bytearray(np.zeros(1, np.int64))

    def _add_text(self, text: str) -> None:
        if len(self._chunks) > _MAX_REMEMBERED_CHUNKS:
            self._forget_chunks()
        chunks = self._chunks.number(text)
        self._learn(chunks.new)
        piece_starts = np.frombuffer(self._piece_starts, np.int64)
        starts = piece_starts[chunks.ids]
        lengths = piece_starts[chunks.ids + 1] - starts
        forms = np.frombuffer(self._pieces, np.int32)[ranges(starts, lengths)]
        # The extra flag is that of the next block's first token.
        flags, firsts = np.full(len(forms) + 1, Flag.GLUED, np.uint8), starts_of(lengths)
        flags[firsts] = 0
        flags[0] = _NEW_PARAGRAPH if self._at_line_start else 0
        flags[firsts[chunks.line_starts]] = _NEW_PARAGRAPH
        self._at_line_start = bool(flags[-1])
        self._append(forms, flags[:-1])

    def _learn(self, chunks: list[str]) -> None:
        """Split chunks that have not been seen before into forms."""
        if self._preprocessed:
            forms = self._forms.ids(chunks)
            ends = np.arange(1, len(chunks) + 1)
        else:
            marked = self._forms.ids(split_lines(_CHUNK_END.join([*chunks, ""])))
            marks = np.flatnonzero(marked == 0)
            forms, ends = marked[marked != 0], marks - np.arange(len(marks))
        self._piece_starts += (ends.astype(np.int64) + len(self._pieces) // 4).tobytes()
        self._pieces += forms.tobytes()

    def _add_tagged(self, sentences: Iterable[Sequence[TaggedToken]]) -> None:
        keys: list[str] = []
        flags: list[int] = []
        for sentence in sentences:
            flag = _NEW_PARAGRAPH
            for token in sentence:
                fields = (token.form, token.lemma, token.upos, token.xpos)
                keys.append("\t".join(tidy(field).replace("\0", "") for field in fields))
                flags.append(flag)
                flag = 0 if token.space_after else Flag.GLUED
        self._append(self._forms.ids(keys), np.array(flags, np.uint8))

    def _append(self, forms: Ints, flags: Ints) -> None:
        self._tokens += (forms - 1).tobytes()
        self._flags += flags.tobytes()
        if len(self) > MAX_TOKENS:
            raise CorpusError(f"The corpus is past the limit of {MAX_TOKENS:,} tokens.")
