"""The prose of Markdown and MDX: no front matter, code, formulas, templates or link targets."""

import re
from functools import cache

from markdown_it import MarkdownIt
from mdit_py_plugins.attrs import attrs_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

from engine.reading.documents import OMISSION, Document
from engine.reading.file import File
from engine.reading.formats import html

# No pattern may take a backtick or a blank line, and with it the fence of a block of code.
_CODE = r"(?:[^{}`\n]|\n(?!\n))"
_BRACES = rf"\{{(?:{_CODE}|\{{(?:{_CODE}|\{{{_CODE}*+\}})*+\}})*+\}}"
_PROPERTIES = rf"""(?:[^<>{{}}"`\n]|\n(?!\n)|"[^"\n]*"|{_BRACES})*+"""

# What site generators add to Markdown, and what stands for each.
_EXTENSIONS = (
    (r"\A\s*\+\+\+[ \t]*\n(?s:.*?)^\+\+\+[ \t]*$", ""),  # TOML front matter
    (r'\A\{\s*"\w+"\s*:(?s:.*?)^\}[ \t]*$', ""),  # JSON front matter
    (r"^(#.{0,300}?)\{[#.-][^{}\n]{0,200}\} *$", r"\1"),  # a heading's label
    (rf"^import (?:(?:[\w*, ]|{_BRACES})+ from )?['\"].*", ""),
    (r"^export (?:const|let|default|function|\{).*(?:\n(?![ \t]*(?:```|~~~)).+)*", ""),
    (r"\{/\*[^`]{0,2000}?\*/\}|\{%[^`{}]{0,500}%\}|\{\{[<%][^`{}]{0,500}[>%]\}\}", ""),
    (r"\{\{[^`{}\n]{1,200}\}\}", OMISSION),
    (r"^[ \t]*:::+.*|(?<=^> )\[![A-Z]+\]", ""),  # the fences and labels of callouts
    (r" ?\[(?:see )?-?@[^\[\]\n]{1,300}\](?!\()", ""),  # Pandoc's citations
    (r"\[\[(?:[^\[\]|\n]{1,200}\|)?([^\[\]|\n]{1,200})\]\]", r"\1"),  # wiki links
)
_MDX = (
    (rf"^[ \t]*</?[A-Z][\w.]*+{_PROPERTIES}>[ \t]*$", ""),
    (rf"<[A-Z][\w.]*+{_PROPERTIES}(?<=/)>", OMISSION),
    (rf"</?[A-Z][\w.]*+{_PROPERTIES}>|=(?={{){_BRACES}", ""),
    (rf"(?<!\\){_BRACES}", OMISSION),
)


def read(file: File) -> list[Document]:
    """A line for each paragraph, heading, list item and table cell."""
    source, is_mdx = file.text(), ".mdx" in file.name.lower()
    for pattern, replacement in _EXTENSIONS + _MDX * is_mdx:
        source = re.sub(pattern, replacement, source, flags=re.MULTILINE)
    return [Document(file.name, html.text_of(_renderer(is_mdx).render(source), file.language))]


@cache
def _renderer(is_mdx: bool) -> MarkdownIt:
    """MDX indents prose inside its components, so there an indent marks no code."""
    return (
        MarkdownIt("commonmark", {"maxNesting": 100})
        .enable(["table", "strikethrough"])
        .disable(["code"] * is_mdx)
        .use(attrs_plugin)
        .use(front_matter_plugin)
        .use(footnote_plugin)
        .use(tasklists_plugin)
        # With these off, "$5 or $6" stays prose.
        .use(dollarmath_plugin, allow_space=False, allow_digits=False)
    )
