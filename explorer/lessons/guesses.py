"""From a @guess, with its @choice and @answer lines, to a question that can be checked."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from engine.exercises.results.answers import Answer, choices_named, numbers_in
from explorer.lessons.blocks import Guess, Prose, Span
from explorer.lessons.markdown import Markdown
from explorer.lessons.script import Item, LessonError, at_line
from explorer.lessons.values import Values, written

GUESS_LABEL = Span("Guess:", style="strong", mark=(0, 5))
MAX_CHOICES = 9
"""One for each digit key."""

_SCORED = re.compile(r"(.*\S) = (\{.*\})")
_WITHIN = re.compile(r"(.*\S) within ([0-9]*\.?[0-9]+)(%?)")
_EXTREMES = {"highest": max, "lowest": min}
_FRACTION_MARGIN = 0.02
_LISTED = 4


def guess_of(path: Path, question: Markdown, part: Sequence[Item], values: Values) -> Guess:
    """`part` starts with the @guess."""
    choices: dict[str, Any] = {}
    for item in (item for item in part if item.kind == "choice"):
        with at_line(path, item.line):
            choices |= _choices(item.text, values)
            if len(choices) > MAX_CHOICES:
                raise LessonError(f"A guess may have {MAX_CHOICES} choices.")
    answers = [item for item in part if item.kind == "answer"]
    with at_line(path, (answers or part)[-1].line):
        asked, *more = question.blocks()
        if more or not isinstance(asked, Prose):
            raise LessonError("A guess is one paragraph. Put a table above it.")
        if len(answers) > 1:
            raise LessonError("A guess has one @answer. Put | between answers that are all right.")
        if not answers:
            return Guess(asked, tuple(choices))
        if choices:
            right = _right_choices(answers[0].text, choices, values)
            answer = Answer(tuple(right), exact=True)
        else:
            right, answer = _typed_answer(answers[0].text, values)
    if len(right) > _LISTED:
        right = [", ".join(right[: _LISTED - 1]), f"{len(right) - _LISTED + 1:,} others"]
    return Guess(asked, tuple(choices), answer, " or ".join(right))


def _choices(text: str, values: Values) -> dict[str, Any]:
    """Each choice, with its number if it has one."""
    if scored := _SCORED.fullmatch(text):
        # A PMI has no value where two words never meet, which is lower than any.
        score = values.value(scored[2])
        return {values.text(scored[1]): float("-inf") if score is None else score}
    return dict.fromkeys(map(written, _alternatives(text, values)))


def _alternatives(text: str, values: Values) -> list[Any]:
    found = map(values.value, text.split(" | "))
    return [x for value in found for x in (value if isinstance(value, list | tuple) else [value])]


def _right_choices(text: str, choices: dict[str, Any], values: Values) -> list[str]:
    if text in _EXTREMES and any(score is not None for score in choices.values()):
        if not all(isinstance(score, int | float) for score in choices.values()):
            raise LessonError(f"To find the {text}, write each as @choice TEXT = {{NUMBER}}.")
        best = _EXTREMES[text](choices.values())
        return [choice for choice, score in choices.items() if score == best]
    given = _alternatives(text, values) or [None]
    named = {choice for each in given for choice in choices_named(written(each), choices)}
    if not named:
        raise LessonError(f"The answer, {written(given)}, is none of the choices.")
    return [choice for choice in choices if choice in named]


def _typed_answer(text: str, values: Values) -> tuple[list[str], Answer]:
    """The right answers as they are shown, and as they are checked."""
    within = _WITHIN.fullmatch(text)
    given = _alternatives(within[1] if within else text, values) or [None]
    shown, right = list(map(written, given)), tuple(map(_number_or_text, given))
    if not within:
        is_fraction = any(not isinstance(each, str) and each % 1 for each in right)
        return shown, Answer(right, _FRACTION_MARGIN * is_fraction, relative=True)
    if not Answer(right).is_number:
        raise LessonError(f"Only a number can be “within” a margin, and this is {written(given)}.")
    return shown, Answer(right, float(within[2]) / (100 if within[3] else 1), bool(within[3]))


def _number_or_text(value: Any) -> str | float:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return value
    text = written(value)
    return next(iter(numbers_in(text)), text) if len(text) < 20 else text
