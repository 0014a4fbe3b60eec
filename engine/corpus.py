"""The one door to the engine: it opens a corpus, and binds each question as a method."""

import os
import warnings
from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self

from engine.asking.binding import Command, Dotted, Question
from engine.asking.checking import checked
from engine.asking.opened import NO_STOPS, OpenCorpus, Origin, PathName, Stops
from engine.cache.store import DEFAULT_GIGABYTES, Store
from engine.errors import CorpusError, SettingError
from engine.index.opening import Opener
from engine.index.selection import Selection
from engine.languages.language import language_named
from engine.progress import Progress, Warn, no_progress
from engine.reading.documents import ReadOptions
from engine.reading.own_files import sample_decisions
from engine.reading.sources import Source
from engine.reading.texts import source_of
from engine.settings import Settings

# Importing every feature would slow each start, so only the type checker does.
if TYPE_CHECKING:
    import engine.concordance.collocates
    import engine.concordance.frequencies
    import engine.concordance.kwic
    import engine.evaluation.evaluate
    import engine.exercises.drawing
    import engine.export.exporting
    import engine.glossary.checking
    import engine.glossary.editing
    import engine.glossary.entries
    import engine.glossary.importing
    import engine.glossary.reshaping
    import engine.glossary.stops
    import engine.parts.documents
    import engine.parts.keywords
    import engine.parts.shift
    import engine.parts.trend
    import engine.phrases.contested
    import engine.phrases.questions
    import engine.similarity.choice
    import engine.similarity.clusters
    import engine.similarity.lists
    import engine.similarity.nearest
    import engine.similarity.rivals
    import engine.similarity.suggested
    import engine.similarity.sweep
    import engine.similarity.texts
    import engine.similarity.working
    import engine.storage
    import engine.terms.details
    import engine.terms.funnel
    import engine.terms.questions
    import engine.terms.verdicts
    import engine.terms.word_list
    import engine.translations.equivalents
    from engine.similarity.results.pairs import Parameters
else:
    engine = Dotted("engine")

SAMPLE = Path(__file__).parents[1] / "sample_corpus"
"""The folder of the bundled sample."""


