"""Finds a regular expression over tokens, starting from the postings of its rarest token.

A pattern is tried at many starts at once. Each start has a number whose bit k says that the part
of the pattern read so far can cover exactly k tokens, so a token is an AND and a shift.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from engine.arrays import Bools, Ints, blocks, ranges
from engine.counts.slots import Slot
from engine.index.hits import Hits, merged
from engine.index.index import Index, containing
from engine.index.selection import Selection

LONGEST_MATCH = 50
_STARTS_AT_A_TIME = 1 << 16


@dataclass(frozen=True, eq=False)
class Token:
    """One token whose form is among `forms`, a flag for each form."""

    forms: Bools


@dataclass(frozen=True)
class Repeat:
    part: "Pattern"
    fewest: int
    most: int


@dataclass(frozen=True)
class Series:
    parts: tuple["Pattern", ...]


@dataclass(frozen=True)
class Choice:
    parts: tuple["Pattern", ...]


Pattern = Token | Repeat | Series | Choice


def pattern_hits(selection: Selection, pattern: Pattern) -> Hits:
    """The longest match at each start, inside one sentence, unless it lies within another.

    The pattern must need at least one token, and at most LONGEST_MATCH.
    """
    hits = merged([_longest(selection.index, pattern, s) for s in _starts(selection, pattern)])
    reach = np.maximum.accumulate(hits.ends)
    hits = hits[np.diff(reach, prepend=np.int32(0)) > 0]
    if lengths(pattern)[0] == LONGEST_MATCH or not len(hits):
        return hits
    # A run that outlasts the limit is met again from each next token, and is still one match.
    is_cut = hits.ends - hits.starts == LONGEST_MATCH
    goes_on = is_cut[:-1] & is_cut[1:] & (np.diff(hits.starts) == 1)
    return Hits(hits.starts[np.append(True, ~goes_on)], hits.ends[np.append(~goes_on, True)])


def lengths(pattern: Pattern) -> tuple[int, int]:
    """The fewest and the most tokens that a pattern can cover."""
    if isinstance(pattern, Token):
        return 1, 1
    if isinstance(pattern, Repeat):
        fewest, most = lengths(pattern.part)
        return fewest * pattern.fewest, most * pattern.most
    low, high = zip(*map(lengths, pattern.parts), strict=True)
    return (sum(low), sum(high)) if isinstance(pattern, Series) else (min(low), max(high))


def steps(pattern: Pattern) -> int:
    """The most tokens that trying a pattern can have to test."""
    if isinstance(pattern, Token):
        return 1
    if isinstance(pattern, Repeat):
        return steps(pattern.part) * max(pattern.most, 1)
    return sum(map(steps, pattern.parts))


def _required(pattern: Pattern) -> Iterator[tuple[Bools, int, int]]:
    """Forms that every match has one of, with the fewest and the most tokens before it."""
    if isinstance(pattern, Token):
        yield pattern.forms, 0, 0
    elif isinstance(pattern, Repeat):
        yield from _required(pattern.part) if pattern.fewest else ()
    elif isinstance(pattern, Series):
        before = np.cumsum([(0, 0), *map(lengths, pattern.parts)], axis=0).tolist()
        for part, (fewest, most) in zip(pattern.parts, before, strict=False):
            yield from ((forms, fewest + low, most + high) for forms, low, high in _required(part))
    elif lengths(pattern)[0]:
        forms, low, high = zip(*(next(_required(part)) for part in pattern.parts), strict=True)
        yield np.logical_or.reduce(forms), min(low), max(high)


def _starts(selection: Selection, pattern: Pattern) -> Iterator[Ints]:
    """Every position at which a match could start, in order, a block at a time."""
    index = selection.index
    forms, fewest, most = min(_required(pattern), key=lambda r: index.form_counts[r[0]].sum())
    most = min(most, LONGEST_MATCH)
    anchors, taken = Slot(selection, forms).positions(), 0
    for block in blocks(len(anchors), _STARTS_AT_A_TIME // (most - fewest + 1)):
        if block.start:
            selection.progress("Searching", block.start / len(anchors))
        ends = anchors[block] - fewest + 1
        sentences = index.sentence_starts[containing(index.sentence_starts, anchors[block])]
        firsts = np.maximum.reduce([anchors[block] - most, sentences, np.append(taken, ends[:-1])])
        yield ranges(firsts, np.maximum(ends - firsts, 0)).astype(np.int32)
        taken = ends[-1]


def _longest(index: Index, pattern: Pattern, starts: Ints) -> Hits:
    room = index.sentence_starts[containing(index.sentence_starts, starts) + 1] - starts
    width = min(lengths(pattern)[1], LONGEST_MATCH, int(room.max(initial=0)))
    ahead = [index.tokens.take(starts + k, mode="clip") for k in range(width)]
    in_sentence = (1 << np.minimum(room, width).astype(np.int64)) - 1

    @cache
    def accepted(token: Token) -> Ints:
        bits = np.zeros(len(starts), np.int64)
        for k, forms in enumerate(ahead):
            bits |= token.forms[forms].astype(np.int64) << k
        bits &= in_sentence
        return bits

    covered = _advance(pattern, np.ones(len(starts), np.int64), accepted)
    longest = np.frexp(covered)[1] - 1  # The highest bit that is set.
    return Hits(starts, starts + longest)[longest > 0]


def _advance(pattern: Pattern, covered: Ints, accepted: Callable[[Token], Ints]) -> Ints:
    if isinstance(pattern, Token):
        return (covered & accepted(pattern)) << 1
    if isinstance(pattern, Choice):
        either: Ints = np.bitwise_or.reduce([_advance(p, covered, accepted) for p in pattern.parts])
        return either
    if isinstance(pattern, Series):
        for part in pattern.parts:
            covered = _advance(part, covered, accepted)
        return covered
    for _ in range(pattern.fewest):
        covered = _advance(pattern.part, covered, accepted)
    new = covered
    for _ in range(pattern.most - pattern.fewest):
        new = _advance(pattern.part, new, accepted) & ~covered
        if not new.any():
            break
        covered = covered | new
    return covered
