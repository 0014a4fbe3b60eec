"""A noun's gender by analogy: it is that of the treebank's nouns with the same ending."""

import lzma
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from engine.languages.facts import Language

GENDERS_FILE = "genders.tsv.xz"

_BACK_OFF = 2.0
"""The nouns with a shorter ending weigh as much as this many with the longer one."""


class Genders:
    """From nouns in lower case, each with a letter for its gender."""

    def __init__(self, nouns: Iterable[Sequence[str]]) -> None:
        self._by_ending: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for noun, gender in nouns:
            for ending in _endings(noun):
                self._by_ending[ending][gender] += 1

    def likeliest(self, noun: str, allowed: Sequence[str]) -> str:
        """Each longer ending refines the chances that the shorter ones gave."""
        chances = dict.fromkeys(allowed, 0.0)
        for counts in filter(None, map(self._by_ending.get, _endings(noun.lower()))):
            total = counts.total() + _BACK_OFF
            chances = {g: (counts[g] + _BACK_OFF * chances[g]) / total for g in allowed}
        return max(allowed, key=chances.__getitem__)


@cache
def treebank_genders(language: Language) -> Genders:
    table = lzma.decompress((language.folder / GENDERS_FILE).read_bytes()).decode()
    return Genders(line.split("\t") for line in table.splitlines())


def _endings(noun: str) -> list[str]:
    """Shortest first, from none at all to the whole noun."""
    return [noun[start:] for start in range(len(noun), -1, -1)]
