"""An entry of a glossary, and all that a decisions file holds."""

import re
import secrets
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from itertools import compress
from operator import is_not
from typing import Literal, get_args
from unicodedata import normalize

from msgspec import Struct
from msgspec.structs import replace

Status = Literal["accepted", "rejected", "deprecated", ""]
"""A rejected phrase is no term. A deprecated one is a term that must not be used."""
Usage = Literal["admitted", "deprecated"]

# The values that TBX-Basic allows.
PartOfSpeech = Literal["noun", "verb", "adjective", "adverb", "properNoun", "other", ""]
TermType = Literal["fullForm", "acronym", "abbreviation", "shortForm", "variant", "phrase", ""]
PARTS_OF_SPEECH: tuple[PartOfSpeech, ...] = get_args(PartOfSpeech)[:-1]
TERM_TYPES: tuple[TermType, ...] = get_args(TermType)[:-1]

MAX_TERM_LENGTH = 500
ENTRY_ID = re.compile(r"c[0-9a-f]{10}")
"""It starts with a letter, so it is an XML id, and no spreadsheet takes it for a number."""
StopKind = Literal["stop_list", "stop_words"]
Stop = tuple[StopKind, str]

STOP_KINDS: tuple[StopKind, ...] = get_args(StopKind)

_WORD = re.compile(r"\w+")


