"""The runs of text that make a paragraph in Word and PowerPoint."""

import re
from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter

from engine.reading.repair.superscripts import superscript

Run = tuple[str, bool]
"""Some text, and whether it is raised."""

# The Symbol font draws Greek letters and signs in the places of Latin ones.
_SYMBOLS = dict(
    zip(
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-£³´¹»®¬¥·¢Ö¶ÒÔÓ",
        "αβχδεφγηιϕκλμνοπθρστυϖωξψζΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ-≤≥×≠≈→←∞•′√∂®™©",
        strict=True,
    )
)
_RUBY = re.compile(r"\s*EQ\b[^()]*\(\\s\\(?:up|do) ?\d*\([^()]*\)[,;](.*)\)\s*", re.DOTALL)
_PRIVATE = range(0xF000, 0xF100)
_FROM_SYMBOL = str.maketrans(_SYMBOLS)
_FROM_PRIVATE = {code: code - _PRIVATE.start for code in _PRIVATE[32:]}
_PICTURES = dict.fromkeys(_PRIVATE, " • ")


def joined(runs: Iterable[Run]) -> str:
    """Editing cuts runs anywhere, so raised neighbours are one superscript."""
    pieces = [""]
    for is_raised, group in groupby(filter(itemgetter(0), runs), itemgetter(1)):
        text = "".join(text for text, _ in group)
        pieces.append(superscript(text, pieces[-1]) if is_raised else text)
    return "".join(pieces)


def drawn(text: str, font: str) -> str:
    """The characters that a reader sees. Other fonts of symbols draw pictures, not letters."""
    if font == "Symbol":
        return text.translate(_FROM_PRIVATE).translate(_FROM_SYMBOL)
    return text if text.isascii() else text.translate(_PICTURES)


def ruby_base(instruction: str) -> str:
    """The text under a reading, such as furigana. DOC and RTF keep both in an EQ field."""
    ruby = _RUBY.fullmatch(instruction)
    return ruby[1] if ruby else ""
