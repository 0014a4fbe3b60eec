"""Where the program keeps its data, and how it knows the files that it wrote.

A file is known by its content, never by its name: by the way in which its format starts or ends,
or else by having the very bytes of an export that was made here.
"""

import os
import re
import zlib
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from platformdirs import user_data_path
from xxhash import xxh3_128_hexdigest

from engine.reading.patterns import lazy

DECISIONS = "socpmi-explore decisions"
"""What the header of a decisions file calls it."""
PAGE_MARK = "<!-- Written by socpmi-explore -->"
"""The last line of an exported page."""

_SAMPLED_BYTES = 4096
_LONGEST_PART = 1 << 16
_OPENS_DECISIONS = lazy(rf'\W*"file":\s*"{DECISIONS}"'.encode())
_TABLE = lazy(
    rb"\W*(term\W+status\W+note\W+variants\W+deprecated\W"  # terms, or a glossary
    rb"|left\W+match\W+right\W+document\W+page\W+id\b"  # a concordance
    rb"|term\W+preferred\W+count\W+kind\W+decided\W)"  # a check
)
_JSON = lazy(rb'\W*("about":\s*\{\s*"corpus":|"format":\s*\d+,\s*"settings":)')
_OPENINGS = {
    **dict.fromkeys(("csv", "tsv", "tab"), _TABLE),
    "json": _JSON,
    "tbx": lazy(rb".*<sourceDesc>\s*<p>corpus: [^<]*</p>\s*<p>documents: ", re.DOTALL),
    "svg": lazy(rb'<svg (xml:space="preserve" class="rich-terminal"|.*<desc>corpus: )', re.DOTALL),
}
_PAGES = ("md", "markdown", "html", "htm")
_PAGE_END = lazy(
    rb"Corpus and settings\W+(h2>\s*<ul>\s*<li>)?corpus: |%b\s*\Z" % PAGE_MARK.encode()
)
_DECISIONS_ENDING = lazy(r"jsonl?|format-[\d-]+|bak")
_IN_A_CACHE = lazy(r"(.*[/\\])(?:([0-9a-f]{32})[/\\].+|catalogue[/\\]cache\.db[\w-]*|lock)")


def decisions_folder() -> Path:
    return _data_folder() / "decisions"


def sample_decisions() -> Path:
    """The bundled sample's, which are found again wherever the program is installed."""
    return decisions_folder() / "sample.jsonl"


def decisions_files() -> list[Path]:
    """Those of the user's corpora."""
    with suppress(OSError, ValueError):
        paths = decisions_folder().iterdir()
        return [path for path in paths if path.suffix == ".jsonl" and path != sample_decisions()]
    return []


class Exports:
    """The size and hash of each export. A table has no room for a mark that says whose it is."""

    def __init__(self) -> None:
        self._path = _data_folder() / ".exports"

    def add(self, data: bytes) -> None:
        """An export does not fail for want of this record."""
        with suppress(OSError):
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with self._path.open("a", encoding="ascii") as stream:
                stream.write(f"{len(data)} {xxh3_128_hexdigest(data)}\n")

    def has(self, path: str, size: int) -> bool:
        hashes = self._by_size.get(str(size), ())
        return bool(hashes) and xxh3_128_hexdigest(Path(path).read_bytes()) in hashes

    @cached_property
    def _by_size(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = {}
        with suppress(OSError):
            for line in self._path.read_text("ascii", "replace").splitlines():
                size, _, digest = line.partition(" ")
                found.setdefault(size, set()).add(digest)
        return found


def is_own(path: str, size: int, exports: Exports) -> bool:
    """Whether a file is an export, a screenshot, the settings, or decisions or a copy of them."""
    ending = path.rpartition(".")[2].lower()
    try:
        return (
            exports.has(path, size)
            or (ending in _OPENINGS and bool(_OPENINGS[ending].match(_sample(path))))
            or (ending in _PAGES and bool(_PAGE_END.search(_sample(path, size - _SAMPLED_BYTES))))
            or (ending == "xlsx" and _is_own_workbook(path))
            or (bool(_DECISIONS_ENDING.fullmatch(ending)) and holds_decisions(path))
        )
    except OSError:  # Its reader will say what is wrong.
        return False


def is_table_export(path: Path) -> bool:
    """Whether a file is one of the program's own, and in a format that a termbase may have."""
    with suppress(OSError, ValueError):
        if path.is_file() and is_own(str(path), path.stat().st_size, Exports()):
            return not _sample(str(path)).startswith((b"{", b"<", b"# "))
    return False


def holds_decisions(path: str | os.PathLike[str]) -> bool:
    with suppress(OSError, ValueError):
        if Path(path).is_file():
            return bool(_OPENS_DECISIONS.match(_sample(os.fspath(path)).replace(b"\0", b"")))
    return False


def is_cache(path: str) -> bool:
    """Whether a file is part of a cache, which may share its folder with the user's own files."""
    if not (parts := _IN_A_CACHE.fullmatch(path)):
        return False
    folder, entry = parts.groups()
    signs = [f"{entry}/.socpmi-entry"] if entry else ["catalogue/cache.db", "lock"]
    return all(os.path.exists(folder + sign) for sign in signs)  # noqa: PTH110 (never raises)


def _is_own_workbook(path: str) -> bool:
    """A spreadsheet program keeps the date of creation, which an export fixes, and the sheets."""
    from zipfile import BadZipFile, ZipFile

    faults = BadZipFile, KeyError, NotImplementedError, RuntimeError, EOFError, zlib.error
    with (
        suppress(*faults),
        ZipFile(path) as package,
        package.open("docProps/core.xml") as facts,
        package.open("xl/workbook.xml") as book,
    ):
        is_dated = b">2000-01-01T00:00:00Z</dcterms:created>" in facts.read(_LONGEST_PART)
        return is_dated and bool(re.search(b'name="(About|Glossary)"', book.read(_LONGEST_PART)))
    return False


def _sample(path: str, start: int = 0) -> bytes:
    with open(path, "rb", buffering=0) as stream:  # noqa: PTH123 (a Path costs more)
        stream.seek(max(start, 0))
        return stream.read(_SAMPLED_BYTES)


def _data_folder() -> Path:
    return Path(os.environ.get("SOCPMI_CONFIG_DIR") or user_data_path("socpmi-explore", False))
