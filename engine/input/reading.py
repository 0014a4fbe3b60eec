"""From sources to documents."""

import bz2
import gzip
import lzma
import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from engine.errors import CorpusError
from engine.input.decoding import decode
from engine.input.documents import Document, ReadOptions
from engine.input.sources import Source
from engine.progress import Progress, Warn

_UNPACK: dict[str, Callable[[bytes], bytes]] = {
    ".gz": gzip.decompress,
    ".bz2": bz2.decompress,
    ".xz": lzma.decompress,
}


def read_documents(
    sources: Sequence[Source], options: ReadOptions, warn: Warn, progress: Progress
) -> Iterator[Document]:
    """The documents of `sources`, one at a time."""
    for done, source in enumerate(sources):
        progress("Reading", done / len(sources))
        yield Document(source.name, read_text(source.path, options.encoding))
    progress("Reading", 1.0)


def read_text(path: str | os.PathLike[str], encoding: str | None = None) -> str:
    """A small side file, such as a stop list, with its lines as they are. It may be empty."""
    try:
        return decode(_UNPACK.get(Path(path).suffix, bytes)(Path(path).read_bytes()), encoding)
    except (OSError, CorpusError) as error:
        raise CorpusError(f"Cannot read {path}: {error}.") from None
