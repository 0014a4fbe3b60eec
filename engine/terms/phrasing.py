"""What a run of words is, as far as its tags and a few lists tell: a noun phrase, or a remark."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from engine.languages.tags import UPOS
from engine.languages.terminology import Terminology

FEWEST_WORDS = 3
QUOTES = ('"', "'", "«", "»", "„", "‚")
NOUNS = (UPOS.NOUN, UPOS.PROPN)
_IN_A_NOUN_PHRASE = (*NOUNS, UPOS.DET, UPOS.ADJ, UPOS.ADV, UPOS.NUM)


@dataclass(frozen=True)
class Word:
    """`text` and `lemma` are in lower case."""

    written: str
    text: str
    lemma: str
    upos: int
    is_finite: bool

    @property
    def is_mark(self) -> bool:
        return not any(map(str.isalnum, self.text))


Words = list[Word]


class Phrasing:
    """Tests of words in one language."""

    def __init__(self, lists: Terminology) -> None:
        self._lists = lists

    def classifies(self, said: Words) -> bool:
        """Whether the words after *X is* give a kind of thing, and what sets X apart in it."""
        core = self.core(said)
        if any(self.main_verbs(core)):
            core = list(takewhile(lambda word: word.upos != UPOS.CCONJ, core))
        # *The lightest element* is a fact about it, and *the least price that is legal* is not.
        is_superlative = any(self._is_superlative(word) for word in _noun_phrase(said))
        if is_superlative and not any(word.text in self._lists.relatives for word in core):
            return False
        return size(core) > FEWEST_WORDS and not self.remarks(said)

    def core(self, words: Words) -> Words:
        """Up to the first comma that opens no relative clause and parts no adjectives."""
        for place in (place for place, word in enumerate(words) if word.text == ","):
            following = [word for word in words[place + 1 : place + 3] if word.upos != UPOS.ADP][:1]
            if not any(w.text in self._lists.relatives or w.upos == UPOS.ADJ for w in following):
                return words[:place]
        return words

    def _is_superlative(self, word: Word) -> bool:
        is_graded = word.upos in (UPOS.ADJ, UPOS.ADV)
        return is_graded and word.text.endswith(self._lists.superlative_endings)

    def glosses(self, words: Words) -> bool:
        """`describes` for an entry, which misleads the tagger.

        There *a tool used to cut* has no past tense, and *a set of objects* ends in no verb. A
        verb that has an object is one all the same: *the king opened an embassy*.
        """

        def is_no_verb(word: Word, after: Word | None) -> bool:
            if after is None or after.text in ",.":
                return True
            has_object = after.upos in (UPOS.DET, UPOS.PROPN, UPOS.PRON)
            return word.text.endswith(self._lists.participle_endings) and not has_object

        read = [
            replace(word, is_finite=False) if is_no_verb(word, after) else word
            for word, after in zip(words, [*words[1:], None], strict=False)
        ]
        return self.describes(until(read, ";", ":")) or self.describes(until(read, ";"))

    def describes(self, words: Words) -> bool:
        """Whether these words are a noun phrase, with any clauses of its own, and no statement."""
        if size(words) < FEWEST_WORDS or words[0].upos not in _IN_A_NOUN_PHRASE:
            return False
        if not any(word.upos in NOUNS for word in words) or self.points_back(words[:1]):
            return False
        return not self.remarks(words) and not any(self.main_verbs(words))

    def main_verbs(self, words: Words) -> Iterator[Word]:
        """The finite verbs that no relative word or conjunction accounts for."""
        open_clauses, previous = 0, int(UPOS.NONE)
        for place, word in enumerate(_outside_brackets(words)):
            is_article = word.upos == UPOS.DET and word.text in self._lists.articles
            is_relative = word.text in self._lists.relatives and not (is_article or place == 0)
            if is_relative or word.upos == UPOS.SCONJ or word.text in self._lists.conditions:
                open_clauses += 1
            elif word.is_finite and previous not in (UPOS.AUX, UPOS.PART, UPOS.CCONJ):
                if not open_clauses:
                    yield word
                open_clauses = max(open_clauses - 1, 0)
            previous = previous if word.upos == UPOS.ADV else word.upos

    def remarks(self, words: Words) -> bool:
        """Whether the noun phrase that opens these words judges a thing, or only counts it in."""
        return any({word.text, word.lemma} & self._lists.remarking for word in _noun_phrase(words))

    def is_bare(self, words: Words) -> bool:
        """*The rocky ones are called* has too few words that describe or qualify."""
        kinds, relatives = (UPOS.NOUN, UPOS.ADJ, UPOS.VERB, UPOS.ADP), self._lists.relatives
        return sum(word.upos in kinds or word.text in relatives for word in words) < FEWEST_WORDS

    def is_circular(self, words: Words, term: Words) -> bool:
        """*The description of X* adds nothing to X."""
        idle = self._lists.empty_nouns | {word.lemma for word in term}
        content = (word for word in words if word.upos in (*NOUNS, UPOS.ADJ, UPOS.VERB))
        return sum(word.lemma not in idle for word in content) < 2

    def is_about_figures(self, words: Words) -> bool:
        """A sentence that names a thing in passing must not be about a date or a figure."""
        return any(word.lemma in self._lists.labels or word.text[0].isdigit() for word in words)

    def points_out(self, words: Words) -> bool:
        """Whether they lean on the speaker, on other text or on *Table 2*."""
        words, labels = list(_outside_brackets(words)), self._lists.labels
        cites = any(a.lemma in labels and b.text[0].isdigit() for a, b in pairwise(words))
        return cites or any(word.text in self._lists.context_bound for word in words)

    def points_back(self, words: Words) -> bool:
        pointing = self._lists.pointing_back - self._lists.relatives - self._lists.articles
        return any(
            word.text in pointing
            and (
                word.upos in (UPOS.DET, UPOS.ADJ)
                or (word.upos == UPOS.PRON and (place < 2 or place >= len(words) - 5))
            )
            for place, word in enumerate(words)
        )


def size(words: Words) -> int:
    return sum(not word.is_mark for word in words)


def unbracketed(after: Words) -> Words:
    """Without a closing quotation mark, or an acronym in brackets."""
    after = after[1:] if after and after[0].text in QUOTES else after
    return after[3:] if [word.text for word in after[:3:2]] == ["(", ")"] else after


def until(words: Words, *marks: str) -> Words:
    return list(takewhile(lambda word: word.text not in marks, words))


def last_clause(words: Words) -> Words:
    return until(words[::-1], ";")[::-1]


def _outside_brackets(words: Words) -> Iterator[Word]:
    depth = 0
    for word in words:
        depth += word.text == "("
        if not depth:
            yield word
        depth = max(depth - (word.text == ")"), 0)


def _noun_phrase(words: Words) -> Iterator[Word]:
    return takewhile(lambda word: word.upos in (*_IN_A_NOUN_PHRASE, UPOS.CCONJ), words)
