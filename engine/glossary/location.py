"""Where a corpus's decisions are kept: a file named after where the corpus is, not what it says."""

# os.path answers False, or leaves a name alone, where Path would raise.
# ruff: noqa: PTH111, PTH113, PTH118, PTH120

import os
import re
from collections.abc import Sequence
from itertools import takewhile
from pathlib import Path

from platformdirs import user_data_path
from xxhash import xxh3_64_hexdigest

from engine.input.folders import is_glob
from engine.input.nltk_corpora import PREFIX

_LONGEST_NAME = 40


def default_path(sources: Sequence[str]) -> Path:
    """The decisions file of a corpus. No sources means the bundled sample.

    A folder, a glob in it and the files that a shell makes of that glob are one corpus. Sources
    that have no decisions together yet carry on with the fullest that one of them has alone,
    since that is how a corpus of one file looks when it has gained a second.
    """
    folder = Path(os.environ.get("SOCPMI_CONFIG_DIR") or user_data_path("socpmi-explore", False))
    folder /= "decisions"
    places = sorted(set(map(_place, sources)))
    if not places:
        return folder / "sample.jsonl"
    own = folder / _file_name(_shared(places))
    if len(places) == 1 or _size(own):
        return own
    parents = sorted({os.path.dirname(place) for place in places if os.path.isfile(place)})
    return max([own, *(folder / _file_name(place) for place in places + parents)], key=_size)


def _place(source: str) -> str:
    """The absolute path of a file or a folder; for a glob, of the folder above its wildcards."""
    if source == "-" or source.startswith(("/dev/stdin", "/dev/fd/")):
        return os.path.realpath("stdin")
    if not os.path.lexists(source):
        if source.startswith(PREFIX):
            return source
        source = os.path.expanduser(source)
    path = Path(source)
    if os.path.isfile(path):
        # A link to a document elsewhere still belongs with the documents beside it.
        return os.path.join(os.path.realpath(path.parent), path.name)
    while not os.path.lexists(path) and is_glob(str(path)):
        path = path.parent
    return os.path.realpath(path)


def _shared(places: list[str]) -> str:
    """The folder that holds them all, unless it is so high up that it would hold any corpus."""
    levels = zip(*(Path(place).parts for place in places), strict=False)
    parts = [level[0] for level in takewhile(lambda level: len(set(level)) == 1, levels)]
    shared, home = Path(*parts), Path(os.path.realpath(os.path.expanduser("~")))
    beside = any(shared in (Path(place), Path(place).parent) for place in places)
    too_high = len(parts) < 2 or home.is_relative_to(shared)
    return places[0] if too_high and not beside else str(shared)


def _file_name(place: str) -> str:
    name = re.sub(r"\W+", "-", Path(place).name)[:_LONGEST_NAME].strip("-") or "corpus"
    return f"{name}-{xxh3_64_hexdigest(os.fsencode(os.path.normcase(place)))[:10]}.jsonl"


def _size(path: Path) -> int:
    return path.stat().st_size if os.path.isfile(path) else 0
