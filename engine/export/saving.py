"""Saves a file whole or not at all, and replaces one only with consent."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from engine.atomic import write_atomically
from engine.errors import ExportError, FileExistsRefusal


def check_target(path: Path, force: bool) -> None:
    """Raise now what `save_file` would, to spare the work of making a file that cannot be kept."""
    if os.path.isdir(path):  # noqa: PTH112 (Path's raises on a name that is too long)
        raise ExportError(f"{path} is a folder. Name a file.")
    if not os.path.isdir(path.parent):  # noqa: PTH112
        raise ExportError(f"Cannot write {path}: there is no folder {path.parent}.")
    if os.path.lexists(path) and not force:
        raise FileExistsRefusal(path)


def check_unread(path: Path, reading: Iterable[str]) -> None:
    """Files are compared, not names, since a link or other capitals may name the same one."""
    for other in reading if os.path.lexists(path) else ():
        with suppress(OSError, ValueError):
            if path.samefile(other):
                raise ExportError(f"{path} is one of the files being read. Export to another file.")


def save_file(path: Path, data: bytes, force: bool = False) -> None:
    check_target(path, force)
    try:
        write_atomically(path, data, replace=force)
    except FileExistsError:
        raise FileExistsRefusal(path) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "That is not a valid name"
        raise ExportError(f"Cannot write {path}. {cause}.") from None
