"""The lemmas that stand near a query's hits, or in a grammatical relation to them."""

import numpy as np

from engine.arrays import Ints
from engine.concordance.association import Contingency
from engine.concordance.queries import is_cql, query_hits, why_no_hits
from engine.concordance.relations import partner_counts, related
from engine.concordance.results.frequencies import Collocate, Collocates, Partner, Relation, Sketch
from engine.counts.matches import Slot
from engine.counts.spans import Pairs, Spans, running_words
from engine.index.hits import NO_HITS, Hits
from engine.index.index import Index
from engine.index.selection import Selection
from engine.results.columns import WordRows

_MOST_PREPOSITIONS = 6
_NO_RELATION = "No relation was found. A sketch is for a noun, a verb, an adjective or an adverb."


def collocates(
    selection: Selection,
    query: str,
    left: int,
    right: int,
    order: str,
    min_count: int,
    min_documents: int,
    limit: int,
) -> Collocates:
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


def collocate_pairs(selection: Selection, query: str, lemma: str, left: int, right: int) -> Pairs:
    """The pairs that `collocates` counts for one lemma."""
    spans = Spans.around(selection.index, query_hits(selection, query), left, right)
    return spans.pairs_with(lemma_hits(selection, lemma).starts)


def lemma_hits(selection: Selection, lemma: str) -> Hits:
    """The uses of the lemma that is spelt exactly so."""
    index = selection.index
    forms = np.equal(index.form_lemma, -1 if (id := index.lemmas.find(lemma)) is None else id)
    starts = Slot(selection, forms & running_words(index)).positions()
    return Hits(starts, starts + 1)


def sketch(selection: Selection, query: str, min_count: int, limit: int) -> Sketch:
    """A `limit` holds for each relation, and also keeps only the commonest prepositions."""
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


def sketch_hits(selection: Selection, query: str, relation: str, lemma: str | None) -> Hits:
    """The pairs that `sketch` counts in one relation, for one lemma or for all."""
    index = selection.index
    pairs = _relations(index, query, query_hits(selection, query)).get(relation)
    if pairs is None:
        return NO_HITS
    return (
        pairs if lemma is None else pairs[_partner_lemmas(index, pairs) == index.lemmas.find(lemma)]
    )


def _relations(index: Index, query: str, hits: Hits) -> dict[str, Hits]:
    """A preposition's relation is named with the word, unless that would be a whole CQL query."""
    word = "~" if is_cql(query) else query
    return {name.replace("~", word): pairs for name, pairs in related(index, hits).items()}


def _partner_lemmas(index: Index, pairs: Hits) -> Ints:
    assert pairs.partners is not None
    return index.form_lemma[index.tokens[pairs.partners]]
