"""What a decisions file holds."""

import re
import secrets
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from engine.glossary.termbases.concepts import Concept, Stored, folded

StopKind = Literal["stop_list", "stop_words"]
Stop = tuple[StopKind, str]

STOP_KINDS: tuple[StopKind, ...] = get_args(StopKind)

_WORD = re.compile(r"\w+")


class MadeOn(Stored, frozen=True):
    """The text that decisions were made on. None of its words is kept.

    `sources` gives each place a digest of its bytes. `sentences` has the lowest of their hashes.
    """

    sources: dict[str, str] = {}  # noqa: RUF012 (msgspec makes a new one each time)
    language: str = ""
    sentences: tuple[int, ...] = ()


class Contents(Struct, frozen=True, dict=True):
    """Never changed in place, so one thread can read it while another saves.

    `taken` has, for each other decisions file, the digests of its lines that have been taken in
    or overruled. That is what keeps them from coming back.
    """

    entries: Mapping[str, Concept] = {}
    stops: frozenset[Stop] = frozenset()
    taken: Mapping[str, frozenset[str]] = {}
    made_on: MadeOn = MadeOn()

    def completed(self, language: str) -> "Contents":
        """With an id of its own for each entry, and this language for each that has none."""
        entries, ids = dict(self.entries), {""}
        for key, entry in self.entries.items():
            if entry.id in ids or not entry.language:
                id = f"c{secrets.token_hex(5)}" if entry.id in ids else entry.id
                entries[key] = replace(entry, id=id, language=entry.language or language)
            ids.add(entries[key].id)
        return replace(self, entries=entries)

    def with_entries(self, *entries: Concept, without: Iterable[str] = ()) -> "Contents":
        """Each entry replaces the one with its key. A blank one only removes it."""
        gone = {*without, *(entry.key for entry in entries)}
        kept = {key: entry for key, entry in self.entries.items() if key not in gone}
        return replace(self, entries=kept | {e.key: e for e in entries if not e.is_blank})

    def naming(self, spelling: str) -> Concept | None:
        """The entry that has this term. A headword comes first, and then the very same case."""
        entries = self._by_spelling.get(folded(spelling), [])
        return max(
            entries,
            key=lambda entry: (folded(entry.term) == folded(spelling), spelling in entry.terms),
            default=None,
        )

    def is_approved(self, spelling: str) -> bool:
        """Whether this very spelling may be used."""
        entries = self._by_spelling.get(folded(spelling), [])
        return any(folded(spelling) in map(folded, approved_terms(entry)) for entry in entries)

    def accepted_holding(self, part: str) -> list[str]:
        """The longer terms that may be used, and have these words in them."""
        inside = re.compile(rf"(?<!\w){re.escape(part)}(?!\w)", re.IGNORECASE).search
        lists = (self._accepted_by_word.get(word, []) for word in _WORD.findall(part.lower()))
        return [t for t in min(lists, key=len, default=[]) if len(t) > len(part) and inside(t)]

    def words(self, kind: StopKind) -> frozenset[str]:
        return frozenset(word for of_kind, word in self.stops if of_kind == kind)

    @cached_property
    def _by_spelling(self) -> dict[str, list[Concept]]:
        found: dict[str, list[Concept]] = {}
        for _, entry in sorted(self.entries.items()):
            for term in entry.terms:
                found.setdefault(folded(term), []).append(entry)
        return found

    @cached_property
    def _accepted_by_word(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for entry in self.entries.values():
            for term in approved_terms(entry):
                for word in set(_WORD.findall(term.lower())):
                    found.setdefault(word, []).append(term)
        return found


def approved_terms(entry: Concept) -> list[str]:
    admitted = (other.term for other in entry.further if other.status == "admitted")
    return [entry.term, *admitted] if entry.status == "accepted" else []


def free_key(entries: Mapping[str, Concept], wanted: str) -> str:
    """`wanted`, with a number after it if an entry has that key already."""
    key, number = wanted, 1
    while key in entries:
        number += 1
        key = f"{wanted} ({number})"
    return key
