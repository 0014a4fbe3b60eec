"""The text of a document of Word 97 to 2003, read as that of a DOCX file is."""

import re
import struct
from collections.abc import Iterator
from typing import NamedTuple

from doc2docx.errors import Doc2DocxError

from engine.errors import CorpusError
from engine.reading.documents import OMISSION, Document
from engine.reading.file import File
from engine.reading.formats import runs, styles
from engine.reading.formats.doc_structure import ENDS, Properties, Run, WordFile, style_of
from engine.reading.repair.unwrapping import unwrap

# The codes of properties.
_DELETED, _BOLD, _HIDDEN, _RAISED = 0x0800, 0x0835, 0x083C, 0x2A48
_STYLE, _FONT, _SYMBOL = 0x4A30, 0x4A4F, 0x6A09
_ROW_END, _DROP_CAP = 0x2417, 0x442C

_FIELD_START, _FIELD_RESULT, _FIELD_END = "\x13", "\x14", "\x15"
_FIELD_MARK = re.compile("([\x13-\x15])")
_UNSEEN_FIELD = re.compile(r"\s*(TOC|INDEX|EMBED)\b")
# The other control characters anchor floating shapes, notes and comments. \x01 is a picture.
_CONTROL = re.compile("[\0-\x1f]")
_CHARACTERS = {"\x01": " ", "\t": " ", "\v": "\n", "\x0e": "\n", "\x1e": "-"}


class _Paragraph(NamedTuple):
    runs: list[Run]
    end: Run


def read(file: File) -> list[Document]:
    """A line for each paragraph. Notes and text boxes follow the body."""
    lines = []
    try:
        word = WordFile(file.data)
        for story in word.stories():
            for line in _lines(word, list(_paragraphs(_shown(story)))):
                lines.append(unwrap(line, file.language))
                if len(lines) % 1000 == 0:
                    file.pulse()
    except (Doc2DocxError, struct.error, IndexError, ValueError):
        raise CorpusError("it is damaged, or not a Word document. Save it as DOCX") from None
    return [Document(file.name, "\n".join(lines))]


def _shown(story: Iterator[Run]) -> Iterator[Run]:
    """A field has an instruction, and then a result, which is shown unless it is a listing."""
    instruction = ""
    hides = [False]  # For each field that is open, whether it or one round it hides the text.
    for run in story:
        for text in _FIELD_MARK.split(run.text):
            if text == _FIELD_START:
                hides.append(True)
                instruction = "" if not hides[-2] else instruction
            elif text == _FIELD_RESULT and len(hides) > 1:
                unseen = _UNSEEN_FIELD.match(instruction)
                hides[-1] = hides[-2] or unseen is not None
                if unseen and unseen[1] == "EMBED" and not hides[-2]:
                    yield run._replace(text=OMISSION)
            elif text == _FIELD_END:
                if hides[-2:] == [False, True] and (base := runs.ruby_base(instruction)):
                    yield run._replace(text=base)
                del hides[max(len(hides) - 1, 1) :]
            elif text in ENDS or (text and not hides[-1]):
                yield run._replace(text=text)
            elif len(instruction) < 1000:
                instruction += text


def _paragraphs(story: Iterator[Run]) -> Iterator[_Paragraph]:
    pending: list[Run] = []
    for run in story:
        if run.text in ENDS:
            yield _Paragraph(pending, run)
            pending = []
        else:
            pending.append(run)
    yield _Paragraph(pending, Run("\r", {}, {}))


def _lines(word: WordFile, paragraphs: list[_Paragraph]) -> Iterator[str]:
    keys = set(_first_of_two_cells(paragraphs))
    pending: list[runs.Run] = []
    for place, (own, end) in enumerate(paragraphs):
        pending += (_run(word, run, style_of(end.paragraph), place in keys) for run in own)
        # A drop cap is a paragraph of its own, and a paragraph's end may have been deleted.
        runs_on = _number(end.paragraph, _DROP_CAP) & 7 or _is_on(end.own, _DELETED)
        if not (runs_on and end.text == "\r"):
            if (line := runs.joined(pending).strip()).strip(OMISSION):
                yield line
            pending = []


def _first_of_two_cells(paragraphs: list[_Paragraph]) -> Iterator[int]:
    cells: list[int] = []
    for place, (_, end) in enumerate(paragraphs):
        if _is_on(end.paragraph, _ROW_END):
            yield from cells[:1] if len(cells) == 2 else ()
            cells = []
        elif end.text == "\x07":
            cells.append(place)


def _run(word: WordFile, run: Run, paragraph_style: int, is_key: bool) -> runs.Run:
    own, style = run.own, _number(run.own, _STYLE) if _STYLE in run.own else None
    of_paragraph = word.styles.effective_character_at(paragraph_style)
    of_style = of_paragraph if style is None else word.styles.effective_character_at(style)
    if _is_on(own, _DELETED) or _is_on(own, _HIDDEN, bool(of_style.hidden or of_paragraph.hidden)):
        return "", False
    text = _CONTROL.sub(lambda control: _CHARACTERS.get(control[0], ""), run.text)
    font = word.fonts.get(_number(own, _FONT)) if _FONT in own else of_style.ascii_font
    if _SYMBOL in own:
        number, code = struct.unpack("<2H", own[_SYMBOL])
        text, font = chr(0xF000 | code & 0xFF) * len(text), word.fonts.get(number)
    # A paragraph whose own style is bold is a heading.
    is_bold = _is_on(own, _BOLD, bool(of_style.bold)) and not of_paragraph.bold
    text = styles.styled(runs.drawn(text, font or ""), _name(word, style), is_key or is_bold)
    is_raised = (
        own[_RAISED] == b"\1" if _RAISED in own else of_style.vertical_align == "superscript"
    )
    return styles.styled(text, _name(word, paragraph_style)), is_raised


def _name(word: WordFile, style: int | None) -> str:
    found = word.styles.style_at(style)
    return found.name if found else ""


def _number(properties: Properties, code: int) -> int:
    return int.from_bytes(properties.get(code, b""), "little")


def _is_on(properties: Properties, code: int, in_style: bool = False) -> bool:
    """A switch is off, on, as in the style, or the opposite of that."""
    value = properties.get(code, b"\x80")[0]
    return bool(value & 1) != (in_style and value >= 0x80)
