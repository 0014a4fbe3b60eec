"""The sentences that best show an entry in use."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from engine.arrays import among, blocks, unique
from engine.glossary.model import Citation, Concept, Contents
from engine.glossary.occurrences import citations, hits_of_spellings, is_inside
from engine.glossary.remembering import remembered
from engine.glossary.results import GlossaryEntry
from engine.glossary.review import Review
from engine.index.hits import NO_HITS, HitGroups, Hits, merged
from engine.terms.examples import CONSIDERED, best_examples, best_of_each
from engine.terms.results import Term

_MOST_LONGER_TERMS = 30
_GROUPS_AT_A_TIME = 500
_SENTENCE_END = re.compile(r"[.!?…。][)\]\"'”’»\s]*$")


def contexts(
    review: Review, contents: Contents, concept: Concept, limit: int
) -> tuple[Citation, ...]:
    """The best first. They have the headword if a whole sentence has, and no definition."""
    return _ranked(review, concept, _uses(review, contents, [concept]), 0, limit)


def with_contexts(
    review: Review, contents: Contents, entries: Sequence[GlossaryEntry], rows: Sequence[Term] = ()
) -> list[GlossaryEntry]:
    """An entry for which the user has chosen no context gets the best that the corpus has.

    If the entries are those of some `rows`, the undecided ones get their row's.
    """
    plain = [row for row in rows if review.matcher.entry_of(contents, row) is None]
    keys, hits = review.terms.best_hits(plain) if plain else ([], NO_HITS)
    by_key = dict(zip(keys, citations(review.selection.index, hits), strict=True))
    by_term = {row.term: by_key.get(row.key) for row in plain}
    found = [entry.context or by_term.get(entry.term) for entry in entries]
    lacking = {
        place: contents.entries.get(entry.key) or Concept(entry.key, entry.term)
        for place, entry in enumerate(entries)
        if entry.total and not found[place]
    }
    concepts = list(lacking.values())
    best = remembered(review, contents, concepts, _first_contexts, Citation, "Choosing contexts")
    for place, context in zip(lacking, best, strict=True):
        found[place] = context
    return [replace(e, context=c) if c else e for e, c in zip(entries, found, strict=True)]


def citable(
    review: Review, contents: Contents, concepts: Sequence[Concept], uses: HitGroups
) -> HitGroups:
    """A sentence on the *fuel pump* says little of *pump*, if the glossary has both."""
    longer = [
        [t for t in contents.accepted_holding(c.term) if t not in c.terms][:_MOST_LONGER_TERMS]
        for c in concepts
    ]
    others = hits_of_spellings(review.finder, [term for terms in longer for term in terms])
    others = others.pooled(list(map(len, longer))).outermost()
    is_own = ~is_inside(uses.placed, others.placed)
    return uses[is_own | (uses[is_own].counts == 0)[uses.numbers]]


def _first_contexts(review: Review, contents: Contents, concepts: list[Concept]) -> list[Citation]:
    """The first of each one's `contexts`, which is nearly always the best use of its headword."""
    uses = every, own, alone = _uses(review, contents, concepts)
    best = _best_of_each(review, own, alone)
    cited = dict(
        zip(best.numbers.tolist(), citations(review.selection.index, best.hits), strict=True)
    )
    has_others, found = every.counts > own.counts, []
    for number, concept in enumerate(concepts):
        first = cited.get(number, Citation())
        is_cut = has_others[number] and not _SENTENCE_END.search(first.text)
        if is_cut or first.text == concept.definition.text:
            first = next(iter(_ranked(review, concept, uses, number, 1)), Citation())
        found.append(first)
    return found


def _uses(
    review: Review, contents: Contents, concepts: Sequence[Concept]
) -> tuple[HitGroups, HitGroups, HitGroups]:
    """Each entry's citable uses, those of its very headword, and where its row stands alone."""
    every = citable(review, contents, concepts, review.hits_of_each(contents, concepts))
    headwords = [concept.term for concept in concepts]
    exact = hits_of_spellings(review.finder, headwords, exactly=True)
    rows = map(review.matcher.row_of, headwords)
    alone = review.matcher.hits_of_rows([[row] if row else [] for row in rows], alone=True)
    return every, every[among(every.placed.starts, exact.placed.starts)], alone


def _best_of_each(review: Review, uses: HitGroups, alone: HitGroups) -> HitGroups:
    """What `_best` puts first, for each group that has a use."""
    alone = _thinned(alone[among(alone.placed.starts, uses.placed.starts)])
    uses = _thinned(uses)
    # A use that stands alone has more merit as such, so it need not be weighed twice.
    places = np.searchsorted(alone.placed.starts, uses.placed.starts)
    starts, ends = (
        np.append(each, -1)[places] for each in (alone.placed.starts, alone.placed.ends)
    )
    uses = uses[(starts != uses.placed.starts) | (ends != uses.placed.ends)]
    numbers, hits = np.append(alone.numbers, uses.numbers), merged([alone.hits, uses.hits])
    is_alone, best = np.arange(len(hits)) < len(alone.hits), []
    for block in blocks(uses.size, _GROUPS_AT_A_TIME):
        if len(part := np.flatnonzero((block.start <= numbers) & (numbers < block.stop))):
            best.append(best_of_each(review.selection, numbers[part], hits[part], is_alone[part]))
    return HitGroups(uses.size, unique(numbers), merged(best))


def _thinned(groups: HitGroups) -> HitGroups:
    ranks = np.arange(len(groups.numbers)) - groups.numbers.searchsorted(groups.numbers)
    return groups[ranks % (groups.counts // CONSIDERED + 1)[groups.numbers] == 0]


def _ranked(
    review: Review, concept: Concept, uses: Sequence[HitGroups], number: int, limit: int
) -> tuple[Citation, ...]:
    every, own, alone = (each.group(number) for each in uses)
    found = _best(review, own, alone, limit + 1)
    if len(own) < len(every) and not any(_SENTENCE_END.search(each.text) for each in found):
        wider = dict.fromkeys((*found, *_best(review, every, alone, limit + 1)))
        found = tuple(sorted(wider, key=lambda each: not _SENTENCE_END.search(each.text)))
    others = tuple(each for each in found if each.text != concept.definition.text)
    return (others or found)[:limit]


def _best(review: Review, hits: Hits, alone: Hits, limit: int) -> tuple[Citation, ...]:
    if not len(hits):
        return ()
    alone = alone[among(alone.starts, hits.starts)]
    return citations(review.selection.index, best_examples(review.selection, alone, hits, limit)[0])
