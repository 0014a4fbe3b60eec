"""The Markdown cells of a Jupyter notebook. Code and its output are left out."""

import json
import re
from dataclasses import replace

from engine.errors import CorpusError
from engine.reading.documents import Document
from engine.reading.file import File
from engine.reading.formats import markdown
from engine.reading.formats.plain_passages import PlainPassages

_FENCE = re.compile(r"^ {0,3}(`{3,}(?=[^`\n]*$)|~{3,})", re.MULTILINE)
_SPANS_PARAGRAPHS = re.compile(r"```|~~~|\$\$|<")


def read(file: File) -> list[Document]:
    try:
        notebook = json.loads(file.text(), strict=False)
        sheets = notebook.get("worksheets") or [notebook]  # Version 3 has them.
        sources = [
            "".join(cell["source"])
            for sheet in sheets
            for cell in sheet["cells"]
            if cell["cell_type"] in ("markdown", "heading")
        ]
    except json.JSONDecodeError as error:
        raise CorpusError(f"line {error.lineno:,} is not valid JSON ({error.msg})") from None
    except (AttributeError, KeyError, TypeError, ValueError, RecursionError):
        raise CorpusError("it is damaged, or not a notebook. Save it again") from None
    passages = PlainPassages("".join(map(_apart, sources)), "`_|\\[<&${~")
    data = passages.source.encode(errors="ignore") + b"\n"
    options = replace(file.options, encoding="utf-8")
    (document,) = markdown.read(replace(file, data=data, options=options))
    return [replace(document, text=passages.restored(document.text, file.language))]


def _apart(cell: str) -> str:
    """A block of code ends with its cell, even if its fence is left open."""
    opened = ""
    for fence in _FENCE.findall(cell):
        opened = fence if not opened else "" if fence.startswith(opened) else opened
    if _SPANS_PARAGRAPHS.search(cell):
        cell = re.sub(r"\n(?=\n)", "\n ", cell)  # So that no line of it passes for a paragraph.
    return f"\n\n{cell}\n{opened}\n\n"
