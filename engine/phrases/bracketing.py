"""The noun phrases of an open corpus, and how one of them is bracketed."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from engine.arrays import Ints
from engine.asking.opened import OpenCorpus, kept
from engine.counts.candidates import Candidates, alone_in_any_spelling
from engine.counts.noun_phrases import Ngram, NounPhrases
from engine.index.opening import label_of
from engine.languages.segmenting import closed_up
from engine.languages.tags import NOUNS
from engine.phrases.ladder import Climb, Contest, Ladder, opinions_of, slide, steps_of
from engine.phrases.results import (
    MEASURES,
    Bracketing,
    Subterm,
    Tree,
)
from engine.phrases.second_opinion import Clues
from engine.phrases.word_pairs import CorpusPairs, WordPairs, general_pairs


class Phrases:
    """Cheap to construct: the tables are loaded, or built, by the first question."""

    def __init__(self, corpus: OpenCorpus) -> None:
        self._selection, self._reference = corpus.selection, corpus.reference
        self._language, self._settings = corpus.index.language, corpus.settings

    @cached_property
    def table(self) -> NounPhrases:
        return NounPhrases(self._selection)

    @cached_property
    def candidates(self) -> Candidates:
        return Candidates(self._selection, wide=True)

    @cached_property
    def alone(self) -> Ints:
        """By NP, its count alone."""
        if self._settings.method == "paper":
            return self.table.counts
        return alone_in_any_spelling(self.candidates)["counts"]

    @cached_property
    def general(self) -> WordPairs | None:
        if self._settings.method == "paper":
            return None
        if self._reference is None:
            return general_pairs(self._language)
        name = label_of([self._settings.reference or "the reference"])
        return CorpusPairs(NounPhrases(self._reference), name)

    @cached_property
    def ladder(self) -> Ladder:
        return Ladder(self.table, self._settings)

    @cached_property
    def clues(self) -> Clues | None:
        return None if self._settings.method == "paper" else Clues(self.table, self.general)

    def contests(self, words: list[Subterm]) -> tuple[Tree, list[Contest]]:
        return slide(self.ladder, self.clues.opinion if self.clues else lambda *_: None, words)

    def spellings(self, phrase: str) -> tuple[Ngram, Ints]:
        """The units of a phrase, and under `refined` its spellings, as a term's row counts them."""
        if self._settings.method == "paper":
            return self.table.units_of(phrase), np.empty(0, np.int32)
        return self.candidates.spellings_of(phrase)

    def _alone_and_total(self, phrase: str) -> tuple[int, int]:
        ngram, spellings = self.spellings(phrase)
        if not len(spellings):
            return self.table.alone(ngram), self.table.total(ngram)
        candidates = self.candidates
        return int(candidates.alone[spellings].sum()), int(candidates.total[spellings].sum())

    def explained(self, words: list[Subterm]) -> Bracketing:
        tree, contests = self.contests(words)
        steps = list(steps_of(contests, self.ladder))
        texts = [word.text for word in words]
        alone, total = self._alone_and_total(" ".join(texts))
        decided = all(contest.decided for contest in contests)
        return Bracketing(
            phrase=self.table.selection.index.language.phrase(texts),
            method=self._settings.method,
            alone=alone,
            total=total,
            tree=tree,
            decided=decided,
            steps=tuple(step for step in steps if step.tried),
            untried=tuple(step for step in steps if not step.tried),
            opinions=tuple(opinions_of(contests)),
            conclusion=self._conclusion(tree, contests, decided),
            notes=tuple(dict.fromkeys(self._notes(words, total))),
        )

    def _conclusion(self, tree: Tree, contests: list[Contest], decided: bool) -> str:
        if not contests:
            parts = "Two words" if all(isinstance(part, str) for part in tree) else "This phrase"
            return f"{parts} can be bracketed in only one way."
        if not decided:
            extent = "Undecided" if len(contests) == 1 else "Partly undecided"
            if opinion := next(each for each in contests if not each.decided).opinion:
                return (
                    f"{extent}: no count tells, so the usual reading, {opinion.verdict}, is taken."
                )
            return f"{extent}: where no rung decides, the default is to bracket to the right."
        first, second = map(_text, tree)
        if self._settings.method == "paper":
            return (
                f"“{first}” {'goes with' if self._language.head_first else 'modifies'} “{second}”."
            )
        x, y = contests[-1].after[0], contests[-1].after[-1]
        if y.link or (self._language.head_first and not NOUNS.isdisjoint(x.tags)):
            first, second = second, first
        return f"“{first}” modifies “{second}”."

    def _notes(self, words: list[Subterm], total: int) -> Iterator[str]:
        # A phrase that occurs lacks no word, though a hyphen may always bind one.
        for word in () if total else words:
            if word.units[0] < 0:
                yield f"“{word.text}” is not in this corpus, so its counts here are 0."
            elif not len(self.table.places(word.units)):
                yield f"“{word.text}” is in no noun phrase of this corpus, so its counts are 0."
        if self._settings.method == "paper":
            if self._language.head_first:
                yield "The paper's ladder expects the head last; `refined` follows the language."
        elif self.general is None:
            yield (
                f"There are no general counts for {self._language.name}, so only this corpus is "
                "asked. A larger corpus, named with --reference, can take their place."
            )


@kept
def phrases_of(corpus: OpenCorpus) -> Phrases:
    return Phrases(corpus)


def deciding_rung(climbs: Sequence[Climb]) -> str | None:
    """Of a long phrase, this is the rung of the last comparison that the ladder decided."""
    decided = [climb for climb in climbs if climb.winner != "undecided"]
    return MEASURES[decided[-1].last] if decided else None


def _text(tree: Tree) -> str:
    return tree if isinstance(tree, str) else closed_up(" ".join(map(_text, tree)))
