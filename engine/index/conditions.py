"""Chooses documents by their fields, as in `kind!=inaugural and year>=1950`."""

import operator
import re
from collections.abc import Callable
from difflib import get_close_matches
from fnmatch import fnmatchcase
from typing import Any
from unicodedata import normalize

import numpy as np

from engine.arrays import Bools, Ints
from engine.errors import QueryError
from engine.index.fields import Fields, FieldValues
from engine.index.values import PERIODS, Typed, as_number

MAX_LENGTH = 20_000

_ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt, "<=": operator.le, "≤": operator.le,
    ">": operator.gt, ">=": operator.ge, "≥": operator.ge,
}  # fmt: skip
_SIGN = "!=|<>|≠|<=|>=|≤|≥|==|=|<|>"
_QUOTED = re.compile(r""""([^"]*)"|“([^“”]*)”|(?<!\w)'([^']*)'(?!\w)""")
_CONDITION = re.compile(rf"([^=<>≤≥≠!]++)({_SIGN})(.*)", re.DOTALL)
_JOINT = re.compile(r"(?<!\s)(\s++(?:and|or)\s++)", re.IGNORECASE)
_EXCEPT = re.compile(r"\s*+except\s++(?=[^=<>≤≥≠!])", re.IGNORECASE)
_EXAMPLE = "Write it as in year<1900 and president=Lincoln,Grant."


def documents_where(fields: Fields, text: str) -> Ints:
    """The ids of the documents that meet a condition. There is at least one.

    `and` binds more tightly than `or`. A document that lacks a field meets only its `!=`.
    With `except` before it, a condition selects all the others.
    """
    if len(text) > MAX_LENGTH:
        raise QueryError(f"A selection may be at most {MAX_LENGTH:,} characters long.")
    excepted = _EXCEPT.match(text) is not None
    alternatives = _parse(all_except(text) if excepted else text)
    met = [np.all([_met(fields, *part) for part in each], axis=0) for each in alternatives]
    chosen = np.flatnonzero(np.any(met, axis=0) != excepted)
    if not len(chosen):
        raise QueryError(f"No document has “{text.strip()}”, so the selection is empty.")
    return chosen


def all_except(text: str) -> str:
    """The condition that selects the documents which this one does not."""
    found = _EXCEPT.match(text)
    return text[found.end() :] if found else f"except {text.strip()}"


def _parse(text: str) -> list[list[tuple[str, str, list[str]]]]:
    """The alternatives, each a list of conditions: a field, a sign and some values."""
    # Whatever is in quotes is blanked out, so that it can hold any sign or joining word.
    blanked = _QUOTED.sub(lambda quoted: "_" * len(quoted[0]), text)
    spans: list[list[list[int]]] = [[[0, len(text)]]]
    joints = list(_JOINT.finditer(blanked))
    for joint, end in zip(joints, [*(j.start() for j in joints[1:]), len(text)], strict=False):
        # In title=War and Peace, no condition follows the “and”, so it is part of the value.
        if _CONDITION.match(blanked, joint.end(), end):
            spans[-1][-1][1] = joint.start()
            spans += [[]] * (joint[0].strip().lower() == "or")
            spans[-1].append([joint.end(), len(text)])
    return [[_condition(text[a:b], blanked[a:b]) for a, b in each] for each in spans]


def _condition(text: str, blanked: str) -> tuple[str, str, list[str]]:
    found = _CONDITION.fullmatch(blanked)
    if found is None or re.search(_SIGN, found[3]):
        raise QueryError(f"“{text.strip()}” is not a condition. {_EXAMPLE}")
    start, values = found.start(3), []
    for piece in found[3].split(","):
        values.append(_unquoted(text[start : start + len(piece)]))
        start += len(piece) + 1
    return _unquoted(text[: found.end(1)]), found[2], values


def _unquoted(text: str) -> str:
    quoted = _QUOTED.fullmatch(text.strip())
    return "".join(quoted.groups("")) if quoted else text.strip()


def _met(fields: Fields, name: str, sign: str, values: list[str]) -> Bools:
    column, joined = fields.column(name), ",".join(values)
    # The comma of 1,200 or of March 3, 2020 parts no values.
    if len(values) > 1 and (sign in _ORDERS or joined in column.values):
        kind = fields.typed(column)
        values = [joined] if kind.kind != "text" and kind.read(joined) is not None else values
    if "" in values or (sign in _ORDERS and len(values) > 1):
        wanted = "one value" if sign in _ORDERS else "a value, or several between commas"
        raise QueryError(f"“{name}{sign}” needs {wanted}. {_EXAMPLE}")
    if sign in _ORDERS:
        fitting = _ordered(column, fields.typed(column), _ORDERS[sign], values[0])
    else:
        fitting = sorted({place for value in values for place in _equal(fields, column, value)})
    met: Bools = np.isin(column.places, fitting, invert=sign in ("!=", "<>", "≠"))
    return met


def _equal(fields: Fields, column: FieldValues, wanted: str) -> list[int]:
    """The places of the values that are meant. Failing an exact one, case is ignored."""
    if wanted == "*":
        return list(range(len(column.values)))
    folded, kind = _folded(wanted), fields.typed(column)
    # Long ids and versions such as 1.10 look like numbers, so a number as it is spelt comes first.
    is_literal = wanted in column.values and (kind.kind == "number" or bool(kind.unsettled))
    is_read = kind.kind != "text" and not is_literal and kind.read(wanted) is not None
    if is_read and (places := _ordered(column, kind, operator.eq, wanted)):
        return places
    inside = f"{wanted.rstrip('/')}/" if column.name == "folder" else None
    tests: tuple[Callable[[str], bool], ...] = (
        lambda value: value == wanted or bool(inside and f"{value}/".startswith(inside)),
        lambda value: _folded(value) == folded,
        lambda value: fnmatchcase(_folded(value), folded.replace("[", "[[]")),
        lambda value: column.name == "file" and _folded(value).endswith(f"/{folded}"),
    )
    for test in tests:
        if places := [place for place, value in enumerate(column.values) if test(value)]:
            return places
    close = get_close_matches(wanted[:100], column.values[:20_000], n=3)
    hint = "Did you mean {}?" if close else "It has such values as {}."
    shown = ", ".join(f"“{value}”" for value in close or column.values[:5])
    raise QueryError(f"No document has “{wanted}” as its {column.name}. {hint.format(shown)}")


def _ordered(
    column: FieldValues, kind: Typed, holds: Callable[[Any, Any], bool], written: str
) -> list[int]:
    """Numbers and dates are compared as such, and text alphabetically."""
    if kind.kind == "text":
        if as_number(written, ".") is not None:
            raise QueryError(f"{column.name} holds text, and cannot be compared with “{written}”.")
        return [
            n for n, value in enumerate(column.values) if holds(_folded(value), _folded(written))
        ]
    bound = kind.read(written)
    if kind.unsettled and not (bound and len(bound) == PERIODS["year"] and all(kind.keys)):
        raise QueryError(kind.unsettled)
    if bound is None:
        how = " Write a date as 2020-03-01." if kind.kind == "date" else ""
        raise QueryError(
            f"{column.name} holds {kind.kind}s, and cannot be compared with “{written}”.{how}"
        )
    # A date is cut to the length of the bound, so that date<=2020 includes all of that year.
    keys = (key and key[: len(bound)] for key in kind.keys) if kind.kind == "date" else kind.keys
    return [place for place, key in enumerate(keys) if key is not None and holds(key, bound)]


def _folded(text: str) -> str:
    return normalize("NFC", text).casefold().replace("\\", "/")
