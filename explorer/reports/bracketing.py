"""Layouts for the ladder, its tree, and the list of ambiguous phrases."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from engine.phrases.results import (
    MEASURES,
    Ambiguous,
    BracketClue,
    Bracketing,
    LadderStep,
    PairCounts,
    PhraseComparison,
    SecondOpinion,
)
from explorer.reports import links
from explorer.reports.report import Cell, Column, Question, Report, Table, number, report, table_of
from explorer.reports.trees import drawn

OWN_USES = "The rungs leave out the uses of the phrase itself."
_VERDICTS = {"left": "◀ left", "right": "right ▶", "undecided": "undecided"}


class LadderRow(NamedTuple):
    """A row of the ladder's table, with its `counts` if it has any, and a sentence about it."""

    cells: list[Cell]
    counts: PairCounts | None
    sentence: str


@report.register
def _bracketing(result: Bracketing) -> Report:
    last_steps = {step.comparison: step for step in result.steps}
    said = [each.explanation for each in result.opinions or last_steps.values()]
    if len(said) > 1:
        said = [f"{number}. {sentence}" for number, sentence in enumerate(said, 1)]
    if result.opinions and result.total:
        said.append(OWN_USES)
    tree = tuple(drawn(result.tree, room=80))
    return Report(result.summary(), _ladder_tables(result), tree, (*said, *result.notes))


def _ladder_tables(result: Bracketing) -> tuple[Table, ...]:
    numbers = sorted({step.comparison for step in result.steps})
    return tuple(ladder_table(result, n, ladder_rows(*result.comparison(n))) for n in numbers)


def ladder_table(result: Bracketing, comparison: int, rows: Sequence[LadderRow]) -> Table:
    """The counts face each other like the score of a match, under the names of their pairs."""
    left, right = (" · ".join(pair) for pair in result.comparison(comparison)[0][0].pairs)
    number = f"{comparison}. " if result.steps[-1].comparison > 1 else ""
    columns = (
        Column(""),
        Column("", right=True),
        Column(""),
        Column(""),
        Column("", share=1, tight=True),
        Column(""),
    )
    title = f"{number}Kit's ladder:  {left}  against  {right}"
    return table_of(columns, [row.cells for row in rows], title)


def ladder_rows(
    rungs: Sequence[LadderStep],
    opinion: SecondOpinion | None,
    revealed: int = len(MEASURES),
    clues: bool = True,
) -> list[LadderRow]:
    """The three rungs, and then any second opinion.

    Until the last rung that was tried is `revealed`, later ones look alike, needed or not.
    """
    if revealed >= sum(step.tried for step in rungs):
        revealed = len(rungs)
    rows = [_rung_row(step, place < revealed) for place, step in enumerate(rungs)]
    if opinion:
        stance = (
            "agrees with the ladder"
            if opinion.verdict in (s.verdict for s in rungs)
            else "takes over from the ladder"
        )
        cells = [
            Cell("Second opinion, in all" if clues else "Second opinion", style="strong"),
            *_counts(None),
            Cell("overrules the ladder", style="bad") if opinion.overrules else Cell(stance),
            replace(_points(opinion.points), style="good")
            if clues
            else Cell(_VERDICTS[opinion.verdict], style="good"),
        ]
        rows.append(LadderRow(cells, None, opinion.explanation))
        if clues:
            rows += map(_clue_row, opinion.clues)
    return rows


def _rung_row(step: LadderStep, revealed: bool) -> LadderRow:
    low, high = sorted((step.left, step.right))
    name, needs = f"{step.measure:<6}{step.meaning}", f"needs more than {step.factor:g} ×"
    if not revealed:
        cells = [Cell(name, style="faint"), *_counts(None), Cell(needs, style="faint"), Cell("")]
        return LadderRow(cells, None, "")
    if not step.tried:
        cells = [
            Cell(name, style="faint"),
            *_counts(step),
            Cell(""),
            Cell("not needed", style="faint"),
        ]
    elif step.verdict == "undecided":
        cells = [
            Cell(name),
            *_counts(step),
            Cell(f"{needs} {low:,}"),
            Cell("undecided", style="faint"),
        ]
    else:
        test = Cell(f"{high:,} > {step.factor:g} × {low:,}", style="strong")
        cells = [Cell(name), *_counts(step), test, Cell(_VERDICTS[step.verdict], style="good")]
    return LadderRow(cells, step, step.explanation)


