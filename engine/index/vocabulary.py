"""The three levels of the vocabulary: forms, words and lemmas. Each distinct form is read once."""

from collections.abc import Callable
from functools import partial

import numpy as np

from engine.arrays import Arrays, Floats, Ints, blocks, count_keys, unique
from engine.index.aside import ASIDE_SHIFT, flagged_aside
from engine.index.strings import alphabetised, pack_strings
from engine.index.workers import Workers
from engine.languages.facts import Language
from engine.languages.folding import words_in
from engine.languages.lemmas import Lemmatiser
from engine.languages.tagger.entries import common_words
from engine.languages.tagger.external import allowed_by
from engine.languages.tagger.tagging import tag_text
from engine.languages.tagger.text import Text, with_accents
from engine.languages.tags import READINGS, UPOS, Tag
from engine.languages.tokens import Shape, shapes_of, word_of
from engine.languages.uses import Uses
from engine.progress import Progress, in_threads

# A longer form, such as an encoded picture, would swamp every line that it stands in.
_LONGEST = 300
# A reading that has a smaller share of its word may be no more than the tagger's slips.
_SLIPS = 0.01


class Vocabulary:
    """From the scanner's forms and their frequencies. `arrays` are those of the untagged forms."""

    def __init__(
        self, keys: list[str], counts: Ints, preprocessed: bool, language: Language
    ) -> None:
        self._preprocessed = preprocessed
        self._annotated = {id: key.split("\t", 2) for id, key in enumerate(keys) if "\t" in key}
        forms = list(keys)
        for id, (form, _, _) in self._annotated.items():
            forms[id] = form or "_"
        self.shapes = shapes_of(forms)
        self._words, form_word = alphabetised(
            forms if preprocessed else words_in(language, forms, counts)
        )
        self._forms = [form if len(form) <= _LONGEST else f"{form[:_LONGEST]}…" for form in forms]
        self._annotations, given = alphabetised(
            ["", *(tags for _, _, tags in self._annotated.values())]
        )
        form_annotation = np.zeros(len(forms), np.min_scalar_type(len(self._annotations)))
        form_annotation[list(self._annotated)] = given[1:]
        self.arrays: dict[str, Ints] = {
            **pack_strings("forms", self._forms),
            **pack_strings("words", self._words),
            **pack_strings("annotations", self._annotations),
            "form_counts": counts,
            "form_shape": self.shapes,
            "form_word": form_word,
            "form_annotation": form_annotation,
            "form_aside": np.zeros(len(forms), np.uint8),
            "aside_positions": np.empty(0, np.int32),
        }

    def set_aside(self, tokens: Ints, flags: Ints) -> None:
        """Give the tokens that are flagged as aside forms of their own, in place.

        To the tagger and to every count those forms are punctuation. `arrays` keeps their written
        shapes until they are tagged, as the ends of sentences depend on those.
        """
        if not len(positions := flagged_aside(flags)):
            return
        size = len(self._forms)
        keys = (flags[positions] >> ASIDE_SHIFT).astype(np.int64) * size + tokens[positions]
        keys, own, counts = np.unique(keys, return_inverse=True, return_counts=True)
        rest = self.arrays["form_counts"] - count_keys(tokens[positions], size)
        kept, new_ids = np.flatnonzero(rest), (np.cumsum(rest > 0) - 1).astype(np.int32)
        for block in blocks(len(tokens)):
            tokens[block] = new_ids.take(tokens[block])
        tokens[positions] = len(kept) + own
        reasons, forms = np.divmod(np.append(kept, keys), size)
        self._forms = [self._forms[id] for id in forms.tolist()]
        given = self._annotated
        self._annotated = {new: given[id] for new, id in enumerate(forms.tolist()) if id in given}
        for name in ("form_shape", "form_word", "form_annotation"):
            self.arrays[name] = self.arrays[name][forms]
        self.arrays["form_counts"] = np.append(rest[kept], counts)
        self.arrays |= {"form_aside": reasons.astype(np.uint8), "aside_positions": positions}
        self.shapes = np.where(reasons, Shape.OTHER, self.arrays["form_shape"]).astype(np.uint8)

    def begin_tagging(
        self, tokens: Ints, language: Language, workers: Workers
    ) -> Callable[[Ints], Text]:
        """Makes the text from the starts of its sentences. Meanwhile its words are looked up."""
        if self._preprocessed:
            words, form_word = alphabetised(list(map(word_of, self._forms)))
        else:
            words, form_word = self._words, self.arrays["form_word"]
        word_ids = dict(zip(words, range(len(words)), strict=True))
        if not self._preprocessed:
            form_word = with_accents(language, word_ids, self.shapes, form_word)
        entries = workers.look_up(word_ids, common_words(language, self.shapes, form_word))
        forms = self._forms, self.shapes, form_word
        return partial(Text, language, *forms, word_ids, tokens, entries=entries)

    def tagged(self, text: Text, workers: Workers, tagger: str, progress: Progress) -> Arrays:
        """The arrays of forms, words and lemmas, once a form has an id for each of its readings.

        The text's tokens are changed to those ids in place.
        """
        language, tokens = text.language, text.tokens
        tags = (annotation.partition("\t") for annotation in self._annotations)
        allowed = np.array([allowed_by(upos, xpos, language) for upos, _, xpos in tags], np.int32)
        readings = tag_text(text, allowed[self.arrays["form_annotation"]], tagger, progress)
        split = _SplitForms(tokens, readings, len(self._forms))
        forms, uses = split.forms, Uses(text, split.forms, split.readings)
        split.renumber()
        form_word, counts = self.arrays["form_word"][forms], count_keys(tokens, len(forms))
        aside = self.arrays["form_aside"][forms]
        is_aside_word = (aside > 0) & (self.arrays["form_shape"][forms] != Shape.OTHER)
        counts[aside > 0] = 0
        given = {id: lemma for id, (_, lemma, _) in self._annotated.items() if lemma}
        if self._preprocessed:
            pairs = zip(forms.tolist(), form_word.tolist(), strict=True)
            spelt = [word_of(given[f]) if f in given else self._words[word] for f, word in pairs]
            is_stop = is_plural = np.zeros(len(forms), bool)
        else:
            spelt = uses.lemmas(tokens, given, partial(workers.lemmas, progress=progress))
            is_stop, is_plural = uses.is_stop, uses.is_plural(spelt) & (aside == 0)
            if is_aside_word.any():
                lemmatise = Lemmatiser(language, text.word_ids)
                for id in np.flatnonzero(is_aside_word).tolist():
                    spelt[id] = lemmatise(spelt[id])
        upos = np.where((aside > 0) & (uses.upos != UPOS.NONE), UPOS.X, uses.upos).astype(np.uint8)
        lemmas, form_lemma = alphabetised(spelt)
        nominal = np.isin(upos, (UPOS.NOUN, UPOS.PROPN, UPOS.ADJ)) & ~is_stop
        nominal &= counts > np.bincount(form_word, counts)[form_word] * _SLIPS
        return {
            **self.arrays,
            **pack_strings("forms", [self._forms[id] for id in forms.tolist()]),
            **pack_strings("lemmas", lemmas),
            "form_counts": counts,
            "form_shape": self.shapes[forms],
            "form_word": form_word,
            "form_annotation": self.arrays["form_annotation"][forms],
            "form_lemma": form_lemma,
            "form_upos": upos,
            "form_tag": np.where(aside, Tag.OTHER, uses.tags()).astype(np.uint8),
            "form_aside": aside,
            "form_is_aside_word": is_aside_word,
            "form_is_stop": is_stop,
            "form_is_plural": is_plural,
            "form_is_participle": uses.is_participle & (aside == 0),
            "word_lemma": _commonest(
                form_word, form_lemma, np.where(nominal, counts, counts * 1e-10)
            ),
        }


