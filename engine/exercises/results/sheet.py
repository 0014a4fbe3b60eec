"""Exercises drawn from a corpus, with their answers and the working behind them."""

from dataclasses import dataclass
from typing import Any

from engine.exercises.results.answers import Answer
from engine.phrases.results.bracketing import Bracketing
from engine.phrases.results.trees import Tree, bracketed
from engine.results.base import Result, Row
from engine.similarity.results.nearest import Choice
from engine.similarity.results.neighbours import PmiWorking

SEED, COUNT = 1, 5
PMI_MARGIN = 0.1
"""How far out a PMI that is worked by hand may be."""


@dataclass(frozen=True)
class BracketExercise:
    """A phrase of three words, and a `sentence` of the corpus that holds it."""

    working: Bracketing
    sentence: str

    @property
    def readings(self) -> tuple[Tree, Tree]:
        return self.working.steps[-1].readings

    @property
    def question(self) -> str:
        return self.working.phrase

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(map(bracketed, self.readings))

    @property
    def answer(self) -> Answer:
        return Answer((self.working.bracketed,))


@dataclass(frozen=True)
class SynonymExercise:
    """Which of the `choices` does the corpus use most like a word?"""

    working: Choice
    choices: tuple[str, ...]

    @property
    def question(self) -> str:
        return self.working.word

    @property
    def answer(self) -> Answer:
        return Answer((self.working.candidates[0].word,))


@dataclass(frozen=True)
class PmiExercise:
    """The paper's PMI from its four counts, with a window of `alpha` words to each side."""

    working: PmiWorking
    alpha: int
    choices: tuple[str, ...] = ()

    @property
    def question(self) -> str:
        return f"pmi({self.working.neighbour}, {self.working.word})"

    @property
    def answer(self) -> Answer:
        assert self.working.pmi is not None
        return Answer((self.working.pmi,), PMI_MARGIN)


Exercise = BracketExercise | SynonymExercise | PmiExercise
_KINDS = {BracketExercise: "bracket", SynonymExercise: "synonym", PmiExercise: "pmi"}


@dataclass(frozen=True)
class Exercises(Result):
    """`notes` say which kinds the corpus had too few of."""

    corpus: str
    seed: int
    exercises: tuple[Exercise, ...]
    notes: tuple[str, ...]

    def summary(self) -> str:
        return f"Exercises from {self.corpus}, seed {self.seed}"

    def rows(self) -> list[Row]:
        return [
            {
                "kind": _KINDS[type(each)],
                "question": each.question,
                "choices": " | ".join(each.choices),
                "answer": each.answer.right[0],
            }
            for each in self.exercises
        ]

    def to_dict(self) -> dict[str, Any]:
        rows = [
            row | {"choices": list(each.choices), "working": each.working.to_dict()}
            for row, each in zip(self.rows(), self.exercises, strict=True)
        ]
        return {"seed": self.seed, "exercises": rows, "notes": list(self.notes)}
