"""The arithmetic of SOC-PMI, with the numbers put into each formula."""

from collections.abc import Iterator, Sequence

from engine import Corpus
from engine.similarity.results.pairs import Calculation, SimResult
from explorer.lessons.blocks import Frame, TableBlock, prose, tables
from explorer.reports import links
from explorer.reports.report import Cell, Column, Question, number, table_of

_TERMS_WRITTEN = 3
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_WORKING = Column("", share=1, tight=True)


def counts(corpus: Corpus, a: str, b: str, neighbour: str) -> Iterator[Frame]:
    both = [corpus.pmi(word, neighbour) for word in (a, b)]
    t, alpha = both[0].neighbour, corpus.parameters.alpha
    frequencies = {each.word: each.f_word for each in both} | {t: both[0].f_neighbour}
    rows = [
        ("m", number(corpus.stats().tokens), "tokens in the corpus"),
        ("n", number(corpus.stats().types), "different words among them"),
        *(
            (f"f({word})", number(count, links.lines_of(word)), f"occurrences of {word}")
            for word, count in frequencies.items()
        ),
        *(
            (
                f"fb({t}, {each.word})",
                number(each.fb, links.pair_lines(each.word, t)),
                f"{t} within {alpha} of {each.word}",
            )
            for each in both
        ),
    ]
    cells = [[Cell(name, style="strong"), n, Cell(note, style="faint")] for name, n, note in rows]
    yield (tables(table_of((Column(""), Column("", right=True), _WORKING), cells)),)


def pmi(corpus: Corpus, *words: str) -> Iterator[Frame]:
    """The paper's PMIs stand in one table. Each refined one is built up a line at a time."""
    pairs = zip(words[::2], words[1::2], strict=True)
    rows, notes, meanings = [], [], {}
    for found in (corpus.pmi(*pair) for pair in pairs):
        link = links.pair_lines(found.word, found.neighbour)
        for step in found.steps:
            label = f"pmi({found.neighbour}, {found.word})"
            if len(found.steps) > 1:
                label, meanings[step.name] = step.name, _meaning(step)
            rows.append(_equation(label, step.formula, number(step.value, link)))
            if step is not found.steps[-1]:
                yield _equations(rows), prose(*meanings.values())
        if not found.fb:
            notes.append(f"{found.verdict} So it has no PMI.")
        elif len(words) == 2:
            notes.append(found.verdict)
    yield _equations(rows), prose(*meanings.values(), *notes)


def beta(corpus: Corpus, a: str, b: str) -> Iterator[Frame]:
    pair = corpus.sim(a, b)
    rest = f"log2({pair.types:,}) / {pair.parameters.delta:g}"
    rows, lengths, floor = [], [], ""
    sides = zip("XY", (pair.a, pair.b), pair.frequencies, pair.beta, (pair.x, pair.y), strict=True)
    for name, word, frequency, value, entries in sides:
        formula = f"(ln {frequency:,})² · {rest}"
        if is_least := 0 < value == pair.parameters.least_beta:
            formula = f"max({formula}, {value:g})"
        rows.append(_equation(f"β({word})", formula, number(value, links.lines_of(word))))
        have = f"{name} has room for {int(value):,} words"
        short = f", but only {len(entries):,} qualify." if len(entries) < int(value) else "."
        lengths.append(have + short)
        if is_least:
            floor = f"The refined method gives even a rare word room for {value:g}."
    yield _equations(rows), prose(*lengths, floor)


def sums(corpus: Corpus, a: str, b: str) -> Iterator[Frame]:
    pair = corpus.sim(a, b)
    from_x = [
        (part.weight_b, part.word) for part in pair.contributions if part.in_x and part.weight_b
    ]
    from_y = [
        (part.weight_a, part.word) for part in pair.contributions if part.in_y and part.weight_a
    ]
    rows = []
    for word, terms, total in zip((pair.a, pair.b), (from_x, from_y), pair.sums, strict=True):
        largest = sorted(terms, reverse=True)[:_TERMS_WRITTEN]
        written = [f"{value:.3f}{_power(pair)}" for value, _ in largest]
        written += [f"{len(terms) - len(largest):,} more"] * (len(terms) > len(largest))
        link = _evidence(pair, [name for _, name in largest])
        rows.append(
            _equation(f"sum({word})", " + ".join(written) or "nothing", number(total, link))
        )
    yield (_equations(rows),)


def score(corpus: Corpus, a: str, b: str) -> Iterator[Frame]:
    pair = corpus.sim(a, b)
    link = _evidence(pair, [part.word for part in pair.contributions[:_TERMS_WRITTEN]])
    rows = [_equation(s.name, s.formula, number(s.value, link, places=4)) for s in pair.steps]
    yield _equations(rows), prose(*map(_meaning, pair.steps))


def cautions(corpus: Corpus, a: str, b: str) -> Iterator[Frame]:
    yield (prose(*corpus.sim(a, b).notes),)


def _power(pair: SimResult) -> str:
    gamma = f"{pair.parameters.gamma:g}"
    return gamma.translate(_RAISED) if gamma.isdecimal() else f"^{gamma}"


def _evidence(pair: SimResult, words: Sequence[str]) -> Question | None:
    return links.shared_lines(pair.a, pair.b, *words) if words else None


def _meaning(step: Calculation) -> Cell:
    return Cell(f"{step.name}: {step.meaning}", style="faint")


def _equation(name: str, formula: str, value: Cell) -> list[Cell]:
    result = Cell(value.text, value.link, "shared")
    return [Cell(name, style="strong"), Cell("="), Cell(formula), Cell("="), result]


def _equations(rows: Sequence[Sequence[Cell]]) -> TableBlock:
    columns = (Column(""), Column(""), _WORKING, Column(""), Column("", right=True))
    return tables(table_of(columns, rows))
