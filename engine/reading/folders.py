"""The visible files under a folder, or matching a glob."""

import os
import re
from collections import deque
from collections.abc import Iterator
from pathlib import Path

from engine.progress import Warn
from engine.reading.messages import skipped

_SYSTEM_NAMES = frozenset({"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "icon\r"})


def is_hidden(name: str) -> bool:
    """Whether a file or folder of this name is a system's or an editor's, not the user's text."""
    return name.startswith((".", "~$")) or name.endswith("~") or name.lower() in _SYSTEM_NAMES


def walk(folder: Path, warn: Warn) -> Iterator[tuple[str, str]]:
    """The relative name and the real path of each file. Links come last, and never lead back."""
    root = folder.resolve()
    visited = {str(place) for place in (root, *root.parents)}
    pending = deque([("", str(root))])
    links: deque[tuple[str, str]] = deque()
    while pending or links:
        if not pending:
            name, target = links.popleft()
            if not Path(target).is_dir():
                yield name, target
            elif target not in visited:
                visited.add(target)
                pending.append((name + "/", target))
            continue
        prefix, path = pending.popleft()
        for entry in _visible_entries(path, prefix or str(folder), warn):
            name = prefix + entry.name
            if entry.is_symlink():
                links.append((name, os.path.realpath(entry.path)))
            elif not entry.is_dir():
                yield name, entry.path
            elif entry.path not in visited:
                visited.add(entry.path)
                pending.append((name + "/", entry.path))


def _visible_entries(path: str, name: str, warn: Warn) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(path) as entries:
            return sorted((e for e in entries if not is_hidden(e.name)), key=lambda e: e.name)
    except OSError as error:
        warn(skipped(name, error))
        return []


def is_glob(name: str) -> bool:
    """Whether `name` holds a wildcard."""
    return any(mark in name for mark in "*?[")


def expand(glob: Path, warn: Warn) -> Iterator[tuple[str, str]]:
    """Like `walk`, for what a glob matches. The part of it that exists is taken literally."""
    base = next((parent for parent in glob.parents if os.path.lexists(parent)), None)
    if base is None:
        return
    # Path.glob refuses ** beside other characters, where a shell takes it for one star.
    parts = (p if p == "**" else re.sub(r"\*+", "*", p) for p in glob.relative_to(base).parts)
    for match in sorted(base.glob("/".join(parts))):
        relative = match.relative_to(base)
        if any(map(is_hidden, relative.parts)):
            continue
        if match.is_dir():
            yield from (((relative / name).as_posix(), path) for name, path in walk(match, warn))
        else:
            yield relative.as_posix(), os.path.realpath(match)
