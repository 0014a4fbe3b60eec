"""Frequency lists: of what a query matches, and of n-grams."""

from collections.abc import Collection
from typing import Annotated

import numpy as np

from engine.arrays import Ints
from engine.asking.declaring import Argument, MinCount, MinDocuments, Option, Query, rows
from engine.asking.opened import OpenCorpus
from engine.concordance.kwic import lines
from engine.concordance.queries import query_hits, why_no_hits
from engine.concordance.results.frequencies import By, Ngrams, Tally, Wording
from engine.concordance.results.lines import Concordance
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
from engine.results.lazy import LazyRows

LONGEST_NGRAM = 12

_By = Annotated[By, Option("what makes tokens the same; a form keeps its case")]


def tally(
    corpus: OpenCorpus, query: Query, *, by: _By = "word", limit: Annotated[int, rows(25)] = 0
) -> Tally:
    """What a query matches, commonest first."""
    selection = corpus.selection
    level, hits = Level(selection.index, by), query_hits(selection, query)
    groups = grouped(level, hits)
    notes = () if len(hits) else why_no_hits(selection, query)
    return Tally(query, by, len(hits), len(groups), _rows(level, groups.commonest(limit)), notes)


def ngrams(
    corpus: OpenCorpus,
    n: int,
    *,
    containing: Annotated[str | None, Argument("QUERY", rest=True)] = None,
    by: _By = "word",
    min_count: MinCount = 1,
    min_documents: MinDocuments = 1,
    limit: Annotated[int, rows(25)] = 0,
) -> Ngrams:
    """The commonest runs of N words, or those that hold a word."""
    _check_length(n)
    selection, query = corpus.selection, containing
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
    listed = _rows(level, joined(best).commonest(limit))
    return Ngrams(n, query, by, min_count, min_documents, total, listed, notes)


def tally_lines(
    corpus: OpenCorpus, query: str, tokens: Collection[str], *, by: By = "word"
) -> Concordance:
    """The hits that `tally` counts in one row."""
    hits = Level(corpus.index, by).reading(query_hits(corpus.selection, query), list(tokens))
    return lines(corpus, f"{query} as “{' '.join(tokens)}”", hits)


def ngram_lines(
    corpus: OpenCorpus, tokens: Collection[str], *, containing: str | None = None, by: By = "word"
) -> Concordance:
    """The hits that `ngrams` counts in one row."""
    _check_length(len(tokens))
    selection, level = corpus.selection, Level(corpus.index, by)
    if containing is None:
        hits = ngram_hits(selection, level, list(tokens))
    else:
        holding = ngrams_over(corpus.index, query_hits(selection, containing), len(tokens))
        hits = level.reading(holding, list(tokens))
    return lines(corpus, " ".join(tokens), hits)


def _check_length(n: int) -> None:
    if not 1 <= n <= LONGEST_NGRAM:
        raise QueryError(f"An n-gram may have from 1 to {LONGEST_NGRAM} words.")


def _rows(level: Level, groups: Groups) -> LazyRows[Wording]:
    def make(numbers: Ints) -> list[Wording]:
        part = groups[numbers]
        tokens = list(map(level.read, part.examples.starts.tolist(), part.examples.ends.tolist()))
        texts = map(level.index.language.phrase, tokens)
        return list(map(Wording, tokens, part.counts.tolist(), part.documents.tolist(), texts))

    return LazyRows(np.arange(len(groups)), make)
