"""What the name of a word processor's style says about its text."""

import re

from engine.reading.aside import Reason, set_aside
from engine.reading.term_marks import as_term

# Word translates a built-in style's id, but stores its name in English.
_LISTING = re.compile(
    r"(toc|contents) ?(\d+|heading)|table ?of ?figures|index ?\d|placeholder( ?text)?",
    re.IGNORECASE,
)
_CODE = re.compile(
    r"(source|html)? ?code|verbatim ?char|html ?preformatted|source ?text", re.IGNORECASE
)
_TERM = re.compile(r"(definition|glossary) ?term|list ?heading", re.IGNORECASE)


def is_code(style: str) -> bool:
    return _CODE.fullmatch(style) is not None


def is_listing(style: str) -> bool:
    """Whether the program wrote the text: an entry of the contents or the index, or a prompt."""
    return _LISTING.fullmatch(style) is not None


def is_telling(style: str) -> bool:
    """Whether a style makes any difference to its text."""
    return any(kind.fullmatch(style) for kind in (_LISTING, _CODE, _TERM))


def styled(text: str, style: str, is_bold: bool = False) -> str:
    """Code is set aside, a listing is left out, and a term is marked."""
    if is_bold or _TERM.fullmatch(style):
        text = as_term(text)
    if not style:
        return text
    return "" if is_listing(style) else set_aside(text, Reason.CODE) if is_code(style) else text
