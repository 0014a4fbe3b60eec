"""Drives the real app on the sample, and saves the pictures that the manual shows."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from textual.pilot import Pilot

from explorer.options import launch_from, parser
from explorer.tui.app import ExplorerApp
from explorer.tui.picture import picture_of

SIZE = (100, 26)
SCREENS = {
    "similarity": [*"car automobile", "enter", "down", "right"],
    "phrases": ["f5", *"exhaust gas temperature", "enter", "end"],
    "terms": ["f6", "down", "a", "a", "down"],
    "lesson": ["f8", *"walkthrough", "enter", *["space"] * 3],
}


async def settle(pilot: Pilot[str], app: ExplorerApp) -> None:
    await pilot.pause(0.3)
    while app.jobs.busy:
        await pilot.pause(0.3)


async def picture(keys: list[str], work: Path) -> str:
    decisions = work / "decisions.jsonl"
    decisions.unlink(missing_ok=True)
    arguments = ["--no-config", "--cache-dir", str(work / "cache"), "--decisions", str(decisions)]
    app = ExplorerApp(launch_from(parser().parse_args(arguments), True, print))
    async with app.run_test(size=SIZE) as pilot:
        for key in keys:
            await settle(pilot, app)
            await pilot.press(key)
        await settle(pilot, app)
        await settle(pilot, app)
        return picture_of(app)


def main() -> None:
    folder = Path(__file__).parent / "screenshots"
    folder.mkdir(exist_ok=True)
    with TemporaryDirectory() as work:
        for name, keys in SCREENS.items():
            (folder / f"{name}.svg").write_text(asyncio.run(picture(keys, Path(work))), "utf-8")


if __name__ == "__main__":
    main()
