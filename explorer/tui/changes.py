"""What a change of settings did to an answer."""

from collections.abc import Sequence

from engine.phrases.results import Bracketing
from engine.results.base import Result
from engine.similarity.results.pairs import SimResult
from engine.terms.results import TermList

_TOP = 10


def what_moved(before: Result | None, after: Result) -> str:
    """One line, or "" for kinds of result that are not compared."""
    if isinstance(before, SimResult) and isinstance(after, SimResult):
        moves = [
            _move("the score", f"{before.score:.3f}", f"{after.score:.3f}")
            or f"the score stays {after.score:.3f}",
            _move("the number in both lists", *(str(_shared(r)) for r in (before, after))),
        ]
    elif isinstance(before, Bracketing) and isinstance(after, Bracketing):
        moves = [
            _move("the tree", before.bracketed, after.bracketed),
            _move("what decides", _deciders(before), _deciders(after)),
        ]
    elif isinstance(before, TermList) and isinstance(after, TermList):
        moves = [
            _move("the number of rows", f"{before.full_length:,}", f"{after.full_length:,}"),
            _turnover(*([term.term for term in r[:_TOP]] for r in (before, after))),
        ]
    else:
        return ""
    said = "; ".join(filter(None, moves)) or "the answer is much the same"
    return f"{said[0].upper()}{said[1:]}."


def _shared(pair: SimResult) -> int:
    return sum(row["shared"] for row in pair.x.tolist())


def _move(name: str, before: str, after: str) -> str:
    return "" if before == after else f"{name} was {before}, now {after}"


def _turnover(before: Sequence[str], after: Sequence[str]) -> str:
    came = [word for word in after if word not in before][:2]
    return f"new in the first {_TOP}: {', '.join(came)}" if came else ""


def _deciders(result: Bracketing) -> str:
    rungs = [step.measure for step in result.steps if step.verdict != "undecided"]
    return ", ".join(rungs) or "no rung"
