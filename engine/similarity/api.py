"""Every question about word similarity, for one selection and one choice of settings."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

import numpy as np

from engine.arrays import Floats, Ints
from engine.counts.stream import Stream
from engine.counts.windows import Target, lemma_target
from engine.errors import QueryError, SettingError
from engine.index.hits import Hits
from engine.index.selection import Selection
from engine.settings import Settings
from engine.similarity import pairs, rivals
from engine.similarity.adjacent import common_pairs
from engine.similarity.choice import choose_among
from engine.similarity.lsa import LsaSpace
from engine.similarity.nearest import MAX_TERMS, TermSource, Vocabulary
from engine.similarity.notes import word_notes
from engine.similarity.percentile import Peers
from engine.similarity.profiler import Profiler, SlotProfiler
from engine.similarity.profiles import Profile
from engine.similarity.refined import alike_parameters, parameters_for, synonymy
from engine.similarity.results.nearest import (
    NO_FILTERS,
    Candidate,
    Choice,
    Filters,
    SimilarResult,
    Thesaurus,
)
from engine.similarity.results.neighbours import ContrastResult, NeighboursResult, PmiWorking, Walk
from engine.similarity.results.pairs import KINDS, Kind, Parameters, Reading, SimResult
from engine.similarity.results.rivals import MEASURES, Comparison, Sweep
from engine.similarity.results.texts import OutlierResult, TextSimilarity
from engine.similarity.score import pair_score
from engine.similarity.slots import is_slot
from engine.similarity.suggested import suggest_pairs
from engine.similarity.targets import content_lemma, find_target
from engine.similarity.texts import Words, align_texts, content_words, find_outlier
from engine.similarity.working import explain_pmi, walk_windows

LARGE = 3_000_000
"""With more content words, counting the slots takes seconds, so `sim` waits to be asked for it."""


class Similarity:
    """Cheap to construct: tables are loaded, or built, by the first question that needs them."""

    def __init__(self, selection: Selection, settings: Settings) -> None:
        self._selection = selection
        self._index = selection.index
        self._settings = settings
        self._peers: dict[Kind, Peers] = {}
        self._vocabularies: dict[Kind, Vocabulary] = {}

    @property
    def tokens(self) -> int:
        """m: the running words that are left once stop words and numbers are dropped."""
        return self._stream.tokens

    @property
    def types(self) -> int:
        """n: the distinct lemmas among them."""
        return self._stream.types

    @cached_property
    def parameters(self) -> Parameters:
        return parameters_for(self._settings, self.tokens)

    def prepare(self) -> None:
        """Build the tables that `sim` needs."""
        _ = self._stream

    def profiler(self, kind: Kind = "related") -> Profiler:
        """What profiles words by their windows, or for `alike` by their slots."""
        if kind == "alike" and self._settings.method == "paper":
            raise QueryError("The paper has one score, over windows. “alike” needs method refined.")
        return self._slots if kind == "alike" else self._windows

    def profile(self, word: str, kind: Kind = "related") -> Profile:
        """A word's neighbours in this selection. Two selections' profiles can be scored."""
        return self.profiler(kind)(self._target(word))

    def sim(self, a: str, b: str, kind: Kind = "related") -> SimResult:
        profiler, x, y = self.profiler(kind), self._target(a), self._target(b)
        kinds = [kind]
        if (self._settings.method == "refined" and self.tokens <= LARGE) or kind == "alike":
            kinds += (other for other in KINDS if other != kind)
        readings = tuple(self._reading(x, y, each) for each in kinds)
        return pairs.explain_pair(profiler, profiler(x), profiler(y), readings)

    def score(self, a: str, b: str, measure: str = "socpmi") -> float:
        """The bare score by one of MEASURES. It refuses the same words as `sim`."""
        return self._scorer(measure)(self._target(a), self._target(b))

    def neighbours(self, word: str, limit: int = 0, kind: Kind = "related") -> NeighboursResult:
        return pairs.list_neighbours(self.profiler(kind), self.profile(word, kind), limit)

    def contrast(self, a: str, b: str, limit: int = 0, kind: Kind = "related") -> ContrastResult:
        x, y = self.profile(a, kind), self.profile(b, kind)
        return pairs.contrast_words(self.profiler(kind), x, y, limit)

    def pair_hits(self, word: str, neighbour: str) -> Hits:
        """One hit on `word` for each meeting that fb counts. The neighbour may be a slot."""
        profiler = self._slots if is_slot(neighbour) else self._windows
        return profiler.hits(self._target(word), profiler.find(neighbour))

    def use_hits(self, word: str) -> Hits:
        """The occurrences that f(W) counts."""
        return find_target(self._stream, word, stop_words=True).hits

    def slot_hits(self, slot: str) -> Hits:
        """Every content word that fills a slot."""
        if not is_slot(slot):
            raise QueryError(f"“{slot}” is not a slot. Write one like “the ___ of”.")
        return self._slots.slots.fillers(self._slots.find(slot))

    def pmi_working(self, word: str, neighbour: str) -> PmiWorking:
        profiler = self.profiler("alike" if is_slot(neighbour) else "related")
        return explain_pmi(profiler, self._target(word), profiler.find(neighbour))

    def walk(self, word: str, neighbour: str, limit: int) -> Walk:
        """Up to `limit` windows of `word`, one at a time, to show how fb is counted."""
        target, lemma = self._target(word), content_lemma(self._stream, neighbour)
        return walk_windows(self._stream, target, lemma, self.parameters.alpha, limit)

    def sweep(self, a: str, b: str, parameter: str, kind: Kind = "related") -> Sweep:
        stream, x, y = self.profiler(kind).stream, self._target(a), self._target(b)
        return pairs.sweep_pair(stream, self._settings, kind, x, y, parameter)

    def similar(
        self,
        word: str,
        limit: int = 20,
        kind: Kind | None = None,
        filters: Filters = NO_FILTERS,
        terms: TermSource = tuple,
    ) -> SimilarResult:
        """The nearest words, by default the alike. The first call profiles the vocabulary."""
        return self._vocabulary(kind).nearest(self._target(word), limit, filters, terms)

    def thesaurus(
        self,
        words: Sequence[str] | int = 500,
        per_word: int = 10,
        kind: Kind | None = None,
        filters: Filters = NO_FILTERS,
        terms: TermSource = tuple,
    ) -> Thesaurus:
        """`similar` for each of `words`, or for that many of the commonest (0 for all)."""
        vocabulary = self._vocabulary(kind)
        vocabulary.check(filters)
        heads = vocabulary.words[: words or None].tolist() if isinstance(words, int) else words
        entries, notes = [], []
        for done, head in enumerate(heads):
            self._index.progress("Writing the thesaurus", done / len(heads))
            try:
                entries.append(vocabulary.nearest(self._target(head), per_word, filters, terms))
            except QueryError as error:
                notes.append(str(error))
        return Thesaurus(tuple(entries), tuple(notes))

    def choose(self, word: str, candidates: Sequence[str], measure: str = "socpmi") -> Choice:
        """The candidate nearest to `word`. Stop words, such as *often*, may take part.

        A synonym is both related and alike, so `refined` judges by the two scores together.
        """
        scorer = self._scorer(measure)
        target = find_target(self._stream, word, stop_words=True)
        profiler = self.profiler("alike" if measure == "alike" else "related")

        def judge(typed: str) -> Candidate:
            other = find_target(self._stream, typed, stop_words=True)
            value = scorer(target, other)
            if measure not in ("socpmi", "alike"):
                return Candidate(typed, value)
            shared = pairs.leading_neighbours(profiler, profiler(target), profiler(other), 5)
            note = " ".join(word_notes(profiler(other)))
            if measure == "alike" or self._settings.method == "paper":
                return Candidate(typed, value, shared, note)
            alike = self._scorer("alike")(target, other)
            both = synonymy(value, alike, self.parameters.power)
            return Candidate(typed, both, shared, note, related=value, alike=alike)

        return choose_among(target.word, candidates, measure, judge, word_notes(profiler(target)))

    def compare(self, a: str, b: str) -> Comparison:
        """Both methods and the three rivals. The first call builds the LSA space."""
        stream, x, y = self._stream, self._target(a), self._target(b)
        refined, paper = (
            Similarity(self._selection, self._settings.changed(method=method))
            for method in ("refined", "paper")
        )
        related, by_paper, alike = (
            pairs.explain_pair(profiler, profiler(x), profiler(y), ())
            for profiler in (refined.profiler(), paper.profiler(), refined.profiler("alike"))
        )
        measures = (
            rivals.second_order(related),
            rivals.second_order(by_paper),
            rivals.first_order(stream, x, y, self.parameters.alpha),
            rivals.ppmi_cosine(stream, self._ppmi(x), self._ppmi(y)),
            rivals.lsa_cosine(stream, self._lsa, x, y),
            rivals.second_order(alike),
        )
        return Comparison(x.word, y.word, measures, related.notes)

    def outlier(self, text: str) -> OutlierResult:
        return find_outlier(self._words(text), self._unit_score)

    def textsim(self, a: str, b: str) -> TextSimilarity:
        return align_texts(self._words(a), self._words(b), self._unit_score)

    def suggested_pairs(self, limit: int = 8) -> list[tuple[str, str]]:
        return suggest_pairs(self._stream)[: limit or None]

    def common_pairs(self) -> list[str]:
        """What `similar` may list as terms in a corpus that has no tags, as mostly written."""
        found = common_pairs(self._stream, MAX_TERMS)
        return [find_target(self._stream, pair).word for pair in found]

    def completions(self, prefix: str, limit: int = 10) -> tuple[str, ...]:
        """The commonest content lemmas that start with `prefix`, whatever their capitals."""
        lemmas, word = self._index.lemmas, self._index.word_of(prefix)
        spans = map(lemmas.starting_with, {word, word.upper(), word.capitalize()})
        ids = np.unique(np.concatenate([np.arange(span.start, span.stop) for span in spans]))
        counts = self._stream.frequencies[ids]
        best = np.argsort(-counts, kind="stable")[: limit or None]
        return tuple(lemmas.take(ids[best[counts[best] > 0]]))

    @cached_property
    def _stream(self) -> Stream:
        return Stream(self._selection, self._settings)

    @cached_property
    def _windows(self) -> Profiler:
        return Profiler(self._stream, self.parameters)

    @cached_property
    def _slots(self) -> SlotProfiler:
        return SlotProfiler(self._stream, alike_parameters(self._settings, self.tokens))

    @cached_property
    def _lsa(self) -> LsaSpace:
        return LsaSpace(self._stream)

    def _vocabulary(self, kind: Kind | None) -> Vocabulary:
        kind = kind or ("related" if self._settings.method == "paper" else "alike")
        if kind not in self._vocabularies:
            self._vocabularies[kind] = Vocabulary(self.profiler(kind))
        return self._vocabularies[kind]

    def _target(self, word: str | int) -> Target:
        """The target for typed text, or for a lemma id."""
        if isinstance(word, int):
            return lemma_target(self._stream, word)
        return find_target(self._stream, word)

    def _reading(self, a: Target, b: Target, kind: Kind) -> Reading:
        profiler = self.profiler(kind)
        return self._peers.setdefault(kind, Peers(profiler)).reading(profiler(a), profiler(b))

    def _words(self, text: str) -> Words:
        return content_words(self._stream, text, lambda lemma: self._windows(self._target(lemma)))

    def _unit_score(self, a: Profile, b: Profile) -> float:
        """A score between 0 and 1, for which `paper` is scaled as `refined` is."""
        return pair_score(a, b, self.parameters, scaled=True)

    def _ppmi(self, target: Target) -> tuple[Ints, Floats]:
        return rivals.ppmi_vector(self._stream, target, self.parameters)

    def _scorer(self, measure: str) -> Callable[[Target, Target], float]:
        stream, parameters = self._stream, self.parameters
        match measure:
            case "socpmi" | "alike":
                profiler = self.profiler("alike" if measure == "alike" else "related")
                return lambda a, b: pair_score(profiler(a), profiler(b), profiler.parameters)
            case "pmi":
                return lambda a, b: rivals.first_order(stream, a, b, parameters.alpha).score
            case "ppmi-cosine":
                return lambda a, b: rivals.ppmi_cosine(stream, self._ppmi(a), self._ppmi(b)).score
            case "lsa":
                return partial(rivals.lsa_score, self._lsa)
        raise SettingError(f"The measure must be one of {', '.join(MEASURES)}, not “{measure}”.")
