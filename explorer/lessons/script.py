"""A lesson as its file gives it, before the engine is asked anything."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal, cast
from unicodedata import normalize

from engine import Settings, SocpmiError, language_named, read_text
from explorer.lessons.migration import migrated

Kind = Literal["prose", "figure", "command", "guess", "choice", "answer", "let"]
MAX_CHARACTERS = 100_000
MAX_PARTS = 30
SETTINGS = (*Settings.CHOICES, *Settings.RANGES)

_FIELDS = ("title", "summary", "corpus", "preprocessed", "language")
_DIRECTIVES = ("figure", "command", "guess", "choice", "answer", "let", "set", "spoiler")
_FENCE = re.compile(r" *(`{3,}(?!.*`)|~{3,})")
_DIRECTIVE = re.compile(r"@\s*(\w*):?\s*(.*)")


class LessonError(SocpmiError):
    """A lesson cannot be found, or has a mistake."""


@dataclass(frozen=True)
class Item:
    """A line of a lesson. A line of prose that is `joined` goes on with the paragraph above it."""

    line: int
    kind: Kind
    text: str
    joined: bool = False


@dataclass
class StepScript:
    """A `spoiler` gives away the answer to a guess in another step."""

    line: int
    title: str
    items: list[Item] = field(default_factory=list)
    settings: dict[str, Any] = field(default_factory=dict)
    spoiler: bool = False


@dataclass
class Script:
    """`header` has each field with its line, and `names` are the @let lines before any step."""

    path: Path
    header: dict[str, tuple[int, str]] = field(default_factory=dict)
    settings: dict[str, Any] = field(default_factory=dict)
    names: list[Item] = field(default_factory=list)
    steps: list[StepScript] = field(default_factory=list)

    def said(self, name: str, default: str = "") -> str:
        return self.header[name][1] if name in self.header else default

    @property
    def title(self) -> str:
        return self.said("title", self.path.stem)


@contextmanager
def at_line(path: Path, line: int) -> Iterator[None]:
    """Whatever goes wrong inside is a mistake on this line."""
    try:
        yield
    except SocpmiError as error:
        raise LessonError(f"{path.name}, line {line}: {error}") from None


def read_script(path: Path) -> Script:
    # No character takes more than four bytes, so a corpus named by mistake is never read.
    if path.stat().st_size > 4 * MAX_CHARACTERS or len(text := read_text(path)) > MAX_CHARACTERS:
        raise LessonError(f"{path.name} is no lesson: it is over {MAX_CHARACTERS:,} characters.")
    script = Script(path)
    text = migrated(normalize("NFC", text))
    # Only the line ends that an editor counts, so that a mistake's line is the editor's line.
    lines = [x.rstrip().expandtabs(4) for x in re.split(r"\r\n|\r|\n", text)]
    fenced_until = 0
    for number, line in enumerate(lines, 1):
        if number <= fenced_until:
            script.steps[-1].items.append(Item(number, "prose", line, joined=True))
            continue
        if opening := _FENCE.match(line):
            fenced_until = _closing_line(lines, number, opening[1])
            if not fenced_until:
                line = line.replace(opening[1], "".join(f"\\{sign}" for sign in opening[1]), 1)
        with at_line(path, number):
            _read_line(script, number, line)
    _check(script)
    return script


def _closing_line(lines: list[str], opened: int, fence: str) -> int:
    """Zero if the signs are only text: they are never closed, or are a rule of tildes."""
    later = enumerate(lines[opened:], opened + 1)
    closing = (n for n, line in later if fence in line and not line.strip(" `"))
    return next(closing, 0)


def one_of(name: str, known: Collection[str], kind: str) -> str:
    """`name`, or else an error that offers the nearest of the known ones."""
    if name in known:
        return name
    close = get_close_matches(name, known, n=1)
    hint = f"Did you mean {close[0]}?" if close else f"Choose from {', '.join(known)}."
    raise LessonError(f"There is no {kind} “{name}”. {hint}")


def _read_line(script: Script, number: int, line: str) -> None:
    bare = line.strip()
    if not bare or bare.startswith("//"):
        return
    if bare.startswith("#"):
        script.steps.append(StepScript(number, bare.lstrip("# ")))
    elif directive := _DIRECTIVE.match(bare):
        name = one_of(directive[1].lower(), _DIRECTIVES, "instruction")
        _read_directive(script, number, name, directive[2])
    elif script.steps:
        items = script.steps[-1].items
        follows = bool(items) and items[-1].line == number - 1
        joined = follows and items[-1].kind in ("prose", "guess")
        items.append(Item(number, "prose", line, joined))
    else:
        _read_field(script, number, bare)


def _read_directive(script: Script, number: int, name: str, text: str) -> None:
    step = script.steps[-1] if script.steps else None
    if name == "spoiler":
        if text or not step:
            raise LessonError("@spoiler stands on a line by itself, in the step that it marks.")
        step.spoiler = True
    elif not text:
        raise LessonError(f"@{name} needs something after it, on the same line.")
    elif name == "set":
        setting, value = [*re.split(r"\s*[\s:=]\s*", text, maxsplit=1), ""][:2]
        (step or script).settings.update(_setting(setting, value))
    elif name == "let" and not re.fullmatch(r"[^\W\d]\w*\s*=\s*\S.*", text):
        raise LessonError("Write @let NAME = TEXT, with a NAME of one word.")
    elif name in ("choice", "answer"):
        above = [item for item in step.items if not item.joined] if step else []
        if not step or not above or above[-1].kind != "guess":
            raise LessonError(f"@{name} belongs below a @guess.")
        # A word processor leaves no-break spaces, which would hide | and “within”.
        step.items.append(Item(number, cast(Kind, name), " ".join(text.split()), joined=True))
    elif step or name == "let":
        (step.items if step else script.names).append(Item(number, cast(Kind, name), text))
    else:
        raise LessonError(f"@{name} belongs in a step. Start one above it with “# A title”.")


def _read_field(script: Script, number: int, line: str) -> None:
    name, colon, value = (part.strip() for part in line.partition(":"))
    if not colon or not value:
        raise LessonError("Write “name: value” here, or start the first step with “# A title”.")
    name = one_of(name.lower(), (*_FIELDS, *SETTINGS), "header field")
    if name in script.header:
        raise LessonError(f"{name} is already given on line {script.header[name][0]}.")
    if name == "preprocessed":
        value = one_of(value.lower(), ("yes", "no"), "answer")
    elif name == "language":
        value = language_named(value).code
    elif name in SETTINGS:
        script.settings |= _setting(name, value)
    script.header[name] = (number, value)


def _setting(name: str, text: str) -> dict[str, Any]:
    name = one_of(name.lower(), SETTINGS, "setting")
    change: dict[str, Any] = {name: text.lower()}
    # Text that is no number is left for `Settings` to refuse in its own words.
    with suppress(ValueError):
        change[name] = int(text) if name == "alpha" else float(text)
    Settings().changed(**change)
    return change


def _check(script: Script) -> None:
    if not script.steps:
        raise LessonError(f"{script.path.name} has no steps. Start each with “# A title”.")
    for step in script.steps:
        shown = [item for item in step.items if item.kind != "let" and not item.joined]
        with at_line(script.path, shown[-1].line if shown else step.line):
            if not shown:
                raise LessonError("This step is empty.")
            if len(shown) > MAX_PARTS:
                raise LessonError(f"A step may have {MAX_PARTS} paragraphs and figures. Divide it.")
            checked = any(x.kind == "answer" and x.line > shown[-1].line for x in step.items)
            if shown[-1].kind == "guess" and not checked:
                raise LessonError("This guess has no answer. Leave a blank line, then write it.")
