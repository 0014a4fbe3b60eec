"""The questions that change which terms an entry has: renaming, merging and splitting."""

from msgspec.structs import replace

from engine.asking.declaring import Phrase
from engine.asking.opened import OpenCorpus
from engine.errors import QueryError
from engine.glossary.combining import merged
from engine.glossary.edits import Edited, Subject, exactly_named, putting, reported, save
from engine.glossary.matching import Matcher
from engine.glossary.model import (
    Concept,
    Contents,
    Designation,
    Status,
    folded,
    free_key,
)
from engine.glossary.occurrences import spelling_hits
from engine.glossary.review import tidied, typed_term
from engine.results.messages import Done
from engine.terms.results import Term


def rename(corpus: OpenCorpus, term: Subject, name: str) -> Done:
    """Give an entry another headword.

    A further term changes places with the headword. Any other name replaces it. The entry keeps the
    row of its old name, unless the new one occurs in the documents and has the old one's words in
    it: that was a fragment, or the same term misspelt.
    """
    name = typed_term(name)
    occurs = len(spelling_hits(corpus.selection, name, exactly=True)) > 0

    def renaming(matcher: Matcher, now: Contents) -> Edited:
        entry, meant = matcher.identify(now, tidied(term))
        if entry.key not in now.entries and matcher.row_of(entry.term) is None:
            raise QueryError(f"“{entry.term}” is neither in the glossary nor in the list of terms.")
        holder = now.naming(name)
        if holder is not None and holder.key != entry.key:
            raise QueryError(
                f"“{name}” is in the entry “{holder.term}”. Use merge to join the two."
            )
        if folded(name) in map(folded, entry.terms[1:]) and folded(name) != folded(meant):
            swapped = replace(entry.without_term(name), term=name, type="")
            return putting(now, swapped.with_term(entry.term, "admitted"), entry.term)
        if meant != entry.term and folded(name) != folded(entry.term):
            further = (
                Designation(name, t.status, t.type) if t.term == meant else t for t in entry.further
            )
            return putting(now, replace(entry, further=tuple(further)), meant)
        now = now.with_entries(without=[entry.key])
        old = entry.found_as or entry.term
        is_mended = occurs and f" {matcher.key(old)} " in f" {matcher.key(name)} "
        found_as = "" if is_mended else old
        key = free_key(now.entries, matcher.key(name)) if occurs else entry.key
        renamed = replace(entry, key=key, term=name, found_as=found_as)
        renamed = renamed.without_found() if is_mended else renamed
        # An entry that says nothing but its name must still be kept.
        return putting(now, replace(renamed, found_as=name) if renamed.is_blank else renamed, meant)

    made = save(corpus, renaming, "renaming")
    return reported(corpus, f"Renamed “{made.term}” to “{name}”.", made, name)


def merge(corpus: OpenCorpus, into: Subject, *terms: Subject) -> Done:
    """Join entries. The first keeps its headword, and the others become its further terms."""
    if not terms:
        raise QueryError("Name two terms or more to merge.")

    def merging(matcher: Matcher, now: Contents) -> Edited:
        names = []
        for term in terms:
            made = _merging(matcher, now, tidied(term), tidied(into))
            now = made.contents
            names.append(made.term)
        return Edited(now, made.entry, "”, “".join(names))

    made = save(corpus, merging, "merging")
    return reported(
        corpus, f"Merged “{made.term}” into “{made.entry.term}”.", made, made.entry.term
    )


def split(corpus: OpenCorpus, term: Phrase) -> Done:
    """Make a variant or a further term an entry of its own.

    It keeps the status that it had.
    """

    def splitting(matcher: Matcher, now: Contents) -> Edited:
        _, spelling = exactly_named(matcher, now, typed_term(term))
        entry, row = now.naming(spelling), matcher.row_of(spelling)
        if entry is None and row is not None:
            entry, _ = matcher.identify(now, row)
        entry = entry or matcher.identify(now, spelling)[0]
        if folded(entry.term) == folded(spelling):
            raise QueryError(f"“{spelling}” is no further term or variant of another entry.")
        own = next((t for t in entry.further if folded(t.term) == folded(spelling)), None)
        status: Status = "deprecated" if own and own.status == "deprecated" else entry.status
        now = now.with_entries(entry.without_term(spelling))
        new = replace(matcher.blank(now, own.term if own else spelling), status=status, apart=True)
        return putting(now, new, new.term)

    made = save(corpus, splitting, "splitting off")
    return reported(corpus, f"“{made.term}” is now an entry of its own.", made)


def _merging(matcher: Matcher, now: Contents, subject: Subject, into: Subject) -> Edited:
    """The entry `into` keeps its headword, and gains the other's terms and what it lacks."""
    target, _ = matcher.identify(now, into)
    other, term = matcher.identify(now.with_entries(target), subject)
    if other.key == target.key and (own := matcher.term_like(target, _text(subject))):
        if own not in target.without_found().terms:
            return putting(now, target.with_term(own, "admitted"), own)
        raise QueryError(f"“{term}” is in the entry “{target.term}” already.")
    if other.key == target.key:
        other, term = Concept("", _text(subject)), _text(subject)
    return putting(now.with_entries(without=[other.key]), merged(target, other), term)


def _text(subject: Subject) -> str:
    return subject.term if isinstance(subject, Term) else subject
