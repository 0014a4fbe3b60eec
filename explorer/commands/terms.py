"""Commands about terms."""

from engine.results.base import Result
from engine.terms.results.listing import ORDERS, STATUSES, TERM_CLASSES, WORDS
from engine.terms.results.wordlist import LISTED_CLASSES, WORD_LEVELS, WORD_ORDERS
from explorer.commands.command import Call, Command, Option, limit

_WORDS = Option("words", "terms of one word, of several, or both", choices=WORDS, default="all")


def _terms(call: Call) -> Result:
    return call.corpus.terms(
        limit=call["limit"],
        rejected=bool(call["all"]),
        order=call["sort"],
        contains=call.text,
        words=call["words"],
        word_class=call["class"],
        names=not call["no-names"],
        code=not call["no-code"],
        min_count=call["min-count"],
        min_documents=call["min-documents"],
        status=call["status"],
    )


def _wordlist(call: Call) -> Result:
    return call.corpus.wordlist(
        limit=call["limit"],
        order=call["sort"],
        contains=call.text,
        by=call["by"],
        word_class=call["class"],
    )


COMMANDS = (
    Command(
        "terms",
        "[TEXT]",
        "The terms, best first; only those with TEXT, if it is given",
        _terms,
        most=None,
        options=(
            Option("all", "go on through the rejected candidates"),
            Option("sort", "the order", choices=ORDERS, default="score"),
            _WORDS,
            Option("class", "only terms of this word class", choices=TERM_CLASSES, default="any"),
            Option("no-names", "leave out names"),
            Option("no-code", "leave out what is written as code or as an address"),
            Option("min-count", "leave out what occurs less often", "N", default=0),
            Option("min-documents", "leave out what is in fewer documents", "N", default=0),
            Option("status", "only what you have so decided, or not yet", "", STATUSES, "all"),
            limit(50),
        ),
    ),
    Command(
        "why",
        "PHRASE",
        "Why a phrase is or is not a term",
        lambda call: call.corpus.why(call.text),
        fewest=1,
        most=None,
    ),
    Command(
        "term",
        "PHRASE",
        "A term's examples, variants, and nested, containing and related terms",
        lambda call: call.corpus.term(call.text),
        fewest=1,
        most=None,
    ),
    Command(
        "units",
        "[TEXT]",
        "The basic text units, and the term space that they save",
        lambda call: call.corpus.units(
            limit=call["limit"], contains=call.text, words=call["words"]
        ),
        most=None,
        options=(_WORDS, limit(50)),
    ),
    Command(
        "funnel",
        "",
        "From raw noun phrases to terms: what each rule removes",
        lambda call: call.corpus.funnel(),
    ),
    Command(
        "wordlist",
        "[TEXT]",
        "The words, with frequency, keyness and spread",
        _wordlist,
        most=1,
        options=(
            Option("sort", "the order", choices=WORD_ORDERS, default="keyness"),
            Option(
                "by", "what makes tokens the same; a form keeps its case", "", WORD_LEVELS, "lemma"
            ),
            Option("class", "count only uses in this word class", "", LISTED_CLASSES, "any"),
            limit(50),
        ),
    ),
)
