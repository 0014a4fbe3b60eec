"""The answers that have been given in a lesson, and the count of the right ones."""

from dataclasses import dataclass, field, replace

from engine.exercises.results.answers import choices_named, numbers_in
from explorer.lessons.blocks import Frame, Guess, prose, tables
from explorer.lessons.script import LessonError
from explorer.lessons.showing import Showing, Step
from explorer.reports.report import Cell, Column, table_of

Place = tuple[int, int]
"""The number of a step, and that of a guess in it."""


@dataclass(frozen=True)
class Tally:
    """Only what was typed is kept, so a change of settings marks it again."""

    given: dict[Place, str] = field(default_factory=dict)

    def with_answer(self, place: Place, guess: Guess, typed: str) -> "Tally":
        """A slip that is no possible answer is refused, and does not count as wrong."""
        if guess.choices:
            by_number = {str(n): choice for n, choice in enumerate(guess.choices, 1)}
            named = iter(choices_named(typed, guess.choices))
            if not (typed := next(named, by_number.get(typed, ""))):
                raise LessonError(f"Choose a number from 1 to {len(guess.choices)}.")
        elif guess.answer is not None and guess.answer.is_number and not numbers_in(typed):
            raise LessonError("The answer is a number. Write it in digits.")
        return Tally({place: typed} | self.given)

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
        total = f"{right} of {answered} right" + f", and {passed} not answered" * bool(passed)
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
