"""A noun phrase: its readings, the ladder a rung at a time, and the measures that it replaces."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from typing import cast

from engine import Corpus
from engine.phrases.results import PhraseComparison, Tree, bracketed
from explorer.lessons.blocks import Frame, prose, tables, trees
from explorer.lessons.values import leaves_of
from explorer.reports import links
from explorer.reports.bracketing import OWN_USES, ladder_rows, ladder_table
from explorer.reports.report import Cell, Column, number, table_of

_MEASURES = {"mutual information": "MI", "P(y|x)": "P(y|x)", "P(x|y)": "P(x|y)", "dex": "dex"}


def readings(corpus: Corpus, phrase: str) -> Iterator[Frame]:
    """Bracketed wholly to the left and wholly to the right."""
    found = corpus.bracket(phrase)
    words = leaves_of(found.tree)
    left = reduce(lambda tree, word: (tree, word), words[1:], cast(Tree, words[0]))
    right = reduce(lambda tree, word: (word, tree), words[-2::-1], cast(Tree, words[-1]))
    seen = [
        Cell("Written so in this corpus:", style="faint"),
        Cell(f"{found.total:,}× in all", links.phrase_lines(found.phrase)),
        Cell(f"{found.alone:,}× as a whole noun phrase", links.phrase_lines(found.phrase, True)),
    ]
    between = "These are the two extremes. Other readings lie between them."
    yield (
        trees(left, right),
        tables(table_of([Column("")] * len(seen), [seen])),
        prose(between if len(words) > 3 else "", *found.notes),
    )


def rungs(corpus: Corpus) -> Iterator[Frame]:
    rows = [
        [Cell(name, style="strong"), Cell(meaning), Cell(f"more than {factor:g} ×")]
        for name, meaning, factor in corpus.rungs()
    ]
    columns = (Column("rung"), Column("counts two words", share=1, tight=True), Column("needs"))
    yield (tables(table_of(columns, rows)),)


def ladder(corpus: Corpus, phrase: str) -> Iterator[Frame]:
    """One comparison at a time: its rungs, and then any second opinion."""
    found = corpus.bracket(phrase)
    if not found.steps:
        yield (prose(found.conclusion),)
    for comparison in sorted({step.comparison for step in found.steps}):
        rungs, second = found.comparison(comparison)
        own_uses = Cell(OWN_USES, style="faint") if second and found.total else ""
        for done, step in enumerate((step for step in rungs if step.tried), 1):
            table = ladder_table(found, comparison, ladder_rows(rungs, None, done))
            yield tables(table), prose(step.explanation, own_uses, _so_far(step.partial))
        if second:
            table = ladder_table(found, comparison, ladder_rows(rungs, second, clues=False))
            yield tables(table), prose(second.explanation, _so_far(second.partial))


def opinion(corpus: Corpus, phrase: str) -> Iterator[Frame]:
    """The clues of each second opinion, with their points."""
    found = corpus.bracket(phrase)
    if not found.opinions:
        why = "The paper's method has no second opinion." if found.steps else found.conclusion
        yield (prose(why),)
    for each in found.opinions:
        rungs, _ = found.comparison(each.comparison)
        table = ladder_table(found, each.comparison, ladder_rows(rungs, each)[len(rungs) :])
        title = f"{bracketed(rungs[0].readings[0])}  ◀  or  ▶  {bracketed(rungs[0].readings[1])}"
        yield (tables(replace(table, title=title)),)


def _so_far(partial: str) -> Cell | str:
    return Cell(partial, style="shared") if "[" in partial else ""


def tree(corpus: Corpus, phrase: str) -> Iterator[Frame]:
    found = corpus.bracket(phrase)
    yield trees(found.tree), prose(found.conclusion)


def association(corpus: Corpus, *phrases: str) -> Iterator[Frame]:
    """A row for each pair. Of two rival pairs, the one that a measure prefers is marked."""
    compared = [corpus.compare_phrase(phrase) for phrase in phrases]
    columns = (
        Column("x · y", share=1, tight=True),
        *(Column(name, right=True) for name in ("f_xy", "f_x", "f_y", *_MEASURES.values())),
    )
    rows = [_pair_row(each, place) for each in compared for place in range(len(each.pairs))]
    verdicts = [each.summary() for each in compared if each.bracketing.steps]
    size = f"N = {compared[0].pairs[0].words:,} words"
    legend = Cell(
        f"{size}   ▸ the pair that the measure prefers" if verdicts else size, style="faint"
    )
    yield tables(table_of(columns, rows)), prose(legend, *verdicts)


def _pair_row(compared: PhraseComparison, place: int) -> list[Cell]:
    pair = compared.pairs[place]
    verdicts = {measure.measure: measure.verdict for measure in compared.measures}
    row = [
        Cell(" · ".join(pair.pair), style="strong"),
        number(pair.together, links.count_lines("fco", *pair.pair)),
        number(pair.first, links.subterm_lines(pair.pair[0])),
        number(pair.second, links.subterm_lines(pair.pair[1])),
    ]
    for measure in _MEASURES:
        value = pair.value(measure)
        text = "·" if value is None else f"{value:z.2f}"
        wins = verdicts[measure] == ("left", "right")[place]
        row.append(Cell(f"▸{text}", style="shared") if wins else Cell(text))
    return row
