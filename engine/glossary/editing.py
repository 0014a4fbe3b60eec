"""The questions that change entries. Each change is on disk when its question returns."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Literal

from msgspec.structs import replace

from engine.asking.declaring import Argument, Option, Phrase
from engine.asking.opened import OpenCorpus
from engine.errors import QueryError
from engine.glossary.combining import merged
from engine.glossary.matching import Matcher
from engine.glossary.model import (
    PARTS_OF_SPEECH,
    Citation,
    Concept,
    Contents,
    Designation,
    Status,
    Translation,
    folded,
    free_key,
)
from engine.glossary.occurrences import spelling_hits
from engine.glossary.review import absence, review_of, tidied, typed_term
from engine.glossary.store import glossary_of
from engine.glossary.translating import terms_in, with_translation
from engine.results.messages import Done
from engine.terms.results import Term
from engine.translations.aligned import aligned_of, target_of

Subject = str | Term
"""A term is given as text, or as a row of `terms()`."""
_Phrase = Annotated[Subject, Argument("PHRASE", rest=True)]


_VERBS = {
    "accepted": ("accepting", "Accepted"),
    "rejected": ("rejecting", "Rejected"),
    "deprecated": ("deprecating", "Deprecated"),
    "": ("clearing the decision on", "Cleared the decision on"),
}
_FACT_NAMES = {"pos": "part of speech"}


@dataclass(frozen=True)
class _Edited:
    """`entry` is the one that the edit leaves, and `term` the spelling that the user meant."""

    contents: Contents
    entry: Concept
    term: str


def accept(corpus: OpenCorpus, term: _Phrase, *, definition: Citation | None = None) -> Done:
    """Accept a term into your glossary.

    One of its `sentences` may be its `definition`, in the same step for `undo`.
    """
    return _decide(corpus, term, "accepted", definition)


def reject(corpus: OpenCorpus, term: _Phrase) -> Done:
    """Mark a phrase as no term."""
    return _decide(corpus, term, "rejected")


def undecide(corpus: OpenCorpus, term: _Phrase) -> Done:
    """Take back an acceptance or a rejection."""
    return _decide(corpus, term, "")


def deprecate(
    corpus: OpenCorpus,
    term: _Phrase,
    *,
    use: Annotated[Subject | None, Option("the term to use instead", value="TERM")] = None,
) -> Done:
    """Mark a term as not to be used.

    With `use`, it joins that term's entry, which is accepted.
    """
    if use is None:
        return _decide(corpus, term, "deprecated")

    def deprecating(matcher: Matcher, now: Contents) -> _Edited:
        old, meant = _exactly(matcher, now, tidied(term))
        target, name = _exactly(matcher, now, tidied(use))
        if folded(meant) == folded(name):
            raise QueryError(f"“{meant}” cannot be deprecated in favour of itself.")
        if old.key in now.entries and old.key == target.key:
            target = replace(old.without_term(name), term=name) if meant == old.term else old
        elif meant == old.term:
            old = old.without_found()
            now, target = now.with_entries(without={old.key} - {target.key}), merged(target, old)
        else:
            now = now.with_entries(old.without_term(meant))
        target = target if name == target.term else target.with_term(name, "admitted")
        return _putting(
            now, replace(target.with_term(meant, "deprecated"), status="accepted"), meant
        )

    made = _save(corpus, deprecating, "deprecating")
    message = f"Deprecated “{made.term}” in favour of “{made.entry.term}”."
    return _done(corpus, message, made, preferred=made.entry.term)


def translate(
    corpus: OpenCorpus,
    term: Annotated[Subject, Argument("TERM")],
    target: Annotated[str, Argument("TARGET")],
    *,
    status: Annotated[
        Literal["preferred", "admitted", "deprecated"], Option("how the target term stands")
    ] = "preferred",
    remove: Annotated[bool, Option("take the target term out of the entry")] = False,
) -> Done:
    """Accept a term, with its equivalent in the target language.

    An earlier preferred equivalent stays, as an admitted one.
    """
    code, target = target_of(corpus), typed_term(target)

    def translating(matcher: Matcher, now: Contents) -> _Edited:
        made = _with_status(matcher, now, tidied(term), "accepted")
        entry = with_translation(made.entry, Translation(code, target, status))
        return _putting(made.contents, entry, made.term)

    def removing(matcher: Matcher, now: Contents) -> _Edited:
        entry, meant = matcher.identify(now, tidied(term))
        if not (gone := [t for t in terms_in(entry, code) if folded(t.term) == folded(target)]):
            raise QueryError(f"“{entry.term}” has no translation “{target}”.")
        kept = tuple(each for each in entry.translations if each not in gone)
        return _putting(now, replace(entry, translations=kept), meant)

    if remove:
        made = _save(corpus, removing, "removing a translation of")
        return _done(corpus, f"Removed “{target}” from “{made.term}”.", made, language=code)
    made = _save(corpus, translating, "translating")
    listed = ", ".join(
        f"“{each.term}”" + ("" if each.status == "preferred" else f" ({each.status})")
        for each in terms_in(made.entry, code)
    )
    message = f"Accepted “{made.term}”, translated as {listed}."
    is_aligned = code in corpus.index.translations.targets
    if is_aligned and not len(aligned_of(corpus).uses(target, inside_words=True)):
        message += f" The translations do not have “{target}”."
    return _done(corpus, message, made, status="accepted", translation=target, language=code)


def note(corpus: OpenCorpus, term: Annotated[Subject, Argument("PHRASE")], text: str) -> Done:
    """Write a note on a term; "" removes it."""
    return _describe(corpus, term, note=text.strip())


def define(
    corpus: OpenCorpus,
    term: Subject,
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
    return _describe(corpus, term, **chosen)


def rename(corpus: OpenCorpus, term: Subject, name: str) -> Done:
    """Give an entry another headword.

    A further term changes places with the headword. Any other name replaces it. The entry keeps the
    row of its old name, unless the new one occurs in the documents and has the old one's words in
    it: that was a fragment, or the same term misspelt.
    """
    name = typed_term(name)
    occurs = len(spelling_hits(corpus.selection, name, exactly=True)) > 0

    def renaming(matcher: Matcher, now: Contents) -> _Edited:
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
            return _putting(now, swapped.with_term(entry.term, "admitted"), entry.term)
        if meant != entry.term and folded(name) != folded(entry.term):
            further = (
                Designation(name, t.status, t.type) if t.term == meant else t for t in entry.further
            )
            return _putting(now, replace(entry, further=tuple(further)), meant)
        now = now.with_entries(without=[entry.key])
        old = entry.found_as or entry.term
        is_mended = occurs and f" {matcher.key(old)} " in f" {matcher.key(name)} "
        found_as = "" if is_mended else old
        key = free_key(now.entries, matcher.key(name)) if occurs else entry.key
        renamed = replace(entry, key=key, term=name, found_as=found_as)
        renamed = renamed.without_found() if is_mended else renamed
        # An entry that says nothing but its name must still be kept.
        return _putting(
            now, replace(renamed, found_as=name) if renamed.is_blank else renamed, meant
        )

    made = _save(corpus, renaming, "renaming")
    return _done(corpus, f"Renamed “{made.term}” to “{name}”.", made, name)


def merge(corpus: OpenCorpus, into: Subject, *terms: Subject) -> Done:
    """Join entries. The first keeps its headword, and the others become its further terms."""
    if not terms:
        raise QueryError("Name two terms or more to merge.")

    def merging(matcher: Matcher, now: Contents) -> _Edited:
        names = []
        for term in terms:
            made = _merging(matcher, now, tidied(term), tidied(into))
            now = made.contents
            names.append(made.term)
        return _Edited(now, made.entry, "”, “".join(names))

    made = _save(corpus, merging, "merging")
    return _done(corpus, f"Merged “{made.term}” into “{made.entry.term}”.", made, made.entry.term)


def split(corpus: OpenCorpus, term: Phrase) -> Done:
    """Make a variant or a further term an entry of its own.

    It keeps the status that it had.
    """

    def splitting(matcher: Matcher, now: Contents) -> _Edited:
        _, spelling = _exactly(matcher, now, typed_term(term))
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
        return _putting(now, new, new.term)

    made = _save(corpus, splitting, "splitting off")
    return _done(corpus, f"“{made.term}” is now an entry of its own.", made)


def undo(corpus: OpenCorpus) -> Done:
    """Undo your last change to the glossary."""
    return Done(glossary_of(corpus.origin).undo())


def _decide(
    corpus: OpenCorpus, term: Subject, status: Status, definition: Citation | None = None
) -> Done:
    def deciding(matcher: Matcher, now: Contents) -> _Edited:
        made = _with_status(matcher, now, tidied(term), status)
        entry = replace(made.entry, definition=definition or made.entry.definition)
        return _putting(made.contents, entry, made.term)

    doing, did = _VERBS[status]
    made = _save(corpus, deciding, doing)
    under = f", as a term of “{made.entry.term}”" if made.term != made.entry.term else ""
    under += ", with its definition" if definition else ""
    return _done(corpus, f"{did} “{made.term}”{under}.", made, status=status)


def _describe(corpus: OpenCorpus, term: Subject, /, **facts: Any) -> Done:
    """An empty value removes that fact."""

    def describing(matcher: Matcher, now: Contents) -> _Edited:
        entry, _ = matcher.identify(now, tidied(term))
        return _putting(now, replace(entry, **facts), entry.term)

    names = "the " + " and the ".join(_FACT_NAMES.get(name, name) for name in facts)
    doing, did = ("", "Saved") if any(facts.values()) else ("removing ", "Removed")
    made = _save(corpus, describing, f"{doing}{names} on")
    texts = {name: v.text if isinstance(v, Citation) else v for name, v in facts.items()}
    return _done(corpus, f"{did} {names} on “{made.term}”.", made, **texts)


def _with_status(matcher: Matcher, now: Contents, subject: Subject, status: Status) -> _Edited:
    """To reject a further term or a variant takes it out of its entry, which stays as it is.

    To accept or deprecate a variant gives it that status in its row's accepted entry.
    """
    find = partial(_exactly, matcher) if status == "deprecated" else matcher.identify
    entry, term = find(now, subject)
    if status in ("accepted", "deprecated") and entry.key not in now.entries:
        entry = matcher.accepted_with(now, term) or entry
    if term != entry.term and (entry.status, status) == ("accepted", "deprecated"):
        return _putting(now, entry.with_term(term, "deprecated"), term)
    if term != entry.term and status == "accepted":
        entry = entry.with_term(term, "admitted")
    elif term != entry.term:
        now = now.with_entries(entry.without_term(term))
        entry = matcher.blank(now, term)
    if status != "accepted":
        entry = entry.without_found()
    if status in ("rejected", "deprecated") and entry.key not in now.entries:
        entry = replace(entry, apart=matcher.is_variant(term))
    elif not status and replace(entry, status="", apart=False).is_blank:
        entry = replace(entry, apart=False)
    if status == "accepted" != entry.status:
        for banned in _banned_variants(matcher, now, entry):
            now, entry = now.with_entries(without=[banned.key]), merged(entry, banned)
    # Saving gives it the corpus's language, which mends one that was accepted under another.
    language = "" if status == "accepted" and term == entry.term else entry.language
    return _putting(now, replace(entry, status=status, language=language), term)


def _merging(matcher: Matcher, now: Contents, subject: Subject, into: Subject) -> _Edited:
    """The entry `into` keeps its headword, and gains the other's terms and what it lacks."""
    target, _ = matcher.identify(now, into)
    other, term = matcher.identify(now.with_entries(target), subject)
    if other.key == target.key and (own := matcher.term_like(target, _text(subject))):
        if own not in target.without_found().terms:
            return _putting(now, target.with_term(own, "admitted"), own)
        raise QueryError(f"“{term}” is in the entry “{target.term}” already.")
    if other.key == target.key:
        other, term = Concept("", _text(subject)), _text(subject)
    return _putting(now.with_entries(without=[other.key]), merged(target, other), term)


