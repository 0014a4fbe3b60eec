"""Raw noun phrases: maximal runs of nouns and modifiers, trimmed to the language's pattern."""

from dataclasses import dataclass

import numpy as np

from engine.arrays import Bools, Ints
from engine.languages.tags import MODIFIERS, NOUNS, Tag, tag_mask

MAX_PHRASE_WORDS = 24
"""A longer run is a list, not a phrase."""


@dataclass(frozen=True)
class Pattern:
    """A raw NP holds a noun, and is made of `members`. It ends in one of `last`.

    A preposition among `links` joins a noun to its bare complement: *taux de change*.
    """

    members: frozenset[Tag]
    last: frozenset[Tag]
    links: tuple[str, ...] = ()


HEAD_LAST_PATTERN = Pattern(NOUNS | MODIFIERS, NOUNS | {Tag.LABEL})


def head_first_pattern(*links: str) -> Pattern:
    """Modifiers may follow the noun, as in the Romance languages."""
    members = NOUNS | {Tag.ADJECTIVE, Tag.PARTICIPLE, Tag.LABEL}
    return Pattern(members, members, links)


def chunk(tags: Ints, opens: Bools, links: Bools | None, pattern: Pattern) -> tuple[Ints, Ints]:
    """The start and length of each raw NP. `opens` marks the tokens that start a sentence."""
    inside = _members(tags, opens, links, pattern)
    continues = inside[1:] & inside[:-1] & ~opens[1:]
    starts = np.flatnonzero(inside & np.append(True, ~continues))
    ends = np.flatnonzero(inside & np.append(~continues, True)) + 1
    may_end = tag_mask(pattern.last)
    unfinished = np.flatnonzero(~may_end[tags[ends - 1]])
    for _ in range(MAX_PHRASE_WORDS):
        ends[unfinished] -= 1
        unfinished = unfinished[ends[unfinished] > starts[unfinished]]
        unfinished = unfinished[~may_end[tags[ends[unfinished] - 1]]]
    ends[unfinished] = starts[unfinished]
    lengths = ends - starts
    kept = (lengths > 0) & (lengths <= MAX_PHRASE_WORDS)
    nouns_before = np.append(0, np.cumsum(tag_mask(NOUNS)[tags]))
    kept &= nouns_before[ends] > nouns_before[starts]
    return starts[kept], lengths[kept]


def _members(tags: Ints, opens: Bools, links: Bools | None, pattern: Pattern) -> Bools:
    inside = tag_mask(pattern.members).take(tags)
    joined = ~opens[1:]
    inside[:-1] |= (tags[:-1] == int(Tag.ADVERB)) & (tags[1:] == int(Tag.PARTICIPLE)) & joined
    if links is not None:
        noun_follows = tag_mask(NOUNS)[tags[2:]] & joined[1:]
        inside[1:-1] |= links[1:-1] & inside[:-2] & joined[:-1] & noun_follows
    return inside
