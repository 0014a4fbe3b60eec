"""A gettext catalogue of a program's messages, as it is written (PO) or compiled (MO)."""

import codecs
import re
import struct
from collections.abc import Iterator
from contextlib import suppress

import polib

from engine.errors import CorpusError
from engine.reading.aside import Reason, set_aside
from engine.reading.decoding import decode
from engine.reading.documents import Document
from engine.reading.file import File
from engine.reading.formats import translations

_BYTE_ORDERS = {b"\xde\x12\x04\x95": "<", b"\x95\x04\x12\xde": ">"}
_CHARSET = re.compile(rb"Content-Type:[^\n]{0,40}charset=([\w-]+)")
# polib would end a line at each of these.
_FALSE_LINE_ENDS = re.compile("[\v\f\x1c-\x1e\x85\u2028\u2029]")
_CONTINUED = re.compile(r'^msg.*+(?:(?<=")\n".*+)++', re.MULTILINE)
_CREDITS = ("translator-credits", "translator_credits", "Your names", "Your emails")
_VARIABLE = re.compile(
    r"%(?:\d+\$|\(\w+\))?[-+#0']*[\d*]*(?:\.[\d*]+)?(?:[hlzjt]{0,2}[a-zA-Z]|<PRI\w+>)"
    r"|%\d\b|\$?\{\w*(?:[:!][^{}\s]*)?\}|(?<![\w-])--[a-z][\w-]*"
)
# The mark before the letter that a menu underlines. That of R&D or AT&T is none.
_ACCESS_KEY = re.compile(r"\([_&~]\w\)|(?!(?<=[A-Z])&[A-Z]+s?\b)[_&~](?=[^\W_])")
_LABEL = re.compile(r"(?=[_&~]?[A-Z])[^_&~\n]{0,60}(?P<mark>[_&~])[^\W_][^_&~\n;]{0,60}")
_MARKED_INITIAL = re.compile(r"(?<!\S)([_&~])[A-Z][a-z]")


def read(file: File) -> list[Document]:
    return [translations.side(list(units(file)), file)]


def units(file: File) -> Iterator[translations.Unit]:
    """A unit for each message, and one more for its plural. A fuzzy translation is none."""
    catalogue = _compiled(file) if file.data[:4] in _BYTE_ORDERS else _written(file)
    source = catalogue.metadata.get("X-Source-Language") or "en"
    target = catalogue.metadata.get("Language", "")
    # A catalogue that translates into its own language has keys or drafts for its messages.
    rewrites = len(translations.unit_of([(source, "a"), (target, "b")])) == 1
    # Only a mark that opens a word somewhere, as in &File, is this program's mark.
    labels = (entry.msgid for entry in catalogue if _LABEL.fullmatch(entry.msgid))
    marks = {mark for label in labels for mark in _MARKED_INITIAL.findall(label)}
    for entry in catalogue:
        if entry.obsolete or entry.msgid in _CREDITS:
            continue
        forms = [] if "fuzzy" in entry.flags else [*entry.msgstr_plural.values()] or [entry.msgstr]
        for place, message in enumerate(filter(None, (entry.msgid, entry.msgid_plural))):
            translation = "".join(forms[place : place + 1])
            is_label = _has_access_key(message, marks)
            sides = [(source, _shown(message, is_label)), (target, _shown(translation, is_label))]
            yield translations.unit_of(sides[::-1] if rewrites else sides)


def _has_access_key(message: str, marks: set[str]) -> bool:
    label = _LABEL.fullmatch(message)
    return label is not None and label["mark"] in marks and not message.isupper()


def _shown(message: str, is_label: bool) -> str:
    """As a user would see it, with its variables and options set aside."""
    text = translations.cleaned(message)
    if is_label:
        text = _ACCESS_KEY.sub("", text, count=1)
    if not any(sign in text for sign in ("%", "{", "--")):
        return text
    return "%".join(
        _VARIABLE.sub(lambda variable: set_aside(variable[0], Reason.CODE), piece)
        for piece in text.split("%%")
    )


def _encoding(file: File) -> str | None:
    """The one that the user names, or else the header. A template's is the word CHARSET."""
    if not file.options.encoding and (declared := _CHARSET.search(file.data)):
        with suppress(LookupError):
            "a".encode(declared[1].decode())
            return codecs.lookup(declared[1].decode()).name
    return file.options.encoding


def _written(file: File) -> polib.POFile:
    text = _FALSE_LINE_ENDS.sub(" ", decode(file.data, _encoding(file), file.doubt))
    text = _CONTINUED.sub(_on_one_line, text)
    try:
        # polib opens a text that names a file. No path is this long.
        return polib.pofile(text + "\n" * 5000, encoding="utf-8")
    except (OSError, ValueError, IndexError) as error:
        line = re.search(r"line \d+", str(error))
        raise CorpusError(f"{line[0] if line else 'it'} is not valid in a PO file") from None


def _on_one_line(message: re.Match[str]) -> str:
    """polib copies a message again for each of its lines. Later lines keep their numbers."""
    lines = message[0].split('"\n"')
    return "".join(lines) + "\n" * (len(lines) - 1)


def _compiled(file: File) -> polib.MOFile:
    data, order = file.data, _BYTE_ORDERS[file.data[:4]]
    try:
        count, *tables = struct.unpack_from(f"{order}3I", data, 8)
        spans = [
            span
            for start in tables
            for span in struct.iter_unpack(f"{order}2I", data[start : start + 8 * count])
        ]
        # Strings that overlap could make a small file any size.
        if sum(size for size, _ in spans) <= len(data) >= max(map(sum, spans), default=0):
            return polib.mofile(data, encoding=_encoding(file) or "utf-8")
    except UnicodeError:
        raise CorpusError("it is not in the encoding that it names. Give --encoding") from None
    except (OSError, struct.error):
        pass
    raise CorpusError("it is a damaged MO file. Get a fresh copy")
