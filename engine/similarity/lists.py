"""The lists X and Y, and their score with its working. A word may also be a term."""

from dataclasses import replace
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats, Ints, among
from engine.asking.declaring import rows
from engine.asking.opened import OpenCorpus
from engine.index.word_classes import CLASSES
from engine.papers import islam_inkpen as paper
from engine.results.columns import WordRows
from engine.similarity.groups import group_neighbours
from engine.similarity.notes import delta_notes, pair_notes, word_notes
from engine.similarity.opposites import opposition
from engine.similarity.profiler import Profiler
from engine.similarity.profiles import Profile
from engine.similarity.refined import parts_by_chance
from engine.similarity.results.pairs import (
    KINDS,
    Calculation,
    ContrastResult,
    Contribution,
    ListEntry,
    Neighbour,
    NeighboursResult,
    RankedScore,
    SimResult,
)
from engine.similarity.score import ListSum, Scores, score
from engine.similarity.similarity import Alike, similarity_of
from engine.similarity.uses import ways_to_ask

LARGE = 3_000_000
"""With more content words, counting the slots takes seconds, so `sim` waits to be asked for it."""


def sim(corpus: OpenCorpus, a: str, b: str, *, kind: Alike = "related") -> SimResult:
    """How related and how alike two words are, and why."""
    similarity = similarity_of(corpus)
    profiler, x, y = similarity.profiler(kind), similarity.target(a), similarity.target(b)
    kinds = [kind]
    if kind == "alike" or (corpus.settings.method == "refined" and profiler.stream.tokens <= LARGE):
        kinds += (other for other in KINDS if other != kind)
    readings = tuple(similarity.peers(each).reading(x, y) for each in kinds)
    return replace(
        explain_pair(profiler, profiler(x), profiler(y), readings),
        opposition=opposition(profiler.stream, x, y),
        uses=tuple(ways_to_ask(profiler.stream, each) for each in (x, y)),
    )


def neighbours(
    corpus: OpenCorpus, word: str, *, limit: Annotated[int, rows(25)] = 0, kind: Alike = "related"
) -> NeighboursResult:
    """The words that stand near a word, or its slots."""
    similarity = similarity_of(corpus)
    profiler, profile = similarity.profiler(kind), similarity.profile(word, kind)
    return NeighboursResult(
        profile.word,
        profile.frequency,
        profile.beta,
        len(profile.listed),
        neighbours_at(profiler, profile, profiler.shown(profile)[: limit or None]),
        profiler.parameters,
        word_notes(profile) + delta_notes(profiler.parameters, profiler.stream.tokens, profile),
    )


def contrast(
    corpus: OpenCorpus,
    a: str,
    b: str,
    *,
    limit: Annotated[int, rows(25)] = 0,
    kind: Alike = "related",
) -> ContrastResult:
    """The neighbours that only one of two words has."""
    similarity = similarity_of(corpus)
    profiler = similarity.profiler(kind)
    x, y = similarity.profile(a, kind), similarity.profile(b, kind)

    def only(own: Profile, other: Profile) -> WordRows[Neighbour]:
        shown = profiler.shown(own)
        ids = own.ids[shown]
        places = shown[(other.weights_of(ids) == 0) & ~np.isin(ids, profiler.own_ids(other))]
        return neighbours_at(profiler, own, places[: limit or None])

    notes = tuple(dict.fromkeys(word_notes(x) + word_notes(y)))
    return ContrastResult(x.word, y.word, only(x, y), only(y, x), profiler.parameters, notes)


def explain_pair(
    profiler: Profiler, a: Profile, b: Profile, readings: tuple[RankedScore, ...]
) -> SimResult:
    stream, parameters = profiler.stream, profiler.parameters
    scores = score(a, b, parameters)
    ids, shares = _shares(a, b, scores, parameters.gamma)
    sums = scores.x.total.item(), scores.y.total.item()
    selves = scores.self_scores
    notes = pair_notes(a, b, len(ids), parameters) + delta_notes(parameters, stream.tokens, a, b)
    return SimResult(
        a=a.word,
        b=b.word,
        frequencies=(a.frequency, b.frequency),
        score=scores.values.item(),
        beta=(a.beta, b.beta),
        x=_entries(profiler, a, b, scores.x),
        y=_entries(profiler, b, a, scores.y),
        contributions=_contributions(profiler, a, b, ids, shares),
        sums=sums,
        direct=(scores.x.standing + scores.y.standing).item() / 2,
        raw=scores.values.item() if selves is None else sum(sums),
        self_scores=None if selves is None else (selves[0].item(), selves[1].item()),
        steps=_steps(a, b, scores, parameters.power),
        tokens=stream.tokens,
        types=stream.types,
        parameters=parameters,
        notes=notes,
        readings=readings,
        groups=group_neighbours(profiler, ids, shares),
    )


