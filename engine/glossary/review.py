"""The glossary as the open corpus sees it."""

from dataclasses import replace
from functools import partial
from typing import Literal

from engine.glossary.contents import Contents
from engine.glossary.entries import Entries
from engine.glossary.file import GlossaryError
from engine.glossary.glossary import Glossary
from engine.glossary.matching import Matcher
from engine.glossary.offers import Offers
from engine.glossary.open_text import OpenText
from engine.glossary.results import Entry, GlossaryList, Sentences
from engine.glossary.termbases.concepts import Status
from engine.index.selection import Selection
from engine.terms.api import Terms
from engine.terms.results.listing import Term, TermList

OFFERED = 8
"""So many definitions, and so many contexts, are offered for an entry."""


class Review:
    def __init__(
        self, glossary: Glossary, text: OpenText, selection: Selection, terms: Terms
    ) -> None:
        self.text = text
        self.offers = Offers(glossary, text)
        self.glossary = glossary
        self.selection = selection
        self.matcher = Matcher(selection, terms)
        self.entries = Entries(selection, terms, self.matcher)
        self._decided: tuple[Contents, dict[str, Status]] = Contents(), {}

    def current(self) -> Glossary:
        """The glossary as its file has it now. A damaged one must not pass for an empty one."""
        self.glossary.refresh()
        if self.glossary.problem:
            raise GlossaryError(self.glossary.problem)
        return self.glossary

    def listed(self, status: Status | Literal["all"] | None) -> GlossaryList:
        """Every entry, or those of one status, alphabetically. None is lost with its term."""
        glossary = self.current()
        contents = glossary.contents
        concepts = [
            each for each in contents.entries.values() if status in (None, "all", each.status)
        ]
        sort_key = self.selection.index.language.sort_key
        concepts.sort(key=lambda concept: (sort_key(concept.term), concept.key))
        self.matcher.rows_of(concepts)  # All at once is far quicker than one by one.
        entries = []
        for done, concept in enumerate(concepts):
            self.selection.progress("Counting terms", done / len(concepts))
            entries.append(self.entries.of_concept(contents, concept))
        return GlossaryList(
            tuple(entries),
            str(glossary.path),
            tuple(map(str, glossary.included)),
            tuple(glossary.conflicts),
            tuple(self.offers.open()),
            status is not None,
            partial(self.entries.with_contexts, contents),
        )

    def entry(self, subject: str | Term) -> Entry:
        """The entry of a row or a phrase, as the file was last read. It may hold no decision."""
        contents = self.glossary.contents
        if isinstance(subject, Term):
            return self.entries.of_row(contents, subject)
        return self.entries.of_concept(contents, self.matcher.identify(contents, subject)[0])

    def sentences(self, subject: str | Term) -> Sentences:
        contents = self.current().contents
        concept, _ = self.matcher.identify(contents, subject)
        return Sentences(
            self.entries.of_concept(contents, concept),
            self.entries.definitions(contents, concept, OFFERED),
            self.entries.contexts(contents, concept, OFFERED),
        )

    def decided_rows(self) -> dict[str, Status]:
        """The status of each row that has one, by the row's key."""
        contents = self.glossary.contents
        if self._decided[0] is not contents:
            rows = self.matcher.rows_of(contents.entries.values())
            entries = {row.key: self.matcher.entry_of(contents, row) for row in rows}
            self._decided = contents, {k: e.status for k, e in entries.items() if e and e.status}
        return self._decided[1]

    def with_status(self, terms: TermList, status: str) -> TermList:
        """The rows that are `new`, `accepted` or `rejected`. A row has its entry's status."""
        self.current()
        decided = self.decided_rows()
        if status == "new":
            return terms.without(decided)
        wanted = (k for k in decided if (decided[k] == "accepted") == (status == "accepted"))
        return replace(terms.only(wanted), with_rejected=status != "accepted")
