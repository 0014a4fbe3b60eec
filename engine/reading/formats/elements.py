"""XML as a tree of elements. Entities are not expanded, and nothing is fetched."""

import re
from collections.abc import Iterator
from typing import Any, TypeAlias

from lxml import etree

from engine.errors import CorpusError

Element: TypeAlias = etree._Element

MAX_DEPTH = 2048  # libxml2's own limit.

_OPTIONS: dict[str, Any] = {
    "resolve_entities": False,
    "no_network": True,
    "huge_tree": True,
    "collect_ids": False,
    "remove_comments": True,
    "remove_pis": True,
}
_BLOCK_LENGTH = 1 << 16
# What libxml2 tells a programmer to do about a limit is of no use to a user.
_ADVICE = re.compile(r"[,.]?\s*(?:use|try|see) (?:XML_|xml[A-Z])[^,]*", re.IGNORECASE)
_LONG_NAME = re.compile(r"(\S{60})\S+")


class _Nothing(etree.Resolver):  # type: ignore[misc]
    """Without `collect_ids`, libxml2 asks for the DTD that a file names. It is given none."""

    def resolve(self, url: str, public_id: str, context: object) -> object:
        return self.resolve_string(" ", context)


def parse(data: bytes, encoding: str | None = None) -> etree._Element:
    """The root element, without comments and processing instructions."""
    parser = etree.XMLParser(encoding=encoding, **_OPTIONS)
    parser.resolvers.add(_Nothing())
    try:
        return etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise _refusal(str(error.msg)) from None


def stream(markup: str, *tags: str) -> Iterator[etree._Element]:
    """Each element of these tags as soon as it ends, so that the caller can clear it."""
    parser = etree.XMLPullParser(tag=tags, encoding="utf-8", **_OPTIONS)
    parser.resolvers.add(_Nothing())
    try:
        for start in range(0, len(markup), _BLOCK_LENGTH):
            parser.feed(markup[start : start + _BLOCK_LENGTH].encode(errors="replace"))
            # lxml passes over an entity that is not defined, and then fails on something else.
            for fault in parser.feed_error_log.filter_from_fatals():
                raise _refusal(f"{fault.message}, line {fault.line}, column {fault.column}")
            yield from (element for _, element in parser.read_events())
        parser.close()
    except etree.XMLSyntaxError as error:
        raise _refusal(str(error.msg)) from None
    yield from (element for _, element in parser.read_events())


def _refusal(message: str) -> CorpusError:
    fault = _ADVICE.sub("", " ".join(message.split()))
    if "Excessive depth" in fault:
        return CorpusError(f"its XML is nested past the limit on depth, {MAX_DEPTH:,} elements")
    fault = _LONG_NAME.sub(r"\1…", fault)
    return CorpusError(f"it is not well-formed XML ({fault})")


def name_of(element: etree._Element) -> str:
    """The name without its namespace. An entity has none."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def is_first_of_two(element: etree._Element, cell: str) -> bool:
    """Whether this is the left `cell` of a table with two columns, where a glossary has a term."""
    if name_of(element) != cell:
        return False
    row = element.getparent()
    return row.find(element.tag) is element and len(row.findall(element.tag)) == 2
