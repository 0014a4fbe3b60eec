"""Reads people's ratings of word pairs, and says how closely the scores follow them."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.stats import rankdata

from engine.arrays import Floats
from engine.errors import QueryError
from engine.evaluation.gold import (
    Gold,
    gold_of,
    is_number,
    is_word,
    numbers_in,
    plain_words,
    require_even,
)
from engine.evaluation.results import Evaluation, Miss, share
from engine.evaluation.statistics import Statistic, estimate, pearson, spearman
from engine.progress import Progress
from engine.reading.tables.delimited import SPACE
from engine.reading.tables.reading import read_table
from engine.reading.tables.table import FileTable, Row, name_key

_WORD = re.compile(r"(word|term|w|item|lemma|concept|noun)[12ab]|(first|second)(word|term)?|[ab]")
# Best first: "Human (mean)" beats the columns of the single raters beside it.
_RATINGS = (
    re.compile(r"simlex(999)?|(human|gold|mean|average|avg)(mean|score|rating|similarity)?\d*"),
    re.compile(
        r"(similarity|sim|relatedness|score|rating|judge?ment|value)(score|rating|mean)?\d*"
    ),
)
_NO_VALUE = re.compile(r".*\d.*|#.*|n/?a|nan|null|none|[-?]|[-+]?inf", re.IGNORECASE)
_LAYOUT = "a row needs two words and a rating"


@dataclass(frozen=True)
class Pair:
    line: int
    a: str
    b: str
    rating: float


def read_pairs(path: str | os.PathLike[str], literal: bool = False) -> Gold[Pair]:
    table = _body(read_table(path, 3))
    require_even(table)
    first, second = words = _word_columns(table)
    rating = _rating_column(table, words)
    _check_rows(table, words, rating)
    if len(table.header) > 3:
        table = table.noting(f"The ratings are the column “{table.header[rating]}”.")
    table = plain_words(table, words, literal)
    rated = zip(table.rows, numbers_in(table, rating), strict=True)
    return gold_of(table, [Pair(row.line, row[first], row[second], value) for row, value in rated])


def _body(table: FileTable) -> FileTable:
    start = next((n for n, row in enumerate(table.rows) if _is_pair(row)), 0)
    above = table.rows[start - 1] if start else None

    def is_header(row: Row) -> bool:
        if sum(map(is_word, row.cells)) < 3:
            return False
        if any(_names_rating(cell) for cell in row.filled[2:]) and not _is_rated(row):
            return len(row.filled) <= len(table.rows[-1].cells) or table.separator != SPACE
        fits = row is above and len(row.cells) == len(table.rows[start].cells)
        named = any(_WORD.fullmatch(name_key(cell)) for cell in row.cells)
        return fits and (named or not _NO_VALUE.fullmatch(row.filled[-1]))

    body = table.below_head(is_header, _is_title)
    if body.header:
        return body
    # With no header to keep to, an empty cell is only padding.
    return replace(body, rows=tuple(Row(row.line, tuple(row.filled)) for row in body.rows))


def _is_pair(row: Row) -> bool:
    return sum(map(is_word, row.cells)) >= 2 and any(map(is_number, row.cells))


def _is_rated(row: Row) -> bool:
    """Numbers in a header are the names of raters, which follow the name of their mean."""
    return any(is_number(cell) and not cell.isdecimal() for cell in row.cells)


def _is_title(row: Row) -> bool:
    """A pair whose rating is lost or spoilt is a bad row, and no title."""
    cells = row.filled
    bare = len(cells) == 2 and all(map(str.isalpha, cells))
    spoilt = len(cells) == 3 and cells[1][-1].isalpha() and _NO_VALUE.fullmatch(cells[2])
    return not (_is_pair(row) or bare or spoilt)


def _names_rating(cell: str) -> bool:
    return any(pattern.fullmatch(name_key(cell)) for pattern in _RATINGS)


def _word_columns(table: FileTable) -> tuple[int, int]:
    named, texts = table.columns_named(_WORD), table.columns_where(is_word)
    if len(named) == 2:
        return named[0], named[1]
    numbers = table.columns_where(is_number)
    if len(texts) < 2 or (len(texts) == 3 and not numbers):
        return 0, 1
    before = [column for column in texts if numbers and column < numbers[-1]]
    # A third column of few values, such as parts of speech, is no word of the pair.
    for column in before[2:]:
        values = {row[column] for row in table.rows}
        if max(map(len, values)) > 4 and 4 * len(values) > len(table.rows):
            advice = "Quote a term of several words, or add a header with word1 and word2"
            raise table.fault(table.rows[0], f"more than two columns hold words. {advice}")
    return texts[0], texts[1]


def _rating_column(table: FileTable, words: tuple[int, int]) -> int:
    for pattern in _RATINGS:
        if len(named := table.columns_named(pattern)) == 1:
            return named[0]
    numbers = [column for column in table.columns_where(is_number) if column not in words]
    # Numbers ahead of the words count the rows, if there are others behind them.
    numbers = [column for column in numbers if column > words[0]] or numbers
    if len(numbers) > 1:
        names = [f"“{table.header[n]}”" if n < len(table.header) else str(n + 1) for n in numbers]
        problem = f"the rating could be column {' or '.join(names[:4])}"
        if table.separator == "," and not table.header and len(numbers) == 2:
            problem += ", or have a decimal comma that needs quotes"
        raise table.fault(table.rows[0], f"{problem}. Name its column “score” in a header")
    return numbers[0] if numbers else max(words) + 1


def _check_rows(table: FileTable, words: tuple[int, int], rating: int) -> None:
    width = len(table.header) or table.width
    for row in table.rows:
        if not (row[words[0]] and row[words[1]]) or len(row.filled) < 3:
            raise table.fault(row, _LAYOUT)
        split = row[rating].lstrip("-").isdecimal() and row[rating + 1].isdecimal()
        if table.separator == "," and split and len(row.filled) > width:
            value = f"{row[rating]},{row[rating + 1]}"
            raise table.fault(row, f"commas separate the cells, so write “{value}” with a point")


def evaluate_pairs(
    gold: Gold[Pair], score: Callable[[str, str], float], progress: Progress
) -> Evaluation:
    """A pair for which `score` raises a QueryError scores 0, and stays in the figures."""
    pairs = gold.items
    ratings, scores = np.array([pair.rating for pair in pairs]), np.zeros(len(pairs))
    answered, unanswered = np.ones(len(pairs), bool), []
    for n, pair in enumerate(pairs):
        progress("Scoring pairs", n / len(pairs))
        try:
            scores[n] = score(pair.a, pair.b)
        except QueryError as error:
            answered[n] = False
            miss = Miss("unanswered", pair.line, (pair.a, pair.b), pair.rating, None, str(error))
            unanswered.append((-pair.rating, n, miss))
    statistics = (
        Statistic("spearman", "Spearman", lambda ids: spearman(ratings[ids], scores[ids])),
        Statistic("pearson", "Pearson", lambda ids: pearson(ratings[ids], scores[ids])),
        Statistic(
            "spearman_answered",
            "Spearman, answered pairs only",
            lambda ids: spearman(ratings[ids[answered[ids]]], scores[ids[answered[ids]]]),
        ),
    )
    scored = [pair for pair, has_score in zip(pairs, answered, strict=True) if has_score]
    coverage = f"{share(len(scored), len(pairs), 'pair')} answered."
    return Evaluation(
        task="pairs",
        gold=gold.name,
        figures=estimate(statistics, len(pairs), progress),
        items=len(pairs),
        covered=len(scored),
        coverage=coverage + (" The others count as a score of 0." if unanswered else ""),
        misses=(*_misplaced(scored, scores[answered]), *(miss for *_, miss in sorted(unanswered))),
        notes=(*_why_undefined(ratings, scores), *gold.notes),
        points=tuple(zip(ratings[answered].tolist(), scores[answered].tolist(), strict=True)),
    )


def _misplaced(pairs: Sequence[Pair], scores: Floats) -> Iterator[Miss]:
    """The pairs whose two ranks are over 1 apart, the widest gap first. Rank 1 is most alike."""
    rated, scored = rankdata(-np.array([pair.rating for pair in pairs])), rankdata(-scores)
    gaps = np.abs(rated - scored)
    for n in np.argsort(-gaps, kind="stable")[: np.count_nonzero(gaps > 1)]:
        pair, side = pairs[n], "high" if scored[n] < rated[n] else "low"
        reason = f"Too {side}: rank {scored[n]:,.0f} against {rated[n]:,.0f}."
        yield Miss("wrong", pair.line, (pair.a, pair.b), pair.rating, float(scores[n]), reason)


def _why_undefined(ratings: Floats, scores: Floats) -> tuple[str, ...]:
    if len(ratings) < 2:
        return ("A correlation needs two or more pairs.",)
    for name, values in (("rating", ratings), ("score", scores)):
        if values.min() == values.max():
            return (f"There is no correlation, because every {name} is {values[0]:g}.",)
    return ()
