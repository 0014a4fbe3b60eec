"""Documents to one array of form ids, and one of flags."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, filterfalse, zip_longest
from operator import attrgetter

import numpy as np

from engine.arrays import Ints, starts_of
from engine.errors import CorpusError
from engine.index.blocks import NEW_PARAGRAPH, Block, BlockSplitter, Flag
from engine.index.chunks import Interner
from engine.index.worker import Worker
from engine.languages.language import NO_LANGUAGE, Language
from engine.languages.tokens import tidy
from engine.reading.aside import END, MARKS
from engine.reading.documents import Document, TaggedToken

MAX_TOKENS = 1_000_000_000

_BLOCK_CHARACTERS = 1 << 19
_SPACE = re.compile(r"\s")


class Scanner:
    """Forms are numbered as they first occur, with a worker or without one.

    An annotated form is kept with its lemma and its tags, after tabs. `marks` holds the
    position that follows each form feed.
    """

    def __init__(
        self, preprocessed: bool, worker: Worker | None = None, language: Language = NO_LANGUAGE
    ) -> None:
        self._splitter = BlockSplitter(preprocessed, language)
        self._worker = worker
        self._forms = Interner()
        self._tagged_ids: dict[TaggedToken, int] = {}
        self.marks: list[int] = []
        # Our id for each id of the splitter here, and of the worker's.
        self._own_ids, self._worker_ids = bytearray(), bytearray()
        # These grow in place, so the corpus is never in memory twice.
        self._tokens, self._flags = bytearray(), bytearray()
        self._next_flag = NEW_PARAGRAPH

    def __len__(self) -> int:
        return len(self._flags)

    def scan(self, document: Document) -> Iterator[float]:
        """Add a document, yielding the fraction of it that is done."""
        self._next_flag = NEW_PARAGRAPH
        if document.sentences:
            self._add_tagged(document.sentences)
        text, spans = document.text, list(_spans(document.text))
        if self._worker is None or len(spans) < 2:
            for span in spans:
                self._add(self._splitter.split(text[span]), self._own_ids)
                yield span.stop / len(text)
        else:
            yield from self._scan_in_turns(text, spans, self._worker)

    def finish(self) -> tuple[list[str], Ints, Ints]:
        """The distinct forms, each token's form id, and each token's flags."""
        tokens, flags = np.frombuffer(self._tokens, np.int32), np.frombuffer(self._flags, np.uint8)
        return list(self._forms), tokens, flags

    def _scan_in_turns(self, text: str, spans: list[slice], worker: Worker) -> Iterator[float]:
        """The worker takes the even blocks, and has its next before we add its last."""
        worker.start_splitting(text[spans[0]])
        for own, following in zip_longest(spans[1::2], spans[2::2]):
            mine = self._splitter.split(text[own])
            theirs = worker.block()
            if following:
                worker.start_splitting(text[following])
            self._add(theirs, self._worker_ids)
            self._add(mine, self._own_ids)
            yield own.stop / len(text)
        if len(spans) % 2:
            self._add(worker.block(), self._worker_ids)

    def _add(self, block: Block, ids: bytearray) -> None:
        ids += self._forms.ids(block.new_forms).tobytes()
        flags = block.flags.copy()
        flags[0] |= self._next_flag
        self._next_flag = int(flags[-1])
        self.marks += (block.marks + len(self)).tolist()
        self._append(np.frombuffer(ids, np.int32)[block.forms], flags[:-1])

    def _add_tagged(self, sentences: Sequence[Sequence[TaggedToken]]) -> None:
        tokens = list(chain.from_iterable(sentences))
        for token in dict.fromkeys(filterfalse(self._tagged_ids.__contains__, tokens)):
            fields = (token.form, token.lemma, token.upos, token.xpos)
            key = "\t".join(tidy(field).replace("\0", "") for field in fields)
            self._tagged_ids[token] = self._forms[key]
        spaced = np.fromiter(map(attrgetter("space_after"), tokens), bool, len(tokens))
        flags = np.append(0, np.where(spaced, 0, Flag.GLUED)).astype(np.uint8)
        flags[starts_of(np.fromiter(map(len, sentences), np.int64))] = NEW_PARAGRAPH
        self._append(np.fromiter(map(self._tagged_ids.__getitem__, tokens), np.int32), flags[:-1])

    def _append(self, forms: Ints, flags: Ints) -> None:
        self._tokens += forms.tobytes()
        self._flags += flags.tobytes()
        if len(self) > MAX_TOKENS:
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
