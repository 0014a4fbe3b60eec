"""Layouts for the answers that are built on the score of a pair."""

from engine.similarity.results.pairs import KINDS, PmiWorking
from engine.similarity.results.rankings import (
    HALF_EVIDENCE,
    MeasureComparison,
    OutlierResult,
    SecondOrderWords,
    SimilarResult,
    SimilarWord,
    SynonymChoice,
    TextSimilarity,
    Thesaurus,
)
from explorer.reports import links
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
from explorer.reports.verdict import OPPOSED, formula_table, plain_slot

_SCORE = Column("score", right=True)
_COUNTS = Column("count", right=True), Column("spread", right=True, optional=2)


def _marked(near: SimilarWord) -> str:
    return f"{near.word}\xa0{OPPOSED}" if near.opposed else near.word


@report.register
def _similar(result: SimilarResult) -> Report:
    def row(rank: int) -> list[Cell]:
        near = result.words[rank]
        pair = links.sim(result.word, near.word, result.kind)
        return [
            Cell(str(rank + 1), style="faint"),
            Cell(_marked(near), pair),
            number(near.score, pair),
            Cell(bar(near.score / result.words[0].score, 12), style="good"),
            Cell(near.word_class, style="faint"),
            number(near.frequency, links.lines_of(near.word)),
            number(near.spread, links.lines_of(near.word)),
        ]

    word = Column("word", share=1, tight=True)
    columns = (Column("", True), word, _SCORE, Column(""), Column("class", optional=1), *_COUNTS)
    notes = result.notes
    if any(near["opposed"] for near in result.words.tolist()):
        notes += (f"{OPPOSED} set against “{result.word}” in the text: see `opposed A B`.",)
    return Report(result.summary(), (Table(columns, len(result.words), row),), notes=notes)


@report.register
def _thesaurus(result: Thesaurus) -> Report:
    def row(place: int) -> list[Cell]:
        entry = result.entries[place]
        nearest = ", ".join(map(_marked, entry.words))
        return [Cell(entry.word, links.similar(entry.word), "strong"), Cell(nearest)]

    columns = (Column("word", share=1, tight=True), Column("most similar", share=3))
    return Report(result.summary(), (Table(columns, len(result.entries), row),), notes=result.notes)


@report.register
def _choice(result: SynonymChoice) -> Report:
    kinds = KINDS if any(each.alike is not None for each in result.candidates) else ()
    rows = [
        [
            Cell("✓" if each.word == result.answer else "", style="good"),
            Cell(each.word, links.sim(result.word, each.word)),
            number(each.score),
            *(number(getattr(each, k), links.sim(result.word, each.word, k)) for k in kinds),
            Cell(" ".join(filter(None, [", ".join(each.shared), each.note]))),
        ]
        for each in result.candidates
    ]
    parts = (Column(kind, right=True, optional=1) for kind in kinds)
    columns = (Column(""), Column("candidate"), _SCORE, *parts, Column("mostly from", share=1))
    return Report(result.summary(), (table_of(columns, rows),), notes=result.notes)


@report.register
def _comparison(result: MeasureComparison) -> Report:
    a, b = result.a, result.b
    rows = []
    for each in result.measures:
        labels = [part.label for part in each.parts]
        evidence = {
            "pmi": links.pair_lines(a, b),
            "lsa": None,
        }.get(each.measure, links.shared_lines(a, b, *labels))
        first, *later = each.working.split("; ")
        rows.append([Cell(each.name, style="strong"), number(each.score, evidence), Cell(first)])
        rows += [[Cell(""), Cell(""), Cell(step)] for step in later]
        if labels:
            # A dimension of LSA is labelled by several words.
            mostly = ("; " if each.measure == "lsa" else ", ").join(labels)
            rows.append([Cell(""), Cell(""), Cell(f"mostly {mostly}", style="faint")])
    columns = (Column("measure"), _SCORE, Column("working", share=1))
    return Report(result.summary(), (table_of(columns, rows),), notes=result.notes)


@report.register
def _pmi(result: PmiWorking) -> Report:
    together = links.pair_lines(result.word, result.neighbour)
    counts = [
        number(result.fb, together),
        number(result.f_word, links.lines_of(result.word)),
        number(result.f_neighbour, _lines_of_neighbour(result)),
        number(result.tokens),
    ]
    names = ("fb", f"f({result.word})", f"f({plain_slot(result.neighbour)})", "m")
    counted = table_of([Column(name, True) for name in names], [counts])
    return Report(result.summary(), (counted, formula_table(result.steps, 3, together)))


def _lines_of_neighbour(result: PmiWorking) -> Question:
    if result.kind == "alike":
        return lambda corpus: corpus.slot_lines(result.neighbour)
    return links.lines_of(result.neighbour)


@report.register
def _outlier(result: OutlierResult) -> Report:
    rows = [
        [
            Cell(
                each.word, links.lines_of(each.word), "bad" if each.word == result.outlier else ""
            ),
            number(each.weighed),
            number(each.fit),
            number(each.frequency, links.lines_of(each.word)),
            Cell(each.closest or ""),
            number(each.score, links.sim(each.word, each.closest) if each.closest else None),
        ]
        for each in result.words
    ]
    figures = (Column(name, right=True) for name in ("weighed", "mean score", "count"))
    table = table_of((Column("word"), *figures, Column("closest"), _SCORE), rows)
    working = "weighed = (count · mean score + {0} · the mean of all) / (count + {0})"
    return Report(result.summary(), (table,), (working.format(HALF_EVIDENCE),), result.notes)


@report.register
def _textsim(result: TextSimilarity) -> Report:
    rows = [
        [
            Cell(pair.a or "·"),
            Cell(pair.b or "·"),
            number(pair.score, links.sim(pair.a, pair.b) if pair.a and pair.b else None),
            *(
                Cell("")
                if value is None
                else number(value, links.sim(str(pair.a), str(pair.b), kind))
                for kind, value in zip(KINDS, (pair.related, pair.alike), strict=True)
            ),
        ]
        for pair in result.alignment
    ]
    working = "The sum of the scores × ({0} + {1}) / (2 · {0} · {1})".format(*result.lengths)
    parts = (Column(kind, right=True, optional=1) for kind in KINDS)
    table = table_of((Column("first text"), Column("second text"), _SCORE, *parts), rows)
    return Report(result.summary(), (table,), (working,), result.notes)


@report.register
def _second_order(result: SecondOrderWords) -> Report:
    def row(rank: int) -> list[Cell]:
        found = result.words[rank]
        word = Cell(found.word, links.sim(result.word, found.word))
        return [word, number(found.score, places=1), *map(number, (found.pairs, found.frequency))]

    figures = (Column(title, right=True) for title in ("PMI in all", "pairs", "count"))
    table = Table((Column("word", share=1, tight=True), *figures), len(result.words), row)
    more = more_rows(result.total, len(result.words))
    return Report(result.summary(), (table,), notes=(*result.notes, *more))
