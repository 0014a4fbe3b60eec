"""The entries of a TBX file: that of 2008 or of 2019, in either of its styles, or TBX-Min."""

import re
from collections.abc import Iterator, Sequence

from lxml import etree

from engine.errors import CorpusError
from engine.glossary.model import ENTRY_ID, Citation
from engine.glossary.termbases.columns import code_named
from engine.glossary.termbases.labels import label_key, status_named
from engine.glossary.termbases.records import Termbase, TermRecord, names_of
from engine.languages.language import NO_LANGUAGE, Language
from engine.reading.formats.elements import parse

# TBX-Basic has no value for these two statuses, so an export puts such terms in a subset.
SUBSETS = {"rejected": "rejected candidates", "undecided": "undecided candidates"}

# Nor has it a place for a client's own field, so that is a note with this in its id.
FIELD_MARK = "-field-"

_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
_ENTRIES = ("{*}termEntry", "{*}conceptEntry", "{*}entry")
_SECTIONS = ("{*}langSet", "{*}langSec", "{*}langGroup")
_TERMS = ("{*}tig", "{*}ntig", "{*}termSec", "{*}termGroup")
_LEVELS = {name.removeprefix("{*}") for name in _SECTIONS + _TERMS}
_STATUS_CATEGORIES = "administrativestatus normativeauthorization termstatus usagestatus status"
# Version 0.1 wrote a rejected term as deprecated, and gave an undecided one no status.
_EARLY_STATUSES = {"": "undecided", "deprecatedTerm-admn-sts": "rejected"}
_NOTE_CATEGORIES = ("note", "usagenote", "comment", "explanation")
_READ_CATEGORIES = {
    *"term termtype partofspeech pos subjectfield subject domain definition context".split(),
    *"example projectsubset forbidden".split(),
    *_STATUS_CATEGORIES.split(),
    *_NOTE_CATEGORIES,
}
_SOURCES = ("source", "sourceidentifier")

Facts = dict[str, list[etree._Element]]


def read(text: str, language: Language) -> Termbase:
    root = parse(text.lstrip().encode(errors="replace"), "utf-8")
    found = [(entry, list(entry.iter(_SECTIONS))) for entry in root.iter(_ENTRIES)]
    codes = list(dict.fromkeys(_code(section) for _, sections in found for section in sections))
    if not codes:
        raise CorpusError("it is XML, but it has no entries of a TBX termbase")
    wanted = codes[:1] if language is NO_LANGUAGE else ["", *names_of(language)]
    if not set(wanted) & set(codes):
        others = ", ".join(codes)
        raise CorpusError(f"it has no terms in {language.name}, only in {others}. See --language")
    about = {_text(p).partition(":")[0] for p in root.iterfind("martifHeader/fileDesc/*/p")}
    is_ours = {"corpus", "preprocessed", "method"} <= about
    statuses = _EARLY_STATUSES if is_ours and root.get("type") == "TBX" else {}
    entries = []
    for entry, sections in found:
        records: list[TermRecord] = []
        for section in sections:
            tag = "" if _code(section) in wanted else _tag(section)
            records += _records(entry, section, tag, statuses)
        entries.append(records)
    is_ranking = is_ours and not root.findtext(".//titleStmt/title", "").startswith("Glossary")
    return Termbase.of(list(filter(None, entries)), (), is_ranking)


def _tag(section: etree._Element) -> str:
    """A tag such as `fr-CA` stays as it is, and a language's name becomes its code."""
    label = (section.get(_LANGUAGE) or section.get("lang") or "").strip()
    is_tag = re.fullmatch(r"[A-Za-z]{2}(-[A-Za-z0-9]+)+", label)
    return label if is_tag else code_named(label) or label


def _code(section: etree._Element) -> str:
    code = section.get(_LANGUAGE) or section.get("lang") or ""
    return label_key(re.split("[-_ (]", code.strip())[0])


