"""Frequency lists: of what a query matches, and of n-grams."""

from collections.abc import Sequence

import numpy as np

from engine.arrays import Ints
from engine.concordance.queries import query_hits, why_no_hits
from engine.concordance.results.frequencies import Ngrams, Tally, Wording
from engine.concordance.tallies import (
    Groups,
    Level,
    grouped,
    joined,
    ngram_groups,
    ngram_hits,
    ngrams_over,
)
from engine.errors import QueryError
from engine.index.hits import Hits
from engine.index.selection import Selection
from engine.results.lazy import LazyRows

LONGEST_NGRAM = 12


def tally(selection: Selection, query: str, by: str, limit: int) -> Tally:
    level, hits = Level(selection.index, by), query_hits(selection, query)
    groups = grouped(level, hits)
    notes = () if len(hits) else why_no_hits(selection, query)
    return Tally(query, by, len(hits), len(groups), _rows(level, groups.commonest(limit)), notes)


def ngrams(
    selection: Selection,
    n: int,
    query: str | None,
    by: str,
    min_count: int,
    min_documents: int,
    limit: int,
) -> Ngrams:
    _check_length(n)
    index, level = selection.index, Level(selection.index, by)
    notes: tuple[str, ...] = ()
    if query is None:
        parts = ngram_groups(selection, level, n)
    else:
        hits = query_hits(selection, query)
        parts = iter([grouped(level, ngrams_over(index, hits, n))])
        notes = () if len(hits) else why_no_hits(selection, query)
    total, best = 0, []
    for part in parts:
        kept = part.at_least(min_count, min_documents)
        total += len(kept)
        best.append(kept.commonest(limit))
    rows = _rows(level, joined(best).commonest(limit))
    return Ngrams(n, query, by, min_count, min_documents, total, rows, notes)


def tally_hits(selection: Selection, query: str, tokens: Sequence[str], by: str) -> Hits:
    """The hits that `tally` counts in one row."""
    return Level(selection.index, by).reading(query_hits(selection, query), tokens)


def hits_of_ngram(selection: Selection, tokens: Sequence[str], query: str | None, by: str) -> Hits:
    """The hits that `ngrams` counts in one row."""
    _check_length(len(tokens))
    index, level = selection.index, Level(selection.index, by)
    if query is None:
        return ngram_hits(selection, level, tokens)
    return level.reading(ngrams_over(index, query_hits(selection, query), len(tokens)), tokens)


def _check_length(n: int) -> None:
    if not 1 <= n <= LONGEST_NGRAM:
        raise QueryError(f"An n-gram may have from 1 to {LONGEST_NGRAM} words.")


def _rows(level: Level, groups: Groups) -> LazyRows[Wording]:
    def make(numbers: Ints) -> list[Wording]:
        part = groups[numbers]
        tokens = map(level.read, part.examples.starts.tolist(), part.examples.ends.tolist())
        return list(map(Wording, tokens, part.counts.tolist(), part.documents.tolist()))

    return LazyRows(np.arange(len(groups)), make)
