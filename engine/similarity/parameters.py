"""The parameters in force, once each method has filled in what the settings leave open."""

from dataclasses import dataclass
from typing import Literal

from engine.settings import Settings


@dataclass(frozen=True)
class Parameters:
    """A word seen fewer than `floor` times is nobody's neighbour.

    `damping`, from 0 to 1, is how far names and close repetitions of a word are played down.
    """

    method: Literal["refined", "paper"]
    alpha: int
    delta: float
    gamma: float
    overlap: Literal["lists", "positive"]
    floor: int
    damping: float


def parameters_for(settings: Settings, tokens: int) -> Parameters:
    """The parameters for a corpus of m = `tokens`."""
    defaults = _PAPER if settings.method == "paper" else _refined_defaults(tokens)
    return Parameters(
        settings.method,
        settings.alpha or defaults.alpha,
        settings.delta or defaults.delta,
        settings.gamma or defaults.gamma,
        settings.overlap or defaults.overlap,
        defaults.floor,
        defaults.damping,
    )


_PAPER = Parameters("paper", 5, 6.5, 3.0, "lists", floor=1, damping=0.0)


def _refined_defaults(tokens: int) -> Parameters:
    """A larger corpus can afford shorter lists, and to rely less on rare words and names."""
    size = max(tokens / 100_000, 1) ** 0.25
    delta, damping = round(size / 2, 1), round(min((size - 1) / 3, 1.0), 1)
    return Parameters("refined", 10, delta, 3.0, "positive", round(size + 1), damping)
