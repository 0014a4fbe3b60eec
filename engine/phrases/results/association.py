"""A bracketing beside the measures of association that the ladder is meant to replace."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from engine.papers import kit
from engine.phrases.results.bracketing import Bracketing, Verdict
from engine.results.base import Result, Row

FORMULAS = {
    "P(y|x)": "f_xy / f_x",
    "P(x|y)": "f_xy / f_y",
    "mutual information": "log2(f_xy / (f_x · f_y))",
    "dex": "(f_xy − f_x·f_y) / (min(f_x, f_y) − f_x·f_y)",
}
"""Over relative frequencies."""


@dataclass(frozen=True)
class Association:
    """The counts for subterms x and y, in a corpus of `words` running words.

    `together` is their fco. `first` and `second` count every use of each, related or not.
    """

    pair: tuple[str, str]
    together: int
    first: int
    second: int
    words: int

    def value(self, measure: str) -> float | None:
        """One of `FORMULAS`, or None where it is undefined."""
        xy, x, y = (count / self.words for count in (self.together, self.first, self.second))
        with np.errstate(divide="ignore", invalid="ignore"):
            value = {
                "P(y|x)": kit.conditional_probability(xy, x),
                "P(x|y)": kit.conditional_probability(xy, y),
                "mutual information": kit.mutual_information(xy, x, y),
                "dex": kit.dex(xy, x, y),
            }[measure]
        return float(value) if math.isfinite(value) else None


@dataclass(frozen=True)
class MeasureVerdict:
    """A measure's value for each pair. With only one pair there is no verdict."""

    measure: str
    formula: str
    values: tuple[float | None, ...]
    verdict: Verdict | None


@dataclass(frozen=True)
class PhraseComparison(Result):
    """`pairs` are (a, b) and (a, c), for the ladder's last three subterms; or a two-word phrase."""

    bracketing: Bracketing
    pairs: tuple[Association, ...]

    @property
    def measures(self) -> tuple[MeasureVerdict, ...]:
        values = {name: tuple(pair.value(name) for pair in self.pairs) for name in FORMULAS}
        return tuple(MeasureVerdict(m, FORMULAS[m], v, _higher(v)) for m, v in values.items())

    def summary(self) -> str:
        if not self.bracketing.steps:
            (pair,) = self.pairs
            x, y = pair.pair
            uses = f"“{x}” {pair.first:,}×, “{y}” {pair.second:,}×"
            return f"{self.bracketing.phrase}: together {pair.together:,}×, {uses}"
        verdict = self.bracketing.steps[-1].verdict
        if verdict == "undecided":
            return f"{self.bracketing.bracketed}  The ladder is undecided."
        others = [m.measure for m in self.measures if m.verdict not in (verdict, "undecided")]
        dissent = f"Against the ladder: {', '.join(others)}." if others else "No measure disagrees."
        return f"{self.bracketing.bracketed}  {dissent}"

    def rows(self) -> list[Row]:
        """The ladder's last step, then each measure."""
        names = [" · ".join(pair.pair) for pair in self.pairs]
        if not self.bracketing.steps:
            return [
                {"measure": m.measure, "pair": names[0], "value": m.values[0]}
                for m in self.measures
            ]
        step = self.bracketing.steps[-1].row()
        del step["factor"], step["source"]
        return [
            step | {"measure": f"ladder ({step['measure']})"},
            *(
                dict(
                    zip(
                        step,
                        (m.measure, names[0], m.values[0], names[1], m.values[1], m.verdict),
                        strict=True,
                    )
                )
                for m in self.measures
            ),
        ]

    def to_dict(self) -> dict[str, Any]:
        return {
            "phrase": self.bracketing.phrase,
            "ladder": self.bracketing.to_dict(),
            "pairs": [vars(pair) | {"pair": list(pair.pair)} for pair in self.pairs],
            "measures": [vars(m) | {"values": list(m.values)} for m in self.measures],
        }


def _higher(values: tuple[float | None, ...]) -> Verdict | None:
    if len(values) < 2:
        return None
    left, right = (-math.inf if value is None else value for value in values)
    return "undecided" if left == right else "left" if left > right else "right"
