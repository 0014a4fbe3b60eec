"""Where a sentence's own words start, after the bullet or the number of a list's item."""

import re

import numpy as np

from engine.arrays import Arrays, Ints
from engine.cache.tables import cached_table
from engine.counts.surroundings import follows, form_mask, is_glued
from engine.index.index import Index, containing
from engine.languages.tokens import Shape

_NUMBER = re.compile(r"\d{1,3}(?:\.\d{1,3})*").fullmatch
_LETTERS = (*"abcdefghijklmnopqrstuvwxyz", "ii", "iii", "iv", "vi", "vii", "viii", "ix")


def body_starts(index: Index, positions: Ints) -> Ints:
    """For the sentence of each position: after any *•*, *1.*, *(a)* or *2.1*."""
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
