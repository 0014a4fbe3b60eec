"""The parameters in force, once each method has filled in what the settings leave open."""

from dataclasses import dataclass, replace
from typing import Literal

from engine.settings import Settings


@dataclass(frozen=True)
class Parameters:
    """The last five belong to `refined`, and follow the size of the corpus.

    A word seen fewer than `floor` times is nobody's neighbour. `shift` is taken off every PMI.
    `half_evidence` is the evidence at which half of a PMI is believed. `damping`, from 0 to 1, is
    how far names and close repetitions of a word are played down. `power` is the exponent that
    spreads the scores between 0 and 1.
    """

    method: Literal["refined", "paper"]
    alpha: int
    delta: float
    gamma: float
    overlap: Literal["lists", "positive"]
    floor: int = 1
    shift: float = 0.0
    half_evidence: float = 0.0
    damping: float = 0.0
    power: float = 1.0


def parameters_for(settings: Settings, tokens: int) -> Parameters:
    """The parameters for a corpus of m = `tokens`."""
    defaults = _PAPER if settings.method == "paper" else _refined_defaults(tokens)
    return replace(
        defaults,
        alpha=settings.alpha or defaults.alpha,
        delta=settings.delta or defaults.delta,
        gamma=settings.gamma or defaults.gamma,
        overlap=settings.overlap or defaults.overlap,
    )


_PAPER = Parameters("paper", alpha=5, delta=6.5, gamma=3.0, overlap="lists")


def _refined_defaults(tokens: int) -> Parameters:
    """A small corpus needs all of its evidence, and has to doubt it. A large one can be choosy."""
    size = max(tokens / 100_000, 1) ** 0.25
    large = round(min((size - 1) / 3, 1.0), 1)
    return Parameters(
        "refined",
        alpha=round(10 - 3 * large),
        delta=round(0.6 * size, 1),
        gamma=2.0,
        overlap="positive",
        floor=round(size + 1),
        shift=round(1 - large**2, 2),
        half_evidence=round(1 - 0.6 * large, 2),
        damping=large,
        power=round(1 / (1 + 3 * large), 2),
    )
