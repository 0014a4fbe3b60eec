"""The glossary's entries, with their counts and with the sentences that the documents offer."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Literal

import numpy as np

from engine.asking.declaring import Option
from engine.asking.opened import OpenCorpus
from engine.concordance.kwic import lines
from engine.concordance.results.lines import Concordance
from engine.glossary.importing import offers
from engine.glossary.model import Citation, Concept, Contents
from engine.glossary.occurrences import citations, distinct, outside, spelling_hits
from engine.glossary.results import GlossaryEntry, GlossaryList, Sentences
from engine.glossary.review import Review, review_of, tidied
from engine.glossary.store import glossary_of
from engine.index.hits import NO_HITS, Hits
from engine.terms.defining import definitions_among
from engine.terms.examples import best_examples
from engine.terms.results import Term, Verdict

OFFERED = 8
"""So many definitions, and so many contexts, are offered for an entry."""

_MOST_LONGER_TERMS = 30
_SENTENCE_END = re.compile(r"[.!?…。][)\]\"'”’»\s]*$")


def glossary(
    corpus: OpenCorpus,
    *,
    status: Annotated[
        Literal["all", "accepted", "rejected", "deprecated", "undecided"] | None,
        Option("only these; all adds the rejected to an export"),
    ] = None,
) -> GlossaryList:
    """Your entries, with each one's counts.

    With no `status` it lists them all, but exports only the accepted and the deprecated.
    """
    review = review_of(corpus)
    stored = review.current()
    contents, sort_key = stored.contents, corpus.index.language.sort_key
    concepts = [
        each
        for each in contents.entries.values()
        if status in (None, "all", each.status or "undecided")
    ]
    concepts.sort(key=lambda concept: (sort_key(concept.term), concept.key))
    review.matcher.rows_of(concepts)  # All at once is far quicker than one by one.
    entries = []
    for done, concept in enumerate(concepts):
        corpus.selection.progress("Counting terms", done / len(concepts))
        entries.append(review.entry_of_concept(contents, concept))
    return GlossaryList(
        tuple(entries),
        str(stored.path),
        tuple(map(str, stored.included)),
        tuple(stored.conflicts),
        tuple(offers(corpus)),
        status is not None,
        partial(with_contexts, review, contents),
    )


def entry(corpus: OpenCorpus, term: str | Term | Verdict) -> GlossaryEntry:
    """The entry of a phrase, a row of `terms()` or an answer of `why`, decided or not."""
    subject = term.term or term.phrase if isinstance(term, Verdict) else term
    review = review_of(corpus)
    if isinstance(subject, Term):
        return review.entry_of_row(subject)
    contents = review.glossary.contents
    return review.entry_of_concept(contents, review.matcher.identify(contents, tidied(subject))[0])


def entry_lines(corpus: OpenCorpus, term: str) -> Concordance:
    """The lines behind an entry's `total`."""
    review = review_of(corpus)
    contents = review.current().contents
    concept, _ = review.matcher.identify(contents, term)
    return lines(corpus, concept.term, review.hits(contents, concept))


def subjects(corpus: OpenCorpus) -> list[str]:
    """The subject fields that the entries have, commonest first."""
    entries = review_of(corpus).current().contents.entries.values()
    return [subject for subject, _ in Counter(e.subject for e in entries).most_common() if subject]


def reviewed_keys(corpus: OpenCorpus) -> frozenset[str]:
    """The keys of the rows of `terms()` that have a decision, as the file has them now."""
    glossary_of(corpus.origin).refresh()
    return frozenset(review_of(corpus).decided_rows())


def sentences(corpus: OpenCorpus, term: str | Term) -> Sentences:
    """The definitions and the contexts that the documents offer for a term, best first."""
    review = review_of(corpus)
    contents = review.current().contents
    concept, _ = review.matcher.identify(contents, tidied(term))
    return Sentences(
        review.entry_of_concept(contents, concept),
        _definitions(review, contents, concept, OFFERED),
        _contexts(review, contents, concept, OFFERED),
    )


def with_contexts(
    review: Review, contents: Contents, entries: Sequence[GlossaryEntry], rows: Sequence[Term] = ()
) -> list[GlossaryEntry]:
    """An entry for which the user has chosen no context gets the best that the corpus has.

    If the entries are those of some `rows`, the undecided ones get theirs in one pass.
    """
    plain = [row for row in rows if review.matcher.entry_of(contents, row) is None]
    keys, hits = review.terms.best_hits(plain) if plain else ([], NO_HITS)
    by_key = dict(zip(keys, citations(review.selection.index, hits), strict=True))
    best = {row.term: by_key.get(row.key) for row in plain}
    filled = []
    for done, entry in enumerate(entries):
        review.selection.progress("Choosing contexts", done / len(entries))
        context = entry.context or best.get(entry.term)
        if not context and entry.total:
            concept = contents.entries.get(entry.key) or Concept(entry.key, entry.term)
            context = next(iter(_contexts(review, contents, concept, 1)), None)
        filled.append(replace(entry, context=context) if context else entry)
    return filled


def _contexts(
    review: Review, contents: Contents, concept: Concept, limit: int
) -> tuple[Citation, ...]:
    """The best first. They have the headword if a whole sentence has, and no definition."""
    hits = _citable(review, contents, concept, review.hits(contents, concept))
    exact = spelling_hits(review.selection, concept.term, exactly=True)
    found = _best(review, concept, own := hits[np.isin(hits.starts, exact.starts)], limit + 1)
    if len(own) < len(hits) and not any(_SENTENCE_END.search(each.text) for each in found):
        wider = dict.fromkeys((*found, *_best(review, concept, hits, limit + 1)))
        found = tuple(sorted(wider, key=lambda each: not _SENTENCE_END.search(each.text)))
    others = tuple(each for each in found if each.text != concept.definition.text)
    return (others or found)[:limit]


def _definitions(
    review: Review, contents: Contents, concept: Concept, limit: int
) -> tuple[Citation, ...]:
    """Those that need no other sentence. A use counts however it was tagged."""
    own = spelling_hits(review.selection, concept.term, exactly=True)
    hits = _citable(review, contents, concept, distinct([review.hits(contents, concept), own]))
    return citations(review.selection.index, definitions_among(review.selection, hits, limit)[0])


def _best(review: Review, concept: Concept, hits: Hits, limit: int) -> tuple[Citation, ...]:
    row = review.matcher.row_of(concept.term)
    alone = review.terms.hits(row.term, alone=True) if row else NO_HITS
    alone = alone[np.isin(alone.starts, hits.starts)]
    best = best_examples(review.selection, alone, hits, limit)[0] if len(hits) else hits
    return citations(review.selection.index, best)


def _citable(review: Review, contents: Contents, concept: Concept, hits: Hits) -> Hits:
    """A sentence on the *fuel pump* says little of *pump*, if the glossary has both."""
    longer = contents.accepted_holding(concept.term)
    others = [term for term in longer if term not in concept.terms][:_MOST_LONGER_TERMS]
    own = outside(hits, distinct([NO_HITS, *(spelling_hits(review.selection, t) for t in others)]))
    return own if len(own) else hits
