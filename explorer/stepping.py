"""Lessons and ladders at the line prompt: a step for each Enter, with guesses checked."""

from collections.abc import Callable, Iterable

from engine import SocpmiError
from engine.phrases.results import Bracketing
from engine.results.base import Result
from explorer.lessons.blocks import Block, Frame, Guess, Prose, TableBlock
from explorer.lessons.guesses import Scorecard
from explorer.lessons.showing import Showing, Step
from explorer.output.printer import Printer
from explorer.reports.report import Report

_GO_ON = "Enter goes on, all shows the rest, q stops > "
_ANSWER = "Your answer, or Enter to see it > "


class _LeftError(Exception):
    """The user has stopped, with the line that is to be run next if there is one."""


class Stepper:
    """`ask` shows a prompt, and gives the line that is typed at it."""

    def __init__(self, printer: Printer, ask: Callable[[str], str]) -> None:
        self._printer, self._ask = printer, ask
        self._pausing = True

    def show(self, result: Result) -> str:
        """Prints any result. It returns a command that was typed in the middle of it, or ""."""
        self._pausing, stepping = True, self._printer.is_for_reading
        try:
            if stepping and isinstance(result, Showing) and not result.student:
                self._lesson(result)
            elif stepping and isinstance(result, Bracketing):
                self._ladder(result)
            else:
                self._printer.result(result)
        except _LeftError as left:
            return str(left)
        return ""

    def _ladder(self, result: Bracketing) -> None:
        comparison = 0
        for step in result.steps:
            if step.comparison != comparison:
                comparison = step.comparison
                left, right = (" · ".join(pair) for pair in step.pairs)
                self._printer.page(Report(f"{left}  against  {right}"))
            counts = f"{step.measure}, {step.meaning}: {step.left:,} : {step.right:,}"
            self._printer.page(Report("", lines=(counts, step.explanation)))
            self._pause()
        self._printer.result(result)

    def _lesson(self, showing: Showing) -> None:
        card = Scorecard()
        self._printer.page(Report(showing.title))
        for number, step in enumerate(showing.steps):
            if number:
                self._pause()
            heading = f"\nStep {number + 1} of {len(showing.steps)}: {step.title}"
            is_new = not number or step.setting != showing.steps[number - 1].setting
            self._printer.page(Report(heading, lines=(step.setting,) if is_new else ()))
            card = self._step(number, step, card)
        if closing := card.closing_step(showing):
            self._printer.page(Report(f"\n{closing.title}"))
            self._print(closing.frames[-1])

    def _step(self, number: int, step: Step, card: Scorecard) -> Scorecard:
        """Each frame prints only what the one before it did not have."""
        before: Frame = ()
        for place, frame in enumerate(step.frames):
            self._print(block for block in frame if not any(block is old for old in before))
            before = frame
            if (guess := step.open_guess(place)) is not None and guess.answer is not None:
                where = number, sum(isinstance(block, Guess) for block in frame) - 1
                card = self._guess(guess, where, card)
                self._print([Prose(guess.answered(card.given.get(where)).lines[-1:])])
            elif place + 1 < len(step.frames):
                self._pause()
        return card

    def _guess(self, guess: Guess, where: tuple[int, int], card: Scorecard) -> Scorecard:
        while typed := self._typed(_ANSWER):
            try:
                return card.with_answer(where, guess, typed)
            except SocpmiError as error:
                self._printer.error(str(error))
        return card

    def _pause(self) -> None:
        if typed := self._typed(_GO_ON):
            raise _LeftError(typed)

    def _typed(self, prompt: str) -> str:
        typed = self._ask(prompt).strip() if self._pausing else ""
        if typed in ("q", "quit", "exit") or typed.startswith(":"):
            raise _LeftError("" if typed == "q" else typed)
        if typed == "all":
            self._pausing = False
        return typed if self._pausing else ""

    def _print(self, blocks: Iterable[Block]) -> None:
        for block in blocks:
            if isinstance(block, TableBlock):
                self._printer.page(Report("", block.tables, side_by_side=True))
            elif texts := (block.asked() if isinstance(block, Guess) else block).texts:
                self._printer.page(Report("", lines=("", *texts)))
