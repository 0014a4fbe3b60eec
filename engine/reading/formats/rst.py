"""The prose of reStructuredText, with Sphinx's roles and directives. No directive is run."""

import re
import warnings
from collections.abc import Iterator

from docutils import frontend, nodes, utils
from docutils.parsers import rst

from engine.errors import CorpusError
from engine.reading.aside import Reason, set_aside
from engine.reading.documents import OMISSION, Document
from engine.reading.file import File
from engine.reading.formats.plain_passages import PlainPassages
from engine.reading.repair.superscripts import superscript
from engine.reading.term_marks import as_term

# docutils takes time in proportion to the square of a line's length, or of a paragraph's markup.
MAX_LINE_LENGTH = 20_000
MAX_MARKS = 2_000

# A directive, its argument and its options.
_DIRECTIVE = re.compile(
    r"(?<!\S)\.\. +(?:(?P<substitution>\|[^|\n]+\|) +)?(?P<name>\w[\w:+.-]*?) ?::(?!\S)"
    r"(?P<argument>.*)(?:\n(?P<indent>[ \t]++):[\w-]+:(?!\S).*(?:\n(?P=indent)[ \t]++\S.*)*)*"
)
_NOT_PROSE = frozenset(
    "code code-block sourcecode parsed-literal literalinclude include raw math doctest testcode "
    "testsetup testcleanup testoutput ipython plot graphviz digraph mermaid uml productionlist "
    "toctree contents autosummary index meta image highlight role default-role csv-table "
    "sectionauthor moduleauthor codeauthor tabularcolumns".split()
)
_WORDY_ARGUMENT = frozenset(
    "note warning tip hint important caution danger error attention admonition seealso todo "
    "topic sidebar rubric table list-table centered epigraph highlights pull-quote dropdown "
    "impl-detail".split()
)
_VERSIONED = ("versionadded", "versionchanged", "versionremoved", "deprecated")
_WORDY_ROLES = frozenset("term abbr guilabel menuselection".split())
_ROLE = re.compile(r":([\w:+.-]+):`(.*)`|`(.*)`:([\w:+.-]+):", re.DOTALL)
_TITLED = re.compile(r"(.*\S)\s*<[^<>]*>", re.DOTALL)
_UNSEEN = (
    nodes.comment,
    nodes.system_message,
    nodes.substitution_definition,
    nodes.literal_block,
    nodes.doctest_block,
    nodes.label,
    nodes.option_group,
)
_LONGEST_SUBSTITUTION = 300


def read(file: File) -> list[Document]:
    """A line for each paragraph, heading, list item and table cell."""
    passages = PlainPassages(f"\n\n{file.text()}\n\n", "`_|\\")
    if max(map(len, passages.source.split("\n"))) > MAX_LINE_LENGTH:
        raise CorpusError(f"a line is past the limit of {MAX_LINE_LENGTH:,} characters")
    try:
        tree = _parsed(_DIRECTIVE.sub(_harmless, passages.source))
        lines = list(_lines(tree, tree))
    except RecursionError:
        raise CorpusError("it is nested past the limit of about 150 levels") from None
    spaced = (" ".join(line.split()) for line in lines)
    text = "\n".join(line for line in spaced if line.strip(OMISSION))
    return [Document(file.name, passages.restored(text, file.language))]


def _check_marks(paragraph: str) -> str:
    if len(paragraph) > MAX_LINE_LENGTH and sum(map(paragraph.count, "*`_|")) > MAX_MARKS:
        raise CorpusError(f"a long paragraph is past the limit of {MAX_MARKS:,} signs of markup")
    return paragraph


def _harmless(directive: re.Match[str]) -> str:
    """A comment in place of a directive that holds no prose, and a footnote for any other.

    A footnote has no options, so docutils refuses none of its lines as a bad one.
    The width of a line is kept where it can be, since it may lie in a table.
    """
    name, argument = directive["name"].lower(), directive["argument"].strip()
    if directive["substitution"]:
        return directive[0] if name in ("replace", "unicode") else ".. unread"
    if name in _NOT_PROSE:
        return directive[0].replace("::", "  ", 1).split("\n")[0]
    if name in _VERSIONED:
        argument = argument.partition(" ")[2]
    elif name not in _WORDY_ARGUMENT:
        argument = f"``{argument}``" if argument and "`" not in argument else ""
    return f".. [#] {argument}".ljust(len(directive[0].split("\n")[0]))


def _parsed(source: str) -> nodes.document:
    settings = frontend.get_default_settings(rst.Parser)
    settings.file_insertion_enabled = settings.raw_enabled = False
    settings.report_level = settings.halt_level = 5
    settings.line_length_limit = len(source)
    tree = utils.new_document("", settings)
    inliner = rst.states.Inliner()  # A subclass would not find its own patterns.
    parse = inliner.parse
    inliner.parse = lambda text, *place: parse(_check_marks(text), *place)
    with warnings.catch_warnings(action="ignore"):
        rst.Parser(inliner=inliner).parse(source, tree)
    return tree


def _lines(parent: nodes.Element, tree: nodes.document) -> Iterator[str]:
    for node in parent.children:
        if isinstance(node, nodes.system_message) and node["level"] > 2:
            # What docutils could not parse, such as a ragged table, may well be prose.
            for unparsed in node.findall(nodes.literal_block):
                if not unparsed.astext().startswith(".. "):
                    yield from re.split(r"[|\n]", re.sub(r"[-=+~^]{3,}", "", unparsed.astext()))
        elif isinstance(node, _UNSEEN) or not isinstance(node, nodes.Element):
            continue
        elif isinstance(node, nodes.field_name):
            yield set_aside(node.astext(), Reason.LABEL)
        elif isinstance(node, nodes.line_block):
            yield " ".join(_lines(node, tree))
        elif isinstance(node, nodes.TextElement):
            yield _inline(node, tree)
        else:
            yield from _lines(node, tree)


def _inline(parent: nodes.Element, tree: nodes.document | None) -> str:
    """Substitutions are looked up in `tree`. Those inside them are not, so none can multiply."""
    pieces = [""]
    for node in parent.children:
        match node:
            case nodes.Text():
                pieces.append(node.astext())
            case nodes.literal():
                pieces.append(_code(node.astext()))
            case nodes.math() | nodes.raw():
                pieces.append(OMISSION)
            case nodes.footnote_reference() | nodes.citation_reference():
                pieces[-1] = pieces[-1].rstrip()
            case nodes.superscript():
                pieces.append(superscript(node.astext(), "".join(pieces[-2:])))
            case nodes.substitution_reference():
                found = tree.substitution_defs.get(node["refname"]) if tree else None
                pieces.append(_inline(found, None)[:_LONGEST_SUBSTITUTION] if found else OMISSION)
            case nodes.problematic() if role := _ROLE.fullmatch(node.astext()):
                pieces.append(_role(role[1] or role[4], role[2] or role[3] or ""))
            case nodes.Element():
                pieces.append(_inline(node, tree))
    text = "".join(pieces)
    return as_term(text) if isinstance(parent, nodes.strong | nodes.term) else text


def _role(name: str, text: str) -> str:
    """Most of Sphinx's roles name a piece of code or a label, unless they give a title."""
    if titled := _TITLED.fullmatch(text):
        return titled[1]
    if name == "dfn":
        return as_term(text)
    return text if name in _WORDY_ROLES else _code(text.lstrip("~!"))


def _code(text: str) -> str:
    return set_aside(" ".join(text.split()), Reason.CODE)
