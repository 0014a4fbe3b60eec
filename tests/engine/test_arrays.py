"""The array helpers against NumPy's own slower ones."""

import numpy as np
import pytest

from engine import arrays


@pytest.mark.parametrize("size", [0, 1, 50, 30_000])
@pytest.mark.parametrize("kind", [np.int32, np.int64, np.uint64])
def test_unique_ranks_and_among_agree_with_numpy(size, kind):
    rng = np.random.default_rng(size)
    pool = rng.integers(np.iinfo(kind).min, np.iinfo(kind).max, 2000, dtype=kind)
    values, listed = rng.choice(pool, size), np.sort(pool[:700])
    distinct, places = np.unique(values, return_inverse=True)
    assert arrays.unique(values).tolist() == distinct.tolist()
    assert arrays.ranks(values).tolist() == places.tolist()
    assert arrays.among(values, listed).tolist() == np.isin(values, listed).tolist()
