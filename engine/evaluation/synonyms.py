"""How many synonym questions are answered rightly."""

from collections.abc import Callable, Sequence

import numpy as np

from engine.errors import QueryError
from engine.evaluation.gold import Gold
from engine.evaluation.gold_questions import Question
from engine.evaluation.results import Evaluation, Figure, Miss, share
from engine.evaluation.statistics import Statistic, estimate, mean
from engine.progress import Progress
from engine.similarity.results.nearest import Choice

Choose = Callable[[str, Sequence[str]], Choice]


def evaluate_synonyms(gold: Gold[Question], choose: Choose, progress: Progress) -> Evaluation:
    """A tie, a lack of evidence and an unknown word all count as wrong."""
    questions = gold.items
    right, graded = np.ones(len(questions)), []
    for n, question in enumerate(questions):
        progress("Answering questions", n / len(questions))
        if found := _miss(question, choose):
            right[n] = 0
            graded.append(found)
    misses = tuple(miss for _, miss in sorted(graded, key=lambda each: -each[0]))
    answered = len(questions) - sum(miss.kind == "unanswered" for miss in misses)
    accuracy = Statistic("accuracy", "accuracy", lambda ids: mean(right[ids]))
    chance = mean(1 / np.array([len(question.choices) for question in questions]))
    coverage = f"{share(answered, len(questions), 'question')} answered."
    return Evaluation(
        task="synonyms",
        gold=gold.name,
        figures=(*estimate([accuracy], len(right), progress), Figure("chance", "chance", chance)),
        items=len(questions),
        covered=answered,
        coverage=coverage + (" The others count as wrong." if answered < len(questions) else ""),
        misses=misses,
        notes=gold.notes,
    )


def _miss(question: Question, choose: Choose) -> tuple[float, Miss] | None:
    """None for a right answer. Otherwise, how far the wrong choice led, and the miss."""
    words = (question.word, *question.choices)
    try:
        choice = choose(question.word, question.choices)
    except QueryError as error:
        return 0, Miss("unanswered", question.line, words, question.answer, None, str(error))
    if choice.answer is None:
        return 0, Miss("unanswered", question.line, words, question.answer, None, choice.reason)
    if choice.answer == question.answer:
        return None
    wanted = next(each for each in choice.candidates if each.word == question.answer)
    best = choice.scores[choice.answer]
    reason = f"{best:.3f} against {wanted.score:.3f}. {wanted.note}".strip()
    miss = Miss("wrong", question.line, words, question.answer, choice.answer, reason)
    return best - wanted.score, miss
