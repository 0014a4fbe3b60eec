"""A pair's score in plain words, the groups of neighbours that made it, and its formula."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.results.base import Result, Row
from engine.similarity.results.pairs import Calculation, Group, Parameters, RankedScore, SimResult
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

OPPOSED = "≠"
_DIRECT = "(they meet each other)"


@dataclass(frozen=True)
class PairDetail(Result):
    """The same answer as `pair`, in another layout."""

    pair: SimResult

    @property
    def parameters(self) -> Parameters:
        return self.pair.parameters

    def summary(self) -> str:
        return self.pair.summary()

    def rows(self) -> list[Row]:
        return self.pair.rows()

    def to_dict(self) -> dict[str, Any]:
        return self.pair.to_dict()


class ScoreWorking(PairDetail):
    """The formula, and its parts."""


class SharedGroups(PairDetail):
    """The shared neighbours in groups, and the share of each."""


def detail_of(result: SimResult, layout: type[PairDetail]) -> Question:
    pair = links.sim(result.a, result.b, result.kind)
    return lambda corpus: layout(pair(corpus))


def verdict_table(result: SimResult) -> Table:
    """A row for each kind of score. The first is the one that the rest of the answer explains."""

    def row(reading: RankedScore) -> list[Cell]:
        own, other = reading.kind == result.kind, links.sim(result.a, result.b, reading.kind)
        link = detail_of(result, ScoreWorking) if own else other
        return [
            Cell(reading.verdict.capitalize(), link, "verdict" if own else ""),
            Cell(f"{reading.score:.3f}", style="strong" if own else ""),
            Cell(reading.standing, style="" if own else "faint"),
        ]

    columns = (Column(""), Column("", right=True), Column("", share=1))
    rows = list(map(row, result.readings))
    if result.opposition:
        mark = Cell("Opposed", links.opposed(result.a, result.b))
        rows.append([mark, Cell(OPPOSED), Cell(result.opposition.reason)])
    return table_of(columns, rows)


def opposition_notes(result: SimResult) -> tuple[str, ...]:
    return (f"{OPPOSED} {result.opposition.reason}",) if result.opposition else ()


def verdict_line(result: SimResult, brief: bool) -> list[Cell]:
    """The score and how high that is, and then the verdict of the other kind of score."""
    own, *others = result.readings
    if own.percentile is None and own.score:
        rest = ". There is too little text to tell if that is high."
        return [Cell(f"Score {own.score:.3f}", style="verdict"), Cell(rest)]
    if not own.score or own.percentile is None:
        standing = "."
    elif brief:
        share = "all" if own.percentile == 100 else f"{int(own.percentile)}% of"
        standing = f", above {share} comparable pairs."
    else:
        standing = f". {own.standing}"
    cells = [Cell(f"{own.verdict.capitalize()}: {own.score:.3f}", style="verdict"), Cell(standing)]
    for other in others:
        if other.percentile is not None and other.score:
            aspect = "" if other.kind == "alike" else " in topic"
            score = "" if brief else f" ({other.score:.3f})"
            cells.append(Cell(f" {other.verdict.capitalize()}{aspect}{score}.", style="faint"))
    return cells


def plain_slot(text: str) -> str:
    """The engine writes what is no word of a slot in angles, as it has to be typed."""
    text = re.sub(r"‹near› ([^\s,]+)", r"near “\1”", text)
    return re.sub(r"‹(start|end|number)›", r"(\1)", text)


def percent(share: float, places: int = 0) -> str:
    least = 10.0 ** -(places + 2)
    return f"{share:.{places}%}" if share >= least / 2 else f"<{least:.{places}%}"


def _direct_shares(result: SimResult) -> dict[str, float]:
    """What the two words add by being in each other's lists. Neither is a shared neighbour."""
    return {part["word"]: part["share"] for part in result.contributions.tolist() if part["direct"]}


def _direct_cell(result: SimResult) -> Cell:
    return Cell(_DIRECT, links.pair_lines(result.a, result.b), "faint")


def groups_table(result: SimResult, bar_width: int = 6) -> Table:
    """With no bar, it suits a narrow pane: only the share, and words that wrap."""
    direct = _direct_shares(result)
    groups = [
        Group(group.label, members, group.share - sum(direct.get(m, 0) for m in group.members))
        for group in result.groups
        if (members := tuple(member for member in group.members if member not in direct))
    ]
    groups.sort(key=lambda group: -group.share)
    largest = max((*(group.share for group in groups), sum(direct.values()))) or 1

    def row(share: float, words: Cell, more: int) -> list[Cell]:
        if not bar_width:
            return [Cell(percent(share)), words]
        length = Cell(bar(share / largest, bar_width), style="good")
        rest = Cell(f"+{more:,} more" if more else "", style="faint")
        return [Cell(percent(share)), length, words, rest]

    def words(group: Group) -> Cell:
        link = links.shared_lines(result.a, result.b, *group.members)
        if result.kind == "alike" or group.label in (*group.members, *direct):
            return Cell(_listed(list(map(plain_slot, group.words))), link)
        return Cell(f"{group.label}: {_listed(group.words)}", link, "faint")

    rows = [row(g.share, words(g), len(g.members) - len(g.words)) for g in groups]
    if direct:
        rows.append(row(sum(direct.values()), _direct_cell(result), 0))
    columns = (
        Column("", right=True),
        *([Column("")] if bar_width else []),
        Column("", share=1, cut=bool(bar_width), tight=True),
        *([Column("", right=True, optional=True)] if bar_width else []),
    )
    return table_of(columns, rows, why_title(result))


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
    """What the two words add by meeting each other is one row, in its place by size."""
    parts = [part for part in result.contributions.tolist() if not part["direct"]]
    if direct := _direct_shares(result):
        parts.append({"share": sum(direct.values()), "direct": True})
        parts.sort(key=lambda part: -part["share"])

    def row(rank: int) -> list[Cell]:
        part = parts[rank]
        if part["direct"]:
            name = _direct_cell(result)
        else:
            link = links.shared_lines(result.a, result.b, part["word"])
            in_both = part["in_x"] and part["in_y"]
            name = Cell(plain_slot(part["word"]), link, "shared" if in_both else "")
        length = bar(part["share"] / parts[0]["share"], bar_width)
        return [name, Cell(length, style="good"), Cell(percent(part["share"], 1))]

    columns = (Column("", share=1, tight=True), Column("", optional=True), Column("", right=True))
    return Table(columns, len(parts), row, "Each one's share of the score")


@report.register
def _grouped(grouped: SharedGroups) -> Report:
    result = grouped.pair
    tables = groups_table(result), shares_table(result, bar_width=12)
    return Report(result.summary(), tables, notes=result.notes)


@report.register
def _working(working: ScoreWorking) -> Report:
    result = working.pair
    formula = formula_table(result.steps, places=4)
    return Report(result.summary(), (formula, parts_table(result)))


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
