"""One message, or a mailbox of them. Headers are fields, and what others wrote is set aside."""

import email
import re
from collections.abc import Iterator
from contextlib import suppress
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message
from email.policy import Compat32
from email.utils import parsedate_to_datetime
from itertools import chain, groupby

from engine.errors import CorpusError
from engine.reading.aside import Reason, set_aside, unmarked
from engine.reading.decoding import decode
from engine.reading.documents import Document
from engine.reading.file import File
from engine.reading.repair.unwrapping import tidy
from engine.reading.term_marks import TERM

MAX_HEADER_LENGTH = 20_000

_FIELDS = ("from", "to", "cc", "subject", "date")
_ENVELOPE = re.compile(rb"^From (?=.*+\n[!-9;-~]+:)(?:\S.* \d\d:\d\d.*|\S* *)\n", re.MULTILINE)
_ESCAPED_FROM = re.compile(rb"^>(?=>*From )", re.MULTILINE)
_QUOTED = re.compile(r" {0,3}>")
_QUOTE_MARKS = re.compile(r"^[> ]+", re.MULTILINE)
# An earlier message that is appended whole, under a rule or under its sender and other headers.
_APPENDED = re.compile(
    r"^[ \t]*(?:-{2,}+[^\n]{0,150}(?<=--)|_{10,}+)\s{1,20}"
    r"(?=\*?\w{2,12} ?:[^\n]*\n\s{0,9}\*?[\w-]+ ?:)"
    r"|^[ \t]*-{2,}+ ?(?i:original message|forwarded )"
    r"|^[ \t]*\*?(?:From|De|Von|Van|Da) ?:[^\n]*\n(?:\s{0,9}\*?\w[\w ]{0,15}:[^\n]*\n){2}",
    re.MULTILINE,
)
_SIGNATURE = re.compile(r"--|_{20,}|Sent from my [\w ]{1,30}")
_LONGEST_SIGNATURE = 20
_ATTRIBUTION = re.compile(r"(?=.*(?:\d:\d\d|\d{4}|@|\bwr[oi]tes?\b)).*:\s*")
_HTML_QUOTES = (
    ":is(blockquote[type=cite], .gmail_quote, .gmail_signature, .yahoo_quoted, .moz-cite-prefix, "
    ".moz-signature, #Signature)"
)


class _ShortHeaders(Compat32):
    """The library takes time in proportion to the square of a header's length."""

    def header_source_parse(self, sourcelines: list[str]) -> tuple[str, str]:
        name, value = super().header_source_parse(sourcelines)
        return name, value[:MAX_HEADER_LENGTH]


def read(file: File) -> list[Document]:
    """In a mailbox each is named by its number: `inbox.mbox:3`. Attachments are left out."""
    data = file.data
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        data = file.text().encode()
    data = data.removeprefix(b"\xef\xbb\xbf").lstrip()
    data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if not _ENVELOPE.match(data):
        return [_document(file.name, data, file)]
    documents = []
    for number, raw in enumerate(_ENVELOPE.split(data)[1:], 1):
        unescaped = _ESCAPED_FROM.sub(b"", raw) if b">From " in raw else raw
        documents.append(_document(f"{file.name}:{number}", unescaped, file))
        if number % 100 == 0:
            file.pulse()
    return documents


def _document(name: str, raw: bytes, file: File) -> Document:
    try:
        message = email.message_from_bytes(raw, policy=_ShortHeaders())
        text = "\n".join(_texts(message, file))
    except RecursionError:
        raise CorpusError("its parts are nested past the limit of about 300 levels") from None
    fields = {field: value for field in _FIELDS if (value := _header(message, field))}
    with suppress(KeyError, ValueError, OverflowError):
        fields["date"] = parsedate_to_datetime(fields["date"]).isoformat()
    return Document(name, text, fields=fields)


def _header(message: Message, name: str) -> str:
    value = message.get(name, "")
    try:
        chunks = decode_header(" ".join(value.split()) if isinstance(value, str) else value)
    except HeaderParseError:
        return str(value)
    texts = (
        chunk if isinstance(chunk, str) else chunk.decode(_known(charset) or "utf-8", "replace")
        for chunk, charset in chunks
    )
    return " ".join("".join(texts).split())


def _known(charset: str | None) -> str | None:
    """Mail programs write Windows-1252 under the labels of its subsets."""
    if charset in ("iso-8859-1", "latin1"):
        return "cp1252"
    with suppress(LookupError, ValueError):
        "a".encode(charset or "")
        return None if charset in ("us-ascii", "ascii") else charset
    return None


