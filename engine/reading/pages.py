"""Finding where each page starts, once the lines of all the pages have been made paragraphs."""

import re
from collections.abc import Sequence

from engine.reading.documents import PAGE_BREAK

# Unwrapping adds, drops and moves these characters, and no others.
_LOOSE = r"\s\-\u2010\u2011"
_REST_OF_WORD = re.compile(r"\S*")


def paginated(text: str, pages: Sequence[str]) -> str:
    """`text`, which is `pages` unwrapped, with a PAGE_BREAK after each page but the last.

    A word that is split between two pages belongs to the first.
    """
    pieces, start, end = [], 0, 0
    for page in pages[:-1]:
        firm = len(re.sub(f"[{_LOOSE}]+", "", page))
        passed = re.compile(f"(?:[{_LOOSE}]*+[^{_LOOSE}]){{{firm}}}+").match(text, end)
        end = passed.end() if passed else len(text)
        word = _REST_OF_WORD.match(text, end) if end else None
        cut = word.end() if word else end
        pieces.append(text[start:cut])
        start = cut
    return PAGE_BREAK.join([*pieces, text[start:]])
