"""What the app and the REPL remember between runs: settings, theme, history, recent corpora."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Literal

import msgspec
from platformdirs import user_config_path

from engine import ExportError, SettingError, Settings, Warn, save_file

_HISTORY_LINES = 500
_RECENT_CORPORA = 12
_REMEMBERED = (*Settings.CHOICES, *Settings.RANGES)


class _Stored(msgspec.Struct):
    """The content of the file."""

    format: Literal[1] = 1
    settings: dict[str, Any] = msgspec.field(default_factory=dict)
    theme: str = ""
    history: dict[str, list[str]] = msgspec.field(default_factory=dict)
    recent: list[dict[str, Any]] = msgspec.field(default_factory=list)

    def __post_init__(self) -> None:
        Settings().changed(**self.settings)
        msgspec.convert([corpus.get("sources") for corpus in self.recent], list[list[str]])


def config_folder() -> Path:
    return Path(os.environ.get("SOCPMI_CONFIG_DIR") or user_config_path("socpmi-explore", False))


class Config:
    """With no path, or with a file that cannot be read, changes last for this run only."""

    def __init__(self, path: Path | None, warn: Warn) -> None:
        self._path = path
        self._warn = warn
        self._stored = _Stored()
        self._load()

    @property
    def settings(self) -> dict[str, Any]:
        return dict(self._stored.settings)

    @property
    def theme(self) -> str:
        return self._stored.theme

    @property
    def recent(self) -> list[dict[str, Any]]:
        """How each corpus was opened, latest first."""
        return list(self._stored.recent)

    def history(self, prompt: str) -> list[str]:
        """The lines typed at a prompt, oldest first."""
        return list(self._stored.history.get(prompt, []))

    def remember_settings(self, changes: dict[str, Any]) -> None:
        with self._changing() as stored:
            stored.settings |= {name: changes[name] for name in changes if name in _REMEMBERED}

    def remember_theme(self, theme: str) -> None:
        with self._changing() as stored:
            stored.theme = theme

    def remember_corpus(self, corpus: dict[str, Any]) -> None:
        with self._changing() as stored:
            others = [other for other in stored.recent if other["sources"] != corpus["sources"]]
            stored.recent = [corpus, *others][:_RECENT_CORPORA]

    def remember_line(self, prompt: str, line: str) -> None:
        with self._changing() as stored:
            others = [other for other in self.history(prompt) if other != line]
            stored.history[prompt] = [*others, line][-_HISTORY_LINES:]

    @contextmanager
    def _changing(self) -> Iterator[_Stored]:
        """The file is read before each change, so that two open windows keep each other's."""
        self._load()
        yield self._stored
        self._save()

    def _load(self) -> None:
        if self._path is None:
            return
        try:
            # msgspec's own parser refuses the lone surrogates of a file name that is not UTF-8.
            with suppress(FileNotFoundError):
                self._stored = msgspec.convert(json.loads(self._path.read_bytes()), _Stored)
        except (OSError, ValueError, msgspec.ValidationError, SettingError) as error:
            self._give_up(f"{self._path} cannot be read ({_fault(error)}), and is left as it is.")

    def _save(self) -> None:
        if self._path is None:
            return
        content = json.dumps(msgspec.structs.asdict(self._stored), indent=1).encode()
        try:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            save_file(self._path, content, force=True)
            # The history is private, even in a folder that is not.
            with suppress(OSError):
                self._path.chmod(0o600)
        except OSError as error:
            self._give_up(f"Cannot write {self._path}. {error.strerror}.")
        except ExportError as error:
            self._give_up(str(error))

    def _give_up(self, cause: str) -> None:
        self._warn(f"{cause} Settings and history will not be saved.")
        self._path = None


def _fault(error: Exception) -> str:
    """Python's own messages are written for programmers."""
    if isinstance(error, json.JSONDecodeError):
        return f"line {error.lineno} is not valid JSON"
    if isinstance(error, OSError | SettingError):
        return getattr(error, "strerror", None) or str(error)
    return "it does not hold settings"
