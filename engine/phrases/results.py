"""The answers about a noun phrase: its subterms and tree, with the working behind them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Literal, TypeAlias

import numpy as np

from engine.index.hits import Hits
from engine.languages.tags import Tag
from engine.papers import kit
from engine.results.base import Result, Row
from engine.wording import counted

Tree: TypeAlias = "str | tuple[Tree, Tree]"


@dataclass(frozen=True)
class Subterm:
    """A word, or words already joined. `units` are their ids, with plurals folded.

    A `link` ties the subterm to something before it, as *de* does in *taux de change*. It is no
    part of `words` until the two are joined. It is `capitalised` if every word has a capital, as
    typed or else as the corpus writes the phrase.
    """

    words: tuple[str, ...]
    units: tuple[int, ...]
    tags: tuple[Tag, ...]
    tree: Tree
    link: "Subterm | None" = None
    capitalised: bool = False

    @property
    def text(self) -> str:
        return " ".join(self.words)

    @property
    def linked(self) -> "Subterm":
        """The subterm as it stands after another: with its link, if it has one."""
        return self if self.link is None else self.link.join(replace(self, link=None))

    def join(self, following: "Subterm") -> "Subterm":
        other = following.linked
        parts = self.words + other.words, self.units + other.units, self.tags + other.tags
        capitalised = self.capitalised and other.capitalised
        return Subterm(*parts, (self.tree, other.tree), self.link, capitalised)


Triple = tuple[Subterm, Subterm, Subterm]


def bracketed(tree: Tree) -> str:
    """A tree as text: `[active [lung disease]]`."""
    return tree if isinstance(tree, str) else f"[{bracketed(tree[0])} {bracketed(tree[1])}]"


def tree_to_nltk(tree: Tree) -> Any:
    """An `nltk.Tree` in which every node is labelled NP."""
    import nltk  # It takes a second to import.

    return tree if isinstance(tree, str) else nltk.Tree("NP", list(map(tree_to_nltk, tree)))


Winner = Literal["left", "right", "undecided"]

KitsCount = kit.KitsCount
MEASURES = kit.RUNGS
MEANINGS = {"fco": "in one noun phrase", "fcco": "side by side", "ficco": "as a whole phrase"}
Decider = Literal["any", KitsCount, "none"]
"""The rung that a list of phrases is narrowed to."""
THIS_CORPUS = "this corpus"
"""One source of counts. Any other is a general language, or a reference corpus."""


@dataclass(frozen=True)
class PairCounts:
    """`left` counts `pairs[0]`, which speaks for [[a b] c], and `right` counts `pairs[1]`."""

    KEYS: ClassVar[tuple[str, ...]] = ("measure", "source", "pairs", "left", "right")

    measure: str
    source: str
    pairs: tuple[tuple[str, str], tuple[str, str]]
    left: int
    right: int
    triple: Triple = field(repr=False)
    hits: tuple[Callable[[], Hits], ...] = field(repr=False, compare=False)
    """A way to the lines of each side, unless the source comes without its text."""

    @property
    def has_lines(self) -> bool:
        return bool(self.hits)

    @property
    def readings(self) -> tuple[Tree, Tree]:
        """The trees between which the counts choose: the left one, then the right one."""
        a, b, c = self.triple
        return a.join(b).join(c).tree, a.join(b.join(c)).tree


@dataclass(frozen=True)
class LadderStep(PairCounts):
    """One of Kit's rungs. The higher count wins if it is more than `factor` times the other.

    Steps on the same three subterms share a `comparison` number, counted from 1. `partial` is the
    whole phrase as bracketed after this step. A step that was not `tried` only shows its counts.
    """

    KEYS = (
        "comparison",
        "subterms",
        *PairCounts.KEYS,
        "factor",
        "verdict",
        "explanation",
        "partial",
    )

    comparison: int
    factor: float
    verdict: Winner
    explanation: str
    partial: str
    tried: bool

    @property
    def meaning(self) -> str:
        return MEANINGS[self.measure]

    @property
    def subterms(self) -> tuple[str, ...]:
        """The three subterms under comparison."""
        a, b, c = self.triple
        return a.text, b.linked.text, c.linked.text

    def row(self) -> Row:
        return {
            "measure": self.measure,
            "left pair": " · ".join(self.pairs[0]),
            "left": self.left,
            "right pair": " · ".join(self.pairs[1]),
            "right": self.right,
            "factor": self.factor,
            "verdict": self.verdict if self.tried else "not needed",
            "source": self.source,
        }


@dataclass(frozen=True)
class BracketClue:
    """`points` above 0 speak for [[a b] c].

    `working` says in a few words what was found, and `reason` says it in a clause.
    """

    name: str
    label: str
    points: float
    working: str
    reason: str
    counts: PairCounts | None = None


@dataclass(frozen=True)
class SecondOpinion:
    """The sum of the clues in one comparison. It gives the tree, so it can overrule the ladder.

    It is not `decided` if it has only habits of the language to go by.
    """

    comparison: int
    clues: tuple[BracketClue, ...]
    points: float
    verdict: Winner
    decided: bool
    overrules: bool
    explanation: str
    partial: str = ""


@dataclass(frozen=True)
class Bracketing(Result):
    """`decided` is false if nothing settled one of the comparisons; `conclusion` says so in words.

    `steps` are the rungs that were tried, and `untried` those that a comparison did not need. Under
    `refined` each comparison has one of the `opinions`, and those give the `tree`.
    """

    KEYS = tuple(
        """phrase method alone total tree bracketed decided overruled conclusion steps untried
        opinions notes""".split()
    )

    phrase: str
    method: str
    alone: int
    total: int
    tree: Tree
    decided: bool
    steps: tuple[LadderStep, ...]
    untried: tuple[LadderStep, ...]
    opinions: tuple[SecondOpinion, ...]
    conclusion: str
    notes: tuple[str, ...]

    @property
    def bracketed(self) -> str:
        return bracketed(self.tree)

    @property
    def overruled(self) -> bool:
        return any(opinion.overrules for opinion in self.opinions)

    def comparison(self, number: int) -> tuple[list[LadderStep], SecondOpinion | None]:
        """The three rungs of one comparison, and its second opinion."""
        rungs = [step for step in self.steps + self.untried if step.comparison == number]
        return rungs, self.opinions[number - 1] if self.opinions else None

    @property
    def all_steps(self) -> tuple[LadderStep, ...]:
        """The steps of each comparison, followed by its untried ones."""
        return tuple(sorted(self.steps + self.untried, key=lambda step: step.comparison))

    def to_nltk(self) -> Any:
        """The tree as an `nltk.Tree`."""
        return tree_to_nltk(self.tree)

    def summary(self) -> str:
        return f"{self.bracketed}  {self.conclusion}"

    def rows(self) -> list[Row]:
        return [step.row() for step in self.all_steps]


_PREVIEW_ROWS = 25


@dataclass(frozen=True)
class AmbiguousPhrase:
    """`count` is the phrase's occurrences as a whole NP. `decided_by` is Kit's rung.

    It is `overruled` if the second opinion gives another `tree` than the ladder, and `contested` if
    the corpus has about as much to say for either reading.
    """

    KEYS = ("phrase", "count", "tree", "decided_by", "overruled", "contested")

    phrase: str
    count: int
    tree: Tree
    decided: bool
    decided_by: str | None
    overruled: bool
    contested: bool

    @property
    def bracketed(self) -> str:
        return bracketed(self.tree)


@dataclass(frozen=True)
class Ambiguous(Result):
    """`total` counts the matching phrases before any limit. The rest says how they were chosen."""

    KEYS = ("total", "phrases")

    phrases: Sequence[AmbiguousPhrase]
    total: int
    contains: str
    rung: Decider
    overruled: bool

    def summary(self) -> str:
        found = f"{counted(self.total, 'noun phrase')} with more than one reading"
        if self.rung != "any":
            found += f", decided by {'no rung' if self.rung == 'none' else self.rung}"
        return f"{found}, where the ladder is overruled" if self.overruled else found

    def rows(self) -> list[Row]:
        return list(map(_row, self.phrases))

    def preview_rows(self) -> list[Row]:
        return list(map(_row, self.phrases[:_PREVIEW_ROWS]))


def _row(phrase: AmbiguousPhrase) -> Row:
    return {
        "phrase": phrase.phrase,
        "count": phrase.count,
        "tree": phrase.bracketed,
        "decided_by": phrase.decided_by,
        "overruled": phrase.overruled,
        "contested": phrase.contested,
    }


FORMULAS = {
    "P(y|x)": "f_xy / f_x",
    "P(x|y)": "f_xy / f_y",
    "mutual information": "log2(f_xy / (f_x · f_y))",
    "dex": "(f_xy − f_x·f_y) / (min(f_x, f_y) − f_x·f_y)",
}
"""Over relative frequencies."""


@dataclass(frozen=True)
class Association:
    """The counts for subterms x and y, in a corpus of `words` running words.

    `together` is their fco. `first` and `second` count every use of each, related or not.
    """

    pair: tuple[str, str]
    together: int
    first: int
    second: int
    words: int

    def value(self, measure: str) -> float | None:
        """One of `FORMULAS`, or None where it is undefined."""
        xy, x, y = (count / self.words for count in (self.together, self.first, self.second))
        with np.errstate(divide="ignore", invalid="ignore"):
            value = {
                "P(y|x)": kit.conditional_probability(xy, x),
                "P(x|y)": kit.conditional_probability(xy, y),
                "mutual information": kit.mutual_information(xy, x, y),
                "dex": kit.dex(xy, x, y),
            }[measure]
        return float(value) if math.isfinite(value) else None


@dataclass(frozen=True)
class MeasureVerdict:
    """A measure's value for each pair. With only one pair there is no verdict."""

    measure: str
    formula: str
    values: tuple[float | None, ...]
    verdict: Winner | None


