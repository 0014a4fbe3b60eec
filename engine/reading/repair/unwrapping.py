"""Hard-wrapped prose back to a paragraph a line. Other text is left as it is."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from engine.languages.language import Language, language_named
from engine.reading.documents import ReadOptions
from engine.reading.patterns import lazy
from engine.reading.repair import fixed_columns, unspaced
from engine.reading.repair.hyphens import heal, joint
from engine.reading.repair.labels import turn_ends
from engine.reading.repair.line_breaks import continuations
from engine.reading.repair.margins import WIDEST_OVERRUN, PrintedLine
from engine.reading.term_marks import keeping_terms

# A part is what is held as lines at one time, and what gives evidence on hyphens.
_PART_LENGTH = 1 << 21
# A section has one margin, so a file may join texts that were wrapped differently.
_SECTION_LINES = 300
_FEW_LINES = 5
_PROBES = 300
_WIDEST = 2000
_BROKEN_SENTENCE = lazy(r"[^.!?:\n]\s{1,200}[^\W\dA-Z]|[A-Z]\s{1,200}[A-Z]{2}")
_PART_END = lazy(r"[a-z]{4}[.!?][ \t]*\n(?=\s*[A-Z])")
_OTHER_LINE_ENDS = "\r\v\x85\u2028\u2029"


def tidy(text: str, options: ReadOptions, pulse: Callable[[], None] = lambda: None) -> str:
    """Running text as a document holds it. Preprocessed text keeps its lines."""
    text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    return text if options.preprocessed else unwrap(text, language_named(options.language), pulse)


@keeping_terms
def unwrap(text: str, language: Language, pulse: Callable[[], None] = lambda: None) -> str:
    """`text` with each wrapped paragraph on one line. `pulse` is called between parts."""
    for line_end in _OTHER_LINE_ENDS:
        if line_end in text:
            text = text.replace(line_end, "\n")
    if "\n" not in text and "\f" not in text:
        return text
    spans = list(_parts(text))
    unwrapped = []
    for span in spans:
        unwrapped.append(
            _unwrap_part(text[span], language) if _deserves_a_look(text, span) else None
        )
        pulse()
    if any(unwrapped):
        text = "".join(part or text[span] for part, span in zip(unwrapped, spans, strict=True))
    return text.replace("\f", "\n") if "\f" in text else text


def _parts(text: str) -> Iterator[slice]:
    """Stretches that end with a line, and with a sentence too if one ends nearby."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + _PART_LENGTH) + 1 or len(text)
        if sentence_end := _PART_END.search(text, max(start, end - 9), end + _PART_LENGTH // 16):
            end = sentence_end.end()
        yield slice(start, end)
        start = end


def _deserves_a_look(text: str, span: slice) -> bool:
    """Whether a part is short, or enough probes of it land on a line that breaks a sentence."""
    length = span.stop - span.start
    if length < _PROBES * _SECTION_LINES:
        return True
    broken = 0
    for probe in range(_PROBES):
        # Steps of the golden ratio spread evenly, and cannot fall in step with a repeated text.
        place = span.start + int(probe * 0.6180339887 % 1 * length)
        end = text.find("\n", place, place + _WIDEST)
        broken += end > 0 and _BROKEN_SENTENCE.match(text, end - 1) is not None
    return broken > _PROBES / 30


def _unwrap_part(part: str, language: Language) -> str | None:
    """The part unwrapped, or None if it is not wrapped."""
    part = re.sub(r"(?<=[^\n])\f", "\n\f", part) if "\f" in part else part
    raw_lines = part.split("\n")
    if whole := ("。" in part and unspaced.unwrapped(raw_lines)) or fixed_columns.rejoined(
        raw_lines
    ):
        return whole
    if continued := set(_continued(raw_lines)):
        continued -= turn_ends(part)
    return heal(_joined(raw_lines, continued), language) if continued else None


def _continued(raw_lines: list[str]) -> Iterator[int]:
    """The number of each line that the next one continues."""
    numbers = [number for number, raw in enumerate(raw_lines) if raw and not raw.isspace()]
    count = max(1, len(numbers) // _SECTION_LINES)
    for start, end in pairwise(len(numbers) * section // count for section in range(count + 1)):
        section = numbers[start : end + 1]
        if _may_be_wrapped([raw_lines[number] for number in section]):
            yield from (section[place] for place in continuations(_lines(raw_lines, section)))


def _may_be_wrapped(raw_lines: list[str]) -> bool:
    """A quick test that spares text with a paragraph a line the closer look."""
    if len(raw_lines) < _FEW_LINES:
        return not all(raw.endswith((".", "!", "?", ":")) for raw in raw_lines[:-1])
    open_lines = [place for place, raw in enumerate(raw_lines[:-1]) if raw[-1] not in '.!?:"”)']
    if sum(len(raw_lines[place]) for place in open_lines) * 5 > sum(map(len, raw_lines)):
        return True
    broken = [place for place in open_lines if raw_lines[place + 1].lstrip()[0].islower()]
    widest = max((len(raw_lines[place]) for place in broken), default=0)
    return max(map(len, raw_lines)) <= WIDEST_OVERRUN * widest or any(
        b == a + 1 and 0.7 < len(raw_lines[a]) / len(raw_lines[b]) < 1.4
        for a, b in pairwise(broken)
    )


def _lines(raw_lines: list[str], numbers: list[int]) -> list[PrintedLine]:
    lines = []
    for before, number in pairwise([numbers[0] - 1, *numbers]):
        gap = "" if number == before + 1 else "\n"
        if gap and any("\f" in raw for raw in raw_lines[before + 1 : number + 1]):
            gap = "\f"
        lines.append(PrintedLine(raw_lines[number], gap))
    return lines


def _joined(raw_lines: list[str], continued: set[int]) -> str:
    pieces = []
    in_paragraph = False
    for number, raw in enumerate(raw_lines):
        line = raw.strip()
        if number in continued:
            pieces.append(line + joint(line))
            in_paragraph = True
        elif line or not in_paragraph:
            pieces.append(line + "\n")
            in_paragraph = False
    return "".join(pieces)[:-1]
