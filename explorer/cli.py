"""The `socpmi-explore` command: picks a front end, and turns faults into an exit status."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from engine import SettingError, SocpmiError
from explorer.commands.running import run_line
from explorer.options import launch_from, parser
from explorer.output.printer import Printer
from explorer.session import Session

COMMAND_FAILED = 1
CANNOT_START = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    for name in ("stdout", "stderr"):
        if (stream := getattr(sys, name)) is None:  # It was closed, or this is pythonw on Windows.
            setattr(sys, name, stream := Path(os.devnull).open("w"))  # noqa: SIM115
        if isinstance(stream, io.TextIOWrapper):
            # A terminal knows its own encoding. A file or a pipe gets UTF-8 on every system.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    printer = Printer("table")
    try:
        options = parser().parse_intermixed_args(arguments)
        printer = Printer(options.format)
        return _start(options, printer)
    except SocpmiError as error:
        printer.error(str(error))
        return CANNOT_START
    except MemoryError:
        printer.error("There is not enough memory for this corpus.")
        return CANNOT_START
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        is_closed = _is_closed_pipe(error)  # Windows takes the null device for a terminal.
        # Python flushes standard output once more as it exits, which must not fail again.
        with suppress(io.UnsupportedOperation):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if is_closed:
            return PIPE_CLOSED
        printer.error(f"Cannot go on: {error.strerror or error}.")
        return CANNOT_START
    finally:
        printer.finish()


def _is_closed_pipe(error: OSError) -> bool:
    """On Windows a write to one raises EINVAL, which unlike that of a bad path names no file."""
    is_invalid_write = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (is_invalid_write and not sys.stdout.isatty())


def _start(options: argparse.Namespace, printer: Printer) -> int:
    if options.serve:
        return _serve(options, printer)
    if (options.host, options.port, options.guests) != (None, None, None):
        raise SettingError("--host, --port and --guests go with --serve.")
    if "-" in options.corpus and not options.commands:
        raise SettingError("With the corpus on standard input, give the commands with -c.")
    if options.repl and options.commands:
        raise SettingError("-c runs its commands and exits, so it cannot be used with --repl.")
    at_keyboard = not options.commands and sys.stdin is not None and sys.stdin.isatty()
    if at_keyboard and not options.repl:
        from explorer.tui.app import run_app

        return run_app(options)
    if options.demo:
        raise SettingError("--demo needs a terminal, and cannot be used with -c or --repl.")
    session = Session(
        launch_from(options, at_keyboard, printer.warn), printer.progress, printer.warn
    )
    if at_keyboard:
        from explorer.repl import run_repl

        run_repl(session, printer)
        return 0
    return _run_all(session, options.commands or _piped_lines(), printer)


def _serve(options: argparse.Namespace, printer: Printer) -> int:
    if options.commands or options.repl or options.decisions or "-" in options.corpus:
        raise SettingError("--serve cannot be used with -c, --repl, --decisions or standard input.")
    if not find_spec("textual_serve"):
        raise SettingError('--serve needs an extra. In the source folder: pip install ".[serve]"')
    from explorer.serving.server import serve

    return serve(options, printer)


def _piped_lines() -> Iterable[str]:
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace")
    for line in map(str.strip, sys.stdin or ()):
        if line in ("quit", "exit"):
            return
        if line and not line.startswith("#"):
            yield line


def _run_all(session: Session, lines: Iterable[str], printer: Printer) -> int:
    status = 0
    for line in lines:
        try:
            printer.result(run_line(session, line))
        except SocpmiError as error:
            printer.failure(str(error))
            status = COMMAND_FAILED
    return status
