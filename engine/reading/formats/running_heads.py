"""Finding the headers, footers and page numbers of printed pages."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

_NUMBER = re.compile(r"\d+|^[ivxl]+\b|\b[ivxl]+$")
_PAGE_NUMBER = re.compile(r"\W*(?:(?:page|p\.) ?)?#(?: ?(?:of|/) ?#)?\W*")
_MOST_LINES = 3
_SAME_HEIGHT = 3.0


@dataclass(frozen=True, eq=False)
class PageLine:
    """A line of text, how far up the page it stands, and the height of its type, in points."""

    text: str
    y: float
    height: float


@dataclass(frozen=True)
class _Candidate:
    """A line near the top or the foot. It is `apart` if a gap divides it from the body."""

    line: PageLine
    page: int
    apart: bool


def without_running_heads(pages: list[list[PageLine]]) -> list[list[PageLine]]:
    """The pages less the lines at their edges that recur, numbers aside, or are page numbers."""
    heads: set[PageLine] = set()
    for from_top in (True, False):
        candidates = [
            candidate
            for number, page in enumerate(pages)
            for candidate in _edge(page, number, from_top)
        ]
        heads.update(_running(candidates, pages))
    return [[line for line in page if line not in heads] for page in pages]


def _edge(page: list[PageLine], number: int, from_top: bool) -> list[_Candidate]:
    lines = sorted(page, key=lambda line: line.y, reverse=from_top)
    for count in range(1, min(_MOST_LINES + 1, len(lines))):
        last, first = lines[count - 1], lines[count]
        if abs(last.y - first.y) > 1.7 * min(last.height, first.height):
            return [_Candidate(line, number, True) for line in lines[:count]]
    return [_Candidate(line, number, False) for line in lines[:2]]


def _pattern(line: PageLine) -> str:
    return _NUMBER.sub("#", " ".join(line.text.lower().split()))


def _running(candidates: list[_Candidate], pages: list[list[PageLine]]) -> Iterator[PageLine]:
    alike = defaultdict(list)
    for candidate in candidates:
        alike[_pattern(candidate.line)].append(candidate)
    found = [
        candidate
        for pattern, group in alike.items()
        if _PAGE_NUMBER.fullmatch(pattern) or _recurs(group, len(pages))
        for candidate in group
        if _PAGE_NUMBER.fullmatch(pattern) or not _is_body(candidate, pages)
    ]
    yield from (candidate.line for candidate in found)
    # A short chapter's title stands only once, but in the place kept for running heads.
    rows = defaultdict(list)
    for candidate in candidates:
        if candidate.apart:
            rows[round(candidate.line.y / _SAME_HEIGHT)].append(candidate)
    running = set(found)
    for row in rows.values():
        known = sum(candidate in running for candidate in row)
        if known >= max(2, len(row) / 2) or _counts_pages(row):
            yield from (candidate.line for candidate in row if not _is_body(candidate, pages))


def _recurs(group: list[_Candidate], page_count: int) -> bool:
    """On most pages, or set apart at one height on pages close together, as in one chapter."""
    if len({candidate.page for candidate in group}) >= max(2, 0.4 * page_count):
        return True
    return any(
        a.apart and b.apart and 0 < b.page - a.page <= 2 and abs(a.line.y - b.line.y) < _SAME_HEIGHT
        for a, b in pairwise(group)
    )


def _counts_pages(row: list[_Candidate]) -> bool:
    """Whether most lines of a row start or end with a number that goes up with the page."""
    offsets = [
        int(word) - candidate.page
        for candidate in row
        for word in {candidate.line.text.split()[0], candidate.line.text.split()[-1]}
        if word.isdecimal() and len(word) < 6
    ]
    return max(map(offsets.count, set(offsets)), default=0) >= max(3, 0.7 * len(row))


def _is_body(candidate: _Candidate, pages: list[list[PageLine]]) -> bool:
    """Whether a recurring line is the text itself, as when a form or a page is repeated."""
    page = pages[candidate.page]
    if len(page) == 1:
        return True
    if candidate.apart and len(page) > 3:
        return False
    return candidate.line.text.endswith((".", ",", "-")) or candidate.line.text[0].islower()
