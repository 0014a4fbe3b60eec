"""The command that scores the corpus against gold data."""

import os

from engine.evaluation.results import TASKS
from engine.results.base import Result
from engine.similarity.results.rivals import MEASURES
from explorer.commands.command import Call, Command, Option


def _evaluate(call: Call) -> Result:
    task, name = call.words
    path = os.path.expanduser(name)  # noqa: PTH111  (pathlib raises for an unknown ~user)
    return call.corpus.evaluate(task, path, measure=call["measure"]).limited(call["limit"])


COMMANDS = (
    Command(
        "eval",
        "TASK FILE",
        f"Score this corpus against a gold file of {', '.join(TASKS[:-1])} or {TASKS[-1]}",
        _evaluate,
        fewest=2,
        most=2,
        options=(
            Option("measure", "what scores pairs and synonyms", choices=MEASURES, default="socpmi"),
            Option("limit", "show at most N misses of each kind; 0 shows all", "N", default=10),
        ),
        first_words=TASKS,
    ),
)
