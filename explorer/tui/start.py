"""Runs the app from the command line."""

import argparse

from engine.errors import CorpusError
from explorer.options import launch_from
from explorer.tui.app import ExplorerApp


def run_app(options: argparse.Namespace) -> int:
    early: list[str] = []
    app: ExplorerApp | None = None

    def warn(message: str) -> None:
        early.append(message) if app is None else app.warn(message)

    launch = launch_from(options, interactive=True, warn=warn)
    app = ExplorerApp(launch, options.demo, early)
    if (failure := app.run()) is not None:
        raise CorpusError(failure)
    return app.return_code or 0
