"""Many words' lists of neighbours, turned round so that a neighbour finds its words."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.arrays import Arrays, Floats, Ints, ranges


class Listers(NamedTuple):
    """Entry i says that the word in `rows[i]` has the `asked[i]`th of the neighbours asked for."""

    rows: Ints
    asked: Ints
    values: Floats


def invert_lists(name: str, lists: Sequence[tuple[Ints, Floats]]) -> Arrays:
    """Row i has the neighbours and values of `lists[i]`. A row's number must fit 16 bits."""
    ids, values = (np.concatenate(column) for column in zip(*lists, strict=True))
    rows = np.repeat(np.arange(len(lists), dtype=np.uint16), [len(row) for row, _ in lists])
    order = np.argsort(ids)
    ids = ids[order]
    firsts = np.flatnonzero(np.diff(ids, prepend=-1))
    return {
        f"{name}_neighbours": ids[firsts],
        f"{name}_starts": np.append(firsts, len(ids)).astype(np.int32),
        f"{name}_rows": rows[order],
        f"{name}_values": values[order],
    }


def inverted_entries(arrays: Arrays, name: str, neighbours: Ints) -> Listers:
    """Every entry of these ascending neighbours, in what `invert_lists` made."""
    asked, known = _shared(neighbours, arrays[f"{name}_neighbours"])
    starts = arrays[f"{name}_starts"]
    lengths = starts[known + 1] - starts[known]
    places = ranges(starts[known], lengths)
    return Listers(
        arrays[f"{name}_rows"].take(places),
        np.repeat(asked, lengths),
        arrays[f"{name}_values"].take(places).astype(float),
    )


def list_entries(ids: Ints, values: Floats, neighbours: Ints) -> Listers:
    """The same for a single list, which is row 0. `ids` and `neighbours` are both ascending."""
    asked, own = _shared(neighbours, ids)
    return Listers(np.zeros(len(own), int), asked, values[own])


def look_up(keys: Ints, values: Floats | Ints, wanted: Ints) -> Floats:
    """The value of each wanted key, or 0 if it is not among the ascending `keys`."""
    found = np.zeros(len(wanted))
    asked, places = _common(wanted, keys)
    found[asked] = values[places]
    return found


def _shared(first: Ints, second: Ints) -> tuple[Ints, Ints]:
    """`_common` for two that ascend, of which the shorter is sought in the longer."""
    return _common(second, first)[::-1] if len(second) < len(first) else _common(first, second)


def _common(wanted: Ints, keys: Ints) -> tuple[Ints, Ints]:
    """Where the numbers that both have are in `wanted`, and where in the ascending `keys`."""
    places = keys.searchsorted(wanted.astype(keys.dtype, copy=False))
    found = (keys.take(places, mode="clip") == wanted).nonzero()[0] if len(keys) else places[:0]
    return found, places[found]
