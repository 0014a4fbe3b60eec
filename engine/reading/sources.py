"""The files behind the names that a user gives, and a digest of what each holds."""

import os
import stat
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import BinaryIO

import xxhash

from engine.errors import CorpusError
from engine.progress import Warn
from engine.reading import folders, limits, nltk_corpora, own_files
from engine.reading.messages import cannot_read, skipped
from engine.wording import counted, printable

_BLOCK_BYTES = 1 << 18
_HOME_DEPTH = 2
_ONLY_OWN = "it has only files that socpmi-explore wrote. Name one of them to read it"


@dataclass(frozen=True)
class Source:
    """A file, an NLTK corpus with all its files, or what came down a pipe.

    `place` is the absolute path of the file, folder or glob by which the user named it.
    """

    name: str
    size: int
    paths: tuple[str, ...] = ()
    piped: bytes = field(default=b"", repr=False)
    nltk_corpus: str = ""
    place: str = ""

    def load(self) -> bytes:
        """The raw content of a file or a pipe."""
        limits.check_size(self.size)
        if not self.paths:
            return self.piped
        with open(self.paths[0], "rb", buffering=0) as stream:  # noqa: PTH123 (a Path costs more)
            return stream.read()


def find_sources(names: Sequence[str | os.PathLike[str]], warn: Warn) -> tuple[Source, ...]:
    """Each source once: in the order of `names`, and by name within a folder or a glob."""
    found: dict[tuple[str, ...] | str, Source] = {}
    for name in dict.fromkeys(os.fspath(name) for name in names):
        try:
            for source in _sources_named(name, warn):
                found.setdefault(source.paths or name, source)
        except (OSError, ValueError, CorpusError) as error:
            raise cannot_read(name or "“”", error) from None
    if not found:
        raise CorpusError("There is nothing to read. Name a file or a folder of text.")
    return _told_apart(list(found.values()))


def _sources_named(name: str, warn: Warn) -> list[Source]:
    if name == "-":
        if sys.stdin is None:
            raise CorpusError("standard input is closed")
        return [_drain("stdin", sys.stdin.buffer)]
    if not name:
        raise FileNotFoundError
    path = Path(name)
    if not os.path.lexists(path):
        if name.startswith(nltk_corpora.PREFIX):
            return [_nltk_source(name, warn)]
        path = Path(os.path.expanduser(name))  # noqa: PTH111 (Path's raises on an unknown user)
    if not os.path.lexists(path) and folders.is_glob(name):
        return _listed(folders.expand(path, warn), path, warn, "no file has or matches that name")
    if path.is_dir():
        return _listed(folders.walk(path, warn), path, warn, "the folder holds no files")
    status = path.stat()
    # /dev/stdin may look like a regular file, and still be readable only once.
    if stat.S_ISREG(status.st_mode) and not name.startswith(("/dev/stdin", "/dev/fd/")):
        # A link to a document elsewhere still belongs with the documents beside it.
        place = str(Path(os.path.realpath(path.parent), path.name))
        return [
            Source(printable(path.name), status.st_size, (os.path.realpath(path),), place=place)
        ]
    with path.open("rb") as stream:
        return [_drain(printable(path.name), stream)]


def _drain(name: str, stream: BinaryIO) -> Source:
    """A pipe can be read only once, and both the digest and the reader need it."""
    content = limits.read_bounded(stream)
    return Source(name, len(content), piped=content)


def _nltk_source(name: str, warn: Warn) -> Source:
    corpus = name.removeprefix(nltk_corpora.PREFIX)
    location = nltk_corpora.locate(corpus)
    files = _sources_named(location, warn)
    paths = tuple(file.paths[0] for file in files)
    return Source(name, sum(file.size for file in files), paths, nltk_corpus=corpus, place=name)


def _listed(
    files: Iterable[tuple[str, str]], given: Path, warn: Warn, if_none: str
) -> list[Source]:
    """The files of a folder or a glob, less the program's own."""
    sources: dict[tuple[str, ...], Source] = {}
    for source in _regular_files(files, os.path.realpath(given), warn):
        sources.setdefault(source.paths, source)
    found = sorted(sources.values(), key=lambda source: source.name)
    exports = own_files.Exports()
    own = [source for source in found if own_files.is_own(source.paths[0], source.size, exports)]
    if len(own) == len(found):
        raise CorpusError(_ONLY_OWN if own else if_none)
    if own:
        others = f" and {counted(len(own) - 1, 'other file')}" if len(own) > 1 else ""
        warn(f"Left out {own[0].name}{others}, written by socpmi-explore. Name a file to read it.")
        for source in own:
            del sources[source.paths]
    return [source for source in found if source.paths in sources]


def _regular_files(files: Iterable[tuple[str, str]], place: str, warn: Warn) -> Iterator[Source]:
    for name, path in files:
        if own_files.is_cache(path):
            continue
        try:
            status = os.stat(path)  # noqa: PTH116 (making a Path costs more than the call)
        except OSError as error:
            warn(skipped(name, error))
            continue
        if stat.S_ISREG(status.st_mode):
            yield Source(printable(name), status.st_size, (path,), place=place)


def _told_apart(sources: list[Source]) -> tuple[Source, ...]:
    """Files of one name in different folders are named from the folder that holds them all.

    Near the root that would spell out the user's home, so there the shortest ends are taken.
    """
    uses = Counter(source.name for source in sources)
    clashes = {s.paths: Path(s.paths[0]).parts for s in sources if uses[s.name] > 1 and s.paths}
    levels = zip(*clashes.values(), strict=False)
    start = next((depth for depth, level in enumerate(levels) if len(set(level)) > 1), -1)
    if 0 <= start <= _HOME_DEPTH:
        start = next(
            n for n in count(-2, -1) if len({p[n:] for p in clashes.values()}) == len(clashes)
        )
    names = {paths: printable("/".join(parts[start:])) for paths, parts in clashes.items()}
    return tuple(replace(s, name=names[s.paths]) if s.paths in names else s for s in sources)


def content_digest(source: Source) -> str:
    """A hash of every byte. Times and sizes are never trusted in their place."""
    digest = xxhash.xxh3_128(source.piped)
    for path in source.paths:
        too_large = source.size > limits.MAX_FILE_BYTES and not source.nltk_corpus
        digest.update(b"too large" if too_large else _file_digest(path))
    return digest.hexdigest()


def _file_digest(path: str) -> bytes:
    digest = xxhash.xxh3_128()
    try:
        descriptor = os.open(path, os.O_RDONLY | getattr(os, "O_BINARY", 0))
        try:
            while block := os.read(descriptor, _BLOCK_BYTES):
                digest.update(block)
        finally:
            os.close(descriptor)
    except OSError:
        return b"unreadable"
    return digest.digest()
