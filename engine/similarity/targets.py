"""From what a user typed to the word or term that a question is about."""

from collections import Counter
from dataclasses import replace

from engine.counts.matches import phrase_hits
from engine.counts.stream import Stream
from engine.counts.windows import Target, lemma_target, term_target
from engine.errors import QueryError
from engine.index.selection import Selection
from engine.index.suggestions import require_classes, require_lemma, unknown_word
from engine.index.typed import Lemma, lemma_of
from engine.index.word_classes import a_class, names_a_class, split_class, typed_forms
from engine.similarity.uses import in_one_class

_SPELLING_SAMPLE = 100


def find_target(stream: Stream, typed: str, stop_words: bool = False) -> Target:
    """Raises a QueryError that says why there is none. `stop_words` lets those be targets too."""
    index = stream.index
    require_classes(index, typed)
    forms = typed_forms(index, typed)
    words = [place for place, form in enumerate(forms) if index.preprocessed or _is_word(form)]
    if len(words) > 1 and not isinstance(typed, Lemma):
        return _find_term(stream, forms[words[0] : words[-1] + 1], stop_words)
    lemma = require_lemma(index, typed) if stop_words else content_lemma(stream, typed)
    whole = lemma_target(stream, lemma)
    if not whole.frequency:
        raise _not_selected(typed)
    _, word_class = split_class(index, forms[words[-1]] if words else typed)
    target = in_one_class(stream, whole, word_class)
    if not target.frequency:
        raise QueryError(f"“{whole.word}” is never {a_class(word_class)} in the selected text.")
    return target


def neighbour_lemma(stream: Stream, typed: str) -> int:
    """A list holds whole lemmas, so a class may only choose among those, as in *saw/noun*."""
    lemma = content_lemma(stream, typed)
    if names_a_class(typed) and find_target(stream, typed).frequency < stream.frequencies[lemma]:
        raise QueryError(
            f"A neighbour counts in all its classes. Give “{stream.index.lemmas[lemma]}”, or put "
            f"“{typed}” first."
        )
    return lemma


def content_lemma(stream: Stream, typed: str) -> int:
    lemma = require_lemma(stream.index, typed)
    if stream.frequencies[lemma]:
        return lemma
    if stream.is_content[lemma]:
        raise _not_selected(typed)
    if not any(map(str.isalpha, typed)):
        raise QueryError(f"“{typed}” is a number, and similarity drops numbers. Try a word.")
    raise QueryError(
        f"“{typed}” is a stop word: such words stand beside almost anything, so similarity drops "
        "them before counting. The concordance still finds it."
    )


def _find_term(stream: Stream, forms: list[str], stop_words: bool) -> Target:
    index = stream.index
    for form in sorted(forms, key=_is_word, reverse=True):  # In *grave/nuon*, blame the word.
        if form in ("*", "?") and not index.preprocessed:
            raise QueryError("Similarity takes no wildcards. Give a word or a term.")
        if lemma_of(index, form) is None:
            raise unknown_word(index, form)
    text = " ".join(forms)
    hits = phrase_hits(stream.selection, text)
    if not len(hits):
        if len(phrase_hits(Selection(index), text)):
            raise _not_selected(text)
        raise QueryError(f"“{text}” is not in this corpus, though each of its words is.")
    sample = hits[:: len(hits) // _SPELLING_SAMPLE + 1]
    spellings = Counter(map(index.text, sample.starts.tolist(), sample.ends.tolist()))
    target = term_target(stream, spellings.most_common(1)[0][0], hits)
    if classes := " ".join(form for form in forms if split_class(index, form)[1] != "any"):
        # Its name must keep the classes, to find the same uses when it is asked about again.
        target = replace(target, word=text, word_class=classes)
    if not (stop_words or stream.is_content[list(target.parts)].any()):
        raise QueryError(f"“{text}” has only stop words and numbers, which similarity drops.")
    return target


def _is_word(form: str) -> bool:
    return any(map(str.isalnum, form))


def _not_selected(typed: str) -> QueryError:
    return QueryError(f"“{typed}” is in this corpus, but not in the selected documents.")
