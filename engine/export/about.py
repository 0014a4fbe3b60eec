"""What an export says of its corpus and settings: enough to ask again, and no path."""

from dataclasses import asdict
from importlib.metadata import version

from xxhash import xxh3_128

from engine.asking.opened import OpenCorpus
from engine.concordance.results.lines import Concordance
from engine.errors import ExportError
from engine.evaluation.results import Evaluation
from engine.glossary.results import Findings, GlossaryList, Sentences
from engine.index.opening import label_of
from engine.parts.results import Division, DocumentList, Keywords, Shift, Shifts, Stats, Trend
from engine.results.base import Result, Row
from engine.results.messages import Done, Listing
from engine.similarity.results.pairs import NeighboursResult, PmiWorking
from engine.similarity.results.rankings import (
    SecondOrderWords,
)
from engine.similarity.similarity import similarity_of
from engine.terms.results import TermDetails

_OF_SCORES = ("method", "alpha", "delta", "gamma", "overlap", "stop_words", "default_stops")
_OF_PHRASES = ("method", "fco_factor", "fcco_factor", "ficco_factor", "reference")
_OF_TERMS = (*_OF_PHRASES, "stop_list", "default_stops")
_OF_SIDES = ("against", "reference")
_OF_ALL = ("tagger", "where", "metadata", "dates")

_BY_FEATURE = {
    "engine.similarity": _OF_SCORES,
    "engine.phrases": _OF_PHRASES,
    "engine.terms": _OF_TERMS,
    "engine.concordance": (),
}


def about(result: Result, corpus: OpenCorpus) -> Row:
    """Each setting has the value that was in force. A glossary is a delivery, and needs none."""
    selection, settings, options = corpus.selection, corpus.settings, corpus.opener.options
    facts: Row = {
        "corpus": corpus.opener.label,
        "documents": len(selection.documents),
        "words": selection.word_count,
        "language": corpus.index.language.code,
    }
    if isinstance(result, GlossaryList | Findings | Sentences):
        return facts | {"where": settings.where}
    facts |= {"version": version("socpmi-explore"), "digest": _digest(corpus)}
    facts |= {name: getattr(options, name) for name in ("preprocessed", "encoding", "column")}
    used = {*_OF_ALL, *_settings_of(result)}
    filled_in = asdict(similarity_of(corpus).parameters) if "alpha" in used else {}
    if isinstance(result, SecondOrderWords):
        filled_in = asdict(result.parameters)
    for name, value in vars(settings).items():
        if name in used and name in ("reference", "metadata"):
            facts[name] = value and label_of([value])
        elif name in used:
            facts[name] = (
                sorted(value) if isinstance(value, frozenset) else filled_in.get(name, value)
            )
    return facts


def check_exportable(result: Result) -> None:
    if isinstance(result, Done) or (isinstance(result, Listing) and result.is_local):
        raise ExportError("That answer is about this machine, so it is not exported.")


def _digest(corpus: OpenCorpus) -> str:
    """Of the bytes of the files, and of which of their documents are selected."""
    digest = xxh3_128(" ".join(content for _, content in corpus.opener.found).encode())
    digest.update(corpus.selection.documents.astype("<i8").tobytes())
    return digest.hexdigest()


def _settings_of(result: Result) -> tuple[str, ...]:
    """Those that played a part in a result. One of another kind, such as a lesson, names all."""
    match result:
        case Evaluation(task=task):
            return {"bracketing": _OF_PHRASES, "terms": _OF_TERMS}.get(task, _OF_SCORES)
        case NeighboursResult() | PmiWorking():
            return tuple(name for name in _OF_SCORES if name not in ("gamma", "overlap"))
        case Concordance(query=None, title=title) if " + " in title and " within " not in title:
            return "alpha", "stop_words", "default_stops"
        case TermDetails():
            return *_OF_TERMS, *_OF_SCORES
        case Shift() | Shifts():
            return *_OF_SIDES, *_OF_SCORES
        case Keywords() | Division():
            return _OF_SIDES
        case Stats():
            return "stop_words", "default_stops"
        case Trend() | DocumentList():
            return ()
    feature = ".".join(type(result).__module__.split(".")[:2])
    return _BY_FEATURE.get(feature, (*_OF_SCORES, *_OF_TERMS))
