"""An entry of a termbase, and the words by which termbases give its facts."""

import re
from typing import Literal, TypeVar, get_args
from unicodedata import normalize

from msgspec import Struct

Status = Literal["accepted", "rejected", "deprecated", ""]
"""A rejected phrase is no term. A deprecated one is a term that must not be used."""
Usage = Literal["admitted", "deprecated"]

# The values that TBX-Basic allows.
PartOfSpeech = Literal["noun", "verb", "adjective", "adverb", "properNoun", "other", ""]
TermType = Literal["fullForm", "acronym", "abbreviation", "shortForm", "variant", "phrase", ""]
PARTS_OF_SPEECH: tuple[PartOfSpeech, ...] = get_args(PartOfSpeech)[:-1]
TERM_TYPES: tuple[TermType, ...] = get_args(TermType)[:-1]

ENTRY_ID = re.compile(r"c[0-9a-f]{10}")
"""It starts with a letter, so it is an XML id, and no spreadsheet takes it for a number."""

T = TypeVar("T", bound=str)


class Stored(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Part of a decisions file. An unknown field is refused, since the next save would lose it."""


class Citation(Stored, frozen=True):
    """A definition or a context. `source` is empty for one that the user wrote."""

    text: str = ""
    source: str = ""
    page: int | None = None

    def __bool__(self) -> bool:
        return bool(self.text)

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


def is_acronym(spelling: str) -> bool:
    """One short word with two capitals or more, and no more small letters than capitals."""
    capitals, small = (sum(map(case, spelling)) for case in (str.isupper, str.islower))
    return " " not in spelling and len(spelling) <= 8 and capitals >= max(2, small)


def folded(spelling: str) -> str:
    """What two ways to type one spelling share. An acronym keeps its capitals: *WHO*, *who*."""
    spelling = " ".join(normalize("NFC", spelling).replace("’", "'").split())
    return spelling if is_acronym(spelling) else spelling.lower()


def term_type(spelling: str, headword: str) -> TermType:
    """The type that a spelling suggests, for a term of the entry with this headword."""
    if is_acronym(spelling):
        return "acronym"
    return "fullForm" if spelling == headword or is_acronym(headword) else "variant"


def label_key(label: str) -> str:
    """A label's letters and digits, without case or accents: `Défini-tion` is `definition`."""
    return "".join(filter(str.isalnum, normalize("NFKD", label.casefold())))


def vocabulary(labels: dict[T, str]) -> dict[str, T]:
    """From the `label_key` of each label, given with spaces between them, to what it means."""
    return {label: meaning for meaning, text in labels.items() for label in text.split()}


_STATUSES = vocabulary(
    {
        "accepted": """accepted approved preferred standardized standardised standard legal
            regulated recommended validated valid verified confirmed final finalized active ok yes
            true x 1 accepte approuve valide privilegie prefere recommande oui bevorzugt
            vorzugsbenennung freigegeben genehmigt ja aprobado preferido preferente si voorkeur
            goedgekeurd""",
        "admitted": """admitted allowed permitted acceptable synonym alternative variant admis
            autorise tolere erlaubt zugelassen zulassig admitido permitido toegestaan""",
        "deprecated": """deprecated superseded notrecommended obsolete forbidden prohibited banned
            donotuse dontuse avoid outdated blacklisted notallowed deconseille interdit proscrit
            aeviter desuet verboten veraltet nichtverwenden prohibido obsoleto desaconsejado
            verboden verouderd afgeraden""",
        "rejected": """rejected notaterm nonterm notapproved no false 0 rejete refuse non abgelehnt
            nein rechazado afgewezen nee""",
        "undecided": """undecided new proposed pending draft candidate suggested unprocessed
            provisional unapproved inreview underreview toreview tbd propose enattente brouillon
            vorgeschlagen entwurf neu propuesto pendiente voorgesteld""",
    }
)
_PARTS_OF_SPEECH: dict[str, PartOfSpeech] = vocabulary(
    {
        "noun": "noun n nn nounphrase np nom nm nf substantif substantiv sustantivo znw",
        "verb": "verb v vb verbe verbo werkwoord ww",
        "adjective": "adjective adj adjectif adjektiv adjetivo bnw",
        "adverb": "adverb adv adverbe adverbio bijwoord",
        "properNoun": "propernoun propn propername name nompropre eigenname nombrepropio eigennaam",
    }
)
_TERM_TYPES: dict[str, TermType] = {
    **{label_key(name): name for name in TERM_TYPES},
    "initialism": "acronym",
    "abbr": "abbreviation",
    "synonym": "variant",
}


def status_named(label: str) -> str | None:
    """`admitted`, `undecided` or a `Status`. None for a label that is not known."""
    key = label_key(label)
    return _STATUSES.get(key.removesuffix("admnsts").removesuffix("term")) or _STATUSES.get(key)


def part_of_speech_named(label: str) -> PartOfSpeech:
    return _PARTS_OF_SPEECH.get(label_key(label), "other") if label else ""


def term_type_named(label: str) -> TermType:
    return _TERM_TYPES.get(label_key(label), "")
