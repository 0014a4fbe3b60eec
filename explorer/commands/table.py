"""Every command, by name, in the order that `help` lists them."""

from difflib import get_close_matches

from engine.results import Result
from explorer.commands import (
    evaluation,
    export,
    glossary,
    lessons,
    lines,
    phrases,
    program,
    terms,
    words,
)
from explorer.commands.answers import Listing
from explorer.commands.command import Call, Command, UsageError


def command_named(name: str) -> Command:
    if name not in COMMANDS:
        close = get_close_matches(name.lower(), COMMANDS, n=1)
        hint = f"Did you mean {close[0]}?" if close else "`help` lists the commands."
        raise UsageError(f"Unknown command “{name}”. {hint}")
    return COMMANDS[name]


def _help(call: Call) -> Result:
    if call.words:
        command = command_named(call.text)
        rows = [
            {
                "option": option.usage,
                "meaning": option.summary,
                "default": str(option.default or ""),
            }
            for option in command.options
        ]
        return Listing(f"{command.name} {command.arguments}: {command.summary}", "options", rows)
    rows = [
        {"command": f"{command.name} {command.arguments}".rstrip(), "summary": command.summary}
        for command in COMMANDS.values()
    ]
    note = "Two bare words mean sim. Quote a term of several words. `help COMMAND` gives options."
    return Listing("Commands", "commands", rows, (note,))


COMMANDS = {
    command.name: command
    for command in (
        *words.COMMANDS,
        *phrases.COMMANDS,
        *terms.COMMANDS,
        *glossary.COMMANDS,
        *lines.COMMANDS,
        *lessons.COMMANDS,
        *evaluation.COMMANDS,
        *export.COMMANDS,
        *program.COMMANDS,
        Command("help", "[COMMAND]", "List the commands, or one's options", _help, most=1),
    )
}
