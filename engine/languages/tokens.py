"""What a token is, and when two spellings are the same word.

A *form* is a token as written (`Cars`, `car’s`). A *word* is a form in lower case with plain
hyphens and apostrophes (`cars`, `car's`). A *lemma* is what similarity counts (`car`).
"""

import unicodedata
from collections.abc import Callable
from enum import IntEnum

import numpy as np
import regex

from engine.arrays import Bools, Ints

MAX_WORD_LENGTH = 100
HANDLE_SIGNS = ("#", "@")
"""These open a hashtag or a user's name, which is never lemmatised."""

RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
ADDRESS = r"(?:https?://|ftp://|www\.)\S*[\w/]|\w[\w.+\-]{0,63}+@\w[\w\-]*+(?:\.[\w\-]+)+"
NOTE_MARK = (
    rf"⁽?[{RAISED}]++(?:[,˒⁻–\-][{RAISED}]++)*+⁾?"
    r"|\[\^?\d{1,3}(?:[,;–\-]\d{1,3})*+\]|[†‡®™]"
)
"""A citation, footnote or trade mark. It is shown, but is no word and parts no words."""

is_note_mark = regex.compile(NOTE_MARK).fullmatch
_IS_ADDRESS = regex.compile(ADDRESS).fullmatch
_IS_RAISED_NUMBER = regex.compile(rf"[^\p{{L}}{RAISED}]*+[{RAISED}]\P{{L}}*+").fullmatch
# A clitic, and the names that open with a symbol: -t-il, .NET, __init__, (S)-ibuprofen, #rain.
_CLITIC = regex.compile(r"-(?:t-)?(\p{Ll}{1,5})").fullmatch
_OPENS_WITH_SYMBOL = regex.compile(r"[-‐‑]\p{L}.*(?<!-)$|(?:\.|__|\(.+\)-|[#@][\d_]*)\p{L}").match
_HAS_LETTER = regex.compile(r"\p{L}").search

# Soft hyphens, zero-width spaces, direction marks and stray byte-order marks.
_INVISIBLE = regex.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_LIGATURE = regex.compile("[\ufb00-\ufb06]")
_ACUTE_FOR_APOSTROPHE = regex.compile(r"(?<=\p{L})´(?=\p{L})")
# Composing a run of marks takes quadratic time, and no script stacks as many as this.
_MARK_PILE = regex.compile(r"(\p{M}{30})\p{M}+")
_PLAIN_MARKS = str.maketrans("‐‑–’ʼ‘′“”", "---''''\"\"")


class Shape(IntEnum):
    """How a form looks. Shapes below NUMBER are words."""

    LOWER = 0
    CAPITALISED = 1
    UPPER = 2
    MIXED = 3
    NUMBER = 4
    OTHER = 5


def tidy(text: str) -> str:
    """Drop invisible characters, open ligatures and compose accents: no reader sees a change."""
    if text.isascii():
        return text
    text = _LIGATURE.sub(lambda m: unicodedata.normalize("NFKC", m[0]), _INVISIBLE.sub("", text))
    text = _ACUTE_FOR_APOSTROPHE.sub("’", text) if "´" in text else text
    return unicodedata.normalize("NFC", _MARK_PILE.sub(r"\1", text))


def word_of(form: str) -> str:
    """The spelling that all ways of writing this form share."""
    if form.isascii():
        word = form.lower()
    elif _IS_RAISED_NUMBER(form):
        return form  # ¹² is not 12, and 10⁶ is not 106.
    else:
        # NFKC turns a spacing accent into a space and a mark; a word never holds a space.
        word = unicodedata.normalize("NFKC", form).lower().translate(_PLAIN_MARKS).replace(" ", "")
        word = word.replace("i\N{COMBINING DOT ABOVE}", "i")  # What is left of a Turkish İ.
    clitic = word.startswith("-") and _CLITIC(word)
    return clitic[1] if clitic else word


def shapes_of(forms: list[str]) -> Ints:
    """`shape_of` each. Most are plain letters, which need no call of it."""

    def passes(test: Callable[[str], bool]) -> Bools:
        return np.fromiter(map(test, forms), bool, len(forms))

    lengths = np.fromiter(map(len, forms), np.intp, len(forms))
    is_lower, is_title = passes(str.islower), passes(str.istitle) & passes(str.isascii)
    is_plain = passes(str.isalpha) & (is_lower | is_title) & (lengths <= MAX_WORD_LENGTH)
    shapes = np.where(is_lower, Shape.LOWER, Shape.CAPITALISED).astype(np.uint8)
    others = np.flatnonzero(~is_plain).tolist()
    shapes[others] = [shape_of(forms[id]) for id in others]
    return shapes


def shape_of(form: str) -> Shape:
    """Addresses and over-long strings are OTHER, like punctuation: shown, but never counted."""
    if len(form) > MAX_WORD_LENGTH:
        return Shape.OTHER
    if not form.isalpha():
        if not (form[0].isalnum() or _OPENS_WITH_SYMBOL(form)):
            return Shape.OTHER
        if ("." in form or "/" in form) and _IS_ADDRESS(form):
            return Shape.OTHER
        if not _HAS_LETTER(form):
            return Shape.OTHER if form[0] in RAISED else Shape.NUMBER
    if form.islower():
        return Shape.LOWER
    if form.isupper() and form[1:] not in ("", "."):
        return Shape.UPPER
    if form[0].isupper():
        return Shape.CAPITALISED
    return Shape.LOWER if form == form.lower() else Shape.MIXED
