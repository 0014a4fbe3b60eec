"""Scores one part of the engine against a gold file."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from engine.asking.opened import OpenCorpus
from engine.counts.matches import phrase_hits
from engine.errors import QueryError
from engine.evaluation.bracketing import evaluate_bracketing
from engine.evaluation.gold_pairs import read_pairs
from engine.evaluation.gold_phrases import read_bracketings, read_terms
from engine.evaluation.gold_questions import read_questions
from engine.evaluation.pairs import evaluate_pairs
from engine.evaluation.results import Evaluation
from engine.evaluation.synonyms import evaluate_synonyms
from engine.evaluation.terms import evaluate_terms
from engine.evaluation.thesaurus import evaluate_thesaurus, read_thesaurus
from engine.index.selection import Selection
from engine.phrases.questions import bracket, prepare
from engine.settings import Settings
from engine.similarity.api import Similarity
from engine.similarity.results.rivals import MEASURES, Measure
from engine.terms.questions import terms
from engine.terms.results import Term
from engine.terms.verdicts import why

GoldPath = str | os.PathLike[str]


@dataclass(frozen=True)
class Evaluator:
    """A method for each task. What it scores must have this selection and these settings."""

    selection: Selection
    settings: Settings

    def pairs(
        self, similarity: Similarity, path: GoldPath, measure: Measure = "socpmi"
    ) -> Evaluation:
        score = partial(similarity.score, measure=_known(measure))
        gold = read_pairs(path, self._literal)
        return self._labelled(evaluate_pairs(gold, score, self.selection.progress), measure)

    def synonyms(
        self, similarity: Similarity, path: GoldPath, measure: Measure = "socpmi"
    ) -> Evaluation:
        choose = partial(similarity.choose, measure=_known(measure))
        gold = read_questions(path, self._literal)
        return self._labelled(evaluate_synonyms(gold, choose, self.selection.progress), measure)

    def thesaurus(self, similarity: Similarity, path: GoldPath) -> Evaluation:
        def nearest(word: str, limit: int) -> list[str]:
            return [near.word for near in similarity.similar(word, limit).words]

        gold = read_thesaurus(path, self._literal)
        return self._labelled(evaluate_thesaurus(gold, nearest, self.selection.progress))

    def bracketing(self, corpus: OpenCorpus, path: GoldPath) -> Evaluation:
        gold = read_bracketings(path)
        # A corpus that cannot be tagged is one error, and not a miss for every phrase.
        prepare(corpus)
        return self._labelled(
            evaluate_bracketing(gold, partial(bracket, corpus), self.selection.progress)
        )

    def terms(self, corpus: OpenCorpus, path: GoldPath) -> Evaluation:
        gold = read_terms(path, self._literal, self.selection.index.language)
        explain = partial(self.explain_absence, corpus)
        found = evaluate_terms(gold, self._candidates(corpus), explain, self.selection.progress)
        return self._labelled(found)

    def explain_absence(self, corpus: OpenCorpus, phrase: str) -> tuple[int, str]:
        """How often a phrase that heads no row of the ranking occurs, and why it heads none."""
        try:
            if not (count := len(phrase_hits(self.selection, phrase))):
                return 0, "It is not in this corpus."
            verdict = why(corpus, phrase)
        except QueryError as error:
            return 0, str(error)
        reason = f"Its row is headed “{verdict.term.term}”." if verdict.term else verdict.reason
        return count, reason

    @property
    def _literal(self) -> bool:
        return self.selection.index.preprocessed

    def _candidates(self, corpus: OpenCorpus) -> Iterator[Term]:
        ranking = terms(corpus, rejected=True)
        for done, term in enumerate(ranking):
            if done % 1000 == 0:
                self.selection.progress("Reading the ranking", done / len(ranking))
            yield term

    def _labelled(self, found: Evaluation, measure: Measure = "socpmi") -> Evaluation:
        main = found.figures[0]
        too_few = main.value is not None and main.interval is None
        notes = ("Too few items have an answer to give an interval.",) * too_few + found.notes
        return replace(found, method=self.settings.method, measure=measure, notes=notes)


def _known(measure: Measure) -> str:
    """Otherwise every item would be a miss."""
    if measure not in MEASURES:
        raise QueryError(f"The measure must be one of {', '.join(MEASURES)}, not “{measure}”.")
    return measure
