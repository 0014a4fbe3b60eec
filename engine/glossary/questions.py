"""Reviewing terms into a glossary. Each change is on disk when its question returns."""

import os
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

from engine.asking.declaring import Argument, Option, Phrase
from engine.asking.opened import OpenCorpus, Origin, PathName, kept
from engine.concordance.kwic import lines
from engine.concordance.results.lines import Concordance
from engine.errors import QueryError
from engine.glossary import checking, importing
from engine.glossary.editing import Editor, absence, tidied
from engine.glossary.glossary import Glossary
from engine.glossary.open_text import OpenText
from engine.glossary.results import (
    PARTS_OF_SPEECH,
    Citation,
    Entry,
    Findings,
    GlossaryList,
    Offer,
    Sentences,
)
from engine.glossary.review import Review
from engine.glossary.stops import add_stops, added_stops, remove_stops
from engine.results.messages import Done, Listing
from engine.terms.questions import terms_of
from engine.terms.results.listing import Term, Verdict

_Subject = Annotated[str | Term, Argument("PHRASE", rest=True)]
"""A term is given as text, or as a row of `terms()`."""


@kept
def text_of(origin: Origin) -> OpenText:
    return OpenText(origin.opener.found, origin.opener.indexes[0])


@kept
def glossary_of(origin: Origin) -> Glossary:
    text = text_of(origin)
    found = Glossary(origin.decisions, text) if origin.decisions else Glossary.of(text)
    origin.has_glossary = True
    for warning in found.warnings:
        origin.opener.warn(warning)
    return found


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
    return review_of(corpus).listed("" if status == "undecided" else status)


def offers(corpus: OpenCorpus) -> list[Offer]:
    """The decisions from elsewhere that may belong here too, the likeliest first."""
    return review_of(corpus).offers.open()


def accept(corpus: OpenCorpus, term: _Subject, *, definition: Citation | None = None) -> Done:
    """Accept a term into your glossary.

    One of its `sentences` may be its `definition`, in the same step for `undo`.
    """
    return editor_of(corpus).decide(term, "accepted", definition)


def reject(corpus: OpenCorpus, term: _Subject) -> Done:
    """Mark a phrase as no term."""
    return editor_of(corpus).decide(term, "rejected")


def undecide(corpus: OpenCorpus, term: _Subject) -> Done:
    """Take back an acceptance or a rejection."""
    return editor_of(corpus).decide(term, "")


def note(corpus: OpenCorpus, term: Annotated[str | Term, Argument("PHRASE")], text: str) -> Done:
    """Write a note on a term; "" removes it."""
    return editor_of(corpus).describe(term, note=text.strip())


def sentences(corpus: OpenCorpus, term: str | Term) -> Sentences:
    """The definitions and the contexts that the documents offer for a term, best first."""
    return review_of(corpus).sentences(tidied(term))


def define(
    corpus: OpenCorpus,
    term: str | Term,
    definition: str | Citation | None = None,
    *,
    context: str | Citation | None = None,
    subject: str | None = None,
    pos: str | None = None,
) -> Done:
    """Set the facts that are given; "" removes one. A `Citation` is one of the `sentences`."""
    if pos and pos not in PARTS_OF_SPEECH:
        raise QueryError(f"pos must be one of {', '.join(PARTS_OF_SPEECH)}, not “{pos}”.")
    cited = {"definition": definition, "context": context}
    given = {n: Citation(v.strip()) if isinstance(v, str) else v for n, v in cited.items()}
    facts = {**given, "subject": subject and subject.strip(), "pos": pos}
    if not (chosen := {name: value for name, value in facts.items() if value is not None}):
        raise QueryError("Give a definition, a context, a subject or a part of speech.")
    return editor_of(corpus).describe(term, **chosen)


def rename(corpus: OpenCorpus, term: str | Term, name: str) -> Done:
    """Give an entry another headword."""
    return editor_of(corpus).rename(term, name)


def merge(corpus: OpenCorpus, into: str | Term, *terms: str | Term) -> Done:
    """Join entries. The first keeps its headword, and the others become its further terms."""
    return editor_of(corpus).merge(terms, into)


def split(corpus: OpenCorpus, term: Phrase) -> Done:
    """Make a variant or a further term an entry of its own."""
    return editor_of(corpus).split(term)


def deprecate(
    corpus: OpenCorpus,
    term: _Subject,
    *,
    use: Annotated[str | Term | None, Option("the term to use instead", value="TERM")] = None,
) -> Done:
    """Mark a term as not to be used.

    With `use`, it joins that term's entry.
    """
    if use is None:
        return editor_of(corpus).decide(term, "deprecated")
    return editor_of(corpus).deprecate(term, use)


def import_terms(
    corpus: OpenCorpus,
    path: Annotated[PathName, Argument("FILE")],
    *,
    replace: Annotated[
        bool, Option("let the file win where it conflicts with your decisions")
    ] = False,
) -> Done:
    """Add a TBX, XLSX or CSV termbase to your glossary."""
    source = Path(os.path.expanduser(path))  # noqa: PTH111 (Path's raises on an unknown user)
    return importing.import_terms(review_of(corpus), source, bool(replace))


def check(corpus: OpenCorpus) -> Findings:
    """The deprecated terms and mixed spellings in the documents."""
    return checking.check(
        review_of(corpus), terms_of(corpus).terms()[:] if corpus.index.is_tagged else []
    )


def stop(
    corpus: OpenCorpus, words: Collection[str], *, similarity: bool = False, remove: bool = False
) -> Done:
    """Keep words out of all terms, or drop them for `similarity`."""
    move, glossary = remove_stops if remove else add_stops, review_of(corpus).current()
    done = move(glossary, corpus.index, words, "stop_words" if similarity else "stop_list")
    remark = "" if remove else absence(review_of(corpus), " ".join(done.facts["words"]))
    return replace(done, message=done.message + remark)


def saved_stops(corpus: OpenCorpus) -> Listing:
    return added_stops(review_of(corpus).current())


def undo(corpus: OpenCorpus) -> Done:
    """Undo your last change to the glossary."""
    return Done(glossary_of(corpus.origin).undo())


def entry(corpus: OpenCorpus, term: str | Term | Verdict) -> Entry:
    """The entry of a phrase, a row of `terms()` or an answer of `why`, decided or not."""
    subject = term.term or term.phrase if isinstance(term, Verdict) else term
    return review_of(corpus).entry(tidied(subject))


def entry_lines(corpus: OpenCorpus, term: str) -> Concordance:
    """The lines behind an entry's `total`."""
    review = review_of(corpus)
    contents = review.current().contents
    concept, _ = review.matcher.identify(contents, term)
    return lines(corpus, concept.term, review.entries.hits(contents, concept))


def subjects(corpus: OpenCorpus) -> list[str]:
    """The subject fields that the entries have, commonest first."""
    entries = review_of(corpus).current().contents.entries.values()
    return [subject for subject, _ in Counter(e.subject for e in entries).most_common() if subject]


def reviewed_keys(corpus: OpenCorpus) -> frozenset[str]:
    """The keys of the rows of `terms()` that have a decision, as the file has them now."""
    glossary_of(corpus.origin).refresh()
    return frozenset(review_of(corpus).decided_rows())


@kept
def review_of(corpus: OpenCorpus) -> Review:
    return Review(
        glossary_of(corpus.origin), text_of(corpus.origin), corpus.selection, terms_of(corpus)
    )


@kept
def editor_of(corpus: OpenCorpus) -> Editor:
    return Editor(review_of(corpus))
