"""Refuses an argument of the wrong type at the door, where the error can still name it."""

import inspect
import os
from collections.abc import Callable, Collection
from functools import cache, wraps
from numbers import Integral, Real
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, ParamSpec, TypeVar, Union, get_args, get_origin

from engine.errors import QueryError

P = ParamSpec("P")
T = TypeVar("T")

_NAMES = {
    str: "a string",
    int: "a whole number of 0 or more",
    float: "a number",
    bool: "True or False",
    NoneType: "None",
    os.PathLike: "a path",
}


def checked(method: Callable[P, T]) -> Callable[P, T]:
    """Raise a QueryError for an argument that does not fit its annotation."""
    signature = cache(lambda: inspect.signature(method))

    @wraps(method)
    def checking(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            given = signature().bind(*args, **kwargs).arguments
        except TypeError as error:
            raise QueryError(f"{method.__name__}: {error}.") from None
        for name, value in given.items():
            parameter = signature().parameters[name]
            for item in value if parameter.kind == parameter.VAR_POSITIONAL else [value]:
                if not fits(item, parameter.annotation):
                    wanted = _described(parameter.annotation)
                    shown = item if isinstance(item, str) else repr(item)
                    raise QueryError(f"{name} must be {wanted}, not “{shown}”.")
        return method(*args, **kwargs)

    return checking


def fits(value: object, annotation: Any) -> bool:
    """Every `int` here is a count, so it may not be negative."""
    kind, parts = get_origin(annotation) or annotation, get_args(annotation)
    if kind is Annotated:
        return fits(value, parts[0])
    if kind in (Any, inspect.Parameter.empty) or isinstance(kind, str):
        return True
    if kind in (Union, UnionType):
        origins: list[object] = [get_origin(part) for part in parts]
        if os.PathLike in origins and "\0" in str(value):
            return False
        return any(fits(value, part) for part in parts)
    if kind is Literal:
        return isinstance(value, str) and value in parts
    if kind is Collection:
        many = isinstance(value, Collection) and not isinstance(value, str)
        return many and all(fits(item, parts[0]) for item in value)  # type: ignore[attr-defined]
    if kind is int:
        return isinstance(value, Integral) and int(value) >= 0
    if kind is bool:
        return value is None or isinstance(value, Integral) or type(value).__name__ == "bool"
    return isinstance(value, Real if kind is float else kind)


def _described(annotation: Any) -> str:
    kind, parts = get_origin(annotation) or annotation, get_args(annotation)
    if kind is Annotated:
        return _described(parts[0])
    if kind in (Union, UnionType):
        return " or ".join(map(_described, parts))
    if kind is Literal:
        return f"one of {', '.join(parts)}"
    if kind is Collection:
        return f"a list, each item {_described(parts[0])}"
    return _NAMES.get(kind, f"a {kind.__name__}")
