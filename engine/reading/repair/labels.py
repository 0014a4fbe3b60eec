"""The labels that open the lines of a transcript, a chat or an export, and its times and notes."""

import re
from collections import Counter
from collections.abc import Iterator

from engine.reading.aside import MARKED, Reason, set_aside
from engine.reading.patterns import lazy

_CLOCK = r"\d\d?:\d\d?(?::\d\d?)?(?:[.,]\d+)?(?:Z|[^\S\n]?[AaPp]\.?[Mm]\b\.?)?"
_DATE = r"\d{1,4}[./-]\d\d?[./-]\d{1,4},?[ T]|[A-Z][a-z]+\ at\ "
_TIME = rf"[\[(]?(?:{_DATE})?{_CLOCK}(?:\ *-+>\ *{_CLOCK})?[\])]?"
_WORD = r"[\w.'’\u0300-\u036f-]{0,24}+"
_NAME = rf"[^\W\d_a-z]{_WORD}(?:\ (?:[^\W_a-z]{_WORD}|van|von|de|der)){{0,3}}"
_COLON = r"(?:[ \xa0\u202f]?:(?![^\sA-Z])|：)"
_OPENING = lazy(
    rf"""^[ \t\f\u200e]*+ (?:>>\ ?|\*|\d{{1,4}}[ \t]+)?
    (?P<time> {_TIME}(?![\w:]) [ \t–-]*+ (?:\n\n?(?={_NAME}\ *$))? )?
    (?: (?P<name>{_NAME}) (?:\ \([^()\n]{{1,40}}\))??
        (?: {_COLON} | [ \t\n,—-]++ (?P<after>{_TIME}) (?::(?!\d)|\ *$) )
      | (?P<words> (?(time) [^:\n]{{1,40}} | \w{_WORD}(?:\ \w{_WORD}){{0,2}} ) ) {_COLON}
      | (?P<bare>  # With no colon it stands alone or in capitals, before a sentence.
          (?(time) {_NAME}(?<!\.)(?=\ *$)
          | (?: [A-Z]{{3}}[A-Z\ ]{{0,24}}(?:\.(?!\S)|$) | (?=\w+\ ){_NAME}(?<!\.)$ )
            (?=\s{{1,9}}.{{0,200}}?[a-z][.,?!]) ) )
      | (?(time)|(?!)) )""",
    re.MULTILINE | re.VERBOSE,
)
_NOTE = lazy(
    rf"{MARKED}|(?P<time>(?=[\[(]\d+:\d+:){_TIME})"
    r"|(?P<note>(?<!\w)[\[<][^\W\d_][\w ,.:'’-]{1,40}[\]>]|\u200e\w+ omitted"
    r"|\((?i:laugh|chuckl|inaudible|unintell|cross|pause|applau|sigh|rire|lach|risa)[\w .]{0,20}\))"
)
_MAY_BE_LABELLED = lazy(r"\n[A-Z](?:[A-Z]{2}|\w+ [A-Z\d]\w*\n)")
_NUMBER = lazy(r"\d[\d,]*")
_SAMPLE_LENGTH = 10_000
_LEAST_SHARE, _TRANSCRIPT_SHARE = 1 / 20, 1 / 5
# Fewer capitals than this are likelier an acronym that a list explains.
_FEWEST_CAPITALS = 6

_Opening = re.Match[str]


def with_labels_aside(text: str) -> str:
    """A label is a few words that open a line, and recur, or stand by a time, or are in capitals.

    Nothing is set aside unless labels or times open a twentieth of the lines, at the start of the
    text or in its middle. Where they open a fifth, so are notes such as [laughs].
    """
    if (share := _share(text)) < _LEAST_SHARE:
        return text
    pieces, done = list[str](), 0
    for start, end, reason in _stretches(text):
        if start >= done:
            pieces += text[done:start], set_aside(text[start:end], reason)
            done = end
    text = "".join([*pieces, text[done:]])
    return _NOTE.sub(_note, text) if share >= _TRANSCRIPT_SHARE else text


def turn_ends(text: str) -> set[int]:
    """The numbers of the lines that cannot run on: before a label, or with nothing after one."""
    ends, line, done = set[int](), 0, 0
    for start, end, _ in _stretches(text) if _share(text) >= _LEAST_SHARE else ():
        line, done = line + text.count("\n", done, start), start
        ends |= {*range(line - 1, line + text.count("\n", start, end + 1))}
    return ends


def _stretches(text: str) -> Iterator[tuple[int, int, Reason]]:
    openings = list(_OPENING.finditer(text))
    uses, fields = Counter(map(_key, openings)), _fields(openings)
    for opening in openings:
        start, end = opening.span()
        is_dated = len(opening["time"] or "") > len("[00:00:00] ")
        is_timed = opening["name"] and (opening["time"] or opening["after"])
        name = opening["name"] or ""
        is_shouted = name.isupper() and len(name) >= _FEWEST_CAPITALS
        if (key := _key(opening)) and (uses[key] > 1 or is_dated or is_timed or is_shouted):
            yield start, _line_end(opening) if key in fields else end, Reason.LABEL
        elif opening["time"]:
            yield start, opening.end("time"), Reason.TIME


def _share(text: str) -> float:
    """How many of the lines open with a label or a time. Two among many are chance."""
    shares = [0.0]
    for start in range(0, len(text), max(len(text) // 2 + 1, _SAMPLE_LENGTH)):
        sample = text[start : start + _SAMPLE_LENGTH]
        if "\n" in sample and (
            sample.count(":") + sample.count("：") > 1 or _MAY_BE_LABELLED.search(sample)
        ):
            found, lines = len(list(_stretches(sample))), sum(map(bool, sample.split("\n")))
            shares.append(found / lines if found > 2 or (found == 2 and lines <= 4) else 0)
    return max(shares)


def _fields(openings: list[_Opening]) -> set[str]:
    """The labels after which nothing is said: only the same few words, with other numbers."""
    values: dict[str, list[str]] = {}
    for opening in openings:
        rest = opening.string[opening.end() : _line_end(opening)]
        values.setdefault(_key(opening), []).append(_NUMBER.sub("", rest).strip())
    return {
        k for k, (first, *rest) in values.items() if {*rest} == {first} and first[-1:].isalpha()
    }


def _key(opening: _Opening) -> str:
    """Speaker 3 is a label where Speaker 2 is."""
    return opening["bare"] or _NUMBER.sub("0", opening["name"] or opening["words"] or "")


def _line_end(opening: _Opening) -> int:
    end = opening.string.find("\n", opening.end())
    return end if end >= 0 else len(opening.string)


def _note(found: re.Match[str]) -> str:
    if found["time"] or found["note"]:
        return set_aside(found[0], Reason.TIME if found["time"] else Reason.DIRECTION)
    return found[0]
