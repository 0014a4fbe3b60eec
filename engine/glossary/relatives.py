"""The other decisions files that belong to a corpus: its parts', and its own from before a move."""

# os.path answers False where Path would raise, and is far quicker over thousands of files.
# ruff: noqa: PTH113, PTH118, PTH120, PTH208

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from xxhash import xxh3_64_hexdigest

from engine.glossary.contents import Provenance
from engine.glossary.format import Damage, header_of
from engine.glossary.location import decisions_folder, default_path, file_name, place_of, stem_of
from engine.input.sources import Source

_MOST_RECORDED = 50
_LONGEST_HEADER = 1 << 18
_HASHED_BYTES = 1 << 20


class Relatives:
    """`names` are those that the user gave for the corpus, and `sources` the files behind them."""

    def __init__(self, names: Sequence[str], sources: Sequence[Source]) -> None:
        self.own = default_path(names)
        self._folder = decisions_folder()
        self._sources = [source for source in sources if source.paths and not source.nltk_corpus]
        self._places = sorted(set(map(place_of, names)))
        self._digests: dict[Source, str] = {}
        self._known: tuple[set[str], list[Path]] = set(), []

    def files(self) -> list[Path]:
        """The corpus's own from before a move comes first, and then the latest to be changed."""
        if (names := self._listed()) != self._known[0]:
            named = names & self._names_of_parts(names)
            found = [self._folder / n for n in names if n in named or self._belongs(n)]
            found.sort(key=lambda path: (-_moved_bytes(path), -_changed(path), path))
            self._known = names, found
        return self._known[1]

    def strangers(self) -> Iterator[tuple[Path, bool]]:
        """Each other file that may be this corpus's, and whether its documents say that it is.

        It may be if it does not say where it was made, or if that place is gone.
        """
        for name in sorted(self._listed() - {path.name for path in self.files()}):
            provenance = _provenance(self._folder / name)
            is_copy = self._has_documents(provenance)
            if is_copy or not any(map(os.path.exists, provenance.places)):
                yield self._folder / name, is_copy

    def recorded(self, earlier: Provenance) -> Provenance:
        """What the corpus's own file is to say of it."""
        places = dict.fromkeys(filter(os.path.exists, [*self._places, *earlier.places]))
        # The largest say most: a licence or an empty file is the same in many corpora.
        largest = sorted(self._sources, key=lambda source: -source.size)[:_MOST_RECORDED]
        documents = sorted({self._digest(source) for source in largest if source.size} - {""})
        return Provenance(tuple(sorted(list(places)[:_MOST_RECORDED])), tuple(documents))

    def _listed(self) -> set[str]:
        with suppress(OSError, ValueError):
            return {n for n in os.listdir(self._folder) if n.endswith(".jsonl")} - {self.own.name}
        return set()

    def _names_of_parts(self, listed: set[str]) -> set[str]:
        """A file of format 1 says nothing of its corpus, so it is known by its name alone."""
        stems = {name.rpartition("-")[0] for name in listed}
        return {file_name(part) for part in self._parts if stem_of(part) in stems}

    @cached_property
    def _parts(self) -> set[str]:
        """The places named, each document and folder in them, and the folder of a named file."""
        folders = [place for place in self._places if not os.path.isfile(place)]
        parts = {source.paths[0] for source in self._sources}
        # A link belongs where it stands, and a source's path is that of what it links to.
        for folder in folders[:1] if len(self._places) == 1 else ():
            parts |= {os.path.normpath(os.path.join(folder, s.name)) for s in self._sources}
        for folder in set(map(os.path.dirname, parts)):
            while folder not in parts and self._holds(folder):
                parts.add(folder)
                folder = os.path.dirname(folder)
        files = set(self._places) - set(folders)
        return parts | set(self._places) | set(map(os.path.dirname, files))

    def _belongs(self, name: str) -> bool:
        provenance = _provenance(self._folder / name)
        inside = list(map(self._holds, provenance.places))
        # Two corpora that merely have one source in common keep their own glossaries.
        if any(inside) and (all(inside) or len(self._places) == 1):
            return True
        return _has_moved(provenance) and self._has_documents(provenance)

    def _holds(self, place: str) -> bool:
        return any(os.path.join(place, "").startswith(os.path.join(p, "")) for p in self._places)

    def _has_documents(self, provenance: Provenance) -> bool:
        """Whether half of the recorded text is here. Only files of the right size are read."""
        sizes = {digest: _size_in(digest) for digest in provenance.documents}
        wanted = set(sizes.values())
        here = {self._digest(source) for source in self._sources if source.size in wanted}
        found = here & sizes.keys()
        by_size = 2 * sum(map(_size_in, found)) >= sum(sizes.values())
        return bool(found) and (by_size or 2 * len(found) > len(sizes))

    def _digest(self, source: Source) -> str:
        """A document's size, and a hash of its start. Empty if it cannot be read."""
        if source not in self._digests:
            with suppress(OSError), Path(source.paths[0]).open("rb") as stream:
                start = xxh3_64_hexdigest(stream.read(_HASHED_BYTES))
                self._digests[source] = f"{source.size}:{start}"
        return self._digests.get(source, "")


def _provenance(path: Path) -> Provenance:
    if os.path.isfile(path):
        with suppress(OSError, Damage), path.open("rb") as stream:
            return header_of(stream.readline(_LONGEST_HEADER))[1]
    return Provenance()


def _has_moved(provenance: Provenance) -> bool:
    return not all(map(os.path.exists, provenance.places))


def _moved_bytes(path: Path) -> int:
    """How much text a file was made on, if that is no longer in its place."""
    provenance = _provenance(path)
    return sum(map(_size_in, provenance.documents)) if _has_moved(provenance) else 0


def _size_in(digest: str) -> int:
    size = digest.partition(":")[0]
    return int(size) if size.isdecimal() and len(size) < 20 else 0


def _changed(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0
