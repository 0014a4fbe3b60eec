"""The word or multi-word term that a question is about, and the places where it stands."""

from dataclasses import dataclass, field

import numpy as np

from engine.arrays import Ints
from engine.concordance.hits import Hits
from engine.errors import QueryError
from engine.index.suggestions import require_lemma
from engine.similarity.stream import Stream


@dataclass(frozen=True)
class Target:
    """`firsts` and `lasts` are the slots from which each occurrence's window extends.

    `lemmas` are the target's content words. None of them is ever listed as its neighbour.
    """

    word: str
    lemmas: tuple[int, ...]
    hits: Hits = field(compare=False)
    firsts: Ints = field(compare=False)
    lasts: Ints = field(compare=False)

    @property
    def frequency(self) -> int:
        return len(self.hits)


def find_target(stream: Stream, typed: str) -> Target:
    """The target that a user typed. Raises a QueryError that says why there is none."""
    return lemma_target(stream, content_lemma(stream, typed))


def lemma_target(stream: Stream, lemma: int) -> Target:
    positions = stream.index.positions(lemma)
    slots = stream.slots(positions)
    return Target(
        stream.index.lemmas[lemma], (lemma,), Hits(positions, positions + 1), slots, slots
    )


def content_lemma(stream: Stream, typed: str) -> int:
    lemma = require_lemma(stream.index, typed)
    if stream.frequencies[lemma]:
        return lemma
    if not any(map(str.isalpha, typed)):
        raise QueryError(f"“{typed}” is a number, and similarity drops numbers. Try a word.")
    raise QueryError(
        f"“{typed}” is a stop word: such words stand beside almost anything, so similarity drops "
        "them before counting. The concordance still finds it."
    )


def pair_hits(stream: Stream, target: Target, neighbour: int, alpha: int) -> Hits:
    """One hit on the target for each co-occurrence that fb counts, in corpus order."""
    origins, reached = [np.empty(0, np.int64)], [np.empty(0, np.int64)]
    for edge, step in ((target.firsts, -1), (target.lasts, 1)):
        for distance, (slots, lemmas) in enumerate(stream.walk(edge, step, alpha), 1):
            reached.append(slots[lemmas == neighbour].astype(np.int64))
            origins.append(np.searchsorted(edge, reached[-1] - step * distance))
    positions = stream.index.positions(neighbour)
    partners = positions[np.searchsorted(stream.slots(positions), np.concatenate(reached))]
    chosen = np.concatenate(origins)
    return Hits(target.hits.starts[chosen], target.hits.ends[chosen], partners)[
        np.lexsort((partners, chosen))
    ]
