"""The one door to the engine. Each command is a method of `Corpus`."""

import os
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from engine.asking.checking import checked
from engine.asking.opened import Origin
from engine.cache.store import DEFAULT_GIGABYTES, Store
from engine.errors import CorpusError, SettingError
from engine.index.opening import Opener
from engine.languages.language import language_named
from engine.parts.results.stats import Stats
from engine.progress import Progress, Warn, no_progress
from engine.questions.clusters import ClusterQuestions
from engine.questions.company import CompanyQuestions
from engine.questions.lines import LineQuestions
from engine.questions.parts import PartQuestions
from engine.questions.phrases import PhraseQuestions
from engine.questions.storage import StorageQuestions
from engine.questions.teaching import TeachingQuestions
from engine.questions.terms import TermQuestions
from engine.questions.words import WordQuestions
from engine.reading.documents import ReadOptions
from engine.reading.own_files import sample_decisions
from engine.reading.sources import Source
from engine.reading.texts import source_of
from engine.settings import Settings

if TYPE_CHECKING:
    from engine.evaluation.results import Evaluation

SAMPLE = Path(__file__).parents[1] / "sample_corpus"
"""The folder of the bundled sample."""

PathName = str | os.PathLike[str]


class Corpus(
    WordQuestions,
    PhraseQuestions,
    TermQuestions,
    LineQuestions,
    CompanyQuestions,
    PartQuestions,
    ClusterQuestions,
    TeachingQuestions,
    StorageQuestions,
):
    """Files, folders or globs, indexed once and cached.

    Further keywords are the fields of `Settings`. A `limit` of 0 means none. Bad input raises a
    `SocpmiError`. The methods are in `engine/questions`, by subject.
    """

    @checked
    def __init__(
        self,
        *sources: Any,
        language: str = "en",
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
            language_named(language),
            Store(cache_dir, warn, int(cache_size * 1e9)),
            rebuild,
            progress,
            warn,
            chosen.metadata,
        )
        super().__init__(Origin(opener, decisions), chosen)

    @classmethod
    def sample(cls, *, decisions: PathName | None = None, **options: Any) -> "Corpus":
        """The bundled sample. Its decisions are found again wherever the program is installed."""
        return cls(SAMPLE, decisions=decisions or sample_decisions(), **options)

    @classmethod
    def from_texts(cls, texts: Any, *, column: str | int | None = None, **options: Any) -> "Corpus":
        """A document for each string of a list, a dictionary or a Series, or for each record.

        Records are the rows of a DataFrame, or dictionaries. `column` names their text, and their
        other columns become fields. The key of a dictionary or a Series is the field `name`.
        """
        source, column = source_of(texts, column)
        return cls(source, column=column, **options)

    def __repr__(self) -> str:
        return f"<Corpus {self.name!r}, {self.selection.word_count:,} words>"

    @property
    def name(self) -> str:
        return self._opener.label

    def stats(self) -> Stats:
        return Stats(
            corpus=self.name,
            language=self._index.language.name,
            documents=len(self.selection.documents),
            sentences=self.selection.sentence_count,
            words=self.selection.word_count,
            tokens=self._similarity.tokens,
            types=self._similarity.types,
        )

    @checked
    def prepare(self, part: Literal["similarity", "phrases", "terms"]) -> None:
        """Build a part's tables now, so that its first question is quick."""
        getattr(self, f"_{part}").prepare()

    @checked
    def evaluate(self, task: str, gold: PathName, *, measure: str = "socpmi") -> "Evaluation":
        """Score this corpus against a gold file."""
        from engine.evaluation.api import Evaluator
        from engine.evaluation.results import check_task

        check_task(task, measure)
        self._opener.files_read.add(os.path.realpath(gold))
        evaluator = Evaluator(self.selection, self._in_force)
        match task:
            case "pairs":
                return evaluator.pairs(self._similarity, gold, measure)
            case "synonyms":
                return evaluator.synonyms(self._similarity, gold, measure)
            case "thesaurus":
                return evaluator.thesaurus(self._similarity, gold)
            case "bracketing":
                return evaluator.bracketing(self._phrases, gold)
        return evaluator.terms(self._terms, gold)
