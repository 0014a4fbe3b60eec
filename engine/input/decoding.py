"""Bytes to text."""

import logging
import re

from engine.errors import CorpusError

# Control characters other than spacing and escape, and the mark left by undecodable bytes.
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f\x7f\ufffd]")
_SAMPLE_LENGTH = 1 << 15

# Beautiful Soup logs undecodable bytes, and a logger with no handler writes to standard error.
logging.getLogger("bs4").addHandler(logging.NullHandler())


def decode(data: bytes, encoding: str | None, *, is_html: bool = False) -> str:
    """The text in `data`, with no byte order mark and with every line end as a line feed."""
    if encoding:
        text = _decode_as(data, encoding)
    else:
        from bs4.dammit import UnicodeDammit

        text = UnicodeDammit(data, user_encodings=["utf-8"], is_html=is_html).unicode_markup or ""
    if _is_binary(text):
        raise CorpusError("it is binary, not text. If it is text, name its --encoding")
    text = text.removeprefix("\ufeff")
    if "\r" in text:
        text = text.replace("\r\n", "\n")
        text = text.replace("\r", "\n")
    return text


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        where = f" at byte {error.start:,}" if isinstance(error, UnicodeDecodeError) else ""
        raise CorpusError(f"it is not valid {encoding}{where}. Try another --encoding") from None


def _is_binary(text: str) -> bool:
    """Whether an even sample holds more control characters than stray ones would explain."""
    sample = text[:: len(text) // _SAMPLE_LENGTH | 1]
    strays = min(len(sample) / 5, 8) + len(sample) / 50
    return len(_NOT_TEXT.findall(sample)) > strays
