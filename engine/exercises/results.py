"""Exercises drawn from a corpus, with their answers and the test of what a student types."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass

from engine.phrases.results import MEASURES, Bracketing
from engine.results.base import Result, Row
from engine.similarity.results.pairs import Contribution, NeighboursResult, PmiWorking, SimResult
from engine.terms.results import Verdict

_TOKEN = re.compile(r"[\[\]]|(?<!\w)-(?=[0-9])|\w+[+#]*")
_BRACKETS = str.maketrans("()", "[]")
_THOUSANDS = re.compile(r"(?<=[0-9])[,\s](?=[0-9]{3}(?![0-9]))")
_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)( ?%)?")
_KEYS = ("kind", "question", "choices", "answer", "working")

SEED, COUNT = 1, 3
NONE = "none"
PMI_MARGIN = 0.1
"""How far out a PMI that is worked by hand may be."""
SHARE_MARGIN = 0.02
"""The same for β and a sum, as a share of the answer."""


@dataclass(frozen=True)
class Answer:
    """Any of `right` is right. A number may be out by `margin`, or by that share if `relative`.

    An `exact` answer is one of some choices, which may differ in no more than a capital.
    """

    right: tuple[str | float, ...]
    margin: float = 0.0
    relative: bool = False
    exact: bool = False

    @property
    def is_number(self) -> bool:
        return not any(isinstance(each, str) for each in self.right)

    def accepts(self, typed: str) -> bool:
        """Case, punctuation, the kind of bracket and the outermost pair make no difference."""
        if self.exact:
            return typed in self.right
        return any(self._matches(each, typed) for each in self.right)

    def _matches(self, right: str | float, typed: str) -> bool:
        if isinstance(right, str):
            return _tokens(right) == _tokens(typed)
        allowed = self.margin * (abs(right) if self.relative else 1) + 1e-9
        return any(abs(number - right) <= allowed for number in numbers_in(typed))


def choices_named(typed: str, choices: Collection[str]) -> list[str]:
    """The choice that is written just so, or else those that are written much like it."""
    return [typed] if typed in choices else list(filter(Answer((typed,)).accepts, choices))


def numbers_in(typed: str) -> list[float]:
    """Each way to read the text as one number: a comma may mark thousands, or decimals."""
    text = typed.strip().replace("−", "-")
    readings = (_THOUSANDS.sub("", text), text.replace(",", "."))
    return [float(each.rstrip("%")) for each in readings if _NUMBER.fullmatch(each)]


def _tokens(text: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", text).casefold().translate(_BRACKETS)
    tokens = _TOKEN.findall(folded) or folded.split()
    depth = 0
    for token in tokens[:-1]:
        depth += (token == "[") - (token == "]")
        if depth <= 0:
            return tokens
    return tokens[1:-1] if depth == 1 and tokens[-1] == "]" else tokens


@dataclass(frozen=True)
class PmiExercise:
    """A PMI from its four counts, with a window of `alpha` words to each side."""

    KEYS = _KEYS
    kind = "pmi"
    choices = ()

    working: PmiWorking
    alpha: int

    @property
    def question(self) -> str:
        return f"pmi({self.working.neighbour}, {self.working.word})"

    @property
    def answer(self) -> Answer:
        assert self.working.pmi is not None
        return Answer((self.working.pmi,), PMI_MARGIN)


@dataclass(frozen=True)
class BetaExercise:
    """The length that a word's list may have, in a corpus of so many `types`."""

    KEYS = _KEYS
    kind = "beta"
    choices = ()

    working: NeighboursResult
    types: int

    @property
    def question(self) -> str:
        return f"β({self.working.word})"

    @property
    def answer(self) -> Answer:
        return Answer((self.working.beta,), SHARE_MARGIN, relative=True)


@dataclass(frozen=True)
class SumExercise:
    """The first of a pair's two sums."""

    KEYS = _KEYS
    kind = "sum"
    choices = ()

    working: SimResult

    @property
    def counted(self) -> list[Contribution]:
        """The words of X that count."""
        parts = self.working.contributions
        return [each for each in parts if each.in_x and each.weight_b and not each.direct]

    @property
    def question(self) -> str:
        return f"sum({self.working.a})"

    @property
    def answer(self) -> Answer:
        return Answer((self.working.sums[0],), SHARE_MARGIN, relative=True)


@dataclass(frozen=True)
class RungExercise:
    """Which of Kit's rungs decides a phrase of three words?"""

    KEYS = _KEYS
    kind = "rung"
    choices = (*MEASURES, NONE)

    working: Bracketing

    @property
    def question(self) -> str:
        return self.working.phrase

    @property
    def answer(self) -> Answer:
        last = self.working.steps[-1]
        return Answer((NONE if last.verdict == "undecided" else last.measure,), exact=True)


@dataclass(frozen=True)
class Interruption:
    """A word C that stands inside a phrase A B, with the three counts of (A, C) and of (A, B)."""

    word: str
    with_c: tuple[int, ...]
    with_b: tuple[int, ...]


@dataclass(frozen=True)
class RuleExercise:
    """Which of Kit's four rules does a phrase of two words fail?

    `stop_list` is a part of that list, with any word of the phrase that is on it.
    """

    KEYS = _KEYS
    kind = "rule"
    choices = ("rule 1", "rule 2", "rule 3", "rule 4", NONE)

    working: Verdict
    interruption: Interruption | None
    stop_list: tuple[str, ...]

    @property
    def question(self) -> str:
        return self.working.phrase

    @property
    def answer(self) -> Answer:
        failed = [f"rule {rule.number}" for rule in self.working.rules if not rule.passed]
        return Answer(tuple(failed or [NONE]), exact=True)


Exercise = PmiExercise | BetaExercise | SumExercise | RungExercise | RuleExercise


@dataclass(frozen=True)
class Exercises(Result):
    """`notes` say which kinds the corpus had too few of."""

    KEYS = ("seed", "exercises", "notes")

    corpus: str
    seed: int
    exercises: tuple[Exercise, ...]
    notes: tuple[str, ...]

    def summary(self) -> str:
        return f"Exercises from {self.corpus}, seed {self.seed}"

    def rows(self) -> list[Row]:
        return [
            {
                "kind": each.kind,
                "question": each.question,
                "choices": " | ".join(each.choices),
                "answer": each.answer.right[0],
            }
            for each in self.exercises
        ]
