"""The notices and the licence that Project Gutenberg wraps round a book."""

import re

from engine.reading.documents import PAGE_BREAK

_STARRED = (
    r"\*\*\*\s*{}\s+OF\s+(?:THE|THIS)\s+(?:COPYRIGHTED\s+)?PROJECT\s+GUTENBERG[^*]{{0,400}}\*+"
)
_START = re.compile(_STARRED.format("START") + r"|\*END\*? ?THE SMALL PRINT!.{0,100}\*END\*")
_END = re.compile(
    _STARRED.format("END") + r"|\n\**(?i:End of (?:the |this )?Project Gutenberg(?:['’]s| e-?[bt]))"
)
_CREDIT = re.compile(r"\s*(?:Produced|E-?text prepared|Transcribed) (?:by|from) .{0,500}(?=\n)")


def without_wrapper(text: str) -> str:
    """What stands between the marks of the start and the end, for each book in `text`."""
    if "PROJECT GUTENBERG" not in text:
        return text
    starts = list(_START.finditer(text))
    if not starts and not re.search(_STARRED.format("END"), text):
        return text
    pieces, done = [], 0
    firsts = [start.end() for start in starts] or [0]
    lasts = [*(start.start() for start in starts[1:]), len(text)]
    for first, last in zip(firsts, lasts, strict=True):
        if credit := _CREDIT.match(text, first, last):
            first = credit.end()
        end = _END.search(text, first, last)
        pieces.append(PAGE_BREAK * text.count(PAGE_BREAK, done, first))
        done = end.start() if end else last
        pieces.append(text[first:done] + "\n")
    return "".join(pieces)
