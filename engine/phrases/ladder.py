"""Kit's three rungs on three subterms, and a longer phrase taken three subterms at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import NamedTuple

from engine.counts.cooccurrences import cooccurring, without
from engine.counts.noun_phrases import NounPhrases
from engine.papers import kit
from engine.phrases.form import head_comes_first
from engine.phrases.results import (
    MEASURES,
    THIS_CORPUS,
    LadderStep,
    PairCounts,
    SecondOpinion,
    Subterm,
    Tree,
    Triple,
    Winner,
    bracketed,
)
from engine.phrases.subterms import with_links
from engine.settings import Settings

_WINNERS: dict[int, Winner] = {kit.LEFT: "left", kit.RIGHT: "right", kit.UNDECIDED: "undecided"}


class Climb(NamedTuple):
    """The counts of all three rungs, the `last` one that was tried, and what that found."""

    rungs: list[PairCounts]
    last: int
    winner: Winner


class Ladder:
    """(a, b) against (a, c), as `kit.ladder` has it.

    `refined` leaves out the phrase's own uses, which would all vote for (a, b) on fcco. It also
    mirrors the pairs in a language that puts the head first.
    """

    def __init__(self, phrases: NounPhrases, settings: Settings) -> None:
        self.factors = settings.factors
        self._phrases, self._language = phrases, phrases.selection.index.language
        self._refined = settings.method != "paper"
        self._cooccurring = lru_cache(4096)(partial(cooccurring, phrases))
        self.from_the_right = self._refined and self._language.head_first

    def subterms(self, words: list[Subterm]) -> list[Subterm]:
        return with_links(words, self._language) if self._refined else words

    def climb(self, triple: Triple) -> Climb:
        a, b, c = triple
        mirrored = self._refined and head_comes_first(triple, self._language)
        sides = [(a, c.linked), (b, c.linked)] if mirrored else [(a, b.linked), (a, c.linked)]
        pairs = (sides[0][0].text, sides[0][1].text), (sides[1][0].text, sides[1][1].text)
        found = [self._cooccurring(x.units, y.units) for x, y in sides]
        if self._refined:
            own = self._phrases.holding(a.join(b).join(c).units)
            found = [{name: without(nps, own) for name, nps in side.items()} for side in found]
        rungs = []
        for measure in MEASURES:
            left, right = (self._phrases.frequency(side[measure]) for side in found)
            hits = tuple(partial(self._phrases.hits, side[measure]) for side in found)
            rungs.append(PairCounts(measure, THIS_CORPUS, pairs, left, right, triple, hits))
        winner, last = kit.ladder([r.left for r in rungs], [r.right for r in rungs], self.factors)
        return Climb(rungs, int(last), _WINNERS[int(winner)])


Opine = Callable[[Triple, Winner], SecondOpinion | None]


class Contest(NamedTuple):
    """What the ladder and any second opinion made of three subterms.

    `joined` is the subterm that this made, if any. `before` and `after` hold all the subterms
    of the phrase.
    """

    climb: Climb
    opinion: SecondOpinion | None
    joined: Subterm | None
    before: list[Subterm]
    after: list[Subterm]

    @property
    def decided(self) -> bool:
        return self.opinion.decided if self.opinion else self.climb.winner != "undecided"


def slide(ladder: Ladder, opine: Opine, words: list[Subterm]) -> tuple[Tree, list[Contest]]:
    """Follow `kit.slide`, or its mirror image. A comparison that is met again is listed once."""
    direction, outer = (-1, "right") if ladder.from_the_right else (1, "left")
    # Each subterm stands under the number that `kit.slide` gives to the first of its words.
    row = dict(enumerate(ladder.subterms(words)[::direction]))

    def in_order(*spans: range) -> list[Subterm]:
        return [row[span.start] for span in spans][::direction]

    @cache
    def weigh(*spans: range) -> tuple[Climb, SecondOpinion | None]:
        a, b, c = in_order(*spans)
        climb = ladder.climb((a, b, c))
        return climb, opine((a, b, c), climb.winner)

    def outer_pair_wins(*spans: range) -> bool:
        climb, opinion = weigh(*spans)
        return (opinion.verdict if opinion else climb.winner) == outer

    contests: dict[tuple[range, ...], Contest] = {}
    after = list(row.values())[::direction]
    for move in kit.slide(len(row), outer_pair_wins):
        before, joined = after, None
        if move.joined:
            joined = row[move.joined[0].start] = Subterm.join(*in_order(*move.joined))
            del row[move.joined[1].start]
            after = list(row.values())[::direction]
        contests.setdefault(move.compared, Contest(*weigh(*move.compared), joined, before, after))
    return Subterm.join(*after).tree, list(contests.values())


def steps_of(contests: Sequence[Contest], ladder: Ladder) -> Iterator[LadderStep]:
    """The three rungs of each comparison, each with a sentence that gives its arithmetic."""
    for number, (climb, opinion, joined, before, after) in enumerate(contests, 1):
        for place, (counts, factor) in enumerate(zip(climb.rungs, ladder.factors, strict=True)):
            verdict = climb.winner if place == climb.last else "undecided"
            sentence = _arithmetic(counts, factor, verdict != "undecided")
            if place > climb.last:
                sentence = f"This count is not needed, as {MEASURES[climb.last]} has decided"
            elif place == climb.last and not opinion:
                default = "no rung is left, so by default" if verdict == "undecided" else "so"
                moved = "the ladder moves one place right"
                sentence += f"; {default} {f'“{joined.text}” is joined' if joined else moved}"
            yield LadderStep(
                **vars(counts),
                comparison=number,
                factor=factor,
                verdict=verdict,
                explanation=f"{sentence}.",
                partial=_so_far(before if opinion or place < climb.last else after),
                tried=place <= climb.last,
            )


def opinions_of(contests: Sequence[Contest]) -> Iterator[SecondOpinion]:
    for number, contest in enumerate(contests, 1):
        if contest.opinion:
            yield replace(contest.opinion, comparison=number, partial=_so_far(contest.after))


def _arithmetic(counts: PairCounts, factor: float, wins: bool) -> str:
    if counts.left == counts.right:
        return f"Both counts are {counts.left:,}"
    low, high = sorted((counts.left, counts.right))
    leader = " ".join(counts.pairs[counts.right > counts.left])
    test = f"more than {factor:g} × {low:,}"
    if wins:
        return f"“{leader}” wins by {high:,} to {low:,}: {high:,} is {test}"
    return f"“{leader}” leads by {high:,} to {low:,}, but {high:,} is not {test}"


def _so_far(row: list[Subterm]) -> str:
    text = " ".join(bracketed(subterm.linked.tree) for subterm in row)
    return f"[{text}]" if len(row) == 2 else text
