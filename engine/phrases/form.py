"""What the grammar and the capitals of three subterms say, before anything is counted."""

from engine.counts.surroundings import gender_votes
from engine.counts.units import find_word
from engine.index.selection import Selection
from engine.languages.agreement import Agreement
from engine.languages.facts import Language
from engine.languages.tags import NOUNS, Tag
from engine.languages.tokens import word_of
from engine.phrases.results import Subterm, Triple, Winner

DESCRIBING = (Tag.ADJECTIVE, Tag.PARTICIPLE)


def head_comes_first(triple: Triple, language: Language) -> bool:
    """In French it does, except after one of the adjectives that precede their noun."""
    return language.head_first and not NOUNS.isdisjoint(triple[0].tags)


def head_of(subterm: Subterm, language: Language) -> tuple[str, Tag]:
    """The word that the others modify, and its tag."""
    nouns = (place for place, tag in enumerate(subterm.tags) if tag in NOUNS)
    place = next(nouns, 0) if language.head_first else -1
    return subterm.words[place], subterm.tags[place]


def settled_by_form(triple: Triple, language: Language) -> tuple[Winner, str] | None:
    """The reading that the form of the phrase demands, and why."""
    a, b, c = triple
    if b.tags[-1] == Tag.POSSESSIVE:
        return "left", f"“{b.text}” is a possessive, which closes the phrase before it"
    lettered = word_of(a.words[-1]) in language.lettered_nouns and len(b.text) <= 2
    if b.tags == (Tag.LABEL,) or (lettered and b.text[0].isupper()):
        return "left", f"“{b.text}” is a label of the noun before it"
    if c.tags == (Tag.LABEL,) and b.tags[-1] in NOUNS:
        return "right", f"“{c.text}” is a label of the noun before it"
    for side, x, y in _neighbours(triple):
        if x.tags == (Tag.ADVERB,) and y.tags[0] in DESCRIBING:
            return side, f"the adverb “{x.text}” can modify only “{y.text}”"
        loan = word_of(x.text) in language.loan_prepositions
        if loan and word_of(y.text) in language.loan_complements:
            return side, f"“{x.text} {y.text}” is a fixed expression"
    if language.head_first:
        bare_noun = c.link is None and c.tags[0] in NOUNS  # It may have its adjective before it.
        if NOUNS.isdisjoint(b.tags) and not NOUNS.isdisjoint(a.tags) and not bare_noun:
            return "left", f"“{b.text}” is no noun, and so takes no modifier"
        if b.link and b.tags == (Tag.PROPER,) and c.capitalised and bare_noun:
            return "right", f"“{b.join(c).text}” is one name"
    elif (b.link is None) != (c.link is None):
        link = b.link or c.link
        assert link is not None
        return "right" if b.link else "left", f"“{link.text}” parts the phrase in two"
    elif a.tags[-1] in NOUNS and b.tags == (Tag.PARTICIPLE,):
        return "left", f"the participle “{b.text}” binds the noun before it"
    return None if language.capitalises_nouns else _by_capitals(triple)


def reaches_far(triple: Triple, language: Language) -> str | None:
    """What kind of word the outer modifier is, if that kind tends to modify all the rest.

    So do an adjective (*old [car key]*), and a name beside a common noun (*Boston [tax office]*).
    An adjective that follows its noun does not: *transit de [puissance réactive]*.
    """
    follows = head_comes_first(triple, language)
    modifier, middle = triple[2 if follows else 0], triple[1]
    (_, tag), (_, middle_tag) = head_of(modifier, language), head_of(middle, language)
    capitals = modifier.capitalised and middle.capitalised and not language.capitalises_nouns
    if tag == Tag.PROPER and (capitals or middle_tag == Tag.PROPER):
        return None
    if capitals and middle_tag == Tag.PROPER:
        return None  # The two are likely to be one name: *New York*.
    if tag == Tag.PROPER:
        return "a name"
    if follows:
        return None
    return None if tag in NOUNS else "an adjective" if tag in DESCRIBING else "no noun"


def is_title(triple: Triple, language: Language) -> bool:
    """Whether this is a name made of common words, as *[Consumer Price] Index* is."""
    if language.capitalises_nouns or not all(subterm.capitalised for subterm in triple):
        return False
    return all(tag in (Tag.NOUN, Tag.ING) for subterm in triple[:2] for tag in subterm.tags)


def names_an_action(noun: str, language: Language) -> bool:
    """Such a head tends to take all before it as its object: *[hair follicle] formation*."""
    word = word_of(noun)
    endings = language.action_endings
    return len(noun) > 6 and (word.endswith(endings) or word.removesuffix("s").endswith(endings))


def _by_capitals(triple: Triple) -> tuple[Winner, str] | None:
    capitals = [subterm.capitalised for subterm in triple]
    if capitals[:2] == [True, True] and triple[0].tags[-1] not in NOUNS:
        return None  # An adjective may owe its capital to the start of a sentence.
    if capitals[1] and capitals[0] != capitals[2]:
        side, x, y = _neighbours(triple)[capitals[2]]
        return side, f"only “{x.join(y).text}” has capitals, which mark it as a name"
    return None


def _neighbours(triple: Triple) -> list[tuple[Winner, Subterm, Subterm]]:
    a, b, c = triple
    return [("left", a, b), ("right", b, c)]


def settled_by_agreement(triple: Triple, selection: Selection) -> tuple[Winner, str] | None:
    """The reading in which the last word agrees with its noun, if it fits only one of the two."""
    language = selection.index.language
    heads = [head_of(subterm, language) for subterm in triple]
    (a, a_tag), (b, b_tag), (c, c_tag) = heads
    if not (language.agreement and {a_tag, b_tag} <= NOUNS and c_tag in DESCRIBING):
        return None
    of_a, of_b, of_c = (_features(language.agreement, selection, *head) for head in heads)
    clash_a, clash_b = (
        [
            (own, other)
            for own, other in zip(of_c, noun, strict=True)
            if own and other and own != other
        ]
        for noun in (of_a, of_b)
    )
    if bool(clash_a) == bool(clash_b):
        return None
    (own, other), *_ = clash_a or clash_b
    noun = a if clash_a else b
    reason = f"“{c}” is {own} and cannot modify “{noun}”, which is {other}"
    return "right" if clash_a else "left", reason


def _features(
    agreement: Agreement, selection: Selection, form: str, tag: Tag
) -> tuple[str | None, str | None]:
    """The number and the gender of a word. A name and a word that the corpus lacks tell nothing."""
    index, word = selection.index, word_of(form)
    if tag == Tag.PROPER or (id := find_word(selection, word)) is None:
        return None, None
    lemma_id = index.word_lemma[id]
    lemma = index.lemmas[lemma_id].lower()
    if tag not in NOUNS:
        return agreement.number(word, lemma), agreement.modifier_gender(word, lemma)
    counted = gender_votes(selection, agreement.determiners)
    votes = {gender: int(counts[lemma_id]) for gender, counts in counted.items()}
    return agreement.number(word, lemma), agreement.noun_gender(lemma, votes)
