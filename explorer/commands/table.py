"""Every command, by name, and `help`, which lists them by feature."""

from collections.abc import Callable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Annotated

from engine import Corpus, Result
from engine.asking import binding
from engine.asking.declaring import Argument
from engine.results.base import Row
from engine.results.messages import Listing
from explorer.commands.command import Call, Subcommand, UsageError

if TYPE_CHECKING:
    from explorer.reports.program import CommandList

_QUESTIONS = {
    question.name: (method, question)
    for method, question in vars(Corpus).items()
    if isinstance(question, binding.Command)
}
# The modules of the commands that need more than their question, or have none.
_OWN = {
    **dict.fromkeys(("kwic", "compare"), "searching"),
    **dict.fromkeys(("define", "merge", "stop"), "glossary"),
    "export": "export",
    **dict.fromkeys(("lesson", "explain", "exercises"), "lessons"),
    **dict.fromkeys(("set", "cache"), "program"),
    "help": "table",
}
_GROUPS = {
    "similarity": "Words that are alike",
    "phrases": "Phrases",
    "terms": "Terms",
    "concordance": "Searching the text",
    "parts": "Parts of a corpus",
    **dict.fromkeys(("translations", "glossary"), "Your glossary"),
    **dict.fromkeys(("lessons", "exercises", "evaluation"), "Learning and testing"),
    **dict.fromkeys(("export", "storage", "program", "table"), "The program"),
}


class _Commands(Mapping[str, Subcommand]):
    """A command's module is imported only when it is asked for, so `sim` starts quickly."""

    def __getitem__(self, name: str) -> Subcommand:
        return _command(name)

    def __contains__(self, name: object) -> bool:
        return name in _QUESTIONS or name in _OWN

    def __iter__(self) -> Iterator[str]:
        return iter(_QUESTIONS | _OWN)

    def __len__(self) -> int:
        return len(_QUESTIONS | _OWN)


COMMANDS = _Commands()


def command_named(name: str) -> Subcommand:
    if name not in COMMANDS:
        close = get_close_matches(name.lower(), COMMANDS, n=1)
        hint = f"Did you mean {close[0]}?" if close else "`help` lists the commands."
        raise UsageError(f"Unknown command “{name}”. {hint}")
    return COMMANDS[name]


@cache
def _command(name: str) -> Subcommand:
    if name in _OWN:
        own: Subcommand = getattr(import_module(f"explorer.commands.{_OWN[name]}"), name.upper())
        return own
    method, question = _QUESTIONS[name]
    return Subcommand(name, question.function, method, acts=question.acts, costly=question.costly)


def _feature(name: str) -> str:
    """The folder of the command's question, or else the module of the command itself."""
    question = _QUESTIONS[name][1] if name in _QUESTIONS else vars(Corpus).get(name)
    if not isinstance(question, binding.Question):
        return _OWN[name]
    return question.function.__module__.split(".")[1]


def _help(call: Call, name: Annotated[str, Argument("COMMAND")] = "") -> Result:
    """List the commands, or one's options."""
    from explorer.reports.program import is_symbol, symbols

    if name == "symbols" or is_symbol(name):
        return symbols()
    if name:
        command = command_named(name)
        rows = [
            {
                "option": flag.usage,
                "meaning": flag.summary,
                "default": str(flag.default or "") if flag.value else "",
            }
            for flag in command.flags
        ]
        return Listing(f"{command.name} {command.arguments}: {command.summary}", "options", rows)
    return command_list(call.session.launch.permits)


def command_list(permits: Callable[[str], bool] = bool) -> "CommandList":
    from explorer.reports.program import CommandList

    groups: dict[str, list[Row]] = {group: [] for group in _GROUPS.values()}
    for command in map(_command, filter(permits, COMMANDS)):
        feature = _feature(command.name)
        group = _GROUPS.get(feature, feature.title())
        usage = f"{command.name} {command.arguments}".rstrip()
        row: Row = {"command": usage, "summary": command.summary, "group": group}
        groups.setdefault(group, []).append(row)
    rows = [row for group in groups.values() for row in group]
    notes = (
        "Two bare words mean sim. Quote a term of several words.",
        "`help COMMAND` gives its options. `help symbols` explains α, β, δ, γ and fb.",
    )
    return CommandList("Commands", "commands", rows, notes)


HELP = Subcommand("help", _help)
