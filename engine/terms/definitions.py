"""Where the text introduces or defines a phrase, going by the cues of its language."""

from collections.abc import Iterator

import numpy as np

from engine.arrays import Arrays, Bools, Ints, among, ranges
from engine.cache.tables import cached_table
from engine.counts.surroundings import follows, form_mask, opens_sentence, positions_of, precedes
from engine.index.hits import Hits
from engine.index.selection import Selection
from engine.languages.tags import NOUNS, tag_mask
from engine.languages.tokens import Shape
from engine.terms.list_items import body_starts

_QUOTES = frozenset("\"'«»„‚")
_PAUSES = frozenset(",;:—")


def defines(selection: Selection, hits: Hits) -> Bools:
    """Which hits stand in a definition."""
    return is_explained(selection, hits) | is_named(selection, hits)


def is_explained(selection: Selection, hits: Hits) -> Bools:
    """Which hits open their own definition: *X is a*, *X refers to*."""
    index, cues = selection.index, definition_cues(selection)
    explained = _at(hits.ends, cues["defining"])
    starts = hits.starts[explained]
    for skipped in ("quotes", "articles"):
        starts = starts - precedes(index, starts, cues[skipped])
    opens = starts == body_starts(index, starts)
    explained[explained] = opens | precedes(index, starts, cues["pauses"])
    return explained


def is_named(selection: Selection, hits: Hits) -> Bools:
    """Which hits give a name to what has been said: *called X*, *known as X*."""
    cues = definition_cues(selection)
    named = _at(hits.starts, cues["naming"])
    # *Called black holes* does not name *black*.
    named[named] = ~follows(selection.index, hits.ends[named], cues["nouns"])
    return named


def glosses(selection: Selection, hits: Hits) -> Bools:
    """Which hits are explained in passing: *X, which*, *X (the*, *…, or X,*."""
    index, cues = selection.index, definition_cues(selection)
    alias = _at(hits.starts, cues["alias"])
    alias[alias] = follows(index, hits.ends[alias], cues["marks"])
    return alias | _at(hits.ends, cues["glossing"]) | _at(hits.ends, cues["defining"])


def _at(positions: Ints, cues: Ints) -> Bools:
    """`among`. Cues are rare, so their low bits rule out most positions without a search."""
    if len(positions) < len(cues) // 16:
        return among(positions, cues)
    size = 16 << len(cues).bit_length()
    possible = np.zeros(size, bool)
    possible[cues & size - 1] = True
    found: Bools = possible[positions & size - 1]
    found[found] = among(positions[found], cues)
    return found


@cached_table
def definition_cues(selection: Selection) -> Arrays:
    """Where a term would start after each kind of cue, or where it would end before one."""
    index, terminology = selection.index, selection.index.language.terminology
    quotes, articles = form_mask(index, _QUOTES), form_mask(index, terminology.articles)
    none = np.empty(0, np.int32)
    misleading = (
        ranges(h.starts, h.ends - h.starts) for h in _found(selection, terminology.false_cues)
    )
    voided = np.sort(np.concatenate([none, *misleading]))

    def true(cues: tuple[str, ...]) -> Iterator[Hits]:
        return (hits[~among(hits.starts, voided)] for hits in _found(selection, cues))

    def after(cues: tuple[str, ...]) -> Ints:
        starts = np.concatenate([none, *(hits.ends for hits in true(cues))])
        for skipped in (articles, quotes):
            starts = starts + follows(index, starts, skipped)
        return np.sort(starts[~opens_sentence(index, starts)])

    def before(cues: tuple[str, ...]) -> Ints:
        ends = np.concatenate([none, *(hits.starts for hits in true(cues))])
        ends = ends[~opens_sentence(index, ends)]
        return np.sort(ends - precedes(index, ends, quotes))

    return {
        "naming": after(terminology.naming_cues),
        "alias": after(terminology.alias_cues),
        "defining": before(terminology.defining_cues),
        "glossing": before(terminology.glossing_cues),
        "quotes": quotes,
        "articles": articles,
        "pauses": form_mask(index, _PAUSES),
        "nouns": tag_mask(NOUNS)[index.form_tag],
        "marks": index.form_shape == Shape.OTHER,
    }


def _found(selection: Selection, cues: tuple[str, ...]) -> Iterator[Hits]:
    index = selection.index
    slots = [[word.split("/") for word in cue.split()] for cue in cues]
    openers = form_mask(index, (word for cue in slots for word in cue[0]))
    possible: Ints = positions_of(selection, openers)
    for first, *rest in slots:
        starts = possible[form_mask(index, first)[index.tokens[possible]]]
        for offset, words in enumerate(rest, 1):
            starts = starts[follows(index, starts + offset, form_mask(index, words))]
        yield Hits(starts, starts + 1 + len(rest))
