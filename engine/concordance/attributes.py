"""The forms whose spelling, lemma or part of speech fits a regular expression."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from typing import cast

import numpy as np
import regex

from engine.arrays import Bools, Ints, blocks
from engine.errors import QueryError
from engine.index.index import Index
from engine.index.strings import Strings
from engine.languages.tags import UPOS

MAX_COPIES = 10_000
_SECONDS = 2
_SECONDS_PER_WORD = 5e-5
_WORDS_AT_A_TIME = 10_000
_PLAIN_MARKS = str.maketrans("‐‑’‘“”", "--''\"\"")
# Letters that no repeat makes optional, perhaps after a choice of letters: [Ww]ar in [Ww]ars?.
_OPENING = regex.compile(r"(?:\[(?<first>[A-Za-z]+)\])?(?<rest>[A-Za-z0-9]*)(?![?*{])|(?<rest>)")
_PENN_VERBS = "VB VBD VBG VBN VBP VBZ"
_PENN = {
    UPOS.NOUN: "NN NNS", UPOS.PROPN: "NNP NNPS", UPOS.VERB: _PENN_VERBS, UPOS.AUX: _PENN_VERBS,
    UPOS.ADJ: "JJ JJR JJS", UPOS.ADV: "RB RBR RBS", UPOS.NUM: "CD", UPOS.CCONJ: "CC",
    UPOS.DET: "DT", UPOS.ADP: "IN", UPOS.SCONJ: "IN", UPOS.INTJ: "UH",
}  # fmt: skip

Test = Callable[[str], object]


def with_word(index: Index, expression: str, any_case: bool) -> Bools:
    """The spelling is as written, though a plain apostrophe or hyphen finds a typographic one."""
    fits = _compiled(expression, any_case)
    words = _starting_with(index.words, {start.lower() for start in _openings(expression)})
    # Preprocessed text keeps its capitals among its words.
    forms = np.flatnonzero(words[index.form_word] | index.preprocessed)
    return _fitting(index, index.forms, forms, fits)


def with_lemma(index: Index, expression: str, any_case: bool) -> Bools:
    """The lemma of a name is kept in lower case, so a name is found by its capital too."""

    def forms(any_case: bool) -> Bools:
        starts = _openings(expression)
        if any_case:
            starts = {first for start in starts for first in (start[:1].lower(), start[:1].upper())}
        lemmas = np.flatnonzero(_starting_with(index.lemmas, starts))
        fits = _compiled(expression, any_case)
        return _fitting(index, index.lemmas, lemmas, fits)[index.form_lemma]

    if any_case or not regex.search(r"(?<!\\|\\[pP]\{)\p{Lu}", expression):
        return forms(any_case)
    found: Bools = forms(False) | (forms(True) & (index.form_upos == UPOS.PROPN))
    return found


def with_tag(index: Index, expression: str, any_case: bool) -> Bools:
    """Case never matters in a tag. What fits some of Penn's tags is meant as Penn's: `N.*`."""
    index.require_tags()
    fits, tags = _compiled(expression, True), list(UPOS)[1:]
    wanted = {tag for tag in tags if fits(tag.name)}
    penn = {tag: [bool(fits(name)) for name in names.split()] for tag, names in _PENN.items()}
    classes = {tag for tag, fitting in penn.items() if any(fitting)}
    if 0 < len(classes) < len(_PENN):
        wanted = classes | {tag for tag in wanted if tag.name in expression.upper()}
        if not all(all(penn[tag]) for tag in classes):
            names = "|".join(tag.name for tag in sorted(wanted))
            raise QueryError(
                f"“{expression}” is finer than the tags here, which are those of Universal "
                f'Dependencies. The nearest is [tag="{names}"].'
            )
    if not wanted:
        names = ", ".join(tag.name for tag in tags)
        raise QueryError(f"No tag fits “{expression}”. The tags are {names}.")
    return np.isin(index.form_upos, list(wanted))


def _compiled(expression: str, any_case: bool) -> Test:
    """A test of whole strings. It refuses an expression that is faulty or that runs away."""
    # The library writes out each copy that a count demands, before any timeout applies.
    counts = regex.findall(r"\{\s*(\d[\d\s]*)", expression)
    if math.prod(max(int("".join(count.split())), 1) for count in counts) > MAX_COPIES:
        raise QueryError(f"The counts in “{expression}” multiply to more than {MAX_COPIES:,}.")
    try:
        match = regex.compile(expression, regex.IGNORECASE if any_case else 0).fullmatch
    except (regex.error, ValueError, KeyError, OverflowError, RecursionError) as error:
        reason = getattr(error, "msg", "it cannot be read")
        hint = " Any letters are .* here." if expression.startswith("*") else ""
        raise QueryError(f"“{expression}” is no regular expression: {reason}.{hint}") from None
    # Timing costs more than matching, so it is spared where there is little to backtrack over.
    if not regex.search(r"[(]|(?:[*+?{].*){3}", expression, regex.DOTALL):
        return cast(Test, match)
    deadline = time.thread_time() + _SECONDS

    def timed(text: str) -> object:
        nonlocal deadline
        deadline += _SECONDS_PER_WORD
        with suppress(TimeoutError, MemoryError):
            if time.thread_time() < deadline:
                return match(text, timeout=_SECONDS)
        raise QueryError(f"“{expression}” takes too long to match. Avoid a repeat inside a repeat.")

    return timed


def _fitting(index: Index, strings: Strings, ids: Ints, fits: Test) -> Bools:
    """A flag for each of `strings`. Only those among `ids` are tried."""
    found = np.zeros(len(strings), bool)
    for block in blocks(len(ids), _WORDS_AT_A_TIME):
        if block.start:
            index.progress("Searching the vocabulary", block.start / len(ids))
        found[ids[block]] = [
            bool(fits(text) or (not text.isascii() and fits(text.translate(_PLAIN_MARKS))))
            for text in strings.take(ids[block])
        ]
    return found


def _openings(expression: str) -> set[str]:
    """Whatever fits starts with one of these, so that most of a vocabulary need not be tried."""
    if "(?" in expression:  # Flags can change what a letter means.
        return {""}
    openings = set()
    for branch in expression.split("|"):
        first, rest = _OPENING.match(branch).group("first", "rest")
        openings |= {letter + rest for letter in first} if first else {rest}
    return openings


def _starting_with(strings: Strings, openings: set[str]) -> Bools:
    found = np.zeros(len(strings), bool)
    for ids in map(strings.starting_with, openings):
        found[ids.start : ids.stop] = True
    return found
