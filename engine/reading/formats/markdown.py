"""The prose of Markdown and MDX: no front matter, formulas, templates or link targets."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.attrs import attrs_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

from engine.errors import CorpusError
from engine.reading.documents import OMISSION, Document
from engine.reading.file import File
from engine.reading.formats import html
from engine.reading.formats.latex_commands import FORMULAS

MAX_DEPTH = 100

# No pattern may take a backtick or a blank line, and with it the fence of a block of code.
_CODE = r"(?:[^{}`\n]|\n(?!\n))"
_BRACES = rf"\{{(?:{_CODE}|\{{(?:{_CODE}|\{{{_CODE}*+\}})*+\}})*+\}}"
_PROPERTIES = rf"""(?:[^<>{{}}"`\n]|\n(?!\n)|"[^"\n]*"|{_BRACES})*+"""
# Each line of real front matter is a key, a comment, an item or an indented value.
_KEY = r"""["']?[\w.$:-]+?(?: [a-z][\w-]*){0,2}["']? ?:(?!\S)"""
_YAML = rf"(?:#.*\n)*+(?={_KEY})(?:(?!---)(?:(?:{_KEY}|[ \t#\]}}-]).*)?\n)*+"
_CODE_SPAN = r"`[^`\n]++`"
_DISPLAYED = re.compile(
    r"(?<!\$)\$\$[^$`]++\$\$(?!\$)"
    rf"|\\begin\{{((?:{'|'.join(sorted(FORMULAS))})\*?)\}}[^`]{{1,5000}}?\\end\{{\1\}}"
)

# What site generators add to Markdown, and what stands for each.
_EXTENSIONS = (
    (rf"\A\s*---+[ \t]*\n{_YAML}(?:---+|\.\.\.)[ \t]*$", ""),
    (r"\A\s*\+\+\+[ \t]*\n(?=\s*(?:[#\[]|\S+ *=))(?s:.*?)^\+\+\+[ \t]*$", ""),  # TOML front matter
    (r'\A\{\s*"\w+"\s*:(?s:.*?)^\}[ \t]*$', ""),  # JSON front matter
    (r"^(#.{0,300}?)\{[#.-][^{}\n]{0,200}\} *$", r"\1"),  # a heading's label
    (rf"^import (?:(?:[\w*, ]|{_BRACES})+ from )?['\"].*", ""),
    (r"^export (?=const|let|default|function|\{).*[={(;].*(?:\n(?! *(?:```|~~~)).+)*", ""),
    (r"\{/\*[^`]{0,2000}?\*/\}|\{%[^`{}]{0,500}%\}|\{\{[<%][^`{}]{0,500}[>%]\}\}", ""),
    (r"\{\{[^`{}\n]{1,200}\}\}", OMISSION),
    (r"^[ \t]*:::+ *(?:\{.*\}|[\w-]+)?(.*)", r"\1\n"),  # a callout's fence, but not its title
    (r"(?<=^> )\[![A-Za-z]+\]", ""),  # a callout's label
    (r" ?\[(?:see )?-?@[^\[\]\n]{1,300}\](?!\()", ""),  # Pandoc's citations
    (r"!\[\[[^\[\]\n]{1,200}\]\]", ""),  # a wiki's images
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
        source = _outside_code(pattern, replacement, source)
    markdown, found = _renderer(is_mdx), dict[str, object]()
    tokens = markdown.parse(source, found)
    if any(token.level >= MAX_DEPTH - 1 for token in tokens):
        raise CorpusError(f"its Markdown is nested past the limit of {MAX_DEPTH} levels")
    _disarm_open_tags(tokens)
    markup = markdown.renderer.render(tokens, markdown.options, found)
    return [Document(file.name, html.text_of(markup, file.language))]


def _outside_code(pattern: str, replacement: str, source: str) -> str:
    either = re.compile(f"{pattern}|(?P<code>{_CODE_SPAN})", re.MULTILINE)
    return either.sub(lambda found: found["code"] or found.expand(replacement), source)


def _disarm_open_tags(blocks: list[Token]) -> None:
    """A sentence may name a tag such as <title>, which would swallow the rest of the file."""
    tokens = [token for block in blocks for token in block.children or [block]]
    markup = "".join(token.content for token in tokens if token.type.startswith("html_"))
    never_closed = html.NOT_PROSE.difference(re.findall(r"</([\w-]+)", markup.lower()))
    for token in tokens:
        tag = token.type == "html_inline" and re.match(r"<([\w-]+)", token.content.lower())
        if tag and tag[1] in never_closed and not token.content.endswith("/>"):
            token.type = "code_inline"


def _displayed_formula(state: StateInline, silent: bool) -> bool:
    """The plugin finds one only where it is a paragraph of its own, between dollar signs."""
    if not (formula := _DISPLAYED.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        state.push("math_inline", "math", 0)
    state.pos = formula.end()
    return True


@cache
def _renderer(is_mdx: bool) -> MarkdownIt:
    """MDX indents prose inside its components, so there an indent marks no code."""
    markdown = MarkdownIt("commonmark", {"maxNesting": MAX_DEPTH})
    markdown.inline.ruler.before("escape", "displayed_formula", _displayed_formula)
    return (
        markdown.enable(["table", "strikethrough"])
        .disable(["code"] * is_mdx)
        .use(attrs_plugin, spans=True)
        .use(deflist_plugin)
        .use(footnote_plugin)
        .use(tasklists_plugin)
        # With these off, "$5 or $6" stays prose.
        .use(dollarmath_plugin, allow_space=False, allow_digits=False, allow_blank_lines=False)
    )
