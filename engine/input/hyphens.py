"""Joining lines, and telling a split word (inter-/national) from a compound (long-/run)."""

import re
from collections import Counter
from collections.abc import Iterable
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
_COMMON_ZIPF = 3.0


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
    if line.endswith(_HYPHENS) and len(line) > 1 and line[-2] not in "- \t\xa0—–":
        return _PENDING
    return " "


def join_lines(lines: Iterable[str]) -> str:
    """The lines of one paragraph as one line. The whole document must then go through `heal`."""
    spaced = (" ".join(line.split()) for line in lines)
    return "".join(line + joint(line) for line in spaced if line).rstrip()


def heal(text: str) -> str:
    """Close each line end after a hyphen, dropping the hyphen if it only split a word.

    The spelling that the document uses elsewhere decides. Failing that, a document that is
    seen never to split words keeps its hyphens, and general English judges the rest.
    """
    if _PENDING not in text:
        return text
    pieces = text.split(_PENDING)
    halves = [_halves(pieces[i], pieces[i + 1]) for i in range(len(pieces) - 1)]
    spellings = _spellings(pieces)
    splits_words = _splits_words(halves, spellings)
    for i, (left, right) in enumerate(halves):
        if right in _CONJUNCTIONS and pieces[i + 1].startswith(_HYPHENS, len(right)):
            continue  # up-/to-date
        if right in _CONJUNCTIONS and not _is_word(left + right, spellings):
            pieces[i] += " "
        elif splits_words and _is_split(left, right, spellings):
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
        for word in _WORD.findall(plain(chunk).lower()):
            parts = word.split("-")
            for spelling in (*parts, *map("{}-{}".format, parts, parts[1:])):
                spellings[spelling] += count
    return spellings


def _uses(left: str, right: str, spellings: Counter[str]) -> tuple[int, int]:
    """The document's uses of the halves written solid, and written with a hyphen."""
    return spellings[f"{left}{right}".lower()], spellings[f"{left}-{right}".lower()]


def _is_word(word: str, spellings: Counter[str], least_zipf: float = _COMMON_ZIPF) -> bool:
    """Whether the document uses `word`, or general English does often enough."""
    if spellings[word.lower()]:
        return True
    from wordfreq import zipf_frequency

    return zipf_frequency(word, "en") >= least_zipf


def _splits_words(halves: list[tuple[str, str]], spellings: Counter[str]) -> bool:
    """False if the wrapping is seen to break only at hyphens that the words already had."""
    uses = [_uses(left, right, spellings) for left, right in halves if left and right]
    solid = sum(solid > hyphenated for solid, hyphenated in uses)
    kept = sum(hyphenated > solid for solid, hyphenated in uses)
    return kept < 5 or solid * 3 > kept


def _is_split(left: str, right: str, spellings: Counter[str]) -> bool:
    if not (left + right).isalpha() or min(len(left), len(right)) < 2:
        return False
    if right[0].isupper() != left[-1].isupper():
        return False
    solid, hyphenated = _uses(left, right, spellings)
    if solid != hyphenated:
        return solid > hyphenated
    return _is_word(left + right, spellings, _KNOWN_ZIPF) or not (
        _is_word(left, spellings) and _is_word(right, spellings)
    )
