"""Two commands whose words mean more than their question's parameters."""

from collections.abc import Collection
from dataclasses import replace
from typing import Annotated

from engine import Corpus, Result
from engine.asking.declaring import Argument
from explorer.commands.command import Call, Subcommand, UsageError


def _read_kwic(call: Call) -> Call:
    """`--within` may take the second of two words for `--near`, and a sample is shown whole."""
    options = call.options
    if options.get("sample"):
        options = {"limit": options["sample"]} | options
    if "within" not in options or "near" in options:
        return replace(call, options=options)
    if len(call.words) != 2:
        raise UsageError("--within takes two words, or a query and --near WORD.")
    return replace(call, words=call.words[:1], options=options | {"near": call.words[1]})


def _compare(
    call: Call, words: Annotated[Collection[str], Argument("A B | PHRASE", rest=True)]
) -> Result:
    """SOC-PMI, or the ladder, beside rival measures."""
    if len(words) == 2:
        return call.corpus.compare(*words)
    if len(call.corpus.words_in(phrase := " ".join(words))) < 2:
        raise UsageError('compare takes two words, or a phrase: a b c, or "a b".')
    return call.corpus.compare_phrase(phrase)


KWIC = Subcommand("kwic", Corpus.kwic, "kwic", reads=_read_kwic)
COMPARE = Subcommand("compare", _compare)
