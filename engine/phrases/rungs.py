"""What a rung is, and the rungs that count Kit's fco, fcco and ficco."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

import numpy as np

from engine.arrays import Ints
from engine.concordance.hits import Hits
from engine.phrases.counts import MEASURES, Counts
from engine.phrases.subterms import Subterm, Triple
from engine.settings import Settings

Verdict = Literal["left", "right", "undecided"]


@dataclass(frozen=True)
class Tally:
    """One side of a rung: the pair counted, its count, and a way to the lines behind it."""

    pair: tuple[str, str]
    count: int
    hits: Callable[[], Hits]


@dataclass(frozen=True)
class Rung:
    """`weigh` counts the evidence for [[a b] c] and for [a [b c]], or gives None to be skipped.

    A side wins if its count exceeds the other's times `factor`, and is at least `minimum`.
    """

    measure: str
    meaning: str
    factor: float
    weigh: Callable[[Triple], tuple[Tally, Tally] | None]
    minimum: int = 1

    def verdict(self, left: int, right: int) -> Verdict:
        high, low = max(left, right), min(left, right)
        # Rounded, because 100 × 1.15 falls just short of 115 in binary.
        if high < self.minimum or high <= round(low * self.factor, 9):
            return "undecided"
        return "left" if left > right else "right"


MEANINGS = {
    "fco": "in that order in one noun phrase",
    "fcco": "side by side in one noun phrase",
    "ficco": "as a whole noun phrase",
}


def factor_of(measure: str, settings: Settings) -> float:
    return float(getattr(settings, f"{measure}_factor"))


def paper_rungs(counts: Counts, settings: Settings) -> list[Rung]:
    """(a, b) against (a, c), by fco, then fcco, then ficco."""

    def weigh(measure: str, triple: Triple) -> tuple[Tally, Tally]:
        a, b, c = triple
        left, right = (counts.phrases(measure, a.units, other.units) for other in (b, c))
        return phrase_tally(counts, a, b, left), phrase_tally(counts, a, c, right)

    return [Rung(m, MEANINGS[m], factor_of(m, settings), partial(weigh, m)) for m in MEASURES]


def refined_rungs(counts: Counts, settings: Settings) -> list[Rung]:
    def weigh(measure: str, triple: Triple) -> tuple[Tally, Tally]:
        a, b, c = triple
        own = counts.holding(a.units + b.units + c.units)
        ab, ac, bc = (
            phrase_tally(counts, x, y, np.setdiff1d(counts.phrases(measure, x.units, y.units), own))
            for x, y in ((a, b), (a, c), (b, c))
        )
        return ab, max(ac, bc, key=lambda tally: tally.count)

    return [Rung(m, MEANINGS[m], factor_of(m, settings), partial(weigh, m)) for m in MEASURES]


def phrase_tally(counts: Counts, first: Subterm, second: Subterm, phrases: Ints) -> Tally:
    hits = partial(counts.table.hits, phrases)
    return Tally((first.text, second.text), counts.size(phrases), hits)
