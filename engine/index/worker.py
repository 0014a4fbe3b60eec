"""A second process that shares the work on a large text that Python would bind to one core.

It is a plain subprocess that talks in bytes. `multiprocessing` would pickle, would import the
caller's script again, and fails to start inside a running Textual app.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

import numpy as np

from engine.arrays import Bools
from engine.cache import word_lists
from engine.errors import CorpusError
from engine.index.blocks import Block, BlockSplitter
from engine.languages.language import Language, language_named
from engine.languages.tagger.entries import Column, entries_of

_SERVE = "import sys; sys.path[:] = sys.argv[1:]; from engine.index.worker import serve; serve()"
_LOST = "The second indexing process stopped, perhaps for lack of memory."


class Worker:
    """Takes one request at a time. Each is collected before the next is made."""

    def __init__(self, requests: IO[bytes], answers: IO[bytes]) -> None:
        self._requests, self._answers = requests, answers

    def start_splitting(self, text: str) -> None:
        _send(self._requests, text.encode(errors="replace"))

    def block(self) -> Block:
        new_forms, forms, flags, marks = _receive(self._answers)
        return Block(
            _strings(new_forms),
            np.frombuffer(forms, np.int32),
            np.frombuffer(flags, np.uint8),
            np.frombuffer(marks, np.int64),
        )

    def load_dictionaries(self) -> None:
        """No text is split after this."""
        _send(self._requests)

    def start_looking_up(self, words: list[str], is_common: Bools) -> None:
        """The first words are looked up, as many as `is_common` describes."""
        _send(self._requests, _packed(words), is_common.tobytes())

    def entries(self) -> list[Column]:
        values, *chosen = _receive(self._answers)
        return list(map(Column, json.loads(values), (np.frombuffer(c, np.int32) for c in chosen)))


@contextmanager
def start_worker(language: Language, preprocessed: bool) -> Iterator[Worker]:
    """The worker ends with this block, or when its pipe closes because this process was killed."""
    path = [str(Path(__file__).parents[2]), *filter(None, sys.path)]
    process = subprocess.Popen(
        [sys.executable, "-P", "-c", _SERVE, *path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        pipesize=1 << 20,
    )
    try:
        cache = word_lists.cache_folder and str(word_lists.cache_folder)
        assert process.stdin and process.stdout  # noqa: PT018
        _send(process.stdin, json.dumps([language.code, preprocessed, cache]).encode())
        yield Worker(process.stdin, process.stdout)
    finally:
        process.kill()
        with suppress(OSError):
            process.communicate()


def serve() -> None:
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    code, preprocessed, cache = json.loads(_receive(requests)[0])
    word_lists.cache_folder = cache and Path(cache)
    language = language_named(code)
    splitter = BlockSplitter(preprocessed, language)
    while request := _receive(requests):
        block = splitter.split(request[0].decode())
        arrays = (block.forms, block.flags, block.marks.astype(np.int64))
        _send(answers, _packed(block.new_forms), *(array.tobytes() for array in arrays))
    del splitter
    entries_of(language, [], np.empty(0, bool), ())  # This loads the dictionaries.
    packed, marks = _receive(requests)
    words, is_common = _strings(packed), np.frombuffer(marks, bool)
    columns = entries_of(language, words[: len(is_common)], is_common, set(words))
    values = json.dumps([column.values for column in columns]).encode()
    _send(answers, values, *(column.chosen.tobytes() for column in columns))


def _packed(strings: list[str]) -> bytes:
    return "\0".join([*strings, ""]).encode()


def _strings(packed: bytes) -> list[str]:
    return packed.decode().split("\0")[:-1]


def _send(stream: IO[bytes], *parts: bytes) -> None:
    try:
        stream.write(b"".join([json.dumps(list(map(len, parts))).encode(), b"\n", *parts]))
        stream.flush()
    except OSError:
        raise CorpusError(_LOST) from None


def _receive(stream: IO[bytes]) -> list[bytes]:
    sizes = json.loads(stream.readline() or b"[1]")
    parts = [stream.read(size) for size in sizes]
    if list(map(len, parts)) != sizes:
        raise CorpusError(_LOST)
    return parts
