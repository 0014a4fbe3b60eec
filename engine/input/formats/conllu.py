"""Sentences of CoNLL-U, with the file's own words, lemmas and tags."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from conllu.exceptions import ParseException
from conllu.models import Token
from conllu.parser import DEFAULT_FIELDS, parse_line

from engine.errors import CorpusError
from engine.input.documents import TaggedToken

_LINE = re.compile(r"^.*$", re.MULTILINE)
_PULSE_LINES = 20_000
_NEEDED_FIELDS = DEFAULT_FIELDS.index("upos") + 1


def sentences(text: str, pulse: Callable[[], None]) -> tuple[tuple[TaggedToken, ...], ...]:
    """Every sentence. A contraction gives its words, and empty nodes are left out."""
    shared_token = cache(TaggedToken)  # Most tokens repeat, so one object serves for each.
    tagged = (tuple(_tokens(rows, shared_token)) for rows in _blocks(text, pulse))
    return tuple(filter(None, tagged))


def _blocks(text: str, pulse: Callable[[], None]) -> Iterator[list[Token]]:
    rows: list[Token] = []
    for number, match in enumerate(_LINE.finditer(text), 1):
        line = match[0].strip()
        if not line:
            yield rows
            rows = []
        elif not line.startswith("#"):
            rows.append(_row(line, number))
        if number % _PULSE_LINES == 0:
            pulse()
    yield rows


def _row(line: str, number: int) -> Token:
    try:
        row = parse_line(line, DEFAULT_FIELDS)
    except (ParseException, ValueError):
        row = Token()
    if len(row) < _NEEDED_FIELDS or row["id"] is None:
        raise CorpusError(f"line {number:,} is not a CoNLL-U token: ten fields, tabs between them")
    return row


def _tokens(rows: list[Token], make: Callable[..., TaggedToken]) -> Iterator[TaggedToken]:
    words = {row["id"]: row for row in rows if isinstance(row["id"], int)}
    spaces: dict[int, bool] = {}
    for row in rows:
        if isinstance(row["id"], tuple) and row["id"][1] == "-":
            first, _, last = row["id"]
            parts = [place for place in range(first, min(last, len(words)) + 1) if place in words]
            # "don't" is "do" and "n't" run together, but French "du" is "de le".
            fused = "".join(words[place]["form"] for place in parts) == row["form"]
            spaces |= dict.fromkeys(parts, not fused) | {last: _space_after(row)}
    for row in rows:
        if isinstance(row["id"], int):
            lemma, upos, xpos = (_given(row.get(name)) for name in ("lemma", "upos", "xpos"))
            yield make(row["form"], lemma, upos, xpos, spaces.get(row["id"], _space_after(row)))


def _given(value: str | None) -> str:
    return "" if value in (None, "_") else value or ""


def _space_after(row: Token) -> bool:
    return (row.get("misc") or {}).get("SpaceAfter") != "No"
