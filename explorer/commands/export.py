"""The command that writes any result to a file."""

from dataclasses import replace

from engine import Corpus
from engine.results.base import EXPORT_FORMATS, Result
from explorer.commands.command import Call, Command, Option, UsageError
from explorer.commands.lessons import STUDENT
from explorer.commands.splitting import quoted

_READING_FILES = ("eval", "lesson")


def _export(call: Call) -> Result:
    path, options = call.words[0], {"format": call["as"], "force": call["force"]}
    command, inner = _command_to_export(call) or (None, call)
    reading = list(call.session.launch.stop_files)
    if command and command.name in _READING_FILES:
        reading += [*inner.words, inner.text]
    call.corpus.check_export(path, reading=reading, **options)  # Before the work on the result.
    result, corpus = (command.run(inner), inner.corpus) if command else _on_screen(call)
    return corpus.export(_for_students(result) if call["student"] else result, path, **options)


def _for_students(result: Result) -> Result:
    from explorer.lessons.showing import Showing

    if not isinstance(result, Showing):
        raise UsageError("--student leaves out the answers of a lesson, and this is no lesson.")
    return replace(result, student=True)


def _on_screen(call: Call) -> tuple[Result, Corpus]:
    session = call.session
    if session.last is None:
        raise UsageError(f"Say what to export, as in: export {quoted(call.words[0])} terms")
    return session.last, session.corpus.with_settings(**session.last_selecting)


def _command_to_export(call: Call) -> tuple[Command, Call] | None:
    """The latest command is run again, since what it printed may have been only its first rows."""
    # The table of commands holds this one, so it cannot be imported any earlier.
    from explorer.commands.running import parse

    session, words = call.session, call.words[1:]
    line = words[0] if len(words) == 1 else " ".join(map(quoted, words)) or session.last_line
    if line is None:
        return None
    command, inner = parse(session, line, limit=0)
    if command.acts:
        raise UsageError(f"{command.name} makes a change, and has no list to export.")
    inner.options.update(call.selecting)
    return command, inner


COMMANDS = (
    Command(
        "export",
        "FILE [COMMAND...]",
        "Write a command's whole result, or else the latest, to a file",
        _export,
        fewest=1,
        most=None,
        options=(
            Option("as", "the format, if the file's name does not say", choices=EXPORT_FORMATS),
            Option("force", "replace the file if it exists"),
            STUDENT,
        ),
        acts=True,
        passes_options=True,
    ),
)
