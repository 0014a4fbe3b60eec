"""The Learn tab: pick a lesson, or type a pair or a phrase, and step through it."""

from functools import cached_property
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from engine import Corpus, SocpmiError
from explorer.commands.splitting import split_line
from explorer.lessons.blocks import Guess
from explorer.lessons.guesses import MAX_CHOICES, Scorecard
from explorer.lessons.library import Syllabus, lesson_path
from explorer.lessons.playing import explain, play, syllabus
from explorer.lessons.showing import Showing, Step
from explorer.reports.report import Cell, Column, Question, table_of
from explorer.session import Session
from explorer.tui.views.view import View
from explorer.tui.widgets.grid import Grid
from explorer.tui.widgets.passage import Passage
from explorer.tui.widgets.prompt import Prompt
from explorer.tui.widgets.stage import Stage

_MOST_DOTS = 12
_WELCOME = """\
Or type two words to see their score worked out in the same way, a phrase of three or more to \
see it bracketed, or the path of a lesson file of your own. :exercises sets a quiz."""


class LearnView(View):
    TITLE = "Learn"
    TAKES_PATHS = True
    PLACEHOLDER = "two words, a phrase of three or more, or a lesson file"
    ANSWERS = (Showing, Syllabus)
    HELP = """\
A lesson goes a step to a key: space, → or PgDn forward, and ←, backspace or PgUp back. Some \
steps take several presses, and show a dot for each. ↓ goes into a table, where Enter shows the \
corpus lines behind a number and Esc comes back.

At a guess, press the number of a choice, or type your answer and press Enter. The first answer \
stands, and the lesson ends with the tally.

Every number is worked out by the engine, so F2 and F3 move it, unless the top line says that \
the lesson fixes that setting.

Type two words to see their score worked out, a phrase of three or more to see it bracketed, or \
the path of a lesson file. :exercises draws questions from the open corpus. :export FILE.html \
writes what is on screen as a handout, and --student leaves out the answers."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("1", "choose(1)", "choose", key_display="1…", tooltip="Answer a guess"),
        *(Binding(str(n), f"choose({n})", show=False) for n in range(2, MAX_CHOICES + 1)),
        Binding("space", "turn(1)", "next", tooltip="Next step"),
        Binding("backspace", "turn(-1)", show=False),
        Binding("right", "turn(1)", show=False),
        Binding("left", "turn(-1)", "previous", tooltip="Previous step"),
        Binding("pagedown", "turn(1)", show=False, priority=True),
        Binding("pageup", "turn(-1)", show=False, priority=True),
        Binding("down,enter", "inside", "numbers", key_display="↓", tooltip="Go into the tables"),
        Binding("up", "roll(-1)", show=False),
        Binding("home", "skip(0)", show=False, tooltip="First step"),
        Binding("end", "skip(-1)", show=False, tooltip="Last step"),
        Binding("ctrl+l", "lessons", "lessons", tooltip="List the lessons"),
        Binding("ctrl+r", "reload", show=False, tooltip="Read the lesson's file again"),
    ]

    _showing: Showing | None = None
    _scorecard = Scorecard()
    _steps: tuple[Step, ...] = ()
    _step = _frame = 0

    def body(self) -> ComposeResult:
        self._stage = Stage()
        with Vertical(id="lesson-menu"):
            yield Grid("lessons", enter="play", wrap=True)
            yield Passage(_WELCOME)
        with Vertical(id="lesson"):
            with Horizontal(id="lesson-heading"):
                yield Passage(id="step-title")
                yield Passage(id="step-number")
            yield self._stage

    def start_demo(self) -> None:
        self.navigator.ask(self._playing(self._syllabus.lessons[0].name))

    def question_for(self, text: str) -> Question:
        # A file dragged into the terminal arrives in quotes, or with its spaces escaped.
        for name in (text.strip("\"'"), text.replace("\\ ", " ")):
            if lesson_path(self._session.launch, name):
                return self._playing(name)
        if len(text.split()) == 1 or text.endswith((".lesson", ".txt")):
            return self._playing(text)
        words = split_line(text)
        return lambda corpus: explain(self._session, corpus, words)

    def opening_question(self) -> Question:
        return lambda corpus: self._syllabus

    def text_for(self, result: object) -> str:
        return result.asked if isinstance(result, Showing) else ""

    def show(self, result: Showing | Syllabus | None) -> None:
        self._showing = result if isinstance(result, Showing) else None
        self._scorecard = Scorecard()
        self.set_class(self._showing is not None, "-playing")
        if self._showing is None:
            self._list_lessons()
        else:
            self._go(0, 0)

    def corpus_shown(self) -> Corpus | None:
        """A step may run on another corpus, or under other settings, than the open ones."""
        return self._steps[self._step].corpus if self._showing else None

    def status_shown(self) -> str | None:
        return self._steps[self._step].setting if self._showing else None

    def fixed_settings(self) -> frozenset[str]:
        return self._steps[self._step].fixed if self._showing else frozenset()

    def main_widget(self) -> Widget:
        return self.grid("lessons") if self._showing is None else self._stage

    def take_focus(self, widget: Widget) -> None:
        """Coming to this tab leaves the step keys ready. Typing still goes to the prompt."""
        super().take_focus(self.main_widget() if widget is self.prompt else widget)

    def keep_focus(self) -> None:
        """After a command such as `:set`, the step keys are ready again."""
        typing = self.prompt.value != self.text_for(self._showing)
        if self._showing is not None and self.prompt.has_focus and not typing:
            self.take_focus(self._stage)
        super().keep_focus()

    def action_edit(self) -> None:
        super().take_focus(self.prompt)

    def save_state(self) -> Any:
        return super().save_state(), self._step, self._frame, self._scorecard

    def restore_state(self, state: Any, focus: bool = True) -> None:
        common, step, frame, self._scorecard = state
        self._go(step, frame)
        super().restore_state(common, focus)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "edit":
            return super().check_action(action, parameters)
        if action == "choose":
            guess = self._guess
            return self.screen.focused is not self.prompt and bool(guess and guess.choices)
        # A clicker's page keys work even from the prompt, which keeps the keys that it can use.
        on_stage = self.screen.focused is self._stage or action != "inside"
        return self._showing is not None and on_stage

    def completions(self, corpus: Corpus, line: str) -> tuple[str, tuple[str, ...]]:
        """The open corpus's words are no help with a guess."""
        answering = self._guess is not None and not line.startswith(":")
        return ("", ()) if answering else super().completions(corpus, line)

    def on_input_submitted(self, event: Prompt.Submitted) -> None:
        typed = event.value.strip()
        is_answer = typed not in ("", self.navigator.text_here()) and not typed.startswith(":")
        if self._guess is not None and is_answer:
            event.prevent_default()
            self.prompt.select_all()
            self._answer(typed)

    def action_choose(self, number: int) -> None:
        if self._guess is not None:
            choices = self._guess.choices
            self._answer(choices[number - 1] if number <= len(choices) else "")

    def action_turn(self, way: int) -> None:
        steps = enumerate(self._steps)
        places = [(number, frame) for number, step in steps for frame in range(len(step.frames))]
        wanted = places.index((self._step, self._frame)) + way
        if 0 <= wanted < len(places):
            self._turn_to(*places[wanted])

    def action_skip(self, step: int) -> None:
        assert self._showing is not None
        self._turn_to(step % len(self._showing.steps), 0)

    def action_inside(self) -> None:
        grids = [widget for widget in self._stops() if isinstance(widget, Grid)]
        self.take_focus(grids[0]) if grids else self.action_roll(1)

    def action_roll(self, lines: int) -> None:
        self._stage.scroll_relative(y=lines, animate=False)

    def action_lessons(self) -> None:
        self.navigator.ask(self.opening_question())

    def action_reload(self) -> None:
        self.navigator.refresh()

    def on_grid_left(self, event: Grid.Left) -> None:
        """Past the last table on either side lies the next step, so a clicker is never stuck."""
        if self._showing is None:
            return
        event.prevent_default()
        grids = [widget for widget in self._stops() if isinstance(widget, Grid)]
        level = [grid for grid in grids if (grid.parent is event.grid.parent) == bool(event.x)]
        way = event.x or event.y
        beyond = [g for g in level if (grids.index(g) - grids.index(event.grid)) * way > 0]
        if beyond:
            self.take_focus(beyond[0 if way > 0 else -1])
        elif event.x:
            self.action_turn(way)
        elif way < 0:
            self.take_focus(self._stage)
        else:
            self.action_roll(1)

    @property
    def _guess(self) -> Guess | None:
        """The guess on screen, if it is waiting for an answer that can be checked."""
        guess = self._steps[self._step].open_guess(self._frame) if self._showing else None
        return guess if guess is not None and guess.answer is not None else None

    def _answer(self, typed: str) -> None:
        guess = self._guess
        assert guess is not None
        number = sum(isinstance(b, Guess) for b in self._steps[self._step].frames[self._frame]) - 1
        try:
            self._scorecard = self._scorecard.with_answer((self._step, number), guess, typed)
        except SocpmiError as error:
            self.fail(error)
        else:
            self.set_text(self.navigator.text_here())
            self.action_turn(1)

    @cached_property
    def _syllabus(self) -> Syllabus:
        return syllabus()

    @property
    def _session(self) -> Session:
        assert self.navigator.session is not None
        return self.navigator.session

    def _playing(self, name: str) -> Question:
        return lambda corpus: play(self._session, corpus, name)

    def _list_lessons(self) -> None:
        rows = [
            [
                Cell(str(lesson.number), style="faint"),
                Cell(lesson.title, self._playing(lesson.name), "strong"),
                Cell(lesson.summary, style="faint"),
            ]
            for lesson in self._syllabus.lessons
        ]
        columns = (Column(""), Column("", share=1, tight=True), Column("", share=1))
        self.grid("lessons").show(table_of(columns, rows, "Lessons"), keep_cursor=True)

    def _turn_to(self, step: int, frame: int) -> None:
        self.say()
        self.take_focus(self._stage)
        self._go(step, frame)
        self.navigator.arrived()

    def _go(self, step: int, frame: int) -> None:
        """A change of settings can leave a lesson with fewer frames than it had."""
        if self._showing is None:
            return
        steps, closing = self._showing.steps, self._scorecard.closing_step(self._showing)
        self._steps = (*steps, closing) if closing else steps
        self._step = min(step, len(self._steps) - 1)
        now = self._steps[self._step]
        self._frame = min(frame, len(now.frames) - 1)
        # A dot for each frame to come would tell a class which rung of a ladder decides.
        dots = "●" * (self._frame + 1) + ("○" if self._frame + 1 < len(now.frames) else "")
        if len(dots) > _MOST_DOTS:
            dots = f"{self._frame + 1}/{len(dots)}"
        place = "the end" if now is closing else f"step {self._step + 1} of {len(steps)}"
        self.passage("step-title").show(now.title)
        self.passage("step-number").show(f"{dots}  {place}" if len(dots) > 1 else place)
        self._stage.show(self._scorecard.shown(self._step, now, self._frame))
        # What a key has just revealed is at the end.
        (self._stage.scroll_end if self._frame else self._stage.scroll_home)(animate=False)
