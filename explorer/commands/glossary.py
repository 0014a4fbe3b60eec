"""The glossary's commands that stand for more than one question."""

import re
from collections.abc import Collection, Sequence
from typing import Annotated

from engine import Result
from engine.asking.declaring import Argument, Option
from engine.glossary.results import Citation, PartOfSpeech
from explorer.commands.command import Call, Subcommand, UsageError
from explorer.commands.splitting import quoted

_WORD = re.compile(r"\w\S*")


def _define(
    call: Call,
    term: str,
    text: str | None = None,
    *,
    pick: Annotated[int | None, Option("take the text's definition N; 0 removes it")] = None,
    context: Annotated[
        int | None, Option("take context N; 0 leaves the choice to the export")
    ] = None,
    subject: Annotated[str | None, Option("the subject field")] = None,
    pos: Annotated[PartOfSpeech | None, Option("the part of speech")] = None,
) -> Result:
    """Write a definition, or list the text's own and its contexts to pick from."""
    # `accept price floor` needs no quotes, so it is easy to leave them out here.
    if text and _WORD.fullmatch(text) and _is_used(call, whole := f"{term} {text}"):
        raise UsageError(f"Put a term of several words in quotes: define {quoted(whole)}")
    if text is not None and pick is not None:
        raise UsageError("Either write a definition or --pick one.")
    if all(value is None for value in (text, pick, context, subject, pos)):
        return call.corpus.sentences(term)
    definition: str | Citation | None = text
    cited = None
    if pick is not None or context is not None:
        offered = call.corpus.sentences(term)
        cited = _picked(offered.contexts, context, "context")
        definition = _picked(offered.definitions, pick, "definition") if text is None else text
    return call.corpus.define(term, definition, context=cited, subject=subject, pos=pos)


def _is_used(call: Call, phrase: str) -> bool:
    entry = call.corpus.entry(phrase)
    return bool(entry.total or entry.status)


def _picked(offered: Sequence[Citation], number: int | None, kind: str) -> Citation | None:
    if number is not None and number > len(offered):
        raise UsageError(f"There is no {kind} {number}. `define` with only the term lists them.")
    return None if number is None else [Citation(), *offered][number]


def _merge(
    call: Call,
    terms: Annotated[Collection[str], Argument("TERM TERM...", rest=True)],
    *,
    into: Annotated[str | None, Option("the entry that keeps its headword", value="TERM")] = None,
) -> Result:
    """Join entries under the first one's headword."""
    return call.corpus.merge(*filter(None, [into]), *terms)


def _stop(
    call: Call,
    words: Annotated[Collection[str], Argument("WORD...", rest=True)] = (),
    *,
    similarity: Annotated[bool, Option("drop them for similarity instead")] = False,
    remove: Annotated[bool, Option("let them back in")] = False,
) -> Result:
    """Keep words out of all terms, or list those you have added."""
    if words:
        return call.corpus.stop(words, similarity=similarity, remove=remove)
    if remove:
        raise UsageError("--remove needs the words to remove. `stop` lists them.")
    return call.corpus.saved_stops()


DEFINE = Subcommand("define", _define, acts=True)
MERGE = Subcommand("merge", _merge, acts=True)
STOP = Subcommand("stop", _stop, acts=True)