def _texts(part: Message, file: File) -> Iterator[str]:
    """The text of each part that a mail program shows. Of alternatives, the first is read."""
    kind, payload = part.get_content_type(), part.get_payload() if part.is_multipart() else []
    inner = (list(_texts(child, file)) for child in payload if isinstance(child, Message))
    if kind == "message/rfc822":
        yield from (set_aside(text, Reason.BOILERPLATE) for texts in inner for text in texts)
    elif kind in ("multipart/alternative", "multipart/related") and payload:
        yield from next(filter(None, inner), ())
    elif kind.startswith("multipart/") and payload:
        yield from chain.from_iterable(inner)
    elif kind.startswith("multipart/"):
        file.doubt("the text of a message was left out, as its parts are not marked")
    elif kind in ("text/plain", "text/html") and part.get_content_disposition() != "attachment":
        if (text := _text(part, file)).strip():
            yield text
    elif part.get_content_maintype() != "image" and "signature" not in kind:
        file.doubt("its attachments were left out. Save them as files to read them")


def _text(part: Message, file: File) -> str:
    content = part.get_payload(decode=True)
    if not isinstance(content, bytes) or not content.strip():
        return ""
    encoding = file.options.encoding or _known(part.get_content_charset())
    try:
        text = decode(content, encoding, file.doubt)
    except CorpusError as error:
        file.doubt(f"the text of a message was left out, as {error}")
        return ""
    if part.get_content_subtype() == "html":
        return _html(text, file)
    if str(part.get_param("format")).lower() == "flowed":
        text = _unflowed(text, "" if str(part.get_param("delsp")).lower() == "yes" else " ")
    own, appended = _split(text)
    pieces = [*_passages(own.split("\n")), (True, appended)]
    return "\n".join(
        set_aside(tidy(_QUOTE_MARKS.sub("", piece), file.options), Reason.BOILERPLATE)
        if is_aside
        else tidy(piece, file.options)
        for is_aside, piece in pieces
        if piece.strip()
    )


def _unflowed(text: str, joint: str) -> str:
    """RFC 3676: a line that ends in a space goes on in the next, at the same depth of quotation."""
    lines: list[tuple[int, list[str]]] = []
    flows = False
    for line in text.split("\n"):
        depth = len(line) - len(line.lstrip(">"))
        line = line[depth:].removeprefix(" ")
        if not (flows and depth == lines[-1][0]) or line == "-- ":
            lines.append((depth, []))
        flows = line.endswith(" ") and line != "-- "
        lines[-1][1].append(line[:-1] + joint if flows else line)
    return "\n".join(">" * depth + "".join(pieces) for depth, pieces in lines)


def _split(text: str) -> tuple[str, str]:
    """The message itself, and any earlier one that is appended to it."""
    found = _APPENDED.search(text) if ":" in text or "--" in text else None
    return (text[: found.start()], text[found.start() :]) if found else (text, "")


def _passages(lines: list[str]) -> Iterator[tuple[bool, str]]:
    """Each run of lines, and whether it is a quotation, its attribution or a signature."""
    groups = [(quoted, list(run)) for quoted, run in groupby(lines, _is_quoted)]
    for place, (quoted, run) in enumerate(groups):
        end = 0 if quoted else len(run)
        if not quoted:
            end = _attribution(run) if place + 1 < len(groups) else end
            near_end = range(max(end - _LONGEST_SIGNATURE, 0), end)
            end = next((n for n in near_end if _SIGNATURE.fullmatch(run[n].rstrip())), end)
        yield False, "\n".join(run[:end])
        yield True, "\n".join(run[end:])


def _is_quoted(line: str) -> bool:
    return _QUOTED.match(line) is not None


def _attribution(lines: list[str]) -> int:
    """Where "On Monday at 9:30, Ann wrote:" starts, if it ends the lines. It may be wrapped."""
    last = next((n for n in reversed(range(len(lines))) if lines[n].strip()), 0)
    if len(lines[last]) > 300 or not _ATTRIBUTION.fullmatch(lines[last]):
        return len(lines)
    is_wrapped = last > 0 and re.search(r"\d:\d\d", lines[last - 1]) is not None
    return last - 1 if is_wrapped and not re.search(r"\d:\d\d", lines[last]) else last


def _html(markup: str, file: File) -> str:
    from selectolax.lexbor import LexborHTMLParser

    from engine.reading.formats import html

    text = html.text_of(markup, file.language).replace(TERM, "")  # Mail sets its headers in bold.
    own, appended = _split(unmarked(text))
    quotes = LexborHTMLParser(markup).css(f"{_HTML_QUOTES}:not({_HTML_QUOTES} *)")
    quoted = {
        unmarked(line)
        for quote in quotes
        for line in html.text_of(quote.html or "", file.language).split("\n")
    }
    lines = [
        set_aside(line, Reason.BOILERPLATE) if unmarked(line) in quoted else line
        for line in text.split("\n")[: own.count("\n") + (not appended)]
    ]
    shown = [
        set_aside(piece, Reason.BOILERPLATE) if is_aside else piece
        for is_aside, piece in (*_passages(lines), (True, appended))
    ]
    return "\n".join(filter(None, shown))
