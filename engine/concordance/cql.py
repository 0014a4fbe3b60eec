"""The core of CQL, the query language of CQPweb and Sketch Engine."""

from collections.abc import Iterator
from functools import cache
from typing import Any, cast

import lark
import numpy as np
import regex

from engine.arrays import Bools
from engine.concordance import attributes
from engine.concordance.patterns import (
    LONGEST_MATCH,
    Choice,
    Pattern,
    Repeat,
    Series,
    Token,
    lengths,
    steps,
)
from engine.errors import QueryError
from engine.index.index import Index
from engine.languages.tokens import tidy

MAX_LENGTH = 2_000
MAX_DEPTH = 20
MAX_STEPS = 5_000

# A value may lack its quotation marks, because a shell so easily takes them.
_GRAMMAR = r"""
    start: choice _WITHIN_SENTENCE? ";"?
    ?choice: series ("|" series)*
    ?series: repeat+
    ?repeat: atom TIMES?
    ?atom: token | "(" choice ")"
    token: "[" either? "]" | word
    word: STRING [FLAGS]

    ?either: both ("|" both)*
    ?both: factor ("&" factor)*
    ?factor: test | "!" factor -> negation | "(" either ")"
    test: ATTRIBUTE OPERATOR (STRING | BARE) [FLAGS]

    ATTRIBUTE: /\w+/
    OPERATOR: /!?==?/
    STRING: /"(\\.|[^"\\])*"/ | /'(\\.|[^'\\])*'/ | /“[^”]*”/
    BARE: /[^\s\[\]()&=%"'“]+/
    FLAGS: /%\w*/
    TIMES: /[?*+]/ | /\{\s*(\d+\s*(,\s*\d*)?|,\s*\d+)\s*\}/
    _WITHIN_SENTENCE: /within\s+(s\b|<s\s*\/>)/
    %ignore /\s+/
"""
_ATTRIBUTES = {
    "word": attributes.with_word,
    "lemma": attributes.with_lemma,
    "tag": attributes.with_tag,
    "pos": attributes.with_tag,
}
_EXPECTED = {
    "RSQB": "]",
    "RPAR": ")",
    "AMPERSAND": "&",
    "LSQB": "[",
    "ATTRIBUTE": "word, lemma or tag",
    "OPERATOR": "= or !=",
    "STRING": "a value between quotation marks",
    "TIMES": "a count such as {1,3}",
}
_EXCERPT = 30

Tree = lark.Tree[lark.Token]


def pattern_of(index: Index, query: str) -> Pattern:
    """The pattern that a query stands for. A mistake is refused with its place."""
    pattern = _Reader(index, query).pattern()
    fewest, _ = lengths(pattern)
    if not fewest:
        raise QueryError("Every part of this query is optional. Require at least one token.")
    if fewest > LONGEST_MATCH:
        raise QueryError(f"A match may be at most {LONGEST_MATCH} tokens long.")
    if steps(pattern) > MAX_STEPS:
        raise QueryError("This query has too many repeats. Put a count such as {0,3} for * or +.")
    return pattern


def unmet_tests(index: Index, query: str) -> Iterator[str]:
    """A sentence for each value in a query that nothing in the corpus has."""
    for tree in _Reader(index, query).tree.iter_subtrees():
        if tree.data in ("word", "test"):
            attribute, operator, value, flags = _parts_of_test(tree)
            forms, text = _ATTRIBUTES[attribute], _expression(operator, value)
            if "!" not in operator and not forms(index, text, bool(flags)).any():
                hint = " With %c after it, one does." if forms(index, text, True).any() else ""
                hint += " Each token needs brackets of its own." if " " in text.strip() else ""
                yield f"No {attribute} in this corpus fits “{_unquoted(value)}”.{hint}"


@cache
def _parser() -> lark.Lark:
    return lark.Lark(_GRAMMAR, parser="lalr")


