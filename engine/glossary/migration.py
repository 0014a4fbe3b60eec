"""All that the program knows of formats 1 and 2.

Format 2 had no ids and no languages, and its header listed `places` and digests of `documents`.
Format 1 had no header of that kind, so only its file's name says what it was made on. It stored
terms without their symbols, as *R D budget*, and format 2 marked such an entry `unpunctuated`.
"""

# os.path answers False where Path would raise, and is far quicker over thousands of files.
# ruff: noqa: PTH112, PTH118, PTH120

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from msgspec import to_builtins
from msgspec.structs import replace
from xxhash import xxh3_64_hexdigest

from engine.glossary.belonging import (
    PIPED,
    Bond,
    OpenText,
    is_held,
    overlaps,
    share_of_terms,
    stem_of,
)
from engine.glossary.file import (
    FORMAT,
    Damage,
    JsonLine,
    Taken,
    converted,
    digest,
    entry_of,
    header_of,
    made_on_of,
    read_lines,
    to_line,
)
from engine.glossary.model import STOP_KINDS, Concept, Designation, Stored
from engine.reading.folders import is_glob

_TRANSLATION_FILES = (".tmx", ".xlf", ".xliff", ".sdlxliff", ".mqxliff", ".mxliff")


class _Header(Stored, frozen=True):
    places: tuple[str, ...] = ()
    documents: tuple[str, ...] = ()


def migrated(
    version: int, lines: list[JsonLine], path: Path, text: OpenText | None
) -> list[JsonLine]:
    """The lines as format 3 has them."""
    places = converted(lines[0], _Header).places
    found = [JsonLine(lines[0].number, {"sources": dict.fromkeys(places, "")})]
    for line in lines[1:]:
        if line.item.keys() <= set(STOP_KINDS):
            found.append(line)
        elif "from" in line.item:
            other = converted(line, Taken)
            taken = other.taken | set(_digests_now(path.parent, other))
            found.append(JsonLine(line.number, {"from": other.name, "taken": taken}))
        else:
            found.append(JsonLine(line.number, to_builtins(_entry(version, line, path, text))))
    return found


def _entry(version: int, line: JsonLine, path: Path, text: OpenText | None) -> Concept:
    entry, is_unpunctuated = _as_stored(version, line)
    # The id must be the same each time, since the file is not rewritten until it is changed.
    entry = replace(entry, id="c" + xxh3_64_hexdigest(to_line([path.name, entry.key]))[:10])
    if text is None:
        return entry
    if is_unpunctuated:
        written = [way for term in entry.terms if (way := _punctuated(text, term)) != term]
        found = (Designation(way, found=True) for way in written if way not in entry.terms)
        entry = replace(entry, further=(*entry.further, *found))
    # One file held the decisions on both sides of a translation memory, or on a mixed folder.
    is_ours = not _is_bilingual(text) or any(map(text.has, entry.terms))
    return replace(entry, language=text.language if is_ours else "und")


def _as_stored(version: int, line: JsonLine) -> tuple[Concept, bool]:
    item = dict(line.item)
    is_marked = bool(item.pop("unpunctuated", False))
    entry = entry_of(JsonLine(line.number, item))
    return entry, is_marked or (version == 1 and " " in entry.term)


@lru_cache(1)
def _is_bilingual(text: OpenText) -> bool:
    has_memory = any(source.name.lower().endswith(_TRANSLATION_FILES) for source in text.files)
    return has_memory or len(text.index.language_sizes) > 1


def _punctuated(text: OpenText, spelling: str) -> str:
    """A spelling that has lost its symbols, with those put back that make it occur."""
    index, words = text.index, list[str]()

    def first_known(ways: Iterable[str]) -> str | None:
        return next((way for way in ways if index.word_of(way) in index.words), None)

    for word in spelling.split():
        if words and (joined := first_known(words[-1] + mark + word for mark in "&/._")):
            words[-1] = joined
        else:
            words.append(word)
    marked = [first_known((f"{w}++", f"{w}#", f"{w}+", f"{w}.", f".{w}")) or w for w in words]
    ways = [way for way in dict.fromkeys(map(" ".join, (words, marked))) if way != spelling]
    return next(filter(text.has, ways), spelling) if ways and not text.has(spelling) else spelling


