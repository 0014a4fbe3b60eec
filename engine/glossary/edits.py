"""Each way to change entries, as a function from the contents before to the contents after."""

from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from engine.errors import QueryError
from engine.glossary.combining import extras_of
from engine.glossary.contents import Contents, free_key
from engine.glossary.matching import Matcher
from engine.glossary.termbases.concepts import Citation, Concept, Designation, Status, Usage, folded
from engine.terms.results.listing import Term

Subject = str | Term


@dataclass(frozen=True)
class Edited:
    """`entry` is the one that the edit leaves, and `term` the spelling that the user meant."""

    contents: Contents
    entry: Concept
    term: str


class Edits:
    def __init__(self, matcher: Matcher) -> None:
        self._matcher = matcher

    def decide(self, now: Contents, subject: Subject, status: Status) -> Edited:
        """To reject a further term or a variant takes it out of its entry, which stays as it is.

        To accept or deprecate a variant gives it that status in its row's accepted entry.
        """
        find = self._exactly if status == "deprecated" else self._matcher.identify
        entry, term = find(now, subject)
        if status in ("accepted", "deprecated") and entry.key not in now.entries:
            entry = self._matcher.accepted_with(now, term) or entry
        if term != entry.term and (entry.status, status) == ("accepted", "deprecated"):
            return _putting(now, _with_term(entry, term, "deprecated"), term)
        if term != entry.term and status == "accepted":
            entry = _with_term(entry, term, "admitted")
        elif term != entry.term:
            now = now.with_entries(_without_term(entry, term))
            entry = self._new(now, term)
        if status != "accepted":
            entry = _without_found(entry)
        if status in ("rejected", "deprecated") and entry.key not in now.entries:
            entry = replace(entry, apart=self._matcher.is_variant(term))
        elif not status and replace(entry, status="", apart=False).is_blank:
            entry = replace(entry, apart=False)
        if status == "accepted" != entry.status:
            for banned in self._banned_variants(now, entry):
                now, entry = now.with_entries(without=[banned.key]), _merged(entry, banned)
        # Saving gives it the corpus's language, which mends one that was accepted under another.
        language = "" if status == "accepted" and term == entry.term else entry.language
        return _putting(now, replace(entry, status=status, language=language), term)

    def describe(self, now: Contents, subject: Subject, /, **facts: Any) -> Edited:
        entry, _ = self._matcher.identify(now, subject)
        return _putting(now, replace(entry, **facts), entry.term)

    def rename(self, now: Contents, subject: Subject, name: str, occurs: bool) -> Edited:
        """A further term changes places with the headword. Any other name replaces it.

        The entry keeps the row of its old name, unless the new one `occurs` in the documents and
        has the old one's words in it: that was a fragment, or the same term misspelt.
        """
        entry, term = self._matcher.identify(now, subject)
        self._require_known(now, entry)
        holder = now.naming(name)
        if holder is not None and holder.key != entry.key:
            raise QueryError(
                f"“{name}” is in the entry “{holder.term}”. Use merge to join the two."
            )
        if folded(name) in map(folded, entry.terms[1:]) and folded(name) != folded(term):
            swapped = replace(_without_term(entry, name), term=name, type="")
            return _putting(now, _with_term(swapped, entry.term, "admitted"), entry.term)
        if term != entry.term and folded(name) != folded(entry.term):
            further = (
                Designation(name, t.status, t.type) if t.term == term else t for t in entry.further
            )
            return _putting(now, replace(entry, further=tuple(further)), term)
        now = now.with_entries(without=[entry.key])
        old = entry.found_as or entry.term
        is_mended = occurs and f" {self._matcher.key(old)} " in f" {self._matcher.key(name)} "
        found_as = "" if is_mended else old
        key = free_key(now.entries, self._matcher.key(name)) if occurs else entry.key
        renamed = replace(entry, key=key, term=name, found_as=found_as)
        renamed = _without_found(renamed) if is_mended else renamed
        # An entry that says nothing but its name must still be kept.
        return _putting(now, replace(renamed, found_as=name) if renamed.is_blank else renamed, term)

    def merge(self, now: Contents, subject: Subject, into: Subject) -> Edited:
        """The entry `into` keeps its headword, and gains the other's terms and what it lacks."""
        target, _ = self._matcher.identify(now, into)
        other, term = self._matcher.identify(now.with_entries(target), subject)
        if other.key == target.key and (own := self._matcher.term_like(target, _text(subject))):
            if own not in _without_found(target).terms:
                return _putting(now, _with_term(target, own, "admitted"), own)
            raise QueryError(f"“{term}” is in the entry “{target.term}” already.")
        if other.key == target.key:
            other, term = Concept("", _text(subject)), _text(subject)
        return _putting(now.with_entries(without=[other.key]), _merged(target, other), term)

    def deprecate(self, now: Contents, subject: Subject, use: Subject) -> Edited:
        """The term becomes a deprecated one of the entry for `use`, which is accepted."""
        old, term = self._exactly(now, subject)
        target, name = self._exactly(now, use)
        if folded(term) == folded(name):
            raise QueryError(f"“{term}” cannot be deprecated in favour of itself.")
        if old.key in now.entries and old.key == target.key:
            target = replace(_without_term(old, name), term=name) if term == old.term else old
        elif term == old.term:
            old = _without_found(old)
            now, target = now.with_entries(without={old.key} - {target.key}), _merged(target, old)
        else:
            now = now.with_entries(_without_term(old, term))
        target = target if name == target.term else _with_term(target, name, "admitted")
        return _putting(
            now, replace(_with_term(target, term, "deprecated"), status="accepted"), term
        )

    def split(self, now: Contents, spelling: str) -> Edited:
        """A further term or a variant becomes an entry of its own, with the status that it had."""
        _, spelling = self._exactly(now, spelling)
        entry, row = now.naming(spelling), self._matcher.row_of(spelling)
        if entry is None and row is not None:
            entry, _ = self._matcher.identify(now, row)
        entry = entry or self._matcher.identify(now, spelling)[0]
        if folded(entry.term) == folded(spelling):
            raise QueryError(f"“{spelling}” is no further term or variant of another entry.")
        own = next((t for t in entry.further if folded(t.term) == folded(spelling)), None)
        status: Status = "deprecated" if own and own.status == "deprecated" else entry.status
        now = now.with_entries(_without_term(entry, spelling))
        new = replace(self._new(now, own.term if own else spelling), status=status, apart=True)
        return _putting(now, new, new.term)

    def _exactly(self, now: Contents, subject: Subject) -> tuple[Concept, str]:
        """As `identify`, but an acronym is itself, and so is *sale tax* beside *sales tax*."""
        entry, term = self._matcher.identify(now, subject)
        if isinstance(subject, Term):
            return entry, term
        if self._matcher.is_inflection(subject, term):
            is_another = self._matcher.has_other_modifier(subject, term)
            return (self._new(now, subject), subject) if is_another else (entry, term)
        return self._matcher.stored(now, subject) or (self._new(now, subject), subject)

    def _banned_variants(self, now: Contents, entry: Concept) -> list[Concept]:
        """The spellings in an entry's row that were deprecated before it had been accepted."""
        row = self._matcher.row_of(entry.term)
        found = (self._matcher.stored(now, each) for each in (row.variants if row else ()))
        others = {other.key: other for other, _ in filter(None, found) if other.key != entry.key}
        return [other for other in others.values() if other.status == "deprecated" and other.apart]

    def _new(self, now: Contents, term: str) -> Concept:
        return Concept(free_key(now.entries, self._matcher.key(term)), term)

    def _require_known(self, now: Contents, entry: Concept) -> None:
        if entry.key not in now.entries and self._matcher.row_of(entry.term) is None:
            raise QueryError(f"“{entry.term}” is neither in the glossary nor in the list of terms.")