def _clue_row(clue: BracketClue) -> LadderRow:
    cells = [
        Cell(f"  {clue.label}"),
        *_counts(clue.counts),
        Cell(clue.working),
        _points(clue.points),
    ]
    return LadderRow(cells, clue.counts, f"{clue.reason[0].upper()}{clue.reason[1:]}.")


def _points(points: float) -> Cell:
    """Each side has its own margin, so that the column reads like a pair of scales."""
    if not points:
        return Cell("  even", style="faint")
    return Cell(f"◀ {points:.1f}" if points > 0 else f"{-points:7.1f} ▶")


def _counts(counts: PairCounts | None) -> list[Cell]:
    if counts is None:
        return [Cell("")] * 3
    return [count_cell(counts, "left"), Cell(":", style="faint"), count_cell(counts, "right")]


def step_lines(counts: PairCounts, side: Literal["left", "right"]) -> Question:
    return lambda corpus: corpus.step_lines(counts, side)


def count_cell(counts: PairCounts, side: Literal["left", "right"]) -> Cell:
    return number(getattr(counts, side), step_lines(counts, side) if counts.has_lines else None)


@report.register
def _comparison(result: PhraseComparison) -> Report:
    ladder = result.bracketing
    names = [" · ".join(pair.pair) for pair in result.pairs]
    counts = [
        [
            Cell(name),
            number(pair.together, links.count_lines("fco", *pair.pair)),
            number(pair.first, links.subterm_lines(pair.pair[0])),
            number(pair.second, links.subterm_lines(pair.pair[1])),
        ]
        for name, pair in zip(names, result.pairs, strict=True)
    ]
    measures = [
        [
            Cell(each.measure),
            *(Cell("·" if value is None else f"{value:.3g}") for value in each.values),
            Cell(_VERDICTS.get(each.verdict or "", "")),
            Cell(each.formula, style="faint"),
        ]
        for each in result.measures
    ]
    figures = (Column(name, right=True) for name in ("together", "first word", "second word"))
    values = (Column(name, right=True, share=2, tight=True) for name in names)
    tables = (
        *_ladder_tables(ladder),
        table_of((Column("pair"), *figures), counts),
        table_of((Column("measure"), *values, Column(""), Column("", share=1)), measures),
    )
    return Report(result.summary(), tables)


@report.register
def _ambiguous(result: Ambiguous) -> Report:
    return Report(result.summary(), (ambiguous_table(result),))


def ambiguous_table(
    result: Ambiguous, is_hidden: Callable[[str], bool] = lambda phrase: False
) -> Table:
    """A hidden phrase has no brackets, and does not say what decided it."""

    def row(place: int) -> list[Cell]:
        phrase = result.phrases[place]
        rung = Cell(phrase.decided_by or "none", style="" if phrase.decided_by else "faint")
        hidden = is_hidden(phrase.phrase)
        return [
            Cell(phrase.phrase if hidden else phrase.bracketed, links.bracket(phrase.phrase)),
            number(phrase.count, links.phrase_lines(phrase.phrase, alone=True)),
            Cell("?", style="faint") if hidden else rung,
            Cell("overruled" if phrase.overruled and not hidden else "", style="bad"),
            Cell("contested" if phrase.contested else "", style="faint"),
        ]

    columns = (
        Column("phrase", share=1),
        Column("count", right=True),
        Column("rung", optional=1),
        Column("", optional=1),
        Column("", optional=2),
    )
    return Table(columns, len(result.phrases), row)
