"""How a neighbour is counted and weighed: line by line, and with every number put in."""

from collections.abc import Collection, Iterator

import numpy as np

from engine.arrays import Bools, Ints
from engine.asking.opened import OpenCorpus
from engine.concordance.kwic import lines, with_translations
from engine.concordance.results.lines import Concordance
from engine.counts.stream import Stream
from engine.counts.windows import WindowCounts, count_windows, pair_hits, words_around
from engine.errors import QueryError
from engine.index.hits import NO_HITS, merged
from engine.papers import islam_inkpen as paper
from engine.similarity import refined
from engine.similarity.notes import sample_notes
from engine.similarity.opposites import opposing_hits
from engine.similarity.profiler import Profiler, SlotProfiler
from engine.similarity.results.pairs import Calculation, Parameters, PmiWorking, Walk, Window
from engine.similarity.similarity import similarity_of
from engine.similarity.slots import NEAR, is_slot
from engine.similarity.targets import content_lemma, find_target
from engine.wording import times

_BEYOND = 6


def pmi(corpus: OpenCorpus, word: str, neighbour: str) -> PmiWorking:
    """One neighbour's PMI, with the numbers put in."""
    similarity = similarity_of(corpus)
    profiler = similarity.profiler("alike" if is_slot(neighbour) else "related")
    target, id = similarity.target(word), profiler.find(neighbour)
    stream, parameters, ids = profiler.stream, profiler.parameters, np.array([id])
    sample = profiler.sample(target)
    _, found = profiler.meetings([sample])
    place = found.ids == id
    by_distance = found
    if parameters.method == "paper":
        by_distance = count_windows(stream, target, parameters.alpha, np.ones(target.frequency))
    found = found[place]
    fb, seen = int(found.counts.sum()), profiler.frequencies(ids).item()
    is_rare = seen < parameters.floor
    if is_rare and isinstance(profiler, SlotProfiler):
        seen = profiler.slots.frequency(id, parameters.alpha)
    steps = _steps(profiler, found, seen, sample.frequency) if fb else ()
    profile, (neighbour,) = profiler(target), profiler.spell(ids)
    ranks = (np.flatnonzero(profile.ids[profiler.shown(profile)] == id) + 1).tolist()
    if ranks:
        verdict = f"is number {ranks[0]:,} in the list of “{target.word}”"
    elif id in profiler.own_ids(target):
        verdict = "is never its own neighbour"
    elif not fb and parameters.kind == "alike":
        verdict = f"is never filled by “{target.word}”"
    elif not fb:
        verdict = f"never stands within {parameters.alpha} words of “{target.word}”"
    elif is_rare:
        verdict = f"is too rare: a neighbour must occur at least {times(parameters.floor)}"
    elif steps[-1].value <= 0:
        verdict = f"has no positive {parameters.value_name} with “{target.word}”"
    else:
        verdict = f"falls below the cut: the list of “{target.word}” has {len(profile.listed):,}"
    return PmiWorking(
        word=target.word,
        neighbour=neighbour,
        fb=fb,
        f_word=sample.frequency,
        f_neighbour=seen,
        tokens=stream.tokens,
        weighted=float(by_distance.weights[place].sum()),
        pmi=steps[0].value if fb else None,
        weight=steps[-1].value if fb else None,
        rank=ranks[0] if ranks else None,
        steps=steps,
        verdict=" ".join([f"“{neighbour}” {verdict}.", *sample_notes(profile)]),
        kind=parameters.kind,
    )


def _steps(profiler: Profiler, found: WindowCounts, f_t: int, f_W: int) -> tuple[Calculation, ...]:
    """The steps for the one neighbour found."""
    parameters, m, f = profiler.parameters, profiler.stream.tokens, np.array([f_t])
    rest = f"· {m:,} / ({f_t:,} · {f_W:,})"
    meaning = "fb · m over the product of the two frequencies"
    if isinstance(profiler, SlotProfiler) and profiler.slots.patterns(found.ids).item() == NEAR:
        meaning += f"; each use of a word makes {2 * parameters.alpha} places near it"
    plain = Calculation(
        "PMI",
        f"log2({found.counts.item():,} {rest})",
        paper.f_pmi(found.counts, f, f_W, m).item(),
        meaning,
    )
    if parameters.method == "paper":
        return (plain,)
    steps = [plain]
    if parameters.kind == "related":
        damped = ", and less for a name or a repetition" if parameters.damping else ""
        weighted = paper.f_pmi(found.weights, f, f_W, m).item()
        formula = f"log2({found.weights.item():,.3f} {rest})"
        meaning = f"the same, when each meeting counts 1 / distance{damped}"
        steps.append(Calculation("weighted PMI", formula, weighted, meaning))
        if shift := parameters.shift:
            meaning = "a fixed amount comes off every PMI, so that weak neighbours drop out"
            formula = f"{weighted:.3f} − {shift:g}"
            steps.append(Calculation("shifted PMI", formula, weighted - shift, meaning))
    discounts = list(_discounts(profiler.stream, found, f, parameters))
    product = " · ".join(f"{factor.value:.3f}" for factor in (steps[-1], *discounts))
    weight = profiler.weigh(found, f, f_W).item()
    return *steps, *discounts, Calculation("weight", product, weight, "what ranks the list")


