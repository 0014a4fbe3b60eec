"""Terms as TBX-Basic (ISO 30042:2008), in which translation tools exchange glossaries."""

from lxml.etree import Element, SubElement, _Element, indent, tostring

from engine.export.document import Export
from engine.export.text import storable
from engine.glossary.model import ENTRY_ID
from engine.glossary.results import Citation, GlossaryEntry
from engine.glossary.termbases.tbx import FIELD_MARK, SUBSETS

_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
# TBXChecker knows the DTD by its public name, and so needs no copy of it.
_DOCTYPE = '<!DOCTYPE martif PUBLIC "ISO 30042:2008A//DTD TBX core//EN" "TBXcoreStructV02.dtd">'
_CONSTRAINTS = "TBXBasicXCSV02.xcs"
_STATUSES = {
    "accepted": "preferredTerm-admn-sts",
    "preferred": "preferredTerm-admn-sts",
    "admitted": "admittedTerm-admn-sts",
    "deprecated": "deprecatedTerm-admn-sts",
    "rejected": "deprecatedTerm-admn-sts",
}


def to_tbx(document: Export) -> bytes:
    code = document.about["language"]
    root = Element("martif", {"type": "TBX-Basic", _LANGUAGE: "und" if code == "none" else code})
    _add_header(root, document)
    body = SubElement(SubElement(root, "text"), "body")
    # Several rows of a list of terms may have been merged into one entry.
    entries = {(entry.key, entry.term): entry for entry in document.entries}
    ids: set[str] = set()
    for number, entry in enumerate(document.tracked(list(entries.values())), 1):
        id = entry.id if ENTRY_ID.fullmatch(entry.id) and entry.id not in ids else f"t{number}"
        ids.add(id)
        concept = SubElement(body, "termEntry", id=id)
        _add(concept, "descrip", entry.subject, type="subjectField")
        _add_citation(concept, "definition", entry.definition)
        _add(concept, "note", entry.note)
        for place, (name, value) in enumerate(entry.fields.items(), 1):
            label = SubElement(SubElement(concept, "note", id=f"{id}{FIELD_MARK}{place}"), "hi")
            label.text, label.tail = storable(name), f": {storable(value)}"
        language = storable(entry.language or "und")
        _add_terms(SubElement(concept, "langSet", {_LANGUAGE: language}), entry)
        _add_translations(concept, entry)
    indent(root)
    for label in root.iter("hi"):  # `indent` takes the start of a note for layout.
        label.getparent().text = None
    data: bytes = tostring(root, encoding="UTF-8", xml_declaration=True, doctype=_DOCTYPE)
    return data + b"\n"


def _add_header(root: _Element, document: Export) -> None:
    header = SubElement(root, "martifHeader")
    description = SubElement(header, "fileDesc")
    _add(SubElement(description, "titleStmt"), "title", document.title)
    source = SubElement(description, "sourceDesc")
    for name, value in document.about_as_text():
        _add(source, "p", f"{name}: {value}")
    _add(SubElement(header, "encodingDesc"), "p", _CONSTRAINTS, type="XCSURI")


def _add_terms(section: _Element, entry: GlossaryEntry) -> None:
    """An admitted term of an entry that is not accepted shares the headword's status."""
    status = entry.status or "undecided"
    pos = _part_of_speech(entry)
    _add_citation(_add_term(section, entry.term, status, entry.type, pos), "context", entry.context)
    for other in entry.further:
        is_own = status == "accepted" or other.status == "deprecated"
        _add_term(section, other.term, other.status if is_own else status, other.type, pos)


def _add_translations(concept: _Element, entry: GlossaryEntry) -> None:
    for language in dict.fromkeys(each.language for each in entry.translations):
        section = SubElement(concept, "langSet", {_LANGUAGE: storable(language)})
        for each in (each for each in entry.translations if each.language == language):
            _add_term(
                section, each.term, each.status, each.type, each.pos or _part_of_speech(entry)
            )


def _part_of_speech(entry: GlossaryEntry) -> str:
    """TBX-Basic wants one for every term. Where nothing tells, it is that of nearly all terms."""
    return next(filter(None, (entry.pos, *(each.pos for each in entry.translations))), "noun")


def _add_term(section: _Element, text: str, status: str, type: str, pos: str) -> _Element:
    group = SubElement(section, "tig")
    SubElement(group, "term").text = storable(text)
    _add(group, "termNote", pos, type="partOfSpeech")
    _add(group, "termNote", type, type="termType")
    _add(group, "termNote", _STATUSES.get(status, ""), type="administrativeStatus")
    _add(group, "admin", SUBSETS.get(status, ""), type="projectSubset")
    return group


def _add_citation(parent: _Element, kind: str, citation: Citation) -> None:
    group = SubElement(parent, "descripGrp") if citation and citation.source else parent
    if citation:
        _add(group, "descrip", citation.text, type=kind)
        _add(group, "admin", citation.reference, type="source")


def _add(parent: _Element, tag: str, text: str, **attributes: str) -> None:
    if text:
        SubElement(parent, tag, attributes).text = storable(text)
