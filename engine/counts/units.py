"""A *unit* is a word with its plural folded. Its id is the word id of the singular."""

import numpy as np

from engine.arrays import Arrays, Bools, Ints, unique
from engine.cache.tables import cached_table
from engine.errors import QueryError
from engine.index.hits import NO_HITS, Hits
from engine.index.index import Index
from engine.index.selection import Selection
from engine.index.typed import lemma_of
from engine.index.word_classes import without_classes
from engine.languages.tags import UPOS
from engine.languages.tokens import Shape, shape_of
from engine.languages.word_numbers import numbered

MAX_TYPED_WORDS = 200


def seen_words(selection: Selection) -> Bools:
    """Which of the index's words occur in the selection."""
    return _seen_words(selection)["seen"]


@cached_table
def _seen_words(selection: Selection) -> Arrays:
    seen = np.zeros(len(selection.index.words), bool)
    seen[selection.index.form_word[selection.form_counts > 0]] = True
    return {"seen": seen}


def find_word(selection: Selection, word: str) -> int | None:
    """The id of a word, if the selection has it."""
    id = selection.index.words.find(word)
    return id if id is not None and seen_words(selection)[id] else None


def phrase_lemmas(index: Index) -> Ints:
    """By word, the lemma that it counts as in a phrase."""
    return index.word_lemma if index.preprocessed else _phrase_lemmas(index)["lemmas"]


@cached_table
def _phrase_lemmas(index: Index) -> Arrays:
    """A word has no case, so an acronym and a plural can be one word: *OSS* and *OSs*.

    The word is then the acronym, and the forms among `plurals` count as the words in `singulars`.
    """
    lemmas = (_agreeing_lemmas if index.language.modifiers_agree else _counted_lemmas)(index)
    is_upper = index.form_shape == Shape.UPPER
    acronyms = np.flatnonzero(is_upper & ~index.form_is_plural)
    acronyms = acronyms[list(map(str.isupper, index.lemmas.take(index.form_lemma[acronyms])))]
    others = np.flatnonzero(np.isin(index.form_word, index.form_word[acronyms]) & ~is_upper)
    found = [index.words.find(x.lower()) for x in index.lemmas.take(index.form_lemma[others])]
    others = others[[id is not None for id in found]]
    singulars = np.array([id for id in found if id is not None], np.int32)
    # In lower case it is no plural of another acronym: *ldaps* is LDAPS, and not two of LDAP.
    is_slip = np.array(list(map(str.isupper, index.lemmas.take(lemmas[singulars]))), bool)
    is_slip &= (index.form_shape[others] == Shape.LOWER) & (singulars != index.form_word[others])
    is_plural = index.form_is_plural[others] & ~is_slip
    shared = index.form_word[others[is_plural | is_slip]]
    acronyms = acronyms[np.isin(index.form_word[acronyms], shared)]
    lemmas[index.form_word[acronyms]] = index.form_lemma[acronyms]
    return {"lemmas": lemmas, "plurals": others[is_plural], "singulars": singulars[is_plural]}


def shared_words(index: Index) -> set[int]:
    """The words that are both an acronym and a plural."""
    if index.preprocessed:
        return set()
    return set(index.form_word[_phrase_lemmas(index)["plurals"]].tolist())


def meant_word(index: Index, form: str, word: int) -> int:
    """The word that a typed form counts as. Its case tells a plural from an acronym."""
    if index.preprocessed or form.isupper():
        return word
    table = _phrase_lemmas(index)
    for at in np.flatnonzero(index.form_word[table["plurals"]] == word).tolist():
        if index.forms[table["plurals"][at]] in (form, form.lower()):
            return int(table["singulars"][at])
    return word


def _counted_lemmas(index: Index) -> Ints:
    """A plural that is its own lemma (*goods*) joins a singular that is more noun than verb."""
    word_lemma = np.array(index.word_lemma)
    signs = (index.form_upos == UPOS.NOUN).astype(np.int8) - (index.form_upos == UPOS.VERB)
    is_noun = np.bincount(index.form_word, signs * index.form_counts) > 0
    for word in index.language.terminology.plural_nouns:
        plural, singular = index.words.find(word), index.words.find(word.removesuffix("s"))
        if plural is None or singular is None:
            continue
        if is_noun[singular] and index.lemmas[word_lemma[plural]] == word:
            word_lemma[plural] = word_lemma[singular]
    return word_lemma


def _agreeing_lemmas(index: Index) -> Ints:
    """A word has the lemma of most of its uses, which may not be that of its other inflections.

    So the singular of a noun keeps the noun's lemma (*centrale*, beside *centrales*), and an
    inflection follows its simpler form (*décentralisées*, *décentralisée*). A word that
    has lost its accent follows the one that has it (*Etudes*, *études*).
    """
    words, word_lemma = index.words.tolist(), np.array(index.word_lemma)
    ids = dict(zip(words, range(len(words)), strict=True))
    is_noun = np.zeros(len(words), bool)
    nouns = (index.form_upos == UPOS.NOUN) & (index.form_lemma == word_lemma[index.form_word])
    is_noun[index.form_word[nouns]] = True
    lemmas = [lemma.lower() for lemma in index.lemmas.take(word_lemma)]
    inflected = [id for id, word in enumerate(words) if word != lemmas[id]]
    singulars = {ids[lemmas[id]]: id for id in inflected if is_noun[id] and lemmas[id] in ids}
    word_lemma[list(singulars)] = word_lemma[list(singulars.values())]
    for id in inflected:  # In alphabetical order, so a simpler form is settled first.
        # A Dutch stem may be spelt otherwise: *nationale* is no form of *national*.
        is_respelt = len(lemmas[id]) == len(words[id]) and not lemmas[id].endswith("en")
        if id not in singulars and not (is_respelt and index.language.closes_compounds):
            simpler = index.language.terminology.simpler_form(words[id], is_noun[id])
            word_lemma[id] = word_lemma[ids.get(simpler, id)]
    for id in inflected:
        if lemmas[id][0] in index.language.dropped_accents.get(words[id][0], ""):
            word_lemma[id] = word_lemma[ids.get(lemmas[id][0] + words[id][1:], id)]
    return word_lemma


