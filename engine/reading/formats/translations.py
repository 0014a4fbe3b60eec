"""One language of a translation memory (TMX) or of a bilingual file (XLIFF 1.2 and 2)."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from html import unescape

from lxml import etree

from engine.errors import CorpusError, SettingError
from engine.languages.language import NO_LANGUAGE, Language, language_named
from engine.reading.formats.elements import name_of

ROOTS = ("tmx", "xliff")

_XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
# These hold the original file's own markup. Paired codes may stand inside a word.
_PAIRED_CODES = frozenset("bpt ept it bx ex sc ec sm em".split())
_PLACEHOLDERS = frozenset("ph ut x".split())


def text_of(root: etree._Element, language: Language) -> str:
    """A line for each segment in `language`. With no language, the source is read."""
    segments = list(_tmx(root) if name_of(root) == "tmx" else _xliff(root))
    codes = list(dict.fromkeys(_code(label) for label, _ in segments))
    wanted = language.code
    if codes and (language is NO_LANGUAGE or (wanted not in codes and "" in codes)):
        wanted = codes[0]
    if codes and wanted not in codes:
        raise CorpusError(f"it has no {language.name}. Give --language {' or '.join(codes[:9])}")
    lines = ("".join(_pieces(segment)) for label, segment in segments if _code(label) == wanted)
    return "\n".join(" ".join(line.split()) for line in lines)


def _tmx(root: etree._Element) -> Iterator[tuple[str, etree._Element]]:
    for variant in root.iter("{*}tuv"):
        for segment in variant.iterchildren("{*}seg"):
            yield variant.get(_XML_LANG) or variant.get("lang", ""), segment


def _xliff(root: etree._Element) -> Iterator[tuple[str, etree._Element]]:
    """Suggested translations, notes and the segmented copy of the source are left out."""
    for file in root.iter("{*}file"):
        labels = {
            "source": file.get("source-language") or root.get("srcLang", ""),
            "target": file.get("target-language") or root.get("trgLang", "?"),
        }
        for unit in file.iter("{*}trans-unit", "{*}segment"):
            if "no" not in (unit.get("translate"), unit.getparent().get("translate")):
                for side in unit.iterchildren("{*}source", "{*}target"):
                    yield side.get(_XML_LANG) or labels[name_of(side)], side


@cache
def _code(label: str) -> str:
    with suppress(SettingError):
        return language_named(label).code
    return label.lower().partition("-")[0]


def _pieces(segment: etree._Element) -> Iterator[str]:
    walk = etree.iterwalk(segment, ("start", "end"))
    for event, element in walk:
        name = name_of(element)
        if event == "end":
            yield "" if element is segment else element.tail or ""
        elif (
            name in _PAIRED_CODES
            or name in _PLACEHOLDERS
            or element.get("mtype") == "x-sdl-deleted"
        ):
            walk.skip_subtree()
            yield " " * (name in _PLACEHOLDERS)
        else:
            yield element.text or "" if name else unescape(element.text)  # An entity has no name.