@dataclass(frozen=True)
class PhraseComparison(Result):
    """`pairs` are (a, b) and (a, c), for the ladder's last three subterms; or a two-word phrase."""

    KEYS = ("phrase", "ladder", "pairs", "measures")

    bracketing: Bracketing
    pairs: tuple[Association, ...]

    @property
    def phrase(self) -> str:
        return self.bracketing.phrase

    @property
    def ladder(self) -> Bracketing:
        return self.bracketing

    @property
    def measures(self) -> tuple[MeasureVerdict, ...]:
        values = {name: tuple(pair.value(name) for pair in self.pairs) for name in FORMULAS}
        return tuple(MeasureVerdict(m, FORMULAS[m], v, _higher(v)) for m, v in values.items())

    def summary(self) -> str:
        if not self.bracketing.steps:
            (pair,) = self.pairs
            x, y = pair.pair
            uses = f"“{x}” {pair.first:,}×, “{y}” {pair.second:,}×"
            return f"{self.bracketing.phrase}: together {pair.together:,}×, {uses}"
        verdict = self.bracketing.steps[-1].verdict
        if verdict == "undecided":
            return f"{self.bracketing.bracketed}  The ladder is undecided."
        others = [m.measure for m in self.measures if m.verdict not in (verdict, "undecided")]
        dissent = f"Against the ladder: {', '.join(others)}." if others else "No measure disagrees."
        if self.bracketing.opinions and self.bracketing.opinions[-1].overrules:
            dissent = f"The ladder says {verdict}, and is overruled. {dissent}"
        return f"{self.bracketing.bracketed}  {dissent}"

    def rows(self) -> list[Row]:
        """The ladder's last step, then each measure."""
        names = [" · ".join(pair.pair) for pair in self.pairs]
        if not self.bracketing.steps:
            return [
                {"measure": m.measure, "pair": names[0], "value": m.values[0]}
                for m in self.measures
            ]
        step = self.bracketing.steps[-1].row()
        del step["factor"], step["source"]
        return [
            step | {"measure": f"ladder ({step['measure']})"},
            *(
                dict(
                    zip(
                        step,
                        (m.measure, names[0], m.values[0], names[1], m.values[1], m.verdict),
                        strict=True,
                    )
                )
                for m in self.measures
            ),
        ]


def _higher(values: tuple[float | None, ...]) -> Winner | None:
    if len(values) < 2:
        return None
    left, right = (-math.inf if value is None else value for value in values)
    return "undecided" if left == right else "left" if left > right else "right"
