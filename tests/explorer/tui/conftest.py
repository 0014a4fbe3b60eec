import asyncio
import gc
import re
from contextlib import asynccontextmanager, suppress

import pytest
from textual import events
from textual._compositor import Compositor
from textual.css.stylesheet import Stylesheet
from textual.geometry import Size
from textual.keys import _character_to_key, key_to_character

from engine import Corpus
from explorer.options import launch_from, parser
from explorer.tui.app import ExplorerApp
from explorer.tui.key_queue import at_rest

_PARSED = {}


class User:
    """Presses keys, waits for the app's work, and reads the screen as text."""

    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    async def wait(self):
        """Until nothing is left to do. Pilot's own pauses guess at that, and sleep for longer."""
        app = self.app
        async with asyncio.timeout(120):
            while app.is_running and app.screen_stack:
                screen = app.screen
                if app.jobs.busy or app.keys.busy:
                    await asyncio.sleep(0 if app.keys.busy else 0.003)
                elif await at_rest([app, *screen.walk_children(with_self=True)]):
                    if app.jobs.busy or app.keys.busy or app.screen is not screen:
                        continue
                    if not (screen._layout_required or screen._dirty_widgets or screen._callbacks):
                        screen._compositor.render_strips()  # A fault in drawing fails the test.
                        return
                    screen._on_timer_update()

    async def until(self, text):
        """For a screen that is shown while work is still going on."""
        with suppress(TimeoutError):
            async with asyncio.timeout(120):
                while self.app.return_value is None:
                    self.app.screen._on_timer_update()
                    if text in self.words:
                        return
                    await asyncio.sleep(0.02)
        pytest.fail(f"{text!r} never came:\n{self.screen}")

    async def press(self, *keys):
        for key in keys:
            await self.burst(key)

    async def burst(self, *keys):
        """All at once, as a fast typist's keys arrive."""
        self.send(*keys)
        await self.wait()

    def send(self, *keys):
        for key in keys:
            name = _character_to_key(key) if len(key) == 1 else key
            self.app.post_message(events.Key(name, key if len(key) == 1 else key_to_character(key)))

    async def resize(self, width, height):
        self.app._driver._size = size = Size(width, height)
        self.app.post_message(events.Resize(size, size))
        while self.app._resize_event or self.app.screen._compositor.size != size:
            await asyncio.sleep(0.005)  # Textual passes a new size on by a timer.
        await self.wait()

    async def type(self, text):
        await self.burst(*text)

    async def enter(self, text):
        await self.burst(*text, "enter")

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
def cut_words(sample):
    """The pieces beside an ellipsis on a screen that are no words of the sample."""
    words = set(
        re.findall("[a-z]+", " ".join(f.read_text("utf-8") for f in sample.glob("*.txt")).lower())
    )

    def cut_words(screen):
        pieces = re.findall(r"(?:\b([a-z]+))?…([a-z]*)", screen)
        return {before or after for before, after in pieces} - words - {""}

    return cut_words


@pytest.fixture(autouse=True)
def rare_collections():
    """An app has very many small objects. The collector goes through them once, when it is gone."""
    gc.freeze()
    gc.disable()
    yield
    gc.collect()
    gc.enable()
    gc.unfreeze()


@pytest.fixture(autouse=True)
def styles_parsed_once(monkeypatch):
    parse = Stylesheet._parse_rules

    def remembered(sheet, css, **options):
        key = css, *options.values(), *sheet._variables.items()
        if key not in _PARSED:
            _PARSED[key] = parse(sheet, css, **options)
        return _PARSED[key]

    monkeypatch.setattr(Stylesheet, "_parse_rules", remembered)


@pytest.fixture(autouse=True)
def frames_on_demand(monkeypatch):
    """`User` lays out and draws the screen when the app is at rest. Frames that came by the clock
    would be more on a slower machine, and would fall between other messages on each run."""
    monkeypatch.setattr("textual.screen.UPDATE_PERIOD", 3600)
    draw = Compositor.render_update

    def draw_only_pictures(compositor, full=False, **options):
        return draw(compositor, full, **options) if full else None

    monkeypatch.setattr(Compositor, "render_update", draw_only_pictures)


@pytest.fixture
def launch(shared_cache, tmp_path, monkeypatch):
    """`async with launch(*arguments) as user` runs the app as the command line would."""
    monkeypatch.chdir(tmp_path)
    # A test would wait for tables that it never looks at. Questions build those that they need.
    monkeypatch.setattr(Corpus, "prepare", lambda corpus, part: None)
    monkeypatch.setattr("explorer.tui.jobs._LULL", 0)

    @asynccontextmanager
    async def launch(*arguments, size=(80, 24), wait=True):
        options = parser().parse_args(["--cache-dir", str(shared_cache), *map(str, arguments)])
        warnings = []
        app = ExplorerApp(launch_from(options, True, warnings.append), options.demo, warnings)
        async with app.run_test(size=size, notifications=True) as pilot:
            user = User(pilot)
            app.call_later(app._finish_starting)  # No frame comes by the clock to start it.
            if wait:
                await user.wait()
            yield user

    return launch
