"""Layouts for a pair's score, and for a word's neighbours."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from rich.cells import cell_len

from engine.similarity.results.pairs import (
    ContrastResult,
    ListEntry,
    Neighbour,
    NeighboursResult,
    Parameters,
    RankedScore,
    SimResult,
)
from engine.wording import counted
from explorer.output.layout import SAMPLED_ROWS
from explorer.reports import links
from explorer.reports.report import Cell, Column, Report, Table, number, report
from explorer.reports.verdict import (
    entry_name,
    groups_table,
    opposition_notes,
    plain_slot,
    shares_table,
)

IN_BOTH = "● in both lists"
IN_ONE = "○ near both words, but in one list"
LEGEND = f"{IN_BOTH}   {IN_ONE}"

ListRow = int | range
"""The rank of a neighbour in its list, from 0, or the ranks of a run that is folded."""

_PRINTED_ROWS = 25
_PRINTED_SHARES = 12
_SHORTEST_FOLD = 8
"""Inside a list, a shorter run takes no row, and shows only as a gap in the ranks."""
_LONGEST_WORD = 19
"""On a screen a longer one may be cut, or it would cost every row a column."""
_BAR_WIDTHS = range(3, 11)


@report.register
def _sim(result: SimResult) -> Report:
    entries = [entries_of(result, side) for side in (0, 1)]
    rows = [folded_rows(each, _PRINTED_ROWS) for each in entries]
    shown = [each[:_PRINTED_ROWS] for each in rows]
    widest = widest_word(
        entries[side][row].word for side in (0, 1) for row in shown[side] if isinstance(row, int)
    )
    lists = (list_table(result, side, shown[side], widest, places=3) for side in (0, 1))
    shares = shares_table(result)
    shares = replace(shares, length=min(shares.length, _PRINTED_SHARES))
    notes = [_legend(result), *_working(result), *result.notes]
    if result.opposed:
        notes.append("`opposed A B` shows the lines that set them against each other.")
    if shown != [list(range(len(each))) for each in entries] or shares.length == _PRINTED_SHARES:
        notes.append("`neighbours WORD` gives one word's own list, and --format json gives all.")
    return Report(
        result.summary(),
        (*lists, groups_table(result), shares),
        (*map(_reading, result.readings), *opposition_notes(result)),
        tuple(notes),
        side_by_side=True,
    )


def _legend(result: SimResult) -> str:
    marks = LEGEND if result.parameters.overlap == "positive" else IN_BOTH
    place = "   ___ is the word's place" if result.kind == "alike" else ""
    return f"{marks}   times: how often the two meet (fb){place}"


def _reading(reading: RankedScore) -> str:
    return f"{reading.verdict.capitalize()} ({reading.score:.4f}). {reading.standing}"


def _working(result: SimResult) -> tuple[str, ...]:
    """The score with the numbers put in, and then what they were computed from."""
    steps = (f"{step.name} = {step.formula} = {step.value:.4f}" for step in result.steps)
    p = result.parameters
    betas = "{:.3f}, {:.3f}".format(*result.beta)
    sizes = f"m = {result.tokens:,}  n = {result.types:,}  β = {betas}"
    settings = f"α = {p.alpha}  δ = {p.delta:g}  γ = {p.gamma:g}  overlap {p.overlap}"
    return *steps, sizes, settings


def entries_of(result: SimResult, side: int) -> list[ListEntry]:
    return list((result.x, result.y)[side])


def folded_rows(
    entries: Sequence[ListEntry], room: int, opened: Collection[int] = ()
) -> list[ListRow]:
    """The shared words, and the runs that hold an `opened` rank. With none shared, all of them.

    If that leaves any of `room` rows empty, they go to the top of the list.
    """
    shown = [entry.shared for entry in entries]
    if not any(shown):
        return list(range(len(entries)))
    rows = _rows(shown, opened)
    for rank in range(min(room, len(entries))):
        shown[rank] = True
        if len(longer := _rows(shown, opened)) > room:
            break
        rows = longer
    return rows


def _rows(shown: Sequence[bool], opened: Collection[int]) -> list[ListRow]:
    rows: list[ListRow] = []
    for is_shown, ranks in groupby(range(len(shown)), shown.__getitem__):
        first, *later = ranks
        run = range(first, first + 1 + len(later))
        at_an_end = run.start == 0 or run.stop == len(shown)
        if is_shown or any(rank in run for rank in opened):
            rows += run
        elif len(run) >= (2 if at_an_end else _SHORTEST_FOLD):
            rows.append(run)
    return rows


def widest_word(words: Iterable[str]) -> int:
    return max((cell_len(plain_slot(word)) for word in words), default=0)


def list_tables(result: SimResult, places: int) -> tuple[Table, Table]:
    """X and Y, with nothing folded."""
    widest = widest_word(e.word for e in (*result.x[:SAMPLED_ROWS], *result.y[:SAMPLED_ROWS]))
    x, y = (
        list_table(result, side, range(len(entries)), widest, places)
        for side, entries in enumerate((result.x, result.y))
    )
    return x, y


def list_table(
    result: SimResult,
    side: int,
    rows: Sequence[ListRow],
    widest: int,
    places: int = 2,
    room: int | None = None,
) -> Table:
    """Both lists claim the `widest` word of either, so that they leave out the same columns.

    On a screen with so much `room`, a bar shows what ranks the list, and its figure may give way.
    """
    word, entries = ((result.a, result.x), (result.b, result.y))[side]
    names = list(dict.fromkeys(("PMI", result.parameters.value_name)))
    digits = len(str(max(len(result.x), len(result.y))))
    widest = max(min(widest, _LONGEST_WORD) if room else widest, len(entry_name(result)))
    columns = [
        Column("", right=True, optional=1, width=digits),
        Column(f"  {entry_name(result)}", share=1, width=widest + 2),
        Column("times", right=True, optional=2),
        *(Column(n, True, optional=n != names[-1], width=max(len(n), places + 3)) for n in names),
    ]
    spare = room - sum((each.width or len(each.title)) + 1 for each in columns) if room else 0
    if room and spare < _BAR_WIDTHS[0] and len(names) > 1:
        spare += columns.pop().width + 1
        columns[-1], names = replace(columns[-1], optional=0), names[:1]
    if bar_width := min(spare, _BAR_WIDTHS[-1]) if spare >= _BAR_WIDTHS[0] else 0:
        columns.append(Column("", optional=3, width=bar_width))

    highest = max((entry["weight"] for entry in entries.tolist()), default=0) if room else 0

    def row(place: int) -> list[Cell]:
        if isinstance(rank := rows[place], range):
            fold = Cell("" if room else f"  … {len(rank):,} of its own", style="faint")
            return [Cell(""), fold, *[Cell("")] * (len(columns) - 2)]
        entry = entries[rank]
        mark = "●" if entry.shared else "○" if entry.one_sided else " "
        link = links.pair_lines(word, entry.word)
        cells = [
            Cell(str(rank + 1), style="faint"),
            Cell(f"{mark} {plain_slot(entry.word)}", link, "shared" if entry.shared else ""),
            number(entry.count),
            *(number(value, places=places) for value in (entry.pmi, entry.weight)[: len(names)]),
        ]
        if bar_width:
            whole, half = divmod(round(2 * bar_width * entry.weight / highest), 2)
            length = "━" * whole + "╸" * half
            cells.append(Cell(length, style="good" if entry.shared else "faint"))
        return cells

    title = f"{'XY'[side]}  {word}, {counted(result.frequencies[side], 'use')}"
    return Table(tuple(columns), len(rows), row, title)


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
            Cell(plain_slot(entry.word), links.pair_lines(word, entry.word)),
            number(entry.count),
            *(number(value, links.pmi(word, entry.word)) for value in values),
        ]

    names = dict.fromkeys(("PMI", parameters.value_name))
    name = Column("word", share=1, tight=True)
    columns = (Column("", True), name, Column("times", True), *(Column(n, True) for n in names))
    return Table(columns, len(neighbours), row, title)
