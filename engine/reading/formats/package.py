"""The parts of a zipped document: a Word file, a deck of slides or an e-book."""

import posixpath
from unicodedata import normalize
from urllib.parse import unquote

from lxml import etree

from engine.reading import packing
from engine.reading.formats import elements


class Package:
    """`what` and `suffix` name the format, for the error that a damaged file gets."""

    def __init__(self, data: bytes, what: str, suffix: str) -> None:
        self.damaged = packing.damaged_package(what, suffix)
        self._archive = packing.open_package(data, what, suffix)
        self._entries = {_key(packing.zip_name(entry)): entry for entry in self._archive.infolist()}
        self.size = sum(entry.file_size for entry in self._entries.values())

    def __contains__(self, path: str) -> bool:
        return _key(path) in self._entries

    def read(self, path: str) -> bytes:
        if path not in self:
            raise self.damaged
        return packing.zip_member(self._archive, self._entries[_key(path)])

    def xml(self, path: str) -> etree._Element:
        return elements.parse(self.read(path))

    def links(self, path: str = "") -> dict[str, tuple[str, str]]:
        """By id, the kind and the path of each part that an Office part, or the whole, links to.

        The kind is the last word of the link's type, which Strict and Transitional files share.
        """
        folder, name = posixpath.split(path)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        return {
            link.get("Id"): (link.get("Type", "").rpartition("/")[2], target)
            for link in (self.xml(listing).iterchildren("*") if listing in self else ())
            if (target := resolved(path, link.get("Target", ""))) in self
        }

    def linked(self, path: str, *kinds: str) -> list[str]:
        """The paths of the parts of these kinds that a part links to, each once."""
        links = self.links(path).values()
        return list(dict.fromkeys(to for wanted in kinds for kind, to in links if kind == wanted))

    def main(self, root_name: str) -> tuple[str, etree._Element]:
        """The path and the root of an Office file's main part."""
        for path in self.linked("", "officeDocument"):
            if elements.name_of(root := self.xml(path)) == root_name:
                return path, root
        raise self.damaged


def _key(path: str) -> str:
    """Programs differ in the case, the slashes, the escapes and the accents of a part's name."""
    return normalize("NFC", unquote(path)).replace("\\", "/").lower()


def resolved(source: str, target: str) -> str:
    """The path of what the part at `source` refers to as `target`."""
    joined = posixpath.join(posixpath.dirname(source), unquote(target.partition("#")[0]))
    return posixpath.normpath(joined).lstrip("/")
