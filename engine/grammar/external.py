"""The optional taggers. Each gives a Penn Treebank tag to every token of our own sentences."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

import numpy as np

from engine.arrays import Ints
from engine.errors import QueryError
from engine.grammar.given import penn_kind
from engine.index.blocks import Flag
from engine.index.index import Index

Tagger = Callable[[Iterable[list[str]]], Iterator[list[str]]]

_LONGEST_SENTENCE = 1000
_SPACY_MODEL = "en_core_web_sm"
_NLTK_MODEL = "averaged_perceptron_tagger_eng"


def load_tagger(name: str) -> Tagger:
    return _spacy() if name == "spacy" else _nltk()


def external_kinds(index: Index, block: slice, tagger: Tagger) -> Ints:
    """The kinds that a tagger gives to a range of whole sentences."""
    forms = index.forms.take(index.tokens[block])
    bounds = [*np.flatnonzero(index.flags[block] & int(Flag.SENTENCE)).tolist(), len(forms)]
    sentences = (
        forms[at : min(at + _LONGEST_SENTENCE, end)]
        for start, end in pairwise(bounds)
        for at in range(start, end, _LONGEST_SENTENCE)
    )
    kinds: list[int] = []
    for tags in tagger(sentences):
        index.progress("Tagging", (block.start + len(kinds)) / len(index.tokens))
        kinds += map(penn_kind, tags)
    return np.array(kinds, np.uint8)


def _spacy() -> Tagger:
    try:
        import spacy
        from spacy.tokens import Doc

        model = spacy.load(_SPACY_MODEL, exclude=["parser", "ner", "lemmatizer"])
    except (ImportError, OSError) as error:
        raise QueryError(
            "The spacy tagger is not installed. Run: pip install spacy && "
            f"python -m spacy download {_SPACY_MODEL}"
        ) from error

    def tag(sentences: Iterable[list[str]]) -> Iterator[list[str]]:
        documents = (Doc(model.vocab, words=words) for words in sentences)
        return ([token.tag_ for token in doc] for doc in model.pipe(documents, batch_size=64))

    return tag


def _nltk() -> Tagger:
    from nltk.tag import PerceptronTagger

    try:
        model = PerceptronTagger()
    except (LookupError, OSError) as error:
        raise QueryError(
            f"The nltk tagger needs its model. Run: python -m nltk.downloader {_NLTK_MODEL}"
        ) from error
    return lambda sentences: ([tag for _, tag in model.tag(words)] for words in sentences)
