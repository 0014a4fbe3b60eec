"""The user's decisions, each beside what the corpus says about its term."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from itertools import zip_longest
from typing import Any

from msgspec import structs

from engine.glossary.model import PARTS_OF_SPEECH as PARTS_OF_SPEECH
from engine.glossary.model import Citation as Citation
from engine.glossary.model import Designation as Designation
from engine.glossary.model import PartOfSpeech as PartOfSpeech
from engine.glossary.model import Status as Status
from engine.glossary.model import Translation as Translation
from engine.glossary.model import in_words, term_type
from engine.index.hits import Hits
from engine.results.base import Result, Row, as_row
from engine.wording import counted


@dataclass(frozen=True)
class GlossaryEntry:
    """A concept: its headword `term`, its `further` terms, and what the corpus has of them.

    `extracted` says whether the term is in the list of terms under the present settings.
    """

    term: str
    status: Status
    note: str
    alone: int
    total: int
    extracted: bool
    key: str
    further: tuple[Designation, ...]
    definition: Citation
    context: Citation
    subject: str
    pos: str
    type: str
    id: str
    language: str
    translations: tuple[Translation, ...]
    fields: Mapping[str, str] = field(hash=False)

    @property
    def variants(self) -> tuple[str, ...]:
        return tuple(other.term for other in self.further if other.status == "admitted")

    @property
    def deprecated(self) -> tuple[str, ...]:
        return tuple(other.term for other in self.further if other.status == "deprecated")

    def row(self) -> Row:
        return {
            "term": self.term,
            "status": self.status,
            "note": self.note,
            "variants": self._listed("admitted"),
            "deprecated": self._listed("deprecated"),
            "definition": self.definition.text,
            "definition source": self.definition.reference,
            "example": self.context.text,
            "source": self.context.reference,
            "subject": self.subject,
            "part of speech": self.pos,
            "term type": self.type,
            "alone": self.alone,
            "total": self.total,
            "extracted": self.extracted,
            "id": self.id,
        }

    def to_dict(self) -> dict[str, Any]:
        return {
            **vars(self),
            "variants": list(self.variants),
            "deprecated": list(self.deprecated),
            "further": [
                {n: getattr(t, n) for n in ("term", "status", "type")} for t in self.further
            ],
            "translations": list(map(structs.asdict, self.translations)),
            "fields": dict(self.fields),
            "definition": self.definition.text,
            "definition_source": self.definition.reference,
            "context": self.context.text,
            "document": self.context.source,
            "page": self.context.page,
        }

    def _listed(self, status: str) -> str:
        """Terms in one cell. A type follows its term only where the spelling would mislead."""
        return in_one_cell(
            t.term if t.type == term_type(t.term, self.term) else f"{t.term} [{in_words(t.type)}]"
            for t in self.further
            if t.status == status
        )


def in_one_cell(terms: Iterable[str]) -> str:
    return "; ".join(term.replace(";", r"\;").replace("|", r"\|") for term in terms)


@dataclass(frozen=True)
class Offer:
    """Another decisions `file`, which was `made_on` a related text and has so many `new` ones."""

    file: str
    made_on: str
    new: int

    def __str__(self) -> str:
        return f"{counted(self.new, 'decision')} made on {self.made_on} may belong here too"


@dataclass(frozen=True)
class Conflict:
    """The glossary has `here` as a term's status or other fact. `file` has `there`."""

    term: str
    about: str
    here: str
    there: str
    file: str

    def __str__(self) -> str:
        if self.about == "status":
            return f"Conflict: “{self.term}” is {self.here} here, but {self.there} in {self.file}."
        return f"Conflict: {self.file} has another {self.about} for “{self.term}”: “{self.there}”."


