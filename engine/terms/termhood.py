"""The score of `refined`: each clue is a weight times a measure, and each part a sum of clues."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Arrays, Floats, Ints, blocks
from engine.progress import Progress, in_threads
from engine.terms.measures import Measures
from engine.terms.results import ScorePart


@dataclass(frozen=True)
class Clue:
    """`wording` is formatted with the measure's `value`, and with 2^value as `count`."""

    part: str
    measure: str
    weight: float
    wording: str


CLUES = (
    Clue("frequency", "doublings", 0.6, "{count:,.0f} in all"),
    Clue("frequency", "recurring_phrase", 0.75, "a phrase that recurs"),
    Clue("frequency", "central", 1.5, "the text keeps coming back to it"),
    Clue("keyness", "word_keyness", 0.5, "a word of keyness {value:z.1f}"),
    Clue("keyness", "commonness", -0.3, "its words are {count:,.0f} in a million elsewhere"),
    Clue("keyness", "family", 5, "other phrases with its words recur"),
    Clue("keyness", "general", -3.5, "holds a word that any subject uses"),
    Clue("treatment", "defined", 3, "the text defines, explains or abbreviates it"),
    Clue("treatment", "presented", 3, "a long text presents it as a topic"),
    Clue("treatment", "focus", 5, "a long text dwells on it in a few stretches"),
    Clue("treatment", "rare_name", 2.5, "a name, which need not recur in a short text"),
    Clue("treatment", "passing_name", -4, "a name, of which a long text has many"),
    Clue("completeness", "before_mark", 1.5, "punctuation follows it {value:.0%} of the time"),
    Clue("completeness", "before_genitive", -2, "“of” follows it {value:.0%} of the time"),
    Clue("shape", "linked", -4, "joined loosely by a preposition or a participle"),
    Clue("shape", "not_a_noun", -2.5, "an adjective or a verb"),
    Clue("shape", "stray", -5, "holds code, a symbol or a possessive"),
    Clue("shape", "extra_words", -1, "longer than two words"),
    Clue("keyness", "english", -0.6, "in English, unlike the text, with {value:.1f} to spare"),
)

_ROWS_AT_A_TIME = 1 << 16


@dataclass(frozen=True)
class Termhood:
    measures: Measures
    threshold: float

    def clues(self, ids: Ints) -> Arrays:
        """The measure of each clue, by row."""
        values = dict(self.measures.of(ids))
        # A translator keeps an acronym's English long form. It is a term, but never a leading one.
        if (is_english := values.pop("english")).any():
            return {**values, "english": is_english * (_sum(values) - self.threshold).clip(0)}
        return {**values, "english": is_english}

    def scores(self, count: int, progress: Progress) -> Floats:
        """The scores of all the candidates, of which there are so many."""
        scores = np.zeros(count, np.float32)

        def fill(block: slice) -> None:
            scores[block] = _sum(self.clues(np.arange(block.start, block.stop)))

        in_threads(fill, list(blocks(count, _ROWS_AT_A_TIME)), "Scoring terms", progress)
        return scores

    def explain(self, row: int) -> tuple[ScorePart, ...]:
        """The parts of one row's score. A part that no clue bears on is left out."""
        values = {name: float(column[0]) for name, column in self.clues(np.array([row])).items()}
        parts: dict[str, list[Clue]] = {}
        for clue in CLUES:
            if values[clue.measure] or clue.measure == "doublings":
                parts.setdefault(clue.part, []).append(clue)
        return tuple(
            ScorePart(
                name,
                sum(clue.weight * values[clue.measure] for clue in clues),
                "; ".join(_working(clue, values[clue.measure]) for clue in clues),
            )
            for name, clues in parts.items()
        )


def _sum(values: Arrays) -> Floats:
    weighted = (np.float32(c.weight) * values[c.measure] for c in CLUES if c.measure in values)
    return np.asarray(sum(weighted))


def _working(clue: Clue, value: float) -> str:
    return f"{clue.wording.format(value=value, count=2**value)} ({clue.weight * value:+z.2f})"
