"""Whether a run of lines was wrapped, and at what margin."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice, pairwise

from engine.reading.patterns import lazy
from engine.reading.repair.hyphens import plain

_CLOSERS = "\"'”’»)]*_"
_OPENERS = "\"'“‘«([*_"
_SENTENCE_END = lazy(r"[.!?][\"'”’»)\]]*(?:\s+[\"'“‘«(]*[^\W\da-z]|\s*$)", re.MULTILINE)
_LIST_MARKER = lazy(r"(?:[•◦▪‣●■·*+#>–-]+|\(?(?:\d{1,2}|[a-z]|[ivx]+)\)|\d[\d.]{0,7}\.)\s")
# No heading and no sentence ends in one of these.
DANGLING = frozenset(
    "a an the of and or nor but to in on at by for from with as than that into between "
    "is are was were its their his her our your whose".split()
)
WIDEST_OVERRUN = 1.25
_NARROWEST = 15
_LONGEST_SENTENCE = 600


class PrintedLine:
    """A line that is not blank. `gap` is a line feed or form feed if blank lines come before it.

    `shape` is its text with ligatures and the like folded. `is_open` means that it does not end
    as a sentence does, and `is_item` that it starts as an item of a list does.
    """

    __slots__ = ("gap", "indent", "is_item", "is_open", "shape", "starts_lower", "width", "words")

    def __init__(self, raw: str, gap: str) -> None:
        text = raw.strip()
        self.gap = gap
        self.shape = shape = text if text.isascii() else plain(text).strip() or text
        self.words = shape.split()
        self.indent = 0
        if raw[0] != text[0]:
            self.indent = len(raw[: len(raw) - len(raw.lstrip())].replace("\f", "").expandtabs())
        self.width = self.indent + len(shape)
        self.is_open = not shape.rstrip(_CLOSERS).endswith((".", "!", "?", ":"))
        self.starts_lower = shape.lstrip(_OPENERS)[:1].islower()
        self.is_item = _LIST_MARKER.match(shape) is not None

    @property
    def dangles(self) -> bool:
        """Whether it ends where no sentence or heading could."""
        last = self.words[-1]
        return last in DANGLING or (last.endswith((",", "-")) and last.strip("-") != "")

    def reach(self, following: "PrintedLine") -> int:
        """Its width with the next word on it. A wrapped line's reach passes the margin."""
        return self.width + 1 + len(following.words[0])


@dataclass(frozen=True)
class Margin:
    """How a text was wrapped."""

    reach: int  # A line with this reach is full.
    width: int  # Few lines are wider.
    indent: int  # Of a line that continues a paragraph.
    is_exact: bool  # Every line takes all the words that fit. Type and `fmt` are more ragged.
    double_spaced: bool
    marked: bool  # Most paragraphs start after a blank line, or with another indent.
    always_marked: bool  # So do all headings and items.

    def is_overlong(self, line: PrintedLine) -> bool:
        """Whether `line` is too wide to have been wrapped at this margin."""
        return line.width > 1.5 * self.width + 20


def find_margin(lines: list[PrintedLine]) -> Margin | None:
    """The margin of wrapped prose, learnt from the breaks that fall inside a sentence."""
    text = "\n".join(line.shape for line in lines)
    pairs = list(pairwise(lines))
    double_spaced = len(pairs) >= 5 and sum(bool(b.gap) for _, b in pairs) >= 0.9 * len(pairs)
    caseless = text == text.upper()
    broken = [
        (a, b)
        for a, b in pairs
        if a.is_open and (double_spaced or not b.gap) and (caseless or _runs_on(a, b))
    ]
    if not broken or not _is_habit(broken, lines, double_spaced):
        return None
    widths = sorted(a.width for a, _ in broken)
    reaches = sorted(a.reach(b) for a, b in broken)
    if not _is_prose(text, widths, reaches):
        return None
    # Narrow stretches, such as quotations, say nothing about the margin of the rest.
    usual = [reach for reach in reaches if reach >= 0.7 * _quantile(reaches, 0.5)]
    width = _quantile(widths, 0.95)
    reach = min(_quantile(usual, 0.03), width + 1)
    indent = Counter([b.indent for _, b in broken]).most_common(1)[0][0]
    starts = [b for a, b in pairs if a.reach(b) < 0.9 * reach]
    marks = sum((bool(b.gap) and not double_spaced) or b.indent != indent for b in starts)
    always = marks >= max(3, 0.98 * len(starts))
    exact = reach > width and len(broken) >= 20
    margin = Margin(
        reach, width, indent, exact, double_spaced, marks > len(starts) / 2 or not starts, always
    )
    overlong = sum(line.width for line in lines if margin.is_overlong(line))
    return margin if overlong < len(text) / 2 else None


def _runs_on(line: PrintedLine, following: PrintedLine) -> bool:
    return (following.starts_lower or line.words[-1] in DANGLING) and not following.is_item


def _is_habit(
    broken: list[tuple[PrintedLine, PrintedLine]], lines: list[PrintedLine], double_spaced: bool
) -> bool:
    """Whether sentences are broken by rule, and not by the odd line that leads into a formula."""
    widths = [a.width for a, _ in broken]
    nothing_wider = max([line.width for line in lines]) <= WIDEST_OVERRUN * max(widths) < 300
    if nothing_wider and not double_spaced and any(b.starts_lower for _, b in broken):
        return True
    median = sorted(widths)[(len(widths) - 1) // 2]
    wide = [line.is_open for line in lines[:-1] if line.width >= 0.8 * median]
    share = sum(widths) / sum(line.width for line in lines)
    return share >= (0.4 if double_spaced else 0.15) and sum(wide) > len(wide) / 2


def _is_prose(text: str, widths: list[int], reaches: list[int]) -> bool:
    """Lines with no sentences in them are a list, unless they fill an even margin."""
    width = _quantile(widths, 0.95)
    if width < _NARROWEST:
        return False
    has_cases = text not in (text.lower(), text.upper())
    ends = islice(_SENTENCE_END.finditer(text), (len(text) - 1) // _LONGEST_SENTENCE, None)
    if has_cases and any(ends):
        return True
    if _quantile(reaches, 0.1) < 0.9 * width:
        return False
    return ". " in text or text.endswith(".") or (len(widths) >= 8 and width >= 55)


def _quantile(ordered: list[int], share: float) -> int:
    return ordered[int(share * len(ordered))]
