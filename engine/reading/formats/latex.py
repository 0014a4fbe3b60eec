"""The prose of a LaTeX file, with its own macros expanded. No other file is opened.

pylatexenc gives the characters. Its own parser is far slower than the rest of indexing.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engine.errors import CorpusError
from engine.reading.aside import Reason, set_aside
from engine.reading.documents import OMISSION, Document
from engine.reading.file import File
from engine.reading.formats import latex_commands as commands
from engine.reading.formats.latex_commands import BREAK
from engine.reading.formats.latex_source import Cursor, prepared, restored
from engine.reading.repair.superscripts import superscript
from engine.reading.term_marks import as_term

MAX_DEPTH = 100
# What macros may add to a file: this many characters, and ten times its length.
MAX_EXPANSION = 1_000_000

# After a command, Beamer names the slides that it holds for: \item<2->.
_OVERLAY = r"<[^<>\s]{0,40}[\d+.)-]>"
_TOKEN = re.compile(rf"\\(?:([a-zA-Z@]+)\*?(?:{_OVERLAY})?|((?s:.)))|\n[ \t]*\n|[{{}}$&~`]|''|---?")
_PUNCTUATION = {"`": "‘", "''": "”", "--": "–", "---": "—", "~": " ", "{": "", "}": ""}
_MATH_ENDS = {"$": r"\$", "$$": r"\$\$", "(": r"\\\)", "[": r"\\\]"}
# A formula that is never closed ends with its paragraph, as it does for TeX.
_MATH = {
    start: re.compile(rf"(?:(?!{end}|\n[ \t]*\n)\\?(?s:.))*+(?:{end})?")
    for start, end in _MATH_ENDS.items()
}
_DEFINERS = frozenset("newcommand renewcommand providecommand DeclareRobustCommand".split())
_DEFINED = re.compile(r"\s*\\([a-zA-Z@]+|.)((?:#\d)*)")
_LET = re.compile(r"\s*\\(?:[a-zA-Z@]+|.)\s*=?\s*(?:\\(?:[a-zA-Z@]+|.))?")
_LENGTH = re.compile(
    r"(?:\s*+(?:=|plus|minus|to)?\s*+-?[\d.]+(?:pt|e[mx]|[cm]m|in|fil+)\b)+|=-?\d+"
)
_SPACE = re.compile(r"[ \t]*(?:\n(?![ \t]*\n)[ \t]*)?")
_TRIM = re.compile(r"\s*\([^()]{1,20}\)")
_REST_OF_PARAGRAPH = re.compile(r"(?:(?!\n[ \t]*\n)(?s:.))*+")
_KEY = re.compile(r"(?=.*?[:_/=\d])[^\s\\]*")
_BEFORE_A_CAPITAL = re.compile(r"\s++(?=[A-Z])")
_TITLE = re.compile(r"[A-Z][a-z][^=]*")
_INCLUDES = ("input", "include", "subfile", "import", "subimport")
_TABLES = ("tabular", "tabularx", "tabulary", "longtable")


class _Macro(NamedTuple):
    """`default` is that of the first argument, if it is optional."""

    arity: int
    default: str | None
    body: str


def read(file: File) -> list[Document]:
    """A line for each paragraph, heading, item and cell. Notes and floats follow the body."""
    text = prepared(file.text())
    reader = _Reader(file, MAX_EXPANSION + 10 * len(text))
    preamble, begins, body = text.partition("\\begin{document}")
    if begins:
        reader.read_preamble(preamble)
    body = reader.text_of(body.partition("\\end{document}")[0] if begins else text)
    text = restored(BREAK.join([reader.title, body, *reader.notes]).replace("‘‘", "“"))
    lines = (" ".join(block.split()) for block in text.split(BREAK))
    return [Document(file.name, "\n".join(line for line in lines if line.strip(OMISSION)))]


class _Reader:
    def __init__(self, file: File, allowance: int) -> None:
        self.title = ""
        self.notes: list[str] = []
        self._file = file
        self._allowance = allowance
        self._macros: dict[str, _Macro] = {}
        self._expanding: list[str] = []
        self._depth = self._tables = 0
        self._has_included = self._in_preamble = False

    def read_preamble(self, text: str) -> None:
        """It gives only definitions and the title."""
        self._in_preamble = True
        self.text_of(text)
        self._in_preamble = False

    def text_of(self, text: str) -> str:
        if self._depth == MAX_DEPTH:
            raise CorpusError(f"its commands are nested past the limit of {MAX_DEPTH} levels")
        self._depth += 1
        source, pieces = Cursor(text), [""]
        while token := _TOKEN.search(text, source.place):
            if token.start() > source.place:
                pieces.append(text[source.place : token.start()])
            source.place = token.end()
            if piece := self._piece(token, source, pieces):
                pieces.append(piece)
                if len(pieces) % 5000 < 2:
                    self._file.pulse()
        self._depth -= 1
        return "".join(pieces) + text[source.place :]

    def _piece(self, token: re.Match[str], source: Cursor, before: list[str]) -> str:
        name = token[1] or token[2]
        if token[0] == "$" or name in ("(", "["):
            source.take(_MATH[name or ("$$" if source.skip("$") else "$")])
            return OMISSION
        if not name:
            return _PUNCTUATION.get(token[0], BREAK)
        if name in _DEFINERS or name in ("def", "gdef", "edef"):
            return self._define(source)
        # What a file redefines for its own layout keeps its usual meaning.
        if name in commands.ARGUMENTS:
            return "".join(self._arguments(name, source, before))
        if name in ("begin", "end"):
            return self._environment(name, source)
        if name in self._macros and name not in self._expanding and name != "item":
            return self._expand(name, source)
        return self._command(name, source, before)

    def _command(self, name: str, source: Cursor, before: list[str]) -> str:
        if name in commands.ACCENTS:
            return commands.accented(name, self.text_of(source.argument()).strip())
        if name == "\\":
            source.option()
            return BREAK if self._tables else " "
        if name == "item":
            label = as_term(self.text_of(source.option() or ""))
            stands_apart = label[-3:].isalpha() and source.take(_BEFORE_A_CAPITAL)
            return BREAK + label + (BREAK if stands_apart else " ")
        if name == "enquote":
            return f"“{self.text_of(source.argument())}”"
        if name in ("subfloat", "subfigure"):
            captions = (source.option(), source.option())  # The first of two is for the list.
            return BREAK + self.text_of(captions[1] or captions[0] or "") + BREAK
        if name == "let":
            source.take(_LET)
            return ""
        is_citation = commands.CITATION.fullmatch(name)
        if is_citation or commands.NUMBER.fullmatch(name):
            source.skip_options()
            source.argument()
            while name.endswith("cites") and (source.option() or source.is_at("{")):
                source.skip_options()
                source.argument()
            if is_citation:
                before[-1] = before[-1].rstrip(" \n")
            return "" if is_citation else OMISSION
        if (character := commands.character(name)) is not None:
            # TeX drops the space after a command, as in Stra\ss e. Authors forget it after a name.
            if name.isalpha() and len(character) == 1 and character.isalpha():
                source.take(_SPACE)
            return character
        return "".join(self._unknown(source))

    def _unknown(self, source: Cursor) -> Iterator[str]:
        """The arguments of a command that is not known are text, unless they look like keys."""
        source.take(_LENGTH)
        if source.is_at("["):
            source.option()
        joint = ""
        while source.is_at("{"):
            argument = source.argument()
            text = self.text_of(argument)
            yield joint + (set_aside(text, Reason.CODE) if _KEY.fullmatch(argument) else text)
            joint = " "

    def _arguments(self, name: str, source: Cursor, before: list[str]) -> Iterator[str]:
        if name in _INCLUDES and not (self._in_preamble or self._has_included):
            self._has_included = True
            self._file.doubt("the files that it includes are read only if you name them too")
        for use in commands.ARGUMENTS[name]:
            source.skip_options()
            if name == "cmidrule":
                source.take(_TRIM)
            argument = source.argument(whole_word=name == "input")
            if use in "ds":
                yield " " if use == "s" else ""
                continue
            text = self.text_of(argument)
            if name == "title":
                self.title = text
            elif use == "n":
                self.notes.append(text if name == "thanks" or not self._in_preamble else "")
            elif use == "c":
                yield set_aside(" ".join(text.replace(BREAK, " ").split()), Reason.CODE)
            elif use == "t":
                yield as_term(text)
            elif use == "r":
                yield superscript(text, before[-1])
            else:
                yield BREAK + text + BREAK if use == "p" else text

    def _environment(self, edge: str, source: Cursor) -> str:
        full_name = source.argument()
        name = full_name.removesuffix("*")
        if name in _TABLES:
            self._tables = max(self._tables + (1 if edge == "begin" else -1), 0)
        if edge == "end":
            return BREAK
        if name in commands.FORMULAS:
            # A macro may hold its end, and then the next end is another formula's.
            named = rf"\s*\{{{re.escape(full_name)}\}}"
            whole = re.compile(rf"(?:(?!\\(?:begin|end){named})(?s:.))*+\\end{named}")
            if not source.take(whole):
                source.take(_REST_OF_PARAGRAPH)
            return OMISSION
        title = source.option() or ""
        for _ in range(commands.LAYOUTS.get(name, 0) + (full_name == "tabular*")):
            source.skip_options()
            source.argument()
        if name in commands.FLOATS:
            self.notes.append(self.text_of(source.up_to(f"\\end{{{full_name}}}")))
            return ""
        titles = [title] if _TITLE.fullmatch(title) else []
        if source.is_at("{"):
            titles.append(source.argument())
        return BREAK + "".join(self.text_of(each) + BREAK for each in titles)

    def _define(self, source: Cursor) -> str:
        defined = _DEFINED.match(source.argument() if source.is_at("{") else source.take(_DEFINED))
        count, default = source.option() or "", source.option()
        body = source.argument()
        if defined:
            number = int(count) if re.fullmatch("[1-9]", count) else len(defined[2]) // 2
            self._macros[defined[1]] = _Macro(number, default, body)
        return ""

    def _expand(self, name: str, source: Cursor) -> str:
        count, default, body = self._macros[name]
        arguments = [] if default is None else [source.option() or default]
        arguments += [source.argument() for _ in range(count - len(arguments))]
        pieces = re.split("#([1-9])", body)
        pieces[1::2] = ["".join(arguments[int(n) - 1 : int(n)]) for n in pieces[1::2]]
        self._allowance -= sum(map(len, pieces)) + 1
        if self._allowance < 0:
            raise CorpusError("its macros expand past the limit of ten times its length")
        # Only a macro that names itself could go on for ever.
        self._expanding.append(name if f"\\{name}" in body else "")
        text = self.text_of("".join(pieces))
        self._expanding.pop()
        return text
