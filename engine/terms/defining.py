"""Which of a term's sentences say what the thing is. None is offered before a false one.

The cues of `definitions.py` find what may be a definition, quickly enough to score every
candidate. Here the few sentences of one term are read word by word.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise, takewhile

import numpy as np

from engine.arrays import Floats, among
from engine.counts.surroundings import follows, form_mask, opens_sentence
from engine.index.hits import Hits
from engine.index.index import Index, containing
from engine.index.selection import Selection
from engine.languages.tags import UPOS
from engine.terms.definitions import body_starts, is_explained, is_named
from engine.terms.examples import CONSIDERED, finite_verbs, opens_well, quotability, quoted

_LISTED, _STATED, _EQUATED, _NAMED, _APPOSED = 10, 8, 6, 5, 3
"""What each kind is worth: a glossary's entry, *X refers to*, *X is a*, *called X*, *X, a*."""
_FIRST_MENTION = 2
_FEWEST_WORDS = 3
_SHORT_CLAUSE = 15
_LONGEST_SENTENCE = 120

_DASHES = ("—", "–", "-", "--")
_OPENERS = (",", "(", ":", *_DASHES)
_NOUNS = (UPOS.NOUN, UPOS.PROPN)
_DESCRIBING = (UPOS.NOUN, UPOS.ADJ, UPOS.VERB, UPOS.ADP)
_IN_A_NOUN_PHRASE = (*_NOUNS, UPOS.DET, UPOS.ADJ, UPOS.ADV, UPOS.NUM)


@dataclass(frozen=True)
class _Word:
    text: str
    lemma: str
    upos: int
    is_finite: bool

    @property
    def is_mark(self) -> bool:
        return not any(map(str.isalnum, self.text))


def definitions_among(selection: Selection, hits: Hits, limit: int) -> tuple[Hits, list[str]]:
    """Up to `limit` definitions, best first. A term on a line of its own gives the next line."""
    index, first = selection.index, hits.starts.min(initial=len(selection.index.tokens))
    line_ends = hits.ends + follows(index, hits.ends, form_mask(index, ":."))
    heads = (hits.starts == body_starts(index, hits.starts)) & opens_sentence(index, line_ends)
    explained, named = is_explained(selection, hits), is_named(selection, hits)
    likely = heads | explained | named | follows(index, hits.ends, form_mask(index, _OPENERS))
    chosen = np.flatnonzero(likely)[:CONSIDERED]
    hits, heads = hits[chosen], heads[chosen]
    if not len(hits):
        return hits, []

    reader = _Reader(selection)
    worth: Floats = np.zeros(len(hits))
    starts, ends = hits.starts.copy(), hits.ends.copy()
    sentences = containing(index.sentence_starts, starts)
    bodies, stops = body_starts(index, starts), index.sentence_starts[sentences + 1]
    for n, (start, end) in enumerate(zip(starts.tolist(), ends.tolist(), strict=True)):
        if heads[n]:
            if _is_in_document(index, stop := int(stops[n])):
                following = reader.words(stop, int(index.sentence_starts[sentences[n] + 2]))
                worth[n] = _LISTED * reader.describes(following, needs_article=True)
                starts[n], ends[n] = stop, stop + 1
        elif stops[n] - bodies[n] <= _LONGEST_SENTENCE:
            before, after = reader.words(int(bodies[n]), start), reader.words(end, int(stops[n]))
            worth[n] = max(
                reader.as_explained(before, after) if explained[chosen[n]] else 0,
                reader.as_named(before, after) if named[chosen[n]] else 0,
                reader.as_apposed(before, after),
            )
    kept = (worth > 0) & (heads | opens_well(selection, hits))
    merit = worth + _FIRST_MENTION * (hits.starts == first)
    hits = Hits(starts, ends)[kept]
    if not len(hits):
        return hits, []
    return quoted(index, hits, merit[kept] + quotability(selection, hits) / 2, limit)


