"""The text of a PDF, with its paragraphs put back together across lines and pages."""

import math
import re
import statistics
import threading
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import chain, pairwise
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw as pdfium

from engine.errors import CorpusError
from engine.reading.documents import PAGE_BREAK, Document
from engine.reading.file import File
from engine.reading.formats import footnotes
from engine.reading.formats.running_heads import PageLine, without_running_heads
from engine.reading.pages import paginated
from engine.reading.repair.superscripts import RAISED
from engine.reading.repair.unwrapping import tidy

# PDFium ends a line with one of these two, and no line feed, where the page has a hyphen.
_HYPHEN_MARKS = "\x02\ufffe"
_LINE = re.compile(f"[^\r\n{_HYPHEN_MARKS}]+[{_HYPHEN_MARKS}]?")
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f]")
_LEAST_RISE = 0.2
_LONGEST_PARAGRAPH = 60  # lines
_NOTHING = "\0"
_NUMBER = re.compile(r"(\r\n| )?([\d+−–-](?:[\d,+−–-]*[\d+−–-])?)(?=(\r\n| )?)")
_CONTENTS_ENTRY = re.compile(r"(?:\. ?){5}\s*\w{1,5}$")
_SLASH_AT_A_BREAK = re.compile(r"(?<!\S)(\S*[\w>/:]/)\n(?=([\w<]\S*))")
_PATH_LIKE = re.compile(r"\w[/_.=?>]|\d")
_ALEF_AND_LAM = re.compile("[\u0622\u0623\u0625\u0627]\u0644")
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
# PDFium must not be called from two threads at once, even for different documents.
_PDFIUM_LOCK = threading.Lock()


class _Box(NamedTuple):
    """The place of a character's type on the page, in points."""

    foot: float
    height: float
    left: float
    right: float


def read(file: File) -> list[Document]:
    """One document of all the pages. The layout shows where a heading or a paragraph starts."""
    with _PDFIUM_LOCK:
        pages = without_running_heads(list(_pages(file.data, file.pulse)))
    if not any(character.isalpha() for page in pages for line in page for character in line.text):
        raise CorpusError("it is a scanned or blank PDF, with no text layer. Run OCR on it first")
    pages = [[line for line in page if not _CONTENTS_ENTRY.search(line.text)] for page in pages]
    bodies, notes = footnotes.divided(pages)
    page_texts = ["".join(line.text for line in page) for page in bodies]
    body = paginated(_text(list(chain(*bodies)), file), page_texts).split(PAGE_BREAK)
    placed = footnotes.placed(body, [_text(lines, file) for lines in notes])
    return [Document(file.name, PAGE_BREAK.join(placed), paged=True)]


def _text(lines: list[PageLine], file: File) -> str:
    """A soft hyphen has a line joined to the next with no space."""
    text = "".join(_laid_out(lines))
    words = {word.strip(".,;:()") for word in text.split()} if "/\n" in text else set()

    def joint(slash: re.Match[str]) -> str:
        """Typesetters break a path after a slash, but a path may end in one too."""
        start, rest = slash[1].lstrip("("), slash[2].rstrip(".,;:!?)")
        goes_on = start.endswith("//") or _PATH_LIKE.search(rest) or start + rest in words
        return slash[1] + ("\xad\n" if goes_on else "\n")

    text = _SLASH_AT_A_BREAK.sub(joint, text) if words else text
    return tidy(text, file.options, file.pulse).replace("/\xad", "/")


def _pages(data: bytes, pulse: Callable[[], None]) -> Iterator[list[PageLine]]:
    try:
        with closing(pypdfium2.PdfDocument(data)) as document:
            for page in document:
                with closing(page), closing(page.get_textpage()) as text_page:
                    yield list(footnotes.with_raised_numbers(_with_drop_caps(_lines(text_page))))
                pulse()
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            raise CorpusError("it is a locked PDF. Save a copy without the password") from None
        raise CorpusError("it is damaged, or not a PDF. Get a fresh copy") from None


