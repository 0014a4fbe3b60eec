"""Which decisions files belong to the open text. A glossary belongs to the text it was made on.

| the open corpus                                         | the file is |
|---------------------------------------------------------|-------------|
| has the same sources, and some of the same sentences    | its own     |
| was moved or renamed, with its text unchanged           | its own     |
| is a folder that holds the text that the file was for   | included    |
| is anything else that may be related                    | offered     |
"""

# os.path answers False where Path would raise.
# ruff: noqa: PTH110, PTH112, PTH113

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import count
from pathlib import Path

import numpy as np
from xxhash import xxh3_64_hexdigest, xxh3_64_intdigest

from engine.arrays import Arrays, Ints, unique
from engine.cache.tables import cached_table
from engine.errors import CorpusError
from engine.glossary.file import FORMAT, Damage, DecisionsFile, header_of, made_on_of
from engine.glossary.model import MadeOn
from engine.index.index import Index
from engine.index.selection import Selection
from engine.languages.language import NO_LANGUAGE
from engine.languages.tokens import Shape
from engine.reading.nltk_corpora import PREFIX
from engine.reading.own_files import decisions_files, decisions_folder
from engine.reading.sources import Source, content_digest, find_sources

PIPED = "piped:"
"""Text that has no place, as from a pipe, has this and its digest for one."""

_RECORDED_SENTENCES = 256
_FEWEST_TO_JUDGE_BY = 10
_FEWEST_WORDS = 3
_HASH_BITS = 48
_MOST = 1 / 2
_SOME = 1 / 20
"""A smaller share of sentences is no more than a disclaimer or a licence."""
_SAMPLED_TERMS = 20
_LONGEST_NAME = 40


class OpenText:
    """The whole of the corpus, whatever part of it is selected."""

    def __init__(self, found: Sequence[tuple[Source, str]], index: Index) -> None:
        """`found` has each source with the digest of its bytes."""
        self.index = index
        self.language = language_of(index)
        self.files = [source for source, _ in found]
        self._found = found
        self.sources = _digests_by((s.place or PIPED + digest, digest) for s, digest in found)

    @cached_property
    def made_on(self) -> MadeOn:
        sentences = tuple(self._hashes[:_RECORDED_SENTENCES].tolist())
        return MadeOn(self.sources, self.language, sentences)

    @cached_property
    def digests(self) -> set[str]:
        """Those of the sources, and of each file and each subfolder in them."""
        parts = (
            (f"{source.place}/{'/'.join(steps[:depth])}", digest)
            for source, digest in self._found
            for steps in [source.name.split("/")]
            for depth in range(1, len(steps) + 1)
        )
        return {*self.sources.values(), *_digests_by(parts).values()}

    def share_of(self, other: MadeOn) -> float:
        """How much of the shorter of two texts is in the other too, in sentences."""
        theirs = np.array(other.sentences, np.int64)
        if not len(theirs) or not len(self._hashes):
            return 0.0
        shared = int(
            (self._hashes.take(self._hashes.searchsorted(theirs), mode="clip") == theirs).sum()
        )
        ours = len(self._hashes)
        if len(theirs) >= _RECORDED_SENTENCES:
            # Theirs are a sample, and ours in the same range of hashes are a sample at that rate.
            ours = max(int(self._hashes.searchsorted(theirs.max(), "right")), _FEWEST_TO_JUDGE_BY)
        return shared / min(len(theirs), ours)

    def has(self, term: str) -> bool:
        from engine.glossary.occurrences import spelling_hits  # A warm start seldom gets here.

        return len(spelling_hits(self.selection, term)) > 0

    @cached_property
    def selection(self) -> Selection:
        return Selection(self.index)

    @cached_property
    def _hashes(self) -> Ints:
        return _sentence_hashes(self.index)["hashes"]


def language_of(index: Index) -> str:
    """The code that an entry records, which is empty where the language is not known."""
    return "" if index.language is NO_LANGUAGE else index.language.code


