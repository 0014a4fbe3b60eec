"""What a language that is written without spaces needs: a library that finds its words."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import regex

from engine.languages.tags import UPOS

UNSPACED_LETTER = r"[\p{Han}\p{Hiragana}\p{Katakana}ー]"
has_unspaced_letter = regex.compile(UNSPACED_LETTER).search
_SPACE_INSIDE = regex.compile(rf"(?<={UNSPACED_LETTER}) (?={UNSPACED_LETTER})")


class CutWord(NamedTuple):
    """`tag` is the library's own name for the class of the word."""

    form: str
    lemma: str
    upos: UPOS
    tag: str = ""

    @property
    def annotated(self) -> str:
        """As the index keeps a token of a tagged file."""
        return f"{self.form}\t{self.lemma}\t{self.upos.name}\t{self.tag}"


class Segmenter(NamedTuple):
    """`words` cuts text that has no spaces. `parts` cuts a compound, for a search to see into."""

    words: Callable[[str], Iterable[CutWord]]
    parts: Callable[[str], list[str]]


def closed_up(phrase: str) -> str:
    """Without the spaces between unspaced words. One beside Latin letters is usual, and stays."""
    return str(_SPACE_INSIDE.sub("", phrase))
