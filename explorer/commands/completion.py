"""What the word being typed could become."""

import os
import re
from glob import escape, iglob
from itertools import islice

from engine import Corpus, Settings
from explorer.commands.table import COMMANDS


def complete_word(corpus: Corpus, line: str) -> tuple[str, tuple[str, ...]]:
    """The last word of `line`, and the commonest words of the corpus that start with it."""
    typed = re.split(r'[\s"“]', line)[-1]
    return typed, corpus.completions(typed) if typed else ()


def complete_command(corpus: Corpus, line: str, paths: bool = False) -> tuple[str, tuple[str, ...]]:
    """Like `complete_word`, but knows where a command, an option or a value is due."""
    *before, typed = re.split(r"\s+", line.lstrip())
    if not before:
        known = _starting(typed, tuple(COMMANDS))
        return (typed, known) if known else complete_word(corpus, line)
    command = COMMANDS.get(before[0])
    if command is None:
        return complete_word(corpus, line)
    options = {f"--{option.name}": option for option in command.flags}
    if before[-1] in options and (options[before[-1]].choices or options[before[-1]].value):
        return typed, _starting(typed, options[before[-1]].choices)
    if typed.startswith("-"):
        return typed, _starting(typed, tuple(options))
    if command.name == "help":
        return typed, _starting(typed, (*COMMANDS, "symbols"))
    if command.arguments.split()[len(before) - 1 :][:1] == ["FILE"]:
        return typed, tuple(filter(None, [complete_path(typed) if paths else None]))
    if command.first_words:
        values = Settings.CHOICES.get(before[1], ()) if len(before) > 1 else command.first_words
        return typed, _starting(typed, values)
    return complete_word(corpus, line)


def complete_path(typed: str) -> str | None:
    """As much more of the path as all its matches share."""
    start = os.path.expanduser(typed)  # noqa: PTH111 (Path would drop a final slash)
    matches = list(islice(iglob(f"{escape(start)}*"), 2000)) if "\0" not in start else []  # noqa: PTH207
    common = os.path.commonprefix(matches)  # noqa: RUF071 (by character is what is wanted)
    ending = os.sep if len(matches) == 1 and os.path.isdir(common) else ""  # noqa: PTH112
    rest = common[len(start) :] + ending
    return typed + rest if rest else None


def _starting(typed: str, candidates: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(candidate for candidate in candidates if candidate.startswith(typed))
