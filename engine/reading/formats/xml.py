"""The text of an XML document of any schema, as its edition would print it."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Set
from html.entities import html5
from itertools import groupby

from lxml import etree

from engine.languages.language import Language
from engine.reading.aside import Reason, set_aside
from engine.reading.documents import OMISSION, Document
from engine.reading.file import File
from engine.reading.formats import elements, tagged, tei, translations
from engine.reading.formats.elements import Element
from engine.reading.repair.hyphens import heal, join_lines
from engine.reading.repair.markup import without_markup
from engine.reading.repair.superscripts import superscript
from engine.reading.repair.unwrapping import unwrap
from engine.reading.term_marks import as_term

# Names from TEI, the BNC, JATS and DocBook. For any other, the text around an element decides.
_PARAGRAPHS = frozenset(
    "p para simpara ab s head sec attrib list li item listitem list-item def-item l td th cell "
    "entry".split()
)
_INLINE = frozenset(
    "w c pc mw hi b i em strong bold italic emph emphasis sub subscript span choice app subst "
    "persname placename".split()
)
_TERMS = frozenset("term firstterm glossterm dfn dt b bold strong".split())
_FORMULAS = frozenset("math inline-formula disp-formula tex-math gap inlineequation".split())
_UNSEEN = frozenset("teiheader standoff fw del figdesc indexentry indexterm journal-meta".split())
_SCRIPTS = ("script", "style")
_WEB_NAMESPACES = ("{http://www.w3.org/1999/xhtml}", "{http://www.w3.org/2000/svg}")
_SCRIPT_TYPE = re.compile(r"/(?:css|\w+script)")
_SCRIPT_TEXT = re.compile(r"\{\s*[\w-]+\s*:|\w\(\)|\bvar \w+ ?=")
# Other schemas hold prose in an <issue> or a <history>, so these count only in JATS's <front>.
_FRONT_MATTER = frozenset(
    "article-id article-categories contrib-group aff author-notes pub-date history permissions "
    "volume issue fpage lpage elocation-id alt-title custom-meta-group".split()
)
_SET_ASIDE = {
    **dict.fromkeys(("code", "programlisting", "screen"), Reason.CODE),
    **dict.fromkeys(("speaker", "castlist", "object-id"), Reason.LABEL),
    "stage": Reason.DIRECTION,
    "ref-list": Reason.BOILERPLATE,
}
_FEEDS = ("rss", "rdf", "feed")
_FEED_ENTRIES = ("channel", "item", "feed", "entry")
_FULL_TEXTS = ("encoded", "content")
_SUMMARIES = ("description", "summary")
# Inside a sentence these are printed elsewhere on the page.
_NOTES = frozenset("note fn footnote fig figure table-wrap boxed-text".split())
# What each offers. JATS's <app> is an appendix, and a quiz's <choice> is an answer.
_ALTERNATIVES = {
    "choice": frozenset("sic corr orig reg abbr expan am ex seg unclear supplied choice".split()),
    "app": frozenset("lem rdg rdggrp".split()),
    "rdggrp": frozenset("lem rdg rdggrp".split()),
    "alternatives": frozenset(
        "graphic inline-graphic media math tex-math table array textual-form".split()
    ),
}
_PICTURES = ("graphic", "inline-graphic", "media")
_NAME_PARTS = frozenset("surname given-names forename firstname".split())
_EDITED = frozenset("corr reg expan lem".split())
_VERSE = ("sp", "l")
_BREAKS = frozenset("lb br pb cb break space".split())
_REFERENCES = frozenset("xref ref".split())

_SERIES_MARKS = (",", "-", "–")

_RAISED = re.compile("sup(?!pl)", re.IGNORECASE)  # Not "supplied".
_ESCAPED = re.compile(r"</\w+>|<br\b|&#?\w+;")

_BOUNDARY, _NO_BREAK = "\0", "\1"
_UNBROKEN = re.compile(rf"(?<![\s{_NO_BREAK}])[-¬\xad]?\s*+{_NO_BREAK}[\s{_NO_BREAK}]*+")


def read(file: File) -> list[Document]:
    """A line for each element that holds text. Elements inside a sentence stay in it."""
    markup = file.text()
    if not file.options.preprocessed and (documents := tagged.documents(file, markup)):
        return documents
    root = elements.parse(markup.lstrip().encode(errors="replace"), "utf-8")
    if _name(root) in translations.ROOTS:
        return [translations.side(list(translations.units(root)), file)]
    if _name(root) == "html":
        from engine.reading.formats import html

        return [Document(file.name, html.text_of(markup, file.language, is_page=True))]
    if _name(root) not in tei.ROOTS:
        return [Document(file.name, heal(_text(_Walk(root, file.language)), file.language))]
    edition = tei.Edition(root, lambda element: _plain(element, file.language))
    return list(edition.documents(file.name, _divided(root, file.language)))


def _divided(root: Element, language: Language) -> Iterator[tuple[Element, str]]:
    """The text of an edition in order, each stretch with the division that it is directly in."""
    walk = _Walk(root, language, tei.is_division)
    runs = [
        (division, _text(pieces)) for division, pieces in groupby(walk, lambda _: walk.division)
    ]
    # The spelling of the whole work judges its hyphens.
    texts = heal(_BOUNDARY.join(text for _, text in runs), language).split(_BOUNDARY)
    return ((division, text) for (division, _), text in zip(runs, texts, strict=True) if text)


def _text(pieces: Iterable[str]) -> str:
    """A line for each block. It has yet to be healed."""
    text = "".join(pieces)
    if _NO_BREAK in text:
        text = _UNBROKEN.sub(_closed, text).replace(_NO_BREAK, "")
    return "\n".join(filter(None, (join_lines(b.split("\n")) for b in text.split(_BOUNDARY))))


def _plain(element: Element, language: Language) -> str:
    """The words of a heading or a name, without its notes."""
    walk = _Walk(element, language, is_plain=True)
    walk.skipped = _NOTES | {"idno"}
    return " ".join(heal(_text(walk), language).split())


def _closed(unbroken: re.Match[str]) -> str:
    """A hyphen before a break inside a word may yet be the word's own, which `heal` judges."""
    return "-\n" if unbroken[0].startswith("-") else ""


