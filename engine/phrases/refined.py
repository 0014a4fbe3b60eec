"""The `refined` ladder: the form of the phrase, Kit's three counts, and then general language.

In a b c the *outer pair*, the one without the head, stands against the stronger of the other two.
That is (a, b) where the head comes last, and (b, c) where it comes first.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, lru_cache, partial

from engine.counts.cooccurrences import cooccurring, without
from engine.counts.noun_phrases import NounPhrases
from engine.papers import kit
from engine.phrases import form
from engine.phrases.form import settled_by_agreement
from engine.phrases.ladder import MEANINGS, PairCount, Rung, Trial, factors_of, phrase_tally
from engine.phrases.results import MEASURES, THE_PHRASE, THIS_CORPUS, Subterm, Triple, Winner
from engine.phrases.subterms import is_compared, with_links
from engine.phrases.word_pairs import ANY, CorpusPairs, WordPairs, Writing
from engine.settings import Settings
from engine.wording import counted

ADDED = 2
"""This is added to both counts, so that one chance meeting of two words decides little."""
FAR_REACHING = 5
"""After a word that `reaches_far`, the outer pair needs this many times the usual lead."""
SET_PHRASE = 2
"""A *set phrase* stands alone more than this many times for each partner that its modifier has."""

_FORM = Rung("form", "bound by grammar, or by their capitals", THE_PHRASE, 1)
_HYPHEN = Rung("hyphen", "as one word with a hyphen", THIS_CORPUS, 1.5, ADDED)
_ALONE = Rung("alone", MEANINGS["ficco"], "", 1, ADDED)
_ROLE = Rung("role", "the middle word after any other, against before any other", "", 3, ADDED)


class RefinedLadder:
    """`general` answers when this corpus does not. Without it, the ladder ends at `hyphen`."""

    def __init__(self, phrases: NounPhrases, settings: Settings, general: WordPairs | None) -> None:
        self.phrases = phrases
        self.language = phrases.selection.index.language
        self.here, self.general = CorpusPairs(phrases, THIS_CORPUS), general
        self.cooccurring = lru_cache(4096)(partial(cooccurring, phrases))
        self.from_the_right = self.language.head_first
        self.kit_rungs = [
            Rung(measure, f"{MEANINGS[measure]}, outside this phrase", THIS_CORPUS, factor, ADDED)
            for measure, factor in zip(MEASURES, factors_of(settings), strict=True)
        ]
        self.rungs = [_FORM, *self.kit_rungs, _HYPHEN]
        if general:
            self.rungs += [replace(rung, source=general.name) for rung in (_ALONE, _ROLE)]

    def subterms(self, words: list[Subterm]) -> list[Subterm]:
        return with_links(words, self.language)

    def climb(self, triple: Triple) -> list[Trial]:
        trials = []
        for trial in _Evidence(self, triple).trials():
            trials.append(trial)
            if trial.verdict != "undecided":
                break
        return trials

    def default(self, triple: Triple) -> tuple[Winner, str]:
        """A reading is to the right unless something speaks against it."""
        contest, (head, _) = _Evidence(self, triple), form.head_of(triple[2], self.language)
        if contest.outer == "right":
            if contest.far_reaching:
                return "left", "a name tends to modify all the rest"
            return "right", "a modifier tends to go with the nearest noun"
        if not contest.far_reaching and form.names_an_action(head, self.language):
            return "left", f"“{head}” names an action"
        return "right", ""

    def always_shown(self, triple: Triple) -> list[Trial]:
        return list(_Evidence(self, triple).kits_counts())


class _Evidence:
    """The two readings of three subterms, and the evidence for each."""

    def __init__(self, ladder: RefinedLadder, triple: Triple) -> None:
        self._ladder, self._triple = ladder, triple
        self._phrases, self._language = ladder.phrases, ladder.language
        self.outer: Winner = "right" if form.head_comes_first(triple, self._language) else "left"
        self._modifier = triple[0 if self.outer == "left" else 2]

    def trials(self) -> Iterator[Trial]:
        """Each rung that has something to say, from the top."""
        (a, b, c), general = self._triple, self._ladder.general
        settled = form.settled_by_form(self._triple, self._language)
        if settled := settled or settled_by_agreement(self._triple, self._phrases.selection):
            verdict, reason = settled
            left = PairCount((a.text, b.linked.text), int(verdict == "left"), None)
            right = PairCount((b.text, c.linked.text), int(verdict == "right"), None)
            yield Trial(_FORM, left, right, verdict, 1, reason)
        yield from self.kits_counts()
        for source in filter(None, (self._ladder.here, general)):
            left, right = self._sides(partial(self._heads, source, "hyphenated"))
            if left.total or right.total:
                # A hyphen binds an adjective as firmly as a noun: *high-speed*.
                yield self._judged(replace(_HYPHEN, source=source.name), left, right)
        if general:
            alone, role = self._ladder.rungs[-2:]
            sides = self._sides(partial(self._heads, general, "alone"), bool(self._title))
            trial = self._judged(alone, *sides, self.far_reaching)
            yield trial._replace(reason=self._title or trial.reason)
            if not self.far_reaching:
                middle, count = self._head(b), partial(_pair_tally, general, "alone")
                yield self._judged(role, count(ANY, middle), count(middle, ANY))

    def kits_counts(self) -> Iterator[Trial]:
        """The phrase's own occurrences are left out, as they would vote for (a, b) and (b, c)."""
        a, b, c = self._triple
        own = self._phrases.holding(a.join(b).join(c).units)

        def tally(measure: str, x: Subterm, y: Subterm) -> PairCount:
            found = self._ladder.cooccurring(x.units, y.linked.units)[measure]
            return phrase_tally(self._phrases, x, y.linked, without(found, own))

        one_rival = self._title or self._set_phrase()
        for rung in self._ladder.kit_rungs:
            if one_rival:
                sides = self._sides(partial(tally, rung.measure), as_in_the_paper=True)
                yield self._judged(rung, *sides)._replace(reason=one_rival)
            else:
                sides = self._sides(partial(tally, rung.measure))
                yield self._judged(rung, *sides, self.far_reaching)

    @cached_property
    def far_reaching(self) -> str:
        """Why the outer pair needs a larger lead, if it does."""
        kind = form.reaches_far(self._triple, self._language)
        word = self._head(self._modifier)
        needs = f"its pair needs {FAR_REACHING} times the usual factor"
        return f"As “{word}” is {kind}, {needs}" if kind else ""

    @cached_property
    def _title(self) -> str:
        """Many titles end alike, so *Price Index* says nothing against *[Consumer Price] Index*."""
        title = form.is_title(self._triple, self._language)
        return "In a title only the paper's two pairs are compared" if title else ""

    def _set_phrase(self) -> str:
        """That *demand curve* is common says nothing against *[aggregate demand] curve*."""
        a, b, c = self._triple
        pair = a.join(b) if self.outer == "left" else b.join(c)
        if (uses := self._phrases.alone(pair.units)) <= SET_PHRASE * ADDED:
            return ""
        modifier = a if self.outer == "left" else c.linked
        if is_compared(self._phrases, modifier):
            return ""  # *Higher price* may be common, but it names no kind of price.
        partners = self._phrases.completing(modifier.units, at_start=self.outer == "left")
        if uses <= SET_PHRASE * (len(partners) + ADDED):
            return ""
        return (
            f"As “{pair.text}” is a set phrase, alone {uses:,} times while “{modifier.text}” has "
            f"{counted(len(partners), 'partner')}, only the paper's two pairs are compared"
        )

    def _sides(
        self, tally: Callable[[Subterm, Subterm], PairCount], as_in_the_paper: bool = False
    ) -> tuple[PairCount, PairCount]:
        """The evidence for [[a b] c], and for [a [b c]]. The paper's only rival is (a, c)."""
        a, b, c = self._triple
        outer, inner = ((a, b), (b, c)) if self.outer == "left" else ((b, c), (a, b))
        rivals = [tally(a, c)] if as_in_the_paper else [tally(*inner), tally(a, c)]
        rival = max(rivals, key=lambda side: side.total)
        return (tally(*outer), rival) if self.outer == "left" else (rival, tally(*outer))

    def _judged(
        self, rung: Rung, left: PairCount, right: PairCount, far_reaching: str = ""
    ) -> Trial:
        """The side with the higher count wins if its lead is `kit.significant`."""
        leader: Winner = "left" if left.total > right.total else "right"
        low, high = sorted((left.total, right.total))
        reason = far_reaching if leader == self.outer and high > low else ""
        factor = rung.factor * (FAR_REACHING if reason else 1)
        wins = kit.significant(high + rung.added, low + rung.added, factor)
        return Trial(rung, left, right, leader if wins else "undecided", factor, reason)

    def _heads(self, source: WordPairs, written: Writing, x: Subterm, y: Subterm) -> PairCount:
        """These counts are of single words, so its head stands for each subterm."""
        link = f"{y.link.text} " if y.link else ""
        return _pair_tally(source, written, self._head(x), link + self._head(y))

    def _head(self, subterm: Subterm) -> str:
        return form.head_of(subterm, self._language)[0]


def _pair_tally(source: WordPairs, written: Writing, x: str, y: str) -> PairCount:
    hits = partial(source.hits, written, x, y) if source.has_lines else None
    return PairCount((x, y), source.count(written, x, y), hits)
