"""The window sliding over the occurrences of a word, with the running count."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from wcwidth import wcswidth

from engine import Corpus
from engine.concordance.results.lines import Concordance
from engine.similarity.results.pairs import Walk
from explorer.lessons.blocks import Frame, prose, tables
from explorer.reports import links
from explorer.reports.report import Cell, Column, number, table_of

_WINDOWS = 6
_FOUND = "●"
# The room for text, on a screen of 80 columns.
_LINE_WIDTH = 77
_ROW_WIDTH = 64


def window(corpus: Corpus, word: str, neighbour: str) -> Iterator[Frame]:
    walk = corpus.walk(word, neighbour, limit=_WINDOWS)
    places = range(len(walk.windows))
    frames = [[_row(walk, place, now) for place in places] for now in places]
    # The heading is as wide as any row will be, so that the counts stay where they are.
    width = max(wcswidth(row[1].text) for rows in frames for row in rows)
    heading = f"[ the window ]   {_FOUND} {walk.neighbour}".ljust(min(width, _ROW_WIDTH))
    columns = (
        Column(""),
        Column(heading, share=1, tight=True),
        Column("new", right=True),
        Column("sum", right=True),
    )
    for done, rows in enumerate(frames, 1):
        total = _total(walk) if done == len(frames) else ""
        yield tables(table_of(columns, rows)), prose(_tally(walk, done), total)


def _tally(walk: Walk, windows: int) -> Cell:
    entries = [f"{word} {count}" for word, count in walk.tally(windows)[:_LINE_WIDTH]]
    for kept in range(len(entries), -1, -1):
        line = "So far: " + (
            ", ".join(entries[:kept] + ["…"] * (kept < len(entries))) or "no words"
        )
        if wcswidth(line) <= _LINE_WIDTH:
            break
    return Cell(line, style="faint")


def _total(walk: Walk) -> Cell:
    count = f"fb({walk.neighbour}, {walk.word}) = {walk.fb:,}"
    if walk.frequency > len(walk.windows):
        count = f"Those were {len(walk.windows)} of {walk.frequency:,} windows. In all, {count}"
    return Cell(count, style="shared")


def _row(walk: Walk, place: int, now: int) -> list[Cell]:
    def source(corpus: Corpus) -> Concordance:
        return corpus.lines(f"{walk.word}, window {place + 1}", walk.hits[place : place + 1])

    each = walk.windows[place]
    text = replace(_text(walk, place, now), link=source)
    if place > now:
        return [Cell(" "), replace(text, style="faint", mark=None), number(None), number(None)]
    return [
        Cell("▶" if place == now else " ", style="shared"),
        text,
        Cell(f"+{each.found}", style="shared") if each.found else Cell("0"),
        number(each.running, links.pair_lines(walk.word, walk.neighbour)),
    ]


def _text(walk: Walk, place: int, now: int) -> Cell:
    """The current window is shown whole. Anything else is cut to a line, from the far ends."""
    each = walk.windows[place]
    left, right = (
        [_FOUND * (word == walk.neighbour and place <= now) + word for word in side]
        for side in (each.left, each.right)
    )
    if place != now:
        before, after = _cut([*each.before, *left], walk.word, [*right, *each.after])
        start = len(before)
        return Cell(before + walk.word + after, mark=(start, start + len(walk.word)))
    opening, closing = " ".join(["[", *left, ""]), " ".join(["", *right, "]"])
    before, after = _cut(each.before, opening + walk.word + closing, each.after)
    start = len(before + opening)
    text = before + opening + walk.word + closing + after
    return Cell(text, style="shared", mark=(start, start + len(walk.word)))


def _cut(left: Sequence[str], middle: str, right: Sequence[str]) -> tuple[str, str]:
    """As much of each side as fits beside `middle`. A word that was counted is never lost."""
    back, ahead = len(left), len(right)
    while True:
        before = [*_gap(left[: len(left) - back]), *left[len(left) - back :], ""]
        after = ["", *right[:ahead], *_gap(right[ahead:])[::-1]]
        sides = " ".join(before), " ".join(after)
        if wcswidth(middle.join(sides)) <= _ROW_WIDTH or not (back or ahead):
            return sides
        back, ahead = (back - 1, ahead) if back > ahead else (back, ahead - 1)


def _gap(hidden: Sequence[str]) -> list[str]:
    return [*(word for word in hidden if word.startswith(_FOUND)), "…"] if hidden else []
