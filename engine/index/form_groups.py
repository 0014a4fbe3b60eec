"""From a word or a lemma to its forms."""

import numpy as np

from engine.arrays import Ints, invert, starts_of

_LOOK_UPS_TO_A_SORT = 100


class FormGroups:
    """Each look-up reads `of_form` through, until they have cost as much as sorting it."""

    def __init__(self, of_form: Ints) -> None:
        self._of_form = of_form
        self._look_ups = 0
        self._sorted: tuple[Ints, Ints] | None = None

    def __getitem__(self, id: int | None) -> list[int]:
        if id is None:
            return []
        self._look_ups += 1
        if self._sorted is None and self._look_ups > _LOOK_UPS_TO_A_SORT:
            counts = np.bincount(self._of_form)
            self._sorted = invert(self._of_form, counts), starts_of(counts)
        if self._sorted is None:
            found: Ints = np.flatnonzero(self._of_form == id)
        else:
            forms, starts = self._sorted
            found = forms[starts[id] : starts[id + 1]] if id + 1 < len(starts) else forms[:0]
        ids: list[int] = found.tolist()
        return ids
