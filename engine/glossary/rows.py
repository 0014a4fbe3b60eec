"""The rows of the list of terms that have a key, or that the documents spell otherwise."""

from collections.abc import Iterator
from functools import cache, cached_property

from engine.counts.spellings import respelt
from engine.errors import QueryError
from engine.glossary.occurrences import spelling_hits
from engine.glossary.termbases.concepts import folded
from engine.index.index import Index
from engine.index.selection import Selection
from engine.terms.api import Terms
from engine.terms.results.listing import Term, TermList

_SHORTEST_PART = 2
_LONGEST_INITIALISM = 4
_LONGEST_KEY = 60


class RowFinder:
    def __init__(self, selection: Selection, terms: Terms) -> None:
        self._selection = selection
        self._index = selection.index
        self._terms = terms
        self._rows: dict[str, list[Term]] = {}
        self.key = cache(self._key)

    def keys_of(self, row: Term) -> list[str]:
        """The form of an adjective or a verb may be a noun of its own: *éolienne*, *building*."""
        spellings = (row.term, *row.variants, *(row.forms if row.pos == "noun" else ()))
        return list(dict.fromkeys([row.key, *map(self.key, spellings)]))

    def with_keys(self, keys: list[str]) -> list[Term]:
        if not self._index.is_tagged:
            return []
        if missing := {key for key in keys if key not in self._rows}:
            found: dict[str, list[Term]] = {key: [] for key in missing}
            for row in self._candidates.only(missing):
                for key in missing.intersection(self.keys_of(row)):
                    found[key].append(row)
            absent = [key for key, rows in found.items() if not rows]
            self._rows.update(found | self._spelt_otherwise(absent))
        return list(dict.fromkeys(row for key in keys for row in self._rows[key]))

    def _spelt_otherwise(self, keys: list[str]) -> dict[str, list[Term]]:
        """The rows for keys that the documents lack: *labor market*, for *labour market*."""
        if not keys:
            return {}
        rows = list(self._candidates.only({way for key in keys for way in (key, *_rejoined(key))}))
        by_letters = dict(zip(_letters(self._index, [r.key for r in rows]), rows, strict=True))
        pairs = zip(keys, map(by_letters.get, _letters(self._index, keys)), strict=True)
        return {
            key: [row] for key, row in pairs if row and not len(spelling_hits(self._selection, key))
        }

    @cached_property
    def _candidates(self) -> TermList:
        return self._terms.terms(rejected=True)

    def _key(self, spelling: str) -> str:
        try:
            return self._terms.key(spelling) or folded(spelling)
        except QueryError:
            return folded(spelling)


def _rejoined(key: str) -> Iterator[str]:
    """The key with one gap closed or opened, or with one word's stops put in or left out."""
    words = key.split(" ") if len(key) <= _LONGEST_KEY else []
    for place, word in enumerate(words):
        before, after = words[:place], words[place + 1 :]
        cuts = range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)
        ways = [f"{word[:cut]} {word[cut:]}" for cut in cuts]
        if "." in word:
            ways.append(word.replace(".", ""))
        elif 1 < len(word) <= _LONGEST_INITIALISM:
            ways.append(".".join(word) + ".")
        yield from (" ".join([*before, way, *after]) for way in ways)
        if after:
            yield " ".join([*before, word + after[0], *after[1:]])


def _letters(index: Index, keys: list[str]) -> list[str]:
    """What all the ways to write each key share."""
    return [key.replace(" ", "").replace(".", "") for key in respelt(index, keys)]
