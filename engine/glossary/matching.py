"""Which entry a row of the list of terms, or a typed phrase, belongs to.

Entries are found by their spellings, keyed afresh, so they outlast any change in how keys are made.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from operator import attrgetter

import numpy as np

from engine.counts.many_phrases import PhraseFinder
from engine.counts.spellings import respelt
from engine.errors import QueryError
from engine.glossary.model import Concept, Contents, folded, free_key, is_acronym
from engine.glossary.occurrences import hits_of_spellings
from engine.index.hits import HitGroups
from engine.index.index import Index
from engine.index.word_classes import without_classes
from engine.terms.listing import Terms
from engine.terms.results import Term, TermList

_PARTS = re.compile(r"[^\s\-‐‑–]+")
_POSSESSIVE = re.compile(r"(?<!\S)[a-z]\w*(?:['’]s|s['’])(?= )")
_PLURALS_TO_AGREE_ON = 8
_SHORTEST_PART = 2
_LONGEST_INITIALISM = 4
_LONGEST_KEY = 60


class Matcher:
    def __init__(self, finder: PhraseFinder, terms: Terms) -> None:
        self._index = finder.selection.index
        self._rows = _RowFinder(finder, terms)
        self._keyed: tuple[Contents, dict[str, list[Concept]]] = Contents(), {}
        self.key = self._rows.key
        self.hits_of_rows = self._rows.hits

    def rows_of(self, entries: Iterable[Concept]) -> list[Term]:
        """The rows with a spelling of these entries, whether or not they decide the rows."""
        return self._rows.with_keys([key for entry in entries for key in self._keys_of(entry)])

    def entry_of(self, contents: Contents, row: Term) -> Concept | None:
        """The entry that decides a row. To reject a mere variant of it does not."""
        found = (entry for key in self._rows.keys_of(row) for entry in self._having(contents, key))
        claims = [(self._claim(entry, row), entry) for entry in found]
        claim, entry = max(claims, key=lambda each: each[0], default=(0, None))
        return entry if claim else None

    def identify(self, contents: Contents, subject: str | Term) -> tuple[Concept, str]:
        """The entry for a row or a phrase, which may be a new blank one, and which term it means.

        An inflection or an acronym means its row's term. Any other phrase is itself, as typed.
        """
        if isinstance(subject, Term):
            blank = Concept(free_key(contents.entries, subject.key), subject.term)
            entry = self.entry_of(contents, subject) or blank
            return entry, self.term_like(entry, subject.term) or entry.term
        if found := self.stored(contents, subject):
            entry, term = found
            return entry, entry.term if _is_found_acronym(entry, term) else term
        if (plain := without_classes(self._index, subject)) != subject:
            return self.identify(contents, plain)
        row = self.row_of(subject)
        if row is None:
            return self.blank(contents, subject), subject
        if any(self.is_same(subject, acronym) for acronym in row.acronyms):
            return self.identify(contents, row)
        listed = self._listed_form(subject, row)
        # An acronym may have been reviewed before a document showed what it stands for.
        known = self.entry_of(contents, row) if listed == row.term else None
        if known and is_acronym(known.term):
            return known, known.term
        if listed is None or self._stays_as_typed(subject, listed, row):
            return self.blank(contents, subject), subject
        return self.stored(contents, listed) or (self.blank(contents, listed), listed)

    def blank(self, contents: Contents, term: str) -> Concept:
        """A new entry, with a key that no other has."""
        return Concept(free_key(contents.entries, self.key(term)), term)

    def accepted_with(self, contents: Contents, spelling: str) -> Concept | None:
        """The accepted entry of the row that has this spelling."""
        row = self.row_of(spelling)
        entry = self.entry_of(contents, row) if row and self._listed_as(spelling, row) else None
        return entry if entry and entry.status == "accepted" else None

    def stored(self, contents: Contents, spelling: str) -> tuple[Concept, str] | None:
        """The entry that has this spelling in some inflection, and its term."""
        named = contents.naming(spelling)
        for entry in [named] if named else self._having(contents, self.key(spelling)):
            if term := self.term_like(entry, spelling):
                return entry, term
        return None

    def row_of(self, spelling: str) -> Term | None:
        rows = self._rows.with_keys([self.key(spelling)])
        return max(rows, key=lambda row: self.is_same(spelling, row.term), default=None)

    def is_variant(self, spelling: str) -> bool:
        """Whether the list has this spelling only under another."""
        row = self.row_of(spelling)
        return row is not None and not self.is_same(spelling, row.term)

    def term_like(self, entry: Concept, spelling: str) -> str | None:
        """The entry's term that is this spelling, or else an inflection of it."""
        if spelling == entry.term:
            return spelling
        exact = (term for term in entry.terms if folded(term) == folded(spelling))
        alike = (term for term in entry.terms if self.is_same(term, spelling))
        return next(exact, None) or next(alike, None)

    def is_same(self, a: str, b: str) -> bool:
        """Whether two spellings differ only in case and inflection."""
        if a == b:
            return True
        return _PARTS.sub("x", a) == _PARTS.sub("x", b) and self.is_inflection(a, b)

    def is_inflection(self, a: str, b: str) -> bool:
        """Whether two spellings have the same words in some inflection, however they are joined."""
        ours, theirs = _parts(a), _parts(b)
        if self.key(a) != self.key(b) or len(ours) != len(theirs):
            return False
        return all(self._is_same_word(*pair) for pair in zip(ours, theirs, strict=True))

    def has_other_modifier(self, a: str, b: str) -> bool:
        """Of two inflections: whether a word differs that would not in a true plural."""
        language, ours, theirs = self._index.language, _parts(a), _parts(b)
        changed = (n for n in range(len(ours) - 1) if ours[n] != theirs[n])
        modifies = any(ours[n + 1] not in language.function_words for n in changed)
        return modifies and not language.modifiers_agree

    def _is_same_word(self, a: str, b: str) -> bool:
        """Of two words with one key. A key drops symbols and possessives, and folds inflections."""
        return re.findall(r"\W", a.replace("’", "'")) == re.findall(r"\W", b.replace("’", "'"))

    def _listed_as(self, typed: str, row: Term) -> str | None:
        return next((each for each in (row.term, *row.variants) if self.is_same(typed, each)), None)

    def _listed_form(self, typed: str, row: Term) -> str | None:
        """As `_listed_as`, or else the headword if it is these words joined in another way."""
        listed = self._listed_as(typed, row)
        return row.term if not listed and self.is_inflection(typed, row.term) else listed

    def _stays_as_typed(self, typed: str, listed: str, row: Term) -> bool:
        """The headword's own words need no respelling, though a variant has them in the plural."""
        has_own_words = _parts(typed) in (_parts(listed), _parts(row.term))
        return (
            has_own_words or _is_plural_name(listed, typed) or self._is_the_only_number(typed, row)
        )

    def _is_the_only_number(self, typed: str, row: Term) -> bool:
        """A plural that the user and the text agree on stays one: *rational expectations*."""
        is_made = folded(row.term) not in map(folded, row.forms)
        has_cases = bool(self._index.language.terminology.genders)
        is_habit = typed in row.forms and row.total >= _PLURALS_TO_AGREE_ON
        return is_made and is_habit and row.pos == "noun" and not has_cases

    def _claim(self, entry: Concept, row: Term) -> int:
        """How strongly an entry that shares a key with a row speaks for it. 0 is not at all."""
        if term := self.term_like(entry, row.term):
            return 3 + 2 * (folded(term) == folded(row.term)) + (term == entry.term)
        if entry.apart:
            return 0
        if entry.status in ("accepted", ""):
            return 1 + bool(entry.status)
        return int(is_acronym(entry.term) or self.key(row.term) in self._keys_of(entry))

    def _having(self, contents: Contents, key: str) -> list[Concept]:
        known, by_key = self._keyed
        if known is not contents:
            by_key, (gone, come) = dict(by_key), contents.changed_since(known)
            self.rows_of(come)  # All at once is far quicker than one by one.
            for entry in gone:
                for each in self._found_under(entry):
                    by_key[each] = [other for other in by_key[each] if other is not entry]
            for entry in come:
                for each in self._found_under(entry):  # A tie must not turn on history.
                    by_key[each] = sorted([*by_key.get(each, []), entry], key=attrgetter("key"))
            self._keyed = contents, by_key
        return by_key.get(key, [])

    def _found_under(self, entry: Concept) -> set[str]:
        """The keys of an entry's spellings, and of its headword's rows."""
        rows = self._rows.with_keys([self.key(entry.term)])
        return {*self._keys_of(entry), *(row.key for row in rows)}

    def _keys_of(self, entry: Concept) -> list[str]:
        spellings = (term for term in (*entry.terms, entry.found_as) if term)
        return list(dict.fromkeys([*map(self.key, spellings), entry.key]))


