"""Splits a command line as a shell would, but for three things.

An apostrophe inside a word is a letter. A backslash is part of a path, and escapes only a space or
a quotation mark. A concordance pattern is one word, with its own quotation marks and spaces.
"""

import re

from explorer.commands.command import UsageError

MAX_LINE_LENGTH = 20_000

_STRING = r'"(?:\\.|[^"\\])*+"'
_PATTERN = rf"""
    (?: (?:{_STRING}|\() (?:[\s()|?*+]|%c|\{{[\d, ]*+\}})*+ ){{0,20}}+
    \[ (?:\s*+\]|[\s!(]*+\w++\s*+!?=)
    (?: {_STRING} | (?!\s++--|\s*+$). )*+
"""
_PIECE = re.compile(
    rf"""
      (?<!\S)(?P<pattern>{_PATTERN})
    | (?P<space>\s+)
    | "(?P<double>(?:\\.|[^"\\])*+)"
    | "(?P<folder>[^"]*\\)"(?!\S)
    | “(?P<curly>[^”]*+)”
    | (?<!\w)'(?P<single>(?:[^']|(?<=\w)'(?=\w))*+)'
    | \\(?P<escaped>[\s"'“”])
    | (?P<unclosed>["“]|(?<!\w)')
    | (?P<plain>.)
    """,
    re.VERBOSE | re.DOTALL,
)
# As on Windows, backslashes in double quotes are doubled only where a quotation mark follows them.
_BEFORE_QUOTE = re.compile(r'(?<!\\)(\\*+)("|\Z)')


def split_line(line: str) -> list[str]:
    if len(line) > MAX_LINE_LENGTH:
        raise UsageError(f"A command may be at most {MAX_LINE_LENGTH:,} characters long.")
    words: list[str] = []
    open_word = False
    for piece in _PIECE.finditer(line):
        kind = piece.lastgroup or ""
        if kind == "unclosed":
            hint = """ As an apostrophe, it needs double quotes: "'s".""" if piece[0] == "'" else ""
            raise UsageError(f"The quotation mark {piece[0]} is never closed.{hint}")
        if kind != "space":
            text = _unescaped(piece[kind]) if kind == "double" else piece[kind]
            words.append(words.pop() + text if open_word else text)
        open_word = kind != "space"
    return words


def quoted(word: str) -> str:
    """`word` as it has to be typed to stay one word."""
    if re.fullmatch(r"""[^\s"“\\'](?:[^\s"“\\']|(?<=\w)')*""", word):
        return word
    escaped = _BEFORE_QUOTE.sub(lambda found: 2 * found[1] + '\\"' * len(found[2]), word)
    return f'"{escaped}"'


def _unescaped(text: str) -> str:
    return _BEFORE_QUOTE.sub(lambda found: found[1][: len(found[1]) // 2] + found[2], text)
