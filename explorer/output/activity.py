"""The stage that long work has reached, and the time that is left."""

from dataclasses import dataclass, replace

from engine.progress import PlannedStage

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
            return replace(last, stage=stage, fraction=fraction, reported=now)
        return Activity(stage, fraction, now, fraction, now)

    def seconds_left(self, now: float) -> float | None:
        """Of the stage. None until its pace is known, and 0 once it has outlasted that."""
        done, taken = self.fraction - self.first_fraction, self.reported - self.began
        if done >= _LEAST_FRACTION and taken >= _LEAST_SECONDS:
            left = taken * (1 - self.fraction) / done - (now - self.reported)
        elif isinstance(self.stage, PlannedStage) and self.stage.seconds:
            left = self.stage.seconds * (1 - self.fraction) - (now - self.reported)
        else:
            return None
        return max(left, 0)

    def described(self, now: float) -> str:
        """With the time left of a whole build, or else of this stage, which others may follow."""
        named = f"{self.stage} {self.fraction:.0%}" if self.fraction else f"{self.stage}…"
        if (seconds := self.seconds_left(now)) is None:
            return named
        if not isinstance(self.stage, PlannedStage):
            return f"{named} · about {_duration(seconds)} left in this step" if seconds else named
        seconds += self.stage.seconds_after
        return f"{named} · about {_duration(seconds)} left" if seconds >= 1 else named


def _duration(seconds: float) -> str:
    return f"{max(seconds, 1):.0f} s" if seconds < 90 else f"{seconds / 60:.0f} min"
