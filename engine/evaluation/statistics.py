"""Correlations, and intervals by the bootstrap."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from scipy import stats

from engine.arrays import Floats, Ints
from engine.evaluation.results import Estimate
from engine.progress import Progress

RESAMPLES = 1000

_SEED = 2006
_FEWEST_RESAMPLES = 200
_MOST_DRAWS = 50_000_000
_BATCH_DRAWS = 1_000_000


@dataclass(frozen=True)
class Statistic:
    """`of` takes item numbers in rising order, with repeats, and gives None if it is undefined."""

    name: str
    label: str
    of: Callable[[Ints], float | None]


def pearson(x: Floats, y: Floats) -> float | None:
    """None if either side never varies."""
    # Scaled first, so that no square can overflow.
    return float(np.corrcoef(_scaled(x), _scaled(y))[0, 1]) if _both_vary(x, y) else None


def spearman(x: Floats, y: Floats) -> float | None:
    """None if either side never varies."""
    return pearson(_ranks(x), _ranks(y))


def mean(values: Floats) -> float | None:
    return float(values.mean()) if len(values) else None


def estimate(
    statistics: Sequence[Statistic], items: int, progress: Progress
) -> tuple[Estimate, ...]:
    """Each statistic, and the middle 95% of its values over seeded resamples of the items."""
    everything = np.arange(items)
    intervals = map(_interval, _resampled(statistics, items, progress))
    return tuple(
        Estimate(statistic.name, statistic.label, statistic.of(everything), interval)
        for statistic, interval in zip(statistics, intervals, strict=True)
    )


def _resampled(statistics: Sequence[Statistic], items: int, progress: Progress) -> Floats:
    """A row of values for each statistic, with NaN where it is undefined."""
    if items < 2:
        return np.full((len(statistics), 1), np.nan)
    rounds, done = min(RESAMPLES, max(_MOST_DRAWS // items, _FEWEST_RESAMPLES)), count()

    def values(drawn: Ints) -> Floats:
        progress("Resampling", min(next(done) / rounds, 1))
        ids = np.sort(drawn)
        return np.array([statistic.of(ids) for statistic in statistics], float)

    # SciPy warns of the undefined values, which `_interval` deals with.
    with warnings.catch_warnings(action="ignore"):
        resampled: Floats = stats.bootstrap(
            (np.arange(items),),
            values,
            n_resamples=rounds,
            batch=max(_BATCH_DRAWS // items, 1),
            vectorized=False,
            method="percentile",
            random_state=np.random.default_rng(_SEED),
        ).bootstrap_distribution
    return resampled


def _interval(values: Floats) -> tuple[float, float] | None:
    """None if over a twentieth of the resamples have no value: the rest would flatter it."""
    if np.isnan(values).mean() > 0.05:
        return None
    low, high = np.nanpercentile(values, [2.5, 97.5])
    return float(low), float(high)


def _ranks(values: Floats) -> Floats:
    """Ties share their mean rank. SciPy's own checks would take most of a bootstrap's time."""
    rising = np.sort(values)
    return (rising.searchsorted(values, "left") + rising.searchsorted(values, "right") + 1) / 2


def _both_vary(x: Floats, y: Floats) -> bool:
    return bool(len(x) and x.min() < x.max() and y.min() < y.max())


def _scaled(values: Floats) -> Floats:
    scaled: Floats = values / np.abs(values).max()
    return scaled
