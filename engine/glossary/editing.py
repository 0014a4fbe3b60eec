"""The questions that decide on an entry or describe it. Each change is on disk on return."""

from functools import partial
from typing import Annotated, Any, Literal

from msgspec.structs import replace

from engine.asking.declaring import Argument, Option
from engine.asking.opened import OpenCorpus
from engine.errors import QueryError
from engine.glossary.combining import merged
from engine.glossary.edits import Edited, Subject, exactly_named, putting, reported, save
from engine.glossary.matching import Matcher
from engine.glossary.model import (
    PARTS_OF_SPEECH,
    Citation,
    Concept,
    Contents,
    Status,
    Translation,
    folded,
)
from engine.glossary.review import tidied, typed_term
from engine.glossary.store import glossary_of
from engine.glossary.translating import terms_in, with_translation
from engine.results.messages import Done
from engine.translations.aligned import aligned_of, target_of

_Phrase = Annotated[Subject, Argument("PHRASE", rest=True)]


_VERBS = {
    "accepted": ("accepting", "Accepted"),
    "rejected": ("rejecting", "Rejected"),
    "deprecated": ("deprecating", "Deprecated"),
    "": ("clearing the decision on", "Cleared the decision on"),
}
_FACT_NAMES = {"pos": "part of speech"}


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

    def deprecating(matcher: Matcher, now: Contents) -> Edited:
        old, meant = exactly_named(matcher, now, tidied(term))
        target, name = exactly_named(matcher, now, tidied(use))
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
        return putting(
            now, replace(target.with_term(meant, "deprecated"), status="accepted"), meant
        )

    made = save(corpus, deprecating, "deprecating")
    message = f"Deprecated “{made.term}” in favour of “{made.entry.term}”."
    return reported(corpus, message, made, preferred=made.entry.term)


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

    def translating(matcher: Matcher, now: Contents) -> Edited:
        made = _with_status(matcher, now, tidied(term), "accepted")
        entry = with_translation(made.entry, Translation(code, target, status))
        return putting(made.contents, entry, made.term)

    def removing(matcher: Matcher, now: Contents) -> Edited:
        entry, meant = matcher.identify(now, tidied(term))
        if not (gone := [t for t in terms_in(entry, code) if folded(t.term) == folded(target)]):
            raise QueryError(f"“{entry.term}” has no translation “{target}”.")
        kept = tuple(each for each in entry.translations if each not in gone)
        return putting(now, replace(entry, translations=kept), meant)

    if remove:
        made = save(corpus, removing, "removing a translation of")
        return reported(corpus, f"Removed “{target}” from “{made.term}”.", made, language=code)
    made = save(corpus, translating, "translating")
    listed = ", ".join(
        f"“{each.term}”" + ("" if each.status == "preferred" else f" ({each.status})")
        for each in terms_in(made.entry, code)
    )
    message = f"Accepted “{made.term}”, translated as {listed}."
    is_aligned = code in corpus.index.translations.targets
    if is_aligned and not aligned_of(corpus).has(target):
        message += f" The translations do not have “{target}”."
    return reported(corpus, message, made, status="accepted", translation=target, language=code)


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


def undo(corpus: OpenCorpus) -> Done:
    """Undo your last change to the glossary."""
    return Done(glossary_of(corpus.origin).undo())


def _decide(
    corpus: OpenCorpus, term: Subject, status: Status, definition: Citation | None = None
) -> Done:
    def deciding(matcher: Matcher, now: Contents) -> Edited:
        made = _with_status(matcher, now, tidied(term), status)
        entry = replace(made.entry, definition=definition or made.entry.definition)
        return putting(made.contents, entry, made.term)

    doing, did = _VERBS[status]
    made = save(corpus, deciding, doing)
    under = f", as a term of “{made.entry.term}”" if made.term != made.entry.term else ""
    under += ", with its definition" if definition else ""
    return reported(corpus, f"{did} “{made.term}”{under}.", made, status=status)


def _describe(corpus: OpenCorpus, term: Subject, /, **facts: Any) -> Done:
    """An empty value removes that fact."""

    def describing(matcher: Matcher, now: Contents) -> Edited:
        entry, _ = matcher.identify(now, tidied(term))
        return putting(now, replace(entry, **facts), entry.term)

    names = "the " + " and the ".join(_FACT_NAMES.get(name, name) for name in facts)
    doing, did = ("", "Saved") if any(facts.values()) else ("removing ", "Removed")
    made = save(corpus, describing, f"{doing}{names} on")
    texts = {name: v.text if isinstance(v, Citation) else v for name, v in facts.items()}
    return reported(corpus, f"{did} {names} on “{made.term}”.", made, **texts)


def _with_status(matcher: Matcher, now: Contents, subject: Subject, status: Status) -> Edited:
    """To reject a further term or a variant takes it out of its entry, which stays as it is.

    To accept or deprecate a variant gives it that status in its row's accepted entry.
    """
    find = partial(exactly_named, matcher) if status == "deprecated" else matcher.identify
    entry, term = find(now, subject)
    if status in ("accepted", "deprecated") and entry.key not in now.entries:
        entry = matcher.accepted_with(now, term) or entry
    if term != entry.term and (entry.status, status) == ("accepted", "deprecated"):
        return putting(now, entry.with_term(term, "deprecated"), term)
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
    return putting(now, replace(entry, status=status, language=language), term)


def _banned_variants(matcher: Matcher, now: Contents, entry: Concept) -> list[Concept]:
    """The spellings in an entry's row that were deprecated before it had been accepted."""
    row = matcher.row_of(entry.term)
    found = (matcher.stored(now, each) for each in (row.variants if row else ()))
    others = {other.key: other for other, _ in filter(None, found) if other.key != entry.key}
    return [other for other in others.values() if other.status == "deprecated" and other.apart]
