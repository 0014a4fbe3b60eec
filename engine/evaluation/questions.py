"""Scores the corpus against gold data."""

import os
from typing import Annotated

from engine.asking.declaring import Argument, Option
from engine.asking.opened import OpenCorpus, PathName
from engine.evaluation.api import Evaluator
from engine.evaluation.results import Evaluation, Task, check_task
from engine.similarity.questions import similarity_of
from engine.similarity.results.rivals import Measure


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
    check_task(task, measure)
    gold = os.path.expanduser(gold)  # noqa: PTH111 (Path's raises on an unknown user)
    corpus.opener.files_read.add(os.path.realpath(gold))
    evaluator = Evaluator(corpus.selection, corpus.settings)
    match task:
        case "pairs":
            found = evaluator.pairs(similarity_of(corpus), gold, measure)
        case "synonyms":
            found = evaluator.synonyms(similarity_of(corpus), gold, measure)
        case "thesaurus":
            found = evaluator.thesaurus(similarity_of(corpus), gold)
        case "bracketing":
            found = evaluator.bracketing(corpus, gold)
        case "terms":
            found = evaluator.terms(corpus, gold)
    return found.limited(limit)
