"""A corpus's decisions: those of its own file, and of the files that belong with it."""

import os
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from threading import RLock

from msgspec.structs import replace

from engine.asking.opened import Origin, kept
from engine.glossary.belonging import Files, OpenText, files_for, has_left
from engine.glossary.combining import Clash, combined
from engine.glossary.file import FORMAT, DecisionsFile, GlossaryError, digest
from engine.glossary.model import Concept, Contents
from engine.glossary.results import Conflict

Edit = Callable[[Contents], Contents]

_FILLED_IN = ("id", "language")


@dataclass(frozen=True)
class _View:
    """The contents of several files as one, with the clashes that each of the others brings."""

    contents: Contents
    clashes: tuple[tuple[Path, Clash], ...] = ()


@dataclass(frozen=True)
class _Step:
    description: str
    before: Contents
    after: Contents


class Glossary:
    """Reading never touches the disk or raises. A change is on disk when its method returns.

    Only the file at `path` is ever written. Each save copies the included decisions into it. A
    copy that the user has not changed goes when its text leaves the corpus.
    """

    def __init__(
        self, path: str | os.PathLike[str], text: OpenText | None = None, files: Files | None = None
    ) -> None:
        """Without `files`, the user chose the file: it is read alone, and records no places."""
        self.path = Path(path)
        self.offered = files.offered if files else ()
        self._text = text
        self._is_recorded = files is not None
        self._file = DecisionsFile(self.path, text)
        self._others = [DecisionsFile(other, text) for other in (files.included if files else ())]
        self._has_left = cache(
            lambda name: bool(files and text and has_left(self.path.parent / name, text))
        )
        self._steps: list[_Step] = []
        self._parts: list[Contents] = []
        self._view = _View(Contents())
        self._turn = RLock()
        self.refresh()

    @classmethod
    def of(cls, text: OpenText) -> "Glossary":
        """The glossary that belongs to a text, wherever that has gone."""
        files = files_for(text)
        glossary = cls(files.own, text, files)
        if files.has_moved:
            # Otherwise an edit at the new place would make it a stranger to its own decisions.
            with suppress(GlossaryError):
                glossary._file.change(lambda own: replace(own, made_on=text.made_on))
        return glossary

    @property
    def contents(self) -> Contents:
        return self._view.contents

    @property
    def problem(self) -> str | None:
        """Why the file cannot be used. While there is one, every change is refused."""
        return self._file.problem

    @property
    def included(self) -> list[Path]:
        return [file.path for file in self._others]

    @property
    def conflicts(self) -> list[Conflict]:
        return [conflict_of(clash, path) for path, clash in self._view.clashes]

    @property
    def warnings(self) -> list[str]:
        """What the user must hear, for the glossary not to pass for more than it is."""
        unread = [
            f"{file.fault} Its decisions are left out." for file in self._others if file.fault
        ]
        conflicts = [f"{each} Decide on it again to settle that." for each in self.conflicts]
        if len(conflicts) > 3:
            conflicts[2:] = [f"`glossary` lists {len(conflicts) - 2:,} more conflicts."]
        return [*filter(None, [self.problem]), *unread, *conflicts]

    @property
    def stop_list(self) -> frozenset[str]:
        """The added words that no term may hold."""
        return self.contents.words("stop_list")

    @property
    def stop_words(self) -> frozenset[str]:
        """The added words that similarity drops."""
        return self.contents.words("stop_words")

    @property
    def has_migrated_entries(self) -> bool:
        """Whether some come from a file of an earlier format, and have not been saved since."""
        unsaved = (f for f in self._others if f.path.name not in self._file.contents.taken)
        return any(file.format < FORMAT for file in (self._file, *unsaved))

    def refresh(self) -> None:
        """Pick up what another window, or an editor, has changed."""
        with self._turn:
            for file in (self._file, *self._others):
                file.read()
            self._look()

    def change(self, edit: Edit, description: str, settling: Collection[str] = ()) -> None:
        """Save an edit as one step for `undo`. It ends any conflict over the keys `settling`.

        It is worked out before the file is locked, and again only if another window got in first.
        """
        with self._turn:
            self.refresh()
            edited = edit(seen := self.contents)
            before, after = self._save(lambda now: edited if now is seen else edit(now), settling)
            if before != after:
                self._steps.append(_Step(description, *_differences(before, after)))

    def complete(self, edit: Edit) -> None:
        """Save an edit that the user did not ask for. It is no step for `undo`, and may fail."""
        with self._turn, suppress(GlossaryError):
            self.refresh()
            if edit(self.contents) != self.contents:
                self._save(edit, ())

    def undo(self) -> str:
        """Reverse this window's latest change, unless another has overruled it, and say which."""
        with self._turn:
            if not self._steps:
                nothing = "There is nothing to undo: undo covers this window's changes only."
                raise GlossaryError(nothing)
            self.refresh()
            before, after = self._save(lambda now: _reversed(self._steps[-1], now), ())
            description = self._steps.pop().description
        if before == after:
            return f"Did not undo {description}: another window has changed it since."
        return f"Undid {description}."

    def _save(self, edit: Edit, settling: Collection[str]) -> tuple[Contents, Contents]:
        versions: list[Contents] = []

        def saving(own: Contents) -> Contents:
            view = self._look()
            after = edit(view.contents).completed(self._text.language if self._text else "")
            versions[:] = view.contents, after
            unsettled = [each for each in view.clashes if each[1].key not in settling]
            if after == view.contents and len(unsettled) == len(view.clashes):
                return own
            contested = {digest(clash.theirs) for _, clash in unsettled}
            taken = {
                f.path.name: _digests(f.contents) - contested for f in self._others if not f.fault
            }
            made_on = self._text.made_on if self._text and self._is_recorded else own.made_on
            return replace(after, taken={**view.contents.taken, **taken}, made_on=made_on)

        self._file.change(saving)
        self._look()
        return versions[0], versions[1]

    def _look(self) -> _View:
        parts = [file.contents for file in (self._file, *self._others)]
        if list(map(id, parts)) != list(map(id, self._parts)):
            own, included = parts[0], {file.path.name for file in self._others}
            for name in filter(self._has_left, own.taken.keys() - included):
                own = _without_copies(own, name, own.taken[name])
            self._parts, self._view = parts, _view_of(own, self._others)
        return self._view


