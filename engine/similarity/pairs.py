"""The answer to `sim`: a score with all of its working."""

from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from engine.index.strings import Strings
from engine.results import Result, Row
from engine.similarity.columns import WordRows
from engine.similarity.notes import pair_notes
from engine.similarity.parameters import Parameters
from engine.similarity.profiles import Profile
from engine.similarity.scoring import Scoring, Side, score_pair
from engine.similarity.steps import Step, score_steps
from engine.similarity.stream import Stream


@dataclass(frozen=True)
class ListEntry:
    """A word of X or Y. `count` is fb, and `pmi` the value that the method ranks by.

    It is `shared` if it is in both lists, and `one_sided` if it adds to the score from this list
    alone: its positive PMI with the other word fell below that word's cut, or it is that word.
    """

    word: str
    count: int
    pmi: float
    shared: bool
    one_sided: bool


@dataclass(frozen=True)
class Contribution:
    """A word's share of the score, its PMI with each of the two words, and the lists it is in.

    It is `direct` if it is one of the two words, and counts by standing in the other's list.
    """

    word: str
    share: float
    pmi_a: float
    pmi_b: float
    in_x: bool
    in_y: bool
    direct: bool


@dataclass(frozen=True)
class SimResult(Result):
    """`sums` are sum(W1) and sum(W2), and `steps` lead from them to the score. `tokens` is m.

    Under `paper`, `raw` is the score. Under `refined` it is the two sums added, `self_scores` are
    raw(a, a) and raw(b, b), and `direct` is how high the two words stand in each other's lists.
    """

    a: str
    b: str
    frequencies: tuple[int, int]
    score: float
    beta: tuple[float, float]
    x: WordRows[ListEntry]
    y: WordRows[ListEntry]
    contributions: WordRows[Contribution]
    sums: tuple[float, float]
    direct: float
    raw: float
    self_scores: tuple[float, float] | None
    steps: tuple[Step, ...]
    tokens: int
    types: int
    parameters: Parameters
    notes: tuple[str, ...]

    @property
    def formula(self) -> str:
        """The steps in one line."""
        return "; ".join(f"{step.name} {step.formula} = {step.value:.4f}" for step in self.steps)

    def summary(self) -> str:
        return f"{self.a} and {self.b}: {self.score:.4f} ({self.parameters.method})"

    def rows(self) -> list[Row]:
        return self.contributions.dicts()

    def to_dict(self) -> dict[str, Any]:
        return {
            "a": self.a,
            "b": self.b,
            "frequencies": list(self.frequencies),
            "score": self.score,
            "beta": list(self.beta),
            "x": self.x.dicts(),
            "y": self.y.dicts(),
            "contributions": self.contributions.dicts(),
            "sums": list(self.sums),
            "direct": self.direct,
            "raw": self.raw,
            "self_scores": self.self_scores and list(self.self_scores),
            "steps": list(map(asdict, self.steps)),
            "tokens": self.tokens,
            "types": self.types,
            "parameters": asdict(self.parameters),
            "notes": list(self.notes),
        }


def explain_pair(stream: Stream, a: Profile, b: Profile, parameters: Parameters) -> SimResult:
    lemmas = stream.index.lemmas
    scoring = score_pair(a, b, parameters)
    contributions = _contributions(lemmas, a, b, scoring)
    return SimResult(
        a=a.word,
        b=b.word,
        frequencies=(a.frequency, b.frequency),
        score=scoring.score,
        beta=(a.beta, b.beta),
        x=_entries(lemmas, a, scoring.x, scoring.y),
        y=_entries(lemmas, b, scoring.y, scoring.x),
        contributions=contributions,
        sums=(scoring.x.total, scoring.y.total),
        direct=scoring.direct,
        raw=scoring.raw,
        self_scores=scoring.self_scores,
        steps=score_steps(scoring, parameters.power),
        tokens=stream.tokens,
        types=stream.types,
        parameters=parameters,
        notes=pair_notes(a, b, len(contributions), parameters),
    )


def _entries(lemmas: Strings, profile: Profile, own: Side, other: Side) -> WordRows[ListEntry]:
    shared = np.isin(own.ids, other.ids)
    columns = {
        "count": profile.counts[profile.listed],
        "pmi": profile.pmi[profile.listed],
        "shared": shared,
        "one_sided": (own.parts > 0) & ~shared,
    }
    return WordRows(ListEntry, lemmas, own.ids, columns)


def _contributions(
    lemmas: Strings, a: Profile, b: Profile, scoring: Scoring
) -> WordRows[Contribution]:
    x, y = scoring.x, scoring.y
    ids, places = np.unique(np.concatenate([x.ids, y.ids]), return_inverse=True)
    parts = np.bincount(places, np.concatenate([x.parts, y.parts]), len(ids))
    order = np.argsort(-parts, kind="stable")[: np.count_nonzero(parts)]
    ids = ids[order]
    columns = {
        "share": parts[order] / parts.sum(),
        "pmi_a": a.pmi_of(ids),
        "pmi_b": b.pmi_of(ids),
        "in_x": np.isin(ids, x.ids),
        "in_y": np.isin(ids, y.ids),
        "direct": np.isin(ids, [word.lemma for word in (a, b) if word.lemma is not None]),
    }
    return WordRows(Contribution, lemmas, ids, columns)
