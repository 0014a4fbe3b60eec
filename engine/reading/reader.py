"""From sources to documents, through any layers of packing."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from engine.errors import CorpusError
from engine.progress import Progress, Warn
from engine.reading import dispatch, kinds, limits, nltk_corpora, packing
from engine.reading.decoding import decode
from engine.reading.documents import Document, ReadOptions
from engine.reading.file import File
from engine.reading.messages import cannot_read, doubted, skipped
from engine.reading.sources import Source

_STAGE = "Reading"
_FAULTS = (CorpusError, OSError, MemoryError)


class _Job(NamedTuple):
    """The reading of one file, which takes the progress from `start` to `start + share`.

    `doubts` gathers the names of files by what is doubtful in them, so that each is said once.
    """

    options: ReadOptions
    warn: Warn
    progress: Progress
    allowance: limits.UnpackingAllowance
    start: float
    share: float
    doubts: dict[str, list[str]]
    depth: int = 0

    def pulse(self) -> None:
        self.progress(_STAGE, self.start)

    def doubter(self, name: str) -> Callable[[str], None]:
        return lambda reason: self.doubts.setdefault(reason, []).append(name)

    def deeper(self) -> "_Job":
        if self.depth == limits.MAX_PACKING_DEPTH:
            raise CorpusError(
                f"it is packed past the limit of {self.depth} layers. Unpack it first"
            )
        return self._replace(depth=self.depth + 1)

    def divided(self, sizes: Sequence[int]) -> Iterator["_Job"]:
        """A job for each of several files, with a share in proportion to its size."""
        total = sum(sizes) + len(sizes)
        done = 0
        for size in sizes:
            start = self.start + self.share * done / total
            yield self._replace(start=start, share=self.share * (size + 1) / total)
            done += size + 1


def read_documents(
    sources: Sequence[Source], options: ReadOptions, warn: Warn, progress: Progress
) -> Iterator[Document]:
    """The documents of `sources`, each read only when it is asked for.

    A bad file is an error if it is the only source, and otherwise is skipped with a warning.
    """
    _check_encoding(options.encoding)
    whole = _Job(options, warn, progress, limits.UnpackingAllowance(0), 0.0, 1.0, {})
    found = False
    for source, job in zip(sources, whole.divided([s.size for s in sources]), strict=True):
        try:
            for document in _source_documents(source, job):
                found = True
                yield document
                del document  # Or it would stay in memory while the next one is read.
        except _FAULTS as error:
            if len(sources) == 1:
                raise cannot_read(source.name, error) from None
            warn(skipped(source.name, error))
    if not found:
        raise CorpusError("There is nothing to read: no file holds any readable text.")
    for reason, names in whole.doubts.items():
        warn(doubted(names, reason))
    progress(_STAGE, 1.0)


def read_text(path: str | os.PathLike[str], encoding: str | None = None) -> str:
    """A small side file, such as a stop list, with its lines as they are. It may be empty."""
    _check_encoding(encoding)
    data = read_bytes(path)
    try:
        return decode(data, encoding)
    except _FAULTS as error:
        raise cannot_read(os.fspath(path), error) from None


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """What a small side file holds, once it is decompressed."""
    try:
        with Path(path).open("rb") as stream:
            data = limits.read_bounded(stream)
        if packing.is_compressed(data):
            return packing.decompress(data, limits.UnpackingAllowance(len(data)), lambda: None)
        return data
    except (*_FAULTS, ValueError) as error:
        raise cannot_read(os.fspath(path), error) from None


def _check_encoding(encoding: str | None) -> None:
    try:
        "a".encode(encoding or "utf-8")
    except (LookupError, ValueError):
        raise CorpusError(
            f"{encoding!r} is not an encoding. Try --encoding utf-8, utf-16 or cp1252."
        ) from None


def _source_documents(source: Source, job: _Job) -> Iterator[Document]:
    if source.nltk_corpus:
        for document, done in nltk_corpora.read(source.nltk_corpus, job.options):
            job.progress(_STAGE, job.start + job.share * done)
            yield document
    else:
        allowance = limits.UnpackingAllowance(source.size)
        yield from _file_documents(source.name, source.load, job._replace(allowance=allowance))


def _file_documents(name: str, load: Callable[[], bytes], job: _Job) -> Iterator[Document]:
    job.pulse()
    data, inner_name = load(), packing.inner_name(name)
    while packing.is_compressed(data):
        job = job.deeper()
        data = packing.decompress(data, job.allowance, job.pulse)
    kind = kinds.kind_of(inner_name, data)
    if not kind and packing.is_archive(inner_name, data):
        yield from _archive_documents(name, data, job.deeper())
        return
    documents = dispatch.extract(kind, File(name, data, job.options, job.pulse, job.doubter(name)))
    del data  # The caller needs the memory while it indexes the documents.
    yield from documents


def _archive_documents(name: str, data: bytes, job: _Job) -> Iterator[Document]:
    members = packing.members(data, job.allowance)
    if not members:
        raise CorpusError("the archive holds no files")
    for member, part in zip(members, job.divided([m.size for m in members]), strict=True):
        member_name = f"{name}/{member.name}"
        try:
            yield from _file_documents(member_name, member.load, part)
        except _FAULTS as error:
            job.allowance.spend(0)  # Past the limit, the whole archive is refused.
            job.warn(skipped(member_name, error))
