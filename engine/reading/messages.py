"""The one line that says why a file was not read.

Readers raise `CorpusError` with the reason alone ("it is empty"). The file's name is added here.
"""

from collections.abc import Sequence

from engine.errors import CorpusError
from engine.wording import printable


def cannot_read(name: str, cause: Exception | str) -> CorpusError:
    """The error for a file that the work cannot do without."""
    return CorpusError(printable(f"Cannot read {name}: {_reason(cause)}."))


def skipped(name: str, cause: Exception | str) -> str:
    """The warning for one bad file among others."""
    return printable(f"Skipped {name}: {_reason(cause)}.")


def doubted(names: Sequence[str], reason: str) -> str:
    """The warning for files that were read, but perhaps wrongly, all for one reason."""
    others = f", and {len(names) - 1:,} more like it" if len(names) > 1 else ""
    return printable(f"Check {names[0]}{others}: {reason}.")


def _reason(cause: Exception | str) -> str:
    if isinstance(cause, FileNotFoundError):
        return "there is no such file or folder"
    if isinstance(cause, MemoryError):
        return "there is not enough memory. Split it into a folder of smaller files"
    if isinstance(cause, OSError) and cause.strerror:
        return cause.strerror[0].lower() + cause.strerror[1:]
    return str(cause)
