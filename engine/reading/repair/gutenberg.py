"""The notices and the licence that Project Gutenberg wraps round a book."""

import re

from engine.reading.aside import Reason, set_aside
from engine.reading.patterns import lazy

# A mark inside a sentence is only quoted.
_STARRED = (
    r"(?:^[ \t\f]*|(?<=[.\]] ))\*\*\*\s*{}\s+OF\s+TH(?:E|IS)\s+(?:COPYRIGHTED\s+)?"
    r"PROJECT\s+GUTENBERG[^*]{{0,400}}\*+"
)
_START = rf"(?:{_STARRED.format('START')}|\*END\*? ?THE SMALL PRINT!.{{0,100}}\*END\*)"
_CREDIT = r"\s*(?:Produced|E-?text prepared|Transcribed) (?:by|from) .{0,500}$"
_END = (
    rf"{_STARRED.format('END')}|^\**(?i:End of (?:the |this )?Project Gutenberg(?:['’]s| e-?[bt]))"
)
_MARK = lazy(rf"(?P<start>{_START}(?:{_CREDIT})?)|{_END}", re.MULTILINE)


def with_wrapper_aside(text: str) -> str:
    """What stands before a book's start mark, or after its end mark, is boilerplate."""
    marks = list(_MARK.finditer(text)) if "PROJECT GUTENBERG" in text else []
    if not any("*" in mark[0] for mark in marks):
        return text
    pieces, done, in_book = [], 0, not marks[0]["start"]
    for mark in marks:
        before = text[done : mark.start()]
        pieces.append(before if in_book else set_aside(before, Reason.BOILERPLATE))
        pieces.append(set_aside(mark[0], Reason.BOILERPLATE))
        done, in_book = mark.end(), bool(mark["start"])
    rest = text[done:]
    return "".join([*pieces, rest if in_book else set_aside(rest, Reason.BOILERPLATE)])
