"""What every question starts from: a selection of documents, and one choice of settings."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from threading import RLock
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from engine.asking.checking import checked
from engine.concordance.results.lines import Concordance
from engine.index.hits import Hits
from engine.index.opening import Opener
from engine.reading.own_files import decisions_files
from engine.settings import Settings
from engine.similarity.api import Similarity

# These are imported on use: they would add a fifth to the start of a `sim`.
if TYPE_CHECKING:
    from engine.glossary.glossary import Glossary
    from engine.glossary.open_text import OpenText
    from engine.phrases.api import Phrases
    from engine.terms.api import Terms

T = TypeVar("T")

Stops = frozenset[tuple[str, str]]

_NO_STOPS: Stops = frozenset()


@dataclass(frozen=True)
class Origin:
    """What a corpus shares with every copy of it that has other settings.

    The decisions are kept at `decisions`, or else in the file that belongs to the text.
    """

    opener: Opener
    decisions: str | os.PathLike[str] | None
    _loaded: list["Glossary"] = field(default_factory=list)
    _turn: RLock = field(default_factory=RLock)

    @cached_property
    def text(self) -> "OpenText":
        from engine.glossary.open_text import OpenText

        return OpenText(self.opener.found, self.opener.indexes[0])

    @property
    def glossary(self) -> "Glossary":
        """Every thread gets the same one, since it holds the steps for `undo`."""
        with self._turn:
            if not self._loaded:
                from engine.glossary.glossary import Glossary

                chosen, text = self.decisions, self.text
                self._loaded.append(Glossary(chosen, text) if chosen else Glossary.of(text))
                for warning in self._loaded[0].warnings:
                    self.opener.warn(warning)
        return self._loaded[0]

    @property
    def stops(self) -> Stops:
        """The saved stop words. Where no decisions were ever made, the glossary is not loaded."""
        return self.glossary.contents.stops if self._loaded or self._has_files else _NO_STOPS

    @cached_property
    def _has_files(self) -> bool:
        return os.path.lexists(self.decisions) if self.decisions else bool(decisions_files())


class under_settings(Generic[T]):
    """A cached property that is made again once the saved stop words have changed."""

    def __init__(self, make: Callable[[Any], T]) -> None:
        self._make = make

    def __get__(self, corpus: "OpenCorpus", owner: type) -> T:
        if corpus is None:
            return self
        made = corpus._current().made
        if self not in made:
            made[self] = self._make(corpus)
        value: T = made[self]
        return value


@dataclass(frozen=True)
class _InForce:
    """The user's `settings` with the saved `stops` added, and what has been `made` under them."""

    stops: Stops
    settings: Settings
    made: dict[object, Any]


class OpenCorpus:
    """Its settings never change, so work in one thread is not disturbed by a change in another."""

    def __init__(self, origin: Origin, settings: Settings) -> None:
        self._origin = origin
        self._opener = opener = origin.opener
        self.settings = settings
        self._latest = _InForce(_NO_STOPS, settings, {})
        self.selection = opener.selection(settings.tagger, settings.metadata, settings.where)
        self._index = self.selection.index
        self._against = self.selection.where(settings.against) if settings.against else None
        # Opened now, so that a reference that cannot be read is not found at some later question.
        self._reference = opener.reference(settings.reference) if settings.reference else None

    def with_settings(self, **changes: Any) -> Self:
        """The same corpus under other settings, with no rebuild. This one stays as it is."""
        other = object.__new__(type(self))
        OpenCorpus.__init__(other, self._origin, self.settings.changed(**changes))
        return other

    @checked
    def lines(self, title: str, hits: Hits) -> Concordance:
        """The corpus lines at some `hits` that another result holds."""
        return Concordance(title, self.selection, hits)

    @property
    def _in_force(self) -> Settings:
        return self._current().settings

    def _current(self) -> _InForce:
        stops, latest = self._origin.stops, self._latest
        if stops is not latest.stops and stops != latest.stops:
            lists = {
                kind: getattr(self.settings, kind) | {word for of, word in stops if of == kind}
                for kind in ("stop_words", "stop_list")
            }
            self._latest = latest = _InForce(stops, self.settings.changed(**lists), {})
        return latest

    @under_settings
    def _similarity(self) -> Similarity:
        return Similarity(self.selection, self._in_force)

    @under_settings
    def _phrases(self) -> "Phrases":
        from engine.phrases.api import Phrases

        return Phrases(self.selection, self._in_force, self._reference)

    @under_settings
    def _terms(self) -> "Terms":
        from engine.terms.api import Terms

        return Terms(self.selection, self._in_force, self._reference)