def is_possessive_of(spelling: str, headword: str) -> bool:
    """*Package's maintainer* is mere grammar, where *Down's syndrome* is a term of its own."""
    return len(_POSSESSIVE.findall(spelling)) > len(_POSSESSIVE.findall(headword))


def _is_plural_name(listed: str, typed: str) -> bool:
    """A name's plural is no dictionary form of its singular: *First Ones*, for *first one*."""
    pairs = zip(_PARTS.findall(listed), _parts(typed), strict=True)
    return any(word[0].isupper() and len(word) > len(own) for word, own in pairs)


def _is_found_acronym(entry: Concept, term: str) -> bool:
    return is_acronym(term) and any(other.found and other.term == term for other in entry.further)


def _parts(spelling: str) -> list[str]:
    return _PARTS.findall(spelling.lower())


class _RowFinder:
    """The rows of the list of terms that have a key, or that the documents spell otherwise."""

    def __init__(self, finder: PhraseFinder, terms: Terms) -> None:
        self._finder = finder
        self._index = finder.selection.index
        self._terms = terms
        self._rows: dict[str, list[Term]] = {}
        self._ids: dict[Term, int] = {}
        self.key = cache(self._key)

    def hits(self, rows: Sequence[Sequence[Term]], alone: bool = False) -> HitGroups:
        """For each list of rows that were found here, the occurrences that they count."""
        ids = np.array([self._ids[row] for some in rows for row in some], np.int32)
        groups = self._terms.hits_of_each(ids, alone) if len(ids) else HitGroups.of([])
        return groups.pooled(list(map(len, rows)))

    def keys_of(self, row: Term) -> list[str]:
        """The form of an adjective or a verb may be a noun of its own: *éolienne*, *building*."""
        spellings = (row.term, *row.variants, *(row.forms if row.pos == "noun" else ()))
        return list(dict.fromkeys([row.key, *map(self.key, spellings)]))

    def with_keys(self, keys: list[str]) -> list[Term]:
        if not self._index.is_tagged:
            return []
        if missing := {key for key in keys if key not in self._rows}:
            found: dict[str, list[Term]] = {key: [] for key in missing}
            for row in self._only(missing):
                for key in missing.intersection(self.keys_of(row)):
                    found[key].append(row)
            absent = [key for key, rows in found.items() if not rows]
            self._rows.update(found | self._spelt_otherwise(absent))
        return list(dict.fromkeys(row for key in keys for row in self._rows[key]))

    def _spelt_otherwise(self, keys: list[str]) -> dict[str, list[Term]]:
        """The rows for keys that the documents lack: *labor market*, for *labour market*."""
        if not keys:
            return {}
        rows = self._only({way for key in keys for way in (key, *_rejoined(key))})
        by_letters = dict(zip(_letters(self._index, [r.key for r in rows]), rows, strict=True))
        pairs = zip(keys, map(by_letters.get, _letters(self._index, keys)), strict=True)
        found = {key: [row] for key, row in pairs if row}
        counts = hits_of_spellings(self._finder, list(found)).counts
        return {key: found[key] for key, count in zip(found, counts, strict=True) if not count}

    def _only(self, keys: set[str]) -> list[Term]:
        listed = self._candidates.only(keys).matching
        rows = list(listed)
        self._ids.update(zip(rows, listed.ids.tolist(), strict=True))
        return rows

    @cached_property
    def _candidates(self) -> TermList:
        return self._terms.listed("score", rejected=True)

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
