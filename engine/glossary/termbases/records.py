"""The terms of one entry as a file gives them, and the concept that they make."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from msgspec import Struct

from engine.errors import CorpusError
from engine.glossary.model import (
    MAX_TERM_LENGTH,
    Citation,
    Concept,
    Designation,
    Status,
    TermType,
    Translation,
    folded,
    term_type,
)
from engine.glossary.termbases.labels import (
    label_key,
    part_of_speech_named,
    status_named,
    term_type_named,
)
from engine.languages.language import LANGUAGES, Language

# The best standing comes first, and an entry takes that of its best term.
_ENTRY_STATUS: dict[str, Status] = {
    "accepted": "accepted",
    "": "accepted",
    "admitted": "accepted",
    "undecided": "",
    "rejected": "rejected",
    "deprecated": "deprecated",
}


class TermRecord(Struct, frozen=True):
    """One term, with each fact in the file's own words.

    `language` is empty for the corpus's own, and `id` unless this program gave it.
    """

    line: int
    term: str
    status: str = ""
    type: str = ""
    pos: str = ""
    subject: str = ""
    notes: tuple[str, ...] = ()
    definition: Citation = Citation()
    context: Citation = Citation()
    fields: tuple[tuple[str, str], ...] = ()
    language: str = ""
    id: str = ""


@dataclass(frozen=True)
class Termbase:
    """`lines` say where each concept stands, and `notes` what was left out or guessed.

    An export of this program's list of terms `is_ranking`: nobody may have read most of it.
    """

    concepts: tuple[Concept, ...]
    lines: tuple[int, ...]
    notes: tuple[str, ...]
    is_ranking: bool

    @classmethod
    def of(
        cls, entries: Sequence[Sequence[TermRecord]], notes: Sequence[str], is_ranking: bool
    ) -> "Termbase":
        """Of the entries that have a term in the corpus's language."""
        usable = [entry for entry in entries if any(not record.language for record in entry)]
        if lacking := len(entries) - len(usable):
            notes = [*notes, f"Entries with terms in other languages only, left out: {lacking:,}."]
        lines = tuple(entry[0].line for entry in usable)
        return cls(tuple(map(_concept, usable)), lines, tuple(notes), is_ranking)


def _concept(entry: Sequence[TermRecord]) -> Concept:
    """The headword is the first term of the best standing. Its facts come before the others'."""
    records = [record for record in entry if not record.language]
    foreign = [record for record in entry if record.language]
    standings = list(_ENTRY_STATUS)
    head, *others = sorted(records, key=lambda record: standings.index(_standing(record)))
    ordered = [head, *(record for record in records if record is not head)]
    further = {
        record.term: Designation(
            record.term,
            "deprecated" if _is_unwanted(record, head) else "admitted",
            _unusual_type(record, head),
        )
        for record in ordered
        if record.term != head.term
    }
    notes = dict.fromkeys(note for record in ordered for note in record.notes if note)
    return Concept(
        key=folded(head.term),
        term=head.term,
        status=_ENTRY_STATUS[_standing(head)],
        note="\n".join(notes),
        definition=next(filter(None, (record.definition for record in ordered)), Citation()),
        context=next(filter(None, (record.context for record in ordered)), Citation()),
        subject=next(filter(None, (record.subject for record in ordered)), ""),
        pos=part_of_speech_named(head.pos or next(filter(None, (r.pos for r in others)), "")),
        type=_unusual_type(head, head),
        further=tuple(further.values()),
        translations=tuple(_translations(foreign)),
        fields=_joined(pair for record in (*ordered, *foreign) for pair in _fields(record)),
        id=next(filter(None, (record.id for record in ordered)), ""),
    )


def _translations(records: Sequence[TermRecord]) -> Iterator[Translation]:
    """A status that is not known is no fault here, since no term of the corpus turns on it."""
    for record in {(record.language, record.term): record for record in records}.values():
        standing = status_named(record.status)
        is_unwanted = standing in ("deprecated", "rejected")
        yield Translation(
            record.language,
            record.term,
            "deprecated" if is_unwanted else "admitted" if standing == "admitted" else "preferred",
            part_of_speech_named(record.pos),
            term_type_named(record.type),
        )


def _fields(record: TermRecord) -> Iterator[tuple[str, str]]:
    """What is said of a translation has no place of its own in an entry."""
    yield from record.fields
    if record.language:
        facts = [("Definition", record.definition.text), ("Context", record.context.text)]
        facts += [("Note", note) for note in record.notes]
        facts += [] if status_named(record.status) else [("Status", record.status)]
        yield from ((f"{name} ({language_label(record.language)})", text) for name, text in facts)


def _joined(fields: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Each of an entry's terms may give a field its own value."""
    values: dict[str, dict[str, None]] = {}
    for name, value in fields:
        if value:
            values.setdefault(name, {})[value] = None
    return {name: "; ".join(each) for name, each in values.items()}


def language_label(tag: str) -> str:
    """How a table names a language: `French` for `fr`, and any other tag as it is."""
    return LANGUAGES[tag].name if tag in LANGUAGES else tag


def names_of(language: Language) -> set[str]:
    """The `label_key` of each name by which a termbase may give this language."""
    import langcodes

    names = {language.code, label_key(language.name), *language.other_names}
    # Among the further languages, codes of three letters are also words: *cat*, *fin*, *per*.
    if language.has_grammar:
        names |= {langcodes.get(language.code).to_alpha3(variant) for variant in "TB"}
    return names


def _standing(record: TermRecord) -> str:
    if len(record.term) > MAX_TERM_LENGTH:
        raise CorpusError(
            f"line {record.line}: a term is past the limit of {MAX_TERM_LENGTH} characters"
        )
    standing = status_named(record.status) if label_key(record.status) else ""
    if standing is None:
        # To take it as accepted could put a forbidden term into a client's glossary.
        raise CorpusError(
            f"line {record.line}: the status “{record.status}” is unknown. Change it to accepted, "
            "admitted, deprecated, rejected or undecided"
        )
    return standing


def _is_unwanted(record: TermRecord, head: TermRecord) -> bool:
    standing = _standing(record)
    return standing == "deprecated" or (standing == "rejected" and _standing(head) != "rejected")


def _unusual_type(record: TermRecord, head: TermRecord) -> TermType:
    named = term_type_named(record.type)
    return "" if named == term_type(record.term, head.term) else named
