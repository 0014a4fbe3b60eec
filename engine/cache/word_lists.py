"""The libraries' word lists as arrays, since their own formats take longer to load than a book.

A list belongs to no corpus, so the catalogue does not know of it. Its first line is a checksum.
Half a file fails that as a stale one does, so writing needs neither a lock nor a draft.
"""

import io
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from xxhash import xxh3_128_hexdigest

from engine.arrays import Arrays
from engine.cache.keys import code_version

_FOLDER = ".socpmi-word-lists"
"""Hidden, so that it is no part of a corpus that the cache lies in."""

cache_folder: Path | None = None
"""That of the corpus that was opened last. A list is the same in every cache, so any will do."""


def stored_list(name: str, build: Callable[[], Arrays]) -> Arrays:
    if (cache := cache_folder) is None:
        return build()
    path = cache / _FOLDER / name
    with suppress(OSError), path.open("rb") as file:
        if file.readline() == _checksum(content := file.read()):
            return dict(np.load(io.BytesIO(content), allow_pickle=False))
    arrays = build()
    np.savez(packed := io.BytesIO(), **dict[str, Any](arrays))
    # The store gives the one warning about a folder that cannot be used.
    with suppress(OSError):
        cache.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(_checksum(packed.getvalue()) + packed.getvalue())
    return arrays


def clear_word_lists(cache: Path) -> None:
    shutil.rmtree(cache / _FOLDER, ignore_errors=True)


def _checksum(content: bytes) -> bytes:
    return f"{code_version()} {xxh3_128_hexdigest(content)}\n".encode()