class _Walk:
    """The text in order, with boundaries. A note follows the paragraph that it stands in.

    `division` is the innermost element that `divides` the text where the last piece came from. A
    walk that `is_plain` sets nothing aside. It has a stack, as nesting may be deep.
    """

    def __init__(
        self,
        root: Element,
        language: Language,
        divides: Callable[[Element], bool] = lambda _: False,
        *,
        is_plain: bool = False,
    ) -> None:
        self.division = root
        self.skipped: Set[str] = frozenset()
        self._language, self._divides, self._is_plain = language, divides, is_plain
        self._is_feed = _name(root) in _FEEDS
        # An element on its own is a division to return to.
        self._stack: list[str | Element | tuple[Element, bool]] = [(root, False)]
        self._notes: deque[Element] = deque()
        self._terms: set[Element] = set()
        self._last = ""
        self._touches = False

    def __iter__(self) -> Iterator[str]:
        while self._stack or self._notes:
            if not self._stack or (self._last == _BOUNDARY and self._notes):
                self._stack += ((note, False) for note in reversed(self._notes))
                self._notes.clear()
            top = self._stack.pop()
            if not isinstance(top, str | tuple):
                self.division = top
            elif piece := top if isinstance(top, str) else self._open(*top):
                self._last = piece
                yield piece

    def _open(self, element: Element, in_sentence: bool) -> str:
        """The text that an element starts with. What is inside it goes on the stack."""
        name = _name(element)
        if isinstance(element, etree._Entity):
            return html5.get(f"{element.name};", " ")
        if name in self.skipped or _is_unseen(element, name):
            return ""
        if name in _FORMULAS or (name == "formula" and _is_tei(element)):
            return OMISSION if in_sentence else _BOUNDARY
        if not self._is_plain and (reason := self._reason(element, name)):
            return self._set_aside(element, reason, in_sentence)
        if name in _BREAKS:
            return _NO_BREAK if "no" in (element.get("break"), element.get("type")) else "\n"
        if name in _NOTES and in_sentence:
            self._notes.append(element)
            return ""
        if name in _ALTERNATIVES:
            if not _ALTERNATIVES[name].isdisjoint(map(_name, element)):
                self._stack.append((_preferred(element), in_sentence or name in _INLINE))
                return ""
            name = ""  # It is another schema's.
        if in_sentence and self._is_raised(element, name):
            return self._raised(element)
        is_division = self._divides(element)
        is_run = name in _INLINE or (name == "style" and "face" in element.attrib)  # EndNote's
        inline = is_run or (in_sentence and name not in _PARAGRAPHS and not is_division)
        mixed = inline or name in _VERSE or _holds_text(element) or _is_set_inline(element, name)
        # A sentence runs on from one line of verse to the next.
        edge = "\n" if name == "l" else "" if inline else _BOUNDARY
        if is_division:
            self._stack.append(self.division)
            self.division = element
        self._stack.append(edge)
        written: Callable[[str], str] = str
        if not self._is_plain and (element in self._terms or _is_term(element, name)):
            self._terms.update(element)
            written = as_term
        for child in reversed(element):
            self._stack += (written(child.tail or ""), (child, mixed))
        self._stack.append(written(self._own_text(element, inline)))
        is_further_name = name in _NAME_PARTS and self._last[-1:].isalpha()
        return edge or (" " if is_further_name else _inline_edge(element))

    def _reason(self, element: Element, name: str) -> Reason | None:
        """Why an element is set aside, if it is. A feed also has dates, links and summaries."""
        parent = element.getparent()
        if not self._is_feed or parent is None or _name(parent) not in _FEED_ENTRIES:
            return _SET_ASIDE.get(name)
        if name in _SUMMARIES:
            return Reason.BOILERPLATE if any(map(_is_full_text, parent)) else None
        return None if name in (*_FEED_ENTRIES, "title") or _is_full_text(element) else Reason.LABEL

    def _set_aside(self, element: Element, reason: Reason, in_sentence: bool) -> str:
        if reason is Reason.CODE:
            text = "".join(element.itertext())
        else:
            text = heal(_text(_Walk(element, self._language, is_plain=True)), self._language)
        if not in_sentence:
            self._stack += (_BOUNDARY, set_aside(text, reason).replace("\n", _BOUNDARY))
            return _BOUNDARY
        return set_aside(text, reason) if reason is Reason.CODE else f" {set_aside(text, reason)} "

    def _is_raised(self, element: Element, name: str) -> bool:
        """A numbered reference that touches its word is printed raised, whatever its markup."""
        if name in _REFERENCES:
            if self._last not in _SERIES_MARKS:  # Otherwise it goes as the one before it did.
                self._touches = self._last[-1:].isalpha() or self._last.endswith((".", ",", ")"))
            is_marked = len(element) == 1 and _name(element[0]) == "sup"
            return is_marked or (self._touches and len("".join(element.itertext())) <= 7)
        rendering = element.get("rend") or element.get("rendition", "")
        return name in ("sup", "superscript") or (name == "hi" and bool(_RAISED.search(rendering)))

    def _raised(self, element: Element) -> str:
        is_link = any(_name(each) in _REFERENCES for each in element.iter())
        self._notes.extend(each for each in element if _name(each) in _NOTES)
        shown = (
            ("" if _name(each) in _NOTES else "".join(each.itertext())) + (each.tail or "")
            for each in element.iterchildren("*")
        )
        return superscript((element.text or "") + "".join(shown), self._last, is_link=is_link)

    def _own_text(self, element: Element, inline: bool) -> str:
        """An element such as <text> may hold a whole plain document, with its paragraphs."""
        text = element.text or ""
        is_paragraph = _name(element) in _PARAGRAPHS or _name(element) in (*_NOTES, "title")
        if not (inline or len(element)) and (self._is_feed or _ESCAPED.search(text)):
            text = without_markup(text)
        if inline or len(element) or is_paragraph or "\n" not in text.strip():
            return text
        return unwrap(text.strip(), self._language).replace("\n", _BOUNDARY)


