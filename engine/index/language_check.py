"""Keeps an index to one language: other documents are left out, and other paragraphs set aside."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

import numpy as np
import regex

from engine.arrays import Arrays, Ints, whole_groups
from engine.index.aside import ASIDE_SHIFT, flag_aside
from engine.index.strings import Strings
from engine.index.translated import names_without, original_names
from engine.languages.identify import foreignness, language_of_each, may_be_foreign
from engine.languages.language import LANGUAGES, UNSPACED_ADVICE, Language
from engine.languages.tokens import Shape
from engine.reading.aside import Reason, counted_text
from engine.reading.documents import Document
from engine.wording import counted

_NAMED_FILES = 3
_POOLED = 200_000
"""So many characters are kept of the texts that are judged together."""
_CLEAR_START = 1_000_000
"""With so many characters in other languages and none in ours, there is no need to read on."""
_TELLING_LENGTH = 1200
_LEAST_OWN_SHARE = 0.1
_CLAUSE = regex.compile(
    r"[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Han}\p{Hiragana}\p{Katakana}]{12,}"
)


class Sieve:
    """Lets through the documents in one language, and those that are too short to tell.

    `sizes` has the characters found in each language. The language `is_guess` until all the
    documents have been seen. A sieve that `keeps_all` only takes note.
    """

    def __init__(
        self,
        language: Language,
        *,
        is_guess: bool = False,
        is_first: bool = False,
        keeps_all: bool = False,
    ) -> None:
        self.language, self.is_first, self.keeps_all = language, is_first, keeps_all
        self._is_guess, self._has_stopped = is_guess, False
        self.sizes: Counter[Language] = Counter()
        self._foreign: defaultdict[Language, Counter[str]] = defaultdict(Counter)
        self._whole_files: set[str] = set()
        self._untold: list[str] = []
        self._untold_size = 0
        self._has_translations = False
        # The texts of the files that are left out and have their language in their name.
        self._labelled: defaultdict[tuple[Language, str], list[str]] = defaultdict(list)

    def __call__(self, documents: Iterable[Document]) -> Iterator[Document]:
        for files in _batched(_by_file(documents)):
            # Judging a short text takes far longer alone than among many.
            texts = [list(map(_text_of, file)) for file in files]
            samples = [
                "" if _declared(f) else _sample(t) for f, t in zip(files, texts, strict=True)
            ]
            found = language_of_each(samples, self.language)
            yield from chain.from_iterable(map(self._sifted, files, texts, found))
            # Or a large file would stay in memory while the next is read.
            del files, texts, samples
            if (
                self.is_first
                and not self.sizes[self.language]
                and self.sizes.total() > _CLEAR_START
            ):
                self._has_stopped = True
                return
        # Many texts that are each too short may still show their language together.
        (together,) = language_of_each(["\n".join(self._untold)], self.language)
        if together and (together is self.language or self._untold_size > self.sizes.total()):
            self.sizes[together] += self._untold_size
            self._untold_size = 0

    def successor(self) -> "Sieve | None":
        """The sieve to read the documents again with, if this one has proved the wrong one."""
        # A translation file that was read for its source may have a side in this language too.
        if self._is_guess and (self._commonest is not self.language or self._has_translations):
            return Sieve(self._commonest, is_guess=self._has_stopped)
        if not (self.keeps_all or self.sizes[self.language]) and self.sizes.total():
            return Sieve(self.language, keeps_all=True)
        return None

    @property
    def _commonest(self) -> Language:
        return max([self.language, *self.sizes], key=self.sizes.__getitem__)

    def found(self) -> dict[str, int]:
        """The characters in each language by its code, most first."""
        sizes = self.sizes.copy()
        sizes[self.language] += self._untold_size
        return {language.code: size for language, size in sizes.most_common()}

    def translations(self, files: list[str]) -> Iterator[tuple[str, str, str, str]]:
        """Each of our `files` that one left out translates, and that one's code, text and name.

        These no longer count as left out.
        """
        originals = original_names(self.language, files) if self._labelled else {}
        paired = set()
        for (language, name), texts in self._labelled.items():
            original = next(filter(None, map(originals.get, names_without(language, name))), name)
            if original != name and (original, language) not in paired:
                paired.add((original, language))
                del self._foreign[language][name]
                yield original, language.code, "\n".join(texts), name

    def warnings(self) -> list[str]:
        own, other = self.language, self._commonest
        if self.keeps_all:
            return [
                f"The text looks like {other.name}, not {own.name}. Try --language {other.code}."
            ]
        if self._untold_size > max(_TELLING_LENGTH, self.sizes.total()):
            doubt = f"The text does not look like running {own.name}. See --language."
            return [*self._left_out(), *(unspaced_warning("".join(self._untold)) or [doubt])]
        return list(self._left_out())

    def _left_out(self) -> Iterator[str]:
        for language, _ in self.sizes.most_common():
            if files := self._foreign.get(language):
                names = [
                    file if file in self._whole_files else f"{counted(rows, 'document')} of {file}"
                    for file, rows in files.items()
                ]
                them = "it" if files.total() == 1 else "them"
                yield (
                    f"Left out {_listed(names)}, in {language.name}. "
                    f"--language {language.code} opens {them}."
                )

    def _sifted(
        self, documents: list[Document], texts: list[str], found: Language | None
    ) -> Iterator[Document]:
        """A short row of a table goes with its file, unless it is plainly in another language."""
        name, declared = documents[0].fields.get("file", ""), _declared(documents)
        self._has_translations |= declared not in (None, self.language)
        of_file = declared or found
        languages = [of_file] * len(texts)
        if len(texts) > 1 and not declared:
            rows = language_of_each(texts, of_file or self.language)
            sizes: Counter[Language | None] = Counter()
            for row, text in zip(rows, texts, strict=True):
                sizes[row or of_file] += len(text)
            of_most = max(sizes, key=sizes.__getitem__)
            languages = [row or of_most for row in rows]
        if len(set(languages)) == 1:
            self._whole_files.add(name)
        for document, text, language in zip(documents, texts, languages, strict=True):
            if language is None:
                if self._untold_size < _POOLED:
                    self._untold.append(text[:_POOLED])
                self._untold_size += len(text)
            else:
                self.sizes[language] += len(text)
            if language and language is not self.language and not self.keeps_all:
                self._foreign[language][name] += 1
                if any(names_without(language, name)):
                    self._labelled[language, name].append(document.text or text)
            else:
                yield _with_field(document, language or self.language)


def unspaced_warning(text: str) -> list[str]:
    """A warning if most of a text is long strings in a script that needs no spaces."""
    sample = text[:_POOLED]
    if 2 * sum(map(len, _CLAUSE.findall(sample))) <= len(sample):
        return []
    return [f"The text has no spaces, so whole clauses are counted as words. {UNSPACED_ADVICE}"]


def set_aside_foreign(
    tokens: Ints, flags: Ints, starts: Ints, vocabulary: Arrays, language: Language
) -> None:
    """Flag the paragraphs that are plainly in another language, unless nearly all the text is.

    `starts` are those of the paragraphs. What is already set aside, such as code, has no say.
    """
    words, form_word = Strings(vocabulary, "words").tolist(), vocabulary["form_word"]
    is_word = vocabulary["form_shape"] < Shape.NUMBER
    by_form = foreignness(words, language)[form_word] * is_word
    found = []
    for block in whole_groups(starts):
        first, end = np.searchsorted(starts, (block.start, block.stop)).tolist()
        forms, cuts = tokens[block], starts[first:end] - block.start
        says = is_word[forms] & (flags[block] >> ASIDE_SHIFT == 0)
        totals = np.add.reduceat(by_form[forms] * says, cuts)
        doubtful = first + may_be_foreign(totals, np.add.reduceat(says, cuts, dtype=int))
        spans = (slice(starts[at], starts[at + 1]) for at in doubtful.tolist())
        read = (tokens[span][flags[span] >> ASIDE_SHIFT == 0] for span in spans)
        texts = [" ".join(map(words.__getitem__, form_word[each].tolist())) for each in read]
        verdicts = language_of_each(texts, language)
        found += doubtful[[each not in (None, language) for each in verdicts]].tolist()
    foreign = np.array(found, np.intp)
    if np.diff(starts)[foreign].sum() <= (1 - _LEAST_OWN_SHARE) * len(tokens):
        flag_aside(flags, starts[foreign], starts[foreign + 1], Reason.LANGUAGE)


def _by_file(documents: Iterable[Document]) -> Iterator[list[Document]]:
    """A document that is a whole file is handed on at once, before the next is read."""
    file: list[Document] = []
    for document in documents:
        if file and file[0].fields.get("file") != document.fields.get("file"):
            yield file
            file = []
        file.append(document)
        is_whole = document.name == document.fields.get("file")
        del document
        if is_whole:
            yield file
            file = []
    if file:
        yield file


def _batched(files: Iterable[list[Document]]) -> Iterator[list[list[Document]]]:
    batch, size = [], 0
    for file in files:
        batch.append(file)
        size += sum(len(document.text) or _POOLED for document in file)
        del file
        if size >= _POOLED:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _declared(file: list[Document]) -> Language | None:
    return LANGUAGES.get(file[0].language)


def _sample(texts: list[str]) -> str:
    return "\n".join(texts[:: sum(map(len, texts)) // _POOLED + 1])


def _with_field(document: Document, language: Language) -> Document:
    """A column of the user's own with that name stays as it is."""
    if "language" in map(str.casefold, document.fields):
        return document
    return replace(document, fields={**document.fields, "language": language.code})


def _text_of(document: Document) -> str:
    lines = (" ".join(token.form for token in sentence) for sentence in document.sentences)
    return counted_text(document.text) or "\n".join(lines)


def _listed(names: list[str]) -> str:
    """*a.txt, b.txt, c.txt and 7 more*."""
    shown = names[:_NAMED_FILES]
    last = f"{len(names) - _NAMED_FILES:,} more" if len(names) > _NAMED_FILES else shown.pop()
    return f"{', '.join(shown)} and {last}" if shown else last
