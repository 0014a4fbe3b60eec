"""The plot of a pair's score across a parameter."""

from engine.similarity.results.rankings import Sweep
from explorer.reports.report import Report, report

_HEIGHT = 3


@report.register
def _sweep(result: Sweep) -> Report:
    return Report(result.summary(), lines=tuple(sweep_lines(result, height=8)))


def sweep_lines(sweep: Sweep, height: int = _HEIGHT) -> list[str]:
    """A bar for each value, from 0. The value in force is in brackets."""
    top = max(sweep.scores)
    eighths = [round(8 * height * score / (top or 1)) for score in sweep.scores]
    labels = [f"[{v:g}]" if v == sweep.current else f"{v:g}" for v in sweep.values]
    widths = [max(len(label), 3) for label in labels]
    scale = [f"{top:.3g}", *[""] * (height - 2), "0"]
    margin = max(map(len, scale))
    lines = []
    for tick, floor in zip(scale, range(8 * (height - 1), -1, -8), strict=True):
        blocks = (" ▁▂▃▄▅▆▇█"[min(max(level - floor, 0), 8)] for level in eighths)
        bars = " ".join(block * width for block, width in zip(blocks, widths, strict=True))
        lines.append(f"{tick:>{margin}}│{bars}")
    axis = " ".join(label.center(width) for label, width in zip(labels, widths, strict=True))
    return [*lines, f"{'':>{margin}} {axis}"]
