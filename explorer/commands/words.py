"""Commands about word similarity."""

from typing import Any

from engine.results.base import Result
from engine.similarity.results.nearest import WORD_CLASSES
from engine.similarity.results.pairs import Kind
from engine.similarity.results.rivals import MEASURES, SWEEP_VALUES
from explorer.commands.command import Call, Command, Option, UsageError, limit

_ALIKE = Option("alike", "by the slots that words fill, and not by their windows")
_SIMILAR = (
    Option("related", "words of the same topic, and not words that are alike"),
    Option("class", "only words of this class", choices=WORD_CLASSES, default="any"),
    Option("min-count", "only words seen at least N times", "N", default=0),
    Option("min-spread", "only words found in at least N hundredths of the corpus", "N", default=0),
    Option("names", "list names too, as is done for a name"),
    Option("terms", "list terms of several words too, as is done for a term"),
)


def _kind(call: Call) -> Kind:
    return "alike" if call["alike"] else "related"


def _filters(call: Call) -> dict[str, Any]:
    return {
        "kind": "related" if call["related"] else None,
        "word_class": call["class"],
        "min_count": call["min-count"],
        "min_spread": call["min-spread"],
        "names": call["names"] or None,
        "terms": call["terms"] or None,
    }


def _compare(call: Call) -> Result:
    if len(call.words) == 2:
        return call.corpus.compare(*call.words)
    if len(call.text.split()) < 2:
        raise UsageError('compare takes two words, or a phrase: a b c, or "a b".')
    return call.corpus.compare_phrase(call.text)


COMMANDS = (
    Command(
        "sim",
        "A B",
        "How related and how alike two words are, and why",
        lambda call: call.corpus.sim(*call.words, kind=_kind(call)),
        fewest=2,
        most=2,
        options=(_ALIKE,),
    ),
    Command(
        "neighbours",
        "WORD",
        "The words that stand near a word, or its slots",
        lambda call: call.corpus.neighbours(call.text, limit=call["limit"], kind=_kind(call)),
        fewest=1,
        most=1,
        options=(limit(25), _ALIKE),
    ),
    Command(
        "similar",
        "WORD",
        "The words most like a word, or most related to it",
        lambda call: call.corpus.similar(call.text, limit=call["limit"], **_filters(call)),
        fewest=1,
        most=1,
        options=(limit(20), *_SIMILAR),
    ),
    Command(
        "choose",
        "WORD C1 C2 …",
        "Answer a synonym question",
        lambda call: call.corpus.choose(call.words[0], call.words[1:], measure=call["measure"]),
        fewest=3,
        most=None,
        options=(Option("measure", "what to score by", choices=MEASURES, default="socpmi"),),
    ),
    Command(
        "compare",
        "A B | PHRASE",
        "SOC-PMI, or the ladder, beside rival measures",
        _compare,
        fewest=1,
        most=None,
    ),
    Command(
        "contrast",
        "A B",
        "The neighbours that only one of two words has",
        lambda call: call.corpus.contrast(
            call.words[0], call.words[1], limit=call["limit"], kind=_kind(call)
        ),
        fewest=2,
        most=2,
        options=(limit(25), _ALIKE),
    ),
    Command(
        "pmi",
        "WORD NEIGHBOUR",
        "One neighbour's PMI, with the numbers put in",
        lambda call: call.corpus.pmi(*call.words),
        fewest=2,
        most=2,
    ),
    Command(
        "sweep",
        "A B",
        "Plot a pair's score across the range of α, δ or γ",
        lambda call: call.corpus.sweep(
            call.words[0], call.words[1], over=call["over"], kind=_kind(call)
        ),
        fewest=2,
        most=2,
        options=(
            Option("over", "the parameter", choices=tuple(SWEEP_VALUES), default="alpha"),
            _ALIKE,
        ),
    ),
    Command(
        "outlier",
        "TEXT",
        "The word that fits its context least",
        lambda call: call.corpus.outlier(call.text),
        fewest=1,
        most=None,
    ),
    Command(
        "textsim",
        '"A" "B"',
        "How alike two short texts are, word by word",
        lambda call: call.corpus.textsim(*call.words),
        fewest=2,
        most=2,
    ),
    Command(
        "thesaurus",
        "[WORD …]",
        "The nearest words of each word, or of the commonest",
        lambda call: call.corpus.thesaurus(
            call.words, limit=call["limit"], each=call["each"], **_filters(call)
        ),
        most=None,
        options=(
            Option("limit", "how many of the commonest words; 0 for all", "N", default=200),
            Option("each", "how many similar words for each", "N", default=8),
            *_SIMILAR,
        ),
        costly=True,
    ),
)
