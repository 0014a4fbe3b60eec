"""Text to tokens, in three steps, of which only the first looks beyond whitespace.

1. `prepare` drops the marks around italics, and marks the stops and slashes that belong to a word.
2. One pattern takes the longest string that could be a token: *blood–brain*, but also *so–and*.
3. `_parts` cuts such a string at the symbols that turn out to stand between words.
"""

import re
from collections.abc import Container, Iterable
from functools import cache, cached_property
from itertools import groupby

import regex

from engine.languages.facts import Language
from engine.languages.segmenting import CutWord, Segmenter, has_unspaced_letter
from engine.languages.tags import UPOS
from engine.languages.tokens import (
    ADDRESS,
    MAX_WORD_LENGTH,
    NOTE_MARK,
    RAISED,
    Shape,
    shape_of,
    tidy,
    word_of,
)

# Code points that Unicode keeps for a program's own use.
_INITIAL_STOP, _INNER_SLASH = "\ufdd0", "\ufdd1"
_STARRED = re.compile(r"(\*(?<![\w*]\*)\*?)(?=\w)([^*\n]{1,2000})(?<=[\w.,!?])\1(?![\w*])")
_SLASH_BEFORE_WORDS = re.compile(r"/(?<=[^\W\d_]/)(?=([^\W\d_]+) ([^\W\d_]+))")
_ITALICS = re.compile(r"_(?<!\w_)(?=[^\s_])([^_\n]{1,2000})(?<=\S)_(?!\w)")
_LETTER_AND_STOP = re.compile(r"\.(?<=[^\W\d_a-z]\.)(?<![\w&/+°]..)(?=[^\S\n]+(\w+\.?))")
_LAST_WORD = re.compile(r"(?<!\S)\S+(?=\s+$)")

_LETTERS = rf"[[\p{{L}}\p{{N}}]--[{RAISED}]][[\p{{L}}\p{{N}}\p{{M}}\u200c\u200d]--[{RAISED}]]*+"
_HEBREW = r"[\u05d0-\u05ea]"
_LOCANT = r"(?:\d{1,2}|\p{L})['’′]?"
_PIECE = rf"""
    (?: (?:{_LOCANT}(?:,{_LOCANT}){{1,9}} | \d['’′] | \p{{L}}′)(?=-\p{{L}})    # N,N-  5′-
      | \d++(?:,\d++)++(?:{_LETTERS})?                                         # 1,000  2,500th
      | {_HEBREW}++(?:[״"”](?={_HEBREW}(?:ים|ות|ית?)?\b)|׳){_HEBREW}*+          # an acronym
      | {_LETTERS} )
    (?: (?=[(\[+\#⁺⁻{RAISED}])
        (?: \((?i:[ivx]{{1,4}})\) | \(\p{{Lu}}\) | (?<=\d{{3}})\(\p{{Ll}}\)    # iron(III) poly(A)
          | (?:\(\p{{L}}[\w,-]{{0,30}}\)|\[\p{{L}}(?:,\p{{L}})?\])(?=[\p{{Ll}}\d])  # benzo[a]pyrene
          | (?<=\b(?i:poly|bis|tris|tetrakis))\([\w,\-]{{1,60}}\)               # bis(2-ethylhexyl)
          | (?<=\p{{L}})\+\+\d*+(?!\w) | (?<=\b\p{{L}})\#(?!\w)                # C++  C#
          | (?<=\p{{L}}\d{{0,3}})\+(?![\w+]|/[-+−–])                           # CD4+
          | [{RAISED}]*[⁺⁻](?![{RAISED}]) | ⁻[{RAISED}]++ | (?<=\b10)[{RAISED}]++  # Ca²⁺  s⁻¹  10⁶
          | (?<=(?<!\p{{L}})(?:\p{{L}}|[kcdmµμn]m|ft))[²³](?![{RAISED}])       # R²  km²
        ) (?:{_LETTERS})? )*+
"""
_OPENING = rf"""
      (?<=^|[("“‘])\.(?=\p{{Lu}}{{2,}}\b|\p{{Ll}}{{2,}}\b)                     # .NET
    | \((?:[+−±-]|\d?[RSEZ](?:,\d?[RSEZ])*)\)-(?=\p{{L}})                      # (S)-ibuprofen
    | (?<=^|[^\w\#@&/]|^\#\S{{1,100}})[\#@](?=\w{{0,100}}\p{{L}})(?!{ADDRESS})_*+   # #rain  @ann
    | [{RAISED}]{{1,3}}(?=\p{{Lu}}\p{{Ll}}?(?!\p{{L}}))                        # ¹⁴C
"""
_INITIALISM = r"(?:(?:\p{L}\.){2,}+|\p{Lu}\p{Ll}?\.-?\p{Lu}\p{Ll}?\.)(?!\p{L})"  # U.S.  Ph.D.
_JOINED = rf"(?:(?:[-‐‑'’ʼ–&/.{_INNER_SLASH}]|_++|::){_PIECE})*+"

