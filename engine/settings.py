"""The settings that can change while a corpus is open."""

import math
from dataclasses import dataclass, fields, replace
from typing import Any, Literal

from engine.errors import SettingError

CHOICES = {
    "method": ("refined", "paper"),
    "overlap": ("lists", "positive"),
    "tagger": ("builtin", "spacy", "nltk"),
}
RANGES = {
    "alpha": (1, 100),
    "delta": (0.001, 1000),
    "gamma": (0.1, 20),
    "fco_factor": (1, 1000),
    "fcco_factor": (1, 1000),
    "ficco_factor": (1, 1000),
}
_AUTOMATIC = ("alpha", "delta", "gamma", "overlap")


@dataclass(frozen=True)
class Settings:
    """None leaves α, δ, γ or the overlap to the method.

    `stop_words` are dropped for similarity, and a term may hold no word of `stop_list`. Both
    extend the built-in lists, or replace them if `default_stops` is off. `reference` names a
    corpus to measure keyness against, in place of general English.
    """

    method: Literal["refined", "paper"] = "refined"
    alpha: int | None = None
    delta: float | None = None
    gamma: float | None = None
    overlap: Literal["lists", "positive"] | None = None
    fco_factor: float = 1.5
    fcco_factor: float = 3.0
    ficco_factor: float = 5.0
    tagger: Literal["builtin", "spacy", "nltk"] = "builtin"
    stop_words: frozenset[str] = frozenset()
    stop_list: frozenset[str] = frozenset()
    default_stops: bool = True
    reference: str | None = None

    def __post_init__(self) -> None:
        for name in (*CHOICES, *RANGES):
            value = getattr(self, name)
            if value is not None or name not in _AUTOMATIC:
                _check(name, value)
        for name in ("stop_words", "stop_list"):
            if isinstance(words := getattr(self, name), str):
                raise SettingError(f"{name} takes a collection of words, not one string.")
            object.__setattr__(self, name, frozenset(words))

    def changed(self, **changes: Any) -> "Settings":
        if unknown := changes.keys() - {field.name for field in fields(self)}:
            raise SettingError(f"There is no setting called “{min(unknown)}”.")
        return replace(self, **changes)


def _check(name: str, value: object) -> None:
    if name in CHOICES:
        if value not in CHOICES[name]:
            raise SettingError(f"{name} must be {' or '.join(CHOICES[name])}, not “{value}”.")
        return
    low, high = RANGES[name]
    kind, noun = (int, "a whole number") if name == "alpha" else (int | float, "a number")
    number = value if isinstance(value, kind) and not isinstance(value, bool) else math.nan
    if not low <= number <= high:
        raise SettingError(f"{name} must be {noun} from {low} to {high}, not “{value}”.")
