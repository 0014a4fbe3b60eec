"""What every tab has: a prompt, a line for messages, and an answer with a cursor in it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, cast

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from engine import Corpus
from engine.results.base import Result
from explorer.reports.report import Cell, Question
from explorer.tui.hints import for_the_app
from explorer.tui.jobs import describe
from explorer.tui.widgets.grid import Grid
from explorer.tui.widgets.passage import Passage
from explorer.tui.widgets.prompt import Complete, Prompt


@dataclass(frozen=True)
class TabState:
    text: str
    cursors: dict[str | None, tuple[int, int]]
    focus: str | None


class Tab(Vertical):
    """A subclass lays out its `body`, turns typed text into a question, and shows the answer."""

    TITLE: ClassVar[str]
    PLACEHOLDER: ClassVar[str]
    HELP: ClassVar[str]
    ANSWERS: ClassVar[tuple[type[Result], ...]]
    TAKES_COMMANDS: ClassVar[bool] = False
    TAKES_PATHS: ClassVar[bool] = False
    SHOWS_SYMBOLS: ClassVar[bool] = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("slash", "edit", "type", show=False, priority=True)
    ]

    def __init__(self, complete: Complete, history: Callable[[], list[str]]) -> None:
        super().__init__(id=self.TITLE.lower())
        self.prompt = Prompt(self.PLACEHOLDER, complete, history, self.main_widget)
        self._notice = Passage(classes="notice")
        self._typing_from: Widget | None = None
        self._after_slash = self._failed = False

    def compose(self) -> ComposeResult:
        yield Horizontal(Passage(">", classes="chevron"), self.prompt, classes="prompt-line")
        yield self._notice
        yield from self.body()

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def question_for(self, text: str) -> Question:
        """May raise a `SocpmiError` for text that is no question."""
        raise NotImplementedError

    def opening_question(self) -> Question | None:
        """What the view shows before anything is typed."""
        return None

    def show(self, result: Any) -> None:
        """`result` is one of ANSWERS, or None while there is none."""
        raise NotImplementedError

    def text_for(self, result: Any) -> str:
        """What the prompt holds beside this answer."""
        return ""

    def reset(self, text: str) -> None:
        """Forget the corpus that was open before."""
        self.set_text(text)
        self.show(None)

    def set_text(self, text: str) -> None:
        with self.prompt.prevent(Prompt.Changed):
            self.prompt.value = text
        self.prompt.select_all()  # The user did not type it, so the next thing typed replaces it.

    def typed_since(self, text: str) -> str:
        """The next line, if the user has begun one since the prompt held `text`."""
        typing = self.screen.focused is self.prompt and self.prompt.value != text
        return self.prompt.value if typing else ""

    def corpus_shown(self) -> Corpus | None:
        """The corpus and settings behind what is on screen, if they are not the open ones."""
        return None

    def status_shown(self) -> str | None:
        """The top line for such a corpus."""
        return None

    def fixed_settings(self) -> frozenset[str]:
        """The settings that cannot move what is on screen."""
        return frozenset()

    def main_widget(self) -> Widget | None:
        """Where the down arrow goes from the prompt."""
        return next(iter(self._stops()[1:]), None)

    def first_focus(self, typed: bool) -> Widget:
        """Where the focus goes when a new answer comes, from the prompt or from elsewhere."""
        return self.main_widget() or self.prompt

    def cursor_moved(self, grid: Grid) -> None:
        """For views that show more about the row under the cursor."""

    def cursors_restored(self) -> None:
        if isinstance(grid := self.main_widget(), Grid):
            self.cursor_moved(grid)

    def keep_focus(self) -> None:
        """After an answer has been replaced: move the focus only if what had it is gone."""
        focused = self.screen.focused
        if focused is None or (self in focused.ancestors and focused not in self._stops()):
            self.take_focus(self.main_widget() or self.prompt)

    def grid(self, id: str) -> Grid:
        return self.query_one(f"#{id}", Grid)

    def passage(self, id: str) -> Passage:
        return self.query_one(f"#{id}", Passage)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """The view's own keys are for its lists. In the prompt they are text."""
        return self.screen.focused is not self.prompt

    def offer_export(self, file: str, command: str = "", also: str = ".html") -> None:
        """Begin the line that writes `command`'s result, or else what is on screen."""
        self.start_typing(f":export {file} {command}".rstrip())
        self.say(f"Enter writes it. The name may also end in {also}, .csv, .tsv, .json or .md.")

    def action_edit(self) -> None:
        self.take_focus(self.prompt)

    def say(self, message: str = "", bad: bool = False) -> None:
        message, self._failed = for_the_app(message), bad
        cell = Cell(f"✗ {message}", style="bad") if bad else Cell(message, style="good")
        self._notice.show(*([cell] if message else []))

    def fail(self, error: Exception) -> None:
        self.say(describe(error), bad=True)

    def save_state(self) -> Any:
        cursors = {grid.id: (grid.row, grid.column) for grid in self.query(Grid)}
        focused = self.screen.focused
        return TabState(self.prompt.value, cursors, None if focused is None else focused.id)

    def restore_state(self, state: Any, focus: bool = True) -> None:
        state = cast(TabState, state)
        for grid in self.query(Grid):
            grid.move_to(*state.cursors.get(grid.id, (0, 0)))
        self.cursors_restored()
        if focus:
            self.set_text(state.text)
            stops = (widget for widget in self._stops() if widget.id == state.focus)
            self.take_focus(next(stops, self.prompt))

    def take_focus(self, widget: Widget) -> None:
        self._typing_from = None
        self.screen.set_focus(widget)

    def on_prompt_left(self) -> None:
        if (widget := self.main_widget()) is not None:
            widget.focus()

    def on_grid_moved(self, event: Grid.Moved) -> None:
        self.cursor_moved(event.grid)

    def on_grid_left(self, event: Grid.Left) -> None:
        """The focus goes to the nearest widget on that side."""
        here = event.grid.region
        beyond: Callable[[Widget], bool] = {
            (0, -1): lambda w: w.region.bottom <= here.y,
            (0, 1): lambda w: w.region.y >= here.bottom and w.region.x == here.x,
            (-1, 0): lambda w: w.region.right <= here.x and w.region.y == here.y,
            (1, 0): lambda w: w.region.x >= here.right and w.region.y == here.y,
        }[event.x, event.y]
        nearest = min(
            filter(beyond, self._stops()),
            key=lambda w: (abs(w.region.y - here.y), abs(w.region.x - here.x)),
            default=None,
        )
        if nearest is not None:
            nearest.focus()

    def start_typing(self, text: str) -> None:
        self._typing_from = self.screen.focused
        self.prompt.begin(text)

    def return_from_prompt(self) -> None:
        """After a command that was begun in a list, that list's keys work again."""
        if self._typing_from in self._stops() and self._typing_from is not None:
            self.take_focus(self._typing_from)
        self._typing_from = None

    def before_key(self, event: events.Key) -> bool:
        """Whether the key goes on to the focus, which it may have moved.

        Typing in a list goes to the prompt, unless the key has a use of its own there. In the
        prompt, `/` and Space are text only once a new line has been begun.
        """
        focused, after_slash = self.screen.focused, self._after_slash
        self._after_slash = event.key == "slash"
        if self.prompt.is_waiting and event.key == "slash":
            return self.TAKES_PATHS and after_slash
        if self.prompt.is_waiting and event.key == "space" and self.prompt.value:
            self._pass_space_on()
        in_a_list = focused is not None and focused is not self.prompt and self in focused.ancestors
        taken = event.key == "space" or event.key in self.screen.active_bindings
        if event.is_printable and in_a_list and not taken:
            self.start_typing("")
        return True

    def _pass_space_on(self) -> None:
        """To the answer if that has a use for it, and otherwise to the end of the line."""
        answer = self.main_widget()
        nodes = answer.ancestors_with_self if answer and not self._failed else ()
        keys = (b.key for node in nodes for b in Binding.make_bindings(node.BINDINGS))
        if answer and "space" in keys:
            self.take_focus(answer)
        else:
            self.prompt.begin(self.prompt.value)

    def _stops(self) -> list[Widget]:
        return [
            widget
            for widget in self.query("*")
            if widget.can_focus and all(node.display for node in widget.ancestors_with_self)
        ]
