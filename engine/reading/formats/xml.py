"""The text of an XML document of any schema, as its edition would print it."""

import re
from collections import deque
from collections.abc import Iterator
from html.entities import html5

from lxml import etree

from engine.languages.language import Language
from engine.reading.documents import OMISSION, Document
from engine.reading.file import File
from engine.reading.formats import elements, tagged, translations
from engine.reading.repair.hyphens import heal, join_lines
from engine.reading.repair.superscripts import superscript
from engine.reading.repair.unwrapping import unwrap

# Names from TEI, the BNC, JATS and DocBook. For any other, the text around an element decides.
_PARAGRAPHS = frozenset("p para s head li item list-item l td th cell entry".split())
_INLINE = frozenset(
    "w c pc mw hi b i em strong bold italic emph emphasis sub subscript span choice app subst "
    "persname placename".split()
)
_CODE = frozenset(
    "code programlisting screen math formula inline-formula disp-formula tex-math gap "
    "inlineequation".split()
)
_UNSEEN = frozenset(
    "teiheader script style fw del speaker figdesc index indexterm journal-meta ref-list "
    "article-id article-categories contrib-group aff author-notes pub-date history permissions "
    "volume issue fpage lpage elocation-id object-id alt-title custom-meta-group".split()
)
# Inside a sentence these are printed elsewhere on the page.
_ASIDES = frozenset("note fn footnote fig figure table-wrap boxed-text stage".split())
_ALTERNATIVES = frozenset("choice app alternatives".split())
_EDITED = frozenset("corr reg expan lem".split())
_BREAKS = frozenset("lb br pb cb break".split())
_REFERENCES = frozenset("xref ref".split())

_SERIES_MARKS = (",", "-", "–")

_BOUNDARY, _NO_BREAK = "\0", "\1"
_UNBROKEN = re.compile(rf"(?<![\s{_NO_BREAK}])[-¬\xad]?\s*+{_NO_BREAK}[\s{_NO_BREAK}]*+")


def read(file: File) -> list[Document]:
    """A line for each element that holds text. Elements inside a sentence stay in it."""
    markup = file.text()
    if not file.options.preprocessed and (documents := tagged.documents(file, markup)):
        return documents
    root = elements.parse(markup.lstrip().encode(errors="replace"), "utf-8")
    if _name(root) in translations.ROOTS:
        return [Document(file.name, translations.text_of(root, file.language))]
    if _name(root) == "html":
        from engine.reading.formats import html

        return [Document(file.name, html.text_of(markup, file.language, is_page=True))]
    text = "".join(_Walk(file.language).pieces(root))
    if _NO_BREAK in text:
        text = _UNBROKEN.sub(_closed, text).replace(_NO_BREAK, "")
    lines = (join_lines(block.split("\n")) for block in text.replace("¬\n", "-\n").split(_BOUNDARY))
    return [Document(file.name, heal("\n".join(filter(None, lines)), file.language))]


def _closed(unbroken: re.Match[str]) -> str:
    """A hyphen before a break inside a word may yet be the word's own, which `heal` judges."""
    return "-\n" if unbroken[0].startswith("-") else ""


class _Walk:
    """A stack, as nesting may pass Python's recursion limit."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._stack: list[str | tuple[etree._Element, bool]] = []
        self._asides: deque[etree._Element] = deque()
        self._last = ""
        self._touches = False

    def pieces(self, root: etree._Element) -> Iterator[str]:
        """The text in order, with boundaries. A note follows the paragraph that it stands in."""
        self._stack.append((root, False))
        while self._stack or self._asides:
            if not self._stack or (self._last == _BOUNDARY and self._asides):
                self._stack += ((aside, False) for aside in reversed(self._asides))
                self._asides.clear()
            top = self._stack.pop()
            if piece := top if isinstance(top, str) else self._open(*top):
                self._last = piece
                yield piece

    def _open(self, element: etree._Element, in_sentence: bool) -> str:
        """The text that an element starts with. What is inside it goes on the stack."""
        name = _name(element)
        if isinstance(element, etree._Entity):
            return html5.get(f"{element.name};", " ")
        if name in _UNSEEN:
            return ""
        if name in _CODE:
            return OMISSION if in_sentence else _BOUNDARY
        if name in _BREAKS:
            return _NO_BREAK if "no" in (element.get("break"), element.get("type")) else "\n"
        if name in _ASIDES and in_sentence:
            self._asides.append(element)
            return ""
        if name in _ALTERNATIVES and len(element):
            self._stack.append((_preferred(element), in_sentence or name in _INLINE))
            return ""
        if in_sentence and self._is_raised(element, name):
            return self._raised(element)
        inline = name in _INLINE or (in_sentence and name not in _PARAGRAPHS)
        mixed = inline or _holds_text(element) or _is_set_inline(element, name)
        self._stack.append("" if inline else _BOUNDARY)
        for child in reversed(element):
            self._stack += (child.tail or "", (child, mixed))
        self._stack.append(self._own_text(element, inline))
        return _inline_edge(element) if inline else _BOUNDARY

    def _is_raised(self, element: etree._Element, name: str) -> bool:
        """A numbered reference that touches its word is printed raised, whatever its markup."""
        if name in _REFERENCES:
            if self._last not in _SERIES_MARKS:  # Otherwise it goes as the one before it did.
                self._touches = self._last[-1:].isalpha() or self._last.endswith((".", ",", ")"))
            is_marked = len(element) == 1 and _name(element[0]) == "sup"
            return is_marked or (self._touches and len("".join(element.itertext())) <= 7)
        rendering = element.get("rend") or element.get("rendition", "")
        return name in ("sup", "superscript") or (name == "hi" and "sup" in rendering.lower())

    def _raised(self, element: etree._Element) -> str:
        is_link = any(_name(each) in _REFERENCES for each in element.iter())
        self._asides.extend(each for each in element if _name(each) in _ASIDES)
        shown = (
            ("" if _name(each) in _ASIDES else "".join(each.itertext())) + (each.tail or "")
            for each in element.iterchildren("*")
        )
        return superscript((element.text or "") + "".join(shown), self._last, is_link=is_link)

    def _own_text(self, element: etree._Element, inline: bool) -> str:
        """An element such as <text> may hold a whole plain document, with its paragraphs."""
        text = element.text or ""
        is_paragraph = _name(element) in _PARAGRAPHS or _name(element) in (*_ASIDES, "title")
        if inline or len(element) or is_paragraph or "\n" not in text.strip():
            return text
        return unwrap(text.strip(), self._language).replace("\n", _BOUNDARY)


def _name(element: etree._Element) -> str:
    return elements.name_of(element).lower()


def _preferred(alternatives: etree._Element) -> etree._Element:
    """The editor's reading, or else the first."""
    return next((each for each in alternatives if _name(each) in _EDITED), alternatives[0])


def _inline_edge(element: etree._Element) -> str:
    """Word elements may follow each other with no space between them."""
    is_word = _name(element) == "w" and (element.text or "")[:1].isalnum()
    return " " if is_word and element.text != "n't" else ""


def _holds_text(element: etree._Element) -> bool:
    return any(text and text.strip() for text in (element.text, *(c.tail for c in element)))


def _is_set_inline(element: etree._Element, name: str) -> bool:
    """Whether all the words of a paragraph or a line are inside elements of their own."""
    return name in ("p", "s", "l", "head") and any(_name(child) in _INLINE for child in element)
