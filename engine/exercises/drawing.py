"""Draws exercises that can be worked by hand from a few of the corpus's counts.

Each key is the answer of a command under the same settings. A case is passed over unless the
paper's formula, on the counts that a student is given, comes to that answer too.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import combinations, islice, zip_longest
from random import Random
from typing import TypeVar

import numpy as np

from engine.arrays import Ints
from engine.asking.opened import OpenCorpus
from engine.counts.cooccurrences import cooccurring
from engine.errors import QueryError
from engine.exercises.results import (
    COUNT,
    SEED,
    SHARE_MARGIN,
    BetaExercise,
    Exercise,
    Exercises,
    Interruption,
    PmiExercise,
    RuleExercise,
    RungExercise,
    SumExercise,
)
from engine.papers import islam_inkpen, kit
from engine.phrases.bracketing import phrases_of
from engine.phrases.contested import ambiguous
from engine.phrases.questions import bracket
from engine.phrases.results import MEASURES
from engine.similarity.lists import neighbours, sim
from engine.similarity.score import score
from engine.similarity.similarity import similarity_of
from engine.similarity.suggested import content_words
from engine.similarity.working import pmi
from engine.terms.listing import terms_of
from engine.terms.rules import RULES, built_in
from engine.terms.verdicts import why

T = TypeVar("T")

MAX_COUNT = 30

_WORDS = 100
_PHRASES = 400
_CASES = 40
"""Each outcome is drawn from this many of its commonest phrases."""
_BEST_NEIGHBOURS = 4
_FEWEST_MEETINGS = 3
_RARE = range(3, 21)
"""Words that are seen so often have short lists, and so small sums."""
_SUMMED = range(2, 5)
_STOP_WORDS_SHOWN = 5


def exercises(corpus: OpenCorpus, *, seed: int = SEED, count: int = COUNT) -> Exercises:
    """`count` exercises of each kind, with their answers: a PMI, β, a sum, a rung and a rule.

    The same corpus, settings and `seed` give the same exercises.
    """
    if not 1 <= count <= MAX_COUNT:
        raise QueryError(f"The count must be from 1 to {MAX_COUNT}.")
    kinds: dict[str, Callable[[OpenCorpus, Random], Iterable[Exercise]]] = {
        "PMIs": _pmis,
        "values of β": _betas,
        "small sums": _sums,
        "phrases for the ladder": _rungs,
        "phrases for the rules": _rules,
    }
    drawn: list[Exercise] = []
    met: set[frozenset[str]] = set()
    notes = []
    for kind, draw in kinds.items():
        # With a generator of its own, one kind's draws do not move another's.
        random = Random(f"{seed} {kind}")
        found = list(islice(_fresh(draw(corpus, random), met), count))
        drawn += _shuffled(found, random)
        if len(found) < count:
            some = f"only {len(found)} of {count}" if found else "no"
            notes.append(f"This corpus gives {some} {kind}.")
    if not drawn:
        raise QueryError(f"{corpus.opener.label} is too small to draw exercises from.")
    return Exercises(corpus.opener.label, int(seed), tuple(drawn), tuple(notes))


def _fresh(drawn: Iterable[Exercise], met: set[frozenset[str]]) -> Iterator[Exercise]:
    """No two exercises hold the PMI of the same two words, or one would answer the other."""
    for each in drawn:
        pairs = []
        if isinstance(each, PmiExercise):
            pairs = [(each.working.word, each.working.neighbour)]
        elif isinstance(each, SumExercise):
            pairs = [(x, t.word) for x in (each.working.a, each.working.b) for t in each.counted]
        if met.isdisjoint(map(frozenset, pairs)):
            met.update(map(frozenset, pairs))
            yield each


def _pmis(corpus: OpenCorpus, random: Random) -> Iterator[PmiExercise]:
    """A common word, and a neighbour that it meets often and not by chance."""
    for word in _fit(corpus, _shuffled(content_words(corpus, limit=_WORDS), random)):
        met = [x for x in neighbours(corpus, word).words if x.count >= _FEWEST_MEETINGS]
        met.sort(key=lambda x: -x.count * x.pmi)
        best = islice(_fit(corpus, (x.word for x in met if x.word != word)), _BEST_NEIGHBOURS)
        for neighbour in _shuffled(list(best), random)[:1]:
            yield PmiExercise(pmi(corpus, word, neighbour), similarity_of(corpus).parameters.alpha)


def _betas(corpus: OpenCorpus, random: Random) -> Iterator[BetaExercise]:
    types, frequencies = similarity_of(corpus).stream.types, set()
    for word in _fit(corpus, _shuffled(content_words(corpus, limit=_WORDS), random)):
        found = neighbours(corpus, word, limit=1)
        by_hand = islam_inkpen.beta(found.frequency, types, found.parameters.delta)
        if found.frequency not in frequencies and _agree(by_hand, found.beta):
            frequencies.add(found.frequency)
            yield BetaExercise(found, types)


def _sums(corpus: OpenCorpus, random: Random) -> Iterator[SumExercise]:
    """Two words with a few neighbours in common, and no opposites. Neither is used twice."""
    similarity, used = similarity_of(corpus), set[str]()
    stream, parameters = similarity.stream, similarity.parameters
    rare = np.flatnonzero(np.isin(stream.frequencies, _RARE)).tolist()
    words = _fit(corpus, corpus.index.lemmas.take(np.array(_shuffled(rare, random), int)))
    profiles = [similarity.profile(word, "related") for word in islice(words, _WORDS)]
    for a, b in combinations(profiles, 2):
        if used.isdisjoint((a.word, b.word)) and len(score(a, b, parameters).x.ids) in _SUMMED:
            exercise = SumExercise(sim(corpus, a.word, b.word))
            printed = [round(each.weight_b, 3) for each in exercise.counted]
            by_hand = sum(x**parameters.gamma for x in printed)
            if _agree(by_hand, exercise.working.sums[0]) and not exercise.working.opposed:
                used |= {a.word, b.word}
                yield exercise


def _rungs(corpus: OpenCorpus, random: Random) -> Iterator[RungExercise]:
    """Each rung in turn, since the first decides most phrases."""
    if not corpus.index.is_tagged:
        return
    phrases = [x for x in ambiguous(corpus, limit=_PHRASES).phrases if _has_words(x.phrase, 3)]

    def decided_by(rung: str | None) -> Iterator[RungExercise]:
        own = [each.phrase for each in phrases if each.decided_by == rung]
        for phrase in _shuffled(own[:_CASES], random):
            found = bracket(corpus, phrase)
            if len(found.all_steps) == len(MEASURES) and any(
                x.left or x.right for x in found.steps
            ):
                yield RungExercise(found)

    yield from _in_turn([decided_by(rung) for rung in (*MEASURES, None)], random)


def _rules(corpus: OpenCorpus, random: Random) -> Iterator[RuleExercise]:
    """Phrases that fail each rule and no other, and phrases that pass, in turn."""
    if not corpus.index.is_tagged:
        return
    # Only the paper's method keeps a record of all four rules.
    by_paper = terms_of(corpus.with_settings(method="paper"))
    is_pair = by_paper.ranking.candidates.sequences.lengths == 2
    stop_list = built_in(terms_of(corpus).ranking).anywhere | corpus.settings.stop_list

    def failing(fault: int) -> Iterator[RuleExercise]:
        rows = by_paper.listed("frequency", True, is_pair & (by_paper.rules.faults == fault))
        for row in _shuffled(rows[:_CASES], random):
            if _has_words(row.term, 2) and (found := _rule(corpus, row.term, stop_list, random)):
                yield found

    yield from _in_turn([failing(fault) for fault in (*RULES, 0)], random)


def _rule(
    corpus: OpenCorpus, phrase: str, stop_list: frozenset[str], random: Random
) -> RuleExercise | None:
    verdict, interruptions = why(corpus, phrase), _interruptions(corpus, *phrase.split())
    if interruptions is None:
        return None
    factors = corpus.settings.factors
    winners = (kit.ladder(each.with_c, each.with_b, factors)[0] for each in interruptions)
    broken = any(map(kit.dependency_broken, winners))
    stopped = stop_list.intersection(verdict.phrase.lower().split())
    by_hand = list(kit.four_rules(verdict.alone, verdict.total, broken, bool(stopped)))
    if by_hand != [rule.passed for rule in verdict.rules] or sum(map(bool, by_hand)) < 3:
        return None
    others = _shuffled(sorted(stop_list - stopped), random)[: _STOP_WORDS_SHOWN - len(stopped)]
    return RuleExercise(
        verdict, next(iter(interruptions), None), tuple(sorted([*stopped, *others]))
    )


def _interruptions(corpus: OpenCorpus, a: str, b: str) -> list[Interruption] | None:
    """The word that stands between these two, if any. None if there is more than a sheet shows."""
    table = phrases_of(corpus).table

    def counted(second: str) -> dict[str, Ints]:
        return cooccurring(table, table.units_of(a), table.units_of(second))

    def counts(second: str) -> tuple[int, ...]:
        return tuple(map(table.frequency, counted(second).values()))

    apart = table.examples(np.setdiff1d(counted(b)["fco"], counted(b)["fcco"]))
    phrases = list(map(corpus.index.text, apart.starts.tolist(), apart.ends.tolist()))
    if len(phrases) > 1 or not all(_has_words(phrase, 3) for phrase in phrases):
        return None
    between = (phrase.split()[1] for phrase in phrases)
    return [Interruption(word, counts(word), counts(b)) for word in between]


def _fit(corpus: OpenCorpus, words: Iterable[str]) -> Iterator[str]:
    """A symbol makes a poor question, and a lemma that reads as a form of another a wrong one."""
    for word in words:
        if len(word) > 1 and word.isalpha() and similarity_of(corpus).target(word).word == word:
            yield word


def _has_words(phrase: str, count: int) -> bool:
    words = phrase.split()
    return len(set(words)) == len(words) == count and all(len(x) > 1 and x.isalpha() for x in words)


def _agree(by_hand: float, key: float) -> bool:
    """Closely enough to leave a student most of the margin."""
    return key >= 1 and abs(by_hand - key) <= key * SHARE_MARGIN / 10


def _shuffled(items: Sequence[T], random: Random) -> list[T]:
    return random.sample(list(items), len(items))


def _in_turn(kinds: Sequence[Iterator[T]], random: Random) -> Iterator[T]:
    rounds = zip_longest(*_shuffled(kinds, random))
    return (each for round in rounds for each in round if each is not None)
