"""The words that an author marks as a term: in bold, or at the head of a definition list's entry.

A reader puts a mark before each such word, and the index turns the marks into a flag. They change
no token, and no repair sees them.
"""

import re
from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

import numpy as np

from engine.arrays import Ints

TERM = "\ufde0"
"""A code point that Unicode keeps for a program's own use."""

_WORD = re.compile(r"[^\W\d_]\S*")
_Options = ParamSpec("_Options")


def as_term(text: str) -> str:
    return _WORD.sub(TERM + r"\g<0>", text.replace(TERM, ""))


def marked_chunks(text: str) -> list[bool]:
    """For each stretch between whitespace, whether it holds a marked word."""
    return [TERM in chunk for chunk in text.replace("\0", " ").split() if chunk.strip(TERM)]


def keeping_terms(
    repair: Callable[Concatenate[str, _Options], str],
) -> Callable[Concatenate[str, _Options], str]:
    """Repair the bare text, and put each mark back before its letter if no letter came or went."""

    @wraps(repair)
    def repair_marked(text: str, /, *args: _Options.args, **options: _Options.kwargs) -> str:
        if TERM not in text:
            return repair(text, *args, **options)
        bare = text.replace(TERM, "")
        if (repaired := repair(bare, *args, **options)) == bare:
            return text
        before, after = _letters(text), _letters(repaired)
        if len(before) != len(after):
            return repaired
        is_marked = np.isin(before, [mark.end() for mark in re.finditer(TERM, text)])
        cuts = after[is_marked].tolist()
        return TERM.join(repaired[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True))

    return repair_marked


def _letters(text: str) -> Ints:
    return np.flatnonzero(np.char.isalpha(np.array([text]).view("U1")))
