"""Hints are written for the command line. In the app, a command begins with a colon."""

import re

from explorer.commands.program import MEANINGS
from explorer.commands.table import COMMANDS

_COMMAND = re.compile(rf"`((?:{'|'.join(COMMANDS)})\b[^`]*)`")
_OPTION = re.compile(rf"(?<![\w\[“])--({'|'.join(MEANINGS).replace('_', '-')})(?= \w|[,.])")
_ONE_CLASS = re.compile(r"For one alone, type .+")
_LANGUAGE = re.compile(r"Try --language (\w+)\.")
_OTHER_LANGUAGE = re.compile(r"--language \w+ opens \w+\.")


def language_suggested(message: str) -> str | None:
    return found[1] if (found := _LANGUAGE.search(message)) else None


def for_similarity(message: str) -> str:
    """In that tab, a key does what would otherwise be typed."""
    return for_the_app(_ONE_CLASS.sub("^d takes one at a time.", message))


def for_the_app(message: str) -> str:
    """`help` becomes :help, and --delta auto becomes :set delta auto."""
    message = _LANGUAGE.sub("^o and Enter open it again in the right language.", message)
    message = _OTHER_LANGUAGE.sub("^k goes to the next language.", message)
    message = message.replace("See --language.", "^o opens a corpus in any language.")
    return _OPTION.sub(r":set \1", _COMMAND.sub(r":\1", message))
