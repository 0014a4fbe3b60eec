"""The concordance, and the commands that count a word's company."""

from engine.concordance.results.frequencies import LEVELS, MEASURES, SKETCH_WORDS, SPAN
from engine.concordance.results.lines import ORDERS, WIDTH
from engine.results.base import Result
from explorer.commands.command import Call, Command, Option, UsageError, limit

_LINES = 25
_BY = Option("by", "what makes tokens the same; a form keeps its case", "", LEVELS, "word")
_MIN_COUNT = Option("min-count", "leave out what occurs less often", "N", default=1)
_MIN_DOCUMENTS = Option("min-documents", "leave out what is in fewer documents", "N", default=1)


def _kwic(call: Call) -> Result:
    text, near, within = call.text, call["near"], call["within"]
    if near is None and within is not None:
        if len(call.words) != 2:
            raise UsageError("--within takes two words, or a query and --near WORD.")
        text, near = call.words
    return call.corpus.kwic(
        text,
        near=near,
        within=within,
        order=call["sort"],
        sample=call["sample"],
        seed=call["seed"],
        width=call["width"],
        limit=call["sample"] or _LINES if call["limit"] is None else call["limit"],
    )


def _collocates(call: Call) -> Result:
    return call.corpus.collocates(
        call.text,
        left=call["left"],
        right=call["right"],
        order=call["sort"],
        min_count=call["min-count"],
        min_documents=call["min-documents"],
        limit=call["limit"],
    )


def _sketch(call: Call) -> Result:
    return call.corpus.sketch(call.text, min_count=call["min-count"], limit=call["limit"])


def _tally(call: Call) -> Result:
    return call.corpus.tally(call.text, by=call["by"], limit=call["limit"])


def _ngrams(call: Call) -> Result:
    length, *query = call.words
    if not length.isdecimal() or len(length) > 10:
        raise UsageError("Give the number of words first, as in: ngrams 3, or ngrams 3 war")
    return call.corpus.ngrams(
        int(length),
        containing=" ".join(query) or None,
        by=call["by"],
        min_count=call["min-count"],
        min_documents=call["min-documents"],
        limit=call["limit"],
    )


COMMANDS = (
    Command(
        "kwic",
        "QUERY",
        "The corpus lines for words, with * and ? as wildcards, or for CQL",
        _kwic,
        fewest=1,
        most=None,
        options=(
            Option("near", "only with this word inside the window: the lines of fb", "WORD"),
            Option("within", "two words at most N running words apart", "N"),
            Option("sort", f"one of {', '.join(ORDERS)}", "ORDER", default="corpus"),
            Option("sample", "only N lines, drawn at random", "N", default=0),
            Option("seed", "the same seed draws the same sample", "N", default=1),
            Option("width", "tokens of context on each side", "N", default=WIDTH),
            Option("limit", f"show at most N rows, not {_LINES} or the sample; 0 shows all", "N"),
        ),
    ),
    Command(
        "collocates",
        "QUERY",
        "The lemmas that stand near a word, by how strongly it attracts them",
        _collocates,
        fewest=1,
        most=None,
        options=(
            Option("left", "running words before it", "N", default=SPAN),
            Option("right", "running words after it", "N", default=SPAN),
            Option("sort", "the measure", choices=MEASURES, default="logdice"),
            _MIN_COUNT,
            _MIN_DOCUMENTS,
            limit(25),
        ),
    ),
    Command(
        "sketch",
        "QUERY",
        "A word's modifiers, verbs, objects and prepositions",
        _sketch,
        fewest=1,
        most=None,
        options=(
            _MIN_COUNT,
            Option("limit", "words in each relation; 0 shows all", "N", default=SKETCH_WORDS),
        ),
        costly=True,
    ),
    Command(
        "tally",
        "QUERY",
        "What a query matches, commonest first",
        _tally,
        fewest=1,
        most=None,
        options=(_BY, limit(25)),
    ),
    Command(
        "ngrams",
        "N [QUERY]",
        "The commonest runs of N words, or those that hold a word",
        _ngrams,
        fewest=1,
        most=None,
        options=(_BY, _MIN_COUNT, _MIN_DOCUMENTS, limit(25)),
    ),
)
