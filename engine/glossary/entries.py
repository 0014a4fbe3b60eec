"""Stored entries, joined to what the open corpus says about their terms."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from msgspec import structs

from engine.glossary.contents import Contents
from engine.glossary.matching import Matcher, is_possessive_of
from engine.glossary.occurrences import citations, distinct, outside, part_of_speech, spelling_hits
from engine.glossary.open_text import language_of
from engine.glossary.results import Entry
from engine.glossary.spellings import is_established
from engine.glossary.termbases.concepts import Citation, Concept, Designation, folded, term_type
from engine.index.hits import NO_HITS, Hits
from engine.index.selection import Selection
from engine.terms.api import Terms
from engine.terms.examples import best_examples, definitions_among
from engine.terms.quotability import opens_well
from engine.terms.results.listing import Term

_MOST_LONGER_TERMS = 30
_SENTENCE_END = re.compile(r"[.!?…。][)\]\"'”’»\s]*$")


class Entries:
    def __init__(self, selection: Selection, terms: Terms, matcher: Matcher) -> None:
        self._selection = selection
        self._terms = terms
        self._matcher = matcher
        self._language = language_of(selection.index)

    def of_row(self, contents: Contents, row: Term) -> Entry:
        """With the row's own counts, which is quick enough for a whole list."""
        concept = self._matcher.entry_of(contents, row) or Concept(row.key, row.term)
        return self._entry(contents, concept, [row], row.total)

    def of_concept(self, contents: Contents, concept: Concept) -> Entry:
        hits = self.hits(contents, concept)
        entry = self._entry(contents, concept, self._own_rows(contents, concept), len(hits))
        further = (
            other
            for other in entry.further
            if other.term in concept.terms
            or other.type in ("acronym", "fullForm")
            or other.term == concept.found_as
            or is_established(self._selection, other.term, concept.term, len(hits))
        )
        return replace(
            entry,
            further=tuple(further),
            pos=entry.pos or part_of_speech(self._selection.index, hits),
        )

    def with_spellings(self, contents: Contents, key: str) -> Contents:
        """An accepted entry stores its acronyms and spellings, for a revised text may lack them."""
        concept = contents.entries.get(key)
        if concept is None or concept.status != "accepted":
            return contents
        further = self.of_concept(contents, concept).further
        found = (Designation(t.term, found=True) for t in further if t.term not in concept.terms)
        return contents.with_entries(structs.replace(concept, further=(*concept.further, *found)))

    def hits(self, contents: Contents, concept: Concept) -> Hits:
        """The uses of an entry's headword and admitted terms, by the concordance.

        An extracted plain word keeps its row's uses instead, or a noun would bring its verb.
        """
        rows = self._own_rows(contents, concept)
        further = self._further(contents, concept, rows)
        spellings = [concept.term, *(other.term for other in further if other.status == "admitted")]
        wanted = structs.replace(concept, further=tuple(map(Designation, spellings[1:])))
        is_shared = any(
            not self._matcher.term_like(wanted, spelling)
            for row in self._matcher.rows_of([concept])
            for spelling in (row.term, *row.variants)
        )
        extracted = [] if is_shared else [row for row in rows if row.accepted]
        parts = [self._terms.hits(row.term) for row in extracted]
        for spelling in spellings:
            is_plain = spelling.isalpha() and spelling[1:].islower()
            if not is_plain or self._matcher.row_of(spelling) not in extracted:
                parts.append(spelling_hits(self._selection, spelling, exactly=is_shared))
        return distinct(parts)

    def contexts(self, contents: Contents, concept: Concept, limit: int) -> tuple[Citation, ...]:
        """The best first. They have the headword if a whole sentence has, and no definition."""
        hits = self._citable(contents, concept, self.hits(contents, concept))
        exact = spelling_hits(self._selection, concept.term, exactly=True)
        found = self._best(concept, own := hits[np.isin(hits.starts, exact.starts)], limit + 1)
        if len(own) < len(hits) and not any(_SENTENCE_END.search(each.text) for each in found):
            wider = dict.fromkeys((*found, *self._best(concept, hits, limit + 1)))
            found = tuple(sorted(wider, key=lambda each: not _SENTENCE_END.search(each.text)))
        others = tuple(each for each in found if each.text != concept.definition.text)
        return (others or found)[:limit]

    def definitions(self, contents: Contents, concept: Concept, limit: int) -> tuple[Citation, ...]:
        """Those that need no other sentence. A use counts however it was tagged."""
        own = spelling_hits(self._selection, concept.term, exactly=True)
        hits = self._citable(contents, concept, distinct([self.hits(contents, concept), own]))
        if not len(hits := hits[opens_well(self._selection, hits)]):
            return ()
        return citations(self._selection.index, definitions_among(self._selection, hits, limit)[0])

    def with_contexts(
        self, contents: Contents, entries: Sequence[Entry], rows: Sequence[Term] = ()
    ) -> list[Entry]:
        """An entry for which the user has chosen no context gets the best that the corpus has.

        If the entries are those of some `rows`, the undecided ones get theirs in one pass.
        """
        plain = [row for row in rows if self._matcher.entry_of(contents, row) is None]
        keys, hits = self._terms.best_hits(plain) if plain else ([], NO_HITS)
        by_key = dict(zip(keys, citations(self._selection.index, hits), strict=True))
        best = {row.term: by_key.get(row.key) for row in plain}
        filled = []
        for done, entry in enumerate(entries):
            self._selection.progress("Choosing contexts", done / len(entries))
            context = entry.context or best.get(entry.term)
            if not context and entry.total:
                concept = contents.entries.get(entry.key) or Concept(entry.key, entry.term)
                context = next(iter(self.contexts(contents, concept, 1)), None)
            filled.append(replace(entry, context=context) if context else entry)
        return filled

    def _best(self, concept: Concept, hits: Hits, limit: int) -> tuple[Citation, ...]:
        row = self._matcher.row_of(concept.term)
        alone = self._terms.hits(row.term, alone=True) if row else NO_HITS
        alone = alone[np.isin(alone.starts, hits.starts)]
        best = best_examples(self._selection, alone, hits, limit)[0] if len(hits) else hits
        return citations(self._selection.index, best)

    def _citable(self, contents: Contents, concept: Concept, hits: Hits) -> Hits:
        """A sentence on the *fuel pump* says little of *pump*, if the glossary has both."""
        longer = contents.accepted_holding(concept.term)
        others = [term for term in longer if term not in concept.terms][:_MOST_LONGER_TERMS]
        own = outside(
            hits, distinct([NO_HITS, *(spelling_hits(self._selection, t) for t in others)])
        )
        return own if len(own) else hits

    def _own_rows(self, contents: Contents, concept: Concept) -> list[Term]:
        """The rows that an entry decides. One that is not stored yet has the row that it heads."""
        matcher, rows = self._matcher, self._matcher.rows_of([concept])
        if concept.key not in contents.entries:
            return [row for row in rows if matcher.is_same(row.term, concept.term)]
        return [row for row in rows if matcher.entry_of(contents, row) == concept]

    def _further(self, contents: Contents, concept: Concept, rows: list[Term]) -> list[Designation]:
        """The entry's own further terms, and then its rows' spellings that no entry has."""
        further = {folded(other.term): other for other in concept.further}
        for spelling in (spelling for row in rows for spelling in (row.term, *row.variants)):
            is_own = spelling == concept.term or self._matcher.term_like(concept, spelling)
            if not is_own and not self._matcher.stored(contents, spelling):
                further.setdefault(folded(spelling), Designation(spelling))
        return list(further.values())

    def _entry(self, contents: Contents, concept: Concept, rows: list[Term], total: int) -> Entry:
        further = (
            Designation(
                other.term,
                "deprecated" if concept.status == "deprecated" else other.status,
                other.type or term_type(other.term, concept.term),
            )
            for other in self._further(contents, concept, rows)
            if other in concept.further or not is_possessive_of(other.term, concept.term)
        )
        return Entry(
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


def _class_of(headword: str, rows: Sequence[Term]) -> str:
    """A row can pass for a name by its acronym alone, or by one capital: *T-account*."""
    if not rows:
        return ""
    is_name = rows[0].is_name and not headword.rpartition("-")[2].islower()
    return "properNoun" if is_name and rows[0].pos == "noun" else rows[0].pos
