"""A trend as columns made of text."""

from collections.abc import Sequence
from itertools import pairwise

from engine.parts.results import Trend, TrendPoint

WIDTH = 72

_FEWEST_GROUPS = 5
_MARGIN = 8
_WIDEST_COLUMN = 6


def chart(trend: Trend, width: int = WIDTH, height: int = 3) -> list[str]:
    """For each query its name and `height` lines on a scale of its own, and then the axis.

    There is none unless the field is one of numbers or dates.
    """
    if len(set(trend.places)) < _FEWEST_GROUPS:
        return []
    columns, thickness = _columns(trend.places, max(width - _MARGIN, 10))
    gap = " " * (thickness > 2)
    lines = []
    for series in trend.series:
        rates = [_rate([series.groups[n] for n in column]) for column in columns]
        top = max(rates) or 1
        eighths = [max(round(rate / top * 8 * height), rate > 0) for rate in rates]
        lines.append(f"{'':{_MARGIN}}{series.query}")
        for row in reversed(range(height)):
            marks = (" ▁▂▃▄▅▆▇█"[min(max(each - 8 * row, 0), 8)] for each in eighths)
            scale = f"{_short(max(rates))} ┤" if row == height - 1 else "│"
            bars = "".join(mark * (thickness - len(gap)) + gap for mark in marks)
            lines.append(f"{scale:>{_MARGIN}}{bars}".rstrip())
    return [*lines, *_axis(trend.groups, columns, thickness)]


def _columns(places: Sequence[float], room: int) -> tuple[list[list[int]], int]:
    """The groups in each column, and its thickness. Columns span equal stretches of the axis."""
    distinct = sorted(set(places))
    gaps = sorted(b - a for a, b in pairwise(distinct))
    span, usual = distinct[-1] - distinct[0], gaps[len(gaps) // 2]
    # A whole number of the usual gap, so that a regular series leaves no column empty.
    stretch = usual * max(-(-span // (usual * (room - 1))), 1)
    numbers = [int((place - distinct[0] + usual / 2) // stretch) for place in places]
    columns: list[list[int]] = [[] for _ in range(max(numbers) + 1)]
    for group, number in enumerate(numbers):
        columns[number].append(group)
    return columns, min(max(room // len(columns), 1), _WIDEST_COLUMN)


def _rate(groups: Sequence[TrendPoint]) -> float:
    return 1e6 * sum(group.count for group in groups) / max(sum(g.words for g in groups), 1)


def _short(rate: float) -> str:
    return f"{rate / 1000:.0f}k" if rate >= 99_999.5 else f"{rate:,.0f}"


def _axis(groups: Sequence[TrendPoint], columns: list[list[int]], thickness: int) -> list[str]:
    """A rule that is broken where there are no documents, and as many values as fit under it."""
    rule, labels = "", ""
    for column in columns:
        label = groups[column[0]].value.partition("–")[0] if column else ""
        fits = len(rule) + len(label) <= len(columns) * thickness
        labelled = label and fits and (not labels or len(rule) >= len(labels) + 4)
        if labelled:
            labels = labels.ljust(len(rule)) + label
        rule += ("┬" if labelled else "").ljust(thickness, "─" if column else " ")
    return [f"{'└':>{_MARGIN}}{rule}", f"{'':{_MARGIN}}{labels}"]
