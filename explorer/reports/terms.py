"""Layouts for terms, the reasons for them, and the word list."""

from collections.abc import Sequence
from operator import methodcaller

from engine.terms.results import Funnel, Term, TermDetails, TermList, TextUnits, Verdict, WordList
from explorer.reports import links
from explorer.reports.report import Cell, Column, Report, Table, bar, number, report, table_of

_FIGURES = {"keyness": "keyness", "cvalue": "C-value", "in_terms": "in terms"}


@report.register
def _terms(result: TermList) -> Report:
    table = terms_table(
        result.terms, result.order, reasons=result.with_rejected, method=result.method
    )
    return Report(result.summary(), (table,))


def terms_table(
    terms: Sequence[Term],
    order: str = "score",
    title: str = "",
    reasons: bool = False,
    method: str = "",
) -> Table:
    """The last figure is the one that the list is ordered by."""
    # The paper's score is the count alone, which has its column already.
    figure = order if order in _FIGURES else "in_terms" if method == "paper" else "score"
    link = links.details if figure == "in_terms" else links.why

    def row(rank: int) -> list[Cell]:
        term = terms[rank]
        name = term.term if term.accepted else f"({term.term})"
        return [
            Cell(str(rank + 1), style="faint"),
            Cell(name, links.term_lines(term.term), "" if term.accepted else "faint"),
            Cell(term.tags, style="faint"),
            number(term.alone, links.term_lines(term.term, alone=True)),
            number(term.total, links.term_lines(term.term)),
            number(getattr(term, figure), link(term.term), places=2),
            *[Cell(term.reason)] * reasons,
        ]

    columns = (
        Column("", right=True),
        Column("term", share=3),
        Column("tags", share=1),
        Column("alone", right=True),
        Column("total", right=True),
        Column(_FIGURES.get(figure, figure), right=True),
        *[Column("reason", share=4)] * reasons,
    )
    return Table(columns, len(terms), row, title)


@report.register
def _verdict(result: Verdict) -> Report:
    counts = [
        number(result.alone, links.term_lines(result.phrase, alone=True)),
        number(result.total, links.term_lines(result.phrase)),
        number(result.score, places=2),
        number(result.threshold, places=2),
    ]
    breach = links.phrase_lines(result.breach.noun_phrase) if result.breach else None
    evidence = {1: counts[0].link, 2: breach, 4: counts[1].link}
    rules = [
        [
            Cell(f"{rule.number} {rule.name}", evidence.get(rule.number)),
            Cell("✓ pass", style="good")
            if rule.passed
            else Cell("✗ fail" if rule.binding else "✗ waived", style="bad"),
            Cell(rule.outcome),
        ]
        for rule in result.rules
    ]
    parts = [
        [Cell(part.name), Cell(f"{part.value:+z.2f}", counts[1].link), Cell(part.working)]
        for part in result.parts
    ]
    working = Column("working", share=1)
    tables = (
        table_of([Column(name, True) for name in ("alone", "total", "score", "needs")], [counts]),
        table_of((Column("rule"), Column(""), working), rules),
        table_of((Column("part of the score"), Column("", True), working), parts),
    )
    return Report(result.summary(), tables)


@report.register
def _details(result: TermDetails) -> Report:
    term = result.verdict.phrase
    examples = [
        [Cell(sentence, links.lines_at(f"examples of {term}", result.examples))]
        for sentence in result.sentences
        if sentence not in result.definitions
    ]
    definitions = [
        [Cell(sentence, links.lines_at(f"definitions of {term}", result.defining))]
        for sentence in result.definitions
    ]
    variants = [
        [Cell(each.text, links.lines_at(each.text, each.hits)), Cell(each.kind), number(each.count)]
        for each in result.variants
    ]
    related = [
        [
            Cell(other.term, links.details(other.term)),
            number(other.score, links.sim(term, other.term)),
        ]
        for other in result.related
    ]
    tables = (
        table_of([Column("definition in the text", share=1)], definitions),
        table_of([Column("example", share=1)], examples),
        table_of((Column("variant"), Column("kind"), Column("count", True)), variants),
        terms_table(result.nested, title="Nested in it"),
        terms_table(result.containing.first(25), title="Terms that contain it"),
        table_of((Column("related term"), Column("SOC-PMI", True)), related),
    )
    return Report(result.summary(), tables)


@report.register
def _units(result: TextUnits) -> Report:
    return Report(result.summary(), (terms_table(result.units.terms, method="paper"),))


@report.register
def _funnel(result: Funnel) -> Report:
    most = max(stage.remaining for stage in result.stages) or 1
    rows = [
        [
            Cell(stage.name),
            Cell(f"{stage.added - stage.removed:+,}" if stage.added or stage.removed else ""),
            number(stage.remaining),
            Cell(bar(stage.remaining / most, 12), style="good"),
            Cell(
                "; ".join(stage.examples), links.why(stage.examples[0]) if stage.examples else None
            ),
        ]
        for stage in result.stages
    ]
    columns = (
        Column("stage"),
        Column("change", True),
        Column("left", True),
        Column(""),
        Column("such as", share=1),
    )
    return Report(result.summary(), (table_of(columns, rows),))


@report.register
def _wordlist(result: WordList) -> Report:
    def row(rank: int) -> list[Cell]:
        word = result[rank]
        lines = methodcaller("word_lines", word.word, by=result.by, word_class=result.word_class)
        return [
            Cell(str(rank + 1), style="faint"),
            Cell(word.word, lines),
            number(word.count, lines),
            number(word.per_million, places=1),
            number(word.reference_per_million, places=1),
            number(word.keyness, places=2),
            number(word.documents),
            number(word.dp, places=2),
        ]

    names = ("count", "per million", "reference", "keyness", "documents", "DP")
    figures = (Column(name, True) for name in names)
    columns = (Column("", True), Column("word", share=1), *figures)
    return Report(result.summary(), (Table(columns, len(result), row),))