@dataclass(frozen=True)
class GlossaryList(Result):
    """It holds the decisions of the files `included`. Those `elsewhere` may belong with it too.

    Unless a status `is_chosen`, an export has only the entries that are for a client.
    """

    listed: tuple[GlossaryEntry, ...]
    file: str
    included: tuple[str, ...]
    conflicts: tuple[Conflict, ...]
    offers: tuple[Offer, ...]
    is_chosen: bool
    _with_contexts: Callable[[Sequence[GlossaryEntry]], list[GlossaryEntry]] = field(
        compare=False, repr=False
    )

    @cached_property
    def entries(self) -> tuple[GlossaryEntry, ...]:
        """Those `listed`, each with a context. Choosing these is slow, and a screen shows none."""
        return tuple(self._with_contexts(self.listed))

    @property
    def elsewhere(self) -> tuple[str, ...]:
        return tuple(offer.file for offer in self.offers)

    @property
    def notes(self) -> tuple[str, ...]:
        kept = f"Kept in {self.file}" if self.listed else "accept, reject and note add terms to it."
        others = f", with the decisions of {counted(len(self.included), 'other file')}"
        return (
            kept + others if self.listed and self.included else kept,
            *map(str, self.conflicts),
            *(["Decide on a term again to settle its conflict."] if self.conflicts else []),
            *(f'{offer}: import "{offer.file}"' for offer in self.offers),
        )

    def summary(self) -> str:
        tally = Counter(entry.status or "undecided" for entry in self.listed)
        parts = ", ".join(f"{count:,} {status}" for status, count in sorted(tally.items()))
        return f"Glossary of {counted(len(self.listed), 'term')}{parts and ': '}{parts}"

    def rows(self) -> list[Row]:
        return [entry.row() for entry in self.entries]

    def to_dict(self) -> dict[str, Any]:
        return {
            "terms": [entry.to_dict() for entry in self.entries],
            "file": self.file,
            "included": list(self.included),
            "conflicts": list(map(asdict, self.conflicts)),
            "elsewhere": list(self.elsewhere),
        }


@dataclass(frozen=True)
class Sentences(Result):
    """What the documents offer for an entry: sentences that define it, and that show it in use."""

    entry: GlossaryEntry
    definitions: tuple[Citation, ...]
    contexts: tuple[Citation, ...]

    def summary(self) -> str:
        definitions, contexts = len(self.definitions), len(self.contexts)
        offered = f"{counted(definitions, 'definition')} and {counted(contexts, 'context')}"
        return f"“{self.entry.term}”: {offered} from the text"

    def rows(self) -> list[Row]:
        return [
            {"kind": kind, "number": number, **as_row(citation)}
            for kind, citations in (("definition", self.definitions), ("context", self.contexts))
            for number, citation in enumerate(citations, 1)
        ]

    def to_dict(self) -> dict[str, Any]:
        return {
            **self.entry.to_dict(),
            "definitions": list(map(as_row, self.definitions)),
            "contexts": list(map(as_row, self.contexts)),
        }


KINDS = ("deprecated", "translation", "spelling", "quotation", "absent")


@dataclass(frozen=True)
class Finding:
    """A term that the documents use where `preferred`, if there is one, should stand.

    Unless it is `decided`, the preferred spelling is merely the commonest. For the kind
    `translation`, `preferred` is a target term that the `translations` of the lines lack, or they
    have `used` a deprecated one. The lines of a `quotation` have left the text, and an entry that
    is `absent` from it has none.
    """

    term: str
    preferred: str
    kind: str
    hits: Hits = field(compare=False, repr=False)
    lines: tuple[Citation, ...]
    decided: bool = True
    used: str = ""
    translations: tuple[str, ...] = ()

    KEYS = ("term", "preferred", "count", "kind", "decided", "lines", "used", "translations")

    @property
    def count(self) -> int:
        return len(self.lines)


@dataclass(frozen=True)
class Findings(Result):
    """As a table it has a row for each line, which is what a reviser works through.

    The entries that are `absent` are listed apart, since they are no fault of the text.
    """

    findings: tuple[Finding, ...]
    absent: tuple[Finding, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def listed(self) -> tuple[Finding, ...]:
        return *self.findings, *self.absent

    def summary(self) -> str:
        tally = Counter(finding.kind for finding in self.listed)
        terms = counted(tally["deprecated"], "deprecated term")
        lines = counted(sum(len(finding.hits) for finding in self.findings), "line")
        strays = tally["translation"]
        terms += f", {counted(strays, 'term')} translated otherwise" if strays else ""
        gone = sum(finding.count for finding in self.findings if finding.kind == "quotation")
        left = [counted(gone, "quotation")] if gone else []
        left += [counted(tally["absent"], "accepted term")] if tally["absent"] else []
        missing = f"; {' and '.join(left)} not in the text" if left else ""
        return f"{terms} and {counted(tally['spelling'], 'mixed spelling')}, in {lines}{missing}"

    def rows(self) -> list[Row]:
        is_bilingual = any(each.translations for each in self.findings)
        return [
            {key: getattr(each, key) for key in each.KEYS[:5]}
            | as_row(line)
            | ({"translation": translation, "used": each.used} if is_bilingual else {})
            for each in self.listed
            for line, translation in zip_longest(
                each.lines or [Citation()], each.translations, fillvalue=""
            )
        ]
