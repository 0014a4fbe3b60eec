"""Scores one part of the engine against a gold file."""

import os
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Annotated

from engine.asking.declaring import Argument, Option
from engine.asking.opened import OpenCorpus, PathName
from engine.counts.matches import phrase_hits
from engine.errors import QueryError
from engine.evaluation.bracketing import evaluate_bracketing
from engine.evaluation.gold_phrases import read_bracketings, read_terms
from engine.evaluation.ratings import evaluate_pairs, read_pairs
from engine.evaluation.results import Evaluation, Task
from engine.evaluation.synonyms import evaluate_synonyms, read_questions
from engine.evaluation.term_ranking import evaluate_terms
from engine.evaluation.thesaurus import evaluate_thesaurus, read_thesaurus
from engine.phrases.questions import bracket, prepare
from engine.similarity.choice import choose
from engine.similarity.nearest import similar
from engine.similarity.results.rankings import Measure
from engine.similarity.rivals import score
from engine.terms.questions import terms
from engine.terms.results import Term
from engine.terms.verdicts import why


def evaluate(
    corpus: OpenCorpus,
    task: Task,
    gold: Annotated[PathName, Argument("FILE")],
    *,
    measure: Annotated[Measure, Option("what scores pairs and synonyms")] = "socpmi",
    limit: Annotated[
        int, Option("show at most N misses of each kind; 0 shows all", printed=10)
    ] = 0,
) -> Evaluation:
    """Score this corpus against a gold file of pairs, synonyms, thesaurus, bracketing or terms."""
    if measure != "socpmi" and task not in ("pairs", "synonyms"):
        raise QueryError(f"A measure applies to pairs and synonyms, not to {task}.")
    path = os.path.expanduser(gold)  # noqa: PTH111 (Path's raises on an unknown user)
    corpus.opener.files_read.add(os.path.realpath(path))
    literal, progress = corpus.index.preprocessed, corpus.selection.progress
    match task:
        case "pairs":
            scored = partial(score, corpus, measure=measure)
            found = evaluate_pairs(read_pairs(path, literal), scored, progress)
        case "synonyms":
            chosen = partial(choose, corpus, measure=measure)
            found = evaluate_synonyms(read_questions(path, literal), chosen, progress)
        case "thesaurus":
            nearest = partial(_nearest, corpus)
            found = evaluate_thesaurus(read_thesaurus(path, literal), nearest, progress)
        case "bracketing":
            phrases = read_bracketings(path)
            # A corpus that cannot be tagged is one error, and not a miss for every phrase.
            prepare(corpus)
            found = evaluate_bracketing(phrases, partial(bracket, corpus), progress)
        case "terms":
            wanted = read_terms(path, literal, corpus.index.language)
            found = evaluate_terms(wanted, _ranking(corpus), partial(_absence, corpus), progress)
    main, notes = found.figures[0], found.notes
    if main.value is not None and main.interval is None:
        notes = ("Too few items have an answer to give an interval.", *notes)
    return replace(found, method=corpus.settings.method, measure=measure, notes=notes, limit=limit)


def _nearest(corpus: OpenCorpus, word: str, limit: int) -> list[str]:
    return [near.word for near in similar(corpus, word, limit=limit).words]


def _ranking(corpus: OpenCorpus) -> Iterator[Term]:
    ranking = terms(corpus, rejected=True)
    for done, term in enumerate(ranking):
        if done % 1000 == 0:
            corpus.selection.progress("Reading the ranking", done / len(ranking))
        yield term


def _absence(corpus: OpenCorpus, phrase: str) -> tuple[int, str]:
    """How often a phrase that heads no row of the ranking occurs, and why it heads none."""
    try:
        if not (count := len(phrase_hits(corpus.selection, phrase))):
            return 0, "It is not in this corpus."
        verdict = why(corpus, phrase)
    except QueryError as error:
        return 0, str(error)
    return count, f"Its row is headed “{verdict.term.term}”." if verdict.term else verdict.reason
