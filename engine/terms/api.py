"""Every question about terms, for one corpus and one choice of settings."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np

from engine.counts.candidates import Candidates
from engine.counts.term_keys import TermKeys
from engine.counts.units import typed_words
from engine.errors import QueryError
from engine.index.hits import Hits
from engine.index.opening import label_of
from engine.index.selection import Selection
from engine.settings import Settings
from engine.terms.details import details_of, variants_of
from engine.terms.examples import CONSIDERED, best_examples, best_of_each, definitions_among
from engine.terms.filters import Filter
from engine.terms.funnel import funnel_of
from engine.terms.listing import Listing
from engine.terms.ranking import Ranking
from engine.terms.results.listing import ORDERS, TERM_CLASSES, WORDS, Term, TermList, Verdict
from engine.terms.results.reports import Funnel, TermDetails, TextUnits, Variant
from engine.terms.results.wordlist import LISTED_CLASSES, WORD_LEVELS, WORD_ORDERS, WordList
from engine.terms.rules import Fault
from engine.terms.verdicts import find, hits_of, verdict_on
from engine.terms.word_list import Vocabulary


class Terms:
    """Cheap to construct: tables are loaded, or built, by the first question that needs them.

    Keyness is measured against `reference`, or else against the language in general.
    """

    def __init__(
        self, selection: Selection, settings: Settings, reference: Selection | None = None
    ) -> None:
        self._selection = selection
        self._index = selection.index
        self._settings = settings
        self._reference = reference

    @cached_property
    def _ranking(self) -> Ranking:
        method, default_stops = self._settings.method, self._settings.default_stops
        return Ranking(
            Candidates(self._selection, method != "paper"), method, default_stops, self._reference
        )

    @cached_property
    def _listing(self) -> Listing:
        return Listing(self._ranking, self._settings)

    def prepare(self) -> None:
        """Build the tables that the list needs."""
        self.terms(1)[:]

    def terms(
        self, limit: int = 0, *, rejected: bool = False, order: str = "score", **narrowed: Any
    ) -> TermList:
        """The terms that pass a `Filter`, best first. With `rejected`, other candidates follow."""
        chosen = Filter(**narrowed)
        _require("order", order, ORDERS)
        _require("words", chosen.words, WORDS)
        _require("word_class", chosen.word_class, TERM_CLASSES)
        ranking = self._ranking
        wanted, faults = chosen.passing(ranking), self._listing.rules.faults
        tiers = [faults == 0]
        if rejected:
            # A near miss is a better candidate than one that breaks a rule, whatever its score.
            near = (faults == Fault.LOW_SCORE) & (order == "score")
            tiers += [near, (faults > 0) & ~near]
        ids = np.concatenate([ranking.ordered(order, wanted & tier) for tier in tiers])
        return self._listing.term_list(ids, limit, order, rejected)

    def why(self, phrase: str) -> Verdict:
        """The verdict on any phrase, even one that never occurs."""
        return verdict_on(self._listing, find(self._ranking, phrase))

    def hits(self, phrase: str, alone: bool = False) -> Hits:
        """The occurrences behind a phrase's total, or behind its count alone."""
        return hits_of(self._ranking, find(self._ranking, phrase), alone)

    def details(self, term: str, examples: int = 5, related: int = 8) -> TermDetails:
        """Variants, nested and containing terms, example sentences, and terms related by SOC-PMI.

        Related terms are the slow part: `related=0` leaves them out.
        """
        return details_of(self._listing, find(self._ranking, term), examples, related)

    def variants(self, term: str) -> tuple[Variant, ...]:
        """Each way in which the text writes the term's row, with its lines."""
        return variants_of(self._listing, find(self._ranking, term))

    def definitions(self, term: str, limit: int = 5) -> Hits:
        """Where the text itself defines the term, best first, with one hit to a sentence."""
        return definitions_among(self._selection, self.hits(term, alone=True), limit)[0]

    def example(self, term: str) -> str:
        """The sentence that the term's details show first, or "" if it never occurs."""
        alone, anywhere = (self.hits(term, alone) for alone in (True, False))
        return "".join(best_examples(self._selection, alone, anywhere, 1)[1])

    def best_hits(self, terms: Sequence[Term]) -> tuple[list[str], Hits]:
        """The keys of those rows that this corpus has, and for each the hit of its best example."""
        candidates = self._ranking.candidates
        ids = np.unique(self._listing.ids_of_keys(term.key for term in terms))
        members, mains = self._ranking.rows.members(ids)
        everyone = np.concatenate((ids, members))
        which, starts = candidates.occurrences(everyone)
        hits = Hits(starts, starts + candidates.sequences.lengths_of(everyone)[which])
        rank = np.arange(len(which)) - np.searchsorted(which, which)
        groups = np.concatenate((np.arange(len(ids)), mains))[which]
        kept, is_alone = rank < CONSIDERED, rank < candidates.alone[everyone][which]
        keys = list(map(candidates.keys.joined, candidates.words(ids)))
        return keys, best_of_each(self._selection, groups[kept], hits[kept], is_alone[kept])

    def key(self, text: str) -> str:
        """The key of any typed text. It needs no tags, and builds no table."""
        return TermKeys(self._index).of_words(typed_words(self._index, text))

    def funnel(self, words: str = "multi") -> Funnel:
        """How many phrases each stage adds or removes on the way to the list of terms."""
        _require("words", words, WORDS)
        return funnel_of(self._listing, words)

    def units(self, limit: int = 0, *, contains: str = "", words: str = "all") -> TextUnits:
        """The paper's basic text units, whichever method is set: its terms without rule 3."""
        _require("words", words, WORDS)
        listing = Terms(
            self._selection, self._settings.changed(method="paper"), self._reference
        )._listing
        ranking, ngrams = listing.ranking, listing.ranking.candidates.ngrams
        wanted = Filter(words=words).passing(ranking)
        is_unit = np.isin(listing.rules.faults, (0, Fault.STOP_WORD)) & wanted
        ids = ranking.ordered("score", is_unit & Filter(contains).passing(ranking))
        sized = words == "all" or (ngrams.lengths == 1) == (words == "single")
        return TextUnits(
            units=listing.term_list(ids, limit, "score", False),
            count=int(is_unit.sum()),
            term_space=int(((ngrams.total > 0) & sized).sum()),
            noun_phrases=int(((ngrams.alone > 0) & sized).sum()),
        )

    def wordlist(
        self,
        order: str = "keyness",
        contains: str = "",
        limit: int = 0,
        by: str = "lemma",
        word_class: str = "any",
    ) -> WordList:
        """Every lemma, word or form with its frequency, keyness and spread, in any language."""
        _require("order", order, WORD_ORDERS)
        words = self._vocabulary(by, word_class).rows(self._reference, order, contains)
        general = f"general {self._index.language.name}"
        named = label_of([self._settings.reference or "the reference corpus"])
        reference = general if self._reference is None else named
        return WordList(words.first(limit), len(words), order, reference, by, word_class)

    def word_hits(self, word: str, by: str, word_class: str) -> Hits:
        """The uses that a row of the word list counts."""
        return self._vocabulary(by, word_class).hits(word)

    def _vocabulary(self, by: str, word_class: str) -> Vocabulary:
        _require("by", by, WORD_LEVELS)
        _require("word_class", word_class, LISTED_CLASSES)
        return Vocabulary(self._selection, by, word_class)


def _require(name: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise QueryError(f"{name} must be one of {', '.join(choices)}, not “{value}”.")
