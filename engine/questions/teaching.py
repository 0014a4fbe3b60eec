"""Questions for a class."""

from typing import TYPE_CHECKING

from engine.asking.checking import checked
from engine.asking.opened import OpenCorpus

if TYPE_CHECKING:
    from engine.exercises.results.sheet import Exercises


class TeachingQuestions(OpenCorpus):
    @checked
    def exercises(self, *, seed: int = 1, count: int = 5) -> "Exercises":
        """`count` phrases to bracket, as many synonym questions, and a PMI, with their answers.

        The same corpus, settings and `seed` give the same exercises.
        """
        from engine.exercises.drawing import draw_exercises

        name, settings = self._opener.label, self._in_force
        return draw_exercises(name, self.selection, settings, self._phrases, int(seed), int(count))
