"""The files behind the names that a user gives, and a fingerprint of what they hold."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import xxhash

from engine.errors import CorpusError
from engine.progress import Warn


@dataclass(frozen=True)
class Source:
    """One file to read."""

    name: str
    size: int
    path: str


def find_sources(names: Sequence[str | os.PathLike[str]], warn: Warn) -> tuple[Source, ...]:
    """The files behind `names`, each once, in a fixed order."""
    found = {}
    for path in map(Path, names):
        if not path.exists():
            raise CorpusError(f"Cannot read {path}: there is no such file or folder.")
        for file in sorted(path.rglob("[!.]*")) if path.is_dir() else [path]:
            if file.is_file():
                name = file.relative_to(path).as_posix() if path.is_dir() else file.name
                found[file.resolve()] = Source(name, file.stat().st_size, str(file))
    return tuple(found.values())


def fingerprint(sources: Sequence[Source]) -> str:
    """A hash of every name and every byte."""
    digest = xxhash.xxh3_128()
    for source in sources:
        digest.update(source.name.encode() + Path(source.path).read_bytes())
    return digest.hexdigest()
