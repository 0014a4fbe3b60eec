"""Joining lines, and telling a split word (inter-/national) from a compound (long-/run)."""

import re
from collections import Counter
from collections.abc import Iterable
from enum import Enum
from itertools import pairwise
from unicodedata import normalize

from engine.languages.facts import Language
from engine.languages.frequencies import band_of
from engine.reading.patterns import lazy
from engine.reading.term_marks import keeping_terms

# Stands for a line end after a hyphen until `heal` has judged it. No other return is left in text.
_PENDING = "\r"
_HYPHENS = ("-", "\u2010", "\u2011")
_WORD = lazy(r"[^\W_]+(?:-[^\W_]+)*")
_GAP_IN_WORD = lazy(r"- (?<=[^\W\d_]{2}- )([^\W\d_A-Z]{2,})(?![\w-])")
# Old print and its OCR have these for a hyphen at the end of a line.
_OLD_HYPHENS = {mark: lazy(mark + r"(?<=[^\W\d_].)(\s{1,9})(\w\S*)") for mark in "¬⸗"}
_LONGEST_WORD = 60
_NEARBY = 20_000
# Zipf frequencies: 2 is ten uses in a hundred million words, and each step is ten times more.
_LEAST_ZIPF = 1.5
_KNOWN_ZIPF = 2.0
_WORD_ZIPF = 3.0
_COMMON_ZIPF = 3.5

_Verdict = Enum("_Verdict", "SPLIT COMPOUND UNCLEAR")


def plain(text: str) -> str:
    """`text` with the differences gone that must not sway a decision, such as ligatures."""
    if text.isascii():
        return text
    folded = normalize("NFKC", text.replace("\xad", "").replace("…", "."))
    return folded.replace("\u2010", "-")


def joint(line: str) -> str:
    """What comes between `line` and the line that continues it."""
    if line.endswith("\xad"):
        return ""
    if line.endswith(_HYPHENS) and len(line) > 1 and line[-2] not in "-/ \t\xa0—–":
        return _PENDING
    return " "


def join_lines(lines: Iterable[str]) -> str:
    """The lines of one paragraph as one line. The whole document must then go through `heal`."""
    spaced = [" ".join(line.split()) for line in lines]
    return "".join([line + joint(line) for line in spaced if line]).rstrip()


@keeping_terms
def heal(text: str, language: Language) -> str:
    """Close each line end after a hyphen, dropping the hyphen if it only split a word.

    The spelling that the document uses elsewhere decides, and failing that general use.
    What is still unclear goes the way of the document's clear cases.
    """
    if _PENDING not in text:
        return text
    pieces = text.split(_PENDING)
    halves = [_halves(before, after) for before, after in pairwise(pieces)]
    spellings = _spellings(pieces)
    verdicts = [_verdict(left, right, spellings, language) for left, right in halves]
    split, kept = verdicts.count(_Verdict.SPLIT), verdicts.count(_Verdict.COMPOUND)
    dropped = {_Verdict.SPLIT, _Verdict.UNCLEAR} if split * 3 > kept else {_Verdict.SPLIT}
    if kept >= 5 and split * 3 <= kept:
        dropped = set()  # The wrapping only ever broke at hyphens that were there.
    for i, (verdict, (_, right)) in enumerate(zip(verdicts, halves, strict=True)):
        if right in language.coordinators and pieces[i + 1].startswith(_HYPHENS, len(right)):
            continue  # up-/to-date
        if right in language.coordinators and verdict is not _Verdict.SPLIT:
            pieces[i] += " "
        elif verdict in dropped:
            pieces[i] = pieces[i][:-1]
    return "".join(pieces)


