"""How the words of a selection are mostly tagged and written."""

from collections import Counter

import numpy as np

from engine.arrays import Arrays, Ints
from engine.cache.tables import cached_table
from engine.index.index import Index
from engine.index.selection import Selection
from engine.languages.tags import Tag

_SAMPLED_OCCURRENCES = 500


def commonest_tags(selection: Selection) -> Ints:
    """The `Tag` that each word would likeliest have inside a noun phrase."""
    return _commonest_tags(selection)["tags"]


@cached_table
def _commonest_tags(selection: Selection) -> Arrays:
    """A word that is only ever a verb counts as a participle if it is one, and else as a noun."""
    index = selection.index
    forms = np.flatnonzero(selection.form_counts)
    tags, counts = index.form_tag[forms], selection.form_counts[forms]
    is_verb = tags == Tag.VERB
    tags = np.where(
        is_verb, np.where(index.form_is_participle[forms], Tag.PARTICIPLE, Tag.NOUN), tags
    )
    keys, key = np.unique(index.form_word[forms].astype(np.int64) << 8 | tags, return_inverse=True)
    rarest_first = keys[np.argsort(np.bincount(key, np.where(is_verb, 0, counts)), kind="stable")]
    commonest = np.full(len(index.words), Tag.NOUN, np.uint8)
    commonest[rarest_first >> 8] = rarest_first & 0xFF
    return {"tags": commonest}


def usual_writing(index: Index, starts: Ints, length: int) -> tuple[list[str], list[Tag]]:
    """The commonest spelling and tags of the phrase that stands at each of these positions.

    A tie goes to the spelling with fewer capitals.
    """
    starts = starts[:: len(starts) // _SAMPLED_OCCURRENCES + 1]
    seen = Counter(
        tuple(index.tokens[start : start + length].tolist()) for start in starts.tolist()
    )
    spellings: Counter[tuple[str, ...]] = Counter()
    taggings: Counter[tuple[int, ...]] = Counter()
    for forms, count in seen.items():
        spellings[tuple(map(index.forms.__getitem__, forms))] += count
        taggings[tuple(map(index.form_tag.item, forms))] += count
    spelling = max(spellings, key=lambda words: (spellings[words], words))
    return list(spelling), list(map(Tag, max(taggings, key=taggings.__getitem__)))
