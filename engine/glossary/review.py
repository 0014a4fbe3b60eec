"""The glossary as the open corpus sees it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain

from msgspec import structs

from engine.asking.opened import OpenCorpus, kept
from engine.counts.matches import missing_words
from engine.errors import QueryError
from engine.glossary.belonging import language_of
from engine.glossary.file import GlossaryError
from engine.glossary.matching import Matcher, is_possessive_of
from engine.glossary.model import (
    MAX_TERM_LENGTH,
    Concept,
    Contents,
    Designation,
    Status,
    folded,
    term_type,
)
from engine.glossary.occurrences import distinct, is_established, part_of_speech, spelling_hits
from engine.glossary.results import GlossaryEntry
from engine.glossary.store import Glossary, glossary_of
from engine.index.hits import Hits
from engine.index.selection import Selection
from engine.terms.listing import Terms, terms_of
from engine.terms.results import Term, TermList


class Review:
    """Stored entries, joined to what the open corpus says about their terms."""

    def __init__(self, glossary: Glossary, selection: Selection, terms: Terms) -> None:
        self.glossary = glossary
        self.selection = selection
        self.terms = terms
        self.matcher = Matcher(selection, terms)
        self._language = language_of(selection.index)
        self._decided: tuple[Contents, dict[str, Status]] = Contents(), {}

    def current(self) -> Glossary:
        """The glossary as its file has it now. A damaged one must not pass for an empty one."""
        self.glossary.refresh()
        if self.glossary.problem:
            raise GlossaryError(self.glossary.problem)
        return self.glossary

    def decided_rows(self) -> dict[str, Status]:
        """The status of each row that has one, by the row's key."""
        contents, (known, decided) = self.glossary.contents, self._decided
        if known is not contents:
            decided = dict(decided)
            for row in self.matcher.rows_of(chain(*contents.changed_since(known))):
                decided.pop(row.key, None)
                if (entry := self.matcher.entry_of(contents, row)) and entry.status:
                    decided[row.key] = entry.status
            self._decided = contents, decided
        return decided

    def decided_terms(self) -> dict[str, bool]:
        """By the key of each decided row or entry: whether it is a term, as a deprecated one is."""
        self.glossary.refresh()
        entries = self.glossary.contents.entries.values()
        statuses = {self.matcher.key(entry.term): entry.status for entry in entries if entry.status}
        return {k: status != "rejected" for k, status in (statuses | self.decided_rows()).items()}

    def with_status(self, terms: TermList, status: str) -> TermList:
        """The rows that are `new`, `accepted` or `rejected`. A row has its entry's status."""
        self.current()
        decided = self.decided_rows()
        if status == "new":
            return terms.without(decided)
        wanted = (k for k in decided if (decided[k] == "accepted") == (status == "accepted"))
        return replace(terms.only(wanted), with_rejected=status != "accepted")

    def entry_of_row(self, row: Term) -> GlossaryEntry:
        """With the row's own counts, which is quick enough for a whole list."""
        contents = self.glossary.contents
        concept = self.matcher.entry_of(contents, row) or Concept(row.key, row.term)
        return self._entry(contents, concept, [row], row.total)

    def entry_of_concept(self, contents: Contents, concept: Concept) -> GlossaryEntry:
        hits = self.hits(contents, concept)
        entry = self._entry(contents, concept, self._own_rows(contents, concept), len(hits))
        further = (
            other
            for other in entry.further
            if other.term in concept.terms
            or other.type in ("acronym", "fullForm")
            or other.term == concept.found_as
            or is_established(self.selection, other.term, concept.term, len(hits))
        )
        return replace(
            entry,
            further=tuple(further),
            pos=entry.pos or part_of_speech(self.selection.index, hits),
        )

    def with_spellings(self, contents: Contents, keys: Iterable[str]) -> Contents:
        """An accepted entry stores its acronyms and spellings, for a revised text may lack them."""
        concepts = [
            c for key in keys if (c := contents.entries.get(key)) and c.status == "accepted"
        ]
        self.matcher.rows_of(concepts)  # All at once is far quicker than one by one.
        spelt = []
        for concept in concepts:
            # Counting is slow, and most entries of a large termbase have nothing to gain.
            further = self._further(contents, concept, self._own_rows(contents, concept))
            if all(other.term in concept.terms for other in further):
                continue
            terms = (other.term for other in self.entry_of_concept(contents, concept).further)
            if found := [Designation(t, found=True) for t in terms if t not in concept.terms]:
                spelt.append(structs.replace(concept, further=(*concept.further, *found)))
        return contents.with_entries(*spelt) if spelt else contents

    def hits(self, contents: Contents, concept: Concept) -> Hits:
        """The uses of an entry's headword and admitted terms, by the concordance.

        An extracted plain word keeps its row's uses instead, or a noun would bring its verb.
        """
        rows = self._own_rows(contents, concept)
        further = self._further(contents, concept, rows)
        spellings = [concept.term, *(other.term for other in further if other.status == "admitted")]
        wanted = structs.replace(concept, further=tuple(map(Designation, spellings[1:])))
        is_shared = any(
            not self.matcher.term_like(wanted, spelling)
            for row in self.matcher.rows_of([concept])
            for spelling in (row.term, *row.variants)
        )
        extracted = [] if is_shared else [row for row in rows if row.accepted]
        parts = [self.terms.hits(row.term) for row in extracted]
        for spelling in spellings:
            is_plain = spelling.isalpha() and spelling[1:].islower()
            if not is_plain or self.matcher.row_of(spelling) not in extracted:
                parts.append(spelling_hits(self.selection, spelling, exactly=is_shared))
        return distinct(parts)

    def _own_rows(self, contents: Contents, concept: Concept) -> list[Term]:
        """The rows that an entry decides. One that is not stored yet has the row that it heads."""
        matcher, rows = self.matcher, self.matcher.rows_of([concept])
        if concept.key not in contents.entries:
            return [row for row in rows if matcher.is_same(row.term, concept.term)]
        return [row for row in rows if matcher.entry_of(contents, row) == concept]

    def _further(self, contents: Contents, concept: Concept, rows: list[Term]) -> list[Designation]:
        """The entry's own further terms, and then its rows' spellings that no entry has."""
        further = {folded(other.term): other for other in concept.further}
        for spelling in (spelling for row in rows for spelling in (row.term, *row.variants)):
            is_own = spelling == concept.term or self.matcher.term_like(concept, spelling)
            if not is_own and not self.matcher.stored(contents, spelling):
                further.setdefault(folded(spelling), Designation(spelling))
        return list(further.values())

    def _entry(
        self, contents: Contents, concept: Concept, rows: list[Term], total: int
    ) -> GlossaryEntry:
        further = (
            Designation(
                other.term,
                "deprecated" if concept.status == "deprecated" else other.status,
                other.type or term_type(other.term, concept.term),
            )
            for other in self._further(contents, concept, rows)
            if other in concept.further or not is_possessive_of(other.term, concept.term)
        )
        return GlossaryEntry(
            term=concept.term,
            status=concept.status,
            note=concept.note,
            alone=min(sum(row.alone for row in rows), total),
            total=total,
            extracted=any(row.accepted for row in rows),
            key=concept.key,
            further=tuple(further),
            definition=concept.definition,
            context=concept.context,
            subject=concept.subject,
            pos=concept.pos or _class_of(concept.term, rows),
            type=concept.type or term_type(concept.term, concept.term),
            id=concept.id,
            language=concept.language or self._language,
            translations=concept.translations,
            fields=concept.fields,
        )


