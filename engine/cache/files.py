"""One table as a folder of `.npy` files, each with a checksum."""

import io
import math
import shutil
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from xxhash import xxh3_64, xxh3_64_hexdigest

from engine.arrays import Arrays

SMALL_BYTES = 16 << 20
"""A table up to this size is read whole, and so is always checked and holds no descriptor.

So is any file up to a sixteenth of it.
"""
_WEEK = 7 * 24 * 3600


@dataclass
class StoredFile:
    """`stamp` is how the file looked from outside when its content last matched `checksum`.

    An array of truth values is stored eight to a byte, and has its shape in `bits`.
    """

    size: int
    checksum: str
    stamp: list[int]
    bits: list[int] | None = None


def write_table(folder: Path, arrays: Arrays) -> dict[str, StoredFile]:
    """Write beside the final place, then rename."""
    draft = folder.with_suffix(".draft")
    try:
        draft.mkdir(exist_ok=True)
        for name, array in arrays.items():
            packed = np.packbits(array) if array.dtype == bool else array
            np.save(draft / f"{name}.npy", packed, allow_pickle=False)
        shutil.rmtree(folder, ignore_errors=True)
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return {name: _record(folder / f"{name}.npy", array) for name, array in arrays.items()}


def _record(path: Path, array: NDArray[Any]) -> StoredFile:
    bits = list(array.shape) if array.dtype == bool else None
    return StoredFile(path.stat().st_size, _checksum(path), _stamp(path), bits)


def read_table(folder: Path, files: dict[str, StoredFile]) -> Arrays | None:
    """The read-only arrays, or None if any file is damaged. Stamps are brought up to date."""
    whole = is_small(files)
    try:
        return {
            name: _read(folder / f"{name}.npy", file, whole or file.size <= SMALL_BYTES // 16)
            for name, file in files.items()
        }
    except (OSError, ValueError):
        return None


def is_small(files: dict[str, StoredFile]) -> bool:
    return sum(file.size for file in files.values()) <= SMALL_BYTES


def read_only(array: NDArray[Any]) -> NDArray[Any]:
    array.flags.writeable = False
    return array


def _read(path: Path, stored: StoredFile, whole: bool) -> NDArray[Any]:
    if path.stat().st_size != stored.size:
        raise ValueError("its length has changed")
    if whole or stored.bits is not None:
        content = path.read_bytes()
        _require(xxh3_64_hexdigest(content), stored)
        array = np.load(io.BytesIO(content), allow_pickle=False)
        if stored.bits is not None:
            bits = np.unpackbits(array, count=math.prod(stored.bits))
            array = bits.view(bool).reshape(stored.bits)
        return read_only(array)
    if (stamp := _stamp(path)) != stored.stamp:
        _require(_checksum(path), stored)
        stored.stamp = stamp
    # A plain view indexes several times faster than NumPy's memmap class.
    return np.lib.format.open_memmap(path, mode="r").view(np.ndarray)


def _require(checksum: str, stored: StoredFile) -> None:
    if checksum != stored.checksum:
        raise ValueError("its content has changed")


def _stamp(path: Path) -> list[int]:
    """Any write moves the change time. A failing disk moves nothing, hence the week."""
    status = path.stat()
    return [status.st_ino, status.st_mtime_ns, status.st_ctime_ns, int(time.time() // _WEEK)]


def _checksum(path: Path) -> str:
    checksum = xxh3_64()
    with path.open("rb", buffering=0) as stream:
        while block := stream.read(1 << 18):
            checksum.update(block)
    return checksum.hexdigest()
