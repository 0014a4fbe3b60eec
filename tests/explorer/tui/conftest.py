import asyncio
from contextlib import asynccontextmanager

import pytest
from textual import events
from textual.keys import _character_to_key

from explorer.options import launch_from, parser
from explorer.tui.app import ExplorerApp


class User:
    """Presses keys, waits for the app's work, and reads the screen as text."""

    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    async def wait(self):
        async with asyncio.timeout(120):
            await self.pilot.pause()
            while self.app.jobs.busy:
                while self.app.jobs.busy:
                    await asyncio.sleep(0.005)
                await self.pilot.pause()

    async def press(self, *keys):
        for key in keys:
            await self.pilot.press(key)
            await self.wait()

    async def type(self, text):
        """All at once, as a fast typist's keys arrive."""
        for character in text:
            self.app.post_message(events.Key(_character_to_key(character), character))
        await self.wait()

    async def enter(self, text):
        await self.type(text)
        await self.press("enter")

    @property
    def lines(self):
        strips = self.app.screen._compositor.render_strips()
        return [strip.text.rstrip() for strip in strips]

    @property
    def screen(self):
        return "\n".join(self.lines)

    @property
    def words(self):
        """The screen with its layout taken out."""
        return " ".join(self.screen.split())


@pytest.fixture
def launch(shared_cache, tmp_path, monkeypatch):
    """`async with launch(*arguments) as user` runs the app as the command line would."""
    monkeypatch.chdir(tmp_path)

    @asynccontextmanager
    async def launch(*arguments, size=(80, 24), wait=True):
        options = parser().parse_args(["--cache-dir", str(shared_cache), *map(str, arguments)])
        warnings = []
        app = ExplorerApp(launch_from(options, True, warnings.append), options.demo, warnings)
        async with app.run_test(size=size, notifications=True) as pilot:
            user = User(pilot)
            if wait:
                await user.wait()
            yield user

    return launch
