"""The window at some occurrences of a word, one at a time, to show how fb is counted."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from engine.arrays import Bools, Ints
from engine.concordance.hits import Hits
from engine.index.index import Index
from engine.settings import Settings
from engine.similarity.parameters import parameters_for
from engine.similarity.stream import BREAK, Stream
from engine.similarity.targets import Target, content_lemma, find_target
from engine.similarity.windows import pair_hits

_BEYOND = 6


@dataclass(frozen=True)
class Window:
    """The lemmas around one occurrence, in reading order. `left` and `right` are the window.

    `before` and `after` are the nearest few of the rest of the sentence. `found` is how often the
    neighbour is in this window, and `running` adds the earlier windows of the walk.
    """

    before: tuple[str, ...]
    left: tuple[str, ...]
    right: tuple[str, ...]
    after: tuple[str, ...]
    found: int
    running: int


@dataclass(frozen=True, eq=False)
class Walk:
    """`hits` has the occurrence of each window. `frequency` and `fb` are of the whole corpus."""

    word: str
    neighbour: str
    frequency: int
    fb: int
    windows: tuple[Window, ...]
    hits: Hits

    def tally(self, windows: int) -> list[tuple[str, int]]:
        """Every word of the first so many windows with its count, commonest first."""
        seen = (word for window in self.windows[:windows] for word in window.left + window.right)
        return Counter(word for word in seen if word not in self.word.split()).most_common()


def walk_windows(index: Index, settings: Settings, word: str, neighbour: str, limit: int) -> Walk:
    """Every occurrence, or `limit` of them: if possible, half with the neighbour and half not."""
    stream = Stream(index, settings)
    alpha = parameters_for(settings, stream.tokens).alpha
    target, lemma = find_target(stream, word), content_lemma(stream, neighbour)
    meetings = pair_hits(stream, target, lemma, alpha)
    chosen = _sample(np.isin(target.hits.starts, meetings.starts), limit)
    name, running = index.lemmas[lemma], 0
    windows = []
    for occurrence in chosen.tolist():
        back, ahead = _sides(stream, target, occurrence, alpha + _BEYOND)
        left, right = back[:alpha][::-1], ahead[:alpha]
        found = (left + right).count(name)
        running += found
        windows.append(Window(back[alpha:][::-1], left, right, ahead[alpha:], found, running))
    hits = target.hits[chosen]
    return Walk(target.word, name, target.frequency, len(meetings), tuple(windows), hits)


def _sample(meets: Bools, limit: int) -> Ints:
    near, apart = np.flatnonzero(meets), np.flatnonzero(~meets)
    wanted = max(limit - len(apart), (limit + 1) // 2)
    chosen = _spread(near, wanted)
    return np.sort(np.concatenate([chosen, _spread(apart, limit - len(chosen))]))


def _spread(items: Ints, most: int) -> Ints:
    count = min(most, len(items))
    return items[np.arange(count) * len(items) // max(count, 1)]


def _sides(stream: Stream, target: Target, occurrence: int, reach: int) -> list[tuple[str, ...]]:
    """The lemmas to the left and to the right, nearest first, as far as the sentence goes."""
    distances, place = np.arange(1, reach + 1), slice(occurrence, occurrence + 1)
    sides = (
        stream.reach(target.firsts[place], -distances),
        stream.reach(target.lasts[place], distances),
    )
    return [tuple(stream.index.lemmas.take(side[side != BREAK])) for side in sides]
