"""The layouts of collocates, sketches, tallies and n-grams. Each number leads to its lines."""

from collections.abc import Callable, Sequence

from engine.concordance.results.frequencies import (
    Collocates,
    Ngrams,
    Relation,
    Sketch,
    Tally,
    Wording,
)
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

_WORDS_ACROSS = 3


@report.register
def _collocates(result: Collocates) -> Report:
    def lines(word: str) -> Question:
        return lambda c: c.collocate_lines(result.query, word, left=result.left, right=result.right)

    def row(place: int) -> list[Cell]:
        found = result.words[place]
        word = found.word
        together = lines(word)
        scores = found.logdice, found.ll, found.t, found.mi
        return [
            Cell(word, together),
            number(found.count, together),
            *(number(score, together, 2) for score in scores),
            number(found.documents, together),
            number(found.frequency, lambda corpus: corpus.lemma_lines(word)),
        ]

    columns = (
        Column("lemma"),
        *(Column(title, right=True) for title in ("count", "logDice", "LL", "t", "MI")),
        *(Column(title, right=True, optional=1) for title in ("documents", "in all")),
    )
    notes = [*result.notes, *more_rows(result.total, len(result.words))]
    if result.total:
        notes.append(f"{result.hits:,} hits in {result.size:,} running words.")
        if result.order == "mi" and result.min_count < 2:
            better = f"collocates {result.query} --sort mi --min-count 5"
            notes.append(f"MI favours rare words. Try `{better}`.")
    return Report(result.summary(), (Table(columns, len(result.words), row),), notes=tuple(notes))


@report.register
def _sketch(result: Sketch) -> Report:
    def lines(relation: Relation, word: str | None = None) -> Question:
        return lambda corpus: corpus.sketch_lines(result.query, relation.name, word)

    rows = []
    for relation in result.relations:
        words = [Cell(f"{w.word} {w.count:,}", lines(relation, w.word)) for w in relation.words]
        words += [Cell("")] * (-len(words) % _WORDS_ACROSS)
        head = [Cell(relation.name, style="strong"), number(relation.count, lines(relation))]
        for start in range(0, len(words), _WORDS_ACROSS):
            rows.append([*head, *words[start : start + _WORDS_ACROSS]])
            head = [Cell(""), Cell("")]
    columns = Column(""), Column("", right=True), *[Column("", share=1, tight=True)] * _WORDS_ACROSS
    notes = ("Each lemma has its count, and they are in order of logDice.",) * bool(rows)
    return Report(result.summary(), (table_of(columns, rows),), notes=(*result.notes, *notes))


@report.register
def _tally(result: Tally) -> Report:
    def lines(match: Wording) -> Question:
        return lambda corpus: corpus.tally_lines(result.query, match.tokens, by=result.by)

    notes = (*result.notes, *more_rows(result.total, len(result.matches)))
    return Report(result.summary(), (_frequencies("match", result.matches, lines),), notes=notes)


@report.register
def _ngrams(result: Ngrams) -> Report:
    def lines(ngram: Wording) -> Question:
        return lambda c: c.ngram_lines(ngram.tokens, containing=result.query, by=result.by)

    table = _frequencies(f"{result.n}-gram", result.ngrams, lines)
    notes = (*result.notes, *more_rows(result.total, len(result.ngrams)))
    return Report(result.summary(), (table,), notes=notes)


def _frequencies(
    title: str, wordings: Sequence[Wording], lines: Callable[[Wording], Question]
) -> Table:
    most = wordings[0].count if wordings else 1

    def row(place: int) -> list[Cell]:
        wording = wordings[place]
        link = lines(wording)
        share = Cell(bar(wording.count / most), style="faint")
        figures = number(wording.count, link), number(wording.documents, link)
        return [Cell(wording.text, link), *figures, share]

    figures = Column("count", right=True), Column("documents", right=True)
    return Table((Column(title, share=1, tight=True), *figures, Column("")), len(wordings), row)
