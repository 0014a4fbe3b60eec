"""Works on many entries a batch at a time, and keeps the outcome for a large glossary."""

import json
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, TypeVar

import msgspec
import numpy as np

from engine.arrays import Arrays, blocks
from engine.glossary.model import Concept, Contents
from engine.index.selection import Selection

if TYPE_CHECKING:
    from engine.glossary.review import Review

T = TypeVar("T")

WORTH_KEEPING = 1000
"""Fewer entries take too little time to have a table for each state of the glossary."""

_EARLIER_STATES = 3
"""A listing and an export are of different entries, and should not push each other out."""

_MOST_AT_A_TIME = 2500
_FEWEST_AT_A_TIME = 50
_TOKENS_BY_ENTRIES = 1 << 32
"""The larger the corpus, the more uses each entry has, and the smaller a batch must be."""


def in_batches(
    selection: Selection, concepts: list[Concept], stage: str
) -> Iterator[list[Concept]]:
    size = min(max(_TOKENS_BY_ENTRIES // selection.size, _FEWEST_AT_A_TIME), _MOST_AT_A_TIME)
    for block in blocks(len(concepts), size):
        if len(concepts) > 1:
            selection.progress(stage, block.start / len(concepts))
        yield concepts[block]


def remembered(
    review: "Review",
    contents: Contents,
    concepts: list[Concept],
    work: Callable[["Review", Contents, list[Concept]], list[T]],
    kind: type[T],
    stage: str,
) -> list[T]:
    """What `work` gives for each concept. Any change to an entry or a setting has it done anew."""

    def done() -> list[T]:
        batches = in_batches(review.selection, concepts, stage)
        return [each for batch in batches for each in work(review, contents, batch)]

    def table() -> Arrays:
        tables.keep_newest(name, _EARLIER_STATES)
        return {"json": np.frombuffer(json.dumps(msgspec.to_builtins(done())).encode(), np.uint8)}

    if len(concepts) < WORTH_KEEPING:
        return done()
    entries = msgspec.to_builtins([entry for _, entry in sorted(contents.entries.items())])
    key = [review, entries, [(concept.key, concept.term) for concept in concepts]]
    tables, name = review.selection.tables, work.__name__.strip("_")
    kept = tables.get(name, key, table)
    return [msgspec.convert(each, kind) for each in json.loads(kept["json"].tobytes())]