class _SplitForms:
    """New id i is form `forms[i]` in `readings[i]`. A form keeps its id for its first reading."""

    def __init__(self, tokens: Ints, readings: Ints, size: int) -> None:
        self._tokens, self._readings = tokens, readings
        self._first = np.zeros(size, np.uint8)
        for block in reversed(list(blocks(len(tokens)))):
            self._first[tokens[block][::-1]] = readings[block][::-1]
        found = in_threads(lambda block: unique(self._others(block)[1]), blocks(len(tokens)))
        self._keys = unique(np.concatenate(found))
        self.forms = np.append(np.arange(size), self._keys // READINGS)
        self.readings = np.append(self._first, (self._keys % READINGS).astype(np.uint8))

    def renumber(self) -> None:
        in_threads(self._renumber, blocks(len(self._tokens)))

    def _renumber(self, block: slice) -> None:
        places, keys = self._others(block)
        self._tokens[places] = len(self._first) + np.searchsorted(self._keys, keys)

    def _others(self, block: slice) -> tuple[Ints, Ints]:
        """The places where a form has a later reading, and a key for that form and reading."""
        tokens, readings = self._tokens[block], self._readings[block]
        places = np.flatnonzero(self._first.take(tokens) != readings)
        return places + block.start, tokens[places].astype(np.int64) * READINGS + readings[places]


def _commonest(form_word: Ints, form_lemma: Ints, weights: Floats) -> Ints:
    """The lemma that has the most weight among each word's forms."""
    pairs, pair = np.unique(form_word.astype(np.int64) << 32 | form_lemma, return_inverse=True)
    pairs = pairs[np.lexsort((-np.bincount(pair, weights), pairs >> 32))]
    return (pairs[np.diff(pairs >> 32, prepend=-1) > 0] & 0xFFFFFFFF).astype(np.int32)
