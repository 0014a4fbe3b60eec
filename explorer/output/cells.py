"""The one way in which text reaches a terminal: as `Text`, never markup, with controls disarmed."""

from collections.abc import Mapping

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text

from engine.wording import printable
from explorer.reports.report import Cell

Styles = Mapping[str, Style | str]

CONSOLE_STYLES: Styles = {
    "": "",
    "strong": "bold",
    "shared": "bold green",
    "faint": "dim",
    "good": "green",
    "bad": "red",
    "key": "magenta",
    "verdict": "bold",
    "mark": "bold underline",
}

_LONGEST_WORD = 30
"""A longer stretch with no space is cut anywhere: it may be a script that has none."""


def plain(text: str, style: Style | str = "") -> Text:
    """Line ends are kept: only the product's own messages have them."""
    return Text("\n".join(map(printable, text.split("\n"))), style)


def styled(cell: Cell, styles: Styles) -> Text:
    text = Text(printable(cell.text))
    text.stylize(styles[cell.style])
    if cell.match:
        text.stylize(styles["shared"], *cell.match)
    if cell.mark:
        text.stylize(styles["mark"], *cell.mark)
    return text


def fitted(text: Text, width: int, right: bool) -> Text:
    """Exactly `width` cells. Right-aligned text loses its start, as a left context should.

    A word that would be cut is left out whole, unless there would be nothing else to read.
    """
    if not right:
        text.rstrip_end(width)  # Padding that is cut off needs no ellipsis.
    if text.cell_len > width:
        kept = _whole_words(text.plain[::-1] if right else text.plain, width - 1)
        if right and " " in text.plain[-_LONGEST_WORD:] and " " not in text.plain[-width:]:
            kept = 0  # A context is better left out than begun in the middle of a word.
        text = Text("…") + text[len(text) - kept :] if right else text[:kept] + Text("…")
    text.align("right" if right else "left", width)
    return text


def _whole_words(text: str, width: int) -> int:
    """How many characters to keep from the start, in `width` cells."""
    kept = max(min(len(text), width), 0)
    while kept and cell_len(text[:kept]) > width:
        kept -= 1
    space = text.rfind(" ", max(kept - _LONGEST_WORD, 0), kept + 1)
    words = text[: max(space, 0)].rstrip(",│ \xa0")
    return len(words) if any(map(str.isalnum, words)) else kept
