"""Keys take effect one at a time, however fast they are typed."""

import asyncio
from collections import deque
from collections.abc import Iterable
from typing import Any

from textual import events
from textual.app import App
from textual.dom import DOMNode

_PATIENCE = 2000
"""Turns of the event loop after which the next key goes in, even if a widget is still busy."""


class KeyQueue:
    """Holds each key, or paste, until the one before it has been dealt with.

    Textual gives every widget a queue of its own. A letter is handled by the prompt, but Backspace
    only once it has bubbled up to the app, so in a burst the letters would overtake it.
    """

    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self._waiting: deque[events.Event] = deque()
        self._released: events.Event | None = None
        self._task: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return self._task is not None

    def admits(self, event: events.Event) -> bool:
        """Whether it is this event's turn. If not, the app is sent it again when it is."""
        if event is self._released:
            return True
        if self._task is not None:
            self._waiting.append(event)
            return False
        self._task = asyncio.create_task(self._release_in_turn())
        return True

    async def _release_in_turn(self) -> None:
        await self._dealt_with()
        while self._waiting:
            # Waiting letters are drawn together, or each would lay out the whole screen.
            with self._app.batch_update():
                while self._waiting and _is_text(self._waiting[0]):
                    await self._release()
            # Textual does not wake a screen that changed during a batch, and it would stay stale.
            for screen in self._app.screen_stack:
                screen.check_idle()
            if self._waiting:
                await self._release()
        self._task = None

    async def _release(self) -> None:
        self._released = self._waiting.popleft()
        self._app.post_message(self._released)
        await self._dealt_with()

    async def _dealt_with(self) -> None:
        """A key's messages travel from the focus up to the app, and it may move the focus."""
        route: set[DOMNode] = set()
        for _ in range(_PATIENCE):
            if not self._app.screen_stack:
                return
            route.update((self._app.focused or self._app.screen).ancestors_with_self)
            if await at_rest(route):
                return


def _is_text(event: events.Event) -> bool:
    return isinstance(event, events.Key) and event.is_printable


async def at_rest(nodes: Iterable[DOMNode]) -> bool:
    """Whether none has a message waiting, for long enough that none is on its way either."""
    for _ in range(3):
        await asyncio.sleep(0)
        if any(node.message_queue_size and node.is_attached for node in nodes):
            return False
    return True
