"""Results to standard output, and everything else to standard error."""

import json
import shutil
import sys
from functools import cached_property
from time import monotonic
from typing import TYPE_CHECKING

from engine.results.base import Result
from engine.results.delimited import write_delimited
from engine.wording import printable
from explorer.output.activity import Activity

if TYPE_CHECKING:
    from rich.console import Console

    from explorer.reports.report import Report

FORMATS = ("table", "json", "csv", "tsv")


class Printer:
    def __init__(self, format: str) -> None:
        self._format = format
        self._activity: Activity | None = None
        self._progress_line = ""
        self._printed = False

    def result(self, result: Result) -> None:
        self._clear_progress()
        if self._format == "json":
            print(result.to_json())
        else:
            if self._printed:
                print()
            self._printed = True
            if self._format == "table":
                self._table(result)
            else:
                write_delimited(sys.stdout, result.rows(), "," if self._format == "csv" else "\t")
        # A program at the other end of a pipe may be waiting for this answer to ask the next.
        sys.stdout.flush()

    @property
    def is_for_reading(self) -> bool:
        return self._format == "table"

    def page(self, report: "Report") -> None:
        """A part of an answer that is being stepped through."""
        from explorer.output.console import print_report

        self._clear_progress()
        print_report(self._console, report)

    def failure(self, message: str) -> None:
        """A command failed. In JSON it still gets its line, so answers and commands stay paired."""
        if self._format == "json":
            self._clear_progress()
            print(json.dumps({"error": message}), flush=True)
        else:
            self.error(message)

    def error(self, message: str) -> None:
        self.notice(f"error: {message}")

    def warn(self, message: str) -> None:
        self.notice(f"warning: {message}")

    def progress(self, stage: str, fraction: float) -> None:
        if not sys.stderr.isatty():
            return
        self._activity = Activity.after(self._activity, stage, fraction, now := monotonic())
        # A line that wrapped could not be written over.
        line = self._activity.described(now)[: shutil.get_terminal_size().columns - 1]
        if line != self._progress_line:
            print(f"\r{line:{len(self._progress_line)}}", end="", file=sys.stderr, flush=True)
            self._progress_line = line

    def finish(self) -> None:
        self._clear_progress()

    def notice(self, line: str) -> None:
        self._clear_progress()
        print(printable(line), file=sys.stderr)

    def _clear_progress(self) -> None:
        if self._progress_line:
            print(f"\r{' ' * len(self._progress_line)}\r", end="", file=sys.stderr, flush=True)
            self._activity, self._progress_line = None, ""

    # Rich is imported only for tables: JSON is for scripts, which start the program often.
    def _table(self, result: Result) -> None:
        from explorer.output.console import print_report
        from explorer.reports.all import report

        print_report(self._console, report(result))

    @cached_property
    def _console(self) -> "Console":
        from rich.console import Console

        class PipedConsole(Console):
            def on_broken_pipe(self) -> None:
                """Rich would exit with status 1, which here means that a command failed."""
                raise BrokenPipeError

        return PipedConsole(width=None if sys.stdout.isatty() else 120, highlight=False)
