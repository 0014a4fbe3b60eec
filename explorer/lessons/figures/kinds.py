"""The two kinds of score: related by windows, and alike by slots."""

from collections.abc import Iterator

from engine import Corpus
from engine.similarity.results.pairs import KINDS, Kind
from explorer.lessons.blocks import Frame, tables
from explorer.reports import links
from explorer.reports.report import Cell, Column, Table, number, table_of
from explorer.reports.verdict import groups_table, plain_slot, verdict_table

_ROWS = 6


def verdict(corpus: Corpus, a: str, b: str) -> Iterator[Frame]:
    yield (tables(verdict_table(corpus.sim(a, b))),)


def nearest(corpus: Corpus, word: str) -> Iterator[Frame]:
    def table(kind: Kind, title: str) -> Table:
        found = corpus.similar(word, limit=_ROWS, kind=kind)
        rows = [
            [Cell(each.word), number(each.score, links.sim(found.word, each.word, kind))]
            for each in found.words
        ]
        columns = (Column("", share=1, tight=True), Column("", right=True))
        return table_of(columns, rows, f"{title} {found.word}")

    yield (tables(table("related", "Most related to"), table("alike", "Most like")),)


def company(corpus: Corpus, word: str) -> Iterator[Frame]:
    """The top of a word's two lists, with how often each was seen."""

    def table(kind: Kind, title: str) -> Table:
        found = corpus.neighbours(word, limit=_ROWS, kind=kind)
        rows = [
            [
                Cell(plain_slot(each.word)),
                number(each.count, links.pair_lines(found.word, each.word)),
            ]
            for each in found.words
        ]
        return table_of((Column(title, share=1, tight=True), Column("times", right=True)), rows)

    yield (tables(table("related", "words in its windows"), table("alike", "slots that it fills")),)


def slots(corpus: Corpus, a: str, b: str) -> Iterator[Frame]:
    yield (tables(groups_table(corpus.sim(a, b, kind="alike"))),)


def both_kinds(corpus: Corpus, *words: str) -> Iterator[Frame]:
    rows = []
    for a, b in zip(words[::2], words[1::2], strict=True):
        rows.append([Cell(f"{a} · {b}", style="strong")])
        for kind in KINDS:
            pair = corpus.sim(a, b, kind=kind)
            rows[-1] += [number(pair.score, links.sim(a, b, kind)), Cell(pair.verdict)]
    scores = (column for kind in KINDS for column in (Column(kind, right=True), Column("")))
    yield (tables(table_of((Column("pair", share=1, tight=True), *scores), rows)),)
