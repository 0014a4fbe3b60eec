"""A command is derived from its function's declaration."""

import inspect
import subprocess
import sys
from collections.abc import Collection
from types import SimpleNamespace
from typing import Annotated, Literal

import pytest

from engine import Corpus
from engine.asking.declaring import Argument, Option, rows
from explorer.commands.command import Call, Subcommand, UsageError
from explorer.commands.table import COMMANDS

SESSION = SimpleNamespace(launch=SimpleNamespace(require=lambda right: None))


def example(
    call,
    n: int,
    words: Annotated[Collection[str], Argument("W…", rest=True)] = (),
    *,
    order: Annotated[Literal["up", "down"], Option("the order", "sort")] = "up",
    names: Annotated[bool, Option("leave out names", "no-names")] = True,
    kind: Annotated[str, Option("the other kind", "other", sets="b")] = "a",
    limit: Annotated[int, rows(25)] = 0,
    hidden: int = 7,
):
    """Does a thing.

    More for programmers.
    """
    return n, words, order, names, kind, limit, hidden


def test_usage_and_defaults_follow_the_signature():
    command = Subcommand("thing", example)
    assert (command.summary, command.fewest, command.most) == ("Does a thing", 1, None)
    assert command.usage == "thing N [W…] [--sort up|down] [--no-names] [--other] [--limit N]"
    assert command.run(Call(SESSION, ("3",))) == (3, (), "up", True, "a", 25, 7)
    switched = {flag.parameter: flag.sets for flag in command.flags if not flag.value}
    ran = command.run(Call(SESSION, ("3", "x", "y"), switched))
    assert ran == (3, ("x", "y"), "up", False, "b", 25, 7)
    with pytest.raises(UsageError, match="whole number"):
        command.run(Call(SESSION, ("three",)))


def test_every_command_has_a_summary_of_one_line():
    assert [c.name for c in COMMANDS.values() if not 10 < len(c.summary) < 100] == []


def test_a_method_shows_its_questions_signature():
    parameters = inspect.signature(Corpus.thesaurus).parameters
    defaults = {flag.parameter: flag.default for flag in COMMANDS["thesaurus"].flags}
    assert defaults == {name: parameters[name].default for name in defaults}


def test_one_question_imports_no_other_feature():
    script = (
        "import sys; from explorer.commands.table import COMMANDS; COMMANDS['sim']; "
        "print(*(m for m in sys.modules if m.startswith(('engine.terms', 'engine.phrases'))))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == []
