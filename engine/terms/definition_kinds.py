"""The kinds of definition, each told by the words around one use of a term."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise, takewhile

from engine.languages.language import Language
from engine.languages.tags import UPOS
from engine.terms.phrasing import (
    FEWEST_WORDS,
    NOUNS,
    QUOTES,
    Phrasing,
    Word,
    Words,
    last_clause,
    size,
    unbracketed,
    until,
)

_LISTED, _STATED, _EQUATED, _NAMED, _DESCRIBED, _APPOSED = 10, 8, 6, 5, 4, 3
"""What each kind is worth: a glossary's entry, *X refers to*, *X is a*, *called X*, *X measures*
and *X, a*."""
_SHORT_CLAUSE = 15
_EARLY = 7

_DASHES = ("—", "–", "-", "--")
OPENERS = (",", "(", ":", "=", *_DASHES)
"""What may stand between a term and its description."""


@dataclass(frozen=True)
class Use:
    """A term in its sentence. The author may have marked it, and a cue may explain or name it."""

    before: Words
    term: Words
    after: Words
    is_marked: bool
    is_explained: bool
    is_named: bool


class Judge:
    """Gives what a use is worth as a definition, which is 0 unless it is clearly one."""

    def __init__(self, language: Language) -> None:
        self._lists = lists = language.terminology
        self._phrasing = Phrasing(lists)
        self._indefinite = lists.articles - set(language.definite_articles)
        self._naming_words = _vocabulary(lists.naming_cues)
        understanding = _vocabulary(cue.split()[0] for cue in lists.understanding_cues)
        self.later_cues = lists.describing_verbs | lists.closing_cues | understanding
        """The words after a term that make it worth judging, beyond the cues that rank it."""

    def sentence(self, use: Use) -> int:
        """A question or the lead-in to a list defines nothing."""
        after = unbracketed(use.after)
        if any(word.text == "?" for word in after) or (after and after[-1].text == ":"):
            return 0
        kinds = (self._as_run_in, self._as_stated, self._as_named, self._as_apposed)
        return max(kind(use, after) for kind in kinds)

    def entry(self, head: Use, below: Words, is_listed: bool) -> int:
        """A term on a line of its own, over a noun phrase. A heading stands over prose.

        Headings have capitals, so under a listed term that has none, a statement about it will do.
        """
        if below[-1].text in ("?", ":", "...") or self._phrasing.is_circular(below, head.term):
            return 0
        is_whole = below[-1].text == "."
        if not (head.is_marked or is_listed):
            fits = is_whole and below[0].text in self._lists.articles and not _holds(below, head)
            return _LISTED if fits and self._phrasing.describes(below) else 0
        if self._phrasing.glosses(below):
            return _LISTED
        is_about_it = head.term[0].written.islower() and _holds(below[:_EARLY], head)
        return _NAMED if is_about_it and is_whole and not self._phrasing.points_out(below) else 0

    def _as_run_in(self, use: Use, after: Words) -> int:
        """*X: a part that turns*. Without an article or a mark, *X: repair of it* is a label."""
        if use.before or not after or after[0].text in (",", "("):
            return 0
        text = after[1:] if after[0].text in OPENERS else after
        if not self._phrasing.glosses(text) or self._phrasing.is_circular(text, use.term):
            return 0
        has_article, is_whole = text[0].text in self._lists.articles, text[-1].text == "."
        if text is after:  # Only a capital shows where the term ends.
            fits = is_whole and text[0].written.istitle() and (use.is_marked or has_article)
        elif not is_whole and 2 * sum(word.written[0].islower() for word in text) < size(text):
            fits = False  # A title and its subtitle.
        else:
            fits = use.is_marked or has_article or (is_whole and size(text) > FEWEST_WORDS + 1)
        return _LISTED if fits else 0

    def _as_stated(self, use: Use, after: Words) -> int:
        """*X is a useful tool* and *X is one part of Y* only remark on X."""
        after, lists = until(after, ";"), self._lists
        before = last_clause([word for word in use.before if word.text not in QUOTES])
        article = before.pop().text if before and before[-1].text in lists.articles else ""
        if size(after) < FEWEST_WORDS or self._phrasing.points_out(before):
            return 0
        if any(word.lemma in lists.labels for word in before):  # *In the figure, X is*
            return 0
        if [word.upos for word in before] == [UPOS.ADP]:  # *Unter X versteht man*
            return _STATED if _opens_with(after, lists.understanding_cues) else 0
        # *Even if it has the funds, X measures* holds only in that case.
        if any(word.is_finite for word in before) and size(before) > 2 * FEWEST_WORDS:
            return 0
        verb, *said = after
        is_copula = verb.upos == UPOS.AUX and said[0].upos != UPOS.VERB
        if verb.is_mark or self._phrasing.points_out(said[1:12] if is_copula else said[1:7]):
            return 0
        if verb.text in lists.describing_verbs or not use.is_explained:
            # *The axis measures* is about one axis, and *An axis measures* about any.
            is_general = use.is_marked or article in self._indefinite
            if use.is_explained and not self._phrasing.is_about_figures(said):
                is_general |= not article or said[0].upos == UPOS.ADP
            describes = verb.text in lists.describing_verbs or (
                use.is_marked and bool(article) and verb.is_finite and verb.upos == UPOS.VERB
            )
            fits = is_general and describes and not before and size(said) > FEWEST_WORDS
            return _DESCRIBED if fits and not self._phrasing.remarks(said) else 0
        if is_copula and not self._phrasing.classifies(said):
            return 0
        # *X is defined inductively* tells how, and *X refer to that as* has the verb's plain sense.
        tells_how = verb.upos == UPOS.AUX and said[1].upos in (UPOS.ADV, UPOS.ADJ)
        refers_back = (
            said[0].upos == UPOS.ADP and said[1].text in lists.pointing_back - lists.articles
        )
        if not is_copula and (tells_how or refers_back):
            return 0
        return (_EQUATED if is_copula else _STATED) - (size(before) > 0)

    def _as_named(self, use: Use, after: Words) -> int:
        """What is named must be described in this sentence. Bold needs no verb that names."""
        lists, phrasing = self._lists, self._phrasing
        clause, cue = self._without_cue(last_clause(use.before))
        is_verb_last = bool(after) and after[0].text in lists.closing_cues
        after = after[1:] if is_verb_last else after
        # *The name of X* and *short term X* have a cue, but no verb.
        has_verb = any(word.upos in (UPOS.VERB, UPOS.AUX, UPOS.ADJ) for word in cue)
        is_called = is_verb_last or (use.is_named and (has_verb or use.is_marked))
        is_predicate = self._is_predicate(clause, cue, ends=not size(after))
        if not (is_called or (use.is_marked and is_predicate)):
            return 0
        if phrasing.points_back(clause + cue) or phrasing.points_out(clause[:-2] + after[:12]):
            return 0
        if self._says_next(after, has_subject=bool(size(clause))):
            return _NAMED + 2
        if size(after) and (not is_called or self._goes_on(after)):
            return 0
        if is_predicate or (is_verb_last and not size(after)):
            # *Ceres was a planet, but is called an asteroid* gives an example.
            fits = not phrasing.is_bare(clause) and clause[-1].upos != UPOS.CCONJ
            fits &= not phrasing.points_out(clause)
            return _NAMED + 2 - (size(after) > 0) if fits else 0
        # A long sentence names a thing well only with its last words, and a list has many names.
        if size(after) and (
            after[0].text not in (",", "(", ";", *_DASHES)
            or size(clause) > _SHORT_CLAUSE
            or after[1].upos in (*NOUNS, UPOS.ADJ)
        ):
            return 0
        return _NAMED - (size(after) > 0) if self._ends_in_description(clause, use.is_marked) else 0

    def _is_predicate(self, clause: Words, cue: Words, ends: bool) -> bool:
        """*Is called X*, or *nennt man X* as the only verb, against *a pattern we call X*."""
        last = cue if clause and clause[-1].is_finite else clause[-2:] + cue
        if any(word.text in self._lists.relatives - self._lists.articles for word in last):
            return False
        tags = {word.upos for word in cue}
        is_active = UPOS.PRON in tags and ends and not any(self._phrasing.main_verbs(clause))
        return UPOS.AUX in tags or is_active

    def _goes_on(self, after: Words) -> bool:
        """Whether the name is longer than the term: *called the law of demand*."""
        if after[0].text in self._lists.genitives:
            return len(after) > 1 and after[1].upos != UPOS.DET
        return after[0].upos in NOUNS

    def _as_apposed(self, use: Use, after: Words) -> int:
        """In passing: *X (the part that turns)*, *X, a part that*, *X, which is a part*."""
        before, lists = use.before, self._lists
        if not after or (opener := after[0].text) not in (",", "(", *_DASHES):
            return 0
        if sum(w.text == "(" for w in before) > sum(w.text == ")" for w in before):
            return 0
        closers = {"(": (")",), ",": (",", ";")}.get(opener, (";", *_DASHES))
        aside = until(after[1:], *closers)
        if len(aside) > 2 and aside[0].text in lists.relatives and aside[1].upos == UPOS.AUX:
            aside = self._phrasing.core(until(after[3:], *closers[-1:]))
            if not aside or aside[0].upos == UPOS.ADV or not self._phrasing.classifies(aside):
                return 0
        elif not aside or aside[0].text not in lists.articles:
            return 0
        elif opener == ",":
            # *The Sun, the Moon and* is a list, and *In a recession, a firm* opens a clause.
            is_subject = size(before) <= 1 and not any(w.upos == UPOS.ADP for w in before)
            if not is_subject and not any(self._phrasing.main_verbs(before)):
                return 0
            if aside[0].text not in self._indefinite and not use.is_marked:
                return 0
        if size(aside) <= FEWEST_WORDS + 1:
            return 0
        # In *the mass of a star (the sum of its parts)*, it is not the star that is explained.
        owner = [word for word in before if word.upos != UPOS.DET][-2:]
        is_owned = len(owner) == 2 and owner[0].upos in NOUNS and owner[1].upos == UPOS.ADP
        is_part = bool(before) and before[-1].upos in (*NOUNS, UPOS.ADJ)
        if (is_owned or is_part or self._phrasing.is_about_figures(before)) and not use.is_marked:
            return 0
        # *X, a process known as Y* explains Y.
        names_another = any(_opens_with(aside[n:], lists.naming_cues) for n in range(len(aside)))
        is_whole = any(word.is_finite for word in (*before, *after))
        fits = is_whole and not names_another and not self._phrasing.points_out(aside)
        return _APPOSED if fits and self._phrasing.describes(aside) else 0

    def _without_cue(self, before: Words) -> tuple[Words, Words]:
        """What is named, and the words that lead from there to the name: *, which we call a*."""

        def leads(word: Word) -> bool:
            is_function = word.upos in (UPOS.AUX, UPOS.ADV, UPOS.PRON, UPOS.DET)
            return is_function or word.is_mark or word.text in self._naming_words

        cut = len(before) - len(list(takewhile(leads, reversed(before))))
        return before[:cut], before[cut:]

    def _says_next(self, after: Words, has_subject: bool) -> bool:
        """The name comes first: *A set is called X if…*, *On appelle X la part qui…*."""
        said = after[1:] if after and after[0].text == "," else after
        if size(said) <= FEWEST_WORDS + 1:
            return False
        if said[0].text in self._lists.conditions:
            return True
        has_article = said is after and said[0].text in self._lists.articles
        return not has_subject and has_article and self._phrasing.describes(said)

    def _ends_in_description(self, clause: Words, is_marked: bool) -> bool:
        """*A cloud of gas called X* describes X, and *an idealised object called X* does not."""
        lists = self._lists
        if self._phrasing.is_about_figures(clause):
            return False
        # *The light is shifted, an effect called X* names the whole of a statement.
        if len(clause) > 10 and clause[-3].is_mark and clause[-2].text in self._indefinite:
            return True
        nouns = 0
        for word, previous in pairwise(reversed(clause)):
            if word.is_finite or (word.upos == UPOS.DET and previous.text not in lists.genitives):
                break
            nouns += word.upos == UPOS.NOUN and word.lemma not in lists.empty_nouns
        return nouns >= (1 if is_marked else 2) and not self._phrasing.is_bare(clause)


def _holds(words: Words, use: Use) -> bool:
    return {word.lemma for word in use.term} <= {word.lemma for word in words}


def _vocabulary(cues: Iterable[str]) -> frozenset[str]:
    return frozenset(word for cue in cues for word in cue.replace("/", " ").split())


def _opens_with(words: Words, cues: Iterable[str]) -> bool:
    return any(
        len(slots) <= len(words)
        and all(word.text in slot.split("/") for word, slot in zip(words, slots, strict=False))
        for slots in map(str.split, cues)
    )
