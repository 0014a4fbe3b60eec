"""Sentences of CoNLL-U, with the file's own words, lemmas and tags."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from engine.errors import CorpusError
from engine.reading.documents import Document, Sentence, TaggedToken
from engine.reading.file import File

_BLANK_LINE = re.compile(r"\n(?:[ \t]*\n)+")
_NEW_DOCUMENT = re.compile(r"^# *newdoc\b(?:[^=\n]*=(.*))?.*", re.MULTILINE)
_METADATA = re.compile(r"^# *meta::([^=\n]++)=(.*)", re.MULTILINE)
_RANGE = re.compile(r"(\d{1,9})-(\d{1,9})")
_EMPTY_NODE = re.compile(r"\d+\.\d+")
_CONTENT_TAGS = ("NOUN", "PROPN", "VERB", "ADJ")
_PULSE_SENTENCES = 2000


class _Multiword(NamedTuple):
    """One written token that stands for the words from `start` up to `end`."""

    start: int
    end: int
    written: TaggedToken


def read(file: File) -> list[Document]:
    """A document for each `newdoc`, or else for the file. Empty nodes are left out."""
    parts: list[tuple[dict[str, str], list[Sentence]]] = [({}, [])]
    text = file.text()
    for done, (start, block) in enumerate(_blocks(text)):
        if "newdoc" in block and (new := _NEW_DOCUMENT.search(block)):
            fields = {name.strip(): value.strip() for name, value in _METADATA.findall(block)}
            parts.append(({"newdoc": (new[1] or "").strip() or str(len(parts)), **fields}, []))
        if sentence := _sentence(block, text, start):
            parts[-1][1].append(sentence)
        if done % _PULSE_SENTENCES == 0:
            file.pulse()
    _token.cache_clear()
    return [
        Document(file.name + (f":{fields['newdoc']}" if fields else ""), "", tuple(found), fields)
        for fields, found in parts
    ]


def _blocks(text: str) -> Iterator[tuple[int, str]]:
    start = 0
    for gap in _BLANK_LINE.finditer(text):
        yield start, text[start : gap.start()]
        start = gap.end()
    yield start, text[start:]


def _sentence(block: str, text: str, start: int) -> Sentence:
    """`block` is at `start` in `text`, which is needed only to name a bad line."""
    words: list[TaggedToken] = []
    multiwords = []
    lines = block.split("\n")
    for line in lines:
        cells = line.split("\t", 5)
        if len(cells) < 6 or not cells[0].isdecimal():
            if line.lstrip()[:1] in ("#", ""):
                continue
            cells = [*re.split(r"\t| {2,}", line.strip()), "_"]
            if len(cells) > 4 and (span := _RANGE.fullmatch(cells[0])):
                end = len(words) + int(span[2]) - int(span[1]) + 1
                written = _token(cells[1], "", "", "", "SpaceAfter=No" not in line)
                multiwords.append(_Multiword(len(words), end, written))
                continue
            if _EMPTY_NODE.fullmatch(cells[0]):
                continue
            if len(cells) <= 4 or not cells[0].isdecimal():
                number = text.count("\n", 0, start) + lines.index(line) + 1
                raise CorpusError(
                    f"line {number:,} is not a CoNLL-U token: ten fields, tabs between them"
                )
        words.append(_token(cells[1], cells[2], cells[3], cells[4], "SpaceAfter=No" not in line))
    for first, end, written in reversed(multiwords):
        if parts := words[first:end]:
            words[first:end] = _as_written(parts, written)
    return tuple(words)


@cache  # Most tokens repeat, so one object serves for each.
def _token(form: str, lemma: str, upos: str, xpos: str, space_after: bool) -> TaggedToken:
    lemma, upos, xpos = ("" if cell == "_" else cell for cell in (lemma, upos, xpos))
    return TaggedToken(form, lemma, upos, xpos, space_after)


def _as_written(words: list[TaggedToken], written: TaggedToken) -> list[TaggedToken]:
    """*Don't* is *do* and *n't* run together. *Du* does not spell *de le*, so it stays one token.

    That token has the lemma and the tags of its content word, or else of its first.
    """
    if "".join(word.form for word in words) == written.form:
        spaces = [False] * (len(words) - 1) + [written.space_after]
        return [_token(*word[:4], space) for word, space in zip(words, spaces, strict=True)]
    main = next((word for word in words if word.upos in _CONTENT_TAGS), words[0])
    return [_token(written.form, main.lemma, main.upos, main.xpos, written.space_after)]
