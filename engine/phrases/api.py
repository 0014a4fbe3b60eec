"""The questions that can be asked about noun phrases."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal

import numpy as np

from engine.arrays import Ints
from engine.counts.candidates import Candidates, alone_in_any_spelling
from engine.counts.cooccurrences import cooccurring
from engine.counts.noun_phrases import Ngram, NounPhrases
from engine.counts.units import unit_hits
from engine.errors import QueryError
from engine.index.hits import Hits
from engine.index.opening import label_of
from engine.index.selection import Selection
from engine.languages.tags import NOUNS
from engine.phrases.contested import ambiguous_phrases
from engine.phrases.ladder import Ladder, PaperLadder, Rung
from engine.phrases.refined import RefinedLadder
from engine.phrases.results.ambiguous import Ambiguous, AmbiguousPhrase
from engine.phrases.results.association import Association, PhraseComparison
from engine.phrases.results.bracketing import MEASURES, THIS_CORPUS, Bracketing, LadderStep
from engine.phrases.results.trees import Subterm, Tree
from engine.phrases.sliding import Comparison, bracket
from engine.phrases.steps import steps_of
from engine.phrases.subterms import listed_phrase, typed_phrase
from engine.phrases.word_pairs import CorpusPairs, WordPairs, general_pairs
from engine.results.lazy import LazyRows
from engine.settings import Settings

_EXAMPLES_SEARCHED = 1500


class Phrases:
    """Cheap to construct: the tables are loaded, or built, by the first question."""

    def __init__(
        self, selection: Selection, settings: Settings, reference: Selection | None = None
    ) -> None:
        self._selection = selection
        self._index = selection.index
        self._language = selection.index.language
        self._settings = settings
        self._reference = reference

    @cached_property
    def table(self) -> NounPhrases:
        return NounPhrases(self._selection)

    @cached_property
    def _candidates(self) -> Candidates:
        return Candidates(self._selection, wide=True)

    @cached_property
    def _alone(self) -> Ints:
        """By NP, its count alone."""
        if self._settings.method == "paper":
            return self.table.counts
        return alone_in_any_spelling(self._candidates)["counts"]

    @cached_property
    def _general(self) -> WordPairs | None:
        if self._settings.method == "paper":
            return None
        if self._reference is None:
            return general_pairs(self._language)
        name = label_of([self._settings.reference or "the reference"])
        return CorpusPairs(NounPhrases(self._reference), name)

    @cached_property
    def _ladder(self) -> Ladder:
        if self._settings.method == "paper":
            return PaperLadder(self.table, self._settings)
        return RefinedLadder(self.table, self._settings, self._general)

    @property
    def rungs(self) -> list[Rung]:
        """The ladder of the current method, from the top."""
        return self._ladder.rungs

    def prepare(self) -> None:
        """Build the tables now, so that later questions are quick."""
        _ = self.rungs, self._alone

    def bracket(self, phrase: str) -> Bracketing:
        return self._explained(typed_phrase(self.table, phrase, self._general))

    def compare(self, phrase: str) -> PhraseComparison:
        """The ladder beside other measures of association, on its last three subterms."""
        words = typed_phrase(self.table, phrase, self._general)
        found = self._explained(words)
        first, *others = found.steps[-1].triple if found.steps else self._ladder.subterms(words)
        pairs = (self._associate(first, other.linked) for other in others)
        return PhraseComparison(found, tuple(pairs))

    def word_hits(self, subterm: str) -> Hits:
        """The lines behind the frequency that `compare` gives for one subterm."""
        return self._uses(self.table.units_of(subterm))

    def step_hits(self, step: LadderStep, side: Literal["left", "right"]) -> Hits:
        """The lines behind `step.left` or `step.right`, in the `source_of` the step."""
        trials = self._ladder.climb(step.triple) + self._ladder.always_shown(step.triple)
        wanted = step.measure, step.source
        trial = next((t for t in trials if (t.rung.measure, t.rung.source) == wanted), None)
        if trial is None:
            raise QueryError(f"The {self._settings.method} ladder takes no such step.")
        if hits := (trial.left if side == "left" else trial.right).hits:
            return hits()
        if not step.counted:
            raise QueryError("This step rests on the form of the phrase, and counts no lines.")
        raise QueryError(
            f"The counts of {step.source} come without their text. "
            "Name a corpus with --reference to count in it, and to see its lines."
        )

    def source_of(self, step: LadderStep) -> Selection:
        """The corpus in which a step counted."""
        elsewhere = step.source != THIS_CORPUS
        return self._reference if self._reference and elsewhere else self._selection

    def count_hits(self, measure: str, a: str, b: str) -> Hits:
        """The NPs that fco, fcco or ficco counts for two subterms, as the paper defines them."""
        if measure not in MEASURES:
            raise QueryError(f"The count must be {' or '.join(MEASURES)}, not “{measure}”.")
        first, second = self.table.units_of(a), self.table.units_of(b)
        return self.table.hits(cooccurring(self.table, first, second)[measure])

    def phrase_hits(self, phrase: str, alone: bool = False) -> Hits:
        """The occurrences behind a phrase's total, or behind its count alone."""
        ngram, spellings = self._spellings(phrase)
        if len(spellings):
            return self._candidates.hits(spellings, alone)
        if alone:
            return self.table.hits(self.table.equal_to(ngram))
        return self.table.ngram_hits(ngram)

    def ambiguous(self, limit: int = 0, text: str = "") -> Ambiguous:
        """The ambiguous NPs, contested first. Each word of `text` must begin a word."""
        found = ambiguous_phrases(self.table)
        phrases = self.table.with_prefixes(found["ids"], text)
        phrases = phrases[np.lexsort((-self._alone[phrases], ~found["contested"][phrases]))]
        return Ambiguous(LazyRows(phrases, self._rows).first(limit), len(phrases))

    def decided_at(self, measure: str) -> Bracketing | None:
        """A common three-word NP that this rung decides. One with no count of 0 is preferred."""
        phrases = ambiguous_phrases(self.table)["ids"]
        phrases = phrases[np.argsort(-self.table.counts[phrases], kind="stable")]
        longest = 3 + self._language.head_first  # One may be a link.
        phrases = phrases[self.table.lengths(phrases) <= longest][:_EXAMPLES_SEARCHED].tolist()
        best, best_merit = None, 0.0
        for number, phrase in enumerate(phrases):
            if 2 * self.table.counts[phrase] <= best_merit:
                break
            if number % 50 == 49:
                self._index.progress("Looking for an example", number / len(phrases))
            words = listed_phrase(self.table, phrase)
            _, comparisons = bracket(self._ladder, words)
            if len(comparisons) == 1 and _decided_by(comparisons) == measure:
                last = comparisons[-1].trials[-1]
                merit = self.table.counts[phrase] * (
                    2 if last.left.total and last.right.total else 1
                )
                if merit > best_merit:
                    best, best_merit = words, merit
        return self._explained(best) if best else None

    def _spellings(self, phrase: str) -> tuple[Ngram, Ints]:
        """The units of a phrase, and under `refined` its spellings, as a term's row counts them."""
        if self._settings.method == "paper":
            return self.table.units_of(phrase), np.empty(0, np.int32)
        return self._candidates.spellings_of(phrase)

    def _alone_and_total(self, phrase: str) -> tuple[int, int]:
        ngram, spellings = self._spellings(phrase)
        if not len(spellings):
            return self.table.alone(ngram), self.table.total(ngram)
        candidates = self._candidates
        return int(candidates.alone[spellings].sum()), int(candidates.total[spellings].sum())

    def _associate(self, x: Subterm, y: Subterm) -> Association:
        together = self.table.frequency(cooccurring(self.table, x.units, y.units)["fco"])
        first, second = len(self._uses(x.units)), len(self._uses(y.units))
        return Association((x.text, y.text), together, first, second, self._selection.word_count)

    def _uses(self, ngram: Ngram) -> Hits:
        """Every use of a word, or else the NPs that hold a longer subterm."""
        if len(ngram) == 1:
            return unit_hits(self._selection, ngram[0])
        return self.table.hits(self.table.holding(ngram))

    def _rows(self, phrases: Ints) -> list[AmbiguousPhrase]:
        counts = self._alone[phrases].tolist()
        contests = ambiguous_phrases(self.table)["contested"][phrases].tolist()
        rows = []
        for phrase, count, contested in zip(phrases.tolist(), counts, contests, strict=True):
            words = listed_phrase(self.table, phrase)
            tree, comparisons = bracket(self._ladder, words)
            rung = _decided_by(comparisons)
            rows.append(AmbiguousPhrase(_phrase(words), count, tree, bool(rung), rung, contested))
        return rows

    def _explained(self, words: list[Subterm]) -> Bracketing:
        tree, comparisons = bracket(self._ladder, words)
        steps = list(steps_of(comparisons, self._ladder))
        alone, total = self._alone_and_total(_phrase(words))
        decided = not comparisons or _decided_by(comparisons) is not None
        return Bracketing(
            phrase=_phrase(words),
            method=self._settings.method,
            alone=alone,
            total=total,
            tree=tree,
            decided=decided,
            steps=tuple(step for step in steps if step.tried),
            untried=tuple(step for step in steps if not step.tried),
            conclusion=self._conclusion(tree, comparisons, decided),
            notes=tuple(dict.fromkeys(self._notes(words, total))),
        )

    def _conclusion(self, tree: Tree, comparisons: list[Comparison], decided: bool) -> str:
        if not comparisons:
            parts = "Two words" if all(isinstance(part, str) for part in tree) else "This phrase"
            return f"{parts} can be bracketed in only one way."
        if not decided:
            extent = "Undecided" if len(comparisons) == 1 else "Partly undecided"
            side = next(c.side for c in comparisons if c.trials[-1].verdict == "undecided")
            return f"{extent}: where no rung decides, the default is to bracket to the {side}."
        first, second = map(_text, tree)
        if self._settings.method == "paper":
            return (
                f"“{first}” {'goes with' if self._language.head_first else 'modifies'} “{second}”."
            )
        x, y = comparisons[-1].after[0], comparisons[-1].after[-1]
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
        elif self._general is None:
            yield (
                f"There are no general counts for {self._language.name}, so only this corpus is "
                "asked. A larger corpus, named with --reference, can take their place."
            )


def _decided_by(comparisons: list[Comparison]) -> str | None:
    """The last rung that was tried, if every comparison was decided."""
    lasts = [comparison.trials[-1] for comparison in comparisons]
    decided = lasts and all(trial.verdict != "undecided" for trial in lasts)
    return lasts[-1].rung.measure if decided else None


def _phrase(words: list[Subterm]) -> str:
    return " ".join(word.text for word in words)


def _text(tree: Tree) -> str:
    return tree if isinstance(tree, str) else " ".join(map(_text, tree))
