"""Splits a command line as a shell would, except that an apostrophe inside a word is a letter."""

import re

from explorer.commands.command import UsageError

MAX_LINE_LENGTH = 20_000

_PIECE = re.compile(
    r"""
      (?P<space>\s+)
    | "(?P<double>(?:\\.|[^"\\])*+)"
    | “(?P<curly>[^”]*+)”
    | (?<!\w)'(?P<single>(?:[^']|(?<=\w)'(?=\w))*+)'
    | \\(?P<escaped>.)
    | (?P<unclosed>["“]|(?<!\w)')
    | (?P<plain>.)
    """,
    re.VERBOSE | re.DOTALL,
)


def split_line(line: str) -> list[str]:
    if len(line) > MAX_LINE_LENGTH:
        raise UsageError(f"A command may be at most {MAX_LINE_LENGTH:,} characters long.")
    words: list[str] = []
    open_word = False
    for piece in _PIECE.finditer(line):
        kind = piece.lastgroup or ""
        if kind == "unclosed":
            raise UsageError(f"The quotation mark {piece[0]} is never closed.")
        if kind != "space":
            text = re.sub(r'\\(["\\])', r"\1", piece[kind]) if kind == "double" else piece[kind]
            words.append(words.pop() + text if open_word else text)
        open_word = kind != "space"
    return words


def quoted(word: str) -> str:
    """`word` as it has to be typed to stay one word."""
    if re.fullmatch(r"""[^\s"“\\'](?:[^\s"“\\']|(?<=\w)')*""", word):
        return word
    return '"' + re.sub(r'(["\\])', r"\\\1", word) + '"'
