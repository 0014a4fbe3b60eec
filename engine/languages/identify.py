"""Which language a passage is in, by naive Bayes over the common words of every language.

Evidence is in bels: a word gives a language 2 less than another if it is 100 times rarer there.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain, repeat
from math import isqrt
from pathlib import Path

import numpy as np
import regex

from engine.arrays import Floats, Ints, blocks
from engine.languages.language import LANGUAGES, Language

WORDS_FILE = Path(__file__).with_name("common_words.npz")
"""benchmarks/count_words.py writes it. A frequency is stored as ten times its Zipf value."""

_SYLLABLES = r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]"
# A lone Latin letter is as often a variable as a word. What holds a symbol is a name or code.
_CLUE = regex.compile(
    rf"{_SYLLABLES}|(?<![[\w/\\@#$<=.-]--{_SYLLABLES}])(?![a-z]\b)"
    rf"[[\p{{L}}\p{{M}}]--{_SYLLABLES}]++(?![\d_=/@]|\.[a-z])",
    regex.VERSION1,
)

_PARAGRAPHS = regex.compile(r"(?s).{1,60}+[^\n]*+(?:.{1,60}+\Z)?")

_STRONGEST = 3.0
"""No word counts for more than this against a language, since any text may quote another."""
_PLAIN, _PLAIN_PER_WORD = 6.0, 0.4
"""The lead that makes a passage plainly foreign. Danish has a small one over Norwegian."""
_FUNCTION_ZIPF, _COMMON_ZIPF = 6.0, 5.0
_LEAST_COVERAGE = 0.45
"""With less of its usual share of common words, a passage is a list or in a language we lack."""
_LEAST_TELLING = 0.25
"""Some of the passages of a text in Latin will pass for Catalan, but fewer than this."""
_MOST_COVERAGE = 0.7
_PASSAGE, _MOST_PASSAGES = 300, 48


@dataclass(frozen=True)
class _Table:
    """Row 0 is for a word that is not listed. A column is one of `languages`."""

    languages: list[Language]
    rows: dict[str, int]
    zipf: Ints

    @cached_property
    def coverage(self) -> Floats:
        """The share of each language's running words that are common ones."""
        common = (column[column >= 10 * _COMMON_ZIPF] for column in self.zipf.T)
        # A language with two scripts is listed twice over.
        return np.minimum([(10 ** (zipf / 10 - 9)).sum() for zipf in common], _MOST_COVERAGE)

    def evidence(self, rows: Ints) -> Floats:
        zipf = self.zipf[rows].astype(np.float32) / 10
        found: Floats = np.maximum(zipf - zipf.max(axis=1, keepdims=True), -_STRONGEST)
        return found


@cache
def _table() -> _Table:
    with np.load(WORDS_FILE) as stored:
        words, codes = stored["words"].tobytes().decode().split("\n"), stored["codes"].tolist()
        rows = dict(zip(words, range(len(words)), strict=True))
        return _Table([LANGUAGES[code] for code in codes], rows, stored["zipf"])


def clues(text: str) -> list[str]:
    """The words of a text, or its characters where they are syllables."""
    found: list[str] = _CLUE.findall(text.replace("İ", "i").casefold(), concurrent=False)
    return found


def is_identifiable(language: Language) -> bool:
    return language in _table().languages


def language_of_each(texts: Sequence[str], expected: Language) -> list[Language | None]:
    """`expected`, unless most of a text is plainly in another language. None if nothing tells.

    Passages from all over a text vote, each with its number of function words.
    """
    languages, found = _table().languages, []
    for block in blocks(len(texts), 2000):
        passages = [list(_passages(text)) for text in texts[block]]
        owners = np.repeat(np.arange(len(passages)), list(map(len, passages)))
        verdicts, weights = _judged(chain.from_iterable(passages), expected)
        votes = np.zeros((len(passages), len(languages)))
        np.add.at(votes, (owners, verdicts), weights)
        told = np.bincount(owners, weights > 0) >= _LEAST_TELLING * np.bincount(owners)
        winners = zip(votes.argmax(axis=1).tolist(), told.tolist(), strict=True)
        found += [languages[winner] if is_told else None for winner, is_told in winners]
    return found


