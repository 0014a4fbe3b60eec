"""Bytes to text."""

from collections.abc import Callable

from engine.errors import CorpusError

# These are written in printable ASCII, so ordinary text can pass for them.
_ASCII_ESCAPES = ("utf-7", "hz")
# chardet names the byte order of UTF-16 and UTF-32 only where no mark gave it.
_CERTAIN = ("utf-8", "utf-8-sig", "utf-16", "utf-32")
_USUAL = "windows-1252"
_USUAL_MARKS = bytes(range(128)) + "‘’“”–—…•€£°©®\xa0".encode(_USUAL)
# Below this a guess is often wrong. A short line gets less even when the guess is right.
_LEAST_CONFIDENCE = 0.2


def decode(
    data: bytes, encoding: str | None, doubt: Callable[[str], None] = lambda reason: None
) -> str:
    """The text in `data`, with no byte order mark and with every line end as a line feed.

    `doubt` is told if the encoding was guessed, or if a stray byte could not be read.
    """
    import chardet

    # The superset reads the label iso-8859-1 as cp1252, as browsers do.
    found = chardet.detect(
        data, max_bytes=len(data) or 1, prefer_superset=True, exclude_encodings=_ASCII_ESCAPES
    )
    # A named encoding is not enough to make text of a picture that lies in the same folder.
    if not found["encoding"] and found["mime_type"] != "application/octet-stream":
        raise CorpusError(f"it is binary ({found['mime_type']}), not text")
    if not (used := encoding or (found["encoding"] or "").lower()):
        raise CorpusError("it is binary, not text. If it is text, name its --encoding")
    if not (encoding or used in _CERTAIN or (data.isascii() and b"\0" not in data)):
        if _explains(data.decode("utf-8", "replace")):
            used = "utf-8"  # chardet rules it out for one stray byte.
        elif found["mime_type"] == "text/plain":  # Markup declares its own.
            used = used if found["confidence"] >= _LEAST_CONFIDENCE else _unsure(data, used)
            doubt(
                f"it is not UTF-8 text, and {used} is a guess. If accents or quotation marks look "
                "wrong, name its --encoding"
            )
    text = _decode_as(data, used, doubt).removeprefix("\ufeff")
    if "\r" in text:
        text = text.replace("\r\n", "\n")
        text = text.replace("\r", "\n")
    return text


def _unsure(data: bytes, guess: str) -> str:
    """The usual encoding, if the guess agrees with it or only punctuation is at stake."""
    agrees = data.decode(guess, "replace") == data.decode(_USUAL, "replace")
    if agrees or not data.translate(None, _USUAL_MARKS):
        return _USUAL
    raise CorpusError(
        f"{_fault(data, 'utf-8')}, and its encoding cannot be told. Name its --encoding, "
        "such as cp1252"
    )


def _decode_as(data: bytes, encoding: str, doubt: Callable[[str], None]) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode(encoding, "replace")
    except UnicodeError:
        raise CorpusError(f"it is not valid {encoding}. Try another --encoding") from None
    if not _explains(text):
        raise CorpusError(f"{_fault(data, encoding)}. Try another --encoding")
    doubt(f"{_fault(data, encoding)}, and each stray byte is shown as \ufffd")
    return text


def _explains(text: str) -> bool:
    """Whether bad bytes are strays: the encoding read as much beyond ASCII as it failed on."""
    return 0 < 2 * text.count("\ufffd") <= len(text) - len(text.encode("ascii", "ignore"))


def _fault(data: bytes, encoding: str) -> str:
    try:
        data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        place = f"byte {error.start:,} (0x{data[error.start]:02X}, line {line:,})"
        return f"it is not valid {encoding} at {place}"
    return f"it is not {encoding} text"
