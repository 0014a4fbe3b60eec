"""The prose of a web page, parsed as a browser parses it: no scripts or formulas."""

import re
from collections import Counter
from collections.abc import Iterator
from enum import Flag, auto
from itertools import accumulate

from selectolax.lexbor import LexborHTMLParser, LexborNode

from engine.errors import CorpusError
from engine.languages.language import Language
from engine.reading.aside import Reason, counted_text, set_aside
from engine.reading.documents import OMISSION, Document
from engine.reading.file import File
from engine.reading.formats import furniture
from engine.reading.repair.hyphens import heal, join_lines
from engine.reading.repair.superscripts import superscript
from engine.reading.repair.unwrapping import unwrap
from engine.reading.term_marks import as_term

MAX_DEPTH = 10_000

_BLOCKS = frozenset(
    "address article aside blockquote body caption center dd details dialog div dl dt fieldset "
    "figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu ol "
    "option p pre section summary table td th tr ul".split()
)
_INLINE = frozenset(
    "a abbr acronym b bdi bdo big cite data del dfn em font i img ins label mark nobr q rb ruby s "
    "small span strike strong sub time u wbr".split()
)
_CODE = frozenset("code kbd samp tt var".split())
# Bold inside a link is a menu's. The last is the left cell of a table with two columns.
_TERMS = (
    "b:not(a *), strong:not(a *), dfn, dt, .firstterm, .glossterm, .dfn, "
    "tr > :first-child:nth-last-child(2)"
)
_CONTROLS = frozenset("button select textarea".split())
_FORMULAS = frozenset("math mjx-container".split())
_FORMULA_CLASSES = frozenset("math katex MathJax mwe-math-element".split())
# What MathJax and KaTeX look for in a page's text.
_TEX = re.compile(
    r"(?<!\\)(?:\\\((?:[^\\]|\\[^()])*+\\\)|\\\[(?:[^\\]|\\[^\[\]])*+\\\])|\$\$[^$]++\$\$"
)
_TEX_SIGN = re.compile(r"\\[a-zA-Z]|[\^_=]")
_TYPESETTER = re.compile("mathjax|katex", re.IGNORECASE)
_EMBEDDED = frozenset("img svg canvas iframe object embed audio video input".split())
_NOTE_CLASSES = frozenset("footnote sidenote marginnote".split())
_VERSE_CLASSES = frozenset("verse line".split())
_UNSEEN = frozenset(
    "head title script style template noscript svg canvas iframe object audio video "
    "rt rp del".split()
)
NOT_PROSE = _UNSEEN | _CODE | _CONTROLS | _FORMULAS
"""The elements whose text is never counted."""
_UNSEEN_ROLES = frozenset(
    "doc-noteref doc-backlink doc-pagebreak doc-toc noteref backlink pagebreak toc".split()
)
_UNSEEN_CLASSES = frozenset(
    "footnote-ref footnote-backref footnote-back footnote-reference fnanchor headerlink "
    "mw-editsection mw-cite-backlink pagenum sr-only visually-hidden screen-reader-text "
    "MathJax_Preview Inline-Template sdfootnotesym sdendnotesym".split()
)
_HIDDEN_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_RAISED_STYLE = re.compile(r"vertical-align\s*:\s*super", re.IGNORECASE)
# XHTML may close any element in its opening tag, where HTML would leave it open.
_SELF_CLOSED = re.compile(r"<(?!br\b)([A-Za-z][\w:]*+)((?:\s[^<>]*)?)(?<![^\s\"'\w])/>")
# Elements that nest. The others are void, or are closed by the next of their kind.
_NESTING_TAG = re.compile(
    r"<(/?)(?!(?:p|li|d[dt]|t[dhr]|option|a|[bh]r|img|input|meta|link|wbr|col|area|source)\b)[a-z]",
    re.IGNORECASE,
)


class _Zone(Flag):
    """What a line stands in."""

    BODY = 0
    MAIN = auto()
    ARTICLE = auto()
    FURNITURE = auto()
    PREFORMATTED = auto()


def read(file: File) -> list[Document]:
    return [Document(file.name, text_of(file.text(), file.language, is_page=True))]