def mend(text: str, language: Language) -> str:
    """Close the gap in *ex- changer*, which is left where lines were joined blindly.

    The text or the language must know the whole word, since *pre- and* and a dash look the same.
    """
    for mark, pattern in _OLD_HYPHENS.items():
        if mark in text:
            text = pattern.sub(_rejoined, text)
    mended: dict[tuple[str, str], str] = {}

    def closed(gap: re.Match[str]) -> str:
        left, _ = _halves(text[max(gap.start() - _LONGEST_WORD, 0) : gap.start() + 1], "")
        if (left, gap[1]) not in mended:
            nearby = text[max(gap.start() - _NEARBY, 0) : gap.end() + _NEARBY]
            mended[left, gap[1]] = _between(left, gap[1], nearby, language) + gap[1]
        return mended[left, gap[1]]

    return _GAP_IN_WORD.sub(closed, text)


def _rejoined(gap: re.Match[str]) -> str:
    """A page break moves to the end of the word."""
    return ("-" if gap[2].istitle() else "") + gap[2] + "\f" * gap[1].count("\f")


def _between(left: str, right: str, nearby: str, language: Language) -> str:
    """What should stand between two halves that a hyphen and a space now part."""
    if right in language.coordinators:
        return "- "
    whole, first, second = (_zipf(word, language) for word in (left + right, left, right))
    if right in language.stop_words:
        return "" if whole >= _WORD_ZIPF > first and left.islower() else "- "
    if _has_word(nearby, left + right):
        return ""
    if _has_word(nearby, f"{left}-{right}"):
        return "-"
    return "" if whole >= _COMMON_ZIPF or whole > max(min(first, second) - 0.5, 0) else "- "


def _has_word(text: str, word: str) -> bool:
    """Whether a word of `text` starts so, with or without a capital."""
    return any(f" {each}" in text for each in (word.lower(), word.capitalize()))


def _halves(before: str, after: str) -> tuple[str, str]:
    """The runs of letters and digits on either side of the hyphen."""
    left = re.match(r"[^\W_]*", plain(before[-_LONGEST_WORD:-1])[::-1])
    right = re.match(r"[^\W_]*", plain(after[:_LONGEST_WORD]))
    return left[0][::-1] if left else "", right[0] if right else ""


def _spellings(pieces: list[str]) -> Counter[str]:
    """How often each word and each hyphenated pair stands whole, away from the broken ones."""
    chunks: Counter[str] = Counter()
    for i, piece in enumerate(pieces):
        chunks.update(piece.split()[min(i, 1) : -1 if i < len(pieces) - 1 else None])
    spellings: Counter[str] = Counter()
    for chunk, count in chunks.items():
        if chunk.isascii() and chunk.isalpha():
            spellings[chunk.lower()] += count
            continue
        for word in _WORD.findall(plain(chunk).lower()):
            parts = word.split("-")
            for spelling in (*parts, *map("{}-{}".format, parts, parts[1:])):
                spellings[spelling] += count
    return spellings


def _verdict(left: str, right: str, spellings: Counter[str], language: Language) -> _Verdict:
    if not (left + right).isalpha() or min(len(left), len(right)) < 2:
        return _Verdict.COMPOUND
    if right[0].isupper() != left[-1].isupper():
        return _Verdict.COMPOUND
    solid, hyphenated = spellings[f"{left}{right}".lower()], spellings[f"{left}-{right}".lower()]
    if solid != hyphenated:
        return _Verdict.SPLIT if solid > hyphenated else _Verdict.COMPOUND
    whole = _zipf(left + right, language)
    if right in language.coordinators and whole < _WORD_ZIPF:
        return _Verdict.COMPOUND
    if language.closes_compounds or language.frequency_list is None:
        return _Verdict.SPLIT
    rarer, commoner = sorted(
        _COMMON_ZIPF if spellings[half.lower()] else _zipf(half, language) for half in (left, right)
    )
    if whole >= _COMMON_ZIPF or commoner < _KNOWN_ZIPF or whole > max(rarer - 0.5, 0):
        return _Verdict.SPLIT
    return _Verdict.UNCLEAR if whole >= _KNOWN_ZIPF or rarer < _WORD_ZIPF else _Verdict.COMPOUND


def _zipf(word: str, language: Language) -> float:
    zipf = 9 - band_of(word.casefold(), language.frequency_list) / 100
    return zipf if zipf > _LEAST_ZIPF else 0.0
