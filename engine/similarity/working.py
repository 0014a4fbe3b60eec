"""One neighbour's PMI, with every number that goes into it."""

from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from engine.arrays import Floats
from engine.results import Result, Row
from engine.similarity import formulas
from engine.similarity.notes import times
from engine.similarity.parameters import Parameters
from engine.similarity.profiles import look_up, profile_of
from engine.similarity.stream import Stream
from engine.similarity.targets import Target
from engine.similarity.windows import count_windows


@dataclass(frozen=True)
class Step:
    """`formula` has the numbers put in, and comes to `value`."""

    name: str
    formula: str
    value: float
    meaning: str


@dataclass(frozen=True)
class PmiWorking(Result):
    """`plain` is the paper's PMI, and `pmi` the method's. Both are None if fb is 0.

    `weighted` is what the method uses for fb. `rank` is the place in the word's list, from 1.
    """

    word: str
    neighbour: str
    fb: int
    f_word: int
    f_neighbour: int
    tokens: int
    weighted: float
    plain: float | None
    pmi: float | None
    rank: int | None
    steps: tuple[Step, ...]
    verdict: str

    def summary(self) -> str:
        return self.verdict

    def rows(self) -> list[Row]:
        return list(map(asdict, self.steps))

    def to_dict(self) -> dict[str, Any]:
        return {**asdict(self), "steps": self.rows()}


def explain_pmi(stream: Stream, target: Target, lemma: int, parameters: Parameters) -> PmiWorking:
    found = count_windows(stream, target, parameters.alpha, parameters.method == "refined")
    counts, weights = (
        look_up(found.ids, v, np.array([lemma])) for v in (found.counts, found.weights)
    )
    fb, neighbour, seen = int(counts[0]), stream.index.lemmas[lemma], int(stream.frequencies[lemma])
    steps = _steps(stream, target, lemma, counts, weights, parameters) if fb else ()
    profile = profile_of(stream, target, parameters)
    ranks = (np.flatnonzero(profile.ids[profile.listed] == lemma) + 1).tolist()
    if ranks:
        verdict = f"is number {ranks[0]:,} in the list of “{target.word}”"
    elif lemma in target.parts:
        verdict = "is never its own neighbour"
    elif not fb:
        verdict = f"never stands within {parameters.alpha} words of “{target.word}”"
    elif seen < parameters.floor:
        verdict = f"occurs only {times(seen)}, and a neighbour needs {parameters.floor}"
    elif steps[-1].value <= 0:
        verdict = f"has no positive PMI with “{target.word}”"
    else:
        verdict = f"falls below the cut: the list of “{target.word}” has {len(profile.listed):,}"
    return PmiWorking(
        word=target.word,
        neighbour=neighbour,
        fb=fb,
        f_word=target.frequency,
        f_neighbour=seen,
        tokens=stream.tokens,
        weighted=float(weights[0]),
        plain=steps[0].value if fb else None,
        pmi=steps[-1].value if fb else None,
        rank=ranks[0] if ranks else None,
        steps=steps,
        verdict=f"“{neighbour}” {verdict}.",
    )


def _steps(
    stream: Stream, target: Target, lemma: int, fb: Floats, weight: Floats, parameters: Parameters
) -> tuple[Step, ...]:
    ids = np.array([lemma])

    def pmi_step(name: str, count: Floats, meaning: str) -> Step:
        f_t, f_w, m = stream.frequencies[ids], target.frequency, stream.tokens
        formula = f"log2({round(count[0], 3):,.10g} · {m:,} / ({f_t[0]:,} · {f_w:,}))"
        return Step(name, formula, formulas.plain_pmi(count, f_t, f_w, m).item(), meaning)

    plain = pmi_step("plain PMI", fb, "fb · m over the product of the two frequencies")
    if parameters.method == "paper":
        return (plain,)
    meaning = "in place of fb, a meeting counts 1 / distance, and less if repeated or a name"
    factors = [
        pmi_step("weighted PMI", weight, meaning),
        Step(
            "evidence",
            f"{weight[0]:.3f} / ({weight[0]:.3f} + {formulas.HALF_EVIDENCE})",
            formulas.evidence_factor(weight).item(),
            "few or distant meetings may be chance",
        ),
    ]
    if (name := formulas.name_factor(stream, ids, parameters).item()) < 1:
        formula = f"1 − {parameters.name_discount} · {stream.name_shares[lemma]:.3f}"
        factors.append(Step("names", formula, name, "a name says less than a common word"))
    product = " · ".join(f"{factor.value:.3f}" for factor in factors)
    pmi = formulas.method_pmi(stream, ids, weight, target.frequency, parameters).item()
    return plain, *factors, Step("refined PMI", product, pmi, "the value that ranks the list")
