"""Paragraphs with no markup but emphasis, which are kept from a slow parser and put back after."""

import re

from engine.languages.language import Language
from engine.reading.repair.hyphens import heal, join_lines
from engine.reading.term_marks import as_term

_STAND_IN = "\ufdd0"
_NUMBERED_STAND_IN = re.compile(rf"{_STAND_IN}(\d+)")
_EMPHASIS = r"(?<=[ \n])\*\*?+[^\W_][\w -]{0,200}+(?<![ _-])\*\*?+(?=[\s.,;:!?])"
_STRONG = re.compile(r"\*\*([^*]+)\*\*")
_LIST_LETTER = r"(?:[A-Za-z]|[ivxlcdmIVXLCDM]+)[.)]"


class PlainPassages:
    """`source` has one short paragraph for each run of those that lack the `special` characters.

    Each of their lines starts with a letter, and nothing indented follows them.
    """

    def __init__(self, source: str, special: str) -> None:
        self._passages: list[str] = []
        text = rf"[^\n*{re.escape(special)}]"
        line = rf"[^\W\d_](?:{text}++|{_EMPHASIS})*+(?<!::)\n"
        passage = rf"(?<=\n\n)(?:(?!{_LIST_LETTER})(?:{line})++\n++(?![ \t]))++"
        self.source = re.sub(passage, self._put_by, source.replace(_STAND_IN, ""))

    def _put_by(self, passage: re.Match[str]) -> str:
        self._passages.append(passage[0])
        return f"{_STAND_IN}{len(self._passages) - 1}\n\n"

    def restored(self, text: str, language: Language) -> str:
        """The text that was made of `source`, with a line for each paragraph that was put by."""

        def lines(stand_in: re.Match[str]) -> str:
            passage = _STRONG.sub(lambda bold: as_term(bold[1]), self._passages[int(stand_in[1])])
            paragraphs = passage.replace("*", "").split("\n\n")
            return "\n".join(filter(None, (join_lines(each.split("\n")) for each in paragraphs)))

        return heal(_NUMBERED_STAND_IN.sub(lines, text), language)
