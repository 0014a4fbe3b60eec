"""Work off the UI thread, with progress, cancelling, and no stale answers."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from engine import Cancelled, SocpmiError
from explorer.output.activity import Activity

T = TypeVar("T")

_NAP = 0.05
_TURN = 0.5
"""Seconds for which a job that seems to be needed goes on, before it looks again."""
_LULL = 0.2
"""Seconds after a key for which unasked work leaves the processor to the screen."""


@dataclass(eq=False)
class Job:
    channel: object
    work: Callable[[], Any]
    done: Callable[[Any], object]
    failed: Callable[[Exception], object]
    asked: bool = True
    cancelled: bool = False
    needed: bool = False
    looked: float = -_TURN
    first: bool = False
    activity: Activity | None = None


class Jobs:
    """Only the latest job of a channel is answered. `deliver` runs a call on the UI thread.

    The threads are daemons and not Textual workers, which the app would wait for when it quits.
    """

    def __init__(self, deliver: Callable[[Callable[[], None]], object]) -> None:
        self._deliver = deliver
        self.censored: Callable[[Exception], Exception] = lambda error: error
        self._running: list[Job] = []
        self._latest: dict[object, Job] = {}
        self._local = threading.local()
        self._deferred: dict[object, Job] = {}
        self._last_key = -_LULL

    @property
    def busy(self) -> bool:
        return bool(self._running)

    @property
    def awaited(self) -> bool:
        """Whether the user is waiting for an answer."""
        return any(map(self._is_awaited, self._running[:]))

    @property
    def stopping(self) -> bool:
        """Whether all that the user waits for is cancelled, and has yet to notice."""
        awaited = list(filter(self._is_awaited, self._running[:]))
        return bool(awaited) and all(job.cancelled for job in awaited)

    @property
    def activity(self) -> Activity | None:
        """The stage that the user is waiting on, if it is known and not over."""
        jobs = sorted(self._running, key=self._is_awaited)[::-1]
        stages = (job.activity for job in jobs if self._is_awaited(job) or job.needed)
        return next((stage for stage in stages if stage and stage.fraction < 1), None)

    def start(
        self,
        channel: object,
        work: Callable[[], T],
        done: Callable[[T], object],
        failed: Callable[[Exception], object],
        *,
        in_turn: bool = False,
    ) -> None:
        """A job `in_turn` waits for its channel's running job, and is dropped if overtaken."""
        self._deferred.pop(channel, None)
        job = self._latest[channel] = Job(channel, work, done, failed)
        if not (in_turn and any(other.channel == channel for other in self._running)):
            self._launch(job)

    def when_idle(
        self,
        channel: object,
        work: Callable[[], T],
        done: Callable[[T], object] = lambda result: None,
        *,
        first: bool = False,
    ) -> None:
        """Do something that nobody asked for, in silence if it fails, and pause it for questions.

        It starts when nothing else is running. A `first` job waits only for questions.
        """
        self._latest.pop(channel, None)
        self._deferred.pop(channel, None)
        job = {channel: Job(channel, work, done, lambda error: None, asked=False, first=first)}
        self._deferred = job | self._deferred if first else self._deferred | job
        self._launch_deferred()

    def forget(self, channel: object) -> None:
        """Let the channel's job finish, since it may be building a table, but drop its answer."""
        self._latest.pop(channel, None)
        self._deferred.pop(channel, None)

    def key_pressed(self) -> None:
        self._last_key = time.monotonic()

    def cancel(self) -> None:
        self._deferred.clear()
        for job in self._running:
            job.cancelled = True

    def progress(self, stage: str, fraction: float) -> None:
        """The engine's callback. A thread that the engine started speaks for the newest job."""
        job = getattr(self._local, "job", None) or next(reversed(self._running[:]), None)
        if job is None or threading.current_thread() is threading.main_thread():
            return
        self._give_way(job)
        if job.cancelled:
            raise Cancelled
        job.activity = Activity.after(job.activity, stage, fraction, time.monotonic())

    def _is_awaited(self, job: Job) -> bool:
        """A question is, until it is left or overtaken, unless the next waits for its turn."""
        latest = self._latest.get(job.channel)
        return job.asked and latest is not None and (latest is job or latest not in self._running)

    def _give_way(self, job: Job) -> None:
        """Sleep for typing, and for another's question unless that waits for this job's table.

        A question that is waiting shows itself by using no processor time. So may one on a busy
        machine, and one that has got its table needs no more, so the job soon looks again.
        """
        while not (self.awaited or job.cancelled) and time.monotonic() - self._last_key < _LULL:
            time.sleep(_NAP)
        job.needed &= self.awaited and time.monotonic() - job.looked < _TURN
        while self.awaited and not (self._is_awaited(job) or job.needed or job.cancelled):
            before = time.process_time()
            time.sleep(_NAP)
            job.needed = time.process_time() - before < _NAP / 10
            job.looked = time.monotonic()

    def _launch(self, job: Job) -> None:
        self._running.append(job)
        threading.Thread(target=self._run, args=(job,), daemon=True).start()

    def _run(self, job: Job) -> None:
        self._local.job = job
        try:
            result = job.work()
            self._deliver(lambda: self._finish(job, job.done, result))
        except Exception as error:
            failure = self.censored(error)
            self._deliver(lambda: self._finish(job, job.failed, failure))

    def _finish(self, job: Job, answer: Callable[[Any], object], outcome: object) -> None:
        self._running.remove(job)
        latest = self._latest.get(job.channel)
        if latest is job:
            del self._latest[job.channel]
            answer(outcome)
        elif latest is not None and latest not in self._running:
            self._launch(latest)
        for other in self._running:
            other.needed &= self.awaited
        self._launch_deferred()

    def _launch_deferred(self) -> None:
        job = next(iter(self._deferred.values()), None)
        if job is None:
            return
        if not any(it.asked or not job.first or it.channel == job.channel for it in self._running):
            del self._deferred[job.channel]
            self._latest[job.channel] = job
            self._launch(job)


def describe(error: Exception) -> str:
    """One line for the user. A fault of the program's own must not take the open corpus with it."""
    if isinstance(error, Cancelled):
        return "Cancelled."
    if isinstance(error, MemoryError):
        return "There is not enough memory for this."
    return str(error) if isinstance(error, SocpmiError) else f"Internal error: {error!r}"
