"""Bytes to text."""

from collections.abc import Callable

from engine.errors import CorpusError

# These are written in printable ASCII, so ordinary text can pass for them.
_ASCII_ESCAPES = ("utf-7", "hz")
# chardet names the byte order of UTF-16 and UTF-32 only where no mark gave it.
_CERTAIN = ("utf-8", "utf-8-sig", "utf-16", "utf-32")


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
    text = _decode_as(data, used, doubt)
    is_declared = found["mime_type"] != "text/plain"
    if not (encoding or is_declared or used in _CERTAIN or text.isascii()):
        doubt(
            f"it is not UTF-8 text, and {used} is a guess. If accents or quotation marks look "
            "wrong, name its --encoding: utf-8 reads past stray bytes"
        )
    text = text.removeprefix("\ufeff")
    if "\r" in text:
        text = text.replace("\r\n", "\n")
        text = text.replace("\r", "\n")
    return text


def _decode_as(data: bytes, encoding: str, doubt: Callable[[str], None]) -> str:
    """Bad bytes are strays if the encoding explains more of what is not ASCII than it fails on."""
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        text = data.decode(encoding, "replace")
        fault = f"it is not valid {encoding} at byte {error.start:,}"
    except UnicodeError:
        raise CorpusError(f"it is not valid {encoding}. Try another --encoding") from None
    strays = text.count("\ufffd")
    if 2 * strays >= len(text) - len(text.encode("ascii", "ignore")):
        raise CorpusError(f"{fault}. Try another --encoding")
    doubt(f"{fault}, and each stray byte is shown as \ufffd")
    return text
