"""Commands that play lessons. A lesson runs commands in its turn, so it is imported on use."""

from collections.abc import Collection
from dataclasses import replace
from typing import Annotated

from engine import Result
from engine.asking.declaring import Argument, Option
from engine.exercises.results import COUNT, SEED
from explorer.commands.command import Call, Subcommand
from explorer.lessons.library import BUNDLED

Student = Annotated[bool, Option("leave out the answers")]


def _lesson(
    call: Call,
    name: Annotated[str | None, Argument("NAME | FILE", rest=True)] = None,
    *,
    student: Student = False,
) -> Result:
    """Play a lesson, or list them."""
    from explorer.lessons.playing import play, syllabus

    if name is None:
        return syllabus()
    return replace(play(call.session, call.corpus, name), student=student)


def _explain(
    call: Call,
    words: Annotated[Collection[str], Argument("A B | PHRASE", rest=True)],
    *,
    student: Student = False,
) -> Result:
    """A pair's score, or a phrase's tree, step by step as in a lesson."""
    from explorer.lessons.playing import explain

    return replace(explain(call.session, call.corpus, list(words)), student=student)


def _exercises(
    call: Call,
    *,
    seed: Annotated[int, Option("the same seed draws the same exercises")] = SEED,
    count: Annotated[int, Option("how many of each kind")] = COUNT,
    key: Annotated[bool, Option("give the answers and their working")] = False,
) -> Result:
    """Draw counts from which to work out a PMI, β, a sum, a rung and a rule by hand."""
    from explorer.lessons.sheet import sheet

    return sheet(call.corpus, call.corpus.exercises(seed=seed, count=count), key=key)


LESSON = Subcommand("lesson", _lesson, first_words=BUNDLED)
EXPLAIN = Subcommand("explain", _explain)
EXERCISES = Subcommand("exercises", _exercises)
