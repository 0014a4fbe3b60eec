"""What a cache key covers."""

import json
import os
from collections.abc import Set
from dataclasses import fields, is_dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from unicodedata import unidata_version

import numpy as np
from xxhash import xxh3_128, xxh3_128_hexdigest

_LIBRARIES_WITH_DATA = ("simplemma", "textblob", "wordfreq")


def digest(value: object) -> str:
    """32 hexadecimal digits that stand for a value.

    It may hold JSON data, sets, arrays, dataclasses, and objects that name what they were made
    from in a `cache_key`. Anything else raises a TypeError.
    """
    return xxh3_128_hexdigest(json.dumps(value, sort_keys=True, default=_as_data).encode())


def _as_data(value: object) -> object:
    if hasattr(value, "cache_key"):
        return value.cache_key
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    if isinstance(value, Set):
        return sorted(value)
    if isinstance(value, np.ndarray | np.generic):
        return [value.dtype.str, value.shape, xxh3_128_hexdigest(value.tobytes())]
    raise TypeError(f"a {type(value).__name__} cannot be part of a cache key")


@cache
def code_version() -> str:
    """Changes with the engine's source and data, so no one has to raise a version number."""
    source = xxh3_128()
    for folder, inner, files in os.walk(Path(__file__).parents[1]):
        inner[:] = sorted(set(inner) - {"__pycache__"})
        for name in sorted(files):
            with open(f"{folder}/{name}", "rb", buffering=0) as file:  # noqa: PTH123 (far quicker)
                source.update(file.read())
    return digest([source.hexdigest(), unidata_version, *map(_installation, _LIBRARIES_WITH_DATA)])


def _installation(library: str) -> object:
    """Changes whenever a library is installed again. Its version takes 30 ms to look up."""
    origin = (spec := find_spec(library)) and spec.origin
    return origin and [origin, Path(origin).stat().st_mtime_ns]
