"""The lemmas that stand near a query's hits, or in a grammatical relation to them."""

from typing import Annotated

import numpy as np

from engine.arrays import Ints
from engine.asking.declaring import MinCount, MinDocuments, Option, Query, rows
from engine.asking.opened import OpenCorpus
from engine.concordance.association import Contingency
from engine.concordance.kwic import lemma_hits, lines
from engine.concordance.queries import is_cql, query_hits, why_no_hits
from engine.concordance.relations import partner_counts, related
from engine.concordance.results.frequencies import (
    SKETCH_WORDS,
    SPAN,
    Association,
    Collocate,
    Collocates,
    Partner,
    Relation,
    Sketch,
)
from engine.concordance.results.lines import Concordance
from engine.counts.spans import Spans
from engine.index.hits import NO_HITS, Hits
from engine.index.index import Index
from engine.results.columns import WordRows

_MOST_PREPOSITIONS = 6
_NO_RELATION = "No relation was found. A sketch is for a noun, a verb, an adjective or an adverb."


def collocates(
    corpus: OpenCorpus,
    query: Query,
    *,
    left: Annotated[int, Option("running words before it")] = SPAN,
    right: Annotated[int, Option("running words after it")] = SPAN,
    order: Annotated[Association, Option("the measure", "sort")] = "logdice",
    min_count: MinCount = 1,
    min_documents: MinDocuments = 1,
    limit: Annotated[int, rows(25)] = 0,
) -> Collocates:
    """The lemmas that stand near a word, by how strongly it attracts them."""
    selection = corpus.selection
    index, hits = selection.index, query_hits(selection, query)
    counts, documents = Spans.around(index, hits, left, right).lemma_counts()
    lemmas = np.flatnonzero((counts >= max(min_count, 1)) & (documents >= min_documents))
    frequency, size = selection.lemma_counts[lemmas], selection.word_count
    table = Contingency(counts[lemmas], len(hits), frequency, size, left + right)
    columns = {
        "count": table.count,
        "logdice": table.logdice(),
        "ll": table.ll(),
        "t": table.t(),
        "mi": table.mi(),
        "frequency": frequency,
        "documents": documents[lemmas],
    }
    # G² is as high for a word that shuns the node as for one that seeks it.
    score = columns[order] * (np.sign(columns["mi"]) if order == "ll" else 1)
    best = np.lexsort((-table.count, -score))[: limit or None]
    shown = {name: column[best] for name, column in columns.items()}
    words = WordRows(Collocate, index.lemmas.take, lemmas[best], shown)
    notes = () if len(hits) else why_no_hits(selection, query)
    asked = left, right, order, min_count, min_documents
    return Collocates(query, len(hits), size, *asked, len(lemmas), words, notes)


def collocate_lines(
    corpus: OpenCorpus, query: str, lemma: str, *, left: int = SPAN, right: int = SPAN
) -> Concordance:
    """The pairs that `collocates` counts for one lemma."""
    selection = corpus.selection
    spans = Spans.around(corpus.index, query_hits(selection, query), left, right)
    title = f"{query} + {lemma} within {left} left and {right} right"
    return lines(corpus, title, spans.pairs_with(lemma_hits(selection, lemma).starts))


def sketch(
    corpus: OpenCorpus,
    query: Query,
    *,
    min_count: MinCount = 1,
    limit: Annotated[int, Option("words in each relation; 0 shows all", printed=SKETCH_WORDS)] = 0,
) -> Sketch:
    """A word's modifiers, verbs, objects and prepositions.

    A `limit` also keeps only the commonest prepositions.
    """
    selection = corpus.selection
    index, hits = selection.index, query_hits(selection, query)
    plain: list[Relation] = []
    prepositional: list[Relation] = []
    for name, pairs in _relations(index, query, hits).items():
        lemmas, counts = np.unique(_partner_lemmas(index, pairs), return_counts=True)
        if not len(lemmas):
            continue
        as_partner = partner_counts(selection)["counts"][lemmas]
        scores = Contingency(counts, len(pairs), as_partner, 0).logdice()
        best = np.lexsort((-counts, -scores))
        best = best[counts[best] >= min_count]
        # A rare word that is met once scores highly, so it only gets a place that is left over.
        best = best[np.sort(np.argsort(counts[best] == 1, kind="stable")[: limit or None])]
        columns = (column[best].tolist() for column in (counts, scores, as_partner))
        words = map(Partner, index.lemmas.take(lemmas[best]), *columns)
        if len(best):
            relation = Relation(name, len(pairs), tuple(words))
            (prepositional if "…" in name else plain).append(relation)
    prepositional.sort(key=lambda relation: (-relation.count, relation.name))
    relations = (*plain, *prepositional[: _MOST_PREPOSITIONS if limit else None])
    notes: tuple[str, ...] = ()
    if not relations:
        notes = (_NO_RELATION,) if len(hits) else why_no_hits(selection, query)
    return Sketch(query, len(hits), relations, notes)


def sketch_lines(
    corpus: OpenCorpus, query: str, relation: str, lemma: str | None = None
) -> Concordance:
    """The pairs that `sketch` counts in one relation, for one lemma or for all."""
    index, selection = corpus.index, corpus.selection
    pairs = _relations(index, query, query_hits(selection, query)).get(relation, NO_HITS)
    if lemma is not None and len(pairs):
        pairs = pairs[_partner_lemmas(index, pairs) == index.lemmas.find(lemma)]
    return lines(corpus, " ".join(filter(None, [f"{query} ({relation})", lemma])), pairs)


def _relations(index: Index, query: str, hits: Hits) -> dict[str, Hits]:
    """A preposition's relation is named with the word, unless that would be a whole CQL query."""
    word = "~" if is_cql(query) else query
    return {name.replace("~", word): pairs for name, pairs in related(index, hits).items()}


def _partner_lemmas(index: Index, pairs: Hits) -> Ints:
    assert pairs.partners is not None
    return index.form_lemma[index.tokens[pairs.partners]]
