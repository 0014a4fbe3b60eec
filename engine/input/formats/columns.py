"""Choosing the column of a table that holds the text."""

from collections.abc import Sequence

from engine.errors import CorpusError

SAMPLE_ROWS = 1000
_NAMES_SHOWN = 12


def choose(names: Sequence[str], sample: Sequence[Sequence[str]], wanted: str | None) -> int:
    """The place of the column `wanted`, by name or number, or else of the one that holds prose."""
    keys = [key(name) for name in names]
    if wanted is not None:
        if wanted in names:
            return names.index(wanted)
        if key(wanted) in keys:
            return keys.index(key(wanted))
        if wanted.isdecimal() and 1 <= int(wanted) <= len(names):
            return int(wanted) - 1
        raise CorpusError(f"it has no column “{wanted}”. Give --column one of: {_listed(names)}")
    if keys.count("text") == 1:
        return keys.index("text")
    if len(names) == 1:
        return 0
    for fewest_words in (3, 1):
        words = [_words(sample, place, fewest_words) for place in range(len(names))]
        if any(words):
            if max(words) >= 0.8 * sum(words):
                return words.index(max(words))
            break
    raise CorpusError(f"no one column holds its text. Give --column one of: {_listed(names)}")


def key(name: str) -> str:
    """A column's name without the differences of case and spacing that users overlook."""
    return " ".join(name.replace("_", " ").casefold().split())


def _words(sample: Sequence[Sequence[str]], place: int, fewest: int) -> int:
    """The words of a column, in cells that have at least `fewest`. Codes and dates have none."""
    cells = (row[place] for row in sample if place < len(row))
    counts = (sum(word.strip(".,;:!?").isalpha() for word in cell.split()) for cell in cells)
    return sum(count for count in counts if count >= fewest)


def _listed(names: Sequence[str]) -> str:
    shown = [" ".join(name.split())[:40] or str(place) for place, name in enumerate(names, 1)]
    return ", ".join(shown[:_NAMES_SHOWN]) + (", …" if len(shown) > _NAMES_SHOWN else "")
