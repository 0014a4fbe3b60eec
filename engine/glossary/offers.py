"""Decisions from elsewhere that may belong here too. Only an import takes them over."""

from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from engine.glossary.belonging import is_worth_offering
from engine.glossary.contents import Contents, Stop
from engine.glossary.file import DecisionsFile
from engine.glossary.format import digest
from engine.glossary.glossary import Glossary
from engine.glossary.open_text import PIPED, OpenText
from engine.glossary.results import Offer
from engine.glossary.termbases.concepts import Concept


class Offers:
    def __init__(self, glossary: Glossary, text: OpenText) -> None:
        self._glossary = glossary
        self._text = text

    def open(self) -> list[Offer]:
        """Those that have something to add, the likeliest first."""
        ours, offers = self._glossary.contents, []
        for path, theirs, entries in self._related:
            taken = ours.taken.get(path.name, ())
            lines: list[Concept | Stop] = [e for e in entries if not ours.naming(e.term)]
            lines += theirs.stops - ours.stops
            if new := sum(digest(line) not in taken for line in lines):
                offers.append(Offer(str(path), _label(path, theirs), new))
        return offers

    @cached_property
    def _related(self) -> list[tuple[Path, Contents, list[Concept]]]:
        related = []
        for path, bond in self._glossary.offered:
            if is_worth_offering(path, bond, self._text):
                file = DecisionsFile(path, self._text)
                file.read()
                related.append((path, file.contents, in_language(file.contents, self._text)))
        return sorted(related, key=lambda each: -self._text.share_of(each[1].made_on))


def in_language(contents: Contents, text: OpenText) -> list[Concept]:
    """Another file's entries in the text's language, or that the text uses all the same."""
    usable = []
    for entry in contents.entries.values():
        if entry.language in ("", text.language) or not text.language:
            usable.append(entry)
        elif text.has(entry.term):
            usable.append(replace(entry, language=text.language))
    return usable


def _label(path: Path, contents: Contents) -> str:
    first, *others = contents.made_on.sources or [path.stem.rpartition("-")[0] or path.stem]
    name = "piped text" if first.startswith(PIPED) else Path(first).name
    return f"{name} and {len(others)} more" if others else name
