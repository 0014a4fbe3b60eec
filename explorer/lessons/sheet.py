"""Exercises as a lesson: a step for each, with its working as the answer."""

from collections.abc import Iterator

from engine import Corpus
from engine.exercises.results import (
    BracketExercise,
    Exercise,
    Exercises,
    PmiExercise,
    SynonymExercise,
)
from explorer.lessons.blocks import Frame, Guess, Prose, ProseLine, Span, prose, tables, trees
from explorer.lessons.figures.ladder_figures import rungs_tried
from explorer.lessons.figures.measures import choice_table
from explorer.lessons.showing import Showing, Step, setting_line
from explorer.reports import links
from explorer.reports.report import Cell, Column, number, table_of

_PMI = "    pmi(t, W) = log2( fb(t, W) · m / (f(t) · f(W)) )"
_CAUTION = "The answers are what this corpus's counts give. Read them before you mark by them."


def sheet(corpus: Corpus, exercises: Exercises, key: bool) -> Showing:
    setting = setting_line(corpus, ["alpha"])
    steps = tuple(
        Step(title, corpus, setting, frozenset(), tuple(frames))
        for title, frames in map(_titled, exercises.exercises)
    )
    title = exercises.summary() + ": the key" * key
    subtitle = " ".join([*[_CAUTION] * key, *exercises.notes])
    return Showing(title, "", steps, {}, student=not key, subtitle=subtitle)


def _titled(exercise: Exercise) -> tuple[str, Iterator[Frame]]:
    match exercise:
        case BracketExercise():
            return "Bracket a phrase", _bracket(exercise)
        case SynonymExercise():
            return "Choose the nearest word", _synonym(exercise)
    return "Work out a PMI", _pmi(exercise)


def _guess(exercise: Exercise, before: str, after: str) -> Guess:
    cells = (Span(before), Span(exercise.question, style="strong", tags=("em",)), Span(after))
    right = exercise.answer.right[0]
    solution = right if isinstance(right, str) else f"{right:.1f}"
    return Guess(Prose((ProseLine(cells),)), exercise.choices, exercise.answer, solution)


def _bracket(exercise: BracketExercise) -> Iterator[Frame]:
    found, sentence = exercise.working, Cell(f"“{exercise.sentence}”", style="faint")
    given = (prose(sentence), _guess(exercise, "How does ", " divide?"))
    yield given
    yield *given, trees(found.tree), rungs_tried(found, found.steps)


def _synonym(exercise: SynonymExercise) -> Iterator[Frame]:
    guess = _guess(exercise, "Which of these does the corpus use most like ", "?")
    yield (guess,)
    yield guess, choice_table(exercise.working)


def _pmi(exercise: PmiExercise) -> Iterator[Frame]:
    found = exercise.working
    t, word = found.neighbour, found.word
    counts = [
        ("m", found.tokens, None, "words in the corpus, without stop words"),
        (f"f({t})", found.f_neighbour, links.lines_of(t), f"occurrences of {t}"),
        (f"f({word})", found.f_word, links.lines_of(word), f"occurrences of {word}"),
        (f"fb({t}, {word})", found.fb, None, f"{t} within {exercise.alpha} words of {word}"),
    ]
    rows = [[Cell(name, style="strong"), number(n, at), Cell(said)] for name, n, at, said in counts]
    given = (
        Prose((ProseLine((Cell(_PMI),), display=True),)),
        tables(table_of((Column(""), Column("", right=True), Column("", share=1)), rows)),
        _guess(exercise, "What is ", ", to one decimal place?"),
    )
    yield given
    yield *given, prose(f"{found.steps[0].formula} = {found.steps[0].value:.3f}")
