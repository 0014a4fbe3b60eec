"""The commands that change entries: each checks what was typed, saves, and says what it did."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from engine.counts.matches import missing_words
from engine.errors import QueryError
from engine.glossary.contents import Contents
from engine.glossary.edits import Edited, Edits, Subject
from engine.glossary.occurrences import spelling_hits
from engine.glossary.review import Review
from engine.glossary.stops import in_quotes
from engine.glossary.termbases.concepts import Citation, Status
from engine.glossary.termbases.records import MAX_TERM_LENGTH
from engine.results.messages import Done
from engine.terms.results.listing import Term

_VERBS = {
    "accepted": ("accepting", "Accepted"),
    "rejected": ("rejecting", "Rejected"),
    "deprecated": ("deprecating", "Deprecated"),
    "": ("clearing the decision on", "Cleared the decision on"),
}
_FACT_NAMES = {"pos": "part of speech"}


class Editor:
    def __init__(self, review: Review) -> None:
        self._review = review
        self._edits = Edits(review.matcher)

    def decide(self, subject: Subject, status: Status, definition: Citation | None = None) -> Done:
        def deciding(now: Contents) -> Edited:
            made = self._edits.decide(now, tidied(subject), status)
            entry = replace(made.entry, definition=definition or made.entry.definition)
            return Edited(made.contents.with_entries(entry), entry, made.term)

        doing, did = _VERBS[status]
        made = self._save(deciding, doing)
        under = f", as a term of “{made.entry.term}”" * (made.term != made.entry.term)
        under += ", with its definition" * bool(definition)
        return self._done(f"{did} “{made.term}”{under}.", made, status=status)

    def describe(self, subject: Subject, /, **facts: str | Citation) -> Done:
        """An empty value removes that fact."""
        names = "the " + " and the ".join(_FACT_NAMES.get(name, name) for name in facts)
        doing, did = ("", "Saved") if any(facts.values()) else ("removing ", "Removed")
        made = self._save(
            lambda now: self._edits.describe(now, tidied(subject), **facts), f"{doing}{names} on"
        )
        texts = {name: v.text if isinstance(v, Citation) else v for name, v in facts.items()}
        return self._done(f"{did} {names} on “{made.term}”.", made, **texts)

    def rename(self, subject: Subject, name: str) -> Done:
        name = _typed(name)
        occurs = len(spelling_hits(self._review.selection, name, exactly=True)) > 0
        made = self._save(
            lambda now: self._edits.rename(now, tidied(subject), name, occurs), "renaming"
        )
        return self._done(f"Renamed “{made.term}” to “{name}”.", made, name)

    def merge(self, subjects: Sequence[Subject], into: Subject) -> Done:
        def merging(now: Contents) -> Edited:
            terms = []
            for subject in subjects:
                made = self._edits.merge(now, tidied(subject), tidied(into))
                now = made.contents
                terms.append(made.term)
            return Edited(now, made.entry, "”, “".join(terms))

        if not subjects:
            raise QueryError("Name two terms or more to merge.")
        made = self._save(merging, "merging")
        return self._done(f"Merged “{made.term}” into “{made.entry.term}”.", made, made.entry.term)

    def deprecate(self, subject: Subject, use: Subject) -> Done:
        made = self._save(
            lambda now: self._edits.deprecate(now, tidied(subject), tidied(use)), "deprecating"
        )
        message = f"Deprecated “{made.term}” in favour of “{made.entry.term}”."
        return self._done(message, made, preferred=made.entry.term)

    def split(self, spelling: str) -> Done:
        made = self._save(lambda now: self._edits.split(now, _typed(spelling)), "splitting off")
        return self._done(f"“{made.term}” is now an entry of its own.", made)

    def _save(self, edit: Callable[[Contents], Edited], doing: str) -> Edited:
        """A first try finds any fault, and builds the tables, before the file is locked."""
        glossary = self._review.current()

        def editing(now: Contents) -> Edited:
            made = edit(now)
            stored = self._review.entries.with_spellings(made.contents, made.entry.key)
            return Edited(stored, made.entry, made.term)

        made = editing(glossary.contents)
        glossary.change(
            lambda now: editing(now).contents, f"{doing} “{made.term}”", [made.entry.key]
        )
        return made

    def _done(self, message: str, made: Edited, term: str = "", **facts: Any) -> Done:
        term = term or made.term
        remark = absence(self._review, term)
        return Done(message + remark, {"term": term, "key": made.entry.key, **facts})


def absence(review: Review, text: str) -> str:
    """A remark that lets the user notice a typing slip."""
    try:
        missing = missing_words(review.selection, text)
    except QueryError:
        return ""
    return f" This corpus does not have {in_quotes(missing[:3])}." if missing else ""


def tidied(subject: Subject) -> Subject:
    return subject if isinstance(subject, Term) else _typed(subject)


def _typed(text: str) -> str:
    """A term as it was typed, with only its spaces made even."""
    if not any(map(str.isalnum, text)):
        raise QueryError("Give a word or a phrase.")
    if len(text) > MAX_TERM_LENGTH:
        raise QueryError(f"A term may have {MAX_TERM_LENGTH} characters, not {len(text):,}.")
    return " ".join(text.split())