_DOUBTFUL_SYMBOL = regex.compile(r"([–&/.])(?=\w)")
_IS_WHOLE = regex.compile(rf"{ADDRESS}|{NOTE_MARK}|\d+(?:[.,]\d+)+|{_INITIALISM}.*").fullmatch
_FIRST_PIECE = regex.compile(r"\w*").match
_LAST_PIECE = regex.compile(r"(?r)[\w+#]*").match


class Tokeniser:
    """Splits the text of one language. `tokeniser` gives one that is ready."""

    def __init__(self, language: Language) -> None:
        self._language = language

    def prepare(self, text: str) -> str:
        """Settle what a chunk alone cannot show. No line has a bearing on another."""
        if "_" in text:
            text = _ITALICS.sub(r"\1", text)
        if "*" in text:
            text = _STARRED.sub(r"\2", text)
        if not self._language.head_first:
            text = _SLASH_BEFORE_WORDS.sub(self._slash, text)
        return _LETTER_AND_STOP.sub(self._stop_after_letter, text)

    def split_lines(self, chunks: str) -> list[str]:
        """The forms of prepared, whitespace-free chunks, one to a line. A line end is a form.

        Where a segmenter finds the words, each has its lemma and its tags after it, behind tabs.
        """
        segmenter, chunks = self._language.segmenter, tidy(chunks)
        if segmenter is None:
            return self._split(chunks)
        first, *lines = (self._segmented(line, segmenter) for line in chunks.split("\n"))
        return [*first, *(form for forms in lines for form in ("\n", *forms))]

    def _segmented(self, chunk: str, segmenter: Segmenter) -> list[str]:
        """Each word is annotated. What is in other letters is split as in any language."""
        if not has_unspaced_letter(chunk):
            return list(map(_as_loan, self._split(chunk)))
        forms: list[str] = []
        for is_own, run in groupby(segmenter.words(chunk), _is_unspaced_word):
            if is_own:
                forms += [segment.annotated for segment in run]
            else:
                forms += map(_as_loan, self._split("".join(segment.form for segment in run)))
        return forms

    def _split(self, chunks: str) -> list[str]:
        found: list[str] = self._token.findall(chunks, concurrent=False)
        forms: list[str] = []
        done = 0
        for at in [at for at, form in enumerate(found) if len(form) > 1 and not form.isalnum()]:
            forms += found[done:at]
            parts = self._parts(found[at].replace(_INITIAL_STOP, "."))
            forms += [part.replace(_INNER_SLASH, "/") for part in parts]
            done = at + 1
        return forms + found[done:]

    @cached_property
    def _token(self) -> regex.Pattern:
        elision = _any_of(self._language.elisions)
        fixed = _any_of(word for word in self._language.fixed_words if "'" in word)
        return regex.compile(
            rf"""
              \n | (?:[A-Za-z]{{2,}}+|[0-9]++)(?=[.,;:)"]*+$)  # the commonest, first for speed
            | [,)";:] | \.$ | \((?![-+−±\dRSEZ])
            | [A-Za-z]++(?:-[A-Za-z]++)*+(?=[,;)"]*+$)
            | {ADDRESS}
            | \x1b\[[0-9;?]*[A-Za-z]                         # a colour code is no part of a word
            | {fixed} | {elision}
            | \p{{Lu}}{_INITIAL_STOP}
            | {_INITIALISM}(?:-{_PIECE})*+
            | __{_LETTERS}(?:_{_LETTERS})*+__
            | (?:{_OPENING})?{_PIECE}{_JOINED}
              (?:(?<=[sS])(?<!['‘’]\S{{0,40}})['’]$)?        # workers’, but not ‘workers’
            | {NOTE_MARK} | \.{{2,}} | .
            """,
            regex.VERBOSE | regex.MULTILINE | regex.DOTALL | regex.VERSION1,
        )

    @cached_property
    def _clitics(self) -> regex.Pattern:
        clitic = _any_of(self._language.hyphenated_clitics)
        return regex.compile(rf"(.+?)({clitic}){{1,3}}")

    def _stop_after_letter(self, stop: re.Match[str]) -> str:
        """Tell an initial (*E. coli*, *John F. Kennedy*) from a letter (*lack vitamin D. Bone*)."""
        text, at, following = stop.string, stop.start() - 1, stop[1]
        if not text[at].isupper() or text.endswith((".", ".-"), 0, at) or following[0].isdigit():
            return "."
        if following[0].islower() or following[1:] == ".":
            return _INITIAL_STOP
        last = _LAST_WORD.search(text[max(at - 40, 0) : at].rpartition("\n")[2])
        before = last[0].lstrip("(“\"'‘") if last else ""
        is_label = before.lower() in self._language.lettered_nouns or before[-1:].isdigit()
        follows_noun = before.isalpha() and before.islower() and not self._is_function(before)
        ends = is_label or follows_noun or self._is_function(following.rstrip("."))
        return "." if ends else _INITIAL_STOP

    def _slash(self, slash: re.Match[str]) -> str:
        """Two words that modify a third are one, as with a hyphen: *a read/write head*."""
        right, head = slash[1], slash[2]
        line = slash.string[max(slash.start() - 60, 0) : slash.start()].rpartition("\n")[2]
        before, left = ["", "", *line.split()][-2:]
        # After another noun, the slash parts two phrases: gas chromatography/mass spectrometry.
        opens_phrase = self._is_function(before)
        are_words = left.isalpha() and not any(map(self._is_function, (left, right, head)))
        are_plural = left.endswith("s") and right.endswith("s")
        is_modifier = opens_phrase and are_words and head.islower() and not are_plural
        return _INNER_SLASH if is_modifier else "/"

    def _parts(self, found: str) -> list[str]:
        first, *rest = _DOUBTFUL_SYMBOL.split(found)
        if rest and _IS_WHOLE(found):
            return [found]
        parts = [first]
        for symbol, right in zip(rest[::2], rest[1::2], strict=True):
            left = parts[-1]
            if not left or len(left) > MAX_WORD_LENGTH or self._joins(left, symbol, right):
                parts[-1] += symbol + right
            elif symbol == "." and len(left) == 1 and left.isupper() and right[0].isalpha():
                parts[-1:] = left + symbol, right
            else:
                parts += symbol, *self._after_symbol(right)
        if self._language.hyphenated_clitics:
            return [form for part in parts for form in self._without_clitics(part)]
        return parts

    def _after_symbol(self, text: str) -> list[str]:
        """A word that has been cut free may open with an elision: *fini.L'homme*."""
        return self._token.findall(text) if self._language.elisions else [text]

    def _without_clitics(self, form: str) -> list[str]:
        match = self._clitics.fullmatch(form) if len(form) <= MAX_WORD_LENGTH else None
        if match is None or word_of(form) in self._language.fixed_words:
            return [form]
        return [match[1], *match.captures(2)]

    def _joins(self, before: str, symbol: str, after: str) -> bool:
        """Whether a symbol is inside one name, going by the letters on either side of it."""
        left, right = _LAST_PIECE(before)[0], _FIRST_PIECE(after)[0]
        if not left:
            return symbol == "–"
        if symbol == ".":
            return self._dot_joins(left, right, "." in before)
        if left.isdigit() and right[0].isdigit():
            return False  # 1990–95 and 3/4 are two numbers.
        grammatical = [self._is_function(side) for side in (left, right) if not _is_code(side)]
        if symbol == "–":
            is_dash = any(grammatical) or (left.islower() and right.istitle())
            return not (is_dash or left.isdigit() or right.isdigit())
        if symbol == "&" and left[0].isupper() and right[0].isupper():
            return True
        # I/O and km/h are names, but and/or and cats/dogs offer a choice of words.
        short = all(_is_code(side) or len(side) <= 2 for side in (left, right))
        return short and not any(grammatical) and not left.isdigit()

    def _dot_joins(self, left: str, right: str, in_name: bool) -> bool:
        """*Node.js* and *v1.2* are names. *closed.Pressure* and *erosion.14* lack a space."""
        if right[0].isdigit():
            return left[-1].isdigit() or (len(left) == 1 and left.isupper())
        if len(left) == 1:
            return len(right) == 1 or (left.islower() and right.islower())
        if left.lower() in self._language.abbreviations:
            return False
        if right[0].islower():
            if left.isdigit():
                return len(right) == 1  # 3.x, but not 1946.war
            return not (left.islower() and self._is_function(right))
        if right.istitle() and "_" not in right:
            is_file = left.isupper() and len(left) > 3  # README.Windows, but not DNA.Cells
            return (in_name or is_file) and not self._is_function(right)
        return right[0].isupper() and not (left.islower() and right.isupper())

    def _is_function(self, form: str) -> bool:
        return form.lower() in self._language.stop_words


