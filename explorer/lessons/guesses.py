"""From a @guess to a question that can be checked, and the score of the answers given."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from engine.exercises.results import Answer, choices_named, numbers_in
from explorer.lessons.blocks import Frame, Guess, Prose, Span, prose, tables
from explorer.lessons.markdown import Markdown
from explorer.lessons.script import Item, LessonError, at_line
from explorer.lessons.showing import Showing, Step
from explorer.lessons.values import Values, written
from explorer.reports.report import Cell, Column, table_of

GUESS_LABEL = Span("Guess:", style="strong", mark=(0, 5))
MAX_CHOICES = 9
"""One for each digit key."""

_SCORED = re.compile(r"(.*\S) = (\{.*\})")
_WITHIN = re.compile(r"(.*\S) within ([0-9]*\.?[0-9]+)(%?)")
_EXTREMES = {"highest": max, "lowest": min}
_FRACTION_MARGIN = 0.02
_LISTED = 4
Place = tuple[int, int]
"""The number of a step, and that of a guess in it."""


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
    scores = (x for x in choices.values() if isinstance(x, int | float) and math.isfinite(x))
    return Guess(asked, tuple(choices), answer, " or ".join(right), tuple(scores))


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


@dataclass(frozen=True)
class Scorecard:
    """Only what was typed is kept, so a change of settings marks it again."""

    given: dict[Place, str] = field(default_factory=dict)

    def with_answer(self, place: Place, guess: Guess, typed: str) -> "Scorecard":
        """A slip that is no possible answer is refused, and does not count as wrong."""
        if guess.choices:
            by_number = {str(n): choice for n, choice in enumerate(guess.choices, 1)}
            named = iter(choices_named(typed, guess.choices))
            if not (typed := next(named, by_number.get(typed, ""))):
                raise LessonError(f"Choose a number from 1 to {len(guess.choices)}.")
        elif guess.answer is not None and guess.answer.is_number and not numbers_in(typed):
            raise LessonError("The answer is a number. Write it in digits.")
        return Scorecard({place: typed} | self.given)

    def shown(self, number: int, step: Step, frame: int) -> Frame:
        """A frame, with each guess as a question or as a verdict."""
        blocks = list(step.frames[frame])
        places = [place for place, block in enumerate(blocks) if isinstance(block, Guess)]
        for count, (place, guess) in enumerate(zip(places, step.guesses, strict=False)):
            typed = self.given.get((number, count))
            is_open = guess is step.open_guess(frame)
            blocks[place] = guess.asked() if is_open else guess.answered(typed)
            if is_open:
                blocks.append(prose(Cell(_invitation(guess, typed), style="faint")))
        return tuple(blocks)

    def closing_step(self, showing: Showing) -> Step | None:
        """The tally, if the lesson has a guess that can be checked."""
        rows, right, answered = [], 0, 0
        for number, step in enumerate(showing.steps):
            for count, guess in enumerate(step.guesses):
                if guess.answer is None:
                    continue
                typed = self.given.get((number, count))
                mark = Cell("·", style="faint")
                if typed is not None:
                    is_right = guess.answer.accepts(typed)
                    right, answered = right + is_right, answered + 1
                    mark = Cell("✓", style="good") if is_right else Cell("✗", style="bad")
                title = Cell(f"{number + 1}. {step.title}")
                rows.append([mark, title, Cell(typed or ""), Cell(guess.solution)])
        if not rows:
            return None
        passed = len(rows) - answered
        total = f"{right} of {answered} right" + (f", and {passed} not answered" if passed else "")
        columns = (Column(x, share=1, tight=True) for x in ("step", "you said", "the answer"))
        frame = (
            prose(Cell(f"{total}." if answered else "No guess was answered.", style="verdict")),
            tables(table_of((Column(""), *columns), rows)),
        )
        return replace(showing.steps[-1], title="Your guesses", frames=(frame,))


def _invitation(guess: Guess, typed: str | None) -> str:
    if guess.answer is None:
        return "The next key shows the answer."
    if typed is not None:
        return f"You said {typed}."
    how = "Press its number" if guess.choices else "Type your answer and press Enter"
    return f"{how}, or go on to see the answer."
