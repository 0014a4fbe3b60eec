"""The indexed corpus: what every question is answered from."""

import json
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from engine.arrays import BLOCK, Arrays, Bools, Ints, Lookup
from engine.cache.tables import Tables
from engine.errors import QueryError
from engine.index.documents import DocumentFacts
from engine.index.flags import Flag
from engine.index.form_groups import FormGroups
from engine.index.hits import Hits
from engine.index.postings import Postings
from engine.index.strings import Strings
from engine.index.translated import Translations
from engine.languages.folding import accented_words, word_in
from engine.languages.language import LANGUAGES
from engine.languages.splitting import split
from engine.languages.tags import UPOS
from engine.languages.tokens import Shape, word_of
from engine.progress import Progress
from engine.reading.aside import Reason

if TYPE_CHECKING:
    from engine.languages.lemmas import Lemmatiser


class Index:
    """A *position* counts tokens, punctuation included, from the start of the corpus.

    Words and lemmas are numbered in alphabetical order, capitals first, so a tie broken by id is
    broken alphabetically. Each `*_starts` array ends with one entry more than it has items.
    """

    def __init__(
        self,
        arrays: Arrays,
        tables: Tables,
        preprocessed: bool,
        tagger: str,
        progress: Progress,
    ) -> None:
        self.tables = tables
        self.cache_key = tables.entry
        self.tagger = tagger
        code, sizes = Strings(arrays, "languages").tolist()
        self.language = LANGUAGES[code]
        self.language_sizes: dict[str, int] = json.loads(sizes)
        self.spacy_models = Strings(arrays, "models").tolist()
        self.preprocessed = preprocessed
        self.progress = progress
        self.warnings: list[str] = list(map(json.loads, Strings(arrays, "warnings").tolist()))

        # By position. The forms and their GLUED flags are the stored copy of the text.
        self.tokens: Ints = arrays["tokens"]
        self.flags: Ints = arrays["flags"]
        self.sentence_starts: Ints = arrays["sentence_starts"]
        self.paragraph_starts: Ints = arrays["paragraph_starts"]
        self.document_starts: Ints = arrays["document_starts"]
        self.documents = Strings(arrays, "documents")
        self.document_facts = DocumentFacts(arrays)
        self.translations = Translations(arrays)

        # By form: a spelling in one reading, so *leaves* has an id as a noun and one as a verb.
        # An annotation is "UPOS\tXPOS" from a tagged file; id 0 means none.
        self.forms = Strings(arrays, "forms")
        self.form_counts: Ints = arrays["form_counts"]
        self.form_shape: Ints = arrays["form_shape"]
        self.form_word: Ints = arrays["form_word"]
        self.form_lemma: Ints = arrays["form_lemma"]
        self.form_upos: Ints = arrays["form_upos"]
        self.form_tag: Ints = arrays["form_tag"]
        self.form_is_stop: Bools = arrays["form_is_stop"]
        self.form_is_plural: Bools = arrays["form_is_plural"]
        self.form_is_participle: Bools = arrays["form_is_participle"]
        self.form_annotation: Ints = arrays["form_annotation"]
        self.annotations = Strings(arrays, "annotations")

        # What is set aside has forms of its own, which pass for punctuation and have a count of 0.
        # `form_aside` is their `Reason`, and 0 for any other form.
        self.form_aside: Ints = arrays["form_aside"]
        self.form_is_aside_word: Bools = arrays["form_is_aside_word"]
        self.aside_positions: Ints = arrays["aside_positions"]

        self.words = Strings(arrays, "words")
        # The lemma that a word has in a noun phrase, or else its commonest.
        self.word_lemma: Ints = arrays["word_lemma"]

        # Stop words and numbers have postings; punctuation has none.
        self.lemmas = Strings(arrays, "lemmas")
        self.postings = Postings(arrays)
        self.word_forms, self.lemma_forms = FormGroups(self.form_word), FormGroups(self.form_lemma)

    @cached_property
    def is_tagged(self) -> bool:
        return bool(self.form_upos.any())

    def require_tags(self) -> None:
        if not self.is_tagged:
            raise QueryError(
                f"This needs parts of speech, and there is no built-in tagger for "
                f"{self.language.name}. Open a tagged file, such as CoNLL-U, or install spaCy and "
                "its model for the language."
            )

    @cached_property
    def tags(self) -> Lookup:
        """The `Tag` of each position."""
        self.require_tags()
        return Lookup(self.form_tag, self.tokens)

    @cached_property
    def lemma_counts(self) -> Ints:
        return self.postings.counts()

    @cached_property
    def common_lemmas(self) -> list[str]:
        """Up to 50,000 lemmas, commonest first."""
        best = np.argsort(-self.lemma_counts, kind="stable")[:50_000]
        return self.lemmas.take(best[self.lemma_counts[best] > 0])

    @cached_property
    def word_count(self) -> int:
        """Running words and numbers, stop words included."""
        return len(self.postings)

    def positions(self, lemma: int) -> Ints:
        return self.postings[lemma]

    def is_aside(self, hits: Hits) -> Bools:
        """Which hits start or end in something set aside, or hold code."""
        first, last = (self.form_aside[self.tokens[at]] for at in (hits.starts, hits.ends - 1))
        before, after = self._code_positions.searchsorted((hits.starts, hits.ends))
        found: Bools = (first > 0) | (last > 0) | (before < after)
        return found

    def counted(self, hits: Hits) -> Hits:
        """The hits that are not set aside."""
        return hits[~self.is_aside(hits)] if len(self.aside_positions) else hits

    @cached_property
    def _code_positions(self) -> Ints:
        positions = self.aside_positions
        code: Ints = positions[self.form_aside[self.tokens[positions]] == Reason.CODE]
        return code

    def split(self, text: str) -> list[str]:
        """The forms of a query, punctuation included."""
        return text.split() if self.preprocessed else split(text, self.language, self.words)

    def words_in(self, text: str) -> list[str]:
        return self.split(text) if self.language.segmenter else text.split()

    def word_of(self, form: str) -> str:
        """The spelling under which `words` would list a typed form."""
        if self.preprocessed:
            return form if form in self.words else word_of(form)
        word = word_in(self.language, form)
        if self.language.capitals_lack_accents and form.isupper() and word not in self.words:
            return self._accented.get(word, word)
        return word

    @cached_property
    def _accented(self) -> dict[str, str]:
        counts = np.bincount(self.form_word, self.form_counts, len(self.words))
        return accented_words(self.words.take(counts.argsort()))

    def lemmas_spelt(self, word: str) -> set[int]:
        """The lemmas that are spelt as a lower-case word is, but for their capitals."""
        ids = map(self.lemmas.find, (word, word.upper(), word.capitalize()))
        return {id for id in ids if id is not None}

    def lemmatise(self, form: str) -> str:
        """The likeliest lemma, in lower case, of a typed form that the corpus may lack."""
        word = self.word_of(form)
        if self.preprocessed or not word:
            return word
        is_noun = self.language.capitalises_nouns and form[0].isupper()
        lemma = self._lemmatiser(word, UPOS.NOUN if is_noun else UPOS.NONE)
        # An acronym's ending is in lower case, so HTTPS is no plural of HTTP.
        return word if form.isupper() and lemma.upper() in self.lemmas else lemma

    @cached_property
    def _lemmatiser(self) -> "Lemmatiser":
        from engine.languages.lemmas import Lemmatiser

        return Lemmatiser(self.language, self.words)

    def is_word(self, forms: Ints) -> Bools:
        """Which of these form ids are words, as against numbers and punctuation."""
        return np.less(self.form_shape[forms], Shape.NUMBER)

    def text(self, start: int, end: int) -> str:
        """The text of a range of positions, with each stretch of whitespace as one space."""
        forms = self.forms.take(self.tokens[start:end])
        glued = (self.flags[start:end] & int(Flag.GLUED)).tolist()
        return "".join(f if g else f" {f}" for f, g in zip(forms, glued, strict=True)).lstrip(" ")

    def sentence_blocks(self, size: int = BLOCK) -> Iterator[slice]:
        """Ranges of about `size` positions that cover the corpus and cut no sentence."""
        wanted = np.arange(0, len(self.tokens), size, dtype=np.int32)
        cuts = self.sentence_starts[np.searchsorted(self.sentence_starts, wanted)]
        bounds = sorted({*cuts.tolist(), len(self.tokens)})
        return map(slice, bounds, bounds[1:])


def containing(starts: Ints, positions: Ints | int) -> Ints:
    """The number of the sentence, paragraph or document that holds each position."""
    # Matching the types stops NumPy from converting the whole of `starts`.
    found: Ints = np.searchsorted(starts, np.asarray(positions, starts.dtype), side="right") - 1
    return found
