"""Reviewing terms into a glossary. Each change is on disk when its method returns."""

import os
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from engine.asking.checking import checked
from engine.asking.opened import OpenCorpus, under_settings
from engine.concordance.results.lines import Concordance
from engine.errors import QueryError
from engine.glossary.results import (
    PARTS_OF_SPEECH,
    Citation,
    Entry,
    Findings,
    GlossaryList,
    Offer,
    Sentences,
)
from engine.results.messages import Done, Listing
from engine.terms.results.listing import Term, Verdict

if TYPE_CHECKING:
    from engine.glossary.editing import Editor
    from engine.glossary.review import Review


class GlossaryQuestions(OpenCorpus):
    """A term is given as text, or as a row of `terms()`."""

    @property
    def decisions_path(self) -> Path:
        return self._origin.glossary.path

    @property
    def stops_in_force(self) -> frozenset[tuple[str, str]]:
        """Each saved stop word with its list. Answers may change whenever this does."""
        return self._origin.stops

    @checked
    def glossary(
        self,
        *,
        status: Literal["all", "accepted", "rejected", "deprecated", "undecided"] | None = None,
    ) -> GlossaryList:
        """The entries of this corpus's glossary, each with its counts.

        With no `status` it lists them all, but exports only the accepted and the deprecated.
        """
        return self._review.listed("" if status == "undecided" else status)

    def offers(self) -> list[Offer]:
        """The decisions from elsewhere that may belong here too, the likeliest first."""
        return self._review.offers.open()

    @checked
    def accept(self, term: str | Term, *, definition: Citation | None = None) -> Done:
        """With one of the term's `sentences` as its `definition`, in one step for `undo`."""
        return self._editor.decide(term, "accepted", definition)

    @checked
    def reject(self, term: str | Term) -> Done:
        return self._editor.decide(term, "rejected")

    @checked
    def undecide(self, term: str | Term) -> Done:
        return self._editor.decide(term, "")

    @checked
    def note(self, term: str | Term, text: str) -> Done:
        """An empty text removes the note."""
        return self._editor.describe(term, note=text.strip())

    @checked
    def sentences(self, term: str | Term) -> Sentences:
        """The definitions and the contexts that the documents offer for a term, best first."""
        from engine.glossary.editing import tidied

        return self._review.sentences(tidied(term))

    @checked
    def define(
        self,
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
        return self._editor.describe(term, **chosen)

    @checked
    def rename(self, term: str | Term, name: str) -> Done:
        return self._editor.rename(term, name)

    @checked
    def merge(self, into: str | Term, *terms: str | Term) -> Done:
        """Join entries. The first keeps its headword, and the others become its further terms."""
        return self._editor.merge(terms, into)

    @checked
    def split(self, term: str) -> Done:
        """Make a further term, or a variant, an entry of its own."""
        return self._editor.split(term)

    @checked
    def deprecate(self, term: str | Term, *, use: str | Term | None = None) -> Done:
        """Mark a term as not to be used. With `use`, it joins that term's entry."""
        if use is None:
            return self._editor.decide(term, "deprecated")
        return self._editor.deprecate(term, use)

    @checked
    def import_terms(self, path: str | os.PathLike[str], *, replace: bool = False) -> Done:
        """Add a termbase, or another decisions file. `replace` lets it win conflicts."""
        from engine.glossary.importing import import_terms

        source = Path(os.path.expanduser(path))  # noqa: PTH111 (Path's raises on an unknown user)
        return import_terms(self._review, source, bool(replace))

    def check(self) -> Findings:
        """The deprecated terms and the mixed spellings in the documents, each with its lines."""
        from engine.glossary.checking import check

        return check(self._review, self._terms.terms()[:] if self._index.is_tagged else [])

    @checked
    def stop(
        self, words: Collection[str], *, similarity: bool = False, remove: bool = False
    ) -> Done:
        """Keep words out of all terms, or drop them for `similarity`."""
        from engine.glossary.editing import absence
        from engine.glossary.stops import add_stops, remove_stops

        move, glossary = remove_stops if remove else add_stops, self._review.current()
        done = move(glossary, self._index, words, "stop_words" if similarity else "stop_list")
        remark = "" if remove else absence(self._review, " ".join(done.facts["words"]))
        return replace(done, message=done.message + remark)

    def saved_stops(self) -> Listing:
        from engine.glossary.stops import added_stops

        return added_stops(self._review.current())

    def undo(self) -> Done:
        """Reverse the latest change that was made through this corpus."""
        return Done(self._origin.glossary.undo())

    @checked
    def entry(self, term: str | Term | Verdict) -> Entry:
        """The entry of a phrase, a row of `terms()` or an answer of `why`, decided or not."""
        from engine.glossary.editing import tidied

        subject = term.term or term.phrase if isinstance(term, Verdict) else term
        return self._review.entry(tidied(subject))

    @checked
    def entry_lines(self, term: str) -> Concordance:
        """The lines behind an entry's `total`."""
        review = self._review
        contents = review.current().contents
        concept, _ = review.matcher.identify(contents, term)
        return self.lines(concept.term, review.entries.hits(contents, concept))

    def subjects(self) -> list[str]:
        """The subject fields that the entries have, commonest first."""
        entries = self._review.current().contents.entries.values()
        return [
            subject for subject, _ in Counter(e.subject for e in entries).most_common() if subject
        ]

    def reviewed_keys(self) -> frozenset[str]:
        """The keys of the rows of `terms()` that have a decision, as the file has them now."""
        self._origin.glossary.refresh()
        return frozenset(self._review.decided_rows())

    @under_settings
    def _review(self) -> "Review":
        from engine.glossary.review import Review

        return Review(self._origin.glossary, self._origin.text, self.selection, self._terms)

    @under_settings
    def _editor(self) -> "Editor":
        from engine.glossary.editing import Editor

        return Editor(self._review)
