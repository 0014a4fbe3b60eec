"""Further processes for the work on each distinct chunk or word, which Python binds to one core.

Each is a plain subprocess that talks in bytes. `multiprocessing` would import the caller's script
again, and fails to start inside a running Textual app.
"""

import gc
import marshal
import subprocess
import sys
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial, reduce
from itertools import accumulate, chain, count, cycle
from pathlib import Path
from typing import IO, Any

import numpy as np

from engine.arrays import LARGE_BYTES, Bools, Interner, Ints, blocks, trim_heap
from engine.cache import word_lists
from engine.errors import CorpusError
from engine.index.chunks import CHUNK_END
from engine.languages.language import Language, language_named
from engine.languages.lemmas import Lemmatiser
from engine.languages.splitting import tokeniser
from engine.languages.tagger.entries import Column, entries_of
from engine.languages.tags import UPOS
from engine.progress import Progress

_SERVE = "import sys; sys.path[:] = sys.argv[1:]; from engine.index.workers import serve; serve()"
_LOST = "One of the indexing processes stopped, perhaps for lack of memory."
_LEMMAS_AT_A_TIME = 10_000
_BLOCKS_WHILE_THEY_START = 4


class _Jobs:
    """What a process can be asked. Arguments and answers are such as `marshal` can carry."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self.vocabulary: Container[str] = ()

    def split(self, chunks: str) -> tuple[list[str], bytes]:
        forms = Interner(CHUNK_END)
        ids = forms.ids(tokeniser(self._language).split_lines(chunks))
        return list(forms), ids.tobytes()

    def entries(self, words: str, start: int, is_common: bytes) -> list[tuple[list[str], bytes]]:
        """`words` are all of the text's, and a stretch of them is looked up."""
        self.vocabulary = set(listed := words.split("\0"))
        own = listed[start : start + len(is_common)]
        columns = entries_of(self._language, own, np.frombuffer(is_common, bool), self.vocabulary)
        return [(values, chosen.tobytes()) for values, chosen in columns]

    def lemmas(self, words: list[str], tags: list[int]) -> list[str]:
        lemmatise = Lemmatiser(self._language, self.vocabulary)
        return list(map(lemmatise, words, map(list(UPOS).__getitem__, tags)))


class _Process:
    """It has one job at a time, so neither side can wait on a full pipe for ever."""

    def __init__(self, requests: IO[bytes], answers: IO[bytes]) -> None:
        self._requests, self._answers = requests, answers
        self._awaited: list[Any] | None = None

    def start(self, job: str, *arguments: object) -> Callable[[], Any]:
        """The way to wait for the answer."""
        self._finish()
        _send(self._requests, (job, arguments))
        answer = self._awaited = []

        def collect() -> Any:
            if not answer:
                self._finish()
            return answer[0]

        return collect

    def _finish(self) -> None:
        if self._awaited is not None:
            self._awaited.append(_receive(self._answers))
            self._awaited = None


class Workers:
    """With no processes, every job is done in this one. The answers are the same."""

    def __init__(self, language: Language, processes: Sequence[_Process] = ()) -> None:
        self._language, self._processes = language, processes
        self.count = len(processes)
        self._own, self._turns = _Jobs(language), cycle(processes)
        self._blocks = count()

    def split(self, chunks: str) -> Callable[[], tuple[list[str], bytes]]:
        """The distinct forms of some chunks, and the id among those of each that they hold."""
        if not self._processes or next(self._blocks) < _BLOCKS_WHILE_THEY_START:
            return partial(self._own.split, chunks)
        return next(self._turns).start("split", chunks)

    def look_up(self, words: dict[str, int], is_common: Bools) -> Callable[[], list[Column]]:
        """The entries of all the text's words. `lemmas` needs this to have been called."""
        self._own.vocabulary = words
        if not self._processes:
            return lambda: entries_of(self._language, list(words), is_common, words)
        # With no tagger of ours to read the entries, they only learn the words.
        wanted = is_common if self._language.has_grammar else is_common[:0]
        packed, parts = "\0".join(words), np.array_split(wanted, self.count)
        starts = accumulate(map(len, parts), initial=0)
        begun = [
            process.start("entries", packed, start, part.tobytes())
            for process, start, part in zip(self._processes, starts, parts, strict=False)
        ]

        def entries() -> list[Column]:
            parts = [[Column(v, np.frombuffer(c, np.int32)) for v, c in each()] for each in begun]
            return [reduce(Column.then, column) for column in zip(*parts, strict=True)]

        return entries

    def lemmas(self, words: list[str], tags: Ints, progress: Progress) -> list[str]:
        """In each round every process takes a stretch of the words, this one the last."""
        lemmas: list[str] = []
        stretches = blocks(len(words), min(len(words) // (self.count + 1) + 1, _LEMMAS_AT_A_TIME))
        jobs = ((words[stretch], tags[stretch].tolist()) for stretch in stretches)
        while len(lemmas) < len(words):
            progress("Lemmatising", len(lemmas) / len(words))
            turns = zip(self._processes, jobs, strict=False)
            theirs = [process.start("lemmas", *job) for process, job in turns]
            own = self._own.lemmas(*next(jobs, ([], [])))
            lemmas += chain(*(collect() for collect in theirs), own)
        return lemmas


@contextmanager
def start_workers(language: Language, number: int) -> Iterator[Workers]:
    """They end with this block, or when their pipes close because this process was killed."""
    with ExitStack() as stack:
        yield Workers(language, [stack.enter_context(_started(language)) for _ in range(number)])


@contextmanager
def _started(language: Language) -> Iterator[_Process]:
    path = [str(Path(__file__).parents[2]), *filter(None, sys.path)]
    process = subprocess.Popen(
        [sys.executable, "-P", "-c", _SERVE, *path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )
    try:
        cache = word_lists.cache_folder
        assert process.stdin and process.stdout  # noqa: PT018
        _send(process.stdin, (language.code, cache and str(cache)))
        yield _Process(process.stdin, process.stdout)
    finally:
        process.kill()
        with suppress(OSError):
            process.communicate()


def serve() -> None:
    gc.disable()  # The jobs make no cycles.
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    code, cache = _receive(requests)
    word_lists.cache_folder = cache and Path(cache)
    jobs = _Jobs(language := language_named(code))
    Lemmatiser(language, ())  # Its lists are loaded, or stored in a new cache, as the text is read.
    while True:
        job, arguments = _receive(requests)
        _send(answers, getattr(jobs, job)(*arguments))
        if job == "entries":  # It now waits while the text is tagged, which takes the most memory.
            del arguments
            trim_heap(LARGE_BYTES)


def _send(stream: IO[bytes], message: Any) -> None:
    try:
        stream.write(len(data := marshal.dumps(message)).to_bytes(8) + data)
        stream.flush()
    except OSError:
        raise CorpusError(_LOST) from None


def _receive(stream: IO[bytes]) -> Any:
    try:
        return marshal.loads(stream.read(int.from_bytes(stream.read(8))))
    except EOFError:
        raise CorpusError(_LOST) from None
