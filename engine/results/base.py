"""What every answer can do: become JSON, become rows, and show itself in a notebook."""

import html
import json
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import fields
from typing import Any, Literal, get_args

from engine.wording import printable

Row = dict[str, Any]

ExportFormat = Literal["csv", "tsv", "json", "md", "html", "xlsx", "tbx", "svg"]
EXPORT_FORMATS: tuple[ExportFormat, ...] = get_args(ExportFormat)
_PREVIEW_ROWS = 25


def as_row(record: Any) -> Row:
    """The attributes of a dataclass that JSON has."""
    keys = getattr(record, "KEYS", None) or (f.name for f in fields(record) if f.name[0] != "_")
    return {key: getattr(record, key) for key in keys}


def _encoded(value: Any) -> Any:
    if hasattr(value, "tolist"):  # NumPy's arrays and numbers, and rows that are kept as columns.
        return value.tolist()
    is_record = hasattr(value, "__dataclass_fields__") or hasattr(value, "KEYS")
    return as_row(value) if is_record else list(value)


_ENCODER = json.JSONEncoder(default=_encoded)


def _as_json(value: Any) -> str:
    text: str = value.json_text() if hasattr(value, "json_text") else _ENCODER.encode(value)
    return text


class Result(ABC):
    """Base of the frozen dataclasses that the engine returns.

    JSON has a dataclass's public fields, or else the attributes that its `KEYS` name.
    """

    @abstractmethod
    def summary(self) -> str:
        """The answer in one line."""

    @abstractmethod
    def rows(self) -> list[Row]:
        """The answer's main table, flat, as `pandas.DataFrame` takes it."""

    def to_dict(self) -> dict[str, Any]:
        """The whole answer as plain JSON data."""
        data: Row = json.loads(json.dumps(self, default=_encoded))
        return data

    def to_json(self) -> str:
        """`to_dict` as text. Most results need not become data first, which is as slow again."""
        has_own_shape = type(self).to_dict is not Result.to_dict
        data = self.to_dict() if has_own_shape else as_row(self)
        members = (f"{_as_json(key)}: {_as_json(value)}" for key, value in data.items())
        return f"{{{', '.join(members)}}}"

    def preview_rows(self) -> list[Row]:
        """The rows to display. A result that can be very long overrides this."""
        return self.rows()[:_PREVIEW_ROWS]

    def __str__(self) -> str:
        from wcwidth import wcswidth

        table = self._preview()
        widths = [max(map(wcswidth, column)) for column in zip(*table, strict=True)]
        lines = (
            "  ".join(
                cell + " " * (w - wcswidth(cell)) for cell, w in zip(row, widths, strict=True)
            )
            for row in table
        )
        return "\n".join([printable(self.summary()), *map(str.rstrip, lines)])

    def __rich_console__(self, console: Any, options: Any) -> Iterator[Any]:
        title, _, table = str(self).partition("\n")
        yield console.render_str(title, style="bold", markup=False, emoji=False)
        yield console.render_str(table, markup=False, emoji=False)

    def _repr_html_(self) -> str:
        rows = (
            "".join(f"<{tag}>{html.escape(cell)}</{tag}>" for cell in row)
            for number, row in enumerate(self._preview())
            for tag in ["td" if number else "th"]
        )
        body = "".join(f"<tr>{row}</tr>" for row in rows)
        return f"<p><b>{html.escape(printable(self.summary()))}</b></p><table>{body}</table>"

    def _preview(self) -> list[list[str]]:
        rows = self.preview_rows()
        table = [list(rows[0]), *(row.values() for row in rows)] if rows else []
        return [
            [printable(f"{cell:.4g}" if isinstance(cell, float) else str(cell)) for cell in row]
            for row in table
        ]
