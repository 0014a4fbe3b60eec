"""Sentence boundaries inside paragraphs, found with array operations on the stops alone.

Each is decided from its own paragraph, so a document is split alike in any corpus.
"""

from collections.abc import Callable, Iterable

import numpy as np
import regex

from engine.arrays import Arrays, Bools, Ints, blocks
from engine.index.aside import flagged_aside, past_openings
from engine.index.flags import Flag
from engine.index.strings import Strings
from engine.languages.language import Language
from engine.languages.tokens import Shape, is_note_mark
from engine.progress import in_threads
from engine.reading.aside import Reason

_CLOSERS = "\"')]}»«*^」』》"
_OPENERS = "\"'([{«»„¿¡-—"
_QUESTIONS = "!?؟"
_UNSPACED_STOPS = "。｡।॥۔"
_ROMAN = [
    tens + ones for tens in ("", "x", "xx") for ones in "i ii iii iv v vi vii viii ix x".split()
]
_LONGEST_TRAIL = 12

_IS_INITIALISM = regex.compile(r"(?:\p{L}{1,2}\.-?){2,}").fullmatch
_IS_ORDINAL = regex.compile(r"\d{1,3}|\d\d?\.\d\d?").fullmatch


class _FormClasses:
    """For each kind of token that bears on a boundary, a flag for every form."""

    def __init__(self, vocabulary: Arrays, language: Language) -> None:
        self._form_word = vocabulary["form_word"]
        self._words = Strings(vocabulary, "words")
        words, shapes = self._words.tolist(), vocabulary["form_shape"]
        in_prose = vocabulary["form_aside"] != Reason.CODE
        self.lower = (shapes == Shape.LOWER) & in_prose
        self.number = shapes == Shape.NUMBER
        self.title = shapes == Shape.CAPITALISED
        self.capital = self.title | (shapes == Shape.UPPER)
        self.word = shapes < Shape.NUMBER

        self.full_stop = self._among(".")
        self.question = self._among(_QUESTIONS)
        self.unspaced_stop = self._among(_UNSPACED_STOPS)
        if language.segmenter:
            self.unspaced_stop |= self.question
        with_stop = self._words.take(np.flatnonzero(self._words.holding(".")))
        dotted = [word for word in with_stop if word.endswith(".")]
        self.ellipsis = self._among(word for word in dotted if word.startswith(".."))
        self.initialism = self._among(filter(_IS_INITIALISM, dotted))
        self.mark = self.full_stop | self.question | self.ellipsis
        # A file that brings its own sentences keeps them.
        self.any_stop = self.mark | self.initialism | self.unspaced_stop
        self.any_stop &= (vocabulary["form_annotation"] == 0) & in_prose

        self.closer, self.opener = self._among(_CLOSERS), self._among(_OPENERS)
        self.guillemet, self.dash = self._among("»"), self._among("-—")
        self.left_bracket, self.right_bracket = self._among("["), self._among("])")
        self.parenthesis = self._among("(")
        self.comma = self._among(",;:")
        self.note = self._where(shapes == Shape.OTHER, is_note_mark)

        lengths = np.fromiter(map(len, words), np.int64, len(words))[self._form_word]
        self.letter = self.word & (lengths == 1)
        self.short = np.fromiter(map(str.isalpha, words), bool)[self._form_word] & (lengths <= 5)
        self.initials = self.letter | self._among(word for word in dotted if word[0].isalpha())
        self.ordinal = self._where(self.number & (lengths <= 5), _IS_ORDINAL) | self._among(_ROMAN)
        self.abbreviation = self._among(language.abbreviations)
        self.final_abbreviation = self._among(language.final_abbreviations)
        self.number_abbreviation = self._among(language.number_abbreviations)
        self.function_word = self._among(language.stop_words)

    def _among(self, words: Iterable[str]) -> Bools:
        chosen = np.zeros(len(self._words), bool)
        chosen[[id for id in map(self._words.find, words) if id is not None]] = True
        return np.take(chosen, self._form_word)

    def _where(self, forms: Bools, test: Callable[[str], object]) -> Bools:
        passed = forms.copy()
        passed[forms] = [bool(test(word)) for word in self._words.take(self._form_word[forms])]
        return passed


def mark_sentences(tokens: Ints, flags: Ints, vocabulary: Arrays, language: Language) -> None:
    """Set `Flag.SENTENCE` on the token after each stop that ends a sentence.

    A label is a sentence of its own, or the capital after it would be taken for a name's.
    """
    text = _Text(tokens, flags, _FormClasses(vocabulary, language), language)

    def starts_in(block: slice) -> Ints:
        stops = np.flatnonzero(text.kind.any_stop.take(tokens[block])) + block.start
        return text.sentence_starts(stops)

    for starts in in_threads(starts_in, blocks(len(tokens))):
        flags[starts] |= int(Flag.SENTENCE)
    if len(aside := flagged_aside(flags)):
        opens = flags[aside] & int(Flag.SENTENCE) > 0
        flags[past_openings(flags, aside, opens)] |= int(Flag.SENTENCE)


