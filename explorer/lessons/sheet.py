"""Exercises as a lesson: a step for each, with the counts, the question and then the working."""

from collections.abc import Sequence
from typing import NamedTuple

from engine import Corpus
from engine.exercises.results import (
    BetaExercise,
    Exercise,
    Exercises,
    PmiExercise,
    RuleExercise,
    RungExercise,
    SumExercise,
)
from engine.wording import times
from explorer.lessons.blocks import (
    Frame,
    Guess,
    Prose,
    ProseLine,
    Span,
    TableBlock,
    prose,
    tables,
)
from explorer.lessons.showing import Showing, Step, setting_line
from explorer.reports import links
from explorer.reports.report import Cell, Column, number, table_of

_LADDER = "A pair wins if its count is more than the factor times the other's. If not, go down."


class _Parts(NamedTuple):
    """The exercise's own words stand between `before` and `after`. It `uses` these settings."""

    title: str
    given: Frame
    before: str
    after: str
    working: Frame
    uses: tuple[str, ...] = ()


def sheet(corpus: Corpus, exercises: Exercises, key: bool) -> Showing:
    steps = tuple(_step(corpus, each) for each in exercises.exercises)
    title = f"{exercises.summary()}: the key" if key else exercises.summary()
    return Showing(title, "", steps, {}, student=not key, subtitle=" ".join(exercises.notes))


def _step(corpus: Corpus, exercise: Exercise) -> Step:
    match exercise:
        case PmiExercise():
            parts = _pmi(exercise)
        case BetaExercise():
            parts = _beta(exercise)
        case SumExercise():
            parts = _sum(exercise)
        case RungExercise():
            parts = _rung(exercise)
        case RuleExercise():
            parts = _rule(corpus, exercise)
    asked = Span(exercise.question, style="strong", tags=("em",))
    question = Prose((ProseLine((Span(parts.before), asked, Span(parts.after))),))
    right = exercise.answer.right[0]
    solution = right if isinstance(right, str) else f"{right:,.2f}"
    given = (*parts.given, Guess(question, exercise.choices, exercise.answer, solution))
    frames = given, (*given, *parts.working)
    return Step(parts.title, corpus, setting_line(corpus, parts.uses), frozenset(), frames)


def _pmi(exercise: PmiExercise) -> _Parts:
    found = exercise.working
    t, word = found.neighbour, found.word
    meetings = number(found.fb, links.pair_lines(word, t))
    counts = _counts(
        ("m", number(found.tokens), "words in the corpus, without stop words"),
        (f"f({t})", number(found.f_neighbour, links.lines_of(t)), f"occurrences of {t}"),
        (f"f({word})", number(found.f_word, links.lines_of(word)), f"occurrences of {word}"),
        (f"fb({t}, {word})", meetings, f"{t} within {exercise.alpha} words of {word}"),
    )
    given = _formula("pmi(t, W) = log2( fb(t, W) · m / (f(t) · f(W)) )"), counts
    working = prose(f"{found.steps[0].formula} = {found.steps[0].value:.3f}")
    return _Parts("Work out a PMI", given, "What is ", "?", (working,), ("alpha",))


def _beta(exercise: BetaExercise) -> _Parts:
    found, delta = exercise.working, f"{exercise.working.parameters.delta:g}"
    frequency = number(found.frequency, links.lines_of(found.word))
    counts = _counts(
        (f"f({found.word})", frequency, f"occurrences of {found.word}"),
        ("n", number(exercise.types), "different words in the corpus, without stop words"),
        ("δ", Cell(delta), "a larger one shortens every list"),
    )
    given = _formula("β(W) = (ln f(W))² · log2(n) / δ"), counts
    working = prose(
        f"(ln {found.frequency:,})² · log2({exercise.types:,}) / {delta} = {found.beta:,.3f}",
        f"So the list of {found.word} has room for {int(found.beta):,} words.",
    )
    return _Parts("Work out β", given, "What is ", "?", (working,), ("delta",))