def _putting(now: Contents, entry: Concept, term: str) -> Edited:
    return Edited(now.with_entries(entry), entry, term)


def _merged(target: Concept, other: Concept) -> Concept:
    """Nothing is lost: a second note is appended, and so is a second definition."""
    usage: Usage = "deprecated" if other.status == "deprecated" else "admitted"
    further = {
        folded(t.term): t for t in (Designation(other.term, usage, other.type), *other.further)
    }
    # No value of a client's field is dropped for the other's.
    fields = {
        name: "; ".join(dict.fromkeys(e.fields[name] for e in (target, other) if name in e.fields))
        for name in target.fields | other.fields
    }
    for term in target.terms:
        further.pop(folded(term), None)
    second = (
        other.definition.text if target.definition not in (other.definition, Citation()) else ""
    )
    facts: dict[str, Any] = {
        name: getattr(target, name) or getattr(other, name)
        for name in ("definition", "context", "subject", "pos", "found_as")
    }
    return replace(
        target,
        status=target.status or ("accepted" if other.status == "accepted" else ""),
        note="\n".join(dict.fromkeys(filter(None, (target.note, other.note, second)))),
        further=(*target.further, *further.values()),
        apart=False,
        **facts | extras_of(target, other) | {"fields": fields},
    )


def _with_term(entry: Concept, term: str, usage: Usage) -> Concept:
    further = {folded(other.term): other for other in entry.further}
    further[folded(term)] = replace(
        further.get(folded(term), Designation(term)), status=usage, found=False
    )
    return replace(entry, further=tuple(further.values()))


def _without_term(entry: Concept, term: str) -> Concept:
    return replace(entry, further=tuple(t for t in entry.further if folded(t.term) != folded(term)))


def _without_found(entry: Concept) -> Concept:
    return replace(entry, further=tuple(other for other in entry.further if not other.found))


def _text(subject: Subject) -> str:
    return subject.term if isinstance(subject, Term) else subject
