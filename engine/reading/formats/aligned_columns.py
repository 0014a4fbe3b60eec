"""Finds the columns of a table that hold the same text in several languages."""

import re
from collections.abc import Sequence

from engine.languages.identify import language_of_each
from engine.languages.language import DEFAULT_LANGUAGE, LANGUAGES, NO_LANGUAGE
from engine.reading.tables.table import Row, name_key

_HEADER = re.compile(r"(?:(?:source|target|text)[\W_]+)?([^\W\d_]+)(?:[-_][a-z]{2}|\s*\(.*\))?")
_WORD = re.compile(r"[^\W\d_]{2}")


def by_header(names: Sequence[str], sample: Sequence[Row]) -> dict[str, int]:
    """The column of each language, if two or more are headed by one: `English`, `fr-CA`."""
    codes = {
        name: each.code
        for each in LANGUAGES.values()
        if each is not NO_LANGUAGE
        for name in (each.code, name_key(each.name), *each.other_names)
    }
    found: dict[str, int] = {}
    for place, name in enumerate(names):
        named = _HEADER.fullmatch(name.strip().lower())
        if code := named and codes.get(name_key(named[1])):
            cells = [row[place] for row in sample if row[place]]
            # `id` and `no` are also codes of languages.
            is_code = code in ("id", "no", "nb") and not any(" " in cell for cell in cells)
            if not is_code and 2 * sum(bool(_WORD.search(cell)) for cell in cells) > len(cells):
                found.setdefault(code, place)
    return found if len(found) > 1 else {}


def by_text(width: int, sample: Sequence[Row]) -> dict[str, int]:
    """The same, for a table whose columns of prose are each plainly in another language."""
    texts = ["\n".join(row[place] for row in sample) for place in range(width)]
    languages = enumerate(language_of_each(texts, DEFAULT_LANGUAGE))
    prose = [(each.code, n) for n, each in languages if each and texts[n].count(" ") > len(sample)]
    return dict(prose) if len(dict(prose)) == len(prose) > 1 else {}
