"""Every figure, by name."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from engine import Corpus
from explorer.commands.table import COMMANDS
from explorer.lessons.blocks import Frame
from explorer.lessons.figures import (
    kinds,
    ladder_figures,
    lists,
    measures,
    sentences,
    term_figures,
    windows,
    working,
)
from explorer.lessons.script import LessonError, one_of


@dataclass(frozen=True)
class FigureType:
    """`draw` takes the corpus and the words, and gives a frame for each press of the key.

    In `arguments`, a PHRASE by itself takes all the words, and … lets what is before it repeat.
    """

    arguments: str
    draw: Callable[..., Iterable[Frame]]


FIGURES = {
    "sentences": FigureType("A B", sentences.sentences),
    "window": FigureType("WORD NEIGHBOUR", windows.window),
    "counts": FigureType("A B NEIGHBOUR", working.counts),
    "pmi": FigureType("WORD NEIGHBOUR …", working.pmi),
    "beta": FigureType("A B", working.beta),
    "lists": FigureType("A B", lists.lists),
    "shared": FigureType("A B", lists.shared),
    "sums": FigureType("A B", working.sums),
    "score": FigureType("A B", working.score),
    "cautions": FigureType("A B", working.cautions),
    "first-order": FigureType("A B …", lists.first_order),
    "both-orders": FigureType("A B …", lists.both_orders),
    "verdict": FigureType("A B", kinds.verdict),
    "company": FigureType("WORD", kinds.company),
    "nearest": FigureType("WORD", kinds.nearest),
    "slots": FigureType("A B", kinds.slots),
    "both-kinds": FigureType("A B …", kinds.both_kinds),
    "question": FigureType("WORD CHOICES", measures.question),
    "rated": FigureType("A B RATING …", measures.rated),
    "correlations": FigureType("FILE", measures.correlations),
    "readings": FigureType("PHRASE", ladder_figures.readings),
    "rungs": FigureType("", ladder_figures.rungs),
    "ladder": FigureType("PHRASE", ladder_figures.ladder),
    "opinion": FigureType("PHRASE", ladder_figures.opinion),
    "tree": FigureType("PHRASE", ladder_figures.tree),
    "association": FigureType("PHRASE …", ladder_figures.association),
    "funnel": FigureType("", term_figures.funnel),
    "rules": FigureType("PHRASE", term_figures.rules),
    "clues": FigureType("PHRASE", term_figures.clues),
    "scores": FigureType("PHRASE …", term_figures.scores),
}


def draw_figure(corpus: Corpus, name: str, words: Sequence[str]) -> list[Frame]:
    if name not in FIGURES and name in COMMANDS:
        raise LessonError(f"{name} is a command, not a figure. Write @command {name}.")
    figure = FIGURES[one_of(name.lower(), FIGURES, "figure")]
    if figure.arguments == "PHRASE" and words:
        words = [" ".join(words)]
    wanted = len(figure.arguments.removesuffix("…").split())
    repeats = figure.arguments.endswith("…") and words and not len(words) % wanted
    if len(words) != wanted and not repeats:
        raise LessonError(f"Write this figure as @figure {name} {figure.arguments}".rstrip() + ".")
    return [tuple(filter(None, frame)) for frame in figure.draw(corpus, *words)]
