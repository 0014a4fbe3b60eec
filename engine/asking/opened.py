"""What every question starts from: a selection of documents, and one choice of settings."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import wraps
from threading import RLock
from typing import Any, TypeVar

from engine.index.opening import Opener
from engine.reading.own_files import decisions_files
from engine.settings import Settings

T = TypeVar("T")

PathName = str | os.PathLike[str]
Stops = frozenset[tuple[str, str]]
"""Each saved stop word, after the name of the setting that it adds to."""

NO_STOPS: Stops = frozenset()


@dataclass(eq=False)
class Origin:
    """What a corpus shares with every copy of it that has other settings.

    The decisions are kept at `decisions`, or else in the file that belongs to the text. The three
    functions bring a question what only a later feature knows.
    """

    opener: Opener
    decisions: PathName | None
    saved_stops: Callable[["Origin"], Stops]
    common_terms: Callable[["OpenCorpus"], Sequence[str]]
    decided_terms: Callable[["OpenCorpus"], Mapping[str, bool]]
    made: dict[object, Any] = field(default_factory=dict)
    has_glossary: bool = field(init=False)
    """Whether there may be decisions: a file of them exists, or the glossary has been opened."""

    def __post_init__(self) -> None:
        named = self.decisions
        self.has_glossary = os.path.lexists(named) if named else bool(decisions_files())


@dataclass(frozen=True)
class _InForce:
    """The user's `settings` with the saved `stops` added, and what has been `made` under them."""

    stops: Stops
    settings: Settings
    made: dict[object, Any]


class OpenCorpus:
    """Its settings never change, so work in one thread is not disturbed by a change in another."""

    def __init__(self, origin: Origin, settings: Settings) -> None:
        self.origin, self.opener, self.given = origin, origin.opener, settings
        self._latest = _InForce(NO_STOPS, settings, {})
        self.selection = self.opener.selection(
            settings.tagger, settings.metadata, settings.where, settings.dates
        )
        self.index = self.selection.index
        # These are tried now, so that a fault in either is not found at some later question.
        if settings.against:
            self.selection.where(settings.against)
        self.reference = self.opener.reference(settings.reference) if settings.reference else None

    def with_settings(self, **changes: Any) -> "OpenCorpus":
        return OpenCorpus(self.origin, self.given.changed(**changes))

    @property
    def settings(self) -> Settings:
        """Those that were `given`, with the saved stop words."""
        return self._current().settings

    @property
    def made(self) -> dict[object, Any]:
        return self._current().made

    def _current(self) -> _InForce:
        stops, latest = self.origin.saved_stops(self.origin), self._latest
        if stops is not latest.stops and stops != latest.stops:
            lists = {
                kind: getattr(self.given, kind) | {word for of, word in stops if of == kind}
                for kind in ("stop_words", "stop_list")
            }
            self._latest = latest = _InForce(stops, self.given.changed(**lists), {})
        return latest


Holder = TypeVar("Holder", OpenCorpus, Origin)


def kept(make: Callable[[Holder], T]) -> Callable[[Holder], T]:
    """Make something once for an `Origin`, or for an `OpenCorpus` until its stop words change."""

    @wraps(make)
    def once(holder: Holder) -> T:
        made = holder.made
        if make not in made:
            # Every thread must get the same one: the glossary holds the steps for `undo`.
            with made.setdefault((make, RLock), RLock()):
                if make not in made:
                    made[make] = make(holder)
        value: T = made[make]
        return value

    return once
