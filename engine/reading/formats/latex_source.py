"""LaTeX's source: what must go before its commands are read, and how they take arguments."""

import re
from functools import cached_property

from engine.reading.formats.latex_commands import BREAK, LISTINGS

_INLINE_LISTING = r"lstinline(?:\[[^\[\]\n]*+\])?"
_LITERAL = re.compile(
    r"\\[\\%]"
    r"|(?P<comment>%.*(?:\n[ \t]*+(?!\n))?)|(?P<false>\\iffalse\b)"
    rf"|(?P<block>\\begin\{{(?P<name>(?:{'|'.join(sorted(LISTINGS))})\*?)\}}"
    r"(?s:.*?)(?:\\end\{(?P=name)\}|\Z))"
    r"|(?P<chunk>(?<![^\n])<<.*>>=(?s:.*?)(?:\n@|\Z))"  # Sweave's code
    rf"|\\(?:url|nolinkurl|{_INLINE_LISTING}|mintinline\{{\w+\}})"
    r"\{(?P<address>[^{}\n]*)\}"
    rf"|\\(?:verb\*?|{_INLINE_LISTING})"
    r"(?P<mark>[^\sa-zA-Z*{\[])(?P<code>.{0,500}?)(?P=mark)"
    r"|(?P<link>\\href\{[^{}\n]*\})"
    r"|\\let\s*\\\w+\s*+=?\s*\\iffalse"
)
# Not every \if… ends in \fi: \iff and \ifthenelse do not.
_CONDITIONALS = frozenset(
    "if ifcase ifcat ifcsname ifdefined ifdim ifeof iffalse ifhbox ifhmode ifinner ifluatex "
    "ifmmode ifnum ifodd ifpdf iftrue ifvbox ifvmode ifvoid ifx ifxetex".split()
)
_NEW_CONDITIONAL = re.compile(r"\\newif\s*\\([a-zA-Z@]+)")
_SKIPPED = re.compile(rf"%.*|{_NEW_CONDITIONAL.pattern}|\\(?P<name>[a-zA-Z@]+|.)")
_SHORTHAND = re.compile(
    r"\\(?:(?:re)?newcommand|def)\s*\{?\\([a-zA-Z]+)\}?\s*\{\s*(\\(?:begin|end)\{\w{1,30}\*?\})\s*\}"
)
# A long table gives its head a second time, for later pages.
_LATER_HEAD = re.compile(r"\\endfirsthead(?:(?!\\end(?:firsthead|\{longtable))(?s:.))*?\\endhead")
_GERMAN = re.compile(r"\\usepackage(?:\[[\w, ]{0,99}german[\w, ]{0,99}\]\{babel|\{n?german)")
_GERMAN_LETTERS = dict(zip("aouAOUs`'=-", [*"äöüÄÖÜß„“-", ""], strict=True))
# Inside code these stand for themselves, so code points that no text has hold their places.
_SPECIAL = "\\{}$&~`'-#["
_STAND_INS = "".join(chr(0xFDD0 + n) for n in range(len(_SPECIAL)))
_DISARMED = str.maketrans(_SPECIAL, _STAND_INS)
_STAND_IN = re.compile(f"[{_STAND_INS}]")
# A comment prints nothing, but it does end the name of a command.
_COMMENT = "\ufddf"
_BRACE = re.compile(r"\\(?s:.)|[{}]")
_GAP = rf"[ \t{_COMMENT}]*+(?:\n[ \t]*+)?+"
_ARGUMENT = re.compile(_GAP + r"(\\[a-zA-Z@]+|\\.|[^\s}])")
_WORD = re.compile(_GAP + r"[^\s{}\\]+")
_OPTION = re.compile(r"[ \t]*+\[((?:[^\[\]{}]|\{[^{}]{0,500}+\}){0,1000}+)\]")


def prepared(text: str) -> str:
    """Without comments, listings and links' targets, and with inline code made harmless."""
    text = _without_literals(text.replace(BREAK, ""))
    text = _LATER_HEAD.sub("", text)
    # Where \be and \ee stand for the ends of a formula, both must show before either is read.
    if edges := dict(_SHORTHAND.findall(text)):
        text = re.sub(r"\\([a-zA-Z]+)", lambda m: edges.get(m[1], m[0]), _SHORTHAND.sub("", text))
    if _GERMAN.search(text):
        text = re.sub(r'(?<!\\)"(.)', lambda m: _GERMAN_LETTERS.get(m[1], m[0]), text)
    return text


def restored(text: str) -> str:
    text = text.replace(_COMMENT, "")
    return _STAND_IN.sub(lambda found: _SPECIAL[_STAND_INS.index(found[0])], text)


def _without_literals(text: str) -> str:
    conditionals = _CONDITIONALS.union(_NEW_CONDITIONAL.findall(text))
    pieces, place = [], 0
    while found := _LITERAL.search(text, place):
        pieces += [text[place : found.start()], _replacement(found)]
        place = _branch_end(text, found.end(), conditionals) if found["false"] else found.end()
    return "".join(pieces) + text[place:]


def _branch_end(text: str, start: int, conditionals: frozenset[str]) -> int:
    r"""The place after the \else or the \fi of the conditional that is open at `start`."""
    depth = 1
    for command in _SKIPPED.finditer(text, start):
        name = command["name"]
        if depth == 1 and name in ("else", "fi"):
            return command.end()
        depth += (name in conditionals) - (name == "fi")
    return len(text)


def _replacement(found: re.Match[str]) -> str:
    if (code := found["address"] or found["code"]) is not None:
        return f"\\texttt{{{code.translate(_DISARMED)}}}"
    if found["comment"] or found["false"]:
        return _COMMENT
    return "\n\n" if found["block"] or found["chunk"] else "" if found["link"] else found[0]


class Cursor:
    """Some text, and the place up to which it has been read."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.place = 0

    def take(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self._text, self.place)
        self.place = found.end() if found else self.place
        return found[0] if found else ""

    def skip(self, text: str) -> bool:
        is_next = self.is_at(text)
        self.place += len(text) if is_next else 0
        return is_next

    def up_to(self, end: str) -> str:
        start, found = self.place, self._text.find(end, self.place)
        self.place = len(self._text) if found < 0 else found + len(end)
        return self._text[start : self.place].removesuffix(end)

    def is_at(self, text: str) -> bool:
        return self._text.startswith(text, self.place)

    def argument(self, whole_word: bool = False) -> str:
        """What the next braces hold, or else the next command or character."""
        if whole_word and (word := self.take(_WORD)):
            return word
        first = self.take(_ARGUMENT).lstrip()
        if first != "{":
            return first
        start, end = self.place, self._closers.get(self.place - 1)
        if end is None:
            return ""  # It is never closed, and what follows is read as text.
        self.place = end + 1
        return self._text[start:end]

    def option(self) -> str | None:
        return self.take(_OPTION).lstrip()[1:-1] or None

    def skip_options(self) -> None:
        while self.take(_OPTION):
            pass

    @cached_property
    def _closers(self) -> dict[int, int]:
        closers, opened = {}, []
        for brace in _BRACE.finditer(self._text):
            if brace[0] == "{":
                opened.append(brace.start())
            elif brace[0] == "}" and opened:
                closers[opened.pop()] = brace.start()
        return closers
