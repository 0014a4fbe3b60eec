"""Results of the commands that are about the program, and not about the corpus."""

from dataclasses import dataclass, field
from typing import Any

from engine.results.base import Result, Row


@dataclass(frozen=True)
class Done(Result):
    """Something was changed. `facts` are for JSON."""

    message: str
    facts: Row = field(default_factory=dict)

    def summary(self) -> str:
        return self.message

    def rows(self) -> list[Row]:
        return [self.to_dict()]

    def to_dict(self) -> dict[str, Any]:
        return {"message": self.message, **self.facts}


@dataclass(frozen=True)
class Listing(Result):
    """A table, which JSON gives under `key`. One that `is_local` names this machine's files."""

    title: str
    key: str
    entries: list[Row]
    notes: tuple[str, ...] = ()
    is_local: bool = False

    def summary(self) -> str:
        return self.title

    def rows(self) -> list[Row]:
        return self.entries

    def to_dict(self) -> dict[str, Any]:
        return {"message": self.title, self.key: self.entries}
