"""Questions for a class."""

from engine.asking.opened import OpenCorpus
from engine.exercises.drawing import draw_exercises
from engine.exercises.results.sheet import COUNT, SEED, Exercises
from engine.phrases.questions import phrases_of


def exercises(corpus: OpenCorpus, *, seed: int = SEED, count: int = COUNT) -> Exercises:
    """`count` phrases to bracket, as many synonym questions, and a PMI, with their answers.

    The same corpus, settings and `seed` give the same exercises.
    """
    name, settings = corpus.opener.label, corpus.settings
    return draw_exercises(
        name, corpus.selection, settings, phrases_of(corpus), int(seed), int(count)
    )
