"""The prose of a Markdown file: no front matter, code, formulas or link targets."""

import re
from functools import cache

from markdown_it import MarkdownIt
from mdit_py_plugins.attrs import attrs_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

from engine.input.formats import html

_HEADING_LABEL = re.compile(r"^(#.{0,300}?)\{[#.-][^{}\n]{0,200}\} *$", re.MULTILINE)


def read(source: str) -> str:
    """A line for each paragraph, heading, list item and table cell."""
    return html.read(_renderer().render(_HEADING_LABEL.sub(r"\1", source)))


@cache
def _renderer() -> MarkdownIt:
    return (
        MarkdownIt("commonmark", {"maxNesting": 100})
        .enable(["table", "strikethrough"])
        .use(attrs_plugin)
        .use(front_matter_plugin)
        .use(footnote_plugin)
        .use(tasklists_plugin)
        # With these off, "$5 or $6" stays prose.
        .use(dollarmath_plugin, allow_space=False, allow_digits=False)
    )
