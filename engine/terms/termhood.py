"""The score of `refined`: each clue is a weight times a measure, and each part a sum of clues."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Floats, Ints, blocks
from engine.counts.candidates import Candidates
from engine.counts.threads import in_threads
from engine.terms.measures import Measures
from engine.terms.results.listing import Part
from engine.terms.variants import Rows


@dataclass(frozen=True)
class Clue:
    """`wording` is formatted with the measure's `value`, and with 2^value as `count`."""

    part: str
    measure: str
    weight: float
    wording: str


CLUES = (
    Clue("frequency", "doublings", 0.5, "{count:,.0f} in all"),
    Clue("frequency", "recurring_phrase", 0.75, "a phrase that recurs"),
    Clue("keyness", "word_keyness", 0.5, "a word of keyness {value:z.1f}"),
    Clue("keyness", "commonness", -0.1, "its words are {count:,.0f} in a million elsewhere"),
    Clue("keyness", "family", 5, "{value:.0%} of other phrases with its words recur"),
    Clue("keyness", "general", -2.5, "holds a word that any subject uses"),
    Clue("treatment", "defined", 5, "the text defines, explains or abbreviates it"),
    Clue("treatment", "focus", 3, "in {value:.0%} fewer stretches of the text than by chance"),
    Clue("treatment", "rare_name", 2.5, "a name, which need not recur in a short text"),
    Clue("completeness", "before_mark", 1, "punctuation follows it {value:.0%} of the time"),
    Clue("completeness", "before_genitive", -2, "“of” follows it {value:.0%} of the time"),
    Clue("shape", "linked", -4, "joined loosely by a preposition or a participle"),
    Clue("shape", "not_a_noun", -2.5, "an adjective or a verb"),
    Clue("shape", "stray", -5, "holds code, a symbol or a possessive"),
    Clue("shape", "extra_words", -1, "longer than two words by {value:.0f}"),
)

_ROWS_AT_A_TIME = 1 << 16


class Termhood:
    """With `general`, the built-in lists of general words count against a phrase."""

    def __init__(
        self, candidates: Candidates, rows: Rows, reference_rates: Floats, general: bool
    ) -> None:
        self._candidates = candidates
        self._rows = rows
        self._rates = reference_rates
        self._general = general
        self.threshold = threshold(candidates.selection.word_count)

    @cached_property
    def _measures(self) -> Measures:
        return Measures(self._candidates, self._rows, self._rates, self._general)

    def scores(self) -> Floats:
        """The score of every candidate."""
        scores = np.zeros(len(self._candidates), np.float32)
        measures = self._measures

        def fill(block: slice) -> None:
            values = measures.of(np.arange(block.start, block.stop))
            for clue in CLUES:
                scores[block] += np.float32(clue.weight) * values[clue.measure]

        batches = list(blocks(len(scores), _ROWS_AT_A_TIME))
        in_threads(fill, batches, "Scoring terms", self._candidates.index.progress)
        return scores

    def explain(self, row: int) -> tuple[Part, ...]:
        """The parts of one row's score. A part that no clue bears on is left out."""
        ids: Ints = np.array([row])
        values = {name: float(column[0]) for name, column in self._measures.of(ids).items()}
        parts: dict[str, list[Clue]] = {}
        for clue in CLUES:
            if values[clue.measure] or clue.measure == "doublings":
                parts.setdefault(clue.part, []).append(clue)
        return tuple(
            Part(
                name,
                sum(clue.weight * values[clue.measure] for clue in clues),
                "; ".join(_working(clue, values[clue.measure]) for clue in clues),
            )
            for name, clues in parts.items()
        )


def threshold(words: int) -> float:
    """The score that a term needs: 2.2 at 50,000 words, 0.5 more for each doubling, at least −1."""
    return max(-1.0, round(2.2 + 0.5 * math.log2(max(words, 1) / 50_000), 1) + 0.0)


def _working(clue: Clue, value: float) -> str:
    return f"{clue.wording.format(value=value, count=2**value)} ({clue.weight * value:+z.2f})"
