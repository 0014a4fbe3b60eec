"""The command that writes any result to a file."""

from collections.abc import Collection
from dataclasses import replace
from typing import Annotated

from engine import Corpus
from engine.asking.declaring import Argument, Option
from engine.results.base import ExportFormat, Result
from explorer.commands.command import Call, Subcommand, UsageError
from explorer.commands.lessons import Student
from explorer.commands.running import parse
from explorer.commands.splitting import quoted

_READING_FILES = ("eval", "lesson")


def _export(
    call: Call,
    path: Annotated[str, Argument("FILE")],
    words: Annotated[Collection[str], Argument("COMMAND...", rest=True)] = (),
    *,
    format: Annotated[
        ExportFormat | None, Option("the format, if the file's name does not say", "as")
    ] = None,
    force: Annotated[bool, Option("replace the file if it exists")] = False,
    student: Student = False,
) -> Result:
    """Write a command's whole result, or else the latest, to a file."""
    command, inner = _command_to_export(call, list(words)) or (None, call)
    reading = list(call.session.launch.stop_files)
    if command and command.name in _READING_FILES:
        reading += [*inner.words, " ".join(inner.words)]
    # The file is tried before the work on the result.
    call.corpus.check_export(path, format=format, force=force, reading=reading)
    result, corpus = (command.run(inner), inner.corpus) if command else _on_screen(call)
    result = _for_students(result) if student else result
    return corpus.export(result, path, format=format, force=force)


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


def _command_to_export(call: Call, words: list[str]) -> tuple[Subcommand, Call] | None:
    """The latest command is run again, since what it printed may have been only its first rows."""
    session = call.session
    line = words[0] if len(words) == 1 else " ".join(map(quoted, words)) or session.last_line
    if line is None:
        return None
    command, inner = parse(session, line, limit=0)
    if command.acts:
        raise UsageError(f"{command.name} makes a change, and has no list to export.")
    inner.options.update(call.selecting)
    return command, inner


EXPORT = Subcommand("export", _export, acts=True, passes_options=True)
