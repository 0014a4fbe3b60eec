"""Joining lines, and telling a split word (inter-/national) from a compound (long-/run)."""

import re
from collections import Counter
from collections.abc import Iterable
from enum import Enum
from itertools import pairwise
from unicodedata import normalize

# Stands for a line end after a hyphen until `heal` has judged it. No other return is left in text.
_PENDING = "\r"
_HYPHENS = ("-", "\u2010", "\u2011")
_WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
# "pre- and post-war": the hyphen waits for a word further on.
_CONJUNCTIONS = frozenset("and or nor to vs versus und oder bis en of et ou".split())
_LONGEST_WORD = 60
# Zipf frequencies: 2 is ten uses in a hundred million words, and each step is ten times more.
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
    spaced = (" ".join(line.split()) for line in lines)
    return "".join(line + joint(line) for line in spaced if line).rstrip()


def heal(text: str) -> str:
    """Close each line end after a hyphen, dropping the hyphen if it only split a word.

    The spelling that the document uses elsewhere decides, and failing that general English.
    What is still unclear goes the way of the document's clear cases.
    """
    if _PENDING not in text:
        return text
    pieces = text.split(_PENDING)
    halves = [_halves(before, after) for before, after in pairwise(pieces)]
    spellings = _spellings(pieces)
    verdicts = [_verdict(left, right, spellings) for left, right in halves]
    split, kept = verdicts.count(_Verdict.SPLIT), verdicts.count(_Verdict.COMPOUND)
    dropped = {_Verdict.SPLIT, _Verdict.UNCLEAR} if split * 3 > kept else {_Verdict.SPLIT}
    if kept >= 5 and split * 3 <= kept:
        dropped = set()  # The wrapping only ever broke at hyphens that were there.
    for i, (verdict, (_, right)) in enumerate(zip(verdicts, halves, strict=True)):
        if right in _CONJUNCTIONS and pieces[i + 1].startswith(_HYPHENS, len(right)):
            continue  # up-/to-date
        if right in _CONJUNCTIONS and verdict is not _Verdict.SPLIT:
            pieces[i] += " "
        elif verdict in dropped:
            pieces[i] = pieces[i][:-1]
    return "".join(pieces)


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


def _verdict(left: str, right: str, spellings: Counter[str]) -> _Verdict:
    if not (left + right).isalpha() or min(len(left), len(right)) < 2:
        return _Verdict.COMPOUND
    if right[0].isupper() != left[-1].isupper():
        return _Verdict.COMPOUND
    solid, hyphenated = spellings[f"{left}{right}".lower()], spellings[f"{left}-{right}".lower()]
    if solid != hyphenated:
        return _Verdict.SPLIT if solid > hyphenated else _Verdict.COMPOUND
    from wordfreq import zipf_frequency

    whole = zipf_frequency(left + right, "en")
    rarer, commoner = sorted(
        _COMMON_ZIPF if spellings[half.lower()] else zipf_frequency(half, "en")
        for half in (left, right)
    )
    if whole >= _COMMON_ZIPF or commoner < _KNOWN_ZIPF or whole > max(rarer - 0.5, 0):
        return _Verdict.SPLIT
    return _Verdict.UNCLEAR if whole >= _KNOWN_ZIPF or rarer < _WORD_ZIPF else _Verdict.COMPOUND
