"""A tab that asks its questions through the navigator."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from textual.widget import Widget

from engine import Corpus
from explorer.commands.completion import complete_command, complete_word
from explorer.serving.rights import FILES
from explorer.tui.navigator import Navigator
from explorer.tui.tab import Tab
from explorer.tui.widgets.grid import Grid
from explorer.tui.widgets.prompt import Prompt

T = TypeVar("T")


class View(Tab):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(self._complete, self._history)
        self.navigator = navigator

    def take_focus(self, widget: Widget) -> None:
        super().take_focus(widget)
        if widget is self.prompt and self.navigator.here.result is not None:
            self.prompt.select_all()

    def aside(
        self,
        name: str,
        question: Callable[[Corpus], T],
        done: Callable[[T], object],
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        """Ask something that adds to the answer on screen."""
        if (corpus := self.navigator.corpus) is not None:
            self.navigator.jobs.start(
                (self.id, name), lambda: question(corpus), done, failed or self.fail, in_turn=True
            )

    def when_idle(
        self, name: str, question: Callable[[Corpus], T], done: Callable[[T], object]
    ) -> None:
        """Ask something that would be good to show, but must not delay the user's own questions."""
        if (corpus := self.navigator.corpus) is not None:
            work = partial(question, corpus)
            self.navigator.jobs.when_idle((self.id, name), work, done, first=True)

    def on_input_submitted(self, event: Prompt.Submitted) -> None:
        self.prompt.select_all()  # So that the next thing typed replaces it.
        self.navigator.submit(self, event.value.strip())

    def on_grid_chosen(self, event: Grid.Chosen) -> None:
        if event.link is not None:
            self.navigator.ask(event.link)

    def _history(self) -> list[str]:
        return self.navigator.config.history(self.TITLE)

    def _complete(self, line: str) -> str | None:
        if (session := self.navigator.session) is None:
            return None
        typed, words = self.completions(session.corpus, line)
        if not typed or not words or typed.lower() == words[0] or typed.lower() in words[:3]:
            return None
        return line + words[0][len(typed) :]

    def completions(self, corpus: Corpus, line: str) -> tuple[str, tuple[str, ...]]:
        if line.startswith(":"):
            session = self.navigator.session
            paths = session is not None and session.launch.permits(FILES)
            return complete_command(corpus, line[1:], paths)
        return complete_word(corpus, line)