def _lines(text_page: pypdfium2.PdfTextPage) -> Iterator[PageLine]:
    # PDFium counts places in UTF-16, so until a line is cut out such a character must be two.
    text = _ASTRAL.sub(_surrogates, text_page.get_text_range(errors="replace"))
    text = _with_ligatures(text_page, _with_superscripts(text_page, text))
    for match in _LINE.finditer(text):
        line = match[0].encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        line = _UNPRINTABLE.sub("", re.sub(f"[{_HYPHEN_MARKS}]", "-", line)).strip()
        places = [i for i in range(*match.span()) if not text[i].isspace()]
        # A few letters along the line, as one alone may be a footnote mark or an initial.
        boxes = [_box(text_page, place) for place in places[:: len(places) // 5 + 1]]
        if line and (known := [box for box in boxes if box]):
            bottoms, heights, *_ = zip(*known, strict=True)
            yield PageLine(line, statistics.median_low(bottoms), statistics.median_high(heights))


def _with_drop_caps(page: Iterator[PageLine]) -> list[PageLine]:
    """A large initial may be stored as a line of its own, just before its paragraph or after it."""
    lines = list(page)
    for place, cap in enumerate(lines):
        if len(cap.text) == 1 and cap.text.isupper():
            near = range(max(place - _LONGEST_PARAGRAPH, 0), min(place + 3, len(lines)))
            beside = {n for n in near if _is_beside(lines[n], cap)}
            # The last such run of lines, as any before it is in another column.
            starts = (n for n in beside if n + 1 in beside and n - 1 not in beside)
            first = max(starts, default=place)
            if lines[first].text[:1].islower():
                lines[first] = replace(lines[first], text=cap.text + lines[first].text)
                lines[place] = replace(cap, text="")
    return [line for line in lines if line.text]


def _is_beside(line: PageLine, cap: PageLine) -> bool:
    return 2 * line.height < cap.height and cap.y <= line.y + line.height / 2 < cap.y + cap.height


def _surrogates(character: re.Match[str]) -> str:
    high, low = divmod(ord(character[0]) - 0x10000, 0x400)
    return chr(0xD800 + high) + chr(0xDC00 + low)


def _with_ligatures(text_page: pypdfium2.PdfTextPage, text: str) -> str:
    """PDFium turns Arabic round letter by letter, and so also the two letters of one glyph."""

    def in_order(pair: re.Match[str]) -> str:
        first, second = (_box(text_page, pair.start() + n) for n in (0, 1))
        return pair[0][::-1] if first and first == second else pair[0]

    return _ALEF_AND_LAM.sub(in_order, text)


def _with_superscripts(text_page: pypdfium2.PdfTextPage, text: str) -> str:
    """`text` with raised numbers in raised digits. Every character keeps its place.

    PDFium may take a raised or lowered number for a line of its own, and that is undone.
    """
    characters = list(text)
    for number in _NUMBER.finditer(text):
        start, end = number.span(2)
        before, after = number.start() - 1, end + len(number[3] or "")
        # A number that opens a note is raised against the letter after it.
        base = next((b for b in (before, after) if _shift(text_page, end - 1, b) is not None), None)
        if base is None:
            continue
        for place in range(start, end):
            if (_shift(text_page, place, base) or 0) > _LEAST_RISE:
                characters[place] = text[place].translate(RAISED)
        if number[1] == "\r\n" and _shift(text_page, start, before) is not None:
            characters[number.start() : start] = _NOTHING * 2
        if number[3] == "\r\n" and _shift(text_page, end - 1, after) is not None:
            characters[end:after] = _NOTHING + (
                " " if _has_gap(text_page, end - 1, after) else _NOTHING
            )
    return "".join(characters)


def _shift(text_page: pypdfium2.PdfTextPage, place: int, base: int) -> float | None:
    """How far a character stands above the one at `base`, as a share of that one's height.

    None unless it is the smaller, and on the same line.
    """
    mark, word = _box(text_page, place), _box(text_page, base)
    if mark is None or word is None or not 0 < mark.height < 0.9 * word.height:
        return None
    shift = (mark.foot - word.foot) / word.height
    return shift if -0.4 < shift < 0.8 else None


def _has_gap(text_page: pypdfium2.PdfTextPage, place: int, following: int) -> bool:
    left, right = _box(text_page, place), _box(text_page, following)
    return left is None or right is None or right.left - left.right > 0.15 * right.height


def _box(text_page: pypdfium2.PdfTextPage, place: int) -> _Box | None:
    index = pdfium.FPDFText_GetCharIndexFromTextIndex(text_page, place) if place >= 0 else -1
    if not 0 <= index < text_page.count_chars():
        return None
    left, bottom, right, top = text_page.get_charbox(index, loose=True)
    box = _Box(bottom, top - bottom, left, right)
    return box if math.isfinite(sum(box)) else None


def _laid_out(lines: list[PageLine]) -> Iterator[str]:
    pairs = list(pairwise(lines))
    drops = sorted(a.y - b.y for a, b in pairs if a.y - b.y > a.height / 2)
    leading = drops[len(drops) // 3] if drops else 0.0
    for line, following in pairs:
        resized = abs(line.height - following.height) > 0.12 * line.height
        spaced = line.y - following.y > 1.3 * max(leading, line.height)
        apart = (resized or spaced) and not following.text[0].islower()
        yield line.text + ("\n\n" if apart else "\n")
    yield from (line.text for line in lines[-1:])
