"""A translation memory (TMX) or a bilingual file (XLIFF 1.2 and 2), and one language of it."""

import re
import sys
from collections.abc import Iterable, Iterator
from html import unescape

from lxml import etree

from engine.errors import CorpusError
from engine.languages.identify import language_of_each
from engine.languages.language import NO_LANGUAGE, code_of
from engine.reading.documents import Document, Segment
from engine.reading.file import File
from engine.reading.formats.elements import name_of
from engine.reading.repair.markup import without_markup

ROOTS = ("tmx", "xliff")

Unit = dict[str, str]
"""A segment and its translations, by language, with the source first.

The code is empty where the file names no language.
"""

_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
# These hold the original file's own markup. Paired codes may stand inside a word.
_PAIRED_CODES = frozenset("bpt ept it bx ex sc ec sm em".split())
_PLACEHOLDERS = frozenset("ph ut x".split())
_UNTRANSLATED = ("new", "needs-translation", "initial")
_FUZZY = ("needs-review-translation", "needs-adaptation", "needs-l10n")
_CONFIRMED = ("translated", "reviewed", "signed-off", "final")


def units(root: etree._Element) -> Iterator[Unit]:
    return _tmx(root) if name_of(root) == "tmx" else _xliff(root)


def side(found: list[Unit], file: File) -> Document:
    """A line for each segment in the corpus's language. With no language, the source is read."""
    language = NO_LANGUAGE if file.options.reads_source else file.language
    codes = list(dict.fromkeys(code for unit in found for code in unit))
    wanted = language.code
    if codes and language is NO_LANGUAGE:
        wanted = codes[0]
    elif codes and wanted not in codes:
        if "" not in codes:
            options = " or ".join(codes[:9])
            raise CorpusError(f"it has no {language.name}. Give --language {options}")
        wanted = ""
    own = [unit for unit in found if wanted in unit]
    text = "\n".join(unit[wanted] for unit in own)
    if len(codes) < 2:
        return Document(file.name, text, language=wanted)
    names = {code: code or _language_found(found, file) for code in codes if code != wanted}
    segments = (
        segment_of(unit[wanted], {names[code]: unit[code] for code in unit if code != wanted})
        for unit in own
    )
    return Document(file.name, text, language=wanted, segments=tuple(segments))


def segment_of(text: str, translations: Unit) -> Segment:
    """A word or two may be the same in both languages. A longer copy was left untranslated."""
    is_short = text.count(" ") < 2
    kept = {
        code: each for code, each in translations.items() if each and (is_short or each != text)
    }
    return Segment(text.count("\n") + 1, kept)


def _language_found(found: list[Unit], file: File) -> str:
    """That of the side for which the file names none."""
    text = "\n".join(unit.get("", "") for unit in found)
    language = language_of_each([text], file.language)[0]
    return language.code if language and language is not file.language else "und"


def unit_of(segments: Iterable[tuple[str, str]]) -> Unit:
    """From each language's label and its text. Of two variants of a language the first is kept."""
    unit: Unit = {}
    for label, text in segments:
        if text:
            unit.setdefault(code_of(label), text)
    return unit


def cleaned(segment: str) -> str:
    """A segment on one line, without the tags that were escaped into it."""
    return " ".join(without_markup(segment).split())


def _tmx(root: etree._Element) -> Iterator[Unit]:
    header = root.find("{*}header")
    usual_source = "" if header is None else header.get("srclang", "")
    for unit in root.iter("{*}tu"):
        source = code_of(unit.get("srclang") or usual_source)
        segments = [
            (variant.get(_XML_LANG) or variant.get("lang", ""), _text(segment))
            for variant in unit.iterchildren("{*}tuv")
            for segment in variant.iterchildren("{*}seg")
        ]
        yield unit_of(sorted(segments, key=lambda segment: code_of(segment[0]) != source))


def _xliff(root: etree._Element) -> Iterator[Unit]:
    """Suggested translations, notes and the segmented copy of the source are left out."""
    for file in root.iterchildren("{*}file"):
        labels = {
            "source": file.get("source-language") or root.get("srcLang", ""),
            "target": file.get("target-language") or root.get("trgLang", ""),
        }
        for unit in filter(_is_to_translate, file.iter("{*}trans-unit", "{*}segment")):
            segments: list[tuple[str, str]] = []
            for each in unit.iterchildren("{*}source", "{*}target"):
                text, state = _text(each), each.get("state") or unit.get("state")
                is_match = each.get("state-qualifier") == "fuzzy-match" and state not in _CONFIRMED
                # Tools fill an untranslated target with its source, or with a near match.
                if not (segments and (is_match or state in _UNTRANSLATED + _FUZZY)):
                    segments.append((each.get(_XML_LANG) or labels[name_of(each)], text))
            yield unit_of(segments)


def _is_to_translate(element: etree._Element) -> bool:
    """The nearest unit, group or file that says so decides."""
    while element is not None and element.get("translate") is None:
        element = element.getparent()
    return element is None or element.get("translate") != "no"


def _text(segment: etree._Element) -> str:
    """A <sub> is text inside a code, such as a footnote. It follows on a line of its own."""
    if not len(segment):
        return cleaned(segment.text or "")
    flows = (cleaned("".join(_pieces(flow))) for flow in (segment, *segment.iter("{*}sub")))
    return "\n".join(filter(None, flows))


def _pieces(flow: etree._Element) -> Iterator[str]:
    walk = etree.iterwalk(flow, ("start", "end"))
    for event, element in walk:
        name = name_of(element)
        if event == "end":
            yield "" if element is flow else element.tail or ""
        elif (
            name in _PAIRED_CODES
            or name in _PLACEHOLDERS
            or (name == "sub" and element is not flow)
            or element.get("mtype") == "x-sdl-deleted"
        ):
            walk.skip_subtree()
            yield " " if name in _PLACEHOLDERS else ""
        elif name == "cp":
            yield _character(element.get("hex", ""))
        else:
            yield element.text or "" if name else unescape(element.text)  # An entity has no name.


def _character(digits: str) -> str:
    """XLIFF 2 spells out what XML cannot hold, which is nearly always a control character."""
    code = int(digits, 16) if re.fullmatch("[0-9A-Fa-f]{1,6}", digits) else 0
    return chr(code) if code <= sys.maxunicode and chr(code).isprintable() else " "
