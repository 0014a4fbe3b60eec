"""The second opinion of `refined`: one sum of clues, in which points above 0 mean [[a b] c].

In a b c the *outer pair* is the one without the head: (a, b) where the head comes last, and (b, c)
where it comes first. A count sets it against the stronger of the other two pairs.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from engine.counts.noun_phrases import NounPhrases
from engine.phrases import form
from engine.phrases.results import (
    THIS_CORPUS,
    BracketClue,
    PairCounts,
    SecondOpinion,
    Triple,
    Winner,
)
from engine.phrases.subterms import is_compared
from engine.phrases.word_pairs import ANY, CorpusPairs, WordPairs, Writing
from engine.wording import counted, times

POINTS = {
    "ladder": 1.0,
    "form": 20.0,
    "reach": 4.0,
    "set phrase": 6.0,
    "action": 2.0,
    "title": 2.0,
    "habit": 1.0,
    "alone here": 0.5,
    "alone": 1.0,
    "hyphen here": 1.0,
    "hyphen": 2.0,
    "role": 0.5,
}
"""What each clue gives its side. The last five give this for each doubling of their lead."""

_SIGNS = {"left": 1, "right": -1, "undecided": 0}
_HABITS = ("reach", "action", "title", "habit", "role")
"""These know nothing of whether the words go together."""
_Pair = tuple[str, str]


class Clues:
    """`general` is general language or a reference corpus, if there is either."""

    def __init__(self, phrases: NounPhrases, general: WordPairs | None) -> None:
        self._phrases, self._language = phrases, phrases.selection.index.language
        self._here, self._general = CorpusPairs(phrases, THIS_CORPUS), general

    def opinion(self, triple: Triple, ladder: Winner) -> SecondOpinion:
        """A sum of 0 leaves the ladder's verdict standing."""
        clues = [*self.counted(triple), *self._uncounted(triple)]
        if ladder != "undecided":
            clues.insert(0, _fixed("ladder", "Kit's ladder", ladder, f"the ladder says {ladder}"))
        points = round(sum(clue.points for clue in clues), 1)
        verdict: Winner = "left" if (points or _SIGNS[ladder]) > 0 else "right"
        decided = any(clue.points and clue.name not in _HABITS for clue in clues)
        overrules = ladder not in (verdict, "undecided")
        backing = [c for c in clues if c.points * _SIGNS[verdict] > 0 and c.name != "ladder"]
        # The usual reading is always there, so it is named only if nothing else can be.
        chief = max(backing, key=lambda c: (c.name != "habit", abs(c.points)), default=None)
        if chief is None:
            said = "The second opinion finds too little against the ladder."
        elif ladder == "undecided":
            said = f"No rung decides. The second opinion says {verdict}, chiefly as {chief.reason}."
        else:
            stance = "overrules" if overrules else "agrees with"
            said = f"The second opinion {stance} the ladder, chiefly as {chief.reason}."
        return SecondOpinion(0, tuple(clues), points, verdict, decided, overrules, said)

    def counted(self, triple: Triple) -> Iterator[BracketClue]:
        """The clues that rest on two counts, unless both are 0."""
        a, b, c = triple
        whole = (a.text, b.linked.text), (a.text, c.linked.text), (b.text, c.linked.text)
        # The other counts are of single words, so its head stands for each subterm.
        x, y, z = (form.head_of(subterm, self._language)[0] for subterm in triple)
        linked_y, linked_z = (f"{s.link.text} {w}" if s.link else w for s, w in ((b, y), (c, z)))
        heads = (x, linked_y), (x, linked_z), (y, linked_z)
        lead = partial(self._lead, triple)
        found = [
            self._set_phrase(triple),
            lead("alone here", "in", self._here, "alone", *whole),
            lead("hyphen here", "hyphen,", self._here, "hyphenated", *heads),
        ]
        if general := self._general:
            found += [
                lead("alone", "in", general, "alone", *heads),
                lead("hyphen", "hyphen,", general, "hyphenated", *heads),
                _role(triple, general, y),
            ]
        return filter(None, found)

    def _uncounted(self, triple: Triple) -> Iterator[BracketClue]:
        language, mirrored = self._language, form.head_comes_first(triple, self._language)
        settled = form.settled_by_form(triple, language)
        if settled := settled or form.settled_by_agreement(triple, self._phrases.selection):
            yield _fixed("form", "grammar or capitals", *settled)
        if kind := form.reaches_far(triple, language):
            word = form.head_of(triple[2 if mirrored else 0], language)[0]
            side: Winner = "left" if mirrored else "right"
            remark = ", which tends to modify all the rest"
            yield _fixed("reach", "kind of modifier", side, f"“{word}” is {kind}", remark)
        head = form.head_of(triple[2], language)[0]
        if not mirrored and form.names_an_action(head, language):
            yield _fixed(
                "action", "last word", "left", f"“{head}” names an action", ", done to all the rest"
            )
        if not mirrored and form.is_title(triple, language):
            yield _fixed("title", "a title", "left", "it has three capitals", ", as a title does")
        yield _fixed("habit", "usual reading", "right", "most phrases branch right")

    def _lead(
        self,
        triple: Triple,
        name: str,
        label: str,
        source: WordPairs,
        written: Writing,
        *pairs: _Pair,
    ) -> BracketClue | None:
        ab, ac, bc = pairs

        def stronger(*rivals: _Pair) -> _Pair:
            return max(rivals, key=lambda pair: source.count(written, *pair))

        mirrored = form.head_comes_first(triple, self._language)
        sides = (stronger(ab, ac), bc) if mirrored else (ab, stronger(bc, ac))
        return _by_counts(triple, name, label, source, written, *sides)

    def _set_phrase(self, triple: Triple) -> BracketClue | None:
        """The outer pair is common, though its modifier has few *partners*: words that it modifies.

        That *demand curve* is common then says little against *[aggregate demand] curve*.
        """
        phrases, (a, b, c) = self._phrases, triple
        mirrored = form.head_comes_first(triple, self._language)
        x, y = (b, c.linked) if mirrored else (a, b.linked)
        alone, modifier = phrases.equal_to(x.units + y.units), y if mirrored else x
        if not (uses := phrases.frequency(alone)):
            return None
        partners = phrases.completing(modifier.units, at_start=not mirrored)
        if uses <= 2 * (len(partners) + 2) or is_compared(phrases, modifier):
            return None  # *Higher price* may be common, but it names no kind of price.
        sides = [
            ((x.text, y.text), uses, partial(phrases.hits, alone)),
            (
                (ANY, y.text) if mirrored else (x.text, ANY),
                len(partners),
                partial(phrases.examples, partners),
            ),
        ]
        pairs, totals, hits = zip(*sides[:: -1 if mirrored else 1], strict=True)
        counts = PairCounts("set phrase", THIS_CORPUS, pairs, totals[0], totals[1], triple, hits)
        reason = (
            f"“{x.text} {y.text}” is a set phrase: it is used {uses:,} times, while "
            f"“{modifier.text}” modifies only {counted(len(partners), 'word')}"
        )
        clue = _fixed("set phrase", "a set phrase", "right" if mirrored else "left", reason)
        working = " : ".join(
            ("its uses", f"words {'before' if mirrored else 'after'} “{modifier.text}”")[
                :: -1 if mirrored else 1
            ]
        )
        return replace(clue, working=working, counts=counts)


