"""A pair's score across the range of one parameter."""

from dataclasses import replace
from typing import Annotated

from engine.asking.declaring import Option
from engine.asking.opened import OpenCorpus
from engine.similarity.profiler import profiler_for
from engine.similarity.profiles import Profile
from engine.similarity.refined import alike_parameters, list_limit, parameters_for
from engine.similarity.results.rankings import SWEEP_VALUES, Sweep, Swept
from engine.similarity.score import pair_score
from engine.similarity.similarity import Alike, similarity_of


def sweep(
    corpus: OpenCorpus,
    a: str,
    b: str,
    *,
    over: Annotated[Swept, Option("the parameter")] = "alpha",
    kind: Alike = "related",
) -> Sweep:
    """Plot a pair's score across the range of α, δ or γ."""
    similarity = similarity_of(corpus)
    stream, targets = similarity.profiler(kind).stream, (similarity.target(a), similarity.target(b))
    parameters_of = alike_parameters if kind == "alike" else parameters_for
    current = getattr(similarity.parameters, over)
    values = sorted({*SWEEP_VALUES[over], current})
    profiles: dict[int, list[Profile]] = {}
    scores = []
    for done, value in enumerate(values):
        stream.index.progress("Scoring", done / len(values))
        tried = parameters_of(corpus.settings.changed(**{over: value}), stream.tokens)
        if tried.alpha not in profiles:
            profiles = {tried.alpha: list(profiler_for(stream, tried).make_all(targets))}
        x, y = (
            replace(p, beta=list_limit(p.counted, stream.types, tried))
            for p in profiles[tried.alpha]
        )
        scores.append(pair_score(x, y, tried))
    return Sweep(targets[0].word, targets[1].word, over, current, tuple(values), tuple(scores))
