"""The sentences that a pair's score comes from, and the window sliding over them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rich.cells import cell_len

from engine.analysis import Analysis
from engine.concordance.lines import Concordance, Line
from engine.similarity.notes import times
from engine.similarity.walk import Walk, Window, walk_windows
from explorer.lessons.showing import Frame, prose, tables
from explorer.reports import links
from explorer.reports.report import Cell, Column, Question, number, table_of

_ALL_SENTENCES = 12
_SAMPLED_SENTENCES = 5
_WINDOWS = 6
_TALLIED = 5
# The room for text, in a table that must fit 80 columns.
_SENTENCE_WIDTH = 73
_WINDOW_WIDTH = 56


def sentences(analysis: Analysis, a: str, b: str) -> Iterator[Frame]:
    found = [analysis.kwic(word) for word in dict.fromkeys((a, b))]
    few = sum(lines.total for lines in found) <= _ALL_SENTENCES
    chosen = [
        (lines.sentence(n * lines.total // count), links.lines_of(lines.title))
        for lines in found
        for count in [lines.total if few else min(lines.total, _SAMPLED_SENTENCES)]
        for n in range(count)
    ]
    if all(cell_len(x.left + x.match + x.right) <= _SENTENCE_WIDTH for x, _ in chosen):
        columns = [Column("", right=True), Column("", share=1)]
        rows = [[Cell(str(n), style="faint"), _whole(*each)] for n, each in enumerate(chosen, 1)]
    else:
        columns = [Column("", True, 1, cut=True), Column(""), Column("", share=1, cut=True)]
        rows = [
            [Cell(x.left.strip()), Cell(x.match, link, "shared"), Cell(x.right.strip())]
            for x, link in chosen
        ]
    seen = "; ".join(f"“{lines.title}” occurs {times(lines.total)}" for lines in found)
    notes = [note for lines in found for note in lines.notes]
    sample = "" if few else Cell(f"A sample: {seen}.", style="faint")
    yield tables(table_of(columns, rows)), prose(sample, *notes)


def _whole(line: Line, link: Question) -> Cell:
    mark = (len(line.left), len(line.left) + len(line.match))
    return Cell(line.left + line.match + line.right, link, mark=mark)


def window(analysis: Analysis, word: str, neighbour: str) -> Iterator[Frame]:
    walk = walk_windows(analysis.index, analysis.settings, word, neighbour, _WINDOWS)
    columns = (
        Column(""),
        Column(f"[the window]   ● {walk.neighbour}", share=1, tight=True),
        Column("here", right=True),
        Column("sum", right=True),
    )
    for now in range(len(walk.windows)):
        rows = [_row(walk, place, now) for place in range(len(walk.windows))]
        tally = " · ".join(f"{other} {count}" for other, count in walk.tally(now + 1)[:_TALLIED])
        so_far = Cell(f"Most counted so far: {tally or 'nothing'}", style="faint")
        total = _total(walk) if now == len(walk.windows) - 1 else ""
        yield tables(table_of(columns, rows)), prose(so_far, total)


def _total(walk: Walk) -> Cell:
    count = f"fb({walk.neighbour}, {walk.word}) = {walk.fb:,}"
    if walk.frequency > len(walk.windows):
        count = f"Those were {len(walk.windows)} of {walk.frequency:,} windows. In all, {count}"
    return Cell(count, style="shared")


def _row(walk: Walk, place: int, now: int) -> list[Cell]:
    def source(analysis: Analysis) -> Concordance:
        return analysis.lines(f"{walk.word}, window {place + 1}", walk.hits[place : place + 1])

    each = walk.windows[place]
    text = replace(_text(walk, each, place, now), link=source)
    if place > now:
        return [Cell(" "), replace(text, style="faint", mark=None), number(None), number(None)]
    return [
        Cell("▶" if place == now else " ", style="shared"),
        text,
        Cell(f"+{each.found}", style="shared") if each.found else Cell("0"),
        number(each.running, links.pair_lines(walk.word, walk.neighbour)),
    ]


def _text(walk: Walk, window: Window, place: int, now: int) -> Cell:
    """The current window is shown whole. Anything else is cut to a line, from the far ends."""

    def marked(words: Sequence[str]) -> list[str]:
        return [f"●{w}" if w == walk.neighbour and place <= now else w for w in words]

    inside, word = (marked(window.left), marked(window.right)), walk.word
    left, right = [*window.before, *inside[0]], [*inside[1], *window.after]
    keep = (0, 0)
    if place == now:
        keep = (len(inside[0]), len(inside[1]))
        row = [*left, word, *right]
        first, last = len(window.before), len(left) + keep[1]
        row[first] = f"[{row[first]}"
        row[last] = f"{row[last]}]"
        left, word, right = row[: len(left)], row[len(left)], row[len(left) + 1 :]
    before, after = _cut(left, right, keep, _WINDOW_WIDTH - cell_len(word))
    start = len(before) + word.startswith("[")
    style = "strong" if place == now else ""
    return Cell(before + word + after, style=style, mark=(start, start + len(walk.word)))  # type: ignore[arg-type]


def _cut(left: list[str], right: list[str], keep: tuple[int, int], room: int) -> tuple[str, str]:
    """The text on each side of a word, with at least `keep` words on each."""
    back, ahead = len(left), len(right)
    while True:
        before = "… " * (back < len(left)) + "".join(f"{w} " for w in left[len(left) - back :])
        after = "".join(f" {w}" for w in right[:ahead]) + " …" * (ahead < len(right))
        if cell_len(before + after) <= room or (back, ahead) == keep:
            return before, after
        if back - keep[0] > ahead - keep[1]:
            back -= 1
        else:
            ahead -= 1
