"""A Universal Dependencies treebank, with its words joined into tokens as this program has them."""

import lzma
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

import numpy as np

from engine.languages.language import Language
from engine.languages.tagger.entries import common_words, entries_of
from engine.languages.tagger.text import Text
from engine.languages.tokens import shape_of, tidy, word_of


@dataclass(frozen=True)
class Word:
    """A line of CoNLL-U."""

    id: str
    form: str
    lemma: str
    upos: str
    xpos: str
    features: str
    head: str
    relation: str
    graph: str
    misc: str


@dataclass(frozen=True)
class Token:
    """One word, or several written as one: *du*, *don't*, *long-run*. `main` speaks for them."""

    form: str
    words: tuple[Word, ...]
    main: Word
    space_after: bool


Sentence = list[Token]


def read_treebank(path: Path) -> list[Sentence]:
    data = lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
    sentences = (
        [Word(*line.split("\t")) for line in block.split("\n") if line[:1].isdigit()]
        for block in data.decode().split("\n\n")
    )
    return [list(_join_hyphens(list(_tokens(words)))) for words in sentences if words]


def _tokens(lines: list[Word]) -> Iterator[Token]:
    words = iter(line for line in lines if "." not in line.id)
    for line in words:
        first, _, last = line.id.partition("-")
        parts = tuple(next(words) for _ in range(int(first), int(last) + 1)) if last else (line,)
        form, spaced = "".join(tidy(line.form).split()), "SpaceAfter=No" not in line.misc
        verb, *clitics = form.split("-")
        # A hyphenated pronoun is a token of its own: *disse* + *-lhe*.
        if [part.upos for part in parts[1:]] == ["PRON"] * len(clitics) != []:
            for part, piece in zip(parts, [verb, *(f"-{each}" for each in clitics)], strict=True):
                yield Token(piece, (part,), part, spaced and part is parts[-1])
        else:
            yield Token(form, parts, parts[0], spaced)


def _join_hyphens(tokens: Sentence) -> Iterator[Token]:
    start = 0
    while start < len(tokens):
        end = start + 1
        while (
            end + 1 < len(tokens)
            and tokens[end].form == "-"
            and not (tokens[end - 1].space_after or tokens[end].space_after)
            and (tokens[end - 1].form[-1] + tokens[end + 1].form[0]).isalnum()
        ):
            end += 2
        parts = tokens[start:end]
        words = tuple(word for part in parts for word in part.words)
        ids = {word.id for word in words}
        main = next((p.main for p in parts[::2] if p.main.head not in ids), parts[0].main)
        yield Token("".join(part.form for part in parts), words, main, parts[-1].space_after)
        start = end


def text_of(sentences: list[list[str]], language: Language) -> Text:
    written = [form for sentence in sentences for form in sentence]
    forms = {form: id for id, form in enumerate(dict.fromkeys(written))}
    words = {word: id for id, word in enumerate(dict.fromkeys(map(word_of, forms)))}
    shapes = np.array([shape_of(form) for form in forms], np.uint8)
    form_word = np.array([words[word_of(form)] for form in forms])
    return Text(
        language,
        list(forms),
        shapes,
        form_word,
        words,
        np.array([forms[form] for form in written]),
        np.array([0, *accumulate(map(len, sentences))]),
        lambda: entries_of(language, list(words), common_words(language, shapes, form_word), words),
    )
