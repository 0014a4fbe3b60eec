"""A bracketing told step by step, in one sentence for each rung."""

from collections.abc import Iterator, Sequence

from engine.phrases.ladder import Ladder, Trial
from engine.phrases.results.bracketing import THE_PHRASE, LadderStep
from engine.phrases.results.trees import Subterm, Triple, bracketed
from engine.phrases.sliding import Comparison


def steps_of(comparisons: Sequence[Comparison], ladder: Ladder) -> Iterator[LadderStep]:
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
