"""A scatter plot made of text."""

from collections import Counter
from collections.abc import Sequence

WIDTH = 72

_ROWS = 9
_MARKS = "·•●"


def scatter(points: Sequence[tuple[float, float]], across: str, up: str) -> list[str]:
    """Twelve lines of at most WIDTH columns. The more points in a cell, the heavier its mark."""
    xs, ys = (sorted(values) for values in zip(*points, strict=True))
    # A few very high values would press all the others into the bottom row.
    ceiling = ys[-1 - len(ys) // 50]
    top = ceiling if ceiling > ys[0] and ys[-1] - ys[0] > 1.5 * (ceiling - ys[0]) else ys[-1]
    labels = {0: _label(ys[0])}
    if top > ys[0]:
        labels[_ROWS // 2] = _label(ys[0] / 2 + top / 2)
        labels[_ROWS - 1] = "≥" * (top < ys[-1]) + _label(top)
    margin = max(map(len, labels.values()))
    columns = WIDTH - margin - 2
    cells = Counter(
        (_place(x, xs[0], xs[-1], columns), _place(y, ys[0], top, _ROWS)) for x, y in points
    )
    marks, legend = _marks(sorted(cells.values()))
    rows = [
        f"{labels.get(row, ''):>{margin}} {'┤' if row in labels else '│'}"
        + "".join(marks[cells[column, row]] for column in range(columns)).rstrip()
        for row in reversed(range(_ROWS))
    ]
    low, high = _label(xs[0]), _label(xs[-1]) if xs[-1] > xs[0] else ""
    scale = low + f"{across} →".center(columns - len(low) - len(high)) + high
    return [
        f"{' ' * margin} ↑ {up}{legend:>{columns - len(up) - 1}}".rstrip(),
        *rows,
        f"{' ' * margin} └┬{'─' * (columns - 2)}┬",
        f"{' ' * margin}  {scale}".rstrip(),
    ]


def _place(value: float, low: float, high: float, size: int) -> int:
    span = high / 2 - low / 2  # Halved, so that it cannot overflow.
    return round((min(value, high) / 2 - low / 2) / span * (size - 1)) if span else 0


def _label(value: float) -> str:
    return f"{value:,.0f}" if 100 <= abs(value) < 1e6 else f"{value:.3g}"


def _marks(counts: list[int]) -> tuple[dict[int, str], str]:
    """The mark for each count, and a legend. Crowded cells are split by their quantiles."""
    middle = max(counts[len(counts) // 2], 2)
    floors = [1, middle, max(counts[len(counts) * 5 // 6], middle + 1)]
    steps = list(zip(floors, _MARKS, strict=True))
    if counts[-1] <= 3:
        steps = [(1, "•"), (2, "●")]
    steps = [(floor, mark) for floor, mark in steps if floor <= counts[-1]]
    marks = {n: [mark for floor, mark in steps if floor <= n][-1] for n in set(counts)}
    legend = "  ".join(f"{mark} {floor}+" for floor, mark in steps) if len(steps) > 1 else ""
    return marks | {0: " "}, legend