def _sum(exercise: SumExercise) -> _Parts:
    pair, counted = exercise.working, exercise.counted
    value, gamma = pair.parameters.value_name, f"{pair.parameters.gamma:g}"
    rule = prose(
        f"These are the neighbours of {pair.a} that count for {pair.b} too. A word's sum takes "
        f"each one's {value} with the other word, raises it to the power γ = {gamma}, and adds up."
    )
    rows = [
        [
            Cell(each.word, style="strong"),
            number(each.weight_a, links.pair_lines(pair.a, each.word)),
            number(each.weight_b, links.pair_lines(pair.b, each.word)),
        ]
        for each in counted
    ]
    values = (Column(f"{value} with {word}", right=True) for word in (pair.a, pair.b))
    given = rule, tables(table_of((Column("neighbour"), *values), rows))
    terms = " + ".join(f"{each.weight_b:.3f}^{gamma}" for each in counted)
    working = prose(f"{terms} = {pair.sums[0]:,.3f}")
    uses = "alpha", "delta", "gamma"
    return _Parts("Work out a sum of SOC-PMI", given, "What is ", "?", (working,), uses)


def _rung(exercise: RungExercise) -> _Parts:
    found, rungs = exercise.working, exercise.working.all_steps
    rows = [(x.measure, x.meaning, x.factor, x.left, x.right) for x in rungs]
    own_uses = " The phrase's own uses are left out." if found.method != "paper" else ""
    given = prose(_LADDER + own_uses), _ladder(rungs[0].pairs, rows)
    working = prose(*(f"{step.measure}: {step.explanation}" for step in found.steps))
    return _Parts("Go down the ladder", given, "Which rung decides ", "?", (working,))


def _rule(corpus: Corpus, exercise: RuleExercise) -> _Parts:
    verdict, split = exercise.working, exercise.interruption
    a, b = verdict.phrase.split()
    rules = (
        "A term (1) stands alone as a noun phrase, (2) loses its first word to no word in between, "
        "(3) has no stop word, and (4) is seen at least twice."
    )
    uses = f"“{verdict.phrase}” is seen {times(verdict.total)}, {verdict.alone:,} of them alone."
    stop_list = f"Take the stop list to be: {', '.join(exercise.stop_list)}."
    inside = f"There is also “{a} {split.word} {b}”." if split else "No word ever comes between."
    given: Frame = (prose(rules, f"{uses} {inside} {stop_list if exercise.stop_list else ''}"),)
    if split:
        counts = zip(corpus.rungs(), split.with_c, split.with_b, strict=True)
        rows = [(*rung, with_c, with_b) for rung, with_c, with_b in counts]
        given += (_ladder([(a, split.word), (a, b)], rows),)
    failed = [rule.outcome for rule in verdict.rules if not rule.passed]
    working = prose(*failed or ["It passes all four."])
    return _Parts("Apply Kit's rules", given, "Which rule does ", " fail?", (working,))


def _formula(text: str) -> Prose:
    return Prose((ProseLine((Cell(f"    {text}"),), display=True),))


def _counts(*counts: tuple[str, Cell, str]) -> TableBlock:
    rows = [[Cell(name, style="strong"), count, Cell(meaning)] for name, count, meaning in counts]
    return tables(table_of((Column(""), Column("", right=True), Column("", share=1)), rows))


def _ladder(
    pairs: Sequence[tuple[str, str]], rungs: Sequence[tuple[str, str, float, int, int]]
) -> TableBlock:
    """The counts alone, with nothing to show which rungs were tried."""
    rows = [
        [Cell(name, style="strong"), Cell(meaning), Cell(f"{factor:g}"), *map(number, counts)]
        for name, meaning, factor, *counts in rungs
    ]
    counted = (Column(title, right=True) for title in ("factor", *map(" · ".join, pairs)))
    return tables(table_of((Column("rung"), Column("", share=1, tight=True), *counted), rows))
