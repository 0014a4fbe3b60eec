"""Which spellings in a term's row go to a client unasked. `check` finds the others."""

from engine.counts.surroundings import precedes
from engine.glossary.occurrences import before_a_noun, spelling_hits
from engine.index.hits import Hits
from engine.index.selection import Selection
from engine.languages.tags import Tag

_LEAST_SHARE = 0.05
_USES_THAT_SETTLE_A_SPELLING = 6
"""Among so many uses, one that is spelt otherwise is a slip."""
_USUAL_DETERMINER_SHARE = 1 / 3


def is_established(selection: Selection, spelling: str, headword: str, total: int) -> bool:
    """Whether a spelling has a fair share of its entry's `total` uses, and is used as a term."""
    uses = spelling_hits(selection, spelling, exactly=True)
    least = max(_LEAST_SHARE * total, 2 if total >= _USES_THAT_SETTLE_A_SPELLING else 1)
    if 0 < len(uses) < least:
        return False
    if len(uses) < 2 or spelling.count(" ") >= headword.count(" "):
        return True
    # Run together, the words may be a modifier or an identifier: *set it to fuel-pump*.
    if spelling.islower() and not headword[1:].islower():
        return False
    usual = _share_determined(selection, spelling_hits(selection, headword, exactly=True))
    return usual < _USUAL_DETERMINER_SHARE or _share_determined(selection, uses) > 0


def _share_determined(selection: Selection, hits: Hits) -> float:
    """The share of these uses that make a noun phrase with the determiner before them."""
    index = selection.index
    determined = precedes(index, hits.starts, index.form_tag == Tag.DETERMINER)
    return float((determined & ~before_a_noun(index, hits)).sum() / max(len(hits), 1))
