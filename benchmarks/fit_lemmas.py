"""List a treebank's lemmas: python -m benchmarks.fit_lemmas LANGUAGE TRAIN.conllu.xz

Function words take their lemmas from this list. Other words inflect by analogy with it, unless the
language has a lemmatiser of its own.
"""

import argparse
import lzma
from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.treebank import Sentence, Token, read_treebank
from engine.languages.dictionary import rewrite
from engine.languages.facts import Language
from engine.languages.language import language_named
from engine.languages.lemmas import LEMMAS_FILE
from engine.languages.tags import CLOSED_CLASSES, UPOS
from engine.languages.tokens import word_of

_LEAST_USES = 3


def lemma_of(token: Token, language: Language) -> str | None:
    """None for a token that would be a bad example."""
    word, lemma, upos = word_of(token.form), word_of(token.main.lemma), token.main.upos
    # Dutch marks the parts of a compound, and joins a verb to a particle that stands elsewhere.
    if set(lemma) & {"_", "|"} or "Typo" in token.main.features or "-" in word[1:]:
        return None
    if not word[0].isalpha():
        return None
    if language.lemmatiser:
        return lemma if word in language.stop_words or "'" in word[1:-1] else None
    # A feminine noun is a word of its own, though a treebank may list it under the masculine.
    if upos == "NOUN" and "Gender=Fem" in token.main.features and rewrite(word, lemma)[1] == "o":
        return None
    if word in language.contractions and upos == "ADP":
        return lemma
    # Any other contraction stays itself, and so does a pronoun, which the treebanks list by person.
    if upos == "PRON" or (upos == "ADP" and len(token.words) > 1):
        if word not in language.elisions:
            return word
        return lemma if lemma[:-1] == word[:-1] else f"{word[:-1]}e"
    return lemma


def examples(sentences: list[Sentence], language: Language) -> dict[tuple[str, int], str]:
    counts: defaultdict[tuple[str, int], Counter[str]] = defaultdict(Counter)
    for token in (token for sentence in sentences for token in sentence):
        if lemma := lemma_of(token, language):
            counts[word_of(token.form), UPOS[token.main.upos]][lemma] += 1

    def trusted(word: str, upos: int, uses: int) -> bool:
        """A rare function word is as a rule a slip, and nothing checks its lemma later."""
        if upos in CLOSED_CLASSES or word in language.stop_words:
            is_expected = upos == UPOS.AUX or (upos == UPOS.ADP and word in language.contractions)
            return uses >= _LEAST_USES or (is_expected and word in language.stop_words)
        return not language.lemmatiser

    return {key: max(c, key=c.__getitem__) for key, c in counts.items() if trusted(*key, c.total())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", type=language_named)
    parser.add_argument("treebank", type=Path)
    arguments = parser.parse_args()
    found = examples(read_treebank(arguments.treebank), arguments.language)
    lines = (
        f"{word}\t{UPOS(upos).name}\t{lemma}\n" for (word, upos), lemma in sorted(found.items())
    )
    path = arguments.language.folder / LEMMAS_FILE
    path.write_bytes(lzma.compress("".join(lines).encode()))


if __name__ == "__main__":
    main()