class Stored(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Part of a decisions file. An unknown field is refused, since the next save would lose it."""


class Citation(Stored, frozen=True):
    """A definition or a context. `source` is empty for one that the user wrote."""

    text: str = ""
    source: str = ""
    page: int | None = None

    KEYS = ("document", "page", "text")

    def __bool__(self) -> bool:
        return bool(self.text)

    @property
    def document(self) -> str:
        return self.source

    @property
    def reference(self) -> str:
        return f"{self.source}, p. {self.page}" if self.page else self.source

    @classmethod
    def referring(cls, text: str, reference: str) -> "Citation":
        """The inverse of `reference`."""
        if not text:
            return cls()
        paged = re.fullmatch(r"(.*), p\. ([1-9][0-9]{0,8})", reference)
        return cls(text, paged[1], int(paged[2])) if paged else cls(text, reference)


class Designation(Stored, frozen=True):
    """A further term, in its headword's language. An empty `type` is what its spelling suggests.

    One that was `found` in the documents, and not chosen by the user, goes with the acceptance.
    """

    term: str
    status: Usage = "admitted"
    type: TermType = ""
    found: bool = False


class Translation(Stored, frozen=True):
    """A term of an entry in another language than its headword's."""

    language: str
    term: str
    status: Literal["preferred", "admitted", "deprecated"] = "preferred"
    pos: PartOfSpeech = ""
    type: TermType = ""


class Concept(Stored, frozen=True):
    """`term` is the headword, and `key`, which follows it, tells this entry from the others.

    `id` lasts through every edit, export and import. It and `language` are filled in on saving.
    `fields` are whatever else a client's file says of the entry, under the file's own names.
    `found_as` is how the documents write a headword that has been renamed. An entry that is
    `apart` does not speak for the row of the list that its headword is a variant in.
    """

    key: str
    term: str
    status: Status = ""
    note: str = ""
    definition: Citation = Citation()
    context: Citation = Citation()
    subject: str = ""
    pos: PartOfSpeech = ""
    type: TermType = ""
    further: tuple[Designation, ...] = ()
    found_as: str = ""
    apart: bool = False
    translations: tuple[Translation, ...] = ()
    fields: dict[str, str] = {}
    language: str = ""
    id: str = ""

    @property
    def terms(self) -> tuple[str, ...]:
        """Those in the headword's language."""
        return self.term, *(other.term for other in self.further)

    @property
    def is_blank(self) -> bool:
        return self == Concept(self.key, self.term, language=self.language, id=self.id)

    def with_term(self, term: str, usage: Usage) -> "Concept":
        """With this further term, as one that the user has chosen."""
        further = {folded(other.term): other for other in self.further}
        known = further.get(folded(term), Designation(term))
        further[folded(term)] = replace(known, status=usage, found=False)
        return replace(self, further=tuple(further.values()))

    def without_term(self, term: str) -> "Concept":
        kept = (other for other in self.further if folded(other.term) != folded(term))
        return replace(self, further=tuple(kept))

    def without_found(self) -> "Concept":
        return replace(self, further=tuple(other for other in self.further if not other.found))


def is_acronym(spelling: str) -> bool:
    """One short word with two capitals or more, and no more small letters than capitals."""
    if " " in spelling or len(spelling) > 8:
        return False
    return sum(map(str.isupper, spelling)) >= max(2, sum(map(str.islower, spelling)))


@lru_cache(1 << 16)
def folded(spelling: str) -> str:
    """What two ways to type one spelling share. An acronym keeps its capitals: *WHO*, *who*."""
    spelling = " ".join(normalize("NFC", spelling).replace("’", "'").split())
    return spelling if is_acronym(spelling) else spelling.lower()


def term_type(spelling: str, headword: str) -> TermType:
    """The type that a spelling suggests, for a term of the entry with this headword."""
    if is_acronym(spelling):
        return "acronym"
    return "fullForm" if spelling == headword or is_acronym(headword) else "variant"


def in_words(value: str) -> str:
    """A value of TBX as a client would write it: `fullForm` is *full form*."""
    return re.sub("[A-Z]", r" \g<0>", value).lower()


class MadeOn(Stored, frozen=True):
    """The text that decisions were made on. None of its words is kept.

    `sources` gives each place a digest of its bytes. `sentences` has the lowest of their hashes.
    """

    sources: dict[str, str] = {}
    language: str = ""
    sentences: tuple[int, ...] = ()


class Contents(Struct, frozen=True, dict=True):
    """Never changed in place, so one thread can read it while another saves.

    `taken` has, for each other decisions file, the digests and ids of its lines that have been
    taken in or overruled. That is what keeps them from coming back.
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
                entries[key] = entry = replace(entry, id=id, language=entry.language or language)
            ids.add(entry.id)
        return replace(self, entries=entries)

    def with_entries(self, *entries: Concept, without: Iterable[str] = ()) -> "Contents":
        """Each entry replaces the one with its key. A blank one only removes it."""
        kept = dict(self.entries)
        for key in (*without, *(entry.key for entry in entries)):
            kept.pop(key, None)
        kept.update((entry.key, entry) for entry in entries if not entry.is_blank)
        return replace(self, entries=kept)

    def changed_since(self, earlier: "Contents") -> tuple[list[Concept], list[Concept]]:
        """The entries that have gone and those that have come. An edited one is among both."""
        ours, theirs = self.entries, earlier.entries
        come = not_in(ours, theirs)
        gone = [theirs[entry.key] for entry in come if entry.key in theirs]
        has_lost_keys = len(theirs) - len(gone) + len(come) > len(ours)
        return not_in(theirs, ours) if has_lost_keys else gone, come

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
        part = part.lower()
        lists = (self._accepted_by_word.get(word, []) for word in _WORD.findall(part))
        longer = (t for t in min(lists, key=len, default=[]) if len(t) > len(part))
        return [term for term in longer if _has_words(term.lower(), part)]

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


def not_in(entries: Mapping[str, Concept], others: Mapping[str, Concept]) -> list[Concept]:
    """Those that are not the very ones that `others` has under their keys."""
    differs = map(is_not, entries.values(), map(others.get, entries))
    return list(compress(entries.values(), differs))


def _has_words(text: str, part: str) -> bool:
    """Whether `part` is in the text with no letter beside it. A pattern for each would be slow."""
    start = text.find(part)
    while start >= 0:
        end = start + len(part)
        if not _WORD.search(text[:start][-1:] + text[end : end + 1]):
            return True
        start = text.find(part, start + 1)
    return False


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
