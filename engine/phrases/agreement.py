"""Which of two nouns a following adjective can modify, by its number and its gender."""

from engine.counts.genders import gender_votes
from engine.counts.units import find_word
from engine.index.selection import Selection
from engine.languages.agreement import Agreement
from engine.languages.tags import NOUNS, Tag
from engine.languages.tokens import word_of
from engine.phrases.form import DESCRIBING, head_of
from engine.phrases.results.bracketing import Verdict
from engine.phrases.results.trees import Triple


def settled_by_agreement(triple: Triple, selection: Selection) -> tuple[Verdict, str] | None:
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
