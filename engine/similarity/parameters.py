"""The parameters in force, once each method has filled in what the settings leave open."""

import math
from dataclasses import dataclass
from typing import Literal

from engine.settings import Settings


@dataclass(frozen=True)
class Parameters:
    """A word seen fewer than `floor` times is nobody's neighbour."""

    method: Literal["refined", "paper"]
    alpha: int
    delta: float
    gamma: float
    overlap: Literal["lists", "positive"]
    floor: int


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
    )


_PAPER = Parameters("paper", 5, 6.5, 3.0, "lists", 1)


def _refined_defaults(tokens: int) -> Parameters:
    size = min(max((math.log10(max(tokens, 1)) - 3) / 4.5, 0), 1)
    return Parameters(
        "refined", 5, round(0.5 + 1.5 * size, 1), 3.0, "positive", round(1 + 4 * size)
    )
