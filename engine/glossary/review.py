"""The glossary as the open corpus sees it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from msgspec import Struct, structs

from engine.asking.opened import OpenCorpus, kept
from engine.counts.many_phrases import PhraseFinder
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
from engine.glossary.occurrences import hits_of_spellings, is_established, part_of_speech
from engine.glossary.remembering import in_batches, remembered
from engine.glossary.results import GlossaryEntry
from engine.glossary.store import Glossary, glossary_of
from engine.index.hits import HitGroups, Hits
from engine.terms.listing import terms_of
from engine.terms.results import Term, TermList


class _Scope(NamedTuple):
    """An entry, the `rows` that it decides, and its `further` terms with those rows' spellings."""

    concept: Concept
    rows: list[Term]
    further: list[Designation]


class _Facts(Struct, frozen=True, array_like=True):
    """What the corpus adds to an entry."""

    alone: int
    total: int
    extracted: bool
    further: tuple[Designation, ...]
    pos: str


class Review:
    """Stored entries, joined to what the open corpus says about their terms."""

    def __init__(self, corpus: OpenCorpus) -> None:
        self.glossary = glossary_of(corpus.origin)
        self.selection = corpus.selection
        self.terms = terms_of(corpus)
        self.finder = PhraseFinder(self.selection)
        self.matcher = Matcher(self.finder, self.terms)
        self.cache_key = self.selection, self.terms.settings, corpus.reference
        self._language = language_of(corpus.index)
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
        return self._entry(concept, _facts(self._scope(contents, concept, [row]), row.total))

    def entry_of_concept(self, contents: Contents, concept: Concept) -> GlossaryEntry:
        return self.entries_of(contents, [concept])[0]

    def entries_of(self, contents: Contents, concepts: list[Concept]) -> list[GlossaryEntry]:
        facts = remembered(self, contents, concepts, Review._entry_facts, _Facts, "Counting terms")
        return list(map(self._entry, concepts, facts))

    def with_spellings(self, contents: Contents, keys: Iterable[str]) -> Contents:
        """An accepted entry stores its acronyms and spellings, for a revised text may lack them."""
        concepts = [
            c for key in keys if (c := contents.entries.get(key)) and c.status == "accepted"
        ]
        # Counting is slow, and most entries of a large termbase have nothing to gain.
        scopes = self._scopes(contents, concepts)
        gaining = [c for c, _, further in scopes if {t.term for t in further} - {*c.terms}]
        spelt = []
        for batch in in_batches(self.selection, gaining, "Finding spellings"):
            for concept, facts in zip(batch, self._entry_facts(contents, batch), strict=True):
                terms = (other.term for other in facts.further)
                if found := [Designation(t, found=True) for t in terms if t not in concept.terms]:
                    spelt.append(structs.replace(concept, further=(*concept.further, *found)))
        return contents.with_entries(*spelt) if spelt else contents

    def hits(self, contents: Contents, concept: Concept) -> Hits:
        return self.hits_of_each(contents, [concept]).hits

    def hits_of_each(self, contents: Contents, concepts: Sequence[Concept]) -> HitGroups:
        """The uses of each entry's headword and admitted terms, by the concordance.

        An extracted plain word keeps its row's uses instead, or a noun would bring its verb.
        """
        return self._uses(self._scopes(contents, concepts))

    def _uses(self, scopes: list[_Scope]) -> HitGroups:
        matcher, extracted, sought, exactly = self.matcher, [], [], list[bool]()
        for concept, rows, further in scopes:
            admitted = [other.term for other in further if other.status == "admitted"]
            wanted = structs.replace(concept, further=tuple(map(Designation, admitted)))
            is_shared = any(
                not matcher.term_like(wanted, spelling)
                for row in matcher.rows_of([concept])
                for spelling in (row.term, *row.variants)
            )
            extracted.append(own := [] if is_shared else [row for row in rows if row.accepted])
            sought.append(
                [t for t in wanted.terms if not (own and _is_plain(t) and matcher.row_of(t) in own)]
            )
            exactly += [is_shared] * len(sought[-1])
        spelt = hits_of_spellings(self.finder, list(chain.from_iterable(sought)), exactly)
        uses = spelt.pooled(list(map(len, sought))).joined(matcher.hits_of_rows(extracted))
        return uses.outermost()

    def _entry_facts(self, contents: Contents, concepts: list[Concept]) -> list[_Facts]:
        index, scopes = self.selection.index, self._scopes(contents, concepts)
        uses = self._uses(scopes)
        found = list(map(_facts, scopes, uses.counts.tolist()))
        own_terms = [{*concept.terms, concept.found_as} for concept in concepts]
        doubtful = [
            (number, concept.term, other)
            for number, concept in enumerate(concepts)
            for other in found[number].further
            if other.term not in own_terms[number] and other.type not in ("acronym", "fullForm")
        ]
        pairs = [term for _, headword, other in doubtful for term in (other.term, headword)]
        exact = hits_of_spellings(self.finder, pairs, exactly=True)
        for place, (number, headword, other) in enumerate(doubtful):
            facts, own, usual = found[number], exact.group(2 * place), exact.group(2 * place + 1)
            if not is_established(index, other.term, own, headword, usual, facts.total):
                further = tuple(each for each in facts.further if each is not other)
                found[number] = structs.replace(facts, further=further)
        return [
            structs.replace(facts, pos=part_of_speech(index, uses.group(number)))
            if facts.total and not facts.pos
            else facts
            for number, facts in enumerate(found)
        ]

    def _scopes(self, contents: Contents, concepts: Sequence[Concept]) -> list[_Scope]:
        self.matcher.rows_of(concepts)  # All at once is far quicker than one by one.
        return [self._scope(contents, each, self._own_rows(contents, each)) for each in concepts]

    def _own_rows(self, contents: Contents, concept: Concept) -> list[Term]:
        """The rows that an entry decides. One that is not stored yet has the row that it heads."""
        matcher, rows = self.matcher, self.matcher.rows_of([concept])
        if concept.key not in contents.entries:
            return [row for row in rows if matcher.is_same(row.term, concept.term)]
        return [row for row in rows if matcher.entry_of(contents, row) == concept]

    def _scope(self, contents: Contents, concept: Concept, rows: list[Term]) -> _Scope:
        """A row's spelling is no further term of this entry if another has it."""
        further = {folded(other.term): other for other in concept.further}
        for spelling in (spelling for row in rows for spelling in (row.term, *row.variants)):
            is_own = spelling == concept.term or self.matcher.term_like(concept, spelling)
            if not is_own and not self.matcher.stored(contents, spelling):
                further.setdefault(folded(spelling), Designation(spelling))
        return _Scope(concept, rows, list(further.values()))

    def _entry(self, concept: Concept, facts: _Facts) -> GlossaryEntry:
        return GlossaryEntry(
            term=concept.term,
            status=concept.status,
            note=concept.note,
            alone=facts.alone,
            total=facts.total,
            extracted=facts.extracted,
            key=concept.key,
            further=facts.further,
            definition=concept.definition,
            context=concept.context,
            subject=concept.subject,
            pos=facts.pos,
            type=concept.type or term_type(concept.term, concept.term),
            id=concept.id,
            language=concept.language or self._language,
            translations=concept.translations,
            fields=concept.fields,
        )


@kept
def review_of(corpus: OpenCorpus) -> Review:
    review = Review(corpus)
    # Earlier formats stored no spellings, and the text may be revised before the next change.
    if review.glossary.has_migrated_entries:
        review.glossary.complete(lambda now: review.with_spellings(now, now.entries))
    return review


def _facts(scope: _Scope, total: int) -> _Facts:
    concept, rows, further = scope
    typed = (
        Designation(
            other.term,
            "deprecated" if concept.status == "deprecated" else other.status,
            other.type or term_type(other.term, concept.term),
        )
        for other in further
        if other in concept.further or not is_possessive_of(other.term, concept.term)
    )
    return _Facts(
        alone=min(sum(row.alone for row in rows), total),
        total=total,
        extracted=any(row.accepted for row in rows),
        further=tuple(typed),
        pos=concept.pos or _class_of(concept.term, rows),
    )


def _is_plain(spelling: str) -> bool:
    return spelling.isalpha() and spelling[1:].islower()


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
