"""The layout of an evaluation: its plot, its figures, and misses that lead to their working."""

from collections.abc import Callable

from engine.evaluation.results import Estimate, Evaluation, Miss, MissKind
from engine.similarity.results.rankings import Measure
from explorer.reports import links
from explorer.reports.report import Cell, Column, Question, Report, Table, number, report, table_of
from explorer.reports.scatter import scatter

_TITLES = {
    "wrong": "Worst misses",
    "unanswered": "Unanswered",
    "missed": "Gold terms not listed",
    "extra": "Listed, not gold",
}


@report.register
def _evaluation(result: Evaluation) -> Report:
    plot = scatter(result.points, "gold rating", "score") if len(result.points) > 1 else []
    misses = [_miss_table(result, kind) for kind in result.miss_counts]
    return Report(
        result.summary(),
        (_figure_table(result), *misses),
        (result.coverage, *plot),
        result.notes,
    )


def _figure_table(result: Evaluation) -> Table:
    def interval(figure: Estimate) -> Cell:
        return (
            Cell("{:.3f} to {:.3f}".format(*figure.interval)) if figure.interval else number(None)
        )

    columns = (Column("figure"), Column("value", right=True), Column("95% interval"))
    rows = [[Cell(each.label), number(each.value), interval(each)] for each in result.figures]
    return table_of(columns, rows)


def _miss_table(result: Evaluation, kind: MissKind) -> Table:
    misses, total = result.worst(kind), result.miss_counts[kind]
    columns, cells = _LAYOUTS[result.task]

    def row(place: int) -> list[Cell]:
        miss = misses[place]
        line = Cell(str(miss.line or ""), style="faint")
        return [line, *cells(miss, result.measure), Cell(miss.reason)]

    count = f"{len(misses):,} of {total:,}" if len(misses) < total else f"{total:,}"
    framed = (Column("line", right=True), *columns, Column("why", share=2))
    return Table(framed, len(misses), row, f"{_TITLES[kind]} · {count}")


def _working(a: str, b: str, measure: Measure) -> Question:
    """`sim` shows the working of SOC-PMI, and `compare` that of its rivals."""
    if measure == "socpmi":
        return links.sim(a, b)
    return lambda corpus: corpus.compare(a, b)


def _value(value: str | float | None, link: Question | None = None) -> Cell:
    return Cell(value, link) if isinstance(value, str) else number(value, link)


def _pair_cells(miss: Miss, measure: Measure) -> list[Cell]:
    a, b = miss.words
    link = _working(a, b, measure)
    return [Cell(f"{a} · {b}", link), Cell(f"{miss.gold:g}"), _value(miss.found, link)]


def _question_cells(miss: Miss, measure: Measure) -> list[Cell]:
    word, *choices = miss.words
    answers = [
        Cell(answer, _working(word, answer, measure)) if isinstance(answer, str) else number(None)
        for answer in (miss.gold, miss.found)
    ]
    return [
        Cell(word, lambda corpus: corpus.choose(word, choices, measure=measure)),
        *answers,
    ]


def _phrase_cells(miss: Miss, measure: Measure) -> list[Cell]:
    return [
        Cell(miss.words[0], links.bracket(miss.words[0])),
        _value(miss.gold),
        _value(miss.found),
    ]


def _term_cells(miss: Miss, measure: Measure) -> list[Cell]:
    return [Cell(miss.words[0], links.why(miss.words[0])), _value(miss.found)]


def _headword_cells(miss: Miss, measure: Measure) -> list[Cell]:
    return [
        Cell(miss.words[0], links.similar(miss.words[0])),
        _value(miss.gold),
        _value(miss.found),
    ]


def _item(title: str) -> Column:
    return Column(title, share=2, tight=True)


_LAYOUTS: dict[str, tuple[tuple[Column, ...], Callable[[Miss, Measure], list[Cell]]]] = {
    "pairs": ((_item("pair"), Column("rating", True), Column("score", True)), _pair_cells),
    "synonyms": ((Column("word"), Column("answer"), Column("chosen")), _question_cells),
    "thesaurus": (
        (Column("headword"), Column("relatives", True), Column("found", True)),
        _headword_cells,
    ),
    "bracketing": ((_item("phrase"), Column("gold"), Column("found")), _phrase_cells),
    "terms": ((_item("term"), Column("count", right=True)), _term_cells),
}
