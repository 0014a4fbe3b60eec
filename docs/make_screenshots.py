"""Drives the real app on the sample, and saves the manual's pictures and the README's recording."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from animation import Frame, animated_svg
from rich.segment import Segment
from textual.pilot import Pilot
from textual.strip import Strip

from explorer.options import launch_from, parser
from explorer.tui.app import ExplorerApp
from explorer.tui.picture import picture_of
from explorer.tui.themes import LOOKS, THEMES

SIZE = (100, 34)
SCREENS = {
    "similarity": [*"car automobile", "enter", "down", "down"],
    "phrases": ["f5", *"fuel injection system", "enter", "end"],
    "terms": ["f6", "down", "a", "a", "down"],
    "lesson": ["f8", *"walkthrough", "enter", *["space"] * 6],
}

# A caption, the keys, and the seconds to stay on the last screen.
RECORDING = (
    ("How alike are two words in this corpus, and why?", [*"car automobile", "enter"], 4),
    ("The neighbours in both lists make the score.", ["down", "down", "down"], 3),
    ("Every number leads to its corpus lines.", ["enter"], 3),
    ("One word lists those most like it.", ["escape", "/", *"car", "enter"], 3.5),
    (
        "Which words of a phrase belong together?",
        ["ctrl+n", *"fuel injection system", "enter"],
        3,
    ),
    ("The corpus's counts decide.", ["end"], 3.5),
    ("Review its terms into a glossary.", ["ctrl+n", "down", "a", "a"], 4),
)
SECONDS_FOR_A_LETTER, SECONDS_FOR_A_KEY = 0.06, 0.7


@asynccontextmanager
async def running(work: Path) -> AsyncIterator[tuple[ExplorerApp, Pilot[str]]]:
    decisions = work / "decisions.jsonl"
    decisions.unlink(missing_ok=True)
    arguments = ["--no-config", "--cache-dir", str(work / "cache"), "--decisions", str(decisions)]
    app = ExplorerApp(launch_from(parser().parse_args(arguments), True, print))
    async with app.run_test(size=SIZE) as pilot:
        await press(app, pilot)
        yield app, pilot


async def press(app: ExplorerApp, pilot: Pilot[str], *keys: str) -> None:
    await pilot.press(*keys)
    await pilot.pause()
    while app.jobs.busy or app.keys.busy or app.navigator.session is None:
        await pilot.pause(0.1)
    await pilot.pause()


async def picture(keys: list[str], work: Path) -> str:
    async with running(work) as (app, pilot):
        for key in keys:
            await press(app, pilot, key)
        return picture_of(app)


async def recording(work: Path) -> str:
    frames: list[Frame] = []
    theme = THEMES[0]
    async with running(work) as (app, pilot):
        for caption, keys, stay in RECORDING:
            below = Strip([Segment(caption.center(SIZE[0]), LOOKS[theme.name]["verdict"])])
            for number, key in enumerate(keys, 1):
                typing = app.navigator.view.prompt.has_focus and len(key) == 1
                await press(app, pilot, key)
                pause = SECONDS_FOR_A_LETTER if typing else SECONDS_FOR_A_KEY
                lines = [*app.screen._compositor.render_strips(), Strip([]), below]
                frames.append((lines, stay if number == len(keys) else pause))
    return animated_svg(frames, str(theme.background), poster=len(RECORDING[0][1]) - 1)


def main() -> None:
    folder = Path(__file__).parent / "screenshots"
    folder.mkdir(exist_ok=True)
    with TemporaryDirectory() as work:
        for name, keys in SCREENS.items():
            (folder / f"{name}.svg").write_text(asyncio.run(picture(keys, Path(work))), "utf-8")
        (folder / "recording.svg").write_text(asyncio.run(recording(Path(work))), "utf-8")


if __name__ == "__main__":
    main()
