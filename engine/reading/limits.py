"""The most that reading accepts. Each limit lies well above real use."""

import io
from typing import BinaryIO

from engine.errors import CorpusError

MAX_FILE_BYTES = 2 << 30
MAX_PACKING_DEPTH = 6
MAX_ARCHIVE_MEMBERS = 1_000_000
# Prose packs to about a quarter of its size. Only a small file may do far better.
MAX_PACKING_RATIO = 200
ALWAYS_UNPACKED_BYTES = 256 << 20
MAX_SHEET_CELLS = 50_000_000
# For a table that goes with a corpus, such as a gold file.
MAX_TABLE_LINES = 200_000
MAX_TABLE_LINE_LENGTH = 10_000


def check_size(size: int) -> None:
    """Refuse a file that is too large to hold in memory."""
    if size > MAX_FILE_BYTES:
        raise CorpusError(
            f"it is past the limit of {MAX_FILE_BYTES >> 20:,} MiB for one file. "
            "Split it into a folder of smaller files"
        )


def read_bounded(stream: BinaryIO) -> bytes:
    """All of a stream whose size is not known beforehand, and may be endless."""
    content = io.BytesIO()
    while block := stream.read(1 << 20):
        check_size(content.tell() + len(block))
        content.write(block)
    return content.getvalue()


class UnpackingAllowance:
    """The bytes that one packed file may grow to, summed over all its layers and members."""

    def __init__(
        self, packed_size: int, advice: str = "Unpack it first if it really is text"
    ) -> None:
        self._advice = advice
        self._limit = max(ALWAYS_UNPACKED_BYTES, packed_size * MAX_PACKING_RATIO)
        self._spent = 0

    def spend(self, size: int) -> None:
        """Count `size` more bytes, and refuse them if they pass the limit."""
        self._spent += size
        if self._spent > self._limit:
            raise CorpusError(
                f"it unpacks past the limit of {self._limit >> 20:,} MiB for a file of its size. "
                + self._advice
            )


def check_cells(count: int) -> None:
    if count > MAX_SHEET_CELLS:
        raise too_many_cells()


def too_many_cells() -> CorpusError:
    limit = f"{MAX_SHEET_CELLS:,} cells, counting the empty ones before and between the others"
    return CorpusError(f"a sheet is past the limit of {limit}. Save it as CSV")


def check_unpacked(packed_size: int, size: int) -> None:
    """Refuse a file, or as much as has been seen of it, that grows too much or too large."""
    UnpackingAllowance(packed_size).spend(size)
    check_size(size)
