"""From a line of text to a result."""

from collections.abc import Sequence
from typing import Any

from engine.results.base import Result
from explorer.commands.command import (
    SELECTING,
    Call,
    CommandFlag,
    Subcommand,
    UsageError,
    whole_number,
)
from explorer.commands.splitting import split_line
from explorer.commands.table import COMMANDS, command_named
from explorer.session import Session


def run_line(session: Session, line: str) -> Result:
    command, call = parse(session, line)
    result = command.run(call)
    if not command.acts:
        session.last, session.last_line = result, line
    return result


def parse(session: Session, line: str, **defaults: object) -> tuple[Subcommand, Call]:
    """Two bare words mean `sim`, unless the first is a command. `defaults` replace options' own."""
    words = split_line(line.strip().removeprefix(":"))
    if not words:
        raise UsageError("Type a command. `help` lists them.")
    if words[0] not in COMMANDS and len(words) == 2 and not words[1].startswith("--"):
        words = ["sim", *words]
    command = command_named(words[0])
    arguments, options = _separate(command, words[1:])
    options = {f.parameter: defaults[f.name] for f in command.flags if f.name in defaults} | options
    too_many = command.most is not None and len(arguments) > command.most
    if too_many or len(arguments) < command.fewest:
        hint = " Quote a phrase or a text that has spaces." if too_many and command.most else ""
        raise UsageError(f"{command.name} takes {_expected(command)}.{hint} Usage: {command.usage}")
    return command, Call(session, arguments, options)


def _separate(command: Subcommand, words: Sequence[str]) -> tuple[tuple[str, ...], dict[str, Any]]:
    known = {f"--{option.name}": option for option in (*command.flags, *SELECTING.values())}
    options: dict[str, Any] = {}
    arguments: list[str] = []
    rest = iter(words)
    for word in rest:
        flag, equals, value = word.partition("=")
        if word == "--":
            arguments += rest
        elif not word.startswith("--") or (command.passes_options and flag not in known):
            arguments.append(word)
        elif (option := known.get(flag)) is None:
            raise UsageError(f"{command.name} has no option {flag}. Usage: {command.usage}")
        elif option.value or option.choices:
            options[option.parameter] = _value(option, value if equals else next(rest, None))
        elif equals:
            raise UsageError(f"{flag} takes no value.")
        else:
            options[option.parameter] = option.sets
    return tuple(arguments), options


def _value(option: CommandFlag, text: str | None) -> str | int:
    if text is None:
        raise UsageError(f"--{option.name} needs a value: {option.usage}")
    if option.choices and text not in option.choices:
        raise UsageError(f"--{option.name} must be one of {', '.join(option.choices)}.")
    return whole_number(text, f"--{option.name}") if option.value == "N" else text


def _expected(command: Subcommand) -> str:
    if command.most == 0:
        return "no words"
    if command.most is None:
        count, number = f"at least {command.fewest}", command.fewest
    elif command.fewest == command.most:
        count, number = str(command.most), command.most
    else:
        count, number = f"{command.fewest} to {command.most}", 2
    return f"{count} word{'' if number == 1 else 's'}"
