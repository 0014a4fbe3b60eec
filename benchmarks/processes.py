"""Times a program from outside. Needs a POSIX system."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

import psutil

_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Usage:
    """Peak resident bytes, mapped files included: of the largest process, and of all at once."""

    seconds: float
    largest: int
    total: int


def measure(command: Sequence[str], watch: bool = True) -> Usage:
    started = time.perf_counter()
    process = psutil.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    ended, totals = threading.Event(), [0]

    def sample() -> None:
        with suppress(psutil.Error):
            while not ended.wait(0.1):
                family = [process, *process.children(recursive=True)]
                totals.append(sum(member.memory_info().rss for member in family))

    if watch:
        threading.Thread(target=sample).start()
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - started
    ended.set()
    if status:
        raise SystemExit(f"Failed: {command}")
    largest = usage.ru_maxrss * _RSS_UNIT
    return Usage(seconds, largest, max(*totals, largest))


class Conversation:
    """A program that answers each piped line with one line."""

    def __init__(self, command: Sequence[str]) -> None:
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *fault: object) -> None:
        self._process.communicate()

    def seconds_for(self, line: str) -> float:
        assert self._process.stdin and self._process.stdout  # noqa: PT018
        started = time.perf_counter()
        self._process.stdin.write(f"{line}\n".encode())
        self._process.stdin.flush()
        if not self._process.stdout.readline():
            raise SystemExit(f"No answer to: {line}")
        return time.perf_counter() - started
