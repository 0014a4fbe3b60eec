"""The stage that long work has reached, and the time that the stage has left."""

from dataclasses import dataclass, replace

_LEAST_SECONDS = 0.5
_LEAST_FRACTION = 0.02


@dataclass(frozen=True)
class Activity:
    """A stage, with its latest report and its first. Times are those of one clock, in seconds."""

    stage: str
    fraction: float
    reported: float
    first_fraction: float
    began: float

    @staticmethod
    def after(last: "Activity | None", stage: str, fraction: float, now: float) -> "Activity":
        """A stage that falls back has begun again. What it took to get going says nothing."""
        if last and last.stage == stage and 0 < last.fraction <= fraction:
            return replace(last, fraction=fraction, reported=now)
        return Activity(stage, fraction, now, fraction, now)

    def seconds_left(self, now: float) -> float | None:
        """None until the pace is known, and again once the stage has outlasted it."""
        done, taken = self.fraction - self.first_fraction, self.reported - self.began
        if done < _LEAST_FRACTION or taken < _LEAST_SECONDS:
            return None
        left = taken * (1 - self.fraction) / done - (now - self.reported)
        return left if left > 0 else None

    def described(self, now: float) -> str:
        """Other stages may follow, so the time is given as this one's."""
        if not self.fraction:
            return f"{self.stage}…"
        seconds = self.seconds_left(now)
        left = "" if seconds is None else f" · about {_duration(seconds)} left in this step"
        return f"{self.stage} {self.fraction:.0%}{left}"


def _duration(seconds: float) -> str:
    return f"{max(seconds, 1):.0f} s" if seconds < 90 else f"{seconds / 60:.0f} min"