def foreignness(words: Sequence[str], expected: Language) -> Floats:
    """For each word, the most that it can add to another language's lead over `expected`."""
    table = _table()
    rows = np.fromiter(map(table.rows.get, words, repeat(0)), np.intp, len(words))
    others = np.flatnonzero(~np.fromiter(map(str.isascii, words), bool, len(words)))
    rows[others] = 0
    pieces = [_rows(clues(words[id])) for id in others.tolist()]
    owners = np.append(np.arange(len(words)), others.repeat(list(map(len, pieces))))
    listed = np.append(rows, np.fromiter(chain.from_iterable(pieces), np.intp))
    leads = -table.evidence(listed[listed > 0])[:, table.languages.index(expected)]
    return np.bincount(owners[listed > 0], leads, len(words)).astype(np.float32)


def may_be_foreign(foreignness: Floats, words: Ints) -> Ints:
    """The passages that are worth judging, from each one's total `foreignness` and its length."""
    return np.flatnonzero(foreignness >= np.maximum(_PLAIN, _PLAIN_PER_WORD * words / 2))


def _passages(text: str) -> Iterator[str]:
    if len(text) <= 3 * _PASSAGE:
        # Each paragraph has a vote of its own, but a short one goes with the next.
        yield from _PARAGRAPHS.findall(text) or [""]
        return
    step = len(text) // min(isqrt(len(text) // 100), _MOST_PASSAGES)
    for start in range(0, len(text) - step + 1, step):
        yield text[start : start + _PASSAGE]


def _rows(words: Iterable[str]) -> list[int]:
    row_of = _table().rows.get
    return [row_of(word, 0) for word in words]


def _judged(passages: Iterable[str], expected: Language) -> tuple[Ints, Ints]:
    """The column of each passage's language, and its vote, which is 0 if it does not tell."""
    table = _table()
    # A word is evidence once, or a table that repeats one code would be in that code's language.
    counted = [Counter(["", *clues(passage)]) for passage in passages]
    listed = list(map(_rows, counted))
    uses = np.fromiter(chain.from_iterable(each.values() for each in counted), np.intp)
    sizes = np.fromiter(map(len, listed), np.intp)
    rows, starts = np.fromiter(chain.from_iterable(listed), np.intp), np.cumsum(sizes) - sizes
    scores = np.add.reduceat(table.evidence(rows), starts)
    own = table.languages.index(expected)
    lead = scores.max(axis=1) - scores[:, own]
    needed = np.maximum(_PLAIN, _PLAIN_PER_WORD * np.add.reduceat(rows > 0, starts, dtype=int))
    verdicts = np.where(lead >= needed, scores.argmax(axis=1), own)
    zipf = table.zipf[rows, np.repeat(verdicts, sizes)] / 10
    function = np.add.reduceat((zipf >= _FUNCTION_ZIPF) * uses, starts)
    common = np.add.reduceat(zipf >= _COMMON_ZIPF, starts, dtype=int)
    tells = common >= _LEAST_COVERAGE * table.coverage[verdicts] * (sizes - 1)
    # A list has few common words, but may still fit one language far better than any other.
    tells |= np.diff(np.sort(scores)[:, -2:])[:, 0] >= _PLAIN
    # A text is not shown to be in the expected language merely by being too short to be foreign.
    others = np.delete(scores, own, axis=1).max(axis=1)
    tells &= (verdicts != own) | (scores[:, own] - others >= _STRONGEST) | (needed > _PLAIN)
    return verdicts, np.where(tells, np.maximum(function, 1), 0)
