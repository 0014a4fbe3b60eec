"""Layouts for keywords, trends and clusters. Each count leads to its side's lines."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from engine.parts.results import SIGNIFICANT, Keywords, Side, Trend
from engine.similarity.results.rankings import Clusters
from engine.wording import counted
from explorer.reports import links
from explorer.reports.chart import chart
from explorer.reports.report import (
    Cell,
    Column,
    Question,
    Report,
    Selected,
    Table,
    bar,
    more_rows,
    number,
    report,
)

SideName = Literal["a", "b"]

_LONGEST_NAME = 18
_BAR_ROOM = 26
_MOST_MATRIX_COLUMNS = 12


def on_side(sides: Sequence[Side], side: int, ask: Callable[[SideName], Question]) -> Question:
    """A side that a condition selects becomes the selection, so that what follows is of it too."""
    own, other = sides[side], sides[1 - side]
    if own.where is None or other.where is None:
        return ask("b" if side else "a")
    return Selected(ask("a"), {"where": own.where, "against": other.where})


def named(sides: Sequence[Side], side: int) -> str:
    """Its letter, and its name too if both names fit over a table."""
    fit = all(len(each.name) <= _LONGEST_NAME for each in sides)
    return "AB"[side] + f", {sides[side].name}" * fit


def sizes(sides: Sequence[Side]) -> str:
    return " · ".join(
        f"{letter} {counted(side.documents, 'document')}, {counted(side.words, 'word')}"
        for letter, side in zip(("A:", "B:"), sides, strict=True)
    )


@report.register
def _keywords(result: Keywords) -> Report:
    def lines(word: str, side: int) -> Question:
        return on_side(
            result.sides,
            side,
            lambda name: lambda c: c.keyword_lines(word, side=name, word_class=result.word_class),
        )

    def table(side: int) -> Table:
        def row(place: int) -> list[Cell]:
            found = result.by_side[side][place]
            both = lines(found.word, 0), lines(found.word, 1)
            return [
                Cell(
                    found.word, both[side], "" if found.log_likelihood >= SIGNIFICANT else "faint"
                ),
                *map(number, (found.count, found.other), both),
                number((found.documents, found.other_documents)[side]),
                number(
                    found.log_likelihood, places=0 if result.words[0].log_likelihood > 99 else 1
                ),
                number(found.log_ratio, places=1),
            ]

        by_ratio = result.order == "ratio"
        figures = (
            *(Column(title, right=True) for title in "AB"),
            Column("docs", right=True, optional=1),
            Column("G²", right=True, optional=2 if by_ratio else 0),
            Column("ratio", right=True, optional=0 if by_ratio else 2),
        )
        title = f"More in {named(result.sides, side)}"
        lemma = Column("lemma", share=1, tight=True)
        return Table((lemma, *figures), len(result.by_side[side]), row, title)

    notes = (
        *result.notes,
        f"G² from {SIGNIFICANT} has p < 0.001. Each 1 of log ratio is a doubling.",
        "docs: the documents of that side that use the word.",
        *more_rows(result.total, len(result.words)),
    )
    return Report(result.summary(), (table(0), table(1)), (sizes(result.sides),), notes, True)


@report.register
def _trend(result: Trend) -> Report:
    return Report(result.summary(), (trend_table(result),), tuple(chart(result)), result.notes)


def trend_table(result: Trend) -> Table:
    """The bars of all the queries are on one scale."""
    top = max(group.per_million for series in result.series for group in series.groups) or 1
    width, alone = max(_BAR_ROOM // len(result.series) - 2, 2), len(result.series) == 1

    grouping: dict[str, Any] = {"by": result.by, "per": result.per, "step": result.step}
    places = 0 if top >= 100 else 1

    def lines(query: str, value: str) -> Question:
        return lambda corpus: corpus.trend_lines(query, value, **grouping)

    def row(place: int) -> list[Cell]:
        first = result.groups[place]
        cells = [Cell(first.value, style="strong"), number(first.words)]
        for series in result.series:
            group, link = series.groups[place], lines(series.query, first.value)
            cells += [
                *[number(group.count)] * alone,
                number(group.per_million, link, places),
                Cell(f"{group.low:,.{places}f}–{group.high:,.{places}f}", style="faint"),
                Cell(bar(group.per_million / top, width).ljust(width), style="good"),
            ]
        return cells

    columns = [Column(result.axis, share=1, tight=True), Column("words", right=True, optional=2)]
    for series in result.series:
        name = "per million" if alone else series.query
        name = name if len(name) <= 14 else f"{name[:13]}…"
        columns += [*[Column("hits", True)] * alone, Column(name, True)]
        columns += Column("95% interval", True, optional=0 if alone else 3), Column("", optional=1)
    return Table(tuple(columns), len(result.groups), row)


@report.register
def _clusters(result: Clusters) -> Report:
    words = result.words
    numbers = [number for number, group in enumerate(result.groups, 1) for _ in group]

    def row(place: int) -> list[Cell]:
        def cell(other: int) -> Cell:
            text = "·" if other == place else f"{result.matrix[place, other]:.2f}"
            link = None if other == place else links.sim(words[place], words[other], result.kind)
            return Cell(text, link, "shared" if numbers[other] == numbers[place] else "faint")

        name = Cell(words[place], links.lines_of(words[place]))
        return [number(numbers[place]), name, *map(cell, shown)]

    shown = range(len(words) if len(words) <= _MOST_MATRIX_COLUMNS else 0)
    columns = Column("", right=True), Column(""), *(Column(words[n][:4], True) for n in shown)
    lines = tuple(f"{n}  {', '.join(group)}" for n, group in enumerate(result.groups, 1))
    notes = () if shown else ("An export has the score of each pair.",)
    return Report(result.summary(), (Table(columns, len(words), row),), lines * bool(shown), notes)
