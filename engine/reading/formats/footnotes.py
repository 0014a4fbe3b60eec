"""Moving the footnotes and captions of printed pages out of the sentences that they interrupt."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from engine.reading.formats.running_heads import PageLine
from engine.reading.repair.superscripts import RAISED

_SMALLER = 0.93
_GAP = 1.5
# More small type than this at a stretch is a text of its own, such as an appendix.
_MOST_LINES = 40
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_STOP = rf"[.!?][\"”’)]*[\d{_RAISED}]*"
_CLOSED = re.compile(rf"(?:{_STOP}|:)$")
_BETWEEN_SENTENCES = re.compile(rf"\n|(?<=[a-z]{{3}}){_STOP} (?=[A-Z“\"])")
_MARK = re.compile(f"[{_RAISED}]+")
_GLUED_NUMBER = re.compile(r"[0-9]+(?=[^\W\d_]{2}|[AI] )")  # not 3D

Pages = list[list[PageLine]]


def with_raised_numbers(page: list[PageLine]) -> Iterator[PageLine]:
    """LibreOffice sets a note's number on the line, touching its first word.

    It is raised here if the same number is a mark earlier on the page.
    """
    marks: set[str] = set()
    for line in page:
        if number := _GLUED_NUMBER.match(line.text):
            mark, rest = number[0].translate(RAISED), line.text[number.end() :]
            if mark in marks and rest[0].isupper():
                line = replace(line, text=mark + rest)
        marks.update(_MARK.findall(line.text))
        yield line


def divided(pages: Pages) -> tuple[Pages, Pages]:
    """The lines of each page's body, and those of the notes that interrupt it."""
    heights = Counter[float]()
    for line in (line for page in pages for line in page):
        heights[round(line.height, 1)] += len(line.text)
    small = _SMALLER * max(heights, key=heights.__getitem__, default=0)
    edges = {line for page in pages for column in _columns(page) for line in _edges(column, small)}
    lines = (line for page in pages for line in page)
    runs = [list(run) for _, run in groupby(lines, edges.__contains__)]
    notes = {
        line
        for before, run, after in zip(runs, runs[1:], runs[2:], strict=False)
        if run[0] in edges and len(run) <= _MOST_LINES
        if after[0].text[0].islower() or not _CLOSED.search(before[-1].text)
        for line in run
    }
    return (
        [[line for line in page if line not in notes] for page in pages],
        [[line for line in page if line in notes] for page in pages],
    )


def _columns(page: list[PageLine]) -> Iterator[list[PageLine]]:
    start = 0
    for place, (line, following) in enumerate(pairwise(page), 1):
        if following.y > line.y + line.height:
            yield page[start:place]
            start = place
    yield page[start:]


def _edges(column: list[PageLine], small: float) -> list[PageLine]:
    """What a gap sets off at the head or the foot, in small type or after a raised number."""
    body = [place for place, line in enumerate(column) if line.height >= small]
    if not body:
        return column
    gaps = [n for n, (a, b) in enumerate(pairwise(column), 1) if a.y - b.y > _GAP * b.height]
    head = max((n for n in gaps if n <= body[0]), default=0)
    feet = (n for n in gaps if n > body[-1] or (n > body[0] and column[n].text[0] in _RAISED))
    return column[:head] + column[next(feet, len(column)) :]


def placed(bodies: list[str], notes: list[str]) -> Iterator[str]:
    """The text of each page, with its notes after the last sentence that ends on it.

    If none does, they wait for the next page.
    """
    waiting = ""
    for number, (body, own) in enumerate(zip(bodies, notes, strict=True), 1):
        waiting += f"{own}\n" if own else ""
        if waiting:
            ends = [found.end() for found in _BETWEEN_SENTENCES.finditer(body)]
            for end in [len(body)] if number == len(bodies) else ends[-1:]:
                body, waiting = f"{body[:end].rstrip()}\n{waiting}{body[end:]}", ""
        yield body
