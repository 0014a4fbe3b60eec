"""A bracketing with its working."""

from dataclasses import dataclass, field
from typing import Any, Literal

from engine.papers import kit
from engine.phrases.results.trees import Tree, Triple, bracketed, tree_to_json, tree_to_nltk
from engine.results.base import Result, Row

Verdict = Literal["left", "right", "undecided"]

MEASURES = tuple(kit.STRATEGIES)
THIS_CORPUS, THE_PHRASE = "this corpus", "the phrase"
"""Two sources of a step. Any other is a general language, or a reference corpus."""


@dataclass(frozen=True)
class LadderStep:
    """One rung on three subterms: `left` counts `pairs[0]`, and `right` counts `pairs[1]`.

    Steps on the same three subterms share a `comparison` number, counted from 1. `meaning` says
    what the measure counts, and `source` where. `added` is added to both counts, and the higher
    must then be more than `factor` times the other. `partial` is the whole phrase as bracketed
    after this step.

    A step that is not `counted` rests on the form of the phrase, and has 1 for the side that the
    form favours. A step that was not `tried` only shows its counts.
    """

    comparison: int
    measure: str
    meaning: str
    source: str
    pairs: tuple[tuple[str, str], tuple[str, str]]
    left: int
    right: int
    added: int
    factor: float
    verdict: Verdict
    explanation: str
    partial: str
    has_lines: bool
    tried: bool
    triple: Triple = field(repr=False)
    minimum: int = 1

    @property
    def counted(self) -> bool:
        return self.source != THE_PHRASE

    @property
    def readings(self) -> tuple[Tree, Tree]:
        """The trees between which this step chooses: the left one, then the right one."""
        a, b, c = self.triple
        return a.join(b).join(c).tree, a.join(b.join(c)).tree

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

    def to_dict(self) -> dict[str, Any]:
        return {
            "comparison": self.comparison,
            "subterms": list(self.subterms),
            "measure": self.measure,
            "source": self.source,
            "pairs": [list(pair) for pair in self.pairs],
            "left": self.left,
            "right": self.right,
            "added": self.added,
            "factor": self.factor,
            "minimum": self.minimum,
            "verdict": self.verdict,
            "explanation": self.explanation,
            "partial": self.partial,
        }


@dataclass(frozen=True)
class Bracketing(Result):
    """`decided` is false if any comparison ran out of rungs; `conclusion` says so in words.

    `steps` are the rungs that were tried. Under `refined`, `untried` holds those of Kit's three
    counts that a comparison did not need.
    """

    phrase: str
    method: str
    alone: int
    total: int
    tree: Tree
    decided: bool
    steps: tuple[LadderStep, ...]
    untried: tuple[LadderStep, ...]
    conclusion: str
    notes: tuple[str, ...]

    @property
    def bracketed(self) -> str:
        return bracketed(self.tree)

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

    def to_dict(self) -> dict[str, Any]:
        return {
            "phrase": self.phrase,
            "method": self.method,
            "alone": self.alone,
            "total": self.total,
            "tree": tree_to_json(self.tree),
            "bracketed": self.bracketed,
            "decided": self.decided,
            "conclusion": self.conclusion,
            "steps": [step.to_dict() for step in self.steps],
            "untried": [step.to_dict() for step in self.untried],
            "notes": list(self.notes),
        }
