"""Layouts for the ladder, its tree, and the list of ambiguous phrases."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from engine.phrases.results import Ambiguous, Bracketing, LadderStep, PhraseComparison
from explorer.reports import links
from explorer.reports.report import Cell, Column, Question, Report, Table, number, report, table_of
from explorer.reports.trees import drawn

_VERDICTS = {"left": "◀ left", "right": "right ▶", "undecided": "undecided"}


@report.register
def _bracketing(result: Bracketing) -> Report:
    explanations = (f"{n}. {step.explanation}" for n, step in enumerate(result.steps, 1))
    return Report(
        result.summary(),
        (steps_table(result, len(result.steps)),),
        tuple(drawn(result.tree, room=80)),
        (*explanations, *result.notes),
    )


def steps_table(result: Bracketing, revealed: int) -> Table:
    """A row for each of `all_steps`. After the first `revealed` tried steps, only rungs show.

    The counts face each other like the score of a match, each beside its own pair.
    """
    steps, hidden = result.all_steps, result.steps[revealed:]
    undisclosed = {step.comparison for step in hidden}

    def row(place: int) -> list[Cell]:
        step = steps[place]
        decides = step.tried and step.verdict != "undecided"
        verdict = _VERDICTS[step.verdict] if step.tried else "not needed"
        cells = [
            Cell(str(result.steps.index(step) + 1) if step.tried else "", style="faint"),
            Cell(step.measure, style="" if step.tried else "faint"),
            Cell(step.source, style="faint"),
            *_side(step, "left"),
            Cell(":", style="faint"),
            *reversed(_side(step, "right")),
            Cell(f"×{step.factor:.3g}" * (step.tried and step.counted)),
            Cell(verdict, style="good" if decides else "faint"),
        ]
        if step in hidden or (not step.tried and step.comparison in undisclosed):
            blank = [Cell(" " * len(cell.text)) for cell in cells[3:]]
            return [cells[0], replace(cells[1], style="faint"), cells[2], *blank]
        return cells

    columns = (
        Column("", right=True, optional=3),
        Column("rung"),
        Column("source"),
        Column("left pair", right=True, share=1, tight=True),
        Column("", right=True),
        Column(""),
        Column(""),
        Column("right pair", share=1, tight=True),
        Column("needs", optional=2),
        Column("verdict"),
    )
    return Table(columns, len(steps), row)


def step_lines(step: LadderStep, side: Literal["left", "right"]) -> Question:
    return lambda corpus: corpus.step_lines(step, side)


def count_cell(step: LadderStep, side: Literal["left", "right"]) -> Cell:
    """A step that rests on the form of the phrase has a tick in place of a count."""
    count = getattr(step, side)
    text = f"{count:,}" if step.counted else "✓" if count else "–"
    link = step_lines(step, side) if step.has_lines else None
    return Cell(text, link, "key" if step.tried else "")


def _side(step: LadderStep, side: Literal["left", "right"]) -> tuple[Cell, Cell]:
    pair = Cell(" · ".join(step.pairs[side == "right"]), style="" if step.tried else "faint")
    wins = step.tried and step.verdict == side
    return replace(pair, style="strong") if wins else pair, count_cell(step, side)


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
        replace(steps_table(ladder, len(ladder.steps)), title="The ladder"),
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
        rung = Cell(phrase.decided_by or "undecided", style="" if phrase.decided else "faint")
        hidden = is_hidden(phrase.phrase)
        return [
            Cell(phrase.phrase if hidden else phrase.bracketed, links.bracket(phrase.phrase)),
            number(phrase.count, links.phrase_lines(phrase.phrase, alone=True)),
            Cell("?", style="faint") if hidden else rung,
            Cell("contested" * phrase.contested, style="faint"),
        ]

    columns = (
        Column("phrase", share=1),
        Column("count", right=True),
        Column("decided by", optional=True),
        Column("", optional=2),
    )
    return Table(columns, len(result.phrases), row)
