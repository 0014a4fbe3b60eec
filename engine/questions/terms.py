"""Questions about which phrases are terms."""

from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from engine.asking.checking import checked
from engine.concordance.results.lines import Concordance
from engine.questions.glossary import GlossaryQuestions

if TYPE_CHECKING:
    from engine.terms.results.listing import TermList, Verdict
    from engine.terms.results.reports import Funnel, TermDetails, TextUnits
    from engine.terms.results.wordlist import WordList


class TermQuestions(GlossaryQuestions):
    @checked
    def terms(
        self,
        *,
        limit: int = 0,
        rejected: bool = False,
        order: str = "score",
        contains: str = "",
        words: str = "all",
        word_class: str = "any",
        names: bool = True,
        code: bool = True,
        min_count: int = 0,
        min_documents: int = 0,
        status: Literal["all", "new", "accepted", "rejected"] = "all",
    ) -> "TermList":
        """With `rejected`, the list goes on through the candidates that the method rejects.

        `status` is the user's decision, and a decided row is listed whatever the method says.
        """
        filters = {
            "contains": contains,
            "words": words,
            "word_class": word_class,
            "names": names,
            "code": code,
            "min_count": min_count,
            "min_documents": min_documents,
        }
        goes_on = bool(rejected) or status in ("accepted", "rejected")
        found = self._terms.terms(limit, rejected=goes_on, order=order, **filters)
        found = replace(found, filters={**filters, "status": status, "rejected": bool(rejected)})
        return found if status == "all" else self._review.with_status(found, status)

    @checked
    def why(self, phrase: str) -> "Verdict":
        """Why a phrase is or is not a term."""
        return self._terms.why(phrase)

    @checked
    def term(self, phrase: str, *, examples: int = 5, related: int = 8) -> "TermDetails":
        """A term's examples and variants, and its nested, containing and related terms."""
        return self._terms.details(phrase, examples, related)

    @checked
    def units(self, *, limit: int = 0, contains: str = "", words: str = "all") -> "TextUnits":
        """Kit's basic text units, and the term space that they save."""
        return self._terms.units(limit, contains=contains, words=words)

    @checked
    def funnel(self, *, words: str = "multi") -> "Funnel":
        """What each rule removes on the way from raw noun phrases to terms."""
        return self._terms.funnel(words)

    @checked
    def wordlist(
        self,
        *,
        limit: int = 0,
        order: str = "keyness",
        contains: str = "",
        by: str = "lemma",
        word_class: str = "any",
    ) -> "WordList":
        """Every lemma, word or form, with its frequency, keyness and spread."""
        return self._terms.wordlist(order, contains, limit, by, word_class)

    @checked
    def word_lines(self, word: str, *, by: str = "lemma", word_class: str = "any") -> Concordance:
        """The lines behind a row of the word list."""
        return self.lines(word, self._terms.word_hits(word, by, word_class))

    @checked
    def term_lines(self, phrase: str, *, alone: bool = False) -> Concordance:
        """The lines behind a term's `total`, or behind its count `alone`."""
        title = f"{phrase} as a whole noun phrase" if alone else f"{phrase} in noun phrases"
        return self.lines(title, self._terms.hits(phrase, alone))