def _digests_by(files: Iterable[tuple[str, str]]) -> dict[str, str]:
    """One digest for each place, whatever its files are called."""
    groups: dict[str, list[str]] = {}
    for place, digest in files:
        groups.setdefault(place, []).append(digest)
    return {p: xxh3_64_hexdigest("".join(sorted(groups[p])).encode()) for p in sorted(groups)}


@cached_table
def _sentence_hashes(index: Index) -> Arrays:
    """The distinct `hashes` in order. A sentence's is the sum of a number for each of its letters.

    So it stays the same however the words are cut, and cannot be turned back into them. Headings
    and other scraps are the same in many texts, and count only if there is nothing else.
    """
    letters = np.zeros(256, np.uint64)
    for byte in (byte for byte in range(256) if byte > 127 or chr(byte).isalnum()):
        letters[byte] = xxh3_64_intdigest(bytes([byte]))
    spelt = np.frombuffer("\0".join(["", *index.words.tolist()]).encode(), np.uint8)
    by_word = np.add.reduceat(letters[spelt], np.flatnonzero(spelt == 0))
    is_word = index.form_shape != Shape.OTHER
    by_form = by_word[index.form_word] * is_word
    hashes, lengths = [np.empty(0, np.uint64)], [np.empty(0, np.int32)]
    for block in index.sentence_blocks():
        first, end = np.searchsorted(index.sentence_starts, (block.start, block.stop))
        starts, forms = index.sentence_starts[first:end] - block.start, index.tokens[block]
        hashes.append(np.add.reduceat(by_form[forms], starts) >> np.uint64(64 - _HASH_BITS))
        lengths.append(np.add.reduceat(is_word[forms], starts, dtype=np.int32))
    every, is_long = np.concatenate(hashes), np.concatenate(lengths) >= _FEWEST_WORDS
    return {"hashes": unique(every[is_long] if is_long.any() else every).astype(np.int64)}


class Bond(Enum):
    SAME = auto()
    MOVED = auto()
    INCLUDED = auto()
    OFFERED = auto()
    UNKNOWN = auto()
    """It is from some other place. Whether it is worth offering is not asked at every start."""


@dataclass(frozen=True)
class Files:
    """The corpus's `own` file may not exist yet. The others come latest first."""

    own: Path
    has_moved: bool
    included: tuple[Path, ...]
    offered: tuple[tuple[Path, Bond], ...]


def files_for(text: OpenText) -> Files:
    paths = sorted(decisions_files(), key=lambda path: (-_changed(path), path))
    bonds = {path: _bond(path, text) for path in paths}

    def having(*kinds: Bond) -> list[Path]:
        return [path for kind in kinds for path in bonds if bonds[path] is kind]

    own, *included = [*(having(Bond.SAME, Bond.MOVED) or [_new_path(text)]), *having(Bond.INCLUDED)]
    offered = tuple((path, bonds[path]) for path in having(Bond.OFFERED, Bond.UNKNOWN))
    return Files(own, bonds.get(own) is Bond.MOVED, tuple(included), offered)


def _bond(path: Path, text: OpenText) -> Bond:
    made_on = _made_on(path)
    if made_on is None and _is_named_after(path, text):
        return Bond.SAME  # So that its damage is reported, and it is not passed over in silence.
    if made_on is None or not made_on.sentences:
        from engine.glossary.migration import bond_by_place

        return bond_by_place(path, text)
    places, digests = made_on.sources.keys(), sorted(made_on.sources.values())
    is_unchanged = digests == sorted(text.sources.values())
    if places == text.sources.keys():
        is_same = (is_unchanged and made_on.language == text.language) or _is_revised(
            path, made_on, text
        )
        return Bond.SAME if is_same else Bond.OFFERED
    if all(is_held(place, text) for place in places) and _is_revised(path, made_on, text):
        return Bond.INCLUDED
    # A translation memory has the same bytes in either language, but is another text.
    if text.digests.issuperset(digests) and text.share_of(made_on) > _MOST:
        in_use = list(filter(_exists, places - text.sources.keys()))
        if is_unchanged and not in_use:
            return Bond.MOVED
        # Other text in its old place may be a revision, so the file must stay as it is for that.
        is_whole = is_unchanged or any(map(os.path.isdir, text.sources))
        if is_whole and not any(_still_holds(place, made_on) for place in in_use):
            return Bond.INCLUDED
    return Bond.OFFERED if overlaps(list(places), text) else Bond.UNKNOWN


