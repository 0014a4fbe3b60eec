"""The formats that are plain text: CSV, TSV, JSON, Markdown and HTML."""

import io
import json
import re
from collections.abc import Iterable
from html import escape

from engine.export.document import Export
from engine.results.delimited import write_delimited
from engine.wording import printable

_LINE_END = re.compile(r"\r\n?|\n")
_BREAKS = re.compile(r"[\t\r\n]+")
# An underscore inside a word is no emphasis. "://", "www." and "@" would make links.
_MARKDOWN_MARKS = re.compile(r"[\\`*\[\]<>|~&#$@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.")
_STYLE = (
    "body{font-family:sans-serif;margin:2em}table{border-collapse:collapse}"
    "th,td{padding:.2em .6em;border-bottom:1px solid #ccc;text-align:left}"
)


def storable(text: str) -> str:
    """`text` with tabs and line ends kept, and no character that XML forbids."""
    lines = _LINE_END.split(text.replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd"))
    return "\n".join("\t".join(map(printable, line.split("\t"))) for line in lines)


def to_delimited(document: Export, delimiter: str) -> bytes:
    """Without the byte order mark, Excel would misread accents.

    A row takes one line, except that a glossary must come back with the lines of its notes.
    """
    stream = io.StringIO()
    clean = storable if document.has_terms else lambda text: printable(_BREAKS.sub(" ", text))
    write_delimited(stream, document.rows, delimiter, clean)
    return stream.getvalue().encode("utf-8-sig")


def to_json(document: Export) -> bytes:
    text = json.dumps(document.data(), ensure_ascii=False, indent=1)
    # The escape that Python gives a lone surrogate is also JSON's.
    return f"{text}\n".encode(errors="backslashreplace")


def to_markdown(document: Export) -> bytes:
    first = document.rows[0]
    rules = ("---:" if type(value) in (int, float) else "---" for value in first.values())
    lines = [
        f"# {_markdown(document.title)}",
        "",
        _table_line(first),
        f"| {' | '.join(rules)} |",
        *(_table_line(row.values()) for row in document.tracked(document.rows)),
        "",
        "## Corpus and settings",
        "",
        *(f"- {name}: {_markdown(value)}" for name, value in document.about_as_text()),
    ]
    return "".join(f"{line}\n" for line in lines).encode()


def to_html(document: Export) -> bytes:
    """The Markdown export, rendered. It has escaped the user's text, so its only tag is <br>."""
    from markdown_it import MarkdownIt

    body = MarkdownIt().enable("table").render(to_markdown(document).decode())
    title = escape(storable(document.title))
    head = f'<meta charset="utf-8"><title>{title}</title><style>{_STYLE}</style>'
    return f"<!doctype html>\n<html><head>{head}</head><body>\n{body}</body></html>\n".encode()


def _table_line(values: Iterable[object]) -> str:
    return f"| {' | '.join(map(_markdown, values))} |"


def _markdown(value: object) -> str:
    """For reading, so figures are rounded."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.3f}" if abs(value) >= 0.01 else f"{value:.3g}"
    text = "" if value is None else storable(str(value))
    return _MARKDOWN_MARKS.sub(r"\\\g<0>", text).replace("\n", "<br>")
