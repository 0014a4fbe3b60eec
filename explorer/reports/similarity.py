"""Layouts for a pair's score, its plot across a parameter, and a word's neighbours."""

from collections.abc import Sequence
from dataclasses import replace

from engine.similarity.results.pairs import (
    ContrastResult,
    Group,
    Neighbour,
    NeighboursResult,
    Parameters,
    RankedScore,
    SimResult,
)
from engine.similarity.results.rankings import Sweep
from explorer.output.layout import SAMPLED_ROWS
from explorer.reports import links
from explorer.reports.report import Cell, Column, Report, Table, number, report
from explorer.reports.verdict import entry_name, shares_table, why_title

LEGEND = "● in both lists   ○ counts from this list alone"

_PRINTED_ROWS = 25


@report.register
def _sim(result: SimResult) -> Report:
    tables = (*list_tables(result, 3, _PRINTED_ROWS), shares_table(result))
    notes = [legend(result), *_working(result), *result.notes]
    if max(table.length for table in tables) > _PRINTED_ROWS:
        notes.append(f"The first {_PRINTED_ROWS} rows. --format json gives the whole lists.")
    groups = [f"{why_title(result)}:", *map(_group, result.groups)] * bool(result.groups)
    return Report(
        result.summary(),
        tuple(replace(table, length=min(table.length, _PRINTED_ROWS)) for table in tables),
        (*map(_reading, result.readings), *groups),
        tuple(notes),
        side_by_side=True,
    )


def legend(result: SimResult) -> str:
    if result.kind == "alike":
        return "● in both lists   ___ the word's place   ‹near›: within α words   fb: times"
    return f"{LEGEND}   fb: times together"


def _reading(reading: RankedScore) -> str:
    return f"{reading.verdict.capitalize()} ({reading.score:.4f}). {reading.standing}"


def _group(group: Group) -> str:
    more = len(group.members) - len(group.words)
    between = " | " if any(" " in word for word in group.words) else ", "
    words = between.join(group.words) + (f" (+{more:,} more)" if more else "")
    return f"{group.share:4.0%}  {words}"


def _working(result: SimResult) -> tuple[str, ...]:
    """The score with the numbers put in, and then what they were computed from."""
    steps = (f"{step.name} = {step.formula} = {step.value:.4f}" for step in result.steps)
    p = result.parameters
    betas = "{:.3f}, {:.3f}".format(*result.beta)
    sizes = f"m = {result.tokens:,}  n = {result.types:,}  β = {betas}"
    settings = f"α = {p.alpha}  δ = {p.delta:g}  γ = {p.gamma:g}  overlap {p.overlap}"
    return *steps, sizes, settings


def list_tables(result: SimResult, places: int, seen: int = SAMPLED_ROWS) -> tuple[Table, Table]:
    # Both claim room for the longest neighbour, so that they leave out the same columns.
    widest = max(
        (len(entry.word) for entry in (*result.x[:seen], *result.y[:seen])),
        default=0,
    )
    head = f"  {entry_name(result):<{widest}}"
    return _list_table(result, 0, head, places), _list_table(result, 1, head, places)


def _list_table(result: SimResult, side: int, head: str, places: int) -> Table:
    word, entries = ((result.a, result.x), (result.b, result.y))[side]
    parameters = result.parameters

    def row(rank: int) -> list[Cell]:
        entry = entries[rank]
        mark = "●" if entry.shared else "○" if entry.one_sided else " "
        link = links.pair_lines(word, entry.word)
        return [
            Cell(str(rank + 1), style="faint"),
            Cell(f"{mark} {entry.word}", link, "shared" if entry.shared else ""),
            number(entry.count),
            *(number(value, places=places) for value in (entry.pmi, entry.weight)[: len(names)]),
        ]

    names = dict.fromkeys(("PMI", parameters.value_name))
    columns = (
        Column("", right=True, optional=2),
        Column(head, share=1),
        Column("fb", right=True, optional=1),
        *(Column(n, right=True, optional=n != parameters.value_name) for n in names),
    )
    title = f"{'XY'[side]}  {word} · {result.frequencies[side]:,}×"
    return Table(columns, len(entries), row, title)


@report.register
def _neighbours(result: NeighboursResult) -> Report:
    table = _neighbour_table(result.word, result.words, result.parameters)
    return Report(result.summary(), (table,), notes=result.notes)


@report.register
def _contrast(result: ContrastResult) -> Report:
    tables = tuple(
        _neighbour_table(word, own, result.parameters, f"only {word}")
        for word, own in ((result.a, result.only_a), (result.b, result.only_b))
    )
    return Report(result.summary(), tables, notes=result.notes, side_by_side=True)


def _neighbour_table(
    word: str, neighbours: Sequence[Neighbour], parameters: Parameters, title: str = ""
) -> Table:
    def row(rank: int) -> list[Cell]:
        entry = neighbours[rank]
        values = (entry.pmi, entry.weight)[: len(names)]
        return [
            Cell(str(rank + 1), style="faint"),
            Cell(entry.word, links.pair_lines(word, entry.word)),
            number(entry.count),
            *(number(value, links.pmi(word, entry.word)) for value in values),
        ]

    names = dict.fromkeys(("PMI", parameters.value_name))
    name = Column("word", share=1, tight=True)
    columns = (Column("", True), name, Column("fb", True), *(Column(n, True) for n in names))
    return Table(columns, len(neighbours), row, title)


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