class Corpus:
    """Files, folders or globs, indexed once and cached.

    Further keywords are the fields of `Settings`. A `limit` of 0 means none. Bad input raises a
    `SocpmiError`.
    """

    sim = Command(engine.similarity.lists.sim)
    neighbours = Command(engine.similarity.lists.neighbours)
    similar = Command(engine.similarity.nearest.similar)
    choose = Command(engine.similarity.choice.choose)
    synonyms = Command(engine.similarity.choice.synonyms)
    compare = Command(engine.similarity.rivals.compare)
    contrast = Command(engine.similarity.lists.contrast)
    opposed = Command(engine.similarity.working.opposed)
    pmi = Command(engine.similarity.working.pmi)
    sweep = Command(engine.similarity.sweep.sweep)
    outlier = Command(engine.similarity.texts.outlier)
    textsim = Command(engine.similarity.texts.textsim)
    thesaurus = Command(engine.similarity.nearest.thesaurus, costly=True)
    clusters = Command(engine.similarity.clusters.clusters)
    score = Question(engine.similarity.rivals.score)
    similarity_matrix = Question(engine.similarity.clusters.similarity_matrix)
    walk = Question(engine.similarity.working.walk)
    suggested_pairs = Question(engine.similarity.suggested.suggested_pairs)
    content_words = Question(engine.similarity.suggested.content_words)
    use_lines = Question(engine.similarity.working.use_lines)
    shared_lines = Question(engine.similarity.working.shared_lines)
    slot_lines = Question(engine.similarity.working.slot_lines)

    bracket = Command(engine.phrases.questions.bracket)
    ambiguous = Command(engine.phrases.contested.ambiguous)
    compare_phrase = Question(engine.phrases.questions.compare_phrase)
    rungs = Question(engine.phrases.questions.rungs)
    decided_by = Question(engine.phrases.contested.decided_by)
    phrase_lines = Question(engine.phrases.questions.phrase_lines)
    step_lines = Question(engine.phrases.questions.step_lines)
    count_lines = Question(engine.phrases.questions.count_lines)
    subterm_lines = Question(engine.phrases.questions.subterm_lines)

    terms = Command(engine.terms.questions.terms)
    why = Command(engine.terms.verdicts.why)
    term = Command(engine.terms.details.term)
    units = Command(engine.terms.questions.units)
    funnel = Command(engine.terms.funnel.funnel)
    wordlist = Command(engine.terms.word_list.wordlist)
    term_lines = Question(engine.terms.verdicts.term_lines)
    word_lines = Question(engine.terms.word_list.word_lines)

    kwic = Command(engine.concordance.kwic.kwic)
    collocates = Command(engine.concordance.collocates.collocates)
    sketch = Command(engine.concordance.collocates.sketch, costly=True)
    tally = Command(engine.concordance.frequencies.tally)
    ngrams = Command(engine.concordance.frequencies.ngrams)
    tally_lines = Question(engine.concordance.frequencies.tally_lines)
    ngram_lines = Question(engine.concordance.frequencies.ngram_lines)
    collocate_lines = Question(engine.concordance.collocates.collocate_lines)
    sketch_lines = Question(engine.concordance.collocates.sketch_lines)
    lemma_lines = Question(engine.concordance.kwic.lemma_lines)
    lines = Question(engine.concordance.kwic.lines)
    completions = Question(engine.concordance.kwic.completions)

    keywords = Command(engine.parts.keywords.keywords)
    trend = Command(engine.parts.trend.trend)
    shift = Command(engine.parts.shift.shift)
    stats = Command(engine.parts.documents.stats)
    documents = Command(engine.parts.documents.documents)
    division = Question(engine.parts.documents.division)
    keyword_lines = Question(engine.parts.keywords.keyword_lines)
    trend_lines = Question(engine.parts.trend.trend_lines)
    shift_lines = Question(engine.parts.shift.shift_lines)

    equivalents = Command(engine.translations.equivalents.equivalents)

    accept = Command(engine.glossary.editing.accept, acts=True)
    reject = Command(engine.glossary.editing.reject, acts=True)
    undecide = Command(engine.glossary.editing.undecide, acts=True)
    note = Command(engine.glossary.editing.note, acts=True)
    rename = Command(engine.glossary.reshaping.rename, acts=True)
    split = Command(engine.glossary.reshaping.split, acts=True)
    deprecate = Command(engine.glossary.editing.deprecate, acts=True)
    translate = Command(engine.glossary.editing.translate, acts=True)
    import_terms = Command(engine.glossary.importing.import_terms, "import", acts=True)
    check = Command(engine.glossary.checking.check)
    undo = Command(engine.glossary.editing.undo, acts=True)
    glossary = Command(engine.glossary.entries.glossary)
    define = Question(engine.glossary.editing.define)
    merge = Question(engine.glossary.reshaping.merge)
    stop = Question(engine.glossary.stops.stop)
    saved_stops = Question(engine.glossary.stops.saved_stops)
    sentences = Question(engine.glossary.entries.sentences)
    offers = Question(engine.glossary.importing.offers)
    entry = Question(engine.glossary.entries.entry)
    entry_lines = Question(engine.glossary.entries.entry_lines)
    subjects = Question(engine.glossary.entries.subjects)
    reviewed_keys = Question(engine.glossary.entries.reviewed_keys)

    evaluate = Command(engine.evaluation.evaluate.evaluate, "eval")
    exercises = Question(engine.exercises.drawing.exercises)
    export = Question(engine.export.exporting.export)
    check_export = Question(engine.export.exporting.check_export)
    cache = Question(engine.storage.cache)
    clear_cache = Question(engine.storage.clear_cache)

    @checked
    def __init__(
        self,
        *sources: Any,
        language: str | None = None,
        encoding: str | None = None,
        column: str | int | None = None,
        preprocessed: bool = False,
        cache_dir: PathName | None = None,
        cache_size: float = DEFAULT_GIGABYTES,
        decisions: PathName | None = None,
        rebuild: bool = False,
        progress: Progress = no_progress,
        warn: Warn = warnings.warn,
        **settings: Any,
    ) -> None:
        if not all(isinstance(source, str | os.PathLike | Source) for source in sources):
            raise CorpusError("Give each file or folder as an argument of its own: Corpus(*paths).")
        if not 0 <= cache_size <= 1e6:
            raise SettingError("The cache's size must be from 0 to 1000000 gigabytes.")
        chosen = Settings().changed(**settings)
        opener = Opener(
            [source if isinstance(source, Source) else os.fspath(source) for source in sources],
            ReadOptions(encoding, None if column is None else str(column), bool(preprocessed)),
            None if language is None else language_named(language),
            Store(cache_dir, warn, int(cache_size * 1e9)),
            rebuild,
            progress,
            warn,
            chosen.metadata,
        )
        origin = Origin(opener, decisions, _saved_stops, _common_terms, _decided_terms)
        self._open = OpenCorpus(origin, chosen)

    @classmethod
    def sample(cls, *, decisions: PathName | None = None, **options: Any) -> Self:
        """The bundled sample. Its decisions are found again wherever the program is installed."""
        return cls(SAMPLE, decisions=decisions or sample_decisions(), **options)

    @classmethod
    def from_texts(cls, texts: Any, *, column: str | int | None = None, **options: Any) -> Self:
        """A document for each string of a list, a dictionary or a Series, or for each record.

        Records are the rows of a DataFrame, or dictionaries. `column` names their text, and their
        other columns become fields. The key of a dictionary or a Series is the field `name`.
        """
        source, column = source_of(texts, column)
        return cls(source, column=column, **options)

    def with_settings(self, **changes: Any) -> Self:
        """The same corpus under other settings, with no rebuild. This one stays as it is."""
        other = object.__new__(type(self))
        other._open = self._open.with_settings(**changes)
        return other

    def __repr__(self) -> str:
        return f"<Corpus {self.name!r}, {self.selection.word_count:,} words>"

    @property
    def name(self) -> str:
        return self._open.opener.label

    @property
    def language(self) -> str:
        """The code of the language that was named, or else found."""
        return self._open.index.language.code

    @property
    def languages(self) -> dict[str, int]:
        """The code of each language that the documents are in, with its characters, most first."""
        return dict(self._open.index.language_sizes)

    def words_in(self, text: str) -> list[str]:
        """The words of a typed text. Spaces part them, unless the language is written without."""
        return self._open.index.words_in(text)

    @property
    def targets(self) -> tuple[str, ...]:
        """The codes of the languages that the corpus has translations in."""
        return tuple(self._open.index.translations.targets)

    @property
    def selection(self) -> Selection:
        return self._open.selection

    @property
    def settings(self) -> Settings:
        """As they were given."""
        return self._open.given

    @property
    def parameters(self) -> "Parameters":
        """The values in force, once the method has filled in what the settings leave open."""
        from engine.similarity.similarity import similarity_of

        return similarity_of(self._open).parameters

    @property
    def decisions_path(self) -> Path:
        from engine.glossary.store import glossary_of

        return glossary_of(self._open.origin).path

    @property
    def stops_in_force(self) -> Stops:
        """Each saved stop word with its list. Answers may change whenever this does."""
        return _saved_stops(self._open.origin)

    @checked
    def prepare(self, part: Literal["similarity", "phrases", "terms"]) -> None:
        """Build a part's tables now, so that its first question is quick."""
        module = "similarity" if part == "similarity" else "questions"
        import_module(f"engine.{part}.{module}").prepare(self._open)


def _saved_stops(origin: Origin) -> Stops:
    """Where no decisions were ever made, the glossary is not even imported."""
    if not origin.has_glossary:
        return NO_STOPS
    from engine.glossary.store import glossary_of

    return glossary_of(origin).contents.stops


def _decided_terms(corpus: OpenCorpus) -> Mapping[str, bool]:
    if not corpus.origin.has_glossary:
        return {}
    from engine.glossary.review import review_of

    return review_of(corpus).decided_terms()


def _common_terms(corpus: OpenCorpus) -> Sequence[str]:
    from engine.terms.questions import common_terms

    return common_terms(corpus)
