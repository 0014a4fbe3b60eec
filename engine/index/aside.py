"""The tokens that are set aside: from a reader's marks to flags, and what the index keeps."""

import re

import numpy as np

from engine.arrays import Arrays, Bools, Ints, blocks, ranges
from engine.languages.tokens import Shape
from engine.reading.aside import END, MARKS, Reason, reason_of
from engine.reading.documents import PAGE_BREAK

ASIDE_SHIFT = 4
"""A token's flags, shifted right by this, are the `Reason` for setting it aside, or 0."""

_EDGE = re.compile(f"({MARKS.pattern}|{PAGE_BREAK})")


class MarkedText:
    """A text with a PAGE_BREAK for each mark, since the splitter says where those stand."""

    def __init__(self, text: str) -> None:
        parts = _EDGE.split(text)
        self._pieces, self._edges = parts[::2], parts[1::2]
        self.text = PAGE_BREAK.join(self._pieces)

    def pages(self, places: Ints) -> Ints:
        """Those of the edges' places that were page breaks to begin with."""
        return places[[edge == PAGE_BREAK for edge in self._edges]]

    def closed_up(self, places: Ints) -> Ints:
        """The tokens that only a mark parts from the one before."""
        found, spaced = [], True
        for place, edge, before, after in zip(
            places.tolist(), self._edges, self._pieces, self._pieces[1:], strict=False
        ):
            spaced = edge == PAGE_BREAK or (before[-1].isspace() if before else spaced)
            if not spaced and after[:1].strip():
                found.append(place)
        return np.array(found, np.int64)

    def reasons(self, places: Ints, tokens: int) -> Ints:
        """The reason of each token. A mark that is never closed sets nothing aside."""
        reasons, start, reason = np.zeros(tokens, np.uint8), 0, 0
        for place, edge in zip(places.tolist(), self._edges, strict=True):
            if edge == END:
                reasons[start:place], reason = reason, 0
                start = place
            elif edge != PAGE_BREAK:
                start, reason = place, reason_of(edge)
        return reasons


def flag_aside(flags: Ints, starts: Ints, ends: Ints, reason: Reason) -> None:
    """Set these ranges of tokens aside. One that already has a reason keeps it."""
    positions = ranges(starts, ends - starts)
    flags[positions[flags[positions] >> ASIDE_SHIFT == 0]] |= reason << ASIDE_SHIFT


def flagged_aside(flags: Ints) -> Ints:
    """The positions that are set aside."""
    found = (np.flatnonzero(flags[b] >= 1 << ASIDE_SHIFT) + b.start for b in blocks(len(flags)))
    return np.concatenate([[], *found]).astype(np.int32)


def past_openings(flags: Ints, positions: Ints, opens: Bools) -> Ints:
    """Where the prose starts after each stretch that opens a sentence, as a speaker's name does.

    `opens` says which of the `positions` start one. Code is a part of its sentence.
    """
    outside = flags[positions] >> ASIDE_SHIFT != Reason.CODE
    positions, opens = positions[outside], opens[outside]
    firsts = np.flatnonzero(np.diff(positions, prepend=-2) != 1)
    ends = positions[np.append(firsts[1:], len(positions))[: len(firsts)] - 1] + 1
    found: Ints = ends[np.logical_or.reduceat(opens, firsts) & (ends < len(flags))]
    return found


def aside_warnings(tokens: Ints, vocabulary: Arrays) -> list[str]:
    """A warning if three words in four are set aside, as a guess may then be wrong."""
    aside = int(vocabulary["form_is_aside_word"][tokens[vocabulary["aside_positions"]]].sum())
    words = aside + int(vocabulary["form_counts"][vocabulary["form_shape"] != Shape.OTHER].sum())
    if 4 * aside <= 3 * words:
        return []
    return [f"{aside:,} of {words:,} words are set aside, and are not counted. stats says why."]
