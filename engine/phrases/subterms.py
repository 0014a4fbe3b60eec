"""From the words of a phrase, typed or listed, to the subterms that a ladder starts with."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from engine.arrays import Ints
from engine.counts.noun_phrases import NounPhrases
from engine.counts.units import find_word, typed_words
from engine.errors import QueryError
from engine.index.index import Index
from engine.languages.facts import Language
from engine.languages.tags import NOUNS, Tag
from engine.languages.tokens import word_of
from engine.phrases.results import Subterm
from engine.phrases.word_pairs import WordPairs, commonest_tags


def typed_phrase(phrases: NounPhrases, text: str, general: WordPairs | None) -> list[Subterm]:
    """The words as typed, tagged as the corpus tags the phrase, or else each word.

    A name that is typed without capitals counts as having those that the corpus gives it.
    """
    index = phrases.selection.index
    words, units = typed_words(index, text), phrases.units_of(text)
    if len(words) < 2:
        raise QueryError("A phrase needs two or more words.")
    written = words
    if len(starts := phrases.ngram_hits(units).starts):
        usual, tags = usual_writing(index, starts, len(words))
        written = usual if text.islower() and all(map(str.istitle, usual)) else words
    else:
        tags = [_tag(phrases, word, general) for word in words]
    return _subterms(phrases, words, units, tags, written)


def listed_phrase(phrases: NounPhrases, phrase: int) -> list[Subterm]:
    """The words of one of the corpus's own NPs, as it is most often written."""
    units = phrases.units[phrases.starts[phrase] : phrases.starts[phrase + 1]].tolist()
    first, end = phrases.occurrence_starts[phrase : phrase + 2].tolist()
    words, tags = usual_writing(phrases.selection.index, phrases.occurrences[first:end], len(units))
    return _subterms(phrases, words, units, tags, words)


def with_links(words: Sequence[Subterm], language: Language) -> list[Subterm]:
    """Each inner preposition, with any article after it, becomes the link of the next word."""
    subterms, link = [words[0]], None
    for word, following in zip(words[1:], [*words[2:], None], strict=True):
        links = word.tags[0] == Tag.PREPOSITION or (link and word.tags[0] == Tag.DETERMINER)
        if links and following and word_of(following.text) not in language.loan_complements:
            link = link.join(word) if link else word
        else:
            subterms.append(replace(word, link=link) if link else word)
            link = None
    return subterms


def is_compared(phrases: NounPhrases, subterm: Subterm) -> bool:
    """Whether a word of the corpus is a comparative or a superlative: its unit is not its lemma."""
    index, unit = phrases.selection.index, subterm.units[0]
    lemma = index.lemmas[index.word_lemma[unit]]
    return subterm.tags == (Tag.ADJECTIVE,) and lemma.lower() != index.words[unit]


def _tag(phrases: NounPhrases, word: str, general: WordPairs | None) -> Tag:
    selection, language = phrases.selection, phrases.selection.index.language
    if word_of(word) in language.name_links:
        return Tag.PREPOSITION
    if word_of(word) in language.definite_articles:
        return Tag.DETERMINER
    if (id := find_word(selection, selection.index.word_of(word))) is not None:
        return Tag(commonest_tags(selection)[id])
    return (general and general.tag(word)) or Tag.NOUN


def _subterms(
    phrases: NounPhrases,
    words: Sequence[str],
    units: Sequence[int],
    tags: Sequence[Tag],
    written: Sequence[str],
) -> list[Subterm]:
    """A noun is a name only if it mostly is one, as *Space* in *Hubble Space Telescope* is not."""
    usual, subterms = commonest_tags(phrases.selection), []
    for word, unit, tag, spelt in zip(words, units, tags, written, strict=True):
        if tag in NOUNS and unit >= 0:
            tag = Tag.PROPER if usual.item(unit) == Tag.PROPER else Tag.NOUN
        subterms.append(Subterm((word,), (unit,), (tag,), word, capitalised=spelt[0].isupper()))
    return subterms


_SAMPLED_OCCURRENCES = 500


def usual_writing(index: Index, starts: Ints, length: int) -> tuple[list[str], list[Tag]]:
    """The commonest spelling and tags of the phrase that stands at each of these positions.

    A tie goes to the spelling with fewer capitals.
    """
    starts = starts[:: len(starts) // _SAMPLED_OCCURRENCES + 1]
    seen = Counter(
        tuple(index.tokens[start : start + length].tolist()) for start in starts.tolist()
    )
    spellings: Counter[tuple[str, ...]] = Counter()
    taggings: Counter[tuple[int, ...]] = Counter()
    for forms, count in seen.items():
        spellings[tuple(map(index.forms.__getitem__, forms))] += count
        taggings[tuple(map(index.form_tag.item, forms))] += count
    spelling = max(spellings, key=lambda words: (spellings[words], words))
    return list(spelling), list(map(Tag, max(taggings, key=taggings.__getitem__)))