class _Reader:
    def __init__(self, index: Index, query: str) -> None:
        if len(query) > MAX_LENGTH:
            raise QueryError(f"A CQL query may be at most {MAX_LENGTH:,} characters long.")
        self._index, self._query = index, tidy(query)
        self.tree = self._parsed()

    def pattern(self) -> Pattern:
        return self._pattern(_branches(self.tree)[0], 0)

    def _parsed(self) -> Tree:
        parser: Any = _parser().parse_interactive(self._query)
        try:
            return cast(Tree, parser.resume_parse())
        except lark.UnexpectedInput as error:
            ended = isinstance(error, lark.UnexpectedToken) and error.token.type == "$END"
            place = len(self._query) if ended else error.pos_in_stream or 0
        accepted = parser.accepts()
        if "STRING" in accepted and self._query[place:].startswith(tuple("\"'“")):
            raise self._mistake(place, "This quotation mark is never closed.")
        wanted = [text for name, text in _EXPECTED.items() if name in accepted]
        raise self._mistake(place, f"Expected {', or '.join(wanted) or 'the end'}.")

    def _pattern(self, tree: Tree, depth: int) -> Pattern:
        if tree.data == "token":
            conditions = [self._forms(branch, depth) for branch in _branches(tree)]
            return Token(conditions[0] if conditions else np.ones(len(self._index.forms), bool))
        parts = tuple(self._pattern(branch, _deeper(depth)) for branch in _branches(tree))
        if tree.data == "repeat":
            return Repeat(parts[0], *self._counts(_leaves(tree)[0]))
        return Series(parts) if tree.data == "series" else Choice(parts)

    def _forms(self, tree: Tree, depth: int) -> Bools:
        if tree.data in ("word", "test"):
            return self._tested(tree)
        parts = [self._forms(branch, _deeper(depth)) for branch in _branches(tree)]
        if tree.data == "negation":
            return ~parts[0]
        joined: Bools = (np.logical_and if tree.data == "both" else np.logical_or).reduce(parts)
        return joined

    def _tested(self, tree: Tree) -> Bools:
        attribute, operator, value, flags = _parts_of_test(tree)
        if attribute not in _ATTRIBUTES:
            problem = f"A token has a word, a lemma and a tag, but no “{attribute}”."
            raise self._mistake(_leaves(tree)[0].start_pos, problem)
        if flags not in (None, "%c"):
            raise self._mistake(_leaves(tree)[-1].start_pos, "The only flag is %c, for any case.")
        try:
            forms = _ATTRIBUTES[attribute](self._index, _expression(operator, value), bool(flags))
        except QueryError as error:
            raise self._mistake(value.start_pos, str(error)) from None
        return ~forms if "!" in operator else forms

    def _counts(self, times: lark.Token) -> tuple[int, int]:
        written = {"?": "0,1", "*": "0,", "+": "1,"}.get(times, times[1:-1])
        bounds = [bound.strip() for bound in written.split(",")]
        fewest, most = int(bounds[0] or 0), int(bounds[-1] or LONGEST_MATCH)
        if max(fewest, most) > LONGEST_MATCH:
            raise self._mistake(times.start_pos, f"A count may be at most {LONGEST_MATCH}.")
        if fewest > most:
            raise self._mistake(times.start_pos, "The smaller count comes first.")
        return fewest, most

    def _mistake(self, place: int | None, problem: str) -> QueryError:
        query, place = self._query, place or 0
        before = "…" * (place > _EXCERPT) + query[max(place - _EXCERPT, 0) : place]
        after = query[place : place + _EXCERPT] + "…" * (place + _EXCERPT < len(query))
        excerpt = " ".join(f"{before}▶{after}".split())
        return QueryError(f"{problem} At character {place + 1}: {excerpt}")


def _deeper(depth: int) -> int:
    if depth == MAX_DEPTH:
        raise QueryError(f"A CQL query may be nested at most {MAX_DEPTH} deep.")
    return depth + 1


def _branches(tree: Tree) -> list[Tree]:
    return [child for child in tree.children if isinstance(child, lark.Tree)]


def _leaves(tree: Tree) -> list[lark.Token]:
    return [child for child in tree.children if isinstance(child, lark.Token)]


def _parts_of_test(tree: Tree) -> tuple[str, str, lark.Token, str | None]:
    """The attribute, the operator, the value and the flags. A bare string tests the word."""
    leaves = _leaves(tree)
    attribute, operator = ("word", "=") if tree.data == "word" else leaves[:2]
    value, *flags = leaves if tree.data == "word" else leaves[2:]
    return attribute.lower(), operator, value, flags[0] if flags else None


def _expression(operator: str, value: lark.Token) -> str:
    """After `==` a value is literal, but for a backslash before a quotation mark or a backslash."""
    if not operator.endswith("=="):
        return _unquoted(value)
    literal = regex.sub(r"""\\(["'\\])""", r"\1", _unquoted(value))
    return str(regex.escape(literal, literal_spaces=True))


def _unquoted(value: lark.Token) -> str:
    return value[1:-1] if value.type == "STRING" else str(value)
