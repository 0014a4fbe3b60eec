"""The settings that can change while a corpus is open."""

import math
import os
from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from typing import Any, ClassVar, Literal, get_args

from engine.errors import SettingError

DateOrder = Literal["day-first", "month-first", "year-first"]

_TEXTS = {
    "reference": "name a corpus",
    "where": "be a condition",
    "against": "be a condition",
    "metadata": "name a table",
    "target": "name a language",
}
_AUTOMATIC = ("alpha", "gamma", "overlap")


@dataclass(frozen=True)
class Settings:
    """None leaves α, γ or the overlap to the method. δ "auto" follows the size of the corpus.

    `stop_words` are dropped for similarity, and a term may hold no word of `stop_list`. Both
    extend the built-in lists, or replace them if `default_stops` is off. `reference` names a
    corpus to measure keyness against, in place of general English. `where` selects documents by
    their fields, `against` the other side of a comparison, and `metadata` names a table of fields.
    `dates` says how to read a date such as 3/1/2019, where no value of its field shows that.
    `target` names the language of the translations, where there are several.
    """

    CHOICES: ClassVar = {
        "method": ("refined", "paper"),
        "overlap": ("lists", "positive"),
        "tagger": ("builtin", "spacy", "nltk"),
    }
    RANGES: ClassVar = {
        "alpha": (1, 100),
        "delta": (0.001, 1000),
        "gamma": (0.1, 20),
        "fco_factor": (1, 1000),
        "fcco_factor": (1, 1000),
        "ficco_factor": (1, 1000),
    }

    method: Literal["refined", "paper"] = "refined"
    alpha: int | None = None
    delta: float | Literal["auto"] = "auto"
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
    where: str | None = None
    against: str | None = None
    metadata: str | None = None
    dates: DateOrder | None = None
    target: str | None = None

    def __post_init__(self) -> None:
        if self.delta is None:
            object.__setattr__(self, "delta", "auto")
        for name in (*Settings.CHOICES, *Settings.RANGES):
            value = getattr(self, name)
            if value is not None or name not in _AUTOMATIC:
                _check(name, value)
        for name in ("stop_words", "stop_list"):
            object.__setattr__(self, name, _words(name, getattr(self, name)))
        if self.dates not in (None, *get_args(DateOrder)):
            orders = " or ".join(get_args(DateOrder))
            raise SettingError(f"dates must be {orders}, not “{self.dates}”.")
        for name, meaning in _TEXTS.items():
            if not isinstance(value := getattr(self, name), str | os.PathLike | None):
                raise SettingError(f"{name} must {meaning}, not “{value!r}”.")
            object.__setattr__(self, name, os.fspath(value) if value else None)

    @property
    def factors(self) -> tuple[float, float, float]:
        """The significance factors of fco, fcco and ficco."""
        return float(self.fco_factor), float(self.fcco_factor), float(self.ficco_factor)

    def changed(self, **changes: Any) -> "Settings":
        if unknown := changes.keys() - {field.name for field in fields(self)}:
            raise SettingError(f"There is no setting called “{min(unknown)}”.")
        return replace(self, **changes)


def _words(name: str, given: object) -> frozenset[str]:
    if isinstance(given, str):
        raise SettingError(f"{name} takes a collection of words, not one string.")
    words: list[Any] = list(given) if isinstance(given, Iterable) else [given]
    if not all(isinstance(word, str) for word in words):
        raise SettingError(f"{name} takes a collection of words, not “{given!r}”.")
    # Similarity drops single words, so a phrase would drop nothing.
    return frozenset(" ".join(words).split() if name == "stop_words" else words)


def _check(name: str, value: object) -> None:
    if name in Settings.CHOICES:
        if value not in Settings.CHOICES[name]:
            raise SettingError(
                f"{name} must be {' or '.join(Settings.CHOICES[name])}, not “{value}”."
            )
        return
    if name == "delta" and isinstance(value, str) and value == "auto":
        return
    low, high = Settings.RANGES[name]
    kind, noun = (int, "a whole number") if name == "alpha" else (int | float, "a number")
    number = value if isinstance(value, kind) and not isinstance(value, bool) else math.nan
    if not low <= number <= high:
        auto = ", or auto" * (name == "delta")
        raise SettingError(f"{name} must be {noun} from {low} to {high}{auto}, not “{value}”.")