@kept
def text_of(origin: Origin) -> OpenText:
    return OpenText(origin.opener.found, origin.opener.indexes[0])


@kept
def glossary_of(origin: Origin) -> Glossary:
    text = text_of(origin)
    found = Glossary(origin.decisions, text) if origin.decisions else Glossary.of(text)
    origin.has_glossary = True
    for warning in found.warnings:
        origin.opener.warn(warning)
    return found


def conflict_of(clash: Clash, file: Path) -> Conflict:
    return Conflict(clash.term, clash.about, clash.here, clash.there, file.name)


def _view_of(own: Contents, others: Sequence[DecisionsFile]) -> _View:
    """What an earlier file in the order has already taken from a later one is passed over."""
    contents = _without_stale_copies(own, others)
    clashes, takers = list[tuple[Path, Clash]](), [own]
    for file in others:
        theirs = _without_stale_copies(file.contents, others)
        taken = {line for taker in takers for line in taker.taken.get(file.path.name, ())}
        contents, found = combined(
            contents, [e for e in theirs.entries.values() if digest(e) not in taken]
        )
        stops = {stop for stop in theirs.stops if digest(stop) not in taken}
        contents = replace(contents, stops=contents.stops | stops)
        clashes += ((file.path, clash) for clash in found)
        takers.append(theirs)
    return _View(contents, tuple(clashes))


def _without_stale_copies(contents: Contents, others: Sequence[DecisionsFile]) -> Contents:
    """An entry that was only copied from an included file follows when that file changes it."""
    for file in others:
        if not file.fault and (taken := contents.taken.get(file.path.name)):
            contents = _without_copies(contents, file.path.name, taken - _digests(file.contents))
    return contents


def _without_copies(contents: Contents, name: str, gone: frozenset[str]) -> Contents:
    """As if the lines with these digests had never been taken from that file."""
    taken = contents.taken[name]
    copies = [e for e in contents.entries.values() if e.id in taken and digest(e) in gone]
    stops = {stop for stop in contents.stops if digest(stop) in gone}
    return replace(
        contents.with_entries(without=(entry.key for entry in copies)),
        stops=contents.stops - stops,
        taken={**contents.taken, name: taken.difference(map(digest, copies), map(digest, stops))},
    )


def _digests(contents: Contents) -> frozenset[str]:
    """With the ids, which tell a copy of an entry from the same decision made twice."""
    entries = contents.entries.values()
    return frozenset(map(digest, entries)).union(
        map(digest, contents.stops), (e.id for e in entries)
    )


def _differences(before: Contents, after: Contents) -> tuple[Contents, Contents]:
    """Each of the two, less what the other has as well."""

    def only(one: Contents, changed: list[Concept], other: Contents) -> Contents:
        entries = {e.key: e for e in changed if e != other.entries.get(e.key)}
        return Contents(entries, one.stops - other.stops)

    gone, come = after.changed_since(before)
    return only(before, gone, after), only(after, come, before)


def _reversed(step: _Step, now: Contents) -> Contents:
    """Restores each field that the step changed, and that still is as the step left it."""
    restored = []
    for key, entry in {**step.before.entries, **step.after.entries}.items():
        blank = Concept(key, entry.term)
        before, after, current = (c.entries.get(key, blank) for c in (step.before, step.after, now))
        # What saving filled in stays with an entry that another window has since made its own.
        names = (n for n in Concept.__struct_fields__ if n not in _FILLED_IN or getattr(before, n))
        untouched = (name for name in names if getattr(current, name) == getattr(after, name))
        restored.append(replace(current, **{name: getattr(before, name) for name in untouched}))
    stops = (now.stops - step.after.stops) | step.before.stops
    return replace(now.with_entries(*restored), stops=stops)
