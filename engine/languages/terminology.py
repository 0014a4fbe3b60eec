"""What a language's terms look like. Each language fills this in, in its own folder."""

from collections.abc import Mapping
from dataclasses import dataclass, field


def phrases(text: str) -> tuple[str, ...]:
    """A list of phrases, written with bars between them. A slash parts a token's alternatives."""
    return tuple(" ".join(phrase.split()) for phrase in text.split("|"))


@dataclass(frozen=True, eq=False, repr=False)
class Terminology:
    """Words are in lower case, and those of the general lists are lemmas."""

    # Patterns
    links: frozenset[str] = frozenset()
    """These join two noun phrases into a candidate, perhaps with a definite article after them."""
    genitives: frozenset[str] = frozenset()
    """The links that mean *of*. A noun that they tend to follow needs a complement."""
    bare_genitives: bool = False
    """Whether an adjective after a noun starts its complement: *Verwaltung großer Pakete*."""

    # Definitions
    articles: frozenset[str] = frozenset()
    """One of these may stand between a cue and its term."""
    naming_cues: tuple[str, ...] = ()
    """These stand before a term that the text introduces: *known as*."""
    defining_cues: tuple[str, ...] = ()
    """These follow a term that opens its own definition: *refers to*."""
    false_cues: tuple[str, ...] = ()
    """A cue that starts inside one of these introduces nothing: *must call*, *is the same*."""
    glossing_cues: tuple[str, ...] = ()
    """These follow a term that is explained in passing: *, which*."""
    alias_cues: tuple[str, ...] = ()
    """These stand before another name for what was just said: *, or*."""
    closing_cues: frozenset[str] = frozenset()
    """These follow a name, where the verb comes last: *wird X genannt*."""
    understanding_cues: tuple[str, ...] = ()
    """These follow a preposition and the term that they define: *unter X versteht man*."""
    describing_verbs: frozenset[str] = frozenset()
    """These say what a thing does, which defines it only if any such thing is meant."""
    conditions: frozenset[str] = frozenset()
    """These say when a name applies: *is called X if*."""
    participle_endings: tuple[str, ...] = ()
    """A verb with one of these may be a participle, though it is tagged as a past tense."""
    superlative_endings: tuple[str, ...] = ()
    relatives: frozenset[str] = frozenset()
    """These open a clause that says more of a noun: *which*, *where*."""
    remarking: frozenset[str] = frozenset()
    """With one of these, *X is a …* judges X or counts it in, and does not say what it is."""
    pointing_back: frozenset[str] = frozenset()
    """A sentence that opens with one of these makes little sense by itself."""
    context_bound: frozenset[str] = frozenset()
    """These point out of their sentence wherever they stand: to a speaker, or to other text."""

    # General words
    pointing: frozenset[str] = frozenset()
    """Modifiers that pick out or count things, and never name a kind of thing."""
    labels: frozenset[str] = frozenset()
    """The parts of a document."""
    empty_nouns: frozenset[str] = frozenset()
    """Nouns that say nothing without another word."""
    general_nouns: frozenset[str] = frozenset()
    """Nouns that any subject uses, though some subjects make terms of them: *set*, *solution*."""
    general_modifiers: frozenset[str] = frozenset()
    """Modifiers that mostly judge or grade a thing."""
    has_kits_stop_list: bool = False
    """Whether this is the language of the stop list that Kit prints."""

    # Spellings and dictionary forms
    respellings: tuple[tuple[str, str], ...] = ()
    """Patterns and their replacements, which turn the spellings of a word into one."""
    plural_nouns: frozenset[str] = frozenset()
    """These plurals mean something that their singulars do not: *damages*."""
    feminine_plurals: tuple[str, ...] = ()
    """An adjective with one of these endings has a singular that is not its lemma."""
    singular_endings: Mapping[str, str] = field(default_factory=lambda: {"s": ""})
    """For each ending of such a plural or a participle's, longest first, the singular's."""
    genders: Mapping[str, str] = field(default_factory=dict)
    """For a determiner, the genders of the singular nouns that it can go with, a letter each."""
    adjective_endings: Mapping[str, str] = field(default_factory=dict)
    """For a gender, how an adjective before such a noun ends in a dictionary. The plural is p."""
    declension: tuple[str, ...] = ()
    """The endings that an adjective takes before a noun, longest first."""
    adjective_suffixes: tuple[str, ...] = ()
    """A stem with one of these is an adjective's, even in a name: *Türkische Republik*."""

    def stem(self, adjective: str) -> str:
        ending = next((ending for ending in self.declension if adjective.endswith(ending)), "")
        return adjective.removesuffix(ending)

    def is_surely_declined(self, word: str) -> bool:
        return (stem := self.stem(word)) != word and stem.endswith(self.adjective_suffixes)

    def singular(self, modifier: str) -> str:
        ending = next((each for each in self.singular_endings if modifier.endswith(each)), "")
        return modifier.removesuffix(ending) + self.singular_endings.get(ending, "")

    def simpler_form(self, word: str, is_noun: bool) -> str:
        """An inflected word with one ending less, where that is all that tells them apart."""
        if word.endswith(self.feminine_plurals):
            return self.singular(word)
        return word if is_noun else self.stem(word)

    def other_inflections(self, adjective: str) -> list[str]:
        """The forms from which this dictionary form of an adjective could have been made."""
        endings = self.singular_endings.items() if self.feminine_plurals else ()
        plurals = [
            adjective.removesuffix(one) + many for many, one in endings if adjective.endswith(one)
        ]
        return plurals + [self.stem(adjective) + ending for ending in self.declension]
