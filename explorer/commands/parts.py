"""Commands that compare parts of a corpus, and one that sorts words into groups."""

from typing import get_args

from engine.parts.results.keywords import ORDERS, WordClass
from engine.parts.results.shift import MIN_COUNT
from engine.results.base import Result
from engine.similarity.results.pairs import Kind
from explorer.commands.command import Call, Command, Option, limit

_ALIKE = Option("alike", "by the slots that words fill, and not by their windows")


def _kind(call: Call) -> Kind:
    return "alike" if call["alike"] else "related"


def _keywords(call: Call) -> Result:
    return call.corpus.keywords(
        order=call["sort"],
        word_class=call["class"],
        min_count=call["min-count"],
        limit=call["limit"],
    )


def _trend(call: Call) -> Result:
    return call.corpus.trend(call.words, by=call["by"], step=call["step"], limit=call["limit"])


def _shift(call: Call) -> Result:
    return call.corpus.shift(
        call.text or None, kind=_kind(call), min_count=call["min-count"], limit=call["limit"]
    )


COMMANDS = (
    Command(
        "keywords",
        "",
        "The words that the selected documents, or the others, use more",
        _keywords,
        options=(
            Option("sort", "by G², or by log ratio", choices=ORDERS, default="ll"),
            Option("class", "count only uses in this class", "", get_args(WordClass), "any"),
            Option("min-count", "only words seen N times on either side", "N", default=1),
            limit(40),
        ),
    ),
    Command(
        "trend",
        "QUERY...",
        "A chart of how often each query is found, by year or another field",
        _trend,
        fewest=1,
        most=None,
        options=(
            Option("by", "the field; otherwise year, date, folder or file", "FIELD"),
            Option("step", "put N numbers in each group: 10 gives decades", "N", default=0),
            limit(0),
        ),
    ),
    Command(
        "shift",
        "[W]",
        "A word's neighbours on two sides, or the words that moved most",
        _shift,
        most=None,
        options=(
            _ALIKE,
            Option("min-count", "list words seen N times on each side", "N", default=MIN_COUNT),
            limit(25),
        ),
    ),
    Command(
        "clusters",
        "W1 W2...",
        "Sort words into groups, with the score of each pair",
        lambda call: call.corpus.clusters(call.words, count=call["count"], kind=_kind(call)),
        fewest=2,
        most=None,
        options=(_ALIKE, Option("count", "how many; 0 finds the clearest", "N", default=0)),
    ),
)
