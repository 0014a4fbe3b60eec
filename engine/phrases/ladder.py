"""The rungs of a ladder, the paper's own three, and a bracketing told step by step."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import NamedTuple, Protocol

from engine.arrays import Ints
from engine.counts.cooccurrences import cooccurring
from engine.counts.noun_phrases import NounPhrases
from engine.index.hits import Hits
from engine.papers import kit
from engine.phrases.results import (
    MEASURES,
    THE_PHRASE,
    THIS_CORPUS,
    LadderStep,
    Subterm,
    Tree,
    Triple,
    Winner,
    bracketed,
)
from engine.settings import Settings

MEANINGS = {
    "fco": "in that order in one noun phrase",
    "fcco": "side by side in one noun phrase",
    "ficco": "as a whole noun phrase",
}

_VERDICTS: dict[int, Winner] = {kit.LEFT: "left", kit.RIGHT: "right", kit.UNDECIDED: "undecided"}


@dataclass(frozen=True)
class Rung:
    """What is counted, where, and the lead that a winner needs once `added` is added to both."""

    measure: str
    meaning: str
    source: str
    factor: float
    added: int = 0


class PairCount(NamedTuple):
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
    left: PairCount
    right: PairCount
    verdict: Winner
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

    def default(self, triple: Triple) -> tuple[Winner, str]:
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

    def default(self, triple: Triple) -> tuple[Winner, str]:
        return "right", ""

    def always_shown(self, triple: Triple) -> list[Trial]:
        return []

    def _weigh(self, measure: str, triple: Triple) -> tuple[PairCount, PairCount]:
        a, b, c = triple
        left, right = (self._cooccurring(a.units, other.units)[measure] for other in (b, c))
        return phrase_tally(self._phrases, a, b, left), phrase_tally(self._phrases, a, c, right)


def factors_of(settings: Settings) -> Sequence[float]:
    """The significance factors of fco, fcco and ficco."""
    return float(settings.fco_factor), float(settings.fcco_factor), float(settings.ficco_factor)


def phrase_tally(phrases: NounPhrases, first: Subterm, second: Subterm, counted: Ints) -> PairCount:
    hits = partial(phrases.hits, counted)
    return PairCount((first.text, second.text), phrases.frequency(counted), hits)


class Contest(NamedTuple):
    """Three subterms, the rungs that were tried on them, and the side that was taken.

    `joined` is the subterm that this made, if any. `before` and `after` hold all the subterms
    of the phrase.
    """

    triple: Triple
    trials: list[Trial]
    side: Winner
    joined: Subterm | None
    before: list[Subterm]
    after: list[Subterm]


def slide(ladder: Ladder, words: list[Subterm]) -> tuple[Tree, list[Contest]]:
    """Follow `kit.slide`, or its mirror image. A comparison that is met again is listed once."""
    direction, outer = (-1, "right") if ladder.from_the_right else (1, "left")
    # Each subterm stands under the number that `slide` gives to the first of its words.
    row = dict(enumerate(ladder.subterms(words)[::direction]))

    def in_order(*spans: range) -> list[Subterm]:
        return [row[span.start] for span in spans][::direction]

    @cache
    def climb(*spans: range) -> tuple[Triple, list[Trial], Winner]:
        a, b, c = in_order(*spans)
        trials = ladder.climb((a, b, c))
        verdict = trials[-1].verdict
        return (
            (a, b, c),
            trials,
            ladder.default((a, b, c))[0] if verdict == "undecided" else verdict,
        )

    comparisons: dict[tuple[range, ...], Contest] = {}
    after = list(row.values())[::direction]
    for move in kit.slide(len(row), lambda *spans: climb(*spans)[2] == outer):
        before, joined = after, None
        if move.joined:
            joined = row[move.joined[0].start] = Subterm.join(*in_order(*move.joined))
            del row[move.joined[1].start]
            after = list(row.values())[::direction]
        comparisons.setdefault(
            move.compared, Contest(*climb(*move.compared), joined, before, after)
        )
    return Subterm.join(*after).tree, list(comparisons.values())


def steps_of(comparisons: Sequence[Contest], ladder: Ladder) -> Iterator[LadderStep]:
    """For each comparison, the rungs that were tried, and then those that are only shown."""
    for number, (triple, trials, _, joined, before, after) in enumerate(comparisons, 1):
        *earlier, last = _reasons_once(trials)
        for trial in earlier:
            yield _step(number, triple, trial, f"{_finding(trial)}.", before)
        moved = f"the ladder moves one place {'left' if ladder.from_the_right else 'right'}"
        action = f"“{joined.text}” is joined" if joined else moved
        outcome = f"so {action}"
        if last.verdict == "undecided":
            _, reason = ladder.default(triple)
            outcome = f"no rung is left, so by default {action}" + f", as {reason}" * bool(reason)
        yield _step(number, triple, last, f"{_finding(last)}; {outcome}.", after)
        tried = {trial.rung for trial in trials}
        for trial in ladder.always_shown(triple):
            if trial.rung not in tried:
                sentence = f"This count is not needed, as {last.rung.measure} has decided."
                untried = trial._replace(verdict="undecided")
                yield _step(number, triple, untried, sentence, after, tried=False)


def _reasons_once(trials: list[Trial]) -> Iterator[Trial]:
    """A reason that holds for several rungs is given on the first of them."""
    given = set()
    for trial in trials:
        yield trial._replace(reason="") if trial.reason in given else trial
        given.add(trial.reason)


def _finding(trial: Trial) -> str:
    if trial.rung.source == THE_PHRASE:
        return trial.reason
    opening = f"{trial.reason}; in" if trial.reason else "In"
    return f"{opening} {trial.rung.source} {_arithmetic(trial)}"


def _arithmetic(trial: Trial) -> str:
    """What a rung counted, with all that is needed to check its verdict."""
    rung = trial.rung
    low, high = sorted((trial.right, trial.left), key=lambda side: side.total)
    if high.total == low.total:
        return f"both counts are {high.total:,}"
    wins = trial.verdict != "undecided"
    score = f"{'wins' if wins else 'leads'} by {high.total:,} to {low.total:,}"
    found = f"“{' '.join(high.pair)}” {score}"
    if trial.factor == 1:
        return found
    above, below = (_plus(side.total, rung.added) for side in (high, low))
    below = f"({below})" if rung.added else below
    test = f"{above} is {'' if wins else 'not '}more than {trial.factor:g} × {below}"
    return f"{found}{': ' if wins else ', but '}{test}"


def _plus(count: int, added: int) -> str:
    return f"{count:,} + {added}" if added else f"{count:,}"


def _step(
    number: int, triple: Triple, trial: Trial, sentence: str, row: list[Subterm], tried: bool = True
) -> LadderStep:
    rung, text = trial.rung, " ".join(bracketed(subterm.linked.tree) for subterm in row)
    return LadderStep(
        comparison=number,
        measure=rung.measure,
        meaning=rung.meaning,
        source=rung.source,
        pairs=(trial.left.pair, trial.right.pair),
        left=trial.left.total,
        right=trial.right.total,
        added=rung.added,
        factor=float(trial.factor),
        verdict=trial.verdict,
        explanation=sentence,
        partial=f"[{text}]" if len(row) == 2 else text,
        has_lines=trial.left.hits is not None,
        tried=tried,
        triple=triple,
    )
