"""Text that was cut at a fixed column, even inside a word, as `fold` cuts it."""

from collections import Counter
from itertools import pairwise

from engine.reading.patterns import lazy

_SENTENCE_END = lazy(r"[a-z)][.!?]\n[A-Z]")
_FEWEST_CUTS = 6
_NARROWEST = 20


def rejoined(lines: list[str]) -> str | None:
    """The text with its cuts closed, or None if it was not cut in this way."""
    column = _column(lines)
    if column is None:
        return None
    pieces = []
    for line, following in pairwise([*lines, ""]):
        # Some cutters count bytes and some count characters.
        is_full = len(line.encode(errors="replace")) >= column
        is_cut = is_full and following and not _SENTENCE_END.match(f"{line[-2:]}\n{following[0]}")
        pieces.append(line if is_cut else line + "\n")
    return "".join(pieces)[:-1]


def _column(lines: list[str]) -> int | None:
    """Only blind cuts leave a space at the end of some full lines and at the start of others."""
    if not any(line.endswith(" ") for line in lines[:100]):
        return None
    column, count = Counter(len(line) for line in lines if line).most_common(1)[0]
    if count < _FEWEST_CUTS or column < _NARROWEST or max(map(len, lines)) > column:
        return None
    full = [line for line in lines if len(line) == column]
    spaces = sum(line.endswith(" ") for line in full), sum(line.startswith(" ") for line in full)
    return column if all(0.03 * count < spaced < 0.5 * count for spaced in spaces) else None