class _Text:
    """Each method takes an array of positions, and answers for all of them."""

    def __init__(self, tokens: Ints, flags: Ints, kind: _FormClasses, language: Language) -> None:
        self._tokens, self._flags, self._language = tokens, flags, language
        self.kind = kind
        paragraphs = (
            np.flatnonzero(flags[block] & int(Flag.PARAGRAPH)) + block.start
            for block in blocks(len(flags))
        )
        self._paragraph_starts = np.concatenate([[0], *paragraphs])

    def sentence_starts(self, stops: Ints) -> Ints:
        kind, starts = self.kind, self._past_trail(stops)
        first = starts
        for _ in range(3):
            first = first + kind.opener[self._form(first)]
        stop, after = self._form(stops), self._form(first)
        has_trail = starts > stops + 1

        ends = np.select(
            [kind.full_stop[stop], kind.initialism[stop], kind.ellipsis[stop]],
            [
                self._full_stop_ends(stops, first, has_trail),
                self._opens_clearly(first) | (kind.final_abbreviation[stop] & kind.title[after]),
                kind.capital[after],
            ],
            # “Why?” he asked.
            default=~(kind.lower[after] & has_trail),
        )
        # Where the space is missing, only a capital shows a new sentence: closed.Pressure
        ends &= ~self._glued(starts) | kind.title[after]
        # Two commas are a Dutch opening quotation mark.
        ends &= ~kind.comma[after] | kind.comma[self._form(first + 1)]
        ends &= ~kind.mark[self._form(starts)]
        found: Ints = starts[(ends | kind.unspaced_stop[stop]) & (starts < len(self._tokens))]
        return found

    def _full_stop_ends(self, stops: Ints, first: Ints, has_trail: Bools) -> Bools:
        kind, before, after = self.kind, self._form(stops - 1), self._form(first)
        paragraph = self._paragraph_starts[
            np.searchsorted(self._paragraph_starts, stops, "right") - 1
        ]
        # Where sentences start with a capital, a small letter betrays an unlisted abbreviation.
        runs_on = kind.lower[after] & kind.short[before] & ~kind.function_word[before]
        runs_on |= kind.lower[after] & has_trail
        runs_on &= kind.capital[self._form(paragraph)]
        is_ordinal = kind.ordinal[before] & ~kind.lower[before] & self._language.dotted_ordinals
        earlier = self._form(stops - 2)
        opens = (paragraph == stops - 1) | (kind.mark[earlier] & ~self._glued(stops - 1))
        # A unit or a variable, as against one letter of “z. B.”
        is_symbol = kind.letter[before] & ~kind.abbreviation[before] & ~kind.full_stop[earlier]
        is_symbol |= kind.abbreviation[before] & kind.number[earlier]
        is_symbol &= kind.lower[before] & (not self._language.capitalises_nouns)
        is_aside = kind.parenthesis[self._form(first - 1)] & ~kind.function_word[after]
        cases: list[tuple[Bools, Bools | bool]] = [
            (~self._glued(stops), True),
            (kind.ordinal[before] & opens, False),  # 1. Scope
            (is_symbol, kind.capital[after] & ~kind.initials[after] | self._opens_clearly(first)),
            (kind.abbreviation[before] | is_ordinal, self._opens_clearly(first)),
            (kind.letter[before] & kind.lower[before], self._opens_clearly(first)),  # p. 5
            (kind.final_abbreviation[before], kind.title[after] & ~is_aside),
            # The tokeniser has kept the stop of an initial, so this capital is a letter.
            (kind.letter[before], kind.capital[after] & ~is_aside),
            (kind.number_abbreviation[before] & kind.number[after], False),
        ]
        ends: Bools = np.select([case for case, _ in cases], [end for _, end in cases], ~runs_on)
        return ends

    def _opens_clearly(self, positions: Ints) -> Bools:
        """Only the start of a sentence explains a capital on a function word."""
        kind, form = self.kind, self._form(positions)
        is_initial = kind.letter[form] & kind.full_stop[self._form(positions + 1)]
        opens: Bools = kind.capital[form] & kind.function_word[form] & ~is_initial
        return opens

    def _past_trail(self, stops: Ints) -> Ints:
        """The position after what still belongs to a stop: closing marks, dashes and citations."""
        kind, ends = self.kind, stops + 1
        # In “erosion.14 The” the number is a citation, and in “p.14 The” it is not.
        before = self._form(stops - 1)
        cites = kind.word[before] & ~(kind.abbreviation | kind.number_abbreviation)[before]
        cites = (cites & ~kind.letter[before]) | (kind.closer[before] & self._glued(stops))
        going, bracketed = np.arange(len(stops)), np.zeros(len(stops), bool)
        for _ in range(_LONGEST_TRAIL):
            at = ends[going]
            form, glued = self._form(at), self._glued(at)
            attached = kind.closer[form] & ~(kind.dash[self._form(at - 1)] & self._glued(at + 1))
            bracket = kind.left_bracket[form]
            bracket |= kind.parenthesis[form] & kind.number[self._form(at + 1)]
            attached |= kind.dash[form] | bracket
            attached |= kind.number[form] & cites[going]
            # French sets a space before its closing quotation mark.
            apart = kind.note[form] | kind.guillemet[form]
            apart &= ~self._glued(at + 1) | ~kind.word[self._form(at + 1)]
            goes_on = np.where(glued, attached | kind.note[form], apart) | bracketed
            goes_on &= self._flags.take(at, mode="clip") & int(Flag.PARAGRAPH) == 0
            bracketed = (bracketed | bracket) & ~kind.right_bracket[form]
            going, bracketed = going[goes_on], bracketed[goes_on]
            ends[going] += 1
        return ends

    def _form(self, positions: Ints) -> Ints:
        return self._tokens.take(positions, mode="clip")

    def _glued(self, positions: Ints) -> Bools:
        return self._flags.take(positions, mode="clip") & int(Flag.GLUED) > 0
