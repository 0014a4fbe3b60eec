"""Where the text introduces or defines a phrase, going by the cues of its language."""

import re
from collections.abc import Iterator

import numpy as np

from engine.arrays import Arrays, Bools, Ints, among, ranges
from engine.cache.tables import cached_table
from engine.counts.surroundings import (
    follows,
    form_mask,
    is_glued,
    opens_sentence,
    positions_of,
    precedes,
)
from engine.index.hits import Hits
from engine.index.index import Index, containing
from engine.index.selection import Selection
from engine.languages.tags import NOUNS, tag_mask
from engine.languages.tokens import Shape

_QUOTES = frozenset("\"'«»„‚")
_PAUSES = frozenset(",;:—")


def defines(selection: Selection, hits: Hits) -> Bools:
    """Which hits stand in a definition."""
    return is_explained(selection, hits) | is_named(selection, hits)


def is_explained(selection: Selection, hits: Hits) -> Bools:
    """Which hits open their own definition: *X is a*, *X refers to*."""
    index, cues = selection.index, definition_cues(selection)
    explained = among(hits.ends, cues["defining"])
    starts = hits.starts[explained]
    for skipped in ("quotes", "articles"):
        starts = starts - precedes(index, starts, cues[skipped])
    opens = starts == body_starts(index, starts)
    explained[explained] = opens | precedes(index, starts, cues["pauses"])
    return explained


def is_named(selection: Selection, hits: Hits) -> Bools:
    """Which hits give a name to what has been said: *called X*, *known as X*."""
    cues = definition_cues(selection)
    named = among(hits.starts, cues["naming"])
    # *Called black holes* does not name *black*.
    named[named] = ~follows(selection.index, hits.ends[named], cues["nouns"])
    return named


def glosses(selection: Selection, hits: Hits) -> Bools:
    """Which hits are explained in passing: *X, which*, *X (the*, *…, or X,*."""
    index, cues = selection.index, definition_cues(selection)
    alias = among(hits.starts, cues["alias"])
    alias[alias] = follows(index, hits.ends[alias], cues["marks"])
    return alias | among(hits.ends, cues["glossing"]) | among(hits.ends, cues["defining"])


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
        # *Aggregate supply (AS) refers to* defines both.
        closing = ends[precedes(index, ends, form_mask(index, ")")) & (ends > 3)]
        bracketed = closing[precedes(index, closing - 2, form_mask(index, "("))] - 3
        ends = np.append(ends, bracketed)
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
    forms = index.tokens.take(possible).astype(np.intp)
    for first, *rest in slots:
        starts = possible.compress(form_mask(index, first).take(forms))
        for offset, words in enumerate(rest, 1):
            starts = starts[follows(index, starts + offset, form_mask(index, words))]
        yield Hits(starts, starts + 1 + len(rest))


_NUMBER = re.compile(r"\d{1,3}(?:\.\d{1,3})*").fullmatch
_LETTERS = (*"abcdefghijklmnopqrstuvwxyz", "ii", "iii", "iv", "vi", "vii", "viii", "ix")


def body_starts(index: Index, positions: Ints) -> Ints:
    """Where the own words of each position's sentence start: after *•*, *1.*, *(a)* or *2.1*."""
    forms, starts = _marks(index), index.sentence_starts
    starts = starts[containing(starts, positions)]
    lengths = np.zeros(len(starts), starts.dtype)
    for *marker, following in (
        ("bullet", "any"),
        ("section", "opener"),
        ("number", "stop", "any"),
        ("label", "closing", "any"),
        ("opening", "label", "closing", "any"),
    ):
        found = forms[marker[0]][index.tokens[starts]]
        for offset, kind in enumerate((*marker[1:], following), 1):
            found[found] = follows(index, starts[found] + offset, forms[kind])
        found[found] = ~is_glued(index, starts[found] + len(marker))  # *-5 °C*
        lengths[found] = len(marker)
    bodies: Ints = np.minimum(starts + lengths, positions)
    return bodies


@cached_table
def _marks(index: Index) -> Arrays:
    ids = np.flatnonzero(index.form_shape == Shape.NUMBER)
    number, section = np.zeros((2, len(index.form_shape)), bool)
    number[ids] = [bool(_NUMBER(form)) for form in index.forms.take(ids)]
    section[number] = ["." in form for form in index.forms.take(np.flatnonzero(number))]
    return {
        "any": np.ones_like(number),
        "bullet": form_mask(index, "•◦▪·*–-"),
        "number": number,
        "section": section,
        "label": number | form_mask(index, _LETTERS),
        "stop": form_mask(index, "."),
        "opening": form_mask(index, "("),
        "closing": form_mask(index, ")"),
        # *2.5 litres* is no section's number.
        "opener": (index.form_shape == Shape.CAPITALISED) | form_mask(index, '"«„'),
    }
