"""The labels that open the lines of a transcript, a chat or an export, and its times and notes."""

import re
from collections import Counter

from engine.reading.aside import MARKED, Reason, set_aside

_CLOCK = r"\d\d?:\d\d?(?::\d\d?)?(?:[.,]\d+)?(?:[^\S\n]?[AaPp]\.?[Mm]\b\.?)?"
_TIME = rf"[\[(]?(?:\d{{1,4}}[./-]\d\d?[./-]\d{{1,4}},?\ )?{_CLOCK}(?:\ *-+>\ *{_CLOCK})?[\])]?"
_NAME = r"[^\W\d_a-z][\w.'’-]{0,24}+(?:\ (?:[^\W_a-z][\w.'’-]{0,24}+|van|von|de|der)){0,3}"
_OPENING = re.compile(
    rf"""^[ \t\f\u200e]*+ (?:>>\ ?|\*|\d{{1,4}}[ \t]+)?
    (?P<time>{_TIME}(?![\w:])[ \t–-]*+(?:\n\n?(?={_NAME}[ \t]*$))?)?
    (?P<label>
        (?: (?P<name>{_NAME}) (?:\ \([^()\n]{{1,40}}\))?? | (?P<other>(?(time)[^:\n]|\w){{1,40}}) )
        (?: [ \xa0]?:(?![^\sA-Z]) | (?(name)(?P<after>[ \t\n]++{_TIME})(?::(?!\d)|[ \t]*$)|(?!)) )
      | (?P<bare>(?(time){_NAME}(?<![.])|(?!))(?=[ \t]*$)
          | [A-Z]{{3}}[A-Z ]{{0,24}}(?:\.(?!\S)|$)(?=\s{{1,9}}.{{0,200}}?[a-z][.,?!])) )?
    (?(label)|(?(time)|(?!)))""",
    re.MULTILINE | re.VERBOSE,
)
_NOTE = re.compile(
    rf"{MARKED}|(?P<time>(?=[\[(]\d+:\d+:){_TIME})"
    r"|(?P<note>(?<!\w)[\[<][^\W\d_][\w ,.:'’-]{1,40}[\]>]"
    r"|\((?i:laugh|chuckl|inaudible|unintell|cross|pause|applau|sigh|rire|lach|risa)[\w .]{0,20}\))"
)
_CAPITALS = re.compile(r"\n[A-Z]{3}")
_SAMPLE_LENGTH = 10_000
_LEAST_SHARE, _TRANSCRIPT_SHARE = 1 / 20, 1 / 5
# Fewer capitals than this are likelier an acronym that a list explains.
_FEWEST_CAPITALS = 6


def with_labels_aside(text: str) -> str:
    """A label is a name before a colon or beside a time. It must recur, or be in capitals.

    Nothing is set aside unless labels or times open a twentieth of the lines, at the start of the
    text or in its middle. Where they open a fifth, notes such as [laughs] are set aside too.
    """
    starts = range(0, len(text), max(len(text) // 2 + 1, _SAMPLE_LENGTH))
    share = max((_share(text[start : start + _SAMPLE_LENGTH]) for start in starts), default=0)
    if share < _LEAST_SHARE:
        return text
    turns = _turns(list(_OPENING.finditer(text)))
    if known := "|".join(re.escape(name) for name, uses in turns.most_common(100) if uses > 1):
        # Unwrapping may have run a turn on from the one before.
        text = re.sub(rf"(?:(?<=[.?!…])|(?<=[a-z]\])) (?=(?:{known}): )", "\n", text)
    openings = list(_OPENING.finditer(text))
    turns, fields = _turns(openings), _fields(openings)
    pieces, done = list[str](), 0
    for opening in filter(lambda opening: opening.start() >= done, openings):
        reason, end = Reason.TIME, max(opening.end("time"), opening.start())
        if _is_label(opening, turns):
            reason, end = Reason.LABEL, opening.end()
            end += len(_rest(opening)) if _name(opening) in fields else 0
        pieces += text[done : opening.start()], set_aside(text[opening.start() : end], reason)
        done = end
    text = "".join([*pieces, text[done:]])
    return _NOTE.sub(_note, text) if share >= _TRANSCRIPT_SHARE else text


def _share(sample: str) -> float:
    """How many of its lines open with a label or a time. One or two among many are chance."""
    if "\n" not in sample or (sample.count(":") < 2 and not _CAPITALS.search(sample)):
        return 0
    turns = _turns(openings := list(_OPENING.finditer(sample)))
    found = sum(bool(opening["time"]) or _is_label(opening, turns) for opening in openings)
    lines = sum(map(bool, sample.split("\n")))
    return found / lines if found > 2 or (found == 2 and lines <= 4) else 0


def _is_label(opening: re.Match[str], turns: Counter[str]) -> bool:
    name = opening["name"] or ""
    is_timed = bool(name and (opening["time"] or opening["after"]))
    return (
        turns[_name(opening)] > 1 or is_timed or (name.isupper() and len(name) >= _FEWEST_CAPITALS)
    )


def _turns(openings: list[re.Match[str]]) -> Counter[str]:
    return Counter(filter(None, map(_name, openings)))


def _fields(openings: list[re.Match[str]]) -> set[str]:
    """The labels after which nothing is said: only the same few words, with other numbers."""
    values: dict[str, list[str]] = {}
    for opening in openings:
        values.setdefault(_name(opening), []).append(re.sub(r"[\d,]", "", _rest(opening)).strip())
    return {
        name
        for name, (first, *others) in values.items()
        if set(others) == {first} and first[-1:].isalpha()
    }


def _name(opening: re.Match[str]) -> str:
    return opening["name"] or opening["other"] or opening["bare"] or ""


def _rest(opening: re.Match[str]) -> str:
    end = opening.string.find("\n", opening.end())
    return opening.string[opening.end() : end if end >= 0 else None]


def _note(found: re.Match[str]) -> str:
    if found["time"] or found["note"]:
        return set_aside(found[0], Reason.TIME if found["time"] else Reason.DIRECTION)
    return found[0]
