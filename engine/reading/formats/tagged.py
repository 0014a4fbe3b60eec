"""Text that a tagger has marked: word_TAG along each line, or a vertical file of a token a line."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from html import unescape

from engine.reading.documents import Document, Sentence, TaggedToken
from engine.reading.file import File
from engine.reading.patterns import lazy
from engine.reading.tagsets import are_tags, universal, universal_tags

_SAMPLE_LENGTH = 4000
_STRUCTURE = lazy(r"<(/?)([A-Za-z][\w.-]*)((?:\s[^<>]*)?)/?>|<[?!](?:(?!<[?!]).)*>")
_ATTRIBUTE = lazy(r"""([\w.:-]{1,100})\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+))""")
_DOCUMENTS = ("doc", "text", "article", "file")
_BOUNDARIES = frozenset({*_DOCUMENTS, "s", "sentence", "p", "paragraph", "head", "u", "div"})
_SENTENCE_ENDS = (".", "!", "?")
_SPELLINGS = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "``": "“", "''": "”"}
_CLOSES = lazy(r"[.,;:!?%)\]”»]+|n['’]t|['’](?:s|re|ve|ll|d|m)?", re.IGNORECASE)
_OPENS = lazy(r"[(\[$“«¿¡]|\w+['’]")
_NO_LEMMA = lazy(r"<unknown>|@\w+@|\[\w+\]-\w|_|-")
_PULSE_LINES = 20_000

_Word = tuple[str, str, str]
"""A form, its lemma and its tag."""
_GLUE: _Word = ("", "", "")


def read(file: File) -> list[Document]:
    """A file that is named as vertical is read as such, even if it has no tags."""
    text = file.text()
    return documents(file, text) or _vertical(file, text, *_columns(_sample(text)))


def documents(file: File, text: str) -> list[Document]:
    """The documents of `text` if it is tagged in either way, and otherwise none."""
    if "\t" in text[:_SAMPLE_LENGTH] and _is_vertical(sample := _sample(text)):
        return _vertical(file, text, *_columns(sample))
    for mark in "_/":
        if text.count(mark, 0, _SAMPLE_LENGTH) > 2 and _is_horizontal(_sample(text), mark):
            sentences = list(_horizontal(file, text, mark))
            return [Document(file.name, sentences=_tagged([sentences], False)[0])]
    return []


def _sample(text: str) -> list[str]:
    lines = text[:_SAMPLE_LENGTH].split("\n")
    if len(text) > _SAMPLE_LENGTH and len(lines) > 1:
        del lines[-1]  # It may be cut short.
    return [line for line in map(str.strip, lines) if line]


def _is_horizontal(sample: list[str], mark: str) -> bool:
    chunks = _STRUCTURE.sub(" ", " ".join(sample)).split()
    tags = [tag for word, _, tag in (chunk.rpartition(mark) for chunk in chunks) if word and tag]
    # Otherwise it may be a list of a program's names: opt_in, or USER_IN on a line of its own.
    is_running = any(tag in _SENTENCE_ENDS for tag in tags) or (
        len(chunks) > len(sample) and "".join(tags).isupper()
    )
    return is_running and len(tags) >= 0.9 * len(chunks) and are_tags(tags)


def _is_vertical(sample: list[str]) -> bool:
    """A word list with tags has neither sentences nor markup."""
    rows = _rows(sample)
    wide = [row for row in rows if len(row) > 1]
    if len(wide) < 0.9 * len(rows) or sum(" " in row[0] for row in rows) > len(rows) / 10:
        return False
    if {"<s>", "</s>"}.intersection(sample):
        return bool(rows) and not any(row[0].startswith("<") and row[0][1:] for row in rows)
    return any(row[0] in _SENTENCE_ENDS for row in rows) and _columns(sample)[1] is not None


def _rows(sample: list[str]) -> list[list[str]]:
    return [_cells(line) for line in sample if not _STRUCTURE.fullmatch(line)]


def _cells(line: str) -> list[str]:
    return line.split("\t") if "\t" in line else line.split()


def _columns(sample: list[str]) -> tuple[int | None, int | None]:
    """The columns of the lemma and of the tag, which come in either order."""
    rows = _rows(sample)
    width = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0
    rows = [row for row in rows if len(row) == width]
    alike = {n: sum(r[n][:2].lower() == r[0][:2].lower() for r in rows) for n in range(1, width)}
    lemma = next((n for n, count in alike.items() if 2 * count > len(rows)), None)
    tags = {n: [row[n] for row in rows] for n in alike if n != lemma}
    known = {
        n: sum(map(bool, map(universal, cells))) for n, cells in tags.items() if are_tags(cells)
    }
    return lemma, max(known, key=known.__getitem__, default=None)


def _horizontal(file: File, text: str, mark: str) -> Iterator[list[_Word]]:
    @cache
    def word_of(chunk: str) -> _Word:
        form, _, tag = chunk.rpartition(mark)
        return (form.replace("\\/", "/"), "", tag) if form else (chunk, "", "")

    sentence: list[_Word] = []
    for number, line in enumerate(_STRUCTURE.sub("\n", text).split("\n")):
        words = list(map(word_of, line.split()))
        sentence += words
        # Taggers wrap long sentences, so only a line that is short or closed ends one.
        if len(words) != 1 and (len(line) < 60 or universal(words[-1][2]) == "PUNCT"):
            yield from _split(sentence)
            sentence = []
        if number % _PULSE_LINES == 0:
            file.pulse()
    yield from _split(sentence)


def _split(words: list[_Word]) -> Iterator[list[_Word]]:
    """Sentences, each ending after its final mark and any that close a quotation or brackets."""
    start, ended = 0, False
    for place, (form, _, _) in enumerate(words):
        if ended and form and not _CLOSES.fullmatch(_SPELLINGS.get(form, form)):
            yield words[start:place]
            start, ended = place, False
        ended = ended or form in _SENTENCE_ENDS
    yield words[start:]


def _vertical(file: File, text: str, lemma: int | None, tag: int | None) -> list[Document]:
    """A document for each <doc> or <text>, with its attributes as fields."""

    @cache
    def word_of(line: str) -> _Word:
        cells = dict(enumerate(_cells(line)))
        form, base = unescape(cells[0]), unescape(cells.get(lemma or -1, ""))
        base = "" if _NO_LEMMA.fullmatch(base) else base.partition("|")[0]
        return (
            form,
            re.sub(r"(?<=.)-[a-z]$", "", base) if has_lempos else base,
            cells.get(tag or -1, ""),
        )

    rows = _rows(_sample(text))
    has_lempos = lemma and all(row[lemma][-2:-1] == "-" for row in rows if len(row) > lemma)
    has_sentences = "</s>" in text or "</sentence>" in text
    fields: list[dict[str, str]] = [{}]
    parts: list[list[list[_Word]]] = [[[]]]
    for number, line in enumerate(map(str.strip, text.split("\n"))):
        structure = _STRUCTURE.fullmatch(line) if line.startswith("<") else None
        if line and not structure:
            parts[-1][-1].append(word_of(line))
        elif structure and structure[2] == "g":
            parts[-1][-1].append(_GLUE)
        elif structure and structure[2] in _DOCUMENTS and not structure[1]:
            # An element that opens inside another, before any word, adds to its fields.
            if any(parts[-1]):
                parts.append([[]])
                fields.append({})
            for name, *values in _ATTRIBUTE.findall(structure[3]):
                fields[-1][name] = unescape("".join(values))
        elif not structure or structure[2] in _BOUNDARIES:
            parts[-1].append([])
        if number % _PULSE_LINES == 0:
            file.pulse()
    if not has_sentences:
        parts = [[sentence for words in part for sentence in _split(words)] for part in parts]
    tagged = _tagged(parts, "<g/>" in text or "<g />" in text)
    return [
        Document(f"{file.name}:{own.get('id', n)}" if len(parts) > 1 else file.name, "", found, own)
        for n, (found, own) in enumerate(zip(tagged, fields, strict=True), 1)
    ]


def _tagged(parts: Sequence[list[list[_Word]]], marks_glue: bool) -> list[tuple[Sentence, ...]]:
    """Unless the file marks where there was no space, punctuation is spaced as is usual."""
    distinct = {word for part in parts for sentence in part for word in sentence}
    upos = universal_tags({tag for _, _, tag in distinct})
    forms = {word: _SPELLINGS.get(word[0], word[0]) for word in distinct}
    opens = {word for word in distinct if not marks_glue and _OPENS.fullmatch(forms[word])}
    closes = {word for word in distinct if not marks_glue and _CLOSES.fullmatch(forms[word])}
    closes.add(_GLUE)

    @cache
    def token(word: _Word, space_after: bool) -> TaggedToken:
        return TaggedToken(forms[word], word[1], upos[word[2]], word[2], space_after)

    def sentence_of(words: list[_Word]) -> Sentence:
        pairs = zip(words, [*words[1:], None], strict=False)
        return tuple([token(a, a not in opens and b not in closes) for a, b in pairs if a[0]])

    return [tuple(filter(None, map(sentence_of, part))) for part in parts]