@kept
def review_of(corpus: OpenCorpus) -> Review:
    review = Review(glossary_of(corpus.origin), corpus.selection, terms_of(corpus))
    # Earlier formats stored no spellings, and the text may be revised before the next change.
    if review.glossary.has_migrated_entries:
        review.glossary.complete(lambda now: review.with_spellings(now, now.entries))
    return review


def _class_of(headword: str, rows: Sequence[Term]) -> str:
    """A row can pass for a name by its acronym alone, or by one capital: *T-account*."""
    if not rows:
        return ""
    is_name = rows[0].is_name and not headword.rpartition("-")[2].islower()
    return "properNoun" if is_name and rows[0].pos == "noun" else rows[0].pos


def absence(corpus: OpenCorpus, text: str) -> str:
    """A remark that lets the user notice a typing slip."""
    try:
        missing = missing_words(corpus.selection, text)
    except QueryError:
        return ""
    return f" This corpus does not have {in_quotes(missing[:3])}." if missing else ""


def in_quotes(words: Iterable[str]) -> str:
    return ", ".join(f"“{word}”" for word in words)


def tidied(subject: str | Term) -> str | Term:
    return subject if isinstance(subject, Term) else typed_term(subject)


def typed_term(text: str) -> str:
    """A term as it was typed, with only its spaces made even."""
    if not any(map(str.isalnum, text)):
        raise QueryError("Give a word or a phrase.")
    if len(text) > MAX_TERM_LENGTH:
        raise QueryError(f"A term may have {MAX_TERM_LENGTH} characters, not {len(text):,}.")
    return " ".join(text.split())
