"""Compressed files and archives. The library for each is imported on use."""

from __future__ import annotations

import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from engine.errors import CorpusError
from engine.reading import limits
from engine.reading.folders import is_hidden
from engine.reading.patterns import lazy
from engine.wording import printable

if TYPE_CHECKING:
    import zipfile

_BLOCK_BYTES = 1 << 22
_COMPRESSED_SUFFIX = lazy(r"\.(gz|bz2|xz)$", re.IGNORECASE)
_DECOMPRESSORS = {
    (b"\x1f\x8b",): "gzip",
    tuple(b"BZh%d%b" % (n, mark) for n in range(1, 10) for mark in (b"1AY&SY", b"\x17rE8P")): "bz2",
    (b"\xfd7zXZ\x00",): "lzma",
}
_ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
"""How an Office file starts if it is old or locked."""
_UTF8_NAME = 0x800


@dataclass(frozen=True)
class Member:
    """A file in an archive."""

    name: str
    size: int
    load: Callable[[], bytes]


def inner_name(name: str) -> str:
    """The name of what a compressed file holds: a.csv for a.csv.gz."""
    return _COMPRESSED_SUFFIX.sub("", name)


def is_compressed(data: bytes) -> bool:
    """Whether `data` is gzip, bzip2 or xz. Pipes have no suffix, so the content decides."""
    return any(map(data.startswith, _DECOMPRESSORS))


def decompress(
    data: bytes, allowance: limits.UnpackingAllowance, pulse: Callable[[], None]
) -> bytes:
    """What one layer of compression holds, refused as soon as it passes a limit."""
    library = next(name for signature, name in _DECOMPRESSORS.items() if data.startswith(signature))
    packed, unpacked = io.BytesIO(data), io.BytesIO()
    with import_module(library).open(packed) as stream:
        while block := _read_block(stream):
            allowance.spend(len(block))
            unpacked.write(block)
            limits.check_unpacked(packed.tell(), unpacked.tell())
            pulse()
    return unpacked.getvalue()


def _read_block(stream: io.BufferedIOBase) -> bytes:
    with _damage_reported():
        return stream.read(_BLOCK_BYTES)


def is_archive(name: str, data: bytes) -> bool:
    """Whether a file is a zip or tar archive, sound or not."""
    return (
        data.startswith(_ZIP_SIGNATURES)
        or data.startswith((b"ustar\x00", b"ustar  \x00"), 257)
        or name.lower().endswith((".zip", ".tar"))
    )


def is_package(data: bytes) -> bool:
    """Whether a file starts as an office document does, whether new, old or locked."""
    return data.startswith((*_ZIP_SIGNATURES, COMPOUND_FILE))


def open_package(data: bytes, what: str, suffix: str) -> zipfile.ZipFile:
    """The zip archive that an office document or an e-book is, if it is within the limits."""
    import zipfile

    if data.startswith(COMPOUND_FILE):
        raise CorpusError(f"it is locked, or in an old format. Save it as an unlocked {suffix}")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _damage():
        raise damaged_package(what, suffix) from None
    limits.check_unpacked(len(data), sum(entry.file_size for entry in archive.infolist()))
    return archive


def damaged_package(what: str, suffix: str) -> CorpusError:
    return CorpusError(f"it is damaged, or not {what}. Save it again as {suffix}")


def members(data: bytes, allowance: limits.UnpackingAllowance) -> list[Member]:
    """The visible files of a zip or tar archive, by name. Each is unpacked on demand."""
    found = []
    with _damage_reported():
        for member in (_zip_members if data.startswith(_ZIP_SIGNATURES) else _tar_members)(data):
            found.append(member)
            if len(found) > limits.MAX_ARCHIVE_MEMBERS:
                raise CorpusError(
                    f"it is past the limit of {limits.MAX_ARCHIVE_MEMBERS:,} files in an archive"
                )
    visible = [m for m in found if not any(map(is_hidden, m.name.split("/")))]
    allowance.spend(sum(member.size for member in visible))
    return sorted(visible, key=lambda member: member.name)


def zip_member(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    """No more than the size that the archive declares, which the limits have been held to."""
    if entry.flag_bits & 1:
        raise CorpusError("it is locked with a password. Unpack the archive first")
    limits.check_size(entry.file_size)
    with _damage_reported(), archive.open(entry) as stream:
        return stream.read(entry.file_size)


def zip_name(entry: zipfile.ZipInfo) -> str:
    """Many programs write a name in UTF-8 without the flag that says so."""
    if not entry.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            return entry.filename.encode("cp437").decode()
    return entry.filename


def _zip_members(data: bytes) -> Iterator[Member]:
    import zipfile

    archive = zipfile.ZipFile(io.BytesIO(data))
    for entry in archive.infolist():
        if not entry.filename.endswith(("/", "\\")):
            load = partial(zip_member, archive, entry)
            yield Member(_member_name(zip_name(entry)), entry.file_size, load)


def _tar_members(data: bytes) -> Iterator[Member]:
    import tarfile

    def load(entry: tarfile.TarInfo) -> bytes:
        limits.check_size(entry.size)
        with _damage_reported():
            stream = archive.extractfile(entry)
            return stream.read() if stream else b""

    archive = tarfile.TarFile(fileobj=io.BytesIO(data))
    for entry in archive:
        if entry.isfile():
            yield Member(_member_name(entry.name), entry.size, partial(load, entry))


def _member_name(path: str) -> str:
    return printable("/".join(p for p in re.split(r"[/\\]", path) if p not in ("", ".", "..")))


def _damage() -> tuple[type[Exception], ...]:
    from lzma import LZMAError
    from tarfile import TarError
    from zipfile import BadZipFile
    from zlib import error

    return (
        EOFError,
        OSError,
        ValueError,
        NotImplementedError,
        LZMAError,
        TarError,
        BadZipFile,
        error,
    )


@contextmanager
def _damage_reported() -> Iterator[None]:
    try:
        yield
    except NotImplementedError:
        raise CorpusError("it is packed by an unusual method. Unpack it first") from None
    except _damage():
        raise CorpusError("it is damaged or cut short. Get a fresh copy") from None
