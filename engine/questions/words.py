"""Questions about how alike words are."""

from collections.abc import Collection

from engine.asking.checking import checked
from engine.asking.opened import OpenCorpus, under_settings
from engine.concordance.results.lines import Concordance
from engine.errors import QueryError
from engine.index.hits import NO_HITS, merged
from engine.similarity.nearest import MAX_TERMS
from engine.similarity.results.nearest import Choice, Filters, SimilarResult, Thesaurus
from engine.similarity.results.neighbours import ContrastResult, NeighboursResult, PmiWorking, Walk
from engine.similarity.results.pairs import Kind, Parameters, SimResult
from engine.similarity.results.rivals import Comparison, Sweep
from engine.similarity.results.texts import OutlierResult, TextSimilarity


class WordQuestions(OpenCorpus):
    """A word may also be a term of several words, and a neighbour may also be a slot."""

    @property
    def parameters(self) -> Parameters:
        """The values in force, once the method has filled in what the settings leave open."""
        return self._similarity.parameters

    @checked
    def sim(self, a: str, b: str, *, kind: Kind = "related") -> SimResult:
        """How related two words are, or how alike, with X, Y and each neighbour's share."""
        return self._similarity.sim(a, b, kind)

    @checked
    def score(self, a: str, b: str, *, measure: str = "socpmi") -> float:
        """The bare score, by socpmi, alike, pmi, ppmi-cosine or lsa."""
        return self._similarity.score(a, b, measure)

    @checked
    def neighbours(self, word: str, *, limit: int = 0, kind: Kind = "related") -> NeighboursResult:
        return self._similarity.neighbours(word, limit, kind)

    @checked
    def similar(
        self,
        word: str,
        *,
        limit: int = 20,
        kind: Kind | None = None,
        word_class: str = "any",
        min_count: int = 0,
        min_spread: int = 0,
        names: bool | None = None,
        terms: bool | None = None,
    ) -> SimilarResult:
        """The words that are most alike, or most related. `Filters` explains the arguments."""
        filters = Filters(word_class, int(min_count), int(min_spread), names, terms)
        return self._similarity.similar(word, limit, kind, filters, lambda: self._common_terms)

    @checked
    def thesaurus(
        self,
        words: Collection[str] = (),
        *,
        limit: int = 200,
        each: int = 8,
        kind: Kind | None = None,
        word_class: str = "any",
        min_count: int = 0,
        min_spread: int = 0,
        names: bool | None = None,
        terms: bool | None = None,
    ) -> Thesaurus:
        """`similar` for each of `words`, or else for the `limit` commonest."""
        filters = Filters(word_class, int(min_count), int(min_spread), names, terms)
        return self._similarity.thesaurus(
            list(words) or int(limit), each, kind, filters, lambda: self._common_terms
        )

    @checked
    def choose(self, word: str, candidates: Collection[str], *, measure: str = "socpmi") -> Choice:
        """The candidate that is nearest to `word`."""
        return self._similarity.choose(word, list(candidates), measure)

    @checked
    def compare(self, a: str, b: str) -> Comparison:
        """SOC-PMI beside first-order PMI, the cosine of positive PMI, and LSA."""
        return self._similarity.compare(a, b)

    @checked
    def contrast(self, a: str, b: str, *, limit: int = 0, kind: Kind = "related") -> ContrastResult:
        """The neighbours that only one of two words has."""
        return self._similarity.contrast(a, b, limit, kind)

    @checked
    def pmi(self, word: str, neighbour: str) -> PmiWorking:
        """One neighbour's PMI, with the numbers put in."""
        return self._similarity.pmi_working(word, neighbour)

    @checked
    def sweep(self, a: str, b: str, *, over: str = "alpha", kind: Kind = "related") -> Sweep:
        """A pair's score across the range of alpha, delta or gamma."""
        return self._similarity.sweep(a, b, over, kind)

    @checked
    def outlier(self, text: str) -> OutlierResult:
        return self._similarity.outlier(text)

    @checked
    def textsim(self, a: str, b: str) -> TextSimilarity:
        return self._similarity.textsim(a, b)

    @checked
    def walk(self, word: str, neighbour: str, *, limit: int = 6) -> Walk:
        """The window at some occurrences of a word, to show how fb is counted."""
        return self._similarity.walk(word, neighbour, limit)

    @checked
    def suggested_pairs(self, *, limit: int = 8) -> list[tuple[str, str]]:
        return self._similarity.suggested_pairs(limit)

    @checked
    def content_words(self, prefix: str = "", *, limit: int = 10) -> tuple[str, ...]:
        """The commonest words that start with `prefix`, among those that similarity keeps."""
        return self._similarity.completions(prefix, limit)

    @checked
    def shared_lines(self, a: str, b: str, neighbours: Collection[str]) -> Concordance:
        """Where each of `neighbours` stands near `a`, and where near `b`: what made their score."""
        pairs = [(word, other) for other in neighbours for word in dict.fromkeys((a, b))]
        hits = merged([self._similarity.pair_hits(*pair) for pair in pairs])
        what = "".join(neighbours) if len(neighbours) == 1 else f"{len(neighbours)} neighbours"
        return self.lines(f"{a} or {b} + {what}", hits)

    @checked
    def use_lines(self, word: str) -> Concordance:
        """The lines behind f(W): the uses of a lemma or a term that similarity counts."""
        try:
            return Concordance(word, self.selection, self._similarity.use_hits(word), query=word)
        except QueryError as absent:
            return Concordance(word, self.selection, NO_HITS, notes=(str(absent),))

    @checked
    def slot_lines(self, slot: str) -> Concordance:
        """Every content word that fills a slot such as *the ___ of*."""
        return self.lines(slot, self._similarity.slot_hits(slot))

    @under_settings
    def _common_terms(self) -> list[str]:
        if not self._index.is_tagged:
            return self._similarity.common_pairs()
        return [
            term.term for term in self._terms.terms(MAX_TERMS, order="frequency", words="multi")
        ]
