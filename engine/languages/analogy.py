"""Lemmas by analogy: a word inflects as the treebank's words of its class and ending do."""

from collections import Counter, defaultdict
from collections.abc import Container, Mapping
from functools import cache

from engine.languages.dictionary import Dictionary, rewrite
from engine.languages.facts import Language
from engine.languages.tags import UPOS

Rewrite = tuple[str, str]

_LONGEST_ENDING = 4
_BACK_OFF = 2.0
"""The words with a shorter ending weigh as much as this many with the longer one."""
_LEAST_VERBS = 2
"""The verbs that must have an ending before it counts as that of an infinitive."""

# The chance of a rewrite that the treebank lacks but the dictionary proposes: if the proposal has
# the right part of speech, and if it may have another.
_IRREGULAR, _DOUBTFUL = 0.02, 0.001

# How much likelier a lemma is if the dictionary reduces the word to it, has it as a lemma, or has
# it as a form, and if the corpus has it.
_PROPOSED, _LEMMA, _FORM, _ATTESTED = 1500, 30, 3, 3


class Examples:
    """The lemma of some words in some parts of speech, and how words with each ending inflect."""

    def __init__(self, lemmas: Mapping[tuple[str, int], str]) -> None:
        self.lemmas = lemmas
        endings = Counter(lemma[-3:] for (_, upos), lemma in lemmas.items() if upos == UPOS.VERB)
        self._infinitive_endings = {end for end, count in endings.items() if count >= _LEAST_VERBS}
        self._rewrites: defaultdict[tuple[int, str], Counter[Rewrite]] = defaultdict(Counter)
        for (word, upos), lemma in lemmas.items():
            change = rewrite(word, lemma)
            for size in range(len(change[0]), min(len(word), _LONGEST_ENDING) + 1):
                self._rewrites[upos, word[len(word) - size :]][change] += 1
        self.chances = cache(self._chances_of)

    def is_infinitive(self, lemma: str) -> bool:
        return lemma[-3:] in self._infinitive_endings

    def _chances_of(self, upos: int, ending: str) -> dict[Rewrite, float]:
        shorter = self.chances(upos, ending[1:]) if ending else {("", ""): 1.0}
        counts = self._rewrites.get((upos, ending), Counter())
        total = counts.total() + _BACK_OFF
        chances = {
            change: (counts[change] + _BACK_OFF * shorter.get(change, 0)) / total
            for change in {**shorter, **counts}
        }
        return {change: chance for change, chance in chances.items() if chance > 1e-4}


class Analogy:
    """`vocabulary` has the words of the corpus."""

    def __init__(
        self,
        known: Examples,
        dictionary: Dictionary,
        vocabulary: Container[str],
        language: Language,
    ) -> None:
        self._known = known
        self._dictionary = dictionary
        self._vocabulary = vocabulary
        self._capitalises_nouns = language.capitalises_nouns

    def __call__(self, word: str, upos: UPOS) -> str:
        lemma = self._likeliest(word, upos)
        # The dictionary may stop at a noun that is spelt alike: *éoliennes*, *éolienne*, *éolien*.
        if upos == UPOS.ADJ and lemma == word[:-1] and word.endswith("s"):
            return self._likeliest(lemma, upos)
        return lemma

    def _likeliest(self, word: str, upos: UPOS) -> str:
        """The likeliest of the lemmas that analogy and the dictionary offer."""
        is_verb = upos in (UPOS.VERB, UPOS.AUX)
        # Only a noun or an adjective is a compound, which inflects as its last part does.
        head = word if is_verb or upos == UPOS.PROPN else self._dictionary.head(word)
        modifier = word.removesuffix(head)
        example = self._known.lemmas.get((head, upos))
        if example and upos not in (UPOS.NOUN, UPOS.PROPN) and self._dictionary.get(example):
            return modifier + example

        capital = self._capitalises_nouns and upos in (UPOS.NOUN, UPOS.PROPN)
        # The dictionary lacks many nouns that never change: *taux* is no plural of *tal*.
        if upos == UPOS.NOUN and example == head and not self._listed(head, capital):
            return word
        proposal = self._listed(head, capital) or (
            head if capital else self._dictionary.lemmatise(head)
        )
        chances = {
            head.removesuffix(cut) + added: chance
            for (cut, added), chance in self._known.chances(upos, head[-_LONGEST_ENDING:]).items()
            if len(head) > len(cut) + 1 or not cut
        }
        if proposal != head and (capital or is_verb or not self._known.is_infinitive(proposal)):
            least = _IRREGULAR if capital or is_verb else _DOUBTFUL
            chances[proposal] = max(chances.get(proposal, 0), least)

        def likelihood(lemma: str) -> float:
            listed = self._listed(lemma, capital)
            factor: float = _LEMMA if listed == lemma else _FORM if listed else 1
            if lemma == proposal != head:
                factor = _PROPOSED
            if lemma == head or modifier + lemma in self._vocabulary:
                factor *= _ATTESTED
            if is_verb and not self._known.is_infinitive(lemma):
                factor *= _DOUBTFUL
            return chances[lemma] * factor

        # What no dictionary and no line has is never a lemma: *tmpf* for *tmpfs*.
        attested = (
            lemma
            for lemma in chances
            if lemma in (head, example)
            or lemma in self._dictionary
            or modifier + lemma in self._vocabulary
        )
        return modifier + max(attested, key=likelihood, default=head)

    def _listed(self, word: str, capital: bool) -> str:
        return (self._dictionary.get(word.capitalize() if capital else word) or "").lower()
