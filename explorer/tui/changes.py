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
            _move("score", f"{before.score:.3f}", f"{after.score:.3f}"),
            *(
                _move(new.kind, f"{old.score:.3f}", f"{new.score:.3f}")
                for old, new in zip(before.readings[1:], after.readings[1:], strict=False)
            ),
            _move("lists", *(f"{len(r.x)}+{len(r.y)}" for r in (before, after))),
            _turnover(*([c.word for c in r.contributions[:_TOP]] for r in (before, after))),
        ]
    elif isinstance(before, Bracketing) and isinstance(after, Bracketing):
        moves = [
            _move("tree", before.bracketed, after.bracketed),
            _move("decided by", _deciders(before), _deciders(after)),
        ]
    elif isinstance(before, TermList) and isinstance(after, TermList):
        moves = [
            _move("rows", f"{before.full_length:,}", f"{after.full_length:,}"),
            _turnover(*([term.term for term in r[:_TOP]] for r in (before, after))),
        ]
    else:
        return ""
    return " · ".join(filter(None, moves)) or "Nothing moved."


def _move(name: str, before: str, after: str) -> str:
    return "" if before == after else f"{name} {before} → {after}"


def _turnover(before: Sequence[str], after: Sequence[str]) -> str:
    came = [f"+{word}" for word in after if word not in before][:2]
    went = [f"−{word}" for word in before if word not in after][:2]
    return " ".join(came + went)


def _deciders(result: Bracketing) -> str:
    rungs = [step.measure for step in result.steps if step.verdict != "undecided"]
    return ", ".join(rungs) or "no rung"
