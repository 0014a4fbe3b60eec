"""What an export says of its corpus and settings: enough to ask again, and no path."""

from dataclasses import asdict

from engine.concordance.results.lines import Concordance
from engine.errors import ExportError
from engine.evaluation.results import Evaluation
from engine.exercises.results import Exercises
from engine.glossary.results import Findings, GlossaryList, Sentences
from engine.index.opening import label_of
from engine.index.selection import Selection
from engine.parts.results import Shift, Shifts
from engine.results.base import Result, Row
from engine.results.messages import Done, Listing
from engine.results.typeset import Typeset
from engine.settings import Settings
from engine.similarity.results.pairs import ContrastResult, NeighboursResult, PmiWorking, SimResult
from engine.similarity.results.rankings import (
    Clusters,
    MeasureComparison,
    OutlierResult,
    SimilarResult,
    Sweep,
    SynonymChoice,
    TextSimilarity,
    Thesaurus,
)
from engine.similarity.similarity import Similarity
from engine.terms.results import TermDetails

_OF_SIMILARITY = ("alpha", "delta", "gamma", "overlap")
_SCORED = (
    *(
        SimResult,
        SynonymChoice,
        SimilarResult,
        Thesaurus,
        ContrastResult,
        MeasureComparison,
        Sweep,
        Clusters,
    ),
    *(OutlierResult, TextSimilarity, Shift, Shifts, TermDetails, Exercises, Typeset),
)


def about(
    result: Result, corpus: str, selection: Selection, settings: Settings, similarity: Similarity
) -> Row:
    """Each setting has the value that was in force. A glossary is a delivery, and needs none."""
    facts: Row = {
        "corpus": corpus,
        "documents": len(selection.documents),
        "words": selection.word_count,
        "language": selection.index.language.code,
    }
    if isinstance(result, GlossaryList | Findings | Sentences):
        return facts | {"where": settings.where}
    facts["preprocessed"] = selection.index.preprocessed
    used = _parameters_of(result)
    filled_in = asdict(similarity.parameters) if used else {}
    for name, value in vars(settings).items():
        if name in ("reference", "metadata"):
            facts[name] = value and label_of([value])
        elif name in used or name not in _OF_SIMILARITY:
            facts[name] = (
                sorted(value) if isinstance(value, frozenset) else filled_in.get(name, value)
            )
    return facts


def check_exportable(result: Result) -> None:
    if isinstance(result, Done) or (isinstance(result, Listing) and result.is_local):
        raise ExportError("That answer is about this machine, so it is not exported.")


def _parameters_of(result: Result) -> tuple[str, ...]:
    """Those of similarity that played a part in a result."""
    if isinstance(result, Evaluation):
        return () if result.task in ("bracketing", "terms") else _OF_SIMILARITY
    if isinstance(result, NeighboursResult | PmiWorking):
        return "alpha", "delta"
    if isinstance(result, Concordance):
        is_windowed = result.query is None and " + " in result.title
        return ("alpha",) if is_windowed and " within " not in result.title else ()
    return _OF_SIMILARITY if isinstance(result, _SCORED) else ()