def _is_revised(path: Path, made_on: MadeOn, text: OpenText) -> bool:
    """A few shared sentences may be mere boilerplate, so then the terms must bear them out."""
    share = text.share_of(made_on)
    return share > _MOST or (share >= _SOME and share_of_terms(path, text) >= _MOST)


def has_left(path: Path, text: OpenText) -> bool:
    """Whether the text that a file was made on is known to be no part of this one."""
    made_on = _made_on(path)
    return made_on is not None and bool(made_on.sentences) and not _is_revised(path, made_on, text)


def is_worth_offering(path: Path, bond: Bond, text: OpenText) -> bool:
    """A file from some other place is, if it shares sentences or, for want of those, terms."""
    if bond is Bond.OFFERED:
        return True
    made_on = _made_on(path)
    if made_on and made_on.sentences:
        return text.share_of(made_on) >= _SOME
    return share_of_terms(path, text) >= _MOST


def share_of_terms(path: Path, text: OpenText) -> float:
    """How many of a file's entries occur in the text. Rejected ones are mostly everyday words."""
    file = DecisionsFile(path, text)
    file.read()
    entries = list(file.contents.entries.values())
    entries = [entry for entry in entries if entry.status == "accepted"] or entries
    sample = entries[:: len(entries) // _SAMPLED_TERMS + 1]
    found = [any(map(text.has, filter(None, (*e.terms, e.found_as)))) for e in sample]
    return sum(found) / len(found) if found else 1.0


def is_held(place: str, text: OpenText) -> bool:
    """Whether a place is in one of the corpus's folders."""
    return any(_is_within(place, folder) and os.path.isdir(folder) for folder in text.sources)


def overlaps(places: list[str], text: OpenText) -> bool:
    """Whether one of these places is, holds or lies in one of the corpus's."""
    ours = {*text.sources, *(source.paths[0] for source in text.files if source.paths)}
    return any(
        place in ours or is_held(place, text) or any(_is_within(own, place) for own in text.sources)
        for place in places
    )


def stem_of(place: str) -> str:
    """The readable start of a file's name."""
    name = "piped" if place.startswith(PIPED) else Path(place).name
    return re.sub(r"\W+", "-", name)[:_LONGEST_NAME].strip("-") or "corpus"


def _is_within(place: str, folder: str) -> bool:
    return (place + os.sep).startswith(folder.rstrip(os.sep) + os.sep)


def _exists(place: str) -> bool:
    """Text that never had a place cannot have left it. A glob's place is its folder."""
    return place.startswith((PIPED, PREFIX)) or os.path.exists(re.split(r"[^/\\]*[*?]", place)[0])


def _still_holds(place: str, made_on: MadeOn) -> bool:
    """Whether a place has the very bytes that were decided on, so that ours are a mere copy."""
    if not os.path.isfile(place) and not os.path.isdir(place):
        return True
    with suppress(CorpusError):
        files = (
            (place, content_digest(source)) for source in find_sources([place], lambda _: None)
        )
        return _digests_by(files)[place] == made_on.sources[place]
    return False


def _new_path(text: OpenText) -> Path:
    """Two windows on one text choose the same name. Another text at its places gets the next."""
    names = (f"{_name_of(text)}{f'-{number}' if number > 1 else ''}.jsonl" for number in count(1))
    return next(p for name in names if not os.path.lexists(p := decisions_folder() / name))


def _name_of(text: OpenText) -> str:
    places = list(text.sources)
    return f"{stem_of(places[0])}-{xxh3_64_hexdigest(os.fsencode(os.pathsep.join(places)))[:12]}"


def _is_named_after(path: Path, text: OpenText) -> bool:
    return path.name.startswith(_name_of(text))


def _made_on(path: Path) -> MadeOn | None:
    """None if the file is damaged, or of another format."""
    version, lines = header_of(path) or (0, [])
    with suppress(Damage):
        return made_on_of(lines) if version == FORMAT else None
    return None


def _changed(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0