def text_of(markup: str, language: Language, *, is_page: bool = False) -> str:
    """A line for each paragraph, heading, list item and table cell.

    Of a site's page, all but the article is set aside.
    """
    if "/>" in markup:
        markup = _SELF_CLOSED.sub(r"<\1\2></\1>", markup)
    _check_depth(markup)
    if (body := LexborHTMLParser(markup).body) is None:
        return ""
    zones = {_Zone.FURNITURE: furniture.find(body) if is_page else body.css("nav")}
    if is_page:
        zones |= {_Zone.MAIN: body.css(furniture.MAIN), _Zone.ARTICLE: body.css("article")}
    starts = {node.mem_id: zone for zone in reversed(zones) for node in zones[zone]}
    terms = {node.mem_id for node in body.css(_TERMS)}
    page = _Page(language, starts, terms, _TYPESETTER.search(markup) is not None)
    page.add(body)
    return heal("\n".join(_sorted_out(page.lines, language)), language)


def _sorted_out(lines: list[tuple[str, _Zone]], language: Language) -> Iterator[str]:
    """The lines, with those outside the article set aside."""
    sizes = Counter[_Zone]()
    for line, zone in lines:
        sizes[zone] += 0 if _Zone.FURNITURE in zone else len(counted_text(line))

    def size(within: _Zone) -> int:
        return sum(length for zone, length in sizes.items() if within in zone)

    shares = {_Zone.MAIN: 0.1, _Zone.ARTICLE: 0.5}
    article = next((z for z in shares if size(z) > shares[z] * sizes.total()), _Zone.BODY)
    # Preformatted text is a listing, unless it is all that the page has to say.
    is_listing = size(article | _Zone.PREFORMATTED) <= 0.9 * size(article)
    for line, zone in lines:
        if _Zone.FURNITURE in zone or article not in zone:
            yield set_aside(line, Reason.BOILERPLATE)
        elif _Zone.PREFORMATTED in zone:
            yield set_aside(line, Reason.CODE) if is_listing else unwrap(line, language)
        else:
            yield line


def _check_depth(markup: str) -> None:
    """Parsing takes time in proportion to the square of the depth."""
    if markup.count("<") > MAX_DEPTH:
        steps = (-1 if closes else 1 for closes in _NESTING_TAG.findall(markup))
        if max(accumulate(steps, lambda depth, step: max(depth + step, 0)), default=0) > MAX_DEPTH:
            raise CorpusError(f"its HTML is nested past the limit of {MAX_DEPTH:,} elements")


