"""The HTML that is left inside a cell, a feed's item or a segment."""

import re
from html import unescape

from engine.reading.aside import Reason, set_aside

# Without its semicolon, &not or &copy is likelier part of a name or an address.
_ENTITY = re.compile(r"&(?:amp;)*#?\w{1,32};")
_TAG = re.compile(r"<(/?)([A-Za-z][\w:-]*+)(\s[^<>]*+|/)?>|<!--[^<]*?-->")
_CONTAINER = re.compile(r"<(script|style|code)\b[^<>]*+>((?:[^<]|<(?!/?\1))*+)</\1>", re.IGNORECASE)
_BLOCKS = frozenset(
    "address article aside blockquote caption center dd details div dl dt figcaption figure footer "
    "h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section summary table td th tr ul".split()
)
_NEVER_CLOSED = re.compile(r"br|hr|p|li|img|[a-z]\d+")


def without_markup(text: str) -> str:
    """Entities are decoded and tags dropped. A lone word in angle brackets is no tag."""
    if "&" in text:
        text = _ENTITY.sub(_decoded, text)
    if "<" not in text:
        return text
    text = _CONTAINER.sub(_contents, text)
    closed = {name.lower() for slash, name, _ in _TAG.findall(text) if slash}

    def dropped(tag: re.Match[str]) -> str:
        name, rest = (tag[2] or "").lower(), tag[3] or ""
        is_bare = not rest.strip() and (name in closed or _NEVER_CLOSED.fullmatch(name))
        if name and not (is_bare or "=" in rest or rest.endswith("/")):
            return tag[0]
        return "\n\n" if name in _BLOCKS else {"br": "\n", "img": " "}.get(name, "")

    return _TAG.sub(dropped, text)


def _decoded(entity: re.Match[str]) -> str:
    """Text that was escaped twice has &amp;quot;."""
    once = re.sub(r"^&(?:amp;)+(?=.)", "&", entity[0])
    return unescape(once) if unescape(once)[-1:] != ";" or "#" in once else once


def _contents(element: re.Match[str]) -> str:
    return set_aside(element[2], Reason.CODE) if element[1].lower() == "code" else ""
