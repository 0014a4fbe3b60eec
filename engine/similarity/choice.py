"""Synonyms: a question in the style of TOEFL or ESL, and the paper's own way to find them."""

import math
from collections.abc import Callable, Collection, Sequence
from typing import Annotated

import numpy as np

from engine.arrays import Floats, Ints, unique
from engine.asking.declaring import Argument, Option, rows
from engine.asking.opened import OpenCorpus, kept
from engine.counts.windows import lemma_target
from engine.errors import QueryError
from engine.papers import islam_inkpen as paper
from engine.results.columns import WordRows
from engine.similarity.lists import leading_neighbours
from engine.similarity.notes import delta_notes, evidence_notes, word_notes
from engine.similarity.opposites import opposition
from engine.similarity.refined import synonymy
from engine.similarity.results.rankings import (
    Candidate,
    Measure,
    SecondOrderWord,
    SecondOrderWords,
    SynonymChoice,
)
from engine.similarity.rivals import scorer
from engine.similarity.score import score
from engine.similarity.similarity import similarity_of
from engine.similarity.targets import find_target

MAX_CANDIDATES = 1_000


def choose(
    corpus: OpenCorpus,
    word: str,
    candidates: Annotated[Collection[str], Argument("C1 C2 …", rest=True, fewest=2)],
    *,
    measure: Annotated[Measure, Option("what to score by")] = "socpmi",
) -> SynonymChoice:
    """Answer a synonym question.

    Stop words, such as *often*, may take part. A synonym is both related and alike, so `refined`
    judges by the two scores together.
    """
    similarity, scored = similarity_of(corpus), scorer(corpus, measure)
    target = find_target(similarity.stream, word, stop_words=True)
    profiler = similarity.profiler("alike" if measure == "alike" else "related")

    def judge(typed: str) -> Candidate:
        other = find_target(similarity.stream, typed, stop_words=True)
        value = scored(target, other)
        if measure not in ("socpmi", "alike"):
            return Candidate(typed, value)
        shared = leading_neighbours(profiler, profiler(target), profiler(other), 5)
        opposed = opposition(similarity.stream, target, other)
        note = " ".join([*evidence_notes(profiler(other)), *([opposed.reason] if opposed else [])])
        if measure == "alike" or corpus.settings.method == "paper":
            return Candidate(typed, value, shared, note)
        alike = scorer(corpus, "alike")(target, other)
        both = synonymy(value, alike, similarity.parameters.power)
        return Candidate(typed, both, shared, note, related=value, alike=alike)

    return choose_among(target.word, list(candidates), measure, judge, word_notes(profiler(target)))


def synonyms(
    corpus: OpenCorpus, word: str, *, limit: Annotated[int, rows(20)] = 0
) -> SecondOrderWords:
    """Candidates for a synonym, by section 6 of Islam and Inkpen.

    The method is `paper` whatever is set. `similar` finds better ones.
    """
    similarity = similarity_of(corpus if corpus.settings.method == "paper" else _by_paper(corpus))
    stream, parameters, profiler = similarity.stream, similarity.parameters, similarity.windows
    x = similarity.profile(word, "related")
    types: list[Ints] = [np.empty(0, int)]
    values: list[Floats] = [np.empty(0)]
    met = np.zeros(len(stream.frequencies), int)
    for done, neighbour in enumerate(x.ids[x.listed].tolist()):
        corpus.index.progress("Scoring its neighbours", done / len(x.listed))
        found = score(x, profiler(lemma_target(stream, neighbour)), parameters)
        types += found.x.ids, found.y.ids
        values += found.x.weights, found.y.weights
        met[unique(np.append(found.x.ids, found.y.ids))] += 1
    ids, totals = paper.synonym_candidates(np.concatenate(types), np.concatenate(values))
    best = ids[: limit or None]
    columns = {
        "score": totals[: len(best)],
        "pairs": met[best],
        "frequency": stream.frequencies[best],
    }
    words = WordRows(SecondOrderWord, profiler.spell, best, columns)
    notes = word_notes(x) + delta_notes(parameters, stream.tokens, x)
    return SecondOrderWords(x.word, len(x.listed), len(ids), words, parameters, notes)


@kept
def _by_paper(corpus: OpenCorpus) -> OpenCorpus:
    return corpus.with_settings(method="paper")


def choose_among(
    word: str,
    typed: Sequence[str],
    measure: str,
    judge: Callable[[str], Candidate],
    notes: tuple[str, ...],
) -> SynonymChoice:
    """A candidate that `judge` cannot score gets 0, and wins nothing."""
    if not 1 <= len(typed) <= MAX_CANDIDATES:
        raise QueryError(f"Give a list of 1 to {MAX_CANDIDATES:,} candidates.")
    candidates = []
    for each in sorted(set(typed)):
        try:
            candidates.append(judge(each))
        except QueryError as error:
            candidates.append(Candidate(each, 0.0, note=str(error)))
    candidates.sort(key=lambda candidate: -candidate.score)
    top = candidates[0].score
    best = [each.word for each in candidates if math.isclose(each.score, top, rel_tol=1e-9)]
    answer = None
    if top <= 0:
        reason = f"No answer: the corpus links no candidate to “{word}”."
    elif len(best) > 1:
        reason = f"No answer: {' and '.join(best)} tie."
    else:
        answer, reason = best[0], f"“{best[0]}” is closest to “{word}”."
    return SynonymChoice(word, measure, answer, tuple(candidates), reason, notes)
