"""How long work reports to its caller."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

Progress = Callable[[str, float], None]
"""Called with the name of a stage and the fraction of it done. Raise `Cancelled` in it to stop."""

Warn = Callable[[str], None]
"""Called with one line about a fault that the work survived."""


class PlannedStage(str):
    """The name of a stage of a build, with the seconds foreseen for it and for all that follow."""

    seconds: float | None
    seconds_after: float

    def __new__(cls, name: str, seconds: float | None, seconds_after: float) -> "PlannedStage":
        stage = super().__new__(cls, name)
        stage.seconds, stage.seconds_after = seconds, seconds_after
        return stage

    def __getnewargs__(self) -> tuple[Any, ...]:
        """A caller may send it to another process, as it may any string."""
        return str(self), self.seconds, self.seconds_after


def no_progress(stage: str, fraction: float) -> None:
    """The callback of a caller that does not watch."""


Batch = TypeVar("Batch")
Outcome = TypeVar("Outcome")


def cores() -> int:
    """How many processes or threads to work with. Each takes memory, hence the limit."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, 8)


def in_threads(
    work: Callable[[Batch], Outcome],
    batches: Iterable[Batch],
    stage: str = "",
    progress: Progress = no_progress,
) -> list[Outcome]:
    """The outcomes in order. NumPy releases the interpreter's lock, so each thread uses a core.

    Progress is reported, and so cancelled, on the calling thread.
    """
    batches, pool, outcomes = list(batches), ThreadPoolExecutor(cores()), list[Outcome]()
    try:
        for outcome in (pool.map if len(batches) > 1 else map)(work, batches):
            progress(stage, len(outcomes) / len(batches))
            outcomes.append(outcome)
    finally:
        pool.shutdown(cancel_futures=True)
    return outcomes
