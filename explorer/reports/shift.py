"""Layouts for one word on two sides, and for the words that moved most."""

from collections.abc import Sequence

from engine.parts.results import Shift, Shifts, Side
from engine.results.messages import Listing
from engine.similarity.results.pairs import Kind
from engine.wording import counted
from explorer.reports.parts import named, on_side, sizes
from explorer.reports.report import (
    Cell,
    Column,
    Question,
    Report,
    Table,
    bar,
    more_rows,
    number,
    report,
    table_of,
)
from explorer.reports.verdict import plain_slot

LEGEND = "● in both lists   ○ a neighbour on the other side too   times: how often they meet"

_LEADING = 10


def shift_of(word: str, kind: Kind = "related") -> Question:
    return lambda c: c.shift(word, kind="related" if c.settings.method == "paper" else kind)


@report.register
def _shifts(result: Shifts) -> Report:
    top = max(result.words[0].score, 1)

    def row(place: int) -> list[Cell]:
        moved = result.words[place]
        return [
            Cell(moved.word, shift_of(moved.word)),
            number(moved.score, places=2),
            Cell(bar(moved.score / top), style="faint"),
            number(moved.similarity),
            number(moved.usual),
            number(moved.count, _lines(result.sides, 0, moved.word)),
            number(moved.other, _lines(result.sides, 1, moved.word)),
            number(moved.documents),
            number(moved.other_documents),
        ]

    columns = (
        Column("lemma", share=1, tight=True),
        Column("shift", right=True),
        Column("", optional=2),
        *(Column(title, right=True, optional=1) for title in ("similarity", "usual")),
        *(Column(title, right=True) for title in ("in A", "in B", "docs A", "docs B")),
    )
    notes = (
        *result.notes,
        "Shift is how far a word's similarity with itself lies below the usual.",
        *more_rows(result.total, len(result.words)),
    )
    table = Table(columns, len(result.words), row)
    return Report(result.summary(), (table,), (sizes(result.sides),), notes)


@report.register
def _shift(result: Shift) -> Report:
    steps = (f"{step.name} = {step.formula} = {step.value:z.4f}" for step in result.steps)
    leading = (
        f"{label}  {' · '.join(cell.text for cell in cells) or 'none'}"
        for label, cells in _leading(result, _LEADING).items()
    )
    more = more_rows(sum(result.lengths), len(result.x) + len(result.y))
    return Report(
        result.summary(),
        list_tables(result),
        (sizes(result.sides), result.verdict, uses(result), *leading),
        (LEGEND, *steps, *result.notes, *more),
        side_by_side=True,
    )


def uses(result: Shift) -> str:
    moved = result.moved
    sides = ("A", moved.count, moved.documents), ("B", moved.other, moved.other_documents)
    return " · ".join(
        f"{side}: {counted(count, 'use')} in {counted(documents, 'document')}"
        for side, count, documents in sides
    )


def verdict_table(result: Shift) -> Table:
    """The verdict and the two frequencies, each leading to what is behind it."""
    moved, steps = result.moved, [dict(vars(step)) for step in result.steps]
    working = Listing(result.summary(), "steps", steps, (result.verdict,))
    cells = [
        Cell(result.verdict, lambda corpus: working, "verdict"),
        Cell(f"A {moved.count:,}×", _lines(result.sides, 0, result.word)),
        Cell(f"B {moved.other:,}×", _lines(result.sides, 1, result.word)),
    ]
    return table_of([Column("", share=1, tight=True), Column(""), Column("")], [cells])


def leading_table(result: Shift, across: int, depth: int) -> Table:
    """The first neighbours of each side alone, in `depth` rows apiece, around those of both."""
    rows = []
    for (label, cells), deep in zip(
        _leading(result, across * depth).items(), (depth, 1, 1, depth), strict=True
    ):
        for start in range(0, min(len(cells), across * deep) or 1, across):
            words = cells[start : start + across] or [Cell("none", style="faint")]
            blank = [Cell("")] * (across - len(words))
            rows.append([Cell("" if start else label, style="faint"), *words, *blank])
    return table_of([Column(""), *[Column("", share=1, tight=True, cut=True)] * across], rows)


def list_tables(result: Shift) -> tuple[Table, Table]:
    def table(side: int) -> Table:
        entries = (result.x, result.y)[side]

        def row(rank: int) -> list[Cell]:
            entry = entries[rank]
            mark = "●" if entry.shared else "○" if entry.one_sided else " "
            link = _lines(result.sides, side, result.word, entry.word)
            return [
                Cell(str(rank + 1), style="faint"),
                Cell(f"{mark} {plain_slot(entry.word)}", link, "shared" if entry.shared else ""),
                number(entry.count),
                number(entry.weight, places=2),
            ]

        columns = (
            Column("", right=True, optional=2),
            Column("  neighbour", share=1),
            Column("times", right=True, optional=1),
            Column(result.parameters.value_name, right=True),
        )
        title = f"{'XY'[side]}  {result.word} in {named(result.sides, side)}"
        return Table(columns, len(entries), row, title)

    return table(0), table(1)


def _leading(result: Shift, most: int) -> dict[str, list[Cell]]:
    def cell(side: int, word: str, count: int) -> Cell:
        return Cell(f"{plain_slot(word)} {count:,}", _lines(result.sides, side, result.word, word))

    return {
        "only A": [cell(0, n.word, n.count) for n in result.only_a[:most]],
        "both A": [cell(0, n.word, n.count) for n in result.shared[:most]],
        "both B": [cell(1, n.word, n.other) for n in result.shared[:most]],
        "only B": [cell(1, n.word, n.count) for n in result.only_b[:most]],
    }


def _lines(sides: Sequence[Side], side: int, word: str, neighbour: str | None = None) -> Question:
    return on_side(sides, side, lambda name: lambda c: c.shift_lines(word, neighbour, side=name))
