"""What TEI says of a text: its author, title and date, and its chapters, scenes and speakers."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from engine.reading.aside import Reason, counted_text, set_aside
from engine.reading.documents import Document
from engine.reading.formats.elements import Element, name_of

ROOTS = frozenset({"tei", "tei.2", "teicorpus"})

_TEXTS = ("TEI", "TEI.2")
_SPEECHES = ("sp", "u")
_DIVS = ("div", *(f"div{level}" for level in range(8)))
_OWN_FIELDS = ("author", "title", "date", "heading", "speaker", "file")
_XML_ID = "{http://www.w3.org/XML/1998/namespace}id"
_DATE = re.compile(r"\d{4}(?:-\d\d-\d\d|-(?:0\d|1[0-2])\b)?")
_NAME_LENGTH = 40


def is_division(element: Element) -> bool:
    """Whether an element starts a document. An untyped section is a part of its chapter."""
    name, parent = name_of(element), element.getparent()
    if name in _DIVS and parent is not None and parent.get("type", "").lower() == "chapter":
        return bool(element.get("type"))
    return name in (*_TEXTS, *_SPEECHES, *_DIVS)


class Edition:
    """`read` gives the text of an element, such as a heading, on one line."""

    def __init__(self, root: Element, read: Callable[[Element], str]) -> None:
        self._read = read
        self._people = {
            f"#{person.get(_XML_ID)}": self._first(person, "{*}persName")
            for person in root.iter("{*}person")
        }
        self._fields = {root: self._header(root)}
        self._headings: dict[Element, tuple[str, ...]] = {root: ()}
        divisions = list(filter(is_division, root.iterdescendants("{*}*")))
        self._kinds, self._seen = Counter(map(_kind, divisions)), Counter[str]()
        for division in divisions:
            self._describe(division)
        own = (self._headings[each][-1:] for each in divisions if name_of(each) in _DIVS)
        self._headings_repeat = any(uses > 1 for last, uses in Counter(own).items() if last)

    def documents(self, file: str, runs: Iterable[tuple[Element, str]]) -> Iterator[Document]:
        """`runs` is the text in order, each stretch with the division that it is directly in.

        A bare heading or a stage direction goes with what follows it.
        """
        names, waiting = Counter[str](), ""
        found: list[tuple[Element, str]] = []
        for division, text in runs:
            said = " ".join(counted_text(text).split())
            if not said or said == self._fields[division].get("heading"):
                waiting += f"{text}\n"
                continue
            is_speech = name_of(division) in _SPEECHES
            found.append((division, (_unsaid(waiting) if is_speech else waiting) + text))
            waiting = ""
        if found:
            found[-1] = found[-1][0], f"{found[-1][1]}\n{waiting}".rstrip()
        elif waiting:
            found.append((next(iter(self._fields)), waiting))
        for division, text in found:
            place = self._place(division) if len(found) > 1 else ""
            name = f"{file}:{place}" if place else file
            names[name] += 1
            name += f" ({names[name]})" if names[name] > 1 else ""
            yield Document(name, text, (), {k: v for k, v in self._fields[division].items() if v})

    def _describe(self, division: Element) -> None:
        outer = next(each for each in division.iterancestors() if each in self._fields)
        fields, headings = dict(self._fields[outer]), self._headings[outer]
        if name_of(division) in _SPEECHES:
            fields["speaker"] = self._speaker(division)
        elif name_of(division) in _TEXTS:
            fields = self._header(division)
            headings = (fields["title"],)
        else:
            kind = _kind(division)
            self._seen[kind] += 1
            number = division.get("n") or str(self._seen[kind])
            is_numbered = kind == "chapter" or (self._kinds[kind] > 1 and kind not in _OWN_FIELDS)
            fields |= {kind: number} if is_numbered else {}
            fields["heading"] = " ".join(map(self._read, division.iterfind("{*}head")))
            headings += (fields["heading"] or (f"{kind} {number}" if is_numbered else kind),)
        self._fields[division], self._headings[division] = fields, headings

    def _place(self, division: Element) -> str:
        headings = self._headings[division][0 if self._headings_repeat else -1 :]
        parts = filter(None, (*headings, self._fields[division].get("speaker")))
        short = (p if len(p) <= _NAME_LENGTH else p[:_NAME_LENGTH].rsplit(" ", 1)[0] for p in parts)
        return ", ".join(part.rstrip(".,;") for part in short)

    def _speaker(self, speech: Element) -> str:
        who = speech.get("who", "")
        label = self._first(speech, "{*}speaker").rstrip(".: ")
        return self._people.get(who) or label or who.replace("#", "")

    def _header(self, text: Element) -> dict[str, str]:
        titles = "{*}teiHeader/{*}fileDesc/{*}titleStmt/{*}"
        authors = (
            self._first(a, "{*}persName") or self._read(a) for a in text.iterfind(titles + "author")
        )
        title = self._first(text, titles + "title[@type='main']") or self._first(
            text, titles + "title"
        )
        return {"author": "; ".join(filter(None, authors)), "title": title, "date": _date(text)}

    def _first(self, element: Element, path: str) -> str:
        found = element.find(path)
        return "" if found is None else self._read(found)


def _kind(division: Element) -> str:
    """The field that a division gives. An untyped one is a chapter, unless it holds others."""
    if name_of(division) not in _DIVS:
        return ""
    holds_others = any(name_of(child) in _DIVS for child in division)
    return re.sub(r"\W+", "_", division.get("type", "").lower()) or (
        "part" if holds_others else "chapter"
    )


def _date(text: Element) -> str:
    """The earliest date of the work or its sources, or else that of the file's own publication."""
    of_work = (
        *(f"{{*}}teiHeader//{{*}}{part}//{{*}}date" for part in ("creation", "correspDesc")),
        "{*}teiHeader//{*}sourceDesc//{*}date",
        "{*}standOff/{*}listEvent/{*}event",
    )
    for paths in (of_work, ["{*}teiHeader//{*}publicationStmt/{*}date"]):
        dates = (each for path in paths for each in text.iterfind(path) if not _is_personal(each))
        written = (f"{each.get('when', '')} {each.text or ''}" for each in dates)
        if found := [date[0] for date in map(_DATE.search, written) if date]:
            return min(found, key=lambda date: (date[:4], -len(date)))
    return ""


def _is_personal(date: Element) -> bool:
    return any(name_of(each) in ("author", "person", "editor") for each in date.iterancestors())


def _unsaid(text: str) -> str:
    """The heading of a scene is no part of its first speech."""
    lines = text.split("\n")
    return "\n".join(set_aside(x, Reason.LABEL) if counted_text(x).strip() else x for x in lines)
