"""The rungs of a ladder, what they find for three subterms, and the paper's own three."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple, Protocol

from engine.arrays import Ints
from engine.counts.cooccurrences import cooccurring
from engine.counts.noun_phrases import NounPhrases
from engine.index.hits import Hits
from engine.papers import kit
from engine.phrases.results.bracketing import MEASURES, THIS_CORPUS, Verdict
from engine.phrases.results.trees import Subterm, Triple
from engine.settings import Settings

MEANINGS = {
    "fco": "in that order in one noun phrase",
    "fcco": "side by side in one noun phrase",
    "ficco": "as a whole noun phrase",
}

_VERDICTS: dict[int, Verdict] = {kit.LEFT: "left", kit.RIGHT: "right", kit.UNDECIDED: "undecided"}


@dataclass(frozen=True)
class Rung:
    """What is counted, where, and the lead that a winner needs once `added` is added to both."""

    measure: str
    meaning: str
    source: str
    factor: float
    added: int = 0


class Tally(NamedTuple):
    """One side of a rung: the pair counted, its count, and a way to its lines, if it has any."""

    pair: tuple[str, str]
    total: int
    hits: Callable[[], Hits] | None


class Trial(NamedTuple):
    """What one rung found for three subterms.

    `factor` is the lead that the higher side needed. `reason` says why the factor or the rival
    is not the usual one. On a rung that counts nothing, it is the whole finding.
    """

    rung: Rung
    left: Tally
    right: Tally
    verdict: Verdict
    factor: float
    reason: str = ""


class Ladder(Protocol):
    rungs: list[Rung]
    from_the_right: bool
    """Whether a long phrase is taken from its end, as where the head comes first."""

    def subterms(self, words: list[Subterm]) -> list[Subterm]:
        """What the ladder starts with."""

    def climb(self, triple: Triple) -> list[Trial]:
        """The rungs that are tried, up to the first that decides."""

    def default(self, triple: Triple) -> tuple[Verdict, str]:
        """The side that is taken when no rung decides, and the reason if there is one."""

    def always_shown(self, triple: Triple) -> list[Trial]:
        """The rungs whose counts belong in a result, whether they were tried or not."""


class PaperLadder:
    """(a, b) against (a, c), as `kit.ladder` has it."""

    from_the_right = False

    def __init__(self, phrases: NounPhrases, settings: Settings) -> None:
        self._phrases = phrases
        self._factors = factors_of(settings)
        self._cooccurring = lru_cache(2)(partial(cooccurring, phrases))
        self.rungs = [
            Rung(measure, MEANINGS[measure], THIS_CORPUS, factor)
            for measure, factor in zip(MEASURES, self._factors, strict=True)
        ]

    def subterms(self, words: list[Subterm]) -> list[Subterm]:
        return words

    def climb(self, triple: Triple) -> list[Trial]:
        sides = [self._weigh(measure, triple) for measure in MEASURES]
        ab, ac = [left.total for left, _ in sides], [right.total for _, right in sides]
        winner, last = map(int, kit.ladder(ab, ac, self._factors))
        verdicts = [_VERDICTS[outcome] for outcome in [kit.UNDECIDED] * last + [winner]]
        return [
            Trial(self.rungs[n], *sides[n], v, self._factors[n]) for n, v in enumerate(verdicts)
        ]

    def default(self, triple: Triple) -> tuple[Verdict, str]:
        return "right", ""

    def always_shown(self, triple: Triple) -> list[Trial]:
        return []

    def _weigh(self, measure: str, triple: Triple) -> tuple[Tally, Tally]:
        a, b, c = triple
        left, right = (self._cooccurring(a.units, other.units)[measure] for other in (b, c))
        return phrase_tally(self._phrases, a, b, left), phrase_tally(self._phrases, a, c, right)


def factors_of(settings: Settings) -> Sequence[float]:
    """The significance factors of fco, fcco and ficco."""
    return float(settings.fco_factor), float(settings.fcco_factor), float(settings.ficco_factor)


def phrase_tally(phrases: NounPhrases, first: Subterm, second: Subterm, counted: Ints) -> Tally:
    hits = partial(phrases.hits, counted)
    return Tally((first.text, second.text), phrases.frequency(counted), hits)