def _is_in_document(index: Index, position: int) -> bool:
    """Whether the document of the token before goes on here."""
    return (
        position < len(index.tokens) and not among(np.array([position]), index.document_starts)[0]
    )


class _Reader:
    """Each `as_` method gives the worth of one kind of definition, from the words around a term."""

    def __init__(self, selection: Selection) -> None:
        self._index, self._finite = selection.index, finite_verbs(selection)
        self._lists = selection.index.language.terminology
        self._indefinite = self._lists.articles - set(selection.index.language.definite_articles)

    def words(self, start: int, end: int) -> list[_Word]:
        index, forms = self._index, self._index.tokens[start:end]
        texts = index.words.take(index.form_word[forms])
        lemmas = index.lemmas.take(index.form_lemma[forms])
        upos, finite = index.form_upos[forms].tolist(), self._finite[forms].tolist()
        return list(map(_Word, texts, lemmas, upos, finite))

    def as_explained(self, before: list[_Word], after: list[_Word]) -> int:
        """*X is a useful tool* and *X is one part of Y* only remark on X."""
        after = list(takewhile(lambda word: word.text != ";", _unbracketed(after)))
        verb = next((n for n, word in enumerate(after) if not word.is_mark), 0)
        if any(word.text == "?" for word in after) or _size(after[verb + 1 :]) < 2:
            return 0
        if any(word.text in self._lists.context_bound for word in after[verb + 2 :][:12]):
            return 0
        # *Even if it has the funds, X measures* holds only in that case.
        if (
            any(word.is_finite for word in _last_clause(before))
            and _size(before) > 2 * _FEWEST_WORDS
        ):
            return 0
        is_copula = after[verb].upos == UPOS.AUX and after[verb + 1].upos != UPOS.VERB
        if is_copula and (
            _size(after[verb + 1 :]) <= _FEWEST_WORDS or self._remarks(after[verb + 1 :])
        ):
            return 0
        return (_EQUATED if is_copula else _STATED) - (_size(before) > 1)

    def as_named(self, before: list[_Word], after: list[_Word]) -> int:
        """What is named must be said in this sentence, and be what the sentence is about."""
        clause = _last_clause(before)
        if self._points_back(clause):
            return 0
        after = _unbracketed(after)
        last = list(takewhile(lambda word: word.upos not in _NOUNS, reversed(clause)))
        is_relative = any(word.text in self._lists.relatives for word in last[:5])
        is_predicate = any(word.upos == UPOS.AUX for word in last) and not is_relative
        # *Ceres is called a dwarf planet* gives an example, and *what is called X* says nothing.
        if self._is_bare(clause) or _is_free_relative(last):
            return 0
        # In passing, a long sentence names a thing well only with its last words.
        is_closing = not _size(after) and not any(word.upos == UPOS.PRON for word in last)
        if not is_predicate and _size(clause) > _SHORT_CLAUSE and not is_closing:
            return 0
        if not is_predicate and self._is_about_figures(clause):
            return 0
        if _size(after) and after[0].text == ")":
            return 0
        if after and not after[0].is_mark and not (is_predicate and after[0].upos not in _NOUNS):
            return 0
        if _size(after) > 0 and any(word.text in self._lists.context_bound for word in after):
            return 0
        return _NAMED + 2 * is_predicate - (_size(after) > 0)

    def as_apposed(self, before: list[_Word], after: list[_Word]) -> int:
        """*X: a part that turns*, or in passing: *X (the part that turns)*, *X, a part that*."""
        after = _unbracketed(after)
        if not after or (opener := after[0].text) not in _OPENERS:
            return 0
        # *Inequality: Measurement and Causes* is a heading.
        if not before and opener not in ",(" and self.describes(after[1:], not after[-1].is_mark):
            return _LISTED
        closers = {"(": (")",), ",": (",", ";")}.get(opener, (";", *_DASHES))
        aside = list(takewhile(lambda word: word.text not in closers, after[1:]))
        if len(aside) > 2 and aside[0].text in self._lists.relatives and aside[1].upos == UPOS.AUX:
            aside = aside[2:]
        elif opener == ",":
            # *The Sun, the Moon and* is a list, and *In a recession, a firm* opens a clause.
            is_subject = _size(before) <= 1 and not any(w.upos == UPOS.ADP for w in before)
            if not aside or aside[0].text not in self._indefinite:
                return 0
            if not is_subject and not any(word.is_finite for word in before):
                return 0
        # In *the mass of a star (the sum of its parts)*, it is not the star that is explained.
        owner = [word for word in before if word.upos != UPOS.DET][-2:]
        is_owned = len(owner) == 2 and owner[0].upos in _NOUNS and owner[1].upos == UPOS.ADP
        if self._is_about_figures(before):
            return 0
        is_whole = not before or before[-1].upos not in (*_NOUNS, UPOS.ADJ)
        fits = is_whole and not is_owned and opener != ":" and _size(aside) > _FEWEST_WORDS + 1
        return _APPOSED * (fits and self.describes(aside, needs_article=True))

    def describes(self, words: list[_Word], needs_article: bool = False) -> bool:
        """Whether these words are a noun phrase, with any clauses of its own, and no statement."""
        if _size(words) < _FEWEST_WORDS or words[0].upos not in _IN_A_NOUN_PHRASE:
            return False
        if needs_article and words[0].text not in self._lists.articles:
            return False
        return not self._remarks(words) and not any(self._main_verbs(words))

    def _main_verbs(self, words: list[_Word]) -> Iterator[_Word]:
        """The finite verbs that no relative word or conjunction accounts for."""
        open_clauses, previous = 0, words[0]
        for word in words[1:]:
            if word.text in self._lists.relatives or word.upos == UPOS.SCONJ:
                open_clauses += 1
            elif word.is_finite and previous.upos not in (UPOS.AUX, UPOS.PART, UPOS.CCONJ):
                if not open_clauses:
                    yield word
                open_clauses = max(open_clauses - 1, 0)
            previous = previous if word.upos == UPOS.ADV else word

    def _remarks(self, words: list[_Word]) -> bool:
        """Whether the noun phrase that opens these words judges a thing, or only counts it in."""
        phrase = takewhile(lambda word: word.upos in _IN_A_NOUN_PHRASE, words)
        return any({word.text, word.lemma} & self._lists.remarking for word in phrase)

    def _is_bare(self, words: list[_Word]) -> bool:
        """*The rocky ones are called* has too few words that describe or qualify."""
        telling = (word.upos in _DESCRIBING or word.text in self._lists.relatives for word in words)
        return sum(telling) <= _FEWEST_WORDS

    def _is_about_figures(self, words: list[_Word]) -> bool:
        """A sentence that names a thing in passing must not be about a date or a figure."""
        return any(word.lemma in self._lists.labels or word.upos == UPOS.NUM for word in words)

    def _points_back(self, words: list[_Word]) -> bool:
        pointing = self._lists.pointing_back - self._lists.relatives - self._lists.articles
        return any(
            word.text in pointing
            and (
                word.upos in (UPOS.DET, UPOS.ADJ)
                or (word.upos == UPOS.PRON and (place < 2 or place >= len(words) - 5))
            )
            for place, word in enumerate(words)
        )


def _is_free_relative(backwards: list[_Word]) -> bool:
    """*In what is called*: a preposition and then a pronoun stand after the last noun."""
    return (UPOS.PRON, UPOS.ADP) in pairwise(word.upos for word in backwards)


def _last_clause(words: list[_Word]) -> list[_Word]:
    return list(takewhile(lambda word: word.text != ";", reversed(words)))[::-1]


def _size(words: list[_Word]) -> int:
    return sum(not word.is_mark for word in words)


def _unbracketed(after: list[_Word]) -> list[_Word]:
    """Without a closing quotation mark, or an acronym in brackets."""
    after = after[1:] if after and after[0].text in "\"'»" else after
    return after[3:] if [word.text for word in after[:3:2]] == ["(", ")"] else after