def _discounts(
    stream: Stream, found: WindowCounts, f_t: Ints, parameters: Parameters
) -> Iterator[Calculation]:
    half, damping = parameters.half_evidence, parameters.damping
    evidence = refined.evidence(found.counts, found.weights)
    shown = f"{round(evidence.item(), 3):,.10g}"
    capped = ", or 1.5 times the weighted count if that is less"
    capped = capped if parameters.kind == "related" else ""
    yield Calculation(
        "evidence",
        f"{shown} / ({shown} + {half:g})",
        refined.evidence_factor(evidence, half).item(),
        f"few meetings may be chance: fb{capped}",
    )
    if parameters.kind == "alike":
        yield Calculation(
            "slot",
            f"{f_t.item():,} / ({f_t.item():,} + {parameters.floor})",
            refined.slot_factor(f_t, parameters.floor).item(),
            "a slot says less the more seldom it is filled",
        )
    if damping and (share := stream.name_shares(found.ids)).item():
        yield Calculation(
            "names",
            f"1 − {refined.NAME_DISCOUNT * damping:g} · {share.item():.3f}",
            refined.name_factor(share, damping).item(),
            "a word says less the more often it is written as a name",
        )


def walk(corpus: OpenCorpus, word: str, neighbour: str, *, limit: int = 6) -> Walk:
    """The window at some occurrences of a word, to show how fb is counted.

    If possible, half of them hold the neighbour and half do not.
    """
    similarity = similarity_of(corpus)
    stream, alpha = similarity.stream, similarity.parameters.alpha
    target, lemma = similarity.target(word), content_lemma(stream, neighbour)
    met = pair_hits(stream, target, lemma, alpha)
    chosen = _sample(np.isin(target.hits.starts, met.starts), limit)
    name, running = stream.index.lemmas[lemma], 0
    windows = []
    for occurrence in chosen.tolist():
        back, ahead = words_around(stream, target, occurrence, alpha + _BEYOND)
        left, right = back[:alpha][::-1], ahead[:alpha]
        found = (left + right).count(name)
        running += found
        windows.append(Window(back[alpha:][::-1], left, right, ahead[alpha:], found, running))
    hits = target.hits[chosen]
    return Walk(target.word, name, target.frequency, len(met), tuple(windows), hits)


def _sample(meets: Bools, limit: int) -> Ints:
    near, apart = np.flatnonzero(meets), np.flatnonzero(~meets)
    wanted = max(limit - len(apart), (limit + 1) // 2)
    chosen = _spread(near, wanted)
    return np.sort(np.concatenate([chosen, _spread(apart, limit - len(chosen))]))


def _spread(items: Ints, most: int) -> Ints:
    count = min(most, len(items))
    return items[np.arange(count) * len(items) // max(count, 1)]


def shared_lines(corpus: OpenCorpus, a: str, b: str, neighbours: Collection[str]) -> Concordance:
    """Where each of `neighbours` stands near `a`, and where near `b`: what made their score."""
    pairs = [(word, other) for other in neighbours for word in dict.fromkeys((a, b))]
    hits = merged([similarity_of(corpus).pair_hits(*pair) for pair in pairs])
    what = "".join(neighbours) if len(neighbours) == 1 else f"{len(neighbours)} neighbours"
    return lines(corpus, f"{a} or {b} + {what}", hits)


def opposed(corpus: OpenCorpus, a: str, b: str) -> Concordance:
    """The lines that set two words against each other."""
    similarity = similarity_of(corpus)
    x, y = similarity.target(a), similarity.target(b)
    hits = opposing_hits(similarity.stream, x, y)
    return lines(corpus, f"{x.word} against {y.word}", hits)


def use_lines(corpus: OpenCorpus, word: str) -> Concordance:
    """The lines behind f(W): the uses of a lemma or a term that similarity counts."""
    try:
        hits = find_target(similarity_of(corpus).stream, word, stop_words=True).hits
    except QueryError as absent:
        return Concordance(word, corpus.selection, NO_HITS, notes=(str(absent),))
    return with_translations(corpus, Concordance(word, corpus.selection, hits, query=word))


def slot_lines(corpus: OpenCorpus, slot: str) -> Concordance:
    """Every content word that fills a slot such as *the ___ of*."""
    if not is_slot(slot):
        raise QueryError(f"“{slot}” is not a slot. Write one like “the ___ of”.")
    slots = similarity_of(corpus).slots.slots
    return lines(corpus, slot, slots.fillers(slots.find(slot)))
