"""Documents to one array of form ids, and one of flags."""

import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, filterfalse
from operator import attrgetter

import numpy as np

from engine.arrays import Ints, starts_of
from engine.errors import CorpusError
from engine.index.flags import NEW_PARAGRAPH, Flag
from engine.index.splitter import Block, BlockSplitter
from engine.index.workers import Workers
from engine.languages.language import NO_LANGUAGE, Language
from engine.languages.tokens import tidy
from engine.reading.aside import END, MARKS
from engine.reading.documents import Document, TaggedToken

MAX_TOKENS = 1_000_000_000

_BLOCK_CHARACTERS = 1 << 19
_SPACE = re.compile(r"\s")


class Scanner:
    """Forms are numbered as they first occur, with workers or without.

    An annotated form is kept with its lemma and its tags, after tabs.
    """

    def __init__(
        self, preprocessed: bool, workers: Workers | None = None, language: Language = NO_LANGUAGE
    ) -> None:
        self._splitter = BlockSplitter(preprocessed, language, workers)
        self._tagged_ids: dict[TaggedToken, int] = {}
        self._marks: list[int] = []
        # These grow in place, so the corpus is never in memory twice.
        self._tokens, self._flags = bytearray(), bytearray()
        self._next_flag = NEW_PARAGRAPH
        # The steps that wait, so that the workers can split some blocks while we number the next.
        self._waiting: deque[Callable[[], None]] = deque()
        self._most_waiting = 2 * workers.count if workers else 0

    def __len__(self) -> int:
        self._catch_up()
        return len(self._flags)

    @property
    def finished(self) -> int:
        """The number of tokens so far, without waiting for the workers."""
        return len(self._flags)

    @property
    def marks(self) -> list[int]:
        """The position where each document starts, and the one that follows each form feed."""
        self._catch_up()
        return self._marks

    def scan(self, document: Document) -> Iterator[float]:
        """Add a document, yielding the fraction of it that is done."""
        self._waiting.append(self._start_document)
        if document.sentences:
            self._catch_up()
            self._add_tagged(document.sentences)
        for span in _spans(text := document.text):
            self._waiting.append(partial(self._add, self._splitter.begin(text[span])))
            self._catch_up(self._most_waiting)
            yield span.stop / len(text)

    def finish(self) -> tuple[list[str], Ints, Ints]:
        """The distinct forms, each token's form id, and each token's flags."""
        self._catch_up()
        tokens, flags = np.frombuffer(self._tokens, np.int32), np.frombuffer(self._flags, np.uint8)
        return list(self._splitter.forms), tokens, flags

    def _catch_up(self, but: int = 0) -> None:
        while len(self._waiting) > but:
            self._waiting.popleft()()

    def _start_document(self) -> None:
        self._next_flag = NEW_PARAGRAPH
        self._marks.append(len(self._flags))

    def _add(self, finish: Callable[[], Block]) -> None:
        block = finish()
        block.flags[0] |= self._next_flag
        self._next_flag = int(block.flags[-1])
        self._marks += (block.marks + len(self._flags)).tolist()
        self._append(block.forms, block.flags[:-1])

    def _add_tagged(self, sentences: Sequence[Sequence[TaggedToken]]) -> None:
        tokens = list(chain.from_iterable(sentences))
        for token in dict.fromkeys(filterfalse(self._tagged_ids.__contains__, tokens)):
            fields = (token.form, token.lemma, token.upos, token.xpos)
            key = "\t".join(tidy(field).replace("\0", "") for field in fields)
            self._tagged_ids[token] = self._splitter.forms[key]
        spaced = np.fromiter(map(attrgetter("space_after"), tokens), bool, len(tokens))
        flags = np.append(0, np.where(spaced, 0, Flag.GLUED)).astype(np.uint8)
        flags[starts_of(np.fromiter(map(len, sentences), np.int64))] = NEW_PARAGRAPH
        self._append(np.fromiter(map(self._tagged_ids.__getitem__, tokens), np.int32), flags[:-1])

    def _append(self, forms: Ints, flags: Ints) -> None:
        self._tokens += forms.tobytes()
        self._flags += flags.tobytes()
        if len(self._flags) > MAX_TOKENS:
            raise CorpusError(f"The corpus is past the limit of {MAX_TOKENS:,} tokens.")


def _spans(text: str) -> Iterator[slice]:
    """Blocks that cover the text and cut no chunk, no stretch set aside, and no usual line."""
    start = 0
    while start < len(text):
        least = start + _BLOCK_CHARACTERS
        line_end = text.find("\n", least, least + _BLOCK_CHARACTERS)
        space = _SPACE.search(text, max(least, line_end))
        end = space.end() if space else len(text)
        if line_end < 0 and END in text and (mark := MARKS.search(text, end)) and mark[0] == END:
            space = _SPACE.search(text, mark.end())
            end = space.end() if space else len(text)
        yield slice(start, end)
        start = end
