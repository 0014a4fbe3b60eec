"""The state that commands share: the open corpus, and what the user has changed."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any

from engine import Corpus, Progress, SettingError, Settings, Warn, read_stop_list
from engine.results.base import Result
from explorer.config import Config
from explorer.serving.rights import ALLOWED


@dataclass(frozen=True)
class CorpusChoice:
    """Which corpus to open, and how to read it. No sources means the bundled sample."""

    sources: tuple[str, ...] = ()
    language: str | None = None
    encoding: str | None = None
    column: str | None = None
    preprocessed: bool = False

    def as_recent(self) -> dict[str, Any]:
        """JSON data that opens the same corpus from any working folder."""
        sources = [
            name if name.startswith("nltk:") else str(Path(name).absolute())
            for name in self.sources
        ]
        return asdict(self) | {"sources": sources}

    @classmethod
    def from_recent(cls, data: dict[str, Any]) -> "CorpusChoice":
        known = {field.name: data[field.name] for field in fields(cls) if field.name in data}
        return replace(cls(**known), sources=tuple(data["sources"]))


@dataclass(frozen=True)
class Launch:
    """Everything that the command line decides. `storage` holds Corpus's cache arguments."""

    choice: CorpusChoice
    settings: Settings
    storage: dict[str, Any]
    config: Config
    rebuild: bool = False
    decisions: Path | None = None
    stop_files: tuple[str, ...] = ()
    stop_list: str | None = None
    guest: bool = False

    def permits(self, right: str) -> bool:
        """`right` is the name of a command, a setting or an action of the app, or is `FILES`."""
        return not self.guest or right in ALLOWED

    def require(self, *rights: str) -> None:
        for right in rights:
            if not self.permits(right):
                raise SettingError(f"A guest cannot use {right}.")


class Session:
    """`last` is the latest answer to a question, and `last_line` the command that asked it."""

    def __init__(self, launch: Launch, progress: Progress, warn: Warn) -> None:
        self.launch = launch
        self.progress = progress
        self.warn = warn
        self.last: Result | None = None
        self.last_selecting: Mapping[str, str | None] = {}
        self.last_line: str | None = None
        self.corpus = self.open(
            launch.choice, launch.settings, rebuild=launch.rebuild, decisions=launch.decisions
        )
        if launch.stop_list is not None:
            # A termbase has a column for each language, and only now is the corpus's known.
            terms = read_stop_list(launch.stop_list, self.corpus.language)
            self.corpus = self.corpus.with_settings(stop_list=terms)
        self._stops = self.corpus.stops_in_force  # This also reports a damaged decisions file.
        if launch.choice.sources:
            launch.config.remember_corpus(launch.choice.as_recent())

    def open(self, choice: CorpusChoice, settings: Settings, **more: Any) -> Corpus:
        """Any corpus, with this session's cache and callbacks."""
        options = {**vars(choice), **vars(settings), **self.launch.storage, **more}
        options |= {"progress": self.progress, "warn": self.warn}
        if self.launch.guest and not options.get("decisions"):
            options["decisions"] = "lessons"  # Or a lesson would show the teacher's own.
        sources = options.pop("sources")
        return Corpus(*sources, **options) if sources else Corpus.sample(**options)

    def notice_stops(self) -> None:
        """The app asks its questions again when the corpus is another object."""
        if (stops := self.corpus.stops_in_force) != self._stops:
            self.corpus, self._stops = self.corpus.with_settings(), stops

    def change(self, **changes: Any) -> None:
        self.launch.require(*changes)
        self.corpus = self.corpus.with_settings(**changes)
        self.launch.config.remember_settings(changes)
