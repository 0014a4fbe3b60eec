"""A trend, a dispersion plot or a tree, as a figure for a paper. Lengths are in points.

A figure has no title drawn on it, since a paper gives it a caption. It still reads in grey.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import count
from xml.etree import ElementTree

from wcwidth import wcswidth

from engine.concordance.results.lines import Concordance
from engine.errors import ExportError
from engine.export.document import Export
from engine.export.text import storable
from engine.parts.results import Trend
from engine.phrases.results import Bracketing, Tree
from engine.wording import counted, printable

MOST_ROWS = 200

_WIDTH, _FONT, _LINE = 450, 9, 13
_LEFT, _RIGHT = 62, _WIDTH - 20
_RATE = "per million words, with 95% interval"
_LONGEST_LABEL = 40
_MOST_MARKED = 60
_MOST_WHISKERS = 12
_GRID = "#dddddd"
# Okabe and Ito's colours, which readers who are colour-blind can tell apart.
_COLOURS = "#0072b2 #d55e00 #009e73 #000000 #cc79a7 #e69f00 #56b4e9 #777777".split()
_DASHES = "none", "5 2", "1.5 2", "7 2 1.5 2"
_MARKERS = "m-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0", "m-2-2h4v4h-4z", "m0-2.6l2.6 4.5h-5.2z"

Point = tuple[float, float]


def to_svg(document: Export) -> bytes:
    canvas, result = _Canvas(), document.result
    if isinstance(result, Trend):
        size = (_over_time if len(result.places) > 1 else _by_value)(canvas, result)
    elif isinstance(result, Concordance):
        size = _dispersion(canvas, result)
    elif isinstance(result, Bracketing):
        size = _tree(canvas, result.tree)
    else:
        raise ExportError("SVG is for a figure. Export `trend`, `kwic` or `bracket`.")
    facts = "\n".join(f"{name}: {value}" for name, value in document.about_as_text())
    return canvas.finished(*size, document.title, facts)


class _Canvas:
    def __init__(self) -> None:
        self._drawn: list[ElementTree.Element] = []

    def text(self, x: float, y: float, text: str, anchor: str = "middle", turn: int = 0) -> None:
        """`y` is the middle of the letters."""
        place = {"x": f"{x:.1f}", "y": f"{y + _FONT / 3:.1f}", "text-anchor": anchor}
        turned = {"transform": f"rotate({turn} {x:.1f} {y:.1f})"} if turn else {}
        self._drawn.append(ElementTree.Element("text", place | turned))
        self._drawn[-1].text = storable(printable(text))

    def line(
        self, points: Iterable[Point], colour: str = "black", width: float = 0.6, dash: str = "none"
    ) -> None:
        style = {"stroke": colour, "stroke-width": str(width), "stroke-dasharray": dash}
        self._path(_through(points), {"fill": "none", "stroke-linejoin": "round", **style})

    def area(self, points: Iterable[Point], colour: str, opacity: float = 1) -> None:
        self._path(f"{_through(points)}z", {"fill": colour, "fill-opacity": str(opacity)})

    def marker(self, point: Point, series: int) -> None:
        shape = _MARKERS[series % len(_MARKERS)]
        self._path(_through([point]) + shape, {"fill": _COLOURS[series]})

    def finished(self, width: float, height: float, title: str, facts: str) -> bytes:
        root = ElementTree.Element(
            "svg",
            {"font-family": "Helvetica, Arial, sans-serif", "font-size": str(_FONT)},
            xmlns="http://www.w3.org/2000/svg",
            width=f"{width:.0f}pt",
            height=f"{height:.0f}pt",
            viewBox=f"0 0 {width:.0f} {height:.0f}",
        )
        ElementTree.SubElement(root, "title").text = storable(title)
        ElementTree.SubElement(root, "desc").text = storable(facts)
        ElementTree.SubElement(root, "rect", width="100%", height="100%", fill="white")
        root.extend(self._drawn)
        ElementTree.indent(root)
        data: bytes = ElementTree.tostring(root, "utf-8")
        return data + b"\n"

    def _path(self, steps: str, style: dict[str, str]) -> None:
        self._drawn.append(ElementTree.Element("path", style, d=steps))


def _over_time(canvas: _Canvas, trend: Trend) -> Point:
    """A line for each query. A few intervals are whiskers, and many are a band.

    Bands would hide one another, so then each query has a panel and a scale of its own.
    """
    is_few, numbers = len(trend.places) <= _MOST_WHISKERS, list(range(len(trend.series)))
    panels = [numbers] if is_few else [[number] for number in numbers]
    first, span = trend.places[0], trend.places[-1] - trend.places[0]
    xs = [_LEFT + 12 + (place - first) / span * (_RIGHT - _LEFT - 24) for place in trend.places]
    bottom = 0.0
    for panel in panels:
        top = _legend(canvas, trend, panel, bottom) + _LINE
        bottom = top + max(180 / len(panels), 70)
        ticks = _ticks(_highest(trend, panel), 6 if len(panels) == 1 else 4)
        _upright_axis(canvas, ticks, top, bottom)
        for number in panel:
            beside = 3 * (number - (panel[0] + panel[-1]) / 2)
            _curve(canvas, trend, number, [x + beside for x in xs], ticks[-1], top, bottom)
    labels = [group.value.partition("–")[0] for group in trend.groups]
    for place in _labelled(xs, max(map(_length, labels)) + 10):
        _tick_below(canvas, xs[place], bottom, labels[place])
    canvas.text(_LINE, (bottom + 2 * _LINE) / 2, _RATE, turn=-90)
    canvas.text((_LEFT + _RIGHT) / 2, bottom + 2 * _LINE, trend.axis + trend.steps)
    return _WIDTH, bottom + 3 * _LINE


def _curve(
    canvas: _Canvas,
    trend: Trend,
    number: int,
    xs: list[float],
    most: float,
    top: float,
    bottom: float,
) -> None:
    colour, groups = _COLOURS[number], trend.series[number].groups
    lows, rates, highs = (
        [
            (x, bottom - min(getattr(group, name) / most, 1) * (bottom - top))
            for x, group in zip(xs, groups, strict=True)
        ]
        for name in ("low", "per_million", "high")
    )
    if len(xs) <= _MOST_WHISKERS:
        for whisker in zip(lows, highs, strict=True):
            canvas.line(whisker, colour)
    else:
        canvas.area([*lows, *reversed(highs)], colour, 0.14)
    canvas.line(rates, colour, 1.2, _DASHES[number % len(_DASHES)])
    for point in rates if len(xs) <= _MOST_MARKED else ():
        canvas.marker(point, number)


def _by_value(canvas: _Canvas, trend: Trend) -> Point:
    """Values of text have no order to draw a line along, so each gets a row."""
    if len(trend.groups) > MOST_ROWS:
        raise ExportError(f"A figure has room for {MOST_ROWS} values. Use --limit or --where.")
    labels = [_short(group.value) for group in trend.groups]
    numbers = range(len(trend.series))
    top, left = _legend(canvas, trend, numbers) + _LINE, max(map(_length, labels)) + 14
    pitch, ticks = max(6 * len(trend.series) + 6, _LINE), _ticks(_highest(trend, numbers))
    bottom = top + pitch * len(labels)

    def x(rate: float) -> float:
        return left + min(rate / ticks[-1], 1) * (_RIGHT - left)

    for tick in ticks:
        canvas.line([(x(tick), top), (x(tick), bottom)], _GRID)
        _tick_below(canvas, x(tick), bottom, f"{tick:,.10g}")
    canvas.line([(left, top), (left, bottom), (_RIGHT, bottom)])
    for row, label in enumerate(labels):
        middle = top + pitch * (row + 0.5)
        canvas.text(left - 6, middle, label, "end")
        for number, series in enumerate(trend.series):
            group, y = series.groups[row], middle + 6 * number - 3 * (len(trend.series) - 1)
            canvas.line([(x(group.low), y), (x(group.high), y)], _COLOURS[number], 0.9)
            canvas.marker((x(group.per_million), y), number)
    canvas.text((left + _RIGHT) / 2, bottom + 2 * _LINE, _RATE)
    return _WIDTH, bottom + 3 * _LINE


def _dispersion(canvas: _Canvas, lines: Concordance) -> Point:
    """The hits in each fiftieth of the text, over a stroke for each place that has any."""
    counts, top, bottom = lines.dispersion(50), 2 * _LINE, 2 * _LINE + 70
    ticks = _ticks(max(*counts, 4), 4)
    _upright_axis(canvas, ticks, top, bottom)
    canvas.text(_LINE, (top + bottom) / 2, "hits in each 2%", turn=-90)
    canvas.text(
        _LEFT, _LINE * 0.8, f"{_short(lines.title)}: {counted(lines.total, 'hit')}", "start"
    )

    def x(share: float) -> float:
        return _LEFT + share * (_RIGHT - _LEFT)

    for part, hits in enumerate(counts):
        start, end = x(part / len(counts)) + 0.4, x((part + 1) / len(counts)) - 0.4
        y = bottom - hits / ticks[-1] * (bottom - top)
        canvas.area([(start, bottom), (start, y), (end, y), (end, bottom)], _COLOURS[0])
    strips = {"hits": (lines.dispersion(1000), 22, "black")}
    if sum(starts := lines.document_starts(1000)) > 1:
        strips["documents"] = starts, 8, "#777777"
    for name, (parts, height, colour) in strips.items():
        top, bottom = bottom + 5, bottom + 5 + height
        canvas.text(_LEFT - 6, (top + bottom) / 2, name, "end")
        for share in (part / len(parts) for part, found in enumerate(parts) if found):
            canvas.line([(x(share), top), (x(share), bottom)], colour, 0.4)
    canvas.line([(_LEFT, bottom), (_RIGHT, bottom)])
    for percent in range(0, 101, 20):
        _tick_below(canvas, x(percent / 100), bottom, f"{percent}%")
    canvas.text((_LEFT + _RIGHT) / 2, bottom + 2 * _LINE, "place in the text")
    return _WIDTH, bottom + 3 * _LINE


def _tree(canvas: _Canvas, tree: Tree) -> Point:
    """The words stand on one line, and each join a step above the higher of its two parts."""
    step, gap = 22, 12

    def depth(node: Tree) -> int:
        return 0 if isinstance(node, str) else 1 + max(map(depth, node))

    floor, right = 8 + step * depth(tree), 0.0

    def draw(node: Tree) -> Point:
        nonlocal right
        if isinstance(node, str):
            middle = right + gap + _length(node) / 2
            right += gap + _length(node)
            canvas.text(middle, floor + _FONT, node)
            return middle, floor
        first, second = map(draw, node)
        join = (first[0] + second[0]) / 2, min(first[1], second[1]) - step
        canvas.line([first, join, second], width=0.8)
        return join

    draw(tree)
    return right + gap, floor + 2.5 * _FONT


def _legend(canvas: _Canvas, trend: Trend, numbers: Iterable[int], top: float = 0) -> float:
    """Returns how far down it reaches."""
    x, y = float(_LEFT), top + _LINE
    for number in numbers:
        label = _short(trend.series[number].query)
        if x + 26 + _length(label) > _WIDTH:
            x, y = _LEFT, y + _LINE
        canvas.line([(x, y), (x + 22, y)], _COLOURS[number], 1.2, _DASHES[number % len(_DASHES)])
        canvas.marker((x + 11, y), number)
        canvas.text(x + 26, y, label, "start")
        x += 38 + _length(label)
    return y


def _upright_axis(canvas: _Canvas, ticks: list[float], top: float, bottom: float) -> None:
    for tick in ticks:
        y = bottom - tick / ticks[-1] * (bottom - top)
        canvas.line([(_LEFT, y), (_RIGHT, y)], _GRID)
        canvas.text(_LEFT - 4, y, f"{tick:,.10g}", "end")
    canvas.line([(_LEFT, top), (_LEFT, bottom), (_RIGHT, bottom)])


def _tick_below(canvas: _Canvas, x: float, y: float, label: str) -> None:
    canvas.line([(x, y), (x, y + 3)])
    canvas.text(x, y + 10, label)


def _labelled(xs: Sequence[float], room: float) -> list[int]:
    """The groups that get a label, each of which needs so much room."""
    chosen = [0]
    for place in range(1, len(xs)):
        if xs[place] - xs[chosen[-1]] >= room:
            chosen.append(place)
    return chosen


def _highest(trend: Trend, numbers: Iterable[int]) -> float:
    """The wide interval of a tiny group is cut off, or it would flatten all the rest."""
    groups = [group for number in numbers for group in trend.series[number].groups]
    rate, high = max(each.per_million for each in groups), max(each.high for each in groups)
    return min(high, 1.5 * rate) or 1


def _ticks(top: float, most: int = 6) -> list[float]:
    """Round numbers from 0 to `top` or just over, in at most so many steps."""
    powers = count(math.floor(math.log10(top / most)))
    step = next(s for p in powers for s in (n * 10.0**p for n in (1, 2, 5)) if s * most >= top)
    return [step * n for n in range(math.ceil(top / step) + 1)]


def _through(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def _short(label: str) -> str:
    return label if len(label) <= _LONGEST_LABEL else f"{label[: _LONGEST_LABEL - 1]}…"


def _length(label: str) -> float:
    """An estimate, since the reader's program chooses the font."""
    return 0.58 * _FONT * max(wcswidth(printable(label)), 1)