def lemma_words(index: Index) -> Ints:
    """By lemma, the word that spells it in lower case, or -1."""
    return _spelt_out(index)["lemma_words"]


def plural_words(index: Index) -> Ints:
    """The words that a phrase counts as their lemmas."""
    return _spelt_out(index)["plurals"]


@cached_table
def _spelt_out(index: Index) -> Arrays:
    words = index.words.tolist()
    ids = numbered(words)
    lemma_word = ids.of_all(map(str.lower, index.lemmas.tolist())) - 1
    inflected = np.flatnonzero(lemma_word[phrase_lemmas(index)] != np.arange(len(words))).tolist()
    plurals = [id for id in inflected if index.language.folds_in_phrases(words[id])]
    return {"lemma_words": lemma_word, "plurals": np.array(plurals, np.int32)}


@cached_table
def fold_plurals(selection: Selection) -> Arrays:
    """The unit of each word, form and lemma (-1 if it has neither singular nor plural).

    Where the selection lacks the singular, a plural stands for it.
    """
    index, seen = selection.index, seen_words(selection)
    word_unit = np.arange(len(index.words), dtype=np.int32)
    if index.preprocessed:
        return {"word_unit": word_unit, "form_unit": index.form_word, "lemma_unit": word_unit}
    word_lemma, lemma_word = phrase_lemmas(index), lemma_words(index)
    plurals = plural_words(index)
    plurals = plurals[seen[plurals]]
    bases = np.flatnonzero((lemma_word[word_lemma] == word_unit) & seen)
    lemma_unit = np.full(len(index.lemmas), -1, np.int32)
    lemma_unit[word_lemma[plurals]] = plurals
    lemma_unit[word_lemma[bases]] = bases
    # A singular whose own lemma is another, as that of *POST* or of the verb *building* is.
    is_singular = np.append(seen, False)
    is_singular[plurals] = False
    lemmas = word_lemma[plurals][is_singular[lemma_word[word_lemma[plurals]]]]
    lemma_unit[lemmas] = lemma_word[lemmas]
    word_unit[plurals] = lemma_unit[word_lemma[plurals]]
    form_unit, table = word_unit[index.form_word], _phrase_lemmas(index)
    has_singular = seen[table["singulars"]]
    form_unit[table["plurals"][has_singular]] = word_unit[table["singulars"][has_singular]]
    return {"word_unit": word_unit, "form_unit": form_unit, "lemma_unit": lemma_unit}


def typed_words(index: Index, text: str) -> list[str]:
    """The words of a typed phrase, as typed. Punctuation and word classes are dropped."""
    forms = index.split(text := without_classes(index, text))
    if not index.preprocessed:
        if "/" in text:
            forms = [form for chunk in text.split() for form in _slashed(index, chunk)]
        forms = [form for form in forms if form[0].isalnum() or shape_of(form) != Shape.OTHER]
        if odd := [form for form in forms if shape_of(form) == Shape.OTHER]:
            raise QueryError(f"“{odd[0]}” is an address, or too long to be a word.")
    if len(forms) > MAX_TYPED_WORDS:
        raise QueryError(f"A phrase may have {MAX_TYPED_WORDS} words, not {len(forms):,}.")
    return forms


def _slashed(index: Index, chunk: str) -> list[str]:
    """A slash cuts a word or not by where it stands, so the corpus decides: *debt/GDP ratio*."""
    return [chunk] if index.word_of(chunk) in index.words else index.split(chunk)


def unit_of(selection: Selection, form: str) -> int:
    """The unit of a typed form, or -1 if the selection has neither its singular nor its plural."""
    index, folded = selection.index, fold_plurals(selection)
    word = index.word_of(form)
    if (id := find_word(selection, word)) is not None:
        meant = meant_word(index, form, id)
        return int(folded["word_unit"][meant if seen_words(selection)[meant] else id])
    if index.preprocessed:
        return -1
    lemma = max(index.lemmas_spelt(word), key=index.lemma_counts.__getitem__, default=None)
    unseen = lemma is None or not selection.lemma_counts[lemma]
    if unseen and index.language.folds_in_phrases(word):
        lemma = lemma_of(index, form)
    return -1 if lemma is None else int(folded["lemma_unit"][lemma])


def unit_hits(selection: Selection, unit: int) -> Hits:
    """Every use of a word, singular or plural, inside a noun phrase or not."""
    if unit < 0:
        return NO_HITS
    index = selection.index
    is_form = fold_plurals(selection)["form_unit"] == unit
    lemmas = unique(index.form_lemma[is_form]).tolist()
    positions: Ints = np.sort(np.concatenate([selection.positions(lemma) for lemma in lemmas]))
    positions = positions[is_form[index.tokens[positions]]]
    return Hits(positions, positions + 1)
