"""How many of a word's nearest words a thesaurus lists as its relatives."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from engine.errors import QueryError
from engine.evaluation.gold import Gold, gold_of, is_word, plain_words
from engine.evaluation.results import Evaluation, Miss, share
from engine.evaluation.statistics import Statistic, estimate, mean
from engine.progress import Progress
from engine.reading.tables.reading import read_table
from engine.reading.tables.table import Row, name_key

NEAREST = 10

_HEADWORD = re.compile(r"(head|target)?word|head|target|term|entry|lemma")
_RELATIVES = re.compile(r"(its)?(relative|synonym|neighbou?r|related(word|term)?)s?\d*")


@dataclass(frozen=True)
class GoldEntry:
    line: int
    headword: str
    relatives: frozenset[str]


def read_thesaurus(path: str | os.PathLike[str], literal: bool = False) -> Gold[GoldEntry]:
    """A row is a headword and its relatives, which may share a cell. Its rows are pooled."""

    def is_header(row: Row) -> bool:
        keys = [name_key(cell) for cell in row.filled]
        return any(map(_HEADWORD.fullmatch, keys[:2])) and bool(_RELATIVES.fullmatch(keys[-1]))

    def is_title(row: Row) -> bool:
        return len(row.filled) == 1 and " " in row.filled[0]

    table = read_table(path, 2).below_head(is_header, is_title)
    table = plain_words(table, range(max(len(row.cells) for row in table.rows)), literal)
    entries: dict[str, GoldEntry] = {}
    for row in table.rows:
        words = [word.strip() for cell in row.cells for word in re.split("[,;|]", cell)]
        headword, *relatives = [word for word in words if is_word(word)] or [""]
        if not relatives:
            raise table.fault(row, "a row needs a headword and at least one of its relatives")
        known = entries.get(headword, GoldEntry(row.line, headword, frozenset()))
        entries[headword] = GoldEntry(known.line, headword, known.relatives.union(relatives))
    return gold_of(table, list(entries.values()))


def evaluate_thesaurus(
    gold: Gold[GoldEntry], nearest: Callable[[str, int], Sequence[str]], progress: Progress
) -> Evaluation:
    """Precision at 10 is the mean share of ten places that hold a relative, in any letter case.

    A headword for which `nearest` raises a QueryError, or gives nothing, scores 0.
    """
    entries = gold.items
    hits, wrong, unanswered = np.zeros(len(entries)), [], []
    for n, entry in enumerate(entries):
        progress("Finding similar words", n / len(entries))
        try:
            words, reason = nearest(entry.headword, NEAREST), "No word is like it."
        except QueryError as error:
            words, reason = (), str(error)
        relatives = {relative.lower() for relative in entry.relatives}
        others = [word for word in words if word.lower() not in relatives]
        hits[n] = found = len(words) - len(others)
        item = entry.line, (entry.headword,), len(relatives)
        if not words:
            unanswered.append(Miss("unanswered", *item, None, reason))
        elif others:
            miss = Miss("wrong", *item, found, f"Not listed: {', '.join(others)}.")
            wrong.append((found, -len(relatives), n, miss))
    answered = len(entries) - len(unanswered)
    precision = Statistic("p@10", "precision at 10", lambda ids: mean(hits[ids] / NEAREST))
    coverage = f"{share(answered, len(entries), 'headword')} answered."
    return Evaluation(
        task="thesaurus",
        gold=gold.name,
        figures=estimate([precision], len(entries), progress),
        items=len(entries),
        covered=answered,
        coverage=coverage + (" The others count as 0." if unanswered else ""),
        misses=(*(miss for *_, miss in sorted(wrong)), *unanswered),
        notes=gold.notes,
    )