class _Page:
    """Collects the text of a tree."""

    def __init__(
        self, language: Language, zones: dict[int, _Zone], terms: set[int], sets_tex: bool
    ) -> None:
        """By their `mem_id`, the elements that start one of the `zones`, and those of `terms`.

        A page `sets_tex` if it loads a script that makes formulas of it.
        """
        self.lines: list[tuple[str, _Zone]] = []
        self._language, self._zones, self._zone = language, zones, _Zone.BODY
        self._terms, self._sets_tex = terms, sets_tex
        self._block: list[str] = []
        self._forced_lines: list[str] = []
        self._notes: list[LexborNode] = []

    def add(self, root: LexborNode) -> None:
        """With a stack, as nesting may be deep. A zone in it ends a block, and is returned to."""
        stack: list[LexborNode | _Zone | str] = [_Zone.BODY, root]
        while stack:
            node = stack.pop()
            if isinstance(node, _Zone):
                self._end_block()
                self._zone = node
                stack += (part for note in reversed(self._notes) for part in (node, note))
                self._notes.clear()
            elif isinstance(node, str):
                self._block.append(node)
            elif node.is_text_node:
                text = node.text_content or ""
                if "\\" in text or "$$" in text:
                    text = _TEX.sub(self._formula, text)
                self._block.append(as_term(text) if node.mem_id in self._terms else text)
            elif node.is_element_node and self._enter(node):
                zone = self._zones.get(node.mem_id)
                if not zone and node.attributes.get("class") in _VERSE_CLASSES:
                    self._block.append(" ")  # A sentence runs on from the line before.
                    stack += [" "] if node.tag in _BLOCKS else []
                elif zone or self._is_block(node):
                    self._end_block()
                    stack.append(self._zone)
                    self._zone |= zone or _Zone.BODY
                children = list(node.iter(include_text=True))
                if node.mem_id in self._terms:
                    self._terms.update(child.mem_id for child in children)
                stack += reversed(children)

    def _formula(self, tex: re.Match[str]) -> str:
        """Prose may name these brackets too, so on other pages a formula needs a sign of TeX."""
        return OMISSION if self._sets_tex or _TEX_SIGN.search(tex[0]) else tex[0]

    def _enter(self, node: LexborNode) -> bool:
        """Whether to go inside an element. If not, what stands for it is written."""
        tag, attributes = node.tag, node.attributes
        classes = (attributes.get("class") or "").split()
        if attributes and _is_unseen(attributes, classes):
            return False
        if tag in _EMBEDDED and "".join(self._block[-1:])[-1:].isalnum():
            self._block.append(" ")
        if tag in _UNSEEN:
            return False
        if tag in _FORMULAS or (_FORMULA_CLASSES.intersection(classes) and not node.css_first("p")):
            self._block.append(OMISSION)
        elif tag in _CODE:
            self._block.append(set_aside(_flat(node), Reason.CODE))
        elif tag in _CONTROLS or (tag == "a" and node.mem_id in self._zones):
            self._block.append(set_aside(node.text(separator=" "), Reason.BOILERPLATE))
        elif (
            tag == "sup"
            or (tag not in _BLOCKS and _RAISED_STYLE.search(attributes.get("style") or ""))
            or (tag == "a" and self._is_note_mark(node))
        ):
            self._add_raised(node, classes)
        elif not _NOTE_CLASSES.isdisjoint(classes) and "".join(self._block[-2:]).strip():
            self._notes.append(node)  # It follows its paragraph.
            self._block += [" "] if tag in _BLOCKS else []
        elif tag == "br":
            self._end_line()
        elif tag == "pre":
            self._end_block()
            text = set_aside(_flat(node), Reason.CODE) if node.css_first("code") else _flat(node)
            self.lines.append((text, self._zone | _Zone.PREFORMATTED))
        else:
            return True
        return False

    def _is_note_mark(self, link: LexborNode) -> bool:
        """A style sheet raises a linked number that touches its word."""
        return bool(self._block) and self._block[-1][-1:].isalpha() and link.text().isdecimal()

    def _add_raised(self, node: LexborNode, classes: list[str]) -> None:
        link = node.css_first("a") or (
            node.parent if node.parent and node.parent.tag == "a" else None
        )
        marks = (link.attributes.get("class") or "").split() if link else []
        if "reference" not in classes and not (link and _is_unseen(link.attributes, marks)):
            before = "".join(self._block[-2:])
            self._block.append(superscript(_flat(node), before, is_link=link is not None))

    def _is_block(self, node: LexborNode) -> bool:
        """An unknown element is inline if it has text beside it. Pages style the rest as blocks."""
        if (tag := node.tag) in _BLOCKS or tag in _INLINE:
            return tag in _BLOCKS
        after = node.next.text_content if node.next else None
        return not "".join([*self._block[-2:], after or ""]).strip()

    def _end_line(self) -> None:
        self._forced_lines.append(join_lines("".join(self._block).split("\n")))
        self._block.clear()

    def _end_block(self) -> None:
        self._end_line()
        lines, language = self._forced_lines, self._language
        block = lines[0]
        if len(lines) > 1:
            # Converters wrap prose with <br>, and authors end lines with it.
            block = unwrap(heal("\n".join(lines), language), language).strip()
        if block.strip(OMISSION):
            self.lines.append((block, self._zone))
        lines.clear()


def _flat(root: LexborNode) -> str:
    """The visible text of an element, with a line end for each <br> and between its blocks."""
    pieces: list[str] = []
    stack: list[LexborNode | None] = [root]  # None is the end of a block.
    while stack:
        node = stack.pop()
        if node is None or node.tag in _BLOCKS:
            pieces += ["\n"] if pieces and not pieces[-1].endswith("\n") else []
        if node is None:
            continue
        if node.is_text_node or node.tag == "br":
            pieces.append("\n" if node.tag == "br" else node.text_content or "")
        elif node.is_element_node and not _is_left_out(node):
            stack += [None] if node.tag in _BLOCKS else []
            stack += reversed(list(node.iter(include_text=True)))
    return "".join(pieces)


def _is_left_out(node: LexborNode) -> bool:
    attributes = node.attributes
    classes = (attributes.get("class") or "").split()
    return node.tag in _UNSEEN or (bool(attributes) and _is_unseen(attributes, classes))


def _is_unseen(attributes: dict[str, str | None], classes: list[str]) -> bool:
    roles = f"{attributes.get('role')} {attributes.get('epub:type')}".split()
    return (
        attributes.get("hidden", "until-found") != "until-found"
        or not _UNSEEN_ROLES.isdisjoint(roles)
        or not _UNSEEN_CLASSES.isdisjoint(classes)
        or _HIDDEN_STYLE.search(attributes.get("style") or "") is not None
    )
