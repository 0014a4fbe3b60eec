"""A lesson as it is printed. Every format lays out this, and decides nothing of its own."""

from collections.abc import Iterator
from dataclasses import dataclass

from explorer.lessons.blocks import Asked, Frame


@dataclass(frozen=True)
class PrintedStep:
    """`origins` has one for each block, and a `spoiler` is kept from the students whole."""

    title: str
    setting: str
    blocks: Frame
    origins: tuple[Asked, ...] = ()
    spoiler: bool = False


@dataclass(frozen=True)
class Handout:
    """The copy for a `student` has room for answers."""

    title: str
    subtitle: str
    steps: tuple[PrintedStep, ...]
    student: bool = False

    def numbered(self) -> Iterator[tuple[int, PrintedStep, str]]:
        """Each step, with its number, and its setting if the step before it had another."""
        for number, step in enumerate(self.steps, 1):
            before = self.steps[max(number - 2, 0)]
            yield number, step, step.setting if step.setting != before.setting else ""
