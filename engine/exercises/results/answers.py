"""The right answers to a question, and whether what a student typed is one of them."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass

_TOKEN = re.compile(r"[\[\]]|(?<!\w)-(?=[0-9])|\w+[+#]*")
_BRACKETS = str.maketrans("()", "[]")
_THOUSANDS = re.compile(r"(?<=[0-9])[,\s](?=[0-9]{3}(?![0-9]))")
_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)( ?%)?")


@dataclass(frozen=True)
class Answer:
    """Any of `right` is right. A number may be out by `margin`, or by that share if `relative`.

    An `exact` answer is one of some choices, which may differ in no more than a capital.
    """

    right: tuple[str | float, ...]
    margin: float = 0.0
    relative: bool = False
    exact: bool = False

    @property
    def is_number(self) -> bool:
        return not any(isinstance(each, str) for each in self.right)

    def accepts(self, typed: str) -> bool:
        """Case, punctuation, the kind of bracket and the outermost pair make no difference."""
        if self.exact:
            return typed in self.right
        return any(self._matches(each, typed) for each in self.right)

    def _matches(self, right: str | float, typed: str) -> bool:
        if isinstance(right, str):
            return _tokens(right) == _tokens(typed)
        allowed = self.margin * (abs(right) if self.relative else 1) + 1e-9
        return any(abs(number - right) <= allowed for number in numbers_in(typed))


def choices_named(typed: str, choices: Collection[str]) -> list[str]:
    """The choice that is written just so, or else those that are written much like it."""
    return [typed] if typed in choices else list(filter(Answer((typed,)).accepts, choices))


def numbers_in(typed: str) -> list[float]:
    """Each way to read the text as one number: a comma may mark thousands, or decimals."""
    text = typed.strip().replace("−", "-")
    readings = (_THOUSANDS.sub("", text), text.replace(",", "."))
    return [float(each.rstrip("%")) for each in readings if _NUMBER.fullmatch(each)]


def _tokens(text: str) -> list[str]:
    folded = unicodedata.normalize("NFKC", text).casefold().translate(_BRACKETS)
    tokens = _TOKEN.findall(folded) or folded.split()
    depth = 0
    for token in tokens[:-1]:
        depth += (token == "[") - (token == "]")
        if depth <= 0:
            return tokens
    return tokens[1:-1] if depth == 1 and tokens[-1] == "]" else tokens
