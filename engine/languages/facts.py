"""What differs from one language to the next. Each language fills this in, in its own folder."""

from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING
from unicodedata import normalize

from engine.languages.agreement import Agreement
from engine.languages.chunking import HEAD_LAST_PATTERN, Pattern
from engine.languages.frequencies import commonest_words
from engine.languages.segmenting import Segmenter, closed_up
from engine.languages.tags import UPOS
from engine.languages.terminology import Terminology

if TYPE_CHECKING:
    from engine.languages.dictionary import Dictionary


def words(text: str) -> frozenset[str]:
    """A list of words, written with spaces between them."""
    return frozenset(text.split())


@dataclass(frozen=True, eq=False)
class Language:
    """The facts of one language. Words are in lower case, and a default assumes nothing."""

    code: str
    name: str
    other_codes: tuple[str, ...] = ()
    """The standards count each as another language, but it is read as this one."""
    other_names: frozenset[str] = frozenset()
    """What a termbase's column may call it, without accents.

    langcodes cannot tell: it goes by how a word starts, and takes *germanium* for German.
    """
    place: int = 99
    """Where it stands among the languages that have a folder, when they are offered."""

    # Resources
    lemma_dictionary: str | None = None
    """simplemma's code for the language."""
    frequency_list: str | None = None
    """The name of wordfreq's fullest list."""
    has_grammar: bool = False
    """Whether there are a tagger and noun-phrase patterns, and so phrases and terms."""
    lemmatiser: Callable[["Dictionary", Container[str]], Callable[[str, UPOS], str]] | None = None
    """Makes the language's own rules from the corpus's words. Without it, lemmas go by analogy."""
    lexicon: Callable[[], Mapping[str, str]] = dict
    """Loads the commonest tag of each form, in any tagset, as a feature for the tagger."""
    tagset: Mapping[str, int] = field(default_factory=dict, repr=False)
    """The set of parts of speech that each tag of the language's usual tagset leaves open."""
    spacy_model: str = "core_news_sm"
    """The pipeline to suggest, without the language's code."""
    nltk_model: str | None = None
    """The download that NLTK's tagger needs. Its tags are those of `tagset`."""
    function_words: frozenset[str] = field(default=frozenset(), repr=False)
    common_content_words: frozenset[str] = frozenset()
    """Where no function words are listed: the nouns and names among the commonest words."""

    # Tokens
    segmenter: Segmenter | None = None
    """Finds the words and their classes, in a language that is written without spaces."""
    elisions: tuple[str, ...] = ()
    """Each is a token of its own at the start of a word: *l'* + *homme*."""
    hyphenated_clitics: tuple[str, ...] = ()
    """Each is a token of its own at the end of a word: *dit* + *-il*."""
    fixed_words: frozenset[str] = frozenset()
    """These only seem to hold an elision or a clitic: *rendez-vous*."""
    clitics: tuple[str, ...] = ()
    """These stay in their token, and are left out of its lemma: *car's*."""
    contractions: frozenset[str] = frozenset()
    """Each is a preposition and the word after it, and has the preposition's lemma: *della*."""
    short_forms: Mapping[str, str] = field(default_factory=dict)
    """The words by which a search finds a clitic or a contraction: *won't* is `will n't/not`.

    A slash parts the spellings and the lemma of one word.
    """

    # Sentences
    abbreviations: frozenset[str] = frozenset()
    """These lead up to something, so their full stop seldom ends a sentence: *Dr.*"""
    final_abbreviations: frozenset[str] = frozenset()
    """These follow something, so their full stop ends a sentence before a capital: *etc.*"""
    number_abbreviations: frozenset[str] = frozenset()
    """These are abbreviations before a number, and otherwise words: *No. 5*."""
    lettered_nouns: frozenset[str] = frozenset()
    """A capital letter after one of these is a label and no initial: *Appendix B*."""
    dotted_ordinals: bool = False
    """Whether a full stop makes a number an ordinal: *am 3. Oktober*."""

    # Spelling
    capitalises_nouns: bool = False
    """If every noun has a capital, a capital marks no name."""
    folded_as: str | None = None
    """The code under which wordfreq folds its spellings, if lower case is not enough."""
    same_letters: Mapping[int, str] = field(default_factory=dict)
    """A table for `str.translate`, of the letters that some keyboards type for others."""
    capitals_lack_accents: bool = False
    """Whether a word in capitals is written without its accents: *ΛΙΜΑΝΙ*, *λιμάνι*."""
    dropped_accents: Mapping[str, str] = field(default_factory=dict)
    """The accented letters that a plain capital may stand for: *Ecole*."""
    own_letters: str | None = None
    """The accented letters that sort after their plain ones: *ñ*. Any other sorts as its plain one.

    With None, letters sort by code point.
    """
    closes_compounds: bool = False
    """Whether a compound is as a rule written as one word: *Wärmepumpe*."""
    coordinators: frozenset[str] = frozenset()
    """A hyphen before one of these waits for a later word: *pre- and post-war*."""

    # Tags and lemmas
    noun_homographs: frozenset[str] = frozenset()
    """These function words are content words when they are nouns: *a tin can*."""
    verb_homographs: frozenset[str] = frozenset()
    """These function words are content words when they are verbs: *they own it*."""
    stressed_words: frozenset[str] = frozenset()
    """In capitals these are stressed. Any other short function word is then an acronym: *WHO*."""
    telling_endings: tuple[str, ...] = ()
    """Only some classes of word take each. *e-ing* is -ing in place of any final e."""
    verbal_noun_endings: tuple[str, ...] = ()
    """A noun with one of these, made from a verb, is a `Tag.ING`."""
    quantifiers: frozenset[str] = frozenset()
    """Treebanks call these adjectives, but they are no part of a noun phrase: *many*."""
    loan_prepositions: frozenset[str] = frozenset()
    loan_complements: frozenset[str] = frozenset()
    """One of each makes a modifier: *in situ*."""
    asides: tuple[str, ...] = ()
    """The noun in each of these set phrases is no noun phrase: *of course*."""
    adverbial_nouns: frozenset[str] = frozenset()
    """These stand as adverbs, and so belong to no noun phrase: *large telescopes today*."""
    numbered_nouns: frozenset[str] = frozenset()
    """A number after one of these names a kind: *type 2*."""
    locating_nouns: frozenset[str] = frozenset()
    """A number after one of these is a date or a place in the text: *March 2020*, *page 12*."""
    measure_nouns: frozenset[str] = frozenset()
    """These stay in the singular after a count: *20 Euro*."""

    # Noun phrases
    phrase_pattern: Pattern = HEAD_LAST_PATTERN
    head_first: bool = False
    """Whether a noun stands before most of its modifiers: *énergie éolienne*."""
    has_postpositions: bool = False
    """Whether a particle after a noun shows what it is to the verb: *パッケージを削除する*."""
    verb_final: bool = False
    """Whether a verb often ends its clause, after its object: *den Krieg beenden*."""
    modifiers_agree: bool = False
    """If modifiers agree with their noun, a phrase folds every inflection, not only plurals."""
    agreement: Agreement | None = None
    """Where modifiers follow their noun: how they show which noun that is."""
    plural_endings: tuple[str, ...] = ()
    possessive_endings: tuple[str, ...] = ()
    action_endings: tuple[str, ...] = ()
    """A noun with one of these tends to take the words before it as its object."""
    name_links: tuple[str, ...] = ()
    """The prepositions that may stand inside a name: *Treaty on the European Union*."""
    definite_articles: tuple[str, ...] = ()

    # Opposites
    contrast_frames: tuple[str, ...] = ()
    """These set two words against each other: *X or Y*. A slash parts a token's alternatives."""
    negators: frozenset[str] = frozenset()
    """These negate the word after them: *without*."""
    negative_prefixes: frozenset[str] = frozenset()
    negative_adjective_prefixes: frozenset[str] = frozenset()
    """These are trusted only on adjectives and adverbs: *impure*, but not *import*."""

    terminology: Terminology = field(default_factory=Terminology)

    @property
    def folder(self) -> Path:
        """Where its weights and tables are. A further language has no such folder."""
        return Path(__file__).with_name(self.code)

    @cached_property
    def stop_words(self) -> frozenset[str]:
        """The function words, or where none are listed the commonest words of the language."""
        listed = self.function_words or commonest_words(self.frequency_list)
        return listed.union(self.elisions) - self.common_content_words

    def sort_key(self, text: str) -> str:
        """What a dictionary sorts by: neither capitals nor accents."""
        if text.isascii() or self.own_letters is None:
            return text.lower()
        letters = text.casefold().replace("œ", "oe").replace("’", "'")
        return "".join(normalize("NFD", c)[0] + "~" * (c in self.own_letters) for c in letters)

    def phrase(self, words: Iterable[str]) -> str:
        """Words as the language writes them side by side."""
        return closed_up(" ".join(words)) if self.segmenter else " ".join(words)

    def folds_in_phrases(self, word: str) -> bool:
        """Whether a phrase counts this inflected word as its lemma."""
        plural = word.endswith(self.plural_endings) and not word.endswith(self.possessive_endings)
        return self.modifiers_agree or plural


# Scholars write these in every language that has the Latin alphabet.
LATIN_ABBREVIATIONS = words("aff ca cf cfr cv dr fig figs pp prof st subsp v var viz vol vols vs")
LATIN_FINAL_ABBREVIATIONS = words("al etc ibid sp spp ssp")
UNITS = words(
    "mm cm km nm μm m kg g mg μg ng pg ml μl dl l mmol μmol nmol mol h hr hrs min ms s sec kb bp "
    "mb kda hz khz mhz ghz mph rpm kw kwh mw kv mv lb lbs oz ft percent"
)
