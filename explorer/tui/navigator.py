"""Asks the questions of the app, takes the user to each answer, and remembers the way back."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from typing import Any

from engine import Corpus, SocpmiError
from engine.results.base import Result
from engine.results.messages import Done
from engine.similarity.results.pairs import Parameters
from explorer.commands.command import Call, Subcommand
from explorer.commands.running import parse
from explorer.config import Config
from explorer.reports.report import Question, Selected, Selecting
from explorer.session import Session
from explorer.tui.jobs import Jobs
from explorer.tui.tab import Tab

_LONGEST = 100


@dataclass(eq=False)
class Place:
    """A view with a question. The answer is out of date once the corpus has been replaced.

    `state` is what the view needs to look as it was left: its text, cursors and focus.
    `selecting` holds a where or an against of this place's own, which its links inherit.
    """

    view: str
    question: Question | None = None
    result: Result | None = None
    corpus: Corpus | None = None
    typed: str = ""
    selecting: Selecting = field(default_factory=dict)
    state: Any = None


class Trail:
    def __init__(self, start: Place) -> None:
        self._places = [start]
        self._at = 0

    @property
    def here(self) -> Place:
        return self._places[self._at]

    def push(self, place: Place) -> None:
        if place is not self.here:
            self._places = [*self._places[: self._at + 1], place][-_LONGEST:]
            self._at = len(self._places) - 1

    def can_move(self, step: int) -> bool:
        return 0 <= self._at + step < len(self._places)

    def move(self, step: int) -> None:
        self._at += step


_MAIN = "main"


class Navigator:
    """`arrived` is told whenever the view, its answer or the settings may have changed.

    `refused` gets the first chance at a command's error, and returns whether it dealt with it.
    """

    def __init__(
        self,
        jobs: Jobs,
        config: Config,
        arrived: Callable[[], None],
        refused: Callable[[Exception, Subcommand, Call], bool],
    ) -> None:
        self.jobs = jobs
        self.config = config
        self.session: Session | None = None
        self.views: dict[str, Tab] = {}
        self.arrived = arrived
        self._refused = refused
        self._selected = lru_cache(4)(Corpus.with_settings)
        self.typed_ahead: list[tuple[Tab, str]] = []

    def add_view(self, view: Tab) -> None:
        """The first is where the app starts. One of them takes any result that no other does."""
        self.views[str(view.id)] = view
        if len(self.views) == 1:
            self._start_at(str(view.id))

    @property
    def here(self) -> Place:
        return self.trail.here

    @property
    def _corpus(self) -> Corpus | None:
        return None if self.session is None else self.session.corpus

    @property
    def corpus(self) -> Corpus | None:
        """The one that this place is about, which may have a selection of its own."""
        try:
            return self._under(self.here.selecting)
        except SocpmiError:  # Its field has gone with the metadata, as asking again will say.
            return self._corpus

    def _under(self, selecting: Selecting) -> Corpus | None:
        corpus = self._corpus
        return self._selected(corpus, **selecting) if corpus and selecting else corpus

    @property
    def view(self) -> Tab:
        return self.views[self.here.view]

    @property
    def has_parts(self) -> bool:
        """Whether there is anything to compare: several documents, or a reference corpus."""
        if (corpus := self._corpus) is None:
            return False
        return bool(corpus.settings.reference) or len(corpus.selection.index.documents) > 1

    @property
    def uses_parameters(self) -> bool:
        """Whether α, δ and γ went into the answer on screen."""
        return isinstance(getattr(self.here.result, "parameters", None), Parameters)

    @property
    def parameters(self) -> Parameters | None:
        """Those of the answer on screen, if it is up to date. Alike's are not the settings'."""
        found = getattr(self.here.result, "parameters", None)
        is_windows = isinstance(found, Parameters) and found.kind == "related"
        return found if is_windows and self.here.corpus is self._corpus else None

    def use(self, session: Session, stay: bool = False) -> None:
        """Start afresh on a newly opened corpus. To `stay` is to keep this one place."""
        text = self.view.prompt.value if self.session is None else ""
        is_typing = bool(text) and self.view.prompt.has_focus and not self.view.prompt.is_waiting
        self._leave()
        place, self.session = self.here, session
        self._start_at(place.view)
        for view in self.views.values():
            view.reset(text if view is self.view else "")
        if stay:
            place.corpus = session.corpus
            self.trail = Trail(place)
        self._arrive()
        if is_typing:  # Or the next key would replace the start of the line.
            self.view.prompt.begin(text)
        self.catch_up()

    def submit(self, view: Tab, text: str) -> None:
        """What is typed is the view's own query, unless it starts with a colon."""
        if self.session is None or self.typed_ahead:
            self.typed_ahead.append((view, text))
            view.set_text(text)
            view.say("The answer will come when the corpus is ready.")
        else:
            self._submit(view, text)

    def catch_up(self) -> None:
        """Each line that was typed ahead goes in when the one before it has been answered."""
        while self.typed_ahead and self.session is not None and not self.jobs.awaited:
            view, text = self.typed_ahead.pop(0)
            prompt = self.view.prompt
            begun = prompt.value if prompt.has_focus and not prompt.is_waiting else ""
            view.set_text(text)
            self._submit(view, text)
            if begun:
                prompt.begin(begun)

    def _submit(self, view: Tab, text: str) -> None:
        if text:
            self.config.remember_line(view.TITLE, text)
        try:
            if text.startswith(":") or (text and view.TAKES_COMMANDS):
                self.run_line(text)
            elif question := (view.question_for(text) if text else view.opening_question()):
                self.ask(question, typed=True)
        except SocpmiError as error:
            view.fail(error)

    def run_line(self, line: str) -> None:
        if self.session is None:
            return
        if line.removeprefix(":").strip() in ("q", "quit", "exit"):
            self.view.app.exit()
            return
        # The app scrolls, so a list is whole unless a limit is asked for.
        command, call = parse(self.session, line)
        self.run(*((command, call) if command.costly else parse(self.session, line, limit=0)))

    def offer(self, command: Subcommand) -> None:
        """Run a command that needs no words, and start typing one that does."""
        if command.fewest or command.acts:
            self.view.start_typing(f":{command.name} ")
        else:
            self.run_line(command.name)

    def run(self, command: Subcommand, call: Call) -> None:
        if not command.acts:
            self.ask(Selected(lambda corpus: command.run(replace(call, of=corpus)), call.selecting))
            return

        asked = self.view.prompt.value

        def done(result: Result) -> None:
            typing_on = self.view.typed_since(asked)
            if (asked.startswith(":") or self.view.TAKES_COMMANDS) and not typing_on:
                self.view.set_text(self.text_here())
            if isinstance(result, Done):
                if not typing_on:
                    self.view.return_from_prompt()
                self.refresh(result.message)
            else:
                self._answered(None, result, False, asked, {})

        def failed(error: Exception) -> None:
            if not self._refused(error, command, call):
                self.view.fail(error)

        self.jobs.start(object(), lambda: command.run(call), done, failed)

    def ask(self, question: Question, typed: bool = False) -> None:
        """Go to the answer, in whichever view shows its kind. A link keeps this selection."""
        asked, selecting = self.view.prompt.value, {} if typed else self.here.selecting
        if isinstance(question, Selected):
            selecting, question = question.selecting, question.question

        def done(result: Result) -> None:
            self._answered(question, result, typed, asked, selecting)

        self._start(question, done, selecting)

    def refine(self, question: Question, keep_cursor: bool = False, message: str = "") -> None:
        """Change what this place shows, as sorting does, and leave the focus where it is."""
        done = partial(self._update, question, keep_cursor=keep_cursor, message=message)
        self._start(question, done, self.here.selecting)

    def refresh(self, message: str = "") -> None:
        """Ask again after a change, and say what moved."""
        from explorer.tui.changes import what_moved  # It knows several features' results.

        if _selection_of(self.here.corpus) != _selection_of(self._corpus):
            self.here.selecting = {}  # Or it would hide the selection that was just made.
        self.arrived()
        self.view.say(message)
        if (question := self.here.question) is not None:
            before, changed = self.here.result, self.here.corpus is not self._corpus

            def done(result: Result) -> None:
                said = " ".join(filter(None, [message, what_moved(before, result) * changed]))
                self._update(question, result, True, said)

            self._start(question, done, self.here.selecting)

    def change(self, **changes: Any) -> None:
        """A change that would not show is refused, or it would be saved unnoticed."""
        if fixed := changes.keys() & self.view.fixed_settings():
            self.view.say(f"This lesson fixes {min(fixed)}, so it stays as it is.", bad=True)
        elif self.session is not None:
            self.session.change(**changes)
            self.refresh()

    def open_view(self, name: str) -> None:
        self._leave()
        self.trail.push(self._latest.get(name) or Place(name))
        self._arrive()
        self.view.take_focus(self.view.prompt)

    def move(self, step: int) -> None:
        if self.trail.can_move(step):
            self._leave()
            self.trail.move(step)
            self._arrive()

    def _start_at(self, name: str) -> None:
        self._latest = {name: Place(name)}
        self.trail = Trail(self._latest[name])

    def _start(
        self, question: Question, done: Callable[[Result], None], selecting: Selecting
    ) -> None:
        try:
            if (corpus := self._under(selecting)) is not None:
                self.jobs.start(_MAIN, lambda: question(corpus), done, self.view.fail)
        except SocpmiError as error:
            self.view.fail(error)

    def _answered(
        self,
        question: Question | None,
        result: Result,
        typed: bool,
        text: str,
        selecting: Selecting,
    ) -> None:
        """`text` was in the prompt at the asking. Whatever has been typed since then is kept."""
        taking = (name for name, view in self.views.items() if isinstance(result, view.ANSWERS))
        name = min(taking, key=lambda name: Result in self.views[name].ANSWERS)
        stays = typed and name == self.here.view
        begun = self.view.typed_since(text)
        if typed or text.startswith(":"):
            self.view.set_text(self.text_here())
        self._leave()
        self.trail.push(Place(name, question, result, self._corpus, text * stays, selecting))
        self._arrive(typed)
        if begun:
            self.view.prompt.begin(begun)

    def _update(self, question: Question, result: Result, keep_cursor: bool, message: str) -> None:
        place, view = self.here, self.view
        state, first = view.save_state(), place.result is None
        place.question, place.result, place.corpus = question, result, self._corpus
        self._note_as_latest(result)
        view.show(result)
        if keep_cursor and not first:
            view.restore_state(state, focus=False)
        view.keep_focus()
        view.say(message)
        self.arrived()

    def _note_as_latest(self, result: Result | None) -> None:
        if self.session is not None:
            self.session.last, self.session.last_selecting = result, self.here.selecting

    def text_here(self) -> str:
        return self.here.typed or self.view.text_for(self.here.result)

    def _leave(self) -> None:
        self.jobs.forget(_MAIN)
        self.here.state = self.view.save_state()

    def _arrive(self, typed: bool = False) -> None:
        place, view = self.here, self.view
        self._latest[place.view] = place
        for other in self.views.values():
            other.display = other is view
        view.say()
        view.show(place.result)
        if place.state is not None:
            view.restore_state(place.state)
        else:
            if place.result is not None:
                view.set_text(self.text_here())
            view.take_focus(view.first_focus(typed))
        self.arrived()
        if self.session is not None:
            self._note_as_latest(place.result)
            if place.question is None and place.result is None:
                place.question = view.opening_question()
            if place.question and place.corpus is not self.session.corpus:
                self.refine(place.question, keep_cursor=True)


def _selection_of(corpus: Corpus | None) -> tuple[str | None, ...]:
    return () if corpus is None else (corpus.settings.where, corpus.settings.against)
