"""Results to standard output, and everything else to standard error."""

import json
import sys
from functools import cached_property
from typing import TYPE_CHECKING

from engine.results.base import Result
from engine.results.delimited import write_delimited
from engine.wording import printable

if TYPE_CHECKING:
    from rich.console import Console

    from explorer.reports.report import Report

FORMATS = ("table", "json", "csv", "tsv")


class Printer:
    def __init__(self, format: str) -> None:
        self._format = format
        self._progress_shown = False
        self._printed = False

    def result(self, result: Result) -> None:
        self._clear_progress()
        if self._format == "json":
            print(json.dumps(result.to_dict()))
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
        if sys.stderr.isatty():
            print(f"\r{stage} {fraction:.0%}".ljust(50), end="", file=sys.stderr, flush=True)
            self._progress_shown = True

    def finish(self) -> None:
        self._clear_progress()

    def notice(self, line: str) -> None:
        self._clear_progress()
        print(printable(line), file=sys.stderr)

    def _clear_progress(self) -> None:
        if self._progress_shown:
            print("\r".ljust(50), end="\r", file=sys.stderr, flush=True)
            self._progress_shown = False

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