def _digests_now(folder: Path, other: Taken) -> Iterator[str]:
    """Format 2 hashed an entry otherwise, so each that was taken is looked up in its old file."""
    name = Path(other.name).name
    with suppress(OSError, ValueError):
        for path in (p for p in folder.iterdir() if p.name.startswith(name) and p.is_file()):
            with suppress(Damage):
                version, lines = read_lines(path.read_bytes())
                for line in (line for line in lines if "key" in line.item and version < FORMAT):
                    entry, is_unpunctuated = _as_stored(version, line)
                    item = {name: value for name, value in to_builtins(entry).items() if value}
                    item |= {"unpunctuated": True} if is_unpunctuated else {}
                    if xxh3_64_hexdigest(to_line(item))[:12] in other.taken:
                        yield digest(entry)


def bond_by_place(path: Path, text: OpenText) -> Bond:
    """A file with no sentences on record is used for the places that it records.

    One that other places still need is included, so that it stays as it is for them.
    """
    places, ours = _recorded_places(path), set(text.sources)
    if not places:
        return _bond_by_name(path, text)
    if places == ours:
        return Bond.SAME
    if {_folder_of_glob(place) for place in ours} <= places or all(
        is_held(p, text) for p in places
    ):
        return Bond.INCLUDED
    return Bond.OFFERED if overlaps(list(places), text) else Bond.UNKNOWN


def _recorded_places(path: Path) -> set[str]:
    with suppress(Damage):
        if header := header_of(path):
            version, lines = header
            if version == FORMAT:
                return set(made_on_of(lines).sources)
            return set(converted(lines[0], _Header).places)
    return set()


def _bond_by_name(path: Path, text: OpenText) -> Bond:
    """One name stood for a folder, any glob in it and any several of its files, or for any pipe.

    So these must have some of the file's terms as well.
    """

    def stands_for(places: Iterable[str]) -> bool:
        stem = path.name.rpartition("-")[0]
        return any(_file_name(place) == path.name for place in places if stem_of(place) == stem)

    ours = list(text.sources)
    if len(ours) == 1 and stands_for(ours):
        return Bond.SAME
    if stands_for(_parts(text)):
        return Bond.INCLUDED
    shared = [
        os.path.realpath("stdin") if p.startswith(PIPED) else _folder_of_glob(p) for p in ours
    ]
    if len(ours) > 1:
        shared += [os.path.dirname(place) for place in shared if not os.path.isdir(place)]
    if stands_for(shared):
        return Bond.INCLUDED if share_of_terms(path, text) else Bond.OFFERED
    above = (str(folder) for place in ours for folder in Path(place).parents)
    return Bond.OFFERED if stands_for(above) else Bond.UNKNOWN


@lru_cache(1)
def _parts(text: OpenText) -> set[str]:
    """Each of the corpus's folders, and every file and folder in them."""
    parts = {place for place in text.sources if os.path.isdir(place)}
    for source in [source for source in text.files if source.place in parts]:
        for place in (source.paths[0], os.path.normpath(os.path.join(source.place, source.name))):
            while place not in parts and place.startswith(source.place):
                parts.add(place)
                place = os.path.dirname(place)
    return parts


def _folder_of_glob(place: str) -> str:
    while is_glob(place) and not os.path.lexists(place):
        place = os.path.dirname(place)
    return place


def _file_name(place: str) -> str:
    return f"{stem_of(place)}-{xxh3_64_hexdigest(os.fsencode(os.path.normcase(place)))[:10]}.jsonl"