def _exactly(matcher: Matcher, now: Contents, subject: Subject) -> tuple[Concept, str]:
    """As `identify`, but an acronym is itself, and so is *sale tax* beside *sales tax*."""
    entry, term = matcher.identify(now, subject)
    if isinstance(subject, Term):
        return entry, term
    if matcher.is_inflection(subject, term):
        is_another = matcher.has_other_modifier(subject, term)
        return (matcher.blank(now, subject), subject) if is_another else (entry, term)
    return matcher.stored(now, subject) or (matcher.blank(now, subject), subject)


def _banned_variants(matcher: Matcher, now: Contents, entry: Concept) -> list[Concept]:
    """The spellings in an entry's row that were deprecated before it had been accepted."""
    row = matcher.row_of(entry.term)
    found = (matcher.stored(now, each) for each in (row.variants if row else ()))
    others = {other.key: other for other, _ in filter(None, found) if other.key != entry.key}
    return [other for other in others.values() if other.status == "deprecated" and other.apart]


def _putting(now: Contents, entry: Concept, term: str) -> _Edited:
    return _Edited(now.with_entries(entry), entry, term)


def _text(subject: Subject) -> str:
    return subject.term if isinstance(subject, Term) else subject


def _save(corpus: OpenCorpus, edit: Callable[[Matcher, Contents], _Edited], doing: str) -> _Edited:
    """A first try finds any fault, and builds the tables, before the file is locked."""
    review = review_of(corpus)
    glossary = review.current()

    def editing(now: Contents) -> _Edited:
        made = edit(review.matcher, now)
        return _Edited(
            review.with_spellings(made.contents, [made.entry.key]), made.entry, made.term
        )

    made = editing(glossary.contents)
    glossary.change(lambda now: editing(now).contents, f"{doing} “{made.term}”", [made.entry.key])
    return made


def _done(corpus: OpenCorpus, message: str, made: _Edited, term: str = "", **facts: Any) -> Done:
    term = term or made.term
    return Done(message + absence(corpus, term), {"term": term, "key": made.entry.key, **facts})
