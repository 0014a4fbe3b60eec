"""Text that is only guessed not to be prose. It is shown and found, but never counted.

A reader puts marks round it, which travel with the text through any repair. They are code points
that Unicode keeps for a program's own use, and the index turns them into flags.
"""

import re
from enum import IntEnum

from engine.reading.patterns import lazy
from engine.reading.term_marks import TERM

_FIRST, END = 0xFDE0, "\ufdef"
MARKS = lazy("[\ufde1-\ufdef]")
MARKED = f"[\ufde1-\ufdee][^\ufde1-{END}\n]*+{END}"
"""The pattern of a stretch that is set aside. None outlasts its line."""

_LINE = lazy(r"\S(?:[^\n]*\S)?")


class Reason(IntEnum):
    """Why something is set aside."""

    LABEL = 1
    TIME = 2
    DIRECTION = 3
    CODE = 4
    BOILERPLATE = 5
    LANGUAGE = 6

    @property
    def description(self) -> str:
        return _DESCRIPTIONS[self]

    @property
    def mark(self) -> str:
        return chr(_FIRST + self)


_DESCRIPTIONS = {
    Reason.LABEL: "speakers and other labels",
    Reason.TIME: "times",
    Reason.DIRECTION: "stage directions",
    Reason.CODE: "code",
    Reason.BOILERPLATE: "boilerplate",
    Reason.LANGUAGE: "other languages",
}


def set_aside(text: str, reason: Reason) -> str:
    """`text` with marks round each of its lines. They replace any marks that it had."""
    mark = reason.mark
    return _LINE.sub(lambda line: mark + line[0] + END, unmarked(text))


def reason_of(mark: str) -> int:
    return ord(mark) - _FIRST


def unmarked(text: str) -> str:
    """All of the text, as it is shown: for a field, a name or a message."""
    return text if text.isascii() else MARKS.sub("", text).replace(TERM, "")


def counted_text(text: str) -> str:
    """The text without what is set aside."""
    return (re.sub(MARKED, "", text) if END in text else text).replace(TERM, "")
