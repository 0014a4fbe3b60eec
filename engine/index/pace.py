"""How long the rest of a build will take."""

from time import monotonic

from engine.progress import PlannedStage, Progress

# Microseconds for each token of Wikipedia, on two cores. Reading goes by the format, so it has no
# usual pace. What the stages really take corrects these, as each one ends.
_USUAL = {
    "Reading": 0.0,
    "Listing the words": 0.11,
    "Looking up words": 0.07,
    "Tagging": 0.26,
    "Lemmatising": 0.08,
    "Indexing": 0.05,
}
_EXTERNAL_TAGGING = 40.0
_MOST_SLOWNESS = 5
"""Beyond this, the time went on something that is done once, such as storing the word lists."""


class Pace:
    """Passes a build's progress on, with the time that each stage and those after it should take.

    The build keeps `tokens` up to date as it reads.
    """

    def __init__(self, progress: Progress, tagger: str) -> None:
        self.tokens = 0
        self._progress = progress
        self._usual = _USUAL | ({} if tagger == "builtin" else {"Tagging": _EXTERNAL_TAGGING})
        self._stage, self._began = "Reading", monotonic()
        self._taken = self._foreseen = 0.0
        self._later = sum(self._usual.values())

    def __call__(self, stage: str, fraction: float) -> None:
        if stage != self._stage:
            self._begin(stage)
        tokens = self.tokens / fraction if stage == "Reading" and fraction else self.tokens
        slowness = min(self._taken / self._foreseen, _MOST_SLOWNESS) if self._foreseen else 1
        scale = tokens / 1e6 * slowness
        own, later = self._usual[stage] * scale, self._later * scale
        self._progress(PlannedStage(stage, own or None, later), fraction)

    def _begin(self, stage: str) -> None:
        now = monotonic()
        if self._stage != "Reading":
            self._taken += now - self._began
            self._foreseen += self._usual[self._stage] * self.tokens / 1e6
        self._stage, self._began = stage, now
        self._later = sum(list(self._usual.values())[list(self._usual).index(stage) + 1 :])
