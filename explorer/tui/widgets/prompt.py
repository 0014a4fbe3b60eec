"""The line that each view is asked through, with completion and history."""

from collections.abc import Callable
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.suggester import Suggester
from textual.widgets import Input

from engine.wording import printable
from explorer.commands.splitting import MAX_LINE_LENGTH

Complete = Callable[[str], str | None]


class _Completion(Suggester):
    def __init__(self, complete: Complete) -> None:
        super().__init__(use_cache=False, case_sensitive=True)
        self._complete = complete

    async def get_suggestion(self, value: str) -> str | None:
        return self._complete(value)


class Prompt(Input):
    """`complete` gives the whole line as it could go on, and `history` gives earlier lines.

    `below` gives the widget that the down arrow leads to, if there is one.
    """

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "submit", "ask", key_display="enter"),
        Binding("tab", "complete", "complete"),
        Binding("down", "recall(1)", "to the list"),
        Binding("up", "recall(-1)", show=False),
    ]

    class Left(Message):
        """The down arrow went past the newest line."""

    def __init__(
        self,
        placeholder: str,
        complete: Complete,
        history: Callable[[], list[str]] = list,
        below: Callable[[], object] = object,
    ) -> None:
        super().__init__(
            placeholder=placeholder,
            suggester=_Completion(complete),
            max_length=MAX_LINE_LENGTH,
            compact=True,
        )
        self.cursor_blink = False  # Blinking would redraw the screen twice a second.
        self._complete = complete
        self._history = history
        self._below = below
        self._offered: object = None
        self._back = 0

    @property
    def is_waiting(self) -> bool:
        """Whether the next character would begin a new line, in place of any that is there."""
        return self.screen.focused is self and self.selected_text == self.value

    def validate_value(self, value: str) -> str:
        """Pasted text can hold escape sequences."""
        return printable(value.replace("\t", " "))

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """A `?` is left to open help, unless it would go on from text that has been typed."""
        if key == "question_mark" and self.is_waiting and not self.screen.is_modal:
            return False
        return super().check_consume_key(key, character)

    def on_mount(self) -> None:
        self.watch(self, "selection", self._offer_keys, init=False)

    def _offer_keys(self) -> None:
        """Tell the foot of the screen, which is costly, only if other keys work now."""
        offered = self.selected_text == self.value, self.check_action("complete", ()), self._back
        if offered != self._offered:
            self._offered = offered
            self.refresh_bindings()

    def begin(self, text: str) -> None:
        """Take the focus, with `text` typed so far."""
        self.value = text
        self.select_on_focus = False
        self.screen.set_focus(self)
        self.cursor_position = len(self.value)

    def on_blur(self) -> None:
        self.select_on_focus = True
        self._back = 0

    def on_key(self, event: events.Key) -> None:
        if event.key not in ("up", "down"):
            self._back = 0

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "complete":
            return self.selection.is_empty and bool(self._complete(self.value))
        if action == "recall":
            return bool(self._history() if parameters == (-1,) else self._back or self._below())
        return True

    def action_complete(self) -> None:
        self.begin(self._complete(self.value) or self.value)

    def action_recall(self, step: int) -> None:
        lines = self._history()
        if step > 0 and not self._back:
            self.post_message(self.Left())
        elif self._back - step <= len(lines):
            self._back -= step
            self.begin(lines[-self._back] if self._back else "")
