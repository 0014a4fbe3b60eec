"""What every change to an entry shares: how it is saved, and how it is reported."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from engine.asking.opened import OpenCorpus
from engine.glossary.matching import Matcher
from engine.glossary.model import (
    Concept,
    Contents,
)
from engine.glossary.review import absence, review_of
from engine.results.messages import Done
from engine.terms.results import Term

Subject = str | Term
"""A term is given as text, or as a row of `terms()`."""


@dataclass(frozen=True)
class Edited:
    """`entry` is the one that the edit leaves, and `term` the spelling that the user meant."""

    contents: Contents
    entry: Concept
    term: str


def putting(now: Contents, entry: Concept, term: str) -> Edited:
    return Edited(now.with_entries(entry), entry, term)


def exactly_named(matcher: Matcher, now: Contents, subject: Subject) -> tuple[Concept, str]:
    """As `identify`, but an acronym is itself, and so is *sale tax* beside *sales tax*."""
    entry, term = matcher.identify(now, subject)
    if isinstance(subject, Term):
        return entry, term
    if matcher.is_inflection(subject, term):
        is_another = matcher.has_other_modifier(subject, term)
        return (matcher.blank(now, subject), subject) if is_another else (entry, term)
    return matcher.stored(now, subject) or (matcher.blank(now, subject), subject)


def save(corpus: OpenCorpus, edit: Callable[[Matcher, Contents], Edited], doing: str) -> Edited:
    """A first try finds any fault, and builds the tables, before the file is locked."""
    review = review_of(corpus)
    glossary = review.current()

    def editing(now: Contents) -> Edited:
        made = edit(review.matcher, now)
        return Edited(review.with_spellings(made.contents, [made.entry.key]), made.entry, made.term)

    made = editing(seen := glossary.contents)
    glossary.change(
        lambda now: made.contents if now is seen else editing(now).contents,
        f"{doing} “{made.term}”",
        [made.entry.key],
    )
    return made


def reported(corpus: OpenCorpus, message: str, made: Edited, term: str = "", **facts: Any) -> Done:
    term = term or made.term
    return Done(message + absence(corpus, term), {"term": term, "key": made.entry.key, **facts})