def _records(
    entry: etree._Element, section: etree._Element, language: str, statuses: dict[str, str]
) -> Iterator[TermRecord]:
    """What is said of the whole entry goes with its terms in the corpus's `language`, ""."""
    above = [_facts(section), *([] if language else [_facts(entry)])]
    id = entry.get("id", "")
    for group in section.iter(_TERMS):
        own = _facts(group)
        levels = own, *above
        if term := " ".join(_value([own], "term").split()):
            status = _status(levels)
            yield TermRecord(
                line=group.sourceline,
                term=term,
                status=statuses.get(status, status),
                type=_value([own], "termtype"),
                pos=_value(levels, "partofspeech", "pos"),
                subject=_value(levels, "subjectfield", "subject", "domain"),
                notes=tuple(map(_text, _found(levels[::-1], *_NOTE_CATEGORIES))),
                definition=_citation(levels, "definition"),
                context=_citation(levels, "context", "example"),
                fields=tuple(_fields(levels[::-1], f" ({language})" if language else "")),
                language=language,
                id=id if ENTRY_ID.fullmatch(id) else "",
            )


def _fields(levels: Sequence[Facts], suffix: str) -> Iterator[tuple[str, str]]:
    """Each fact of a category that has no place of its own in an entry."""
    for category, elements in (item for facts in levels for item in facts.items()):
        for element in () if category in _READ_CATEGORIES else elements:
            siblings = {label_key(each.get("type", "")) for each in element.getparent()}
            is_cited = category in _SOURCES and _is_grouped(element) and siblings & _READ_CATEGORIES
            if category == FIELD_MARK:
                yield _text(element[0]), (element[0].tail or "").removeprefix(": ")
            elif not is_cited:
                yield (element.get("type") or _name(element)) + suffix, _text(element)


def _name(element: etree._Element) -> str:
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def _is_grouped(element: etree._Element) -> bool:
    return _name(element.getparent()).endswith("Grp")


def _facts(level: etree._Element) -> Facts:
    """The elements that describe this level and no lower one, by their data category."""
    facts: Facts = {}
    waiting = list(reversed(level))
    while waiting:
        element = waiting.pop()
        name = _name(element)
        if not name or name in _LEVELS or name in ("transacGrp", "termCompList"):
            continue
        if name.endswith("Grp"):
            waiting += reversed(element)
        elif name == "note" and FIELD_MARK in element.get("id", "") and len(element):
            facts.setdefault(FIELD_MARK, []).append(element)
        else:
            category = name if name in ("term", "note") else element.get("type") or name
            facts.setdefault(label_key(category), []).append(element)
    return facts


def _found(levels: Sequence[Facts], *categories: str) -> Iterator[etree._Element]:
    return (each for facts in levels for name in categories for each in facts.get(name, ()))


def _value(levels: Sequence[Facts], *categories: str) -> str:
    return next(filter(None, map(_text, _found(levels, *categories))), "")


def _status(levels: Sequence[Facts]) -> str:
    subsets = set(map(_text, _found(levels, "projectsubset")))
    if marked := [status for status, subset in SUBSETS.items() if subset in subsets]:
        return marked[0]
    if label_key(_value(levels, "forbidden")) in ("true", "yes", "1"):
        return "deprecated"
    if status_named(stage := _value(levels, "processstatus")) == "rejected":
        return stage
    return _value(levels, *_STATUS_CATEGORIES.split())


def _citation(levels: Sequence[Facts], *categories: str) -> Citation:
    for element in _found(levels, *categories):
        if text := _text(element):
            beside = [_facts(element.getparent())] if _is_grouped(element) else []
            return Citation.referring(text, _value(beside, *_SOURCES))
    return Citation()


def _text(element: etree._Element) -> str:
    """A line end that is followed by indentation only lays out the file."""
    return re.sub(r"\n[ \t]+", " ", "".join(element.itertext())).strip()