@cache
def tokeniser(language: Language) -> Tokeniser:
    """Its pattern takes a while to compile, so each language has only one."""
    return Tokeniser(language)


def split(text: str, language: Language, known: Container[str] = ()) -> list[str]:
    """The forms of a short text, such as a query, exactly as the corpus is split.

    People type in lower case what only its capitals hold together (*tcp/ip*, *e. coli*), so a
    chunk that is one of the `known` words stays whole.
    """
    rules = tokeniser(language)
    chunks = rules.prepare(text).split()
    forms: list[str] = []
    for place, chunk in enumerate(chunks, 1):
        plain = chunk.isascii() and chunk.isalpha()
        may_be_known = place < len(chunks) or chunk[1:] != "."  # Not the end of “vitamin D.”
        has_no_capital = chunk.islower() or (language.segmenter and chunk.isalpha())
        if plain or (may_be_known and has_no_capital and word_of(chunk) == chunk in known):
            forms.append(chunk)
        else:
            forms += [form.partition("\t")[0] for form in rules.split_lines(chunk)]
    return forms


def _is_unspaced_word(segment: CutWord) -> bool:
    return segment.form[0].isalnum() and bool(has_unspaced_letter(segment.form))


def _as_loan(form: str) -> str:
    """Among Chinese or Japanese words, one in other letters names something."""
    shape = shape_of(form)
    if shape == Shape.OTHER:
        return form  # A stop that is annotated would end no sentence.
    upos = {Shape.NUMBER: UPOS.NUM, Shape.LOWER: UPOS.NOUN}.get(shape, UPOS.PROPN)
    return CutWord(form, "", upos).annotated


def _is_code(piece: str) -> bool:
    """Whether this is an acronym, a symbol or a capital letter: *TCP*, *mRNA*, *H2*, *I*."""
    return piece.isupper() or any(sign.isupper() or sign in "+0123456789" for sign in piece[1:])


def _any_of(spellings: Iterable[str]) -> str:
    """A pattern for these in either case and with any apostrophe or hyphen."""
    longest_first = sorted(spellings, key=lambda spelling: (-len(spelling), spelling))
    choice = "|".join(longest_first).replace("'", "['’ʼ]").replace("-", "[-‐‑]")
    return f"(?i:{choice})" if choice else "(?!)"