def _name(element: Element) -> str:
    return elements.name_of(element).lower()


def _is_unseen(element: Element, name: str) -> bool:
    if name in _FRONT_MATTER:
        return any(_name(each) in ("front", "front-stub") for each in element.iterancestors())
    if name in _SCRIPTS:
        return not len(element) and _is_web_code(element)
    return name in _UNSEEN or (name == "index" and _is_tei(element))


def _is_tei(element: Element) -> bool:
    """Other schemas hold prose in an <index> or a <formula>."""
    return _name(element.getroottree().getroot()) in tei.ROOTS


def _is_web_code(element: Element) -> bool:
    """Other schemas hold prose in a <script> or a <style>."""
    return bool(
        element.tag.startswith(_WEB_NAMESPACES)
        or _SCRIPT_TYPE.search(element.get("type", ""))
        or _SCRIPT_TEXT.search(element.text or "")
    )


def _is_full_text(element: Element) -> bool:
    """Media RSS has a <content> too, which gives the address of a picture."""
    is_text = _name(element) in _FULL_TEXTS and element.get("url") is None
    return is_text and any(map(str.strip, element.itertext()))


def _is_term(element: Element, name: str) -> bool:
    """TEI heads an entry of a list with a <label>, and DocBook's bold is a role of <emphasis>."""
    if name in ("hi", "emphasis"):
        return (element.get("rend") or element.get("role")) in ("b", "bold", "strong")
    if name == "label":
        return any(each.get("type") == "gloss" for each in element.iterancestors("{*}list"))
    return name in _TERMS


def _preferred(alternatives: Element) -> Element:
    """The editor's reading, or else the first that is not a picture."""
    return min(alternatives, key=lambda x: (_name(x) not in _EDITED, _name(x) in _PICTURES))


def _inline_edge(element: Element) -> str:
    """Word elements may follow each other with no space between them."""
    is_word = _name(element) == "w" and (element.text or "")[:1].isalnum()
    return " " if is_word and element.text != "n't" else ""


def _holds_text(element: Element) -> bool:
    return any(text and text.strip() for text in (element.text, *(c.tail for c in element)))


def _is_set_inline(element: Element, name: str) -> bool:
    """Whether all the words of a paragraph or a line are inside elements of their own."""
    return name in ("p", "s", "l", "head") and any(_name(child) in _INLINE for child in element)
