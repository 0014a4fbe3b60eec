"""Which line breaks only wrap a paragraph, and which end a paragraph, a heading or an item."""

from collections.abc import Iterator
from itertools import pairwise

from engine.reading.patterns import lazy
from engine.reading.repair.margins import DANGLING, Margin, PrintedLine, find_margin

_ABBREVIATION = lazy(r"\(?(?:Dr|Mrs?|Ms|Prof|St|Fig|No|vs|e\.g|i\.e)\.")
_WIDEST_VERSE = 70
_BULLETS = "•◦▪‣●■"
# Capitalised, these start a sentence far more often than they go on with one.
_SENTENCE_STARTERS = frozenset(
    "An The This That These Those There It We You They He She In On At As If When While What "
    "Why How For To By From With But However Although Because Since After Before One Many Most "
    "Some All Each Every Our Now".split()
)


def continuations(lines: list[PrintedLine]) -> Iterator[int]:
    """The place of each line that the next one continues."""
    yield from _verses(lines)
    if (margin := find_margin(lines)) is None:
        yield from _wrapped_passages(lines)
        return
    doubtful = set()
    for place, following in enumerate(lines[1:]):
        if _continues(lines, place, margin):
            yield place
        elif following.starts_lower and not following.gap:
            doubtful.add(place)
    if doubtful:
        yield from doubtful.intersection(_wrapped_passages(lines))


def _continues(lines: list[PrintedLine], place: int, margin: Margin) -> bool:
    line, following = lines[place], lines[place + 1]
    if following.gap and not margin.double_spaced:
        turns_page = following.gap == "\f" and line.is_open
        if not (turns_page and (following.starts_lower or line.dangles)):
            return False
    if line.reach(following) < margin.reach * _least_fill(line, following, margin):
        return False
    if margin.is_overlong(line) or following.shape[0] in _BULLETS:
        return False
    if margin.always_marked and following.indent == margin.indent:
        return True
    if _is_rule(line) or _is_rule(following) or (following.is_item and _is_list(lines, place)):
        return False
    if margin.marked and following.indent != margin.indent:
        # The indent may be that of a quotation or an item, and not of a new paragraph.
        is_block = line.is_open and (line.is_item or line.indent == following.indent)
        return not margin.always_marked and (following.starts_lower or line.dangles or is_block)
    return not _is_full_heading(line, following, margin)


def _least_fill(line: PrintedLine, following: PrintedLine, margin: Margin) -> float:
    """How much of the margin a line must reach: the surer the grammar, the less."""
    if line.is_open and following.starts_lower:
        return 0.5 if line.dangles else 0.85 if margin.is_exact else 0.7
    if line.words[-1] in ("the", "an"):
        return 0.5
    if margin.is_exact:
        return 1
    if line.dangles or _ABBREVIATION.fullmatch(line.words[-1]):
        return 0.6
    return 0.93 if line.is_open or margin.marked else 1


def _is_rule(line: PrintedLine) -> bool:
    """Whether it is drawn, as the underline of a heading is."""
    return len(line.shape) > 3 and not line.shape.strip("-=_*~+| ")


def _is_list(lines: list[PrintedLine], place: int) -> bool:
    """Whether the marker on the next line is one, and not a dash or a number that was wrapped."""
    line, following = lines[place], lines[place + 1]
    if line.dangles and not line.shape.endswith(","):
        return False
    if following.shape[0].isdigit() and line.is_open and not line.is_item:
        return False
    others = lines[max(0, place - 3) : place + 1] + lines[place + 2 : place + 6]
    return any(other.is_item for other in others)


def _is_full_heading(line: PrintedLine, following: PrintedLine, margin: Margin) -> bool:
    """Whether a line ends a heading although it fills the margin."""
    if margin.marked or not line.is_open or line.dangles or _is_title(following):
        return False
    is_long_title = _is_title(line) and len(line.words) > 5 and "," not in line.shape
    return following.words[0] in _SENTENCE_STARTERS or (
        is_long_title and not following.starts_lower
    )


def _is_title(line: PrintedLine) -> bool:
    """Whether all words but the least are capitalised, and no sentence ends inside."""
    return ". " not in line.shape[6:] and not any(
        word[0].islower() and (word not in DANGLING or word in ("is", "was", "are", "were"))
        for word in line.words
    )


def _wrapped_passages(lines: list[PrintedLine]) -> Iterator[int]:
    """Breaks inside sentences that come in an even run, as in a quotation with its own margin."""
    run: list[int] = []
    for place, line in enumerate(lines):
        if place + 1 < len(lines) and _may_break_sentence(line, lines[place + 1]):
            run.append(place)
            continue
        sure = [i for i in run if lines[i + 1].starts_lower]
        if len(sure) >= 2 and (not line.is_open or ". " in line.shape):
            widest = max(lines[i].width for i in (*sure, place))
            full = [i for i in run if lines[i].reach(lines[i + 1]) >= 0.9 * widest]
            if set(full).issuperset(sure):
                yield from (i for i in full if lines[i].width <= 1.1 * widest)
        run = []


def _verses(lines: list[PrintedLine]) -> Iterator[int]:
    """The open lines of a stanza: short lines that all have a capital, even after a comma."""
    starts = [place for place, line in enumerate(lines) if line.gap or not place]
    for start, end in pairwise([*starts, len(lines)]):
        stanza = lines[start:end]
        if any(each.starts_lower or each.is_item or each.width > _WIDEST_VERSE for each in stanza):
            continue
        if 8 * sum(line.shape.endswith((",", ";")) for line in stanza[:-1]) >= len(stanza):
            yield from (
                n for n in range(start, end - 1) if lines[n].is_open and not _is_title(lines[n])
            )


def _may_break_sentence(line: PrintedLine, following: PrintedLine) -> bool:
    return (
        line.is_open
        and len(line.words) > 3
        and not (line.shape.endswith(";") or following.gap or following.is_item)
    )
