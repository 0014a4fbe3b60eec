"""Score a tagger against a treebank: python -m benchmarks.tagger LANGUAGE FILE.conllu[.xz]

The tagger sees only the raw text, a sentence to a paragraph. Tags and lemmas are scored on the
tokens that both sides split alike, and lemmas without regard to case. NP spans are compared by
character, so a difference in splitting counts against them.
"""

import argparse
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np

from benchmarks.treebank import Sentence, Word, read_treebank
from engine.cache.store import Store
from engine.index.opening import open_index
from engine.languages.chunking import HEAD_LAST_PATTERN, chunk
from engine.languages.en.tagset import PENN_TAGS
from engine.languages.facts import Language
from engine.languages.language import language_named
from engine.languages.tags import UPOS, Tag
from engine.languages.tokens import tidy, word_of
from engine.progress import no_progress
from engine.reading.documents import ReadOptions
from engine.settings import Settings

Span = tuple[int, int]
"""A range of the text's letters and digits. Nothing else is sure to reach both sides alike."""

_SHOWN_LENGTH = 300
"""The index keeps only so much of a long address."""

_UNIVERSAL = {
    "NOUN": Tag.NOUN, "PROPN": Tag.PROPER, "ADJ": Tag.ADJECTIVE, "ADV": Tag.ADVERB,
    "VERB": Tag.VERB, "AUX": Tag.VERB, "NUM": Tag.NUMBER, "PUNCT": Tag.OTHER, "SYM": Tag.OTHER,
}  # fmt: skip
# The treebank calls these adjectives; a raw NP leaves them out.
_QUANTIFIERS = """many much more most less least few fewer several various numerous other such same
    own certain enough""".split()


@dataclass(frozen=True)
class Tagged:
    form: str
    upos: str
    lemma: str
    tag: Tag
    opens: bool


def gold_tag(word: Word) -> Tag:
    """A hyphen inside a word is tagged as a modifier, so that it breaks no NP."""
    if word.xpos == "HYPH" and word.form == "-":
        return Tag.ADJECTIVE
    if word.xpos == "POS":
        return Tag.POSSESSIVE
    if word.upos == "VERB" and word.relation in ("amod", "compound"):
        return Tag.PARTICIPLE
    if word.form.lower() in _QUANTIFIERS:
        return Tag.DETERMINER
    return _UNIVERSAL.get(word.upos, Tag.DETERMINER)


def gold_tokens(sentences: list[Sentence]) -> Iterator[Tagged]:
    """A contraction has the tag and lemma of its first word, and a compound its head's tag."""
    for sentence in sentences:
        for token in sentence:
            compound = any(word.form == "-" for word in token.words)
            lemmas = [*(word.form for word in token.words[:-1]), token.words[-1].lemma]
            lemma = "".join(lemmas) if compound else token.main.lemma
            yield Tagged(token.form, token.main.upos, lemma, Tag.OTHER, token is sentence[0])


def gold_words(sentences: list[Sentence]) -> Iterator[Tagged]:
    for sentence in sentences:
        for word in (word for token in sentence for word in token.words):
            opens = word is sentence[0].words[0]
            yield Tagged(word.form, word.upos, word.lemma, gold_tag(word), opens)


def our_tokens(sentences: list[Sentence], language: Language, tagger: str) -> list[Tagged]:
    lines = ("".join(t.form + " " * t.space_after for t in sentence) for sentence in sentences)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        text = Path(folder) / "sentences.txt"
        text.write_text("\n\n".join(lines), "utf-8")
        store = Store(Path(folder) / "cache", print)
        index = open_index(
            [text], ReadOptions(), language, store, False, no_progress, print, tagger
        )
        forms, starts = index.tokens, set(index.sentence_starts.tolist())
        columns = (
            index.forms.take(forms),
            [UPOS(upos).name for upos in index.form_upos[forms].tolist()],
            index.lemmas.take(index.form_lemma[forms]),
            map(Tag, index.tags[:].tolist()),
            [place in starts for place in range(len(forms))],
        )
        return list(map(Tagged, *columns))


def spans(tokens: list[Tagged]) -> list[Span]:
    sizes = (sum(map(str.isalnum, tidy(token.form)[:_SHOWN_LENGTH])) for token in tokens)
    return list(pairwise([0, *accumulate(sizes)]))


def noun_phrases(tokens: list[Tagged]) -> dict[Span, int]:
    """Where each English NP lies, and how many tokens it has."""
    tags, places = np.array([token.tag for token in tokens], np.uint8), spans(tokens)
    found = chunk(tags, np.array([token.opens for token in tokens]), None, HEAD_LAST_PATTERN)
    return {(places[at][0], places[at + n - 1][1]): int(n) for at, n in zip(*found, strict=True)}


def f1(gold: set[Span], ours: set[Span]) -> float:
    return 2 * len(gold & ours) / max(len(gold) + len(ours), 1)


def matched(gold: list[Tagged], ours: list[Tagged]) -> list[tuple[Tagged, Tagged]]:
    """The tokens that both sides split alike."""
    found = {(span, token.form): token for span, token in zip(spans(ours), ours, strict=True)}
    keys = (((span, token.form), token) for span, token in zip(spans(gold), gold, strict=True))
    return [(token, found[key]) for key, token in keys if key in found]


def score(sentences: list[Sentence], language: Language, tagger: str) -> dict[str, float]:
    gold, ours = list(gold_tokens(sentences)), our_tokens(sentences, language, tagger)
    pairs = matched(gold, ours)
    lemmas = [(word_of(a.lemma), word_of(b.lemma)) for a, b in pairs if a.lemma != "_"]
    figures = {
        "tokens split alike": len(pairs) / len(gold),
        "UPOS accuracy": sum(a.upos == b.upos for a, b in pairs) / len(pairs),
        "lemma accuracy": sum(a == b for a, b in lemmas) / len(lemmas),
    }
    if language.tagset is PENN_TAGS:
        both = noun_phrases(list(gold_words(sentences))), noun_phrases(ours)
        figures["NP span F1"] = f1(*map(set, both))
        longer = ({span for span, length in found.items() if length > 1} for found in both)
        figures["multi-word NP span F1"] = f1(*longer)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", type=language_named, nargs="?", default="en")
    parser.add_argument("treebank", type=Path)
    parser.add_argument("--tagger", choices=Settings.CHOICES["tagger"], default="builtin")
    arguments = parser.parse_args()
    sentences = read_treebank(arguments.treebank)
    for name, figure in score(sentences, arguments.language, arguments.tagger).items():
        print(f"{name:24}{figure:.4f}")


if __name__ == "__main__":
    main()
