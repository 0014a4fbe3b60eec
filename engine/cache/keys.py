"""What a cache key covers."""

import json
from functools import cache
from importlib.metadata import version
from pathlib import Path
from unicodedata import unidata_version

from xxhash import xxh3_128_hexdigest

_LIBRARIES_WITH_DATA = ("simplemma", "textblob", "wordfreq")


def digest(value: object) -> str:
    """32 hexadecimal digits that stand for some JSON data."""
    return xxh3_128_hexdigest(json.dumps(value, sort_keys=True).encode())


@cache
def code_version() -> str:
    """Changes with the engine's source, so no one has to remember to raise a version number."""
    files = sorted(Path(__file__).parents[1].rglob("*.py"))
    source = xxh3_128_hexdigest(b"".join(file.read_bytes() for file in files))
    return digest([source, unidata_version, *map(version, _LIBRARIES_WITH_DATA)])
