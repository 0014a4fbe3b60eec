"""How a measure is tested: by synonym questions, and against ratings."""

from collections.abc import Iterator

from engine import Corpus
from engine.similarity.results.rankings import Measure, SynonymChoice
from explorer.lessons.blocks import Frame, TableBlock, prose, tables
from explorer.reports import links
from explorer.reports.report import Cell, Column, number, table_of

_SHARED = 3
_MEASURES: dict[Measure, str] = {
    "pmi": "first-order PMI",
    "ppmi-cosine": "cosine",
    "lsa": "LSA",
    "socpmi": "SOC-PMI",
}


def _choice_table(choice: SynonymChoice) -> TableBlock:
    rows = [
        [
            Cell(each.word, style="shared" if each.word == choice.answer else ""),
            number(each.score),
            Cell(
                " │ ".join(each.shared[:_SHARED]),
                links.shared_lines(choice.word, each.word, *each.shared) if each.shared else None,
            ),
        ]
        for each in choice.candidates
    ]
    shared = Column(f"what it shares with {choice.word}", share=1, cut=True)
    return tables(table_of((Column("word"), Column("score", right=True), shared), rows))


def question(corpus: Corpus, word: str, candidates: str) -> Iterator[Frame]:
    """A column for each measure, in which the word that it chooses is marked."""
    answers = [corpus.choose(word, candidates.split(), measure=measure) for measure in _MEASURES]

    def cell(answer: SynonymChoice, candidate: str) -> Cell:
        text = number(answer.scores[candidate]).text
        return Cell(f"▸{text}", style="shared") if candidate == answer.answer else Cell(text)

    rows = [
        [Cell(each, links.sim(word, each), "strong"), *(cell(answer, each) for answer in answers)]
        for each in sorted(answers[0].scores)
    ]
    columns = (Column(""), *(Column(name, right=True) for name in _MEASURES.values()))
    yield tables(table_of(columns, rows)), prose(Cell("▸ the measure's choice", style="faint"))


def rated(corpus: Corpus, *words: str) -> Iterator[Frame]:
    rows = [
        [
            Cell(f"{a} · {b}", style="strong"),
            Cell(rating),
            number(corpus.score(a, b), links.sim(a, b)),
        ]
        for a, b, rating in zip(words[::3], words[1::3], words[2::3], strict=True)
    ]
    columns = (Column("pair"), Column("rating", right=True), Column("SOC-PMI", right=True))
    yield (tables(table_of(columns, rows)),)


def correlations(corpus: Corpus, file: str) -> Iterator[Frame]:
    """How well each measure agrees with a file of rated pairs."""
    rows = []
    for measure, name in _MEASURES.items():
        figure = corpus.evaluate("pairs", file, measure=measure).figure("pearson")
        interval = "{:z.2f} to {:z.2f}".format(*figure.interval) if figure.interval else ""
        rows.append([Cell(name, style="strong"), number(figure.value, places=2), Cell(interval)])
    columns = (Column("measure"), Column("correlation", right=True), Column("95% interval"))
    yield (tables(table_of(columns, rows)),)