def _fixed(name: str, label: str, side: Winner, finding: str, remark: str = "") -> BracketClue:
    return BracketClue(name, label, POINTS[name] * _SIGNS[side], finding, finding + remark)


def _role(triple: Triple, source: WordPairs, middle: str) -> BracketClue | None:
    """A word that tends to end phrases is likely to end [a b] too."""
    clue = _by_counts(triple, "role", "order,", source, "alone", (ANY, middle), (middle, ANY))
    if not (clue and clue.counts):
        return None
    ends, starts = clue.counts.left, clue.counts.right
    reason = (
        f"in {source.name} “{middle}” ends {ends:,} phrases of two words, and starts {starts:,}"
    )
    return replace(clue, working=f"“{middle}” last : first", reason=reason)


def _by_counts(
    triple: Triple,
    name: str,
    label: str,
    source: WordPairs,
    written: Writing,
    left: _Pair,
    right: _Pair,
) -> BracketClue | None:
    """points · log2((left + 1) / (right + 1)), to one place so that the sum can be checked."""
    totals = source.count(written, *left), source.count(written, *right)
    if not any(totals):
        return None
    hits = tuple(partial(source.hits, written, *pair) for pair in (left, right) if source.has_lines)
    counts = PairCounts(name, source.name, (left, right), *totals, triple, hits)
    points = round(POINTS[name] * math.log2((totals[0] + 1) / (totals[1] + 1)), 1) + 0.0
    gap = "-" if written == "hyphenated" else " "
    texts = [gap.join(pair) for pair in (left, right)]
    (high, first), (low, second) = sorted(zip(totals, texts, strict=True), reverse=True)
    reason = f"{source.name} has “{first}” {times(high)}, against {low:,} for “{second}”"
    return BracketClue(name, f"{label} {source.name}", points, " : ".join(texts), reason, counts)
