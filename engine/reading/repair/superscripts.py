"""Raised text, written so that it cannot be taken for the end of the word before it."""

import re

RAISED = str.maketrans("0123456789+-−–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻")
_NUMBERS = re.compile(r"[\[(]?(\d+(?:[,;–−-]\d+)*)[\])]?[,;]?")
_SIGNED = re.compile(r"[+−–-]\d*|\d+[+−–-]")
# What closes an ordinal or a title in the Latin alphabet: 1st, XIXe, 2.º, Mme.
_ENDING = re.compile(r"st|nd|rd|th|[eè]r?e?s?|i?[eè]mes?|de|ste|[oa]s?|mes?|lles?|rs?|gr")
_TAKES_ENDING = re.compile(r"(?:\d\.?|\b[IVXL]+|\b[MDNn]\.?)$")
_NOTE_LETTERS = re.compile(r"[\[(]?(?:[a-z]|[ivx]+|[*†‡§¶#]+|note\d+)(?:,[a-z\d*†‡])*[\])]?|[,;]")
_SYMBOL = re.compile(r"(?<!\w)\w$")


def superscript(text: str, before: str, *, is_link: bool = False) -> str:
    """What to write for `text`, which is raised after `before`. A link leads to a note.

    A number becomes raised digits, and the tokeniser tells *m²* from *erosion¹⁴*.
    """
    mark, before = "".join(text.split()), before[-20:]
    if numbers := _NUMBERS.fullmatch(mark):
        written = f"[{numbers[1]}]" if is_link or not mark[0].isdigit() else numbers[1]
        written = written.replace("−", "-")
        written = written if "[" in written else written.replace(";", ",").translate(RAISED)
    elif _SIGNED.fullmatch(mark):
        written = mark.translate(RAISED)
    elif (_ENDING.fullmatch(mark) and _TAKES_ENDING.search(before) and not is_link) or (
        mark == "," and before[-1:].isdigit()
    ):
        written = mark
    elif mark == "TM":
        written = "™"
    elif _NOTE_LETTERS.fullmatch(mark) and (is_link or not _SYMBOL.search(before)):
        written = ""
    else:
        return " " + text if mark[:1].isalnum() or len(mark) > 1 else text
    return " " * text[:1].isspace() + written + " " * text[-1:].isspace()
