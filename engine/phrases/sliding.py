"""A phrase of any length, bracketed three subterms at a time."""

from functools import cache
from typing import NamedTuple

from engine.papers import kit
from engine.phrases.ladder import Ladder, Trial
from engine.phrases.results.bracketing import Verdict
from engine.phrases.results.trees import Subterm, Tree, Triple


class Comparison(NamedTuple):
    """Three subterms, the rungs that were tried on them, and the side that was taken.

    `joined` is the subterm that this made, if any. `before` and `after` hold all the subterms
    of the phrase.
    """

    triple: Triple
    trials: list[Trial]
    side: Verdict
    joined: Subterm | None
    before: list[Subterm]
    after: list[Subterm]


def bracket(ladder: Ladder, words: list[Subterm]) -> tuple[Tree, list[Comparison]]:
    """Follow `kit.slide`, or its mirror image. A comparison that is met again is listed once."""
    direction, outer = (-1, "right") if ladder.from_the_right else (1, "left")
    # Each subterm stands under the number that `slide` gives to the first of its words.
    row = dict(enumerate(ladder.subterms(words)[::direction]))

    def in_order(*spans: range) -> list[Subterm]:
        return [row[span.start] for span in spans][::direction]

    @cache
    def climb(*spans: range) -> tuple[Triple, list[Trial], Verdict]:
        a, b, c = in_order(*spans)
        trials = ladder.climb((a, b, c))
        verdict = trials[-1].verdict
        return (
            (a, b, c),
            trials,
            ladder.default((a, b, c))[0] if verdict == "undecided" else verdict,
        )

    comparisons: dict[tuple[range, ...], Comparison] = {}
    after = list(row.values())[::direction]
    for move in kit.slide(len(row), lambda *spans: climb(*spans)[2] == outer):
        before, joined = after, None
        if move.joined:
            joined = row[move.joined[0].start] = Subterm.join(*in_order(*move.joined))
            del row[move.joined[1].start]
            after = list(row.values())[::direction]
        comparisons.setdefault(
            move.compared, Comparison(*climb(*move.compared), joined, before, after)
        )
    return Subterm.join(*after).tree, list(comparisons.values())
