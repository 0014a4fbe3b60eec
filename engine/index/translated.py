"""The translations that came with a corpus, kept as text until a question needs them indexed."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from engine.arrays import Arrays
from engine.index.strings import Strings, pack_strings
from engine.languages.language import Language

_NAME_PARTS = re.compile(r"[^\W_]+")


class Translated(NamedTuple):
    """`text` translates the positions from `start` up to `end` into `language`.

    It names its `file` if it is a whole document, which has yet to be aligned by sentence.
    """

    start: int
    end: int
    language: str
    text: str
    file: str = ""


def pack_translations(found: Sequence[Translated]) -> Arrays:
    """A corpus in one language gets no arrays."""
    if not found:
        return {}
    codes = {code: n for n, code in enumerate(dict.fromkeys(each.language for each in found))}
    spans = [(each.start, each.end, codes[each.language]) for each in found]
    return {
        "translated_spans": np.array(spans, np.int32),
        **pack_strings("targets", list(codes)),
        **pack_strings("translated_texts", [each.text.replace("\0", " ") for each in found]),
        **pack_strings("translated_files", [each.file for each in found]),
    }


class Translations:
    """`targets` are the codes of their languages."""

    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays
        self.targets = Strings(arrays, "targets").tolist() if "translated_spans" in arrays else []

    def into(self, code: str) -> list[Translated]:
        spans = self._arrays["translated_spans"]
        rows = np.flatnonzero(spans[:, 2] == self.targets.index(code))
        texts, files = (
            Strings(self._arrays, f"translated_{name}").take(rows) for name in ("texts", "files")
        )
        found = zip(spans[rows].tolist(), texts, files, strict=True)
        return [Translated(start, end, code, text, file) for (start, end, _), text, file in found]


def names_without(language: Language, path: str) -> Iterator[tuple[str, ...]]:
    """The parts of a path less its language: `fr/guide`, `guide.fr-CA` and `guide_French` agree."""
    parts = _NAME_PARTS.findall(path.lower())
    names = {language.code, language.name.lower(), *language.other_names}
    places = [n for n, part in enumerate(parts) if part in names]
    for place in places:
        yield (*parts[:place], *parts[place + 1 :])
        if re.fullmatch("[a-z]{2}", "".join(parts[place + 1 : place + 2])):
            yield (*parts[:place], *parts[place + 2 :])
    if len(places) > 1:
        yield tuple(part for part in parts if part not in names)


def original_names(language: Language, files: Sequence[str]) -> dict[tuple[str, ...], str]:
    """Each file by the names that its translation may have. It need not name its own language."""
    plain = {tuple(_NAME_PARTS.findall(file.lower())): file for file in files}
    return plain | {name: file for file in files for name in names_without(language, file)}
