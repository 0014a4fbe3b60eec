"""The funnel from raw phrases to terms, a stage at a time, and the rules applied to one phrase."""

from collections.abc import Iterator

from engine import Corpus
from engine.terms.results import FunnelStage
from explorer.lessons.blocks import Frame, prose, tables
from explorer.reports import links
from explorer.reports.report import Cell, Column, bar, number, table_of

_BAR_WIDTH = 16
_EXAMPLES = 3


def funnel(corpus: Corpus) -> Iterator[Frame]:
    stages = corpus.funnel().stages
    most = max(stage.remaining for stage in stages) or 1
    columns = (
        Column("stage"),
        Column("change", right=True),
        Column("left", right=True),
        Column(""),
        Column("such as", share=1, cut=True),
    )
    rows = [_stage_row(stage, most) for stage in stages]
    # Stages still to come keep their room, so that the table does not move as it fills.
    blank = [[Cell(row[0].text, style="faint"), *_spaces(row[1:])] for row in rows]
    for done, stage in enumerate(stages, 1):
        change = "left out" if stage.removed else "added"
        examples = ", ".join(stage.examples[:_EXAMPLES])
        yield (
            tables(table_of(columns, rows[:done] + blank[done:])),
            prose(
                Cell(f"{stage.name}: {stage.description}.", style="strong"),
                f"The commonest that are {change}: {examples}."
                if examples
                else "Nothing changes here.",
            ),
        )


def _spaces(cells: list[Cell]) -> list[Cell]:
    return [Cell(" " * len(cell.text)) for cell in cells]


def _stage_row(stage: FunnelStage, most: int) -> list[Cell]:
    change = stage.added - stage.removed
    example = next(iter(stage.examples), "")
    return [
        Cell(stage.name),
        Cell(f"{change:+,}".replace("-", "−") if change else ""),
        number(stage.remaining),
        Cell(bar(stage.remaining / most, _BAR_WIDTH), style="good"),
        Cell(example, links.term_lines(example) if example else None),
    ]


def rules(corpus: Corpus, phrase: str) -> Iterator[Frame]:
    verdict = corpus.why(phrase)
    evidence = {
        1: links.term_lines(verdict.phrase, alone=verdict.alone > 0),
        2: links.phrase_lines(verdict.breach.noun_phrase) if verdict.breach else None,
        4: links.term_lines(verdict.phrase),
    }
    rows = [
        [
            Cell("✓", style="good") if rule.passed else Cell("✗", style="bad"),
            Cell(f"{rule.number} {rule.name}", evidence.get(rule.number), "strong"),
            Cell(rule.outcome + ("" if rule.passed or rule.binding else " (Waived.)")),
        ]
        for rule in verdict.rules
    ]
    table = table_of((Column(""), Column(""), Column("", share=1)), rows)
    explained = any(rule.binding and not rule.passed for rule in verdict.rules)
    outcome = f"So the rules leave out “{verdict.phrase}”." if explained else verdict.summary()
    yield tables(table), prose(Cell(outcome, style="strong"))


def clues(corpus: Corpus, phrase: str) -> Iterator[Frame]:
    """The parts of a phrase's score, and their sum beside what a term needs."""
    verdict = corpus.why(phrase)
    rows = [
        [Cell(part.name, style="strong"), _signed(part.value), Cell(part.working, style="faint")]
        for part in verdict.parts
    ]
    needed = "" if verdict.threshold is None else f"a term needs {verdict.threshold:g}"
    total = Cell(_signed(verdict.score).text, links.why(verdict.phrase), "shared")
    rows.append([Cell("score", style="shared"), total, Cell(needed)])
    yield (tables(table_of((Column(""), Column("", right=True), Column("", share=1)), rows)),)


def _signed(value: float) -> Cell:
    return Cell(f"{value:+z.2f}".replace("-", "−"), style="good" if value > 0 else "bad")


def scores(corpus: Corpus, *phrases: str) -> Iterator[Frame]:
    """Kit's method has no score: it goes by the two counts."""
    scored = corpus.settings.method == "refined"
    rows = [
        [
            Cell(each.phrase, links.why(each.phrase), "strong"),
            number(each.alone, links.term_lines(each.phrase, alone=True)),
            number(each.total, links.term_lines(each.phrase)),
            *[_signed(each.score)] * scored,
            Cell("listed", style="good") if each.accepted else Cell("left out", style="faint"),
        ]
        for each in map(corpus.why, phrases)
    ]
    figures = (Column(name, right=True) for name in ("alone", "total", *["score"] * scored))
    yield (tables(table_of((Column("phrase", share=1, tight=True), *figures, Column("")), rows)),)
