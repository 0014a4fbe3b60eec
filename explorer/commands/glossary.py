"""Commands that review terms into a glossary."""

from collections.abc import Callable, Sequence

from engine import Corpus, Result
from engine.glossary.results import PARTS_OF_SPEECH, Citation
from explorer.commands.command import Call, Command, Option, UsageError

_STATUSES = ("all", "accepted", "rejected", "deprecated", "undecided")


def _with_stops(run: Callable[[Call], Result]) -> Callable[[Call], Result]:
    """The command, or another window, may have changed the saved stop words."""

    def running(call: Call) -> Result:
        result = run(call)
        call.session.notice_stops()
        return result

    return running


def _deciding(name: str, decide: Callable[[Corpus, str], Result], summary: str) -> Command:
    run = _with_stops(lambda call: decide(call.corpus, call.text))
    return Command(name, "PHRASE", summary, run, fewest=1, most=None, acts=True)


def _quoted_words(call: Call, counts: range, example: str) -> tuple[str, ...]:
    if len(call.words) not in counts:
        raise UsageError(f"Quote the phrases and texts that have spaces: {example}")
    return call.words


@_with_stops
def _note(call: Call) -> Result:
    return call.corpus.note(*_quoted_words(call, range(2, 3), 'note "price floor" "Ask again"'))


def _define(call: Call) -> Result:
    term, *text = _quoted_words(call, range(1, 3), 'define "price floor" "A legal minimum"')
    definition: str | Citation | None = text[0] if text else None
    if text and call["pick"] is not None:
        raise UsageError("Either write a definition or --pick one.")
    if not text and all(value is None for value in call.options.values()):
        return call.corpus.sentences(term)
    context = None
    if call["pick"] is not None or call["context"] is not None:
        offered = call.corpus.sentences(term)
        context = _picked(offered.contexts, call["context"], "context")
        definition = (
            definition if text else _picked(offered.definitions, call["pick"], "definition")
        )
    facts = {"context": context, "subject": call["subject"], "pos": call["pos"]}
    return call.corpus.define(term, definition, **facts)


def _picked(offered: Sequence[Citation], number: int | None, kind: str) -> Citation | None:
    if number is not None and number > len(offered):
        raise UsageError(f"There is no {kind} {number}. `define` with only the term lists them.")
    return None if number is None else [Citation(), *offered][number]


def _rename(call: Call) -> Result:
    return call.corpus.rename(*_quoted_words(call, range(2, 3), 'rename "data sets" "data set"'))


def _merge(call: Call) -> Result:
    return call.corpus.merge(*filter(None, [call["into"]]), *call.words)


@_with_stops
def _import(call: Call) -> Result:
    return call.corpus.import_terms(call.words[0], replace=call["replace"])


@_with_stops
def _undo(call: Call) -> Result:
    return call.corpus.undo()


@_with_stops
def _stop(call: Call) -> Result:
    if call.words:
        return call.corpus.stop(call.words, similarity=call["similarity"], remove=call["remove"])
    if call["remove"]:
        raise UsageError("--remove needs the words to remove. `stop` lists them.")
    return call.corpus.saved_stops()


@_with_stops
def _glossary(call: Call) -> Result:
    return call.corpus.glossary(status=call["status"])


COMMANDS = (
    _deciding("accept", Corpus.accept, "Accept a term into your glossary"),
    _deciding("reject", Corpus.reject, "Mark a phrase as no term"),
    _deciding("undecide", Corpus.undecide, "Take back an acceptance or a rejection"),
    Command(
        "note",
        "PHRASE TEXT",
        'Write a note on a term; "" removes it',
        _note,
        most=None,
        acts=True,
    ),
    Command(
        "define",
        "TERM [TEXT]",
        "Write a definition, or list the text's own and its contexts to pick from",
        _define,
        fewest=1,
        most=None,
        options=(
            Option("pick", "take the text's definition N; 0 removes it", "N"),
            Option("context", "take context N; 0 leaves the choice to the export", "N"),
            Option("subject", "the subject field", "TEXT"),
            Option("pos", "the part of speech", choices=PARTS_OF_SPEECH),
        ),
        acts=True,
    ),
    Command("rename", "TERM NAME", "Give an entry another headword", _rename, most=None, acts=True),
    Command(
        "merge",
        "TERM TERM...",
        "Join entries under the first one's headword",
        _merge,
        fewest=1,
        most=None,
        options=(Option("into", "the entry that keeps its headword", "TERM"),),
        acts=True,
    ),
    _deciding("split", Corpus.split, "Make a variant or a further term an entry of its own"),
    Command(
        "deprecate",
        "PHRASE",
        "Mark a term as not to be used",
        lambda call: call.corpus.deprecate(call.text, use=call["use"]),
        fewest=1,
        most=None,
        options=(Option("use", "the term to use instead", "TERM"),),
        acts=True,
    ),
    Command(
        "import",
        "FILE",
        "Add a TBX, XLSX or CSV termbase to your glossary",
        _import,
        fewest=1,
        most=1,
        options=(Option("replace", "let the file win where it conflicts with your decisions"),),
        acts=True,
    ),
    Command(
        "check",
        "",
        "The deprecated terms and mixed spellings in the documents",
        lambda call: call.corpus.check(),
    ),
    Command("undo", "", "Undo your last change to the glossary", _undo, acts=True),
    Command(
        "stop",
        "[WORD...]",
        "Keep words out of all terms, or list those you have added",
        _stop,
        most=None,
        options=(
            Option("similarity", "drop them for similarity instead"),
            Option("remove", "let them back in"),
        ),
        acts=True,
    ),
    Command(
        "glossary",
        "",
        "Your entries, with each one's counts",
        _glossary,
        options=(
            Option("status", "only these; all adds the rejected to an export", choices=_STATUSES),
        ),
    ),
)
