"""The glossary's entries, with their counts and with the sentences that the documents offer."""

from collections import Counter
from functools import partial
from typing import Annotated, Literal

from engine.asking.declaring import Option
from engine.asking.opened import OpenCorpus
from engine.concordance.kwic import lines
from engine.concordance.results.lines import Concordance
from engine.glossary.contexts import citable, contexts, with_contexts
from engine.glossary.importing import offers
from engine.glossary.model import Citation, Concept, Contents
from engine.glossary.occurrences import citations, hits_of_spellings
from engine.glossary.results import GlossaryEntry, GlossaryList, Sentences
from engine.glossary.review import Review, review_of, tidied
from engine.glossary.store import glossary_of
from engine.terms.defining import definitions_among
from engine.terms.results import Term, Verdict

OFFERED = 8
"""So many definitions, and so many contexts, are offered for an entry."""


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
    return GlossaryList(
        tuple(review.entries_of(contents, concepts)),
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
        contexts(review, contents, concept, OFFERED),
    )


def _definitions(
    review: Review, contents: Contents, concept: Concept, limit: int
) -> tuple[Citation, ...]:
    """Those that need no other sentence. A use counts however it was tagged."""
    own = hits_of_spellings(review.finder, [concept.term], exactly=True)
    uses = review.hits_of_each(contents, [concept]).joined(own).outermost()
    hits = citable(review, contents, [concept], uses).hits
    return citations(review.selection.index, definitions_among(review.selection, hits, limit)[0])
