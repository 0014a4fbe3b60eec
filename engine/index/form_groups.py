"""From a word or a lemma to its forms."""

import numpy as np

from engine.arrays import Ints, starts_of


class FormGroups:
    """Each look-up reads `of_form` through, until it has been sorted for many."""

    def __init__(self, of_form: Ints) -> None:
        self._of_form = of_form
        self._sorted: tuple[Ints, Ints] | None = None

    def sort(self) -> None:
        """This takes as long as a hundred look-ups, and makes the rest free."""
        if self._sorted is None:
            starts = starts_of(np.bincount(self._of_form))
            self._sorted = np.argsort(self._of_form, kind="stable"), starts

    def __getitem__(self, id: int | None) -> list[int]:
        if id is None:
            return []
        if self._sorted is None:
            found: Ints = np.flatnonzero(self._of_form == id)
        else:
            forms, starts = self._sorted
            found = forms[starts[id] : starts[id + 1]] if id + 1 < len(starts) else forms[:0]
        ids: list[int] = found.tolist()
        return ids