def leading_neighbours(profiler: Profiler, a: Profile, b: Profile, limit: int) -> tuple[str, ...]:
    """Those that add most to the score."""
    scores = score(a, b, profiler.parameters)
    return tuple(profiler.spell(_shares(a, b, scores, profiler.parameters.gamma)[0][:limit]))


def _shares(a: Profile, b: Profile, scores: Scores, gamma: float) -> tuple[Ints, Floats]:
    """The neighbours that add to the score, and the share of each, largest first."""
    x, y, half = scores.x, scores.y, scores.direct_share / 2
    ids, places = np.unique(np.concatenate([x.ids, y.ids, b.words, a.words]), return_inverse=True)
    terms = [side.worth * side.weights**gamma for side in (x, y)]
    parts = np.bincount(places, np.concatenate([*terms, half * x.standing, half * y.standing]))
    order = np.argsort(-parts, kind="stable")[: np.count_nonzero(parts)]
    return ids[order], parts[order] / parts.sum()


def _contributions(
    profiler: Profiler, a: Profile, b: Profile, ids: Ints, shares: Floats
) -> WordRows[Contribution]:
    columns = {
        "share": shares,
        "weight_a": a.weights_of(ids),
        "weight_b": b.weights_of(ids),
        "in_x": a.lists(ids),
        "in_y": b.lists(ids),
        "direct": ((ids == a.words) | (ids == b.words)) & (profiler.parameters.kind == "related"),
    }
    return WordRows(Contribution, profiler.spell, ids, columns)


def _entries(
    profiler: Profiler, own: Profile, other: Profile, side: ListSum
) -> WordRows[ListEntry]:
    shown = profiler.shown(own)
    ids = own.ids[shown]
    shared = other.lists(ids)
    adds = among(ids, side.ids) & (side.worth > 0) | (ids == other.words) & (side.standing > 0)
    columns = {**_columns(profiler, own, shown), "shared": shared, "one_sided": adds & ~shared}
    return WordRows(ListEntry, profiler.spell, ids, columns)


def _columns(profiler: Profiler, profile: Profile, places: Ints) -> dict[str, NDArray[Any]]:
    f_b, f_t = profile.counts[places], profiler.frequencies(profile.ids[places])
    pmi = paper.f_pmi(f_b, f_t, profile.counted, profiler.stream.tokens)
    return {"count": f_b, "pmi": pmi, "weight": profile.weights[places]}


def _steps(a: Profile, b: Profile, scores: Scores, power: float) -> tuple[Calculation, ...]:
    """From the two sums to the score, which is the last step."""
    x, y, value = scores.x.total.item(), scores.y.total.item(), scores.values.item()
    if scores.self_scores is None:
        sides = (x, len(a.listed)), (y, len(b.listed))
        formula = " + ".join(
            f"{total:.3f} / {length}" if length else "0" for total, length in sides
        )
        return (Calculation("score", formula, value, "each sum over the length of its list"),)
    first, second = (each.item() for each in scores.self_scores)
    overlap, formula = 0.0, "0"
    if first and second:
        overlap = (x + y) / (first**0.5 * second**0.5)
        formula = f"({x:.1f} + {y:.1f}) / √({first:.1f} · {second:.1f})"
    meaning = "the two sums, against each word's sums with itself"
    step = Calculation("overlap", formula, overlap, meaning)
    if scores.factors:
        match, spread = (each.item() for each in scores.factors)
        product = f"{overlap:.4f} · {match:.3f} · {spread:.3f}"
        return (
            step,
            Calculation(
                "class match", _class_working(a, b), match, "how far they are of one class"
            ),
            Calculation("spread", _spread_working(a, b), spread, "less if they keep to few parts"),
            Calculation("score", product, value, "the product of the three"),
        )
    mixed, meaning = f"{overlap:.4f}", "the overlap, at most 1"
    if share := scores.direct_share:
        direct = (scores.x.standing + scores.y.standing).item() / 2
        mixed = f"{1 - share:g} · {mixed} + {share:g} · {direct:.4f}"
        meaning = "the overlap, and how high each word stands in the other's list; at most 1"
    formula = mixed if power == 1 else f"({mixed})^{power:g}"
    return step, Calculation("score", formula, value, meaning)


def _class_working(a: Profile, b: Profile) -> str:
    shares = zip(CLASSES, a.classes, b.classes, strict=True)
    return " + ".join(f"{name} √({x:.3f} · {y:.3f})" for name, x, y in shares if x and y) or "0"


def _spread_working(a: Profile, b: Profile) -> str:
    parts = ((each.spread, max(each.spread, parts_by_chance(each.frequency))) for each in (a, b))
    return " · ".join(f"({reached} / {chance:.1f})^0.25" for reached, chance in parts)


def neighbours_at(profiler: Profiler, profile: Profile, places: Ints) -> WordRows[Neighbour]:
    columns = _columns(profiler, profile, places)
    return WordRows(Neighbour, profiler.spell, profile.ids[places], columns)
