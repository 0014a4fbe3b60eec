"""A pair's score in plain words, the groups of neighbours that made it, and its formula."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.results.base import Result, Row
from engine.similarity.results.pairs import Calculation, Group, RankedScore, SimResult
from explorer.reports import links
from explorer.reports.report import (
    Cell,
    Column,
    Question,
    Report,
    Table,
    bar,
    number,
    report,
    table_of,
)


@dataclass(frozen=True)
class ScoreWorking(Result):
    """The same answer as `pair`, laid out formula first."""

    pair: SimResult

    def summary(self) -> str:
        return self.pair.summary()

    def rows(self) -> list[Row]:
        return self.pair.rows()

    def to_dict(self) -> dict[str, Any]:
        return self.pair.to_dict()


def working_of(result: SimResult) -> Question:
    pair = links.sim(result.a, result.b, result.kind)
    return lambda corpus: ScoreWorking(pair(corpus))


def verdict_table(result: SimResult, cut: bool = False) -> Table:
    """A row for each kind of score. The first is the one that the rest of the answer explains."""

    def row(reading: RankedScore) -> list[Cell]:
        own = reading.kind == result.kind
        link = working_of(result) if own else links.sim(result.a, result.b, reading.kind)
        return [
            Cell(reading.verdict.capitalize(), link, "verdict" if own else ""),
            Cell(f"{reading.score:.3f}", style="strong" if own else ""),
            Cell(reading.standing, style="" if own else "faint"),
        ]

    columns = (Column(""), Column("", right=True), Column("", share=1, cut=cut))
    return table_of(columns, list(map(row, result.readings)))


def groups_table(result: SimResult) -> Table:
    def row(group: Group) -> list[Cell]:
        link = links.shared_lines(result.a, result.b, *group.members)
        more = len(group.members) - len(group.words)
        leftovers = result.kind == "related" and group.label not in group.members
        words = f"{group.label}: " * leftovers + _listed(group.words)
        return [
            Cell(f"{group.share:.0%}" if group.share >= 0.005 else "<1%"),
            Cell(bar(group.share / largest, 6), style="good"),
            Cell(words, link, "faint" if leftovers else ""),
            Cell(f"+{more:,} more" if more else "", style="faint"),
        ]

    largest = max((group.share for group in result.groups), default=0) or 1
    columns = (
        Column("", right=True),
        Column(""),
        Column("", share=1, cut=True, tight=True),
        Column("", right=True, optional=True),
    )
    return table_of(columns, list(map(row, result.groups)), why_title(result))


def _listed(neighbours: Sequence[str]) -> str:
    """Slots may hold commas. Their own spaces are hard, so that a line is cut between two."""
    if any(" " in neighbour for neighbour in neighbours):
        return "\xa0│ ".join(neighbour.replace(" ", "\xa0") for neighbour in neighbours)
    return ", ".join(neighbours)


def entry_name(result: SimResult) -> str:
    return "slot" if result.kind == "alike" else "neighbour"


def why_title(result: SimResult) -> str:
    return (
        "The slots that both fill" if result.kind == "alike" else "The neighbours that they share"
    )


def shares_table(result: SimResult, bar_width: int = 6) -> Table:
    parts = result.contributions

    def row(rank: int) -> list[Cell]:
        part = parts[rank]
        link = links.shared_lines(result.a, result.b, part.word)
        return [
            Cell(part.word, link, "shared" if part.in_x and part.in_y else ""),
            Cell(bar(part.share / parts[0].share, bar_width), style="good"),
            Cell(f"{part.share:.1%}"),
        ]

    columns = (
        Column(entry_name(result), share=1, tight=True),
        Column("", optional=True),
        Column("share", right=True),
    )
    return Table(columns, len(parts), row, "Each one's share")


@report.register
def _working(working: ScoreWorking) -> Report:
    result = working.pair
    formula = formula_table(result.steps, places=4)
    return Report(result.summary(), (formula, parts_table(result), shares_table(result)))


def formula_table(steps: Sequence[Calculation], places: int, link: Question | None = None) -> Table:
    """Each step with its numbers put in, and under it what it means."""
    rows = []
    for step in steps:
        working = Cell(f"{step.formula} = {step.value:z.{places}f}", link)
        rows.append([Cell(step.name, style="strong"), working])
        rows.append([Cell(""), Cell(step.meaning, style="faint")])
    return table_of((Column(""), Column("", share=1)), rows, "The formula")


def parts_table(result: SimResult) -> Table:
    """Each number that goes into the formula, under its name."""
    p, pair = result.parameters, (result.a, result.b)
    value = "PMI" if p.method == "paper" else "weight"
    rows = []
    for word, other, name, total in zip(pair, pair[::-1], "XY", result.sums, strict=True):
        said = f"what {name} adds, by each {value} with {other}"
        rows.append((f"sum({word})", number(total, places=1), said))
    for word, own in zip(pair, result.self_scores or (), strict=False):
        rows.append((f"self({word})", number(own, places=1), f"both sums, for {word} with itself"))
    if p.method == "refined" and result.kind == "related":
        said = "how high each word stands in the other's list"
        rows.append(("direct", number(result.direct, places=4), said))
    lengths = len(result.x), len(result.y)
    for word, beta, name, length in zip(pair, result.beta, "XY", lengths, strict=True):
        said = f"the most that {name} may hold; its length is {length:,}"
        rows.append((f"β({word})", number(beta, places=1), said))
    for word, count in zip(pair, result.frequencies, strict=True):
        rows.append((f"f({word})", number(count, links.lines_of(word)), "how often it occurs"))
    rows += [
        ("m", number(result.tokens), "the words of the corpus, without stop words"),
        ("n", number(result.types), "the different words among them"),
        ("α", Cell(f"{p.alpha}"), "the window, in words on either side"),
        ("δ", Cell(f"{p.delta:g}"), "β = (ln f)² · log2 n / δ"),
        ("γ", Cell(f"{p.gamma:g}"), f"the power that each {value} is raised to"),
    ]
    columns = (Column(""), Column("", right=True), Column("", share=1))
    cells = [[Cell(name, style="strong"), figure, Cell(said)] for name, figure, said in rows]
    return table_of(columns, cells, "Its parts")
