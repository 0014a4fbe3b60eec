"""X and Y, the words that they share, and first-order PMI beside SOC-PMI."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from engine import Corpus
from engine.similarity.results.pairs import ListEntry
from explorer.lessons.blocks import Frame, TableBlock, only, prose, tables
from explorer.reports import links
from explorer.reports.report import Cell, Column, Table, bar, number, table_of
from explorer.reports.similarity import LEGEND, list_tables

_ROWS = 25
_LEVELS = 8


def lists(corpus: Corpus, a: str, b: str) -> Iterator[Frame]:
    """Short lists that are full of ties show whole, with a row for each PMI."""
    pair = corpus.sim(a, b)
    sides = (("X", pair.a, pair.x), ("Y", pair.b, pair.y))
    longest = max(len(pair.x), len(pair.y))
    if longest <= _ROWS and all(len({e.weight for e in x}) <= _LEVELS for _, _, x in sides):
        both = [_by_level(word, entries, pair.parameters.value_name) for _, word, entries in sides]
    else:
        both = list(map(_narrow, list_tables(pair, places=3)))
    titled = (
        replace(table, title=f"{name}: {word}, {len(entries):,} words")
        for table, (name, word, entries) in zip(both, sides, strict=True)
    )
    one_sided = any(entry.one_sided for entry in (*pair.x[:_ROWS], *pair.y[:_ROWS]))
    legend = LEGEND if one_sided else "● in both lists"
    legend += f"   the first {_ROWS} of each" * (longest > _ROWS)
    yield tables(*titled), prose(Cell(legend, style="faint"))


def _narrow(table: Table) -> Table:
    """The word, its count and what ranks it: any more would break words at 80 columns."""
    table = only(table, (1, 2, -1))
    columns = tuple(replace(column, tight=True) for column in table.columns)
    return replace(table, columns=columns, length=min(table.length, _ROWS))


def _by_level(word: str, entries: Sequence[ListEntry], value: str) -> Table:
    rows = []
    for (weight, mark), tied in groupby(
        entries, lambda e: (e.weight, "●" * e.shared + "○" * e.one_sided)
    ):
        names = [entry.word for entry in tied]
        text = " ".join(mark + name for name in names)
        words = Cell(text, links.shared_lines(word, word, *names), "shared" if mark == "●" else "")
        rows.append([number(weight), words])
    return table_of((Column(value, right=True), Column("words", share=1)), rows)


def shared(corpus: Corpus, a: str, b: str) -> Iterator[Frame]:
    pair = corpus.sim(a, b)
    parts, value = pair.contributions[:_ROWS], pair.parameters.value_name
    rows = [
        [
            Cell(part.word, links.shared_lines(pair.a, pair.b, part.word), "shared"),
            Cell("both" if part.in_x and part.in_y else "X" if part.in_x else "Y"),
            number(part.weight_a or None, links.pair_lines(pair.a, part.word)),
            number(part.weight_b or None, links.pair_lines(pair.b, part.word)),
            Cell(f"{part.share:.0%}" if part.share >= 0.005 else "<1%"),
            Cell(bar(part.share / parts[0].share), style="good"),
        ]
        for part in parts
    ]
    columns = (
        Column("word", share=1, tight=True),
        Column("list"),
        *(Column(f"{value}, {word}", True, share=1, tight=True) for word in (pair.a, pair.b)),
        Column("share", right=True),
        Column(""),
    )
    remarks = [f"The first {_ROWS} of {len(pair.contributions):,} words."] * (
        len(pair.contributions) > _ROWS
    ) + ["The two words count for meeting each other, too."] * any(x.direct for x in parts)
    caption = prose(Cell(" ".join(remarks), style="faint") if remarks else "")
    yield tables(table_of(columns, rows)), caption if rows else prose("None.", *pair.notes)


def first_order(corpus: Corpus, *words: str) -> Iterator[Frame]:
    yield (_by_order(corpus, words, ("together", "first-order PMI")),)


def both_orders(corpus: Corpus, *words: str) -> Iterator[Frame]:
    name = "SOC-PMI" + ", refined" * (corpus.settings.method == "refined")
    yield (_by_order(corpus, words, ("together", "first-order PMI", name)),)


def _by_order(corpus: Corpus, words: Sequence[str], titles: Sequence[str]) -> TableBlock:
    rows = []
    for a, b in zip(words[::2], words[1::2], strict=True):
        pair, together = corpus.sim(a, b), links.pair_lines(a, b)
        top = [part.word for part in pair.contributions[:3]]
        figures = [
            number(corpus.pmi(a, b).fb, together),
            number(corpus.score(a, b, measure="pmi"), together),
            number(pair.score, links.shared_lines(a, b, *top) if top else None),
        ]
        rows.append([Cell(f"{pair.a} · {pair.b}", style="strong"), *figures[: len(titles)]])
    columns = (Column("pair", share=1, tight=True), *(Column(t, right=True) for t in titles))
    return tables(table_of(columns, rows))
