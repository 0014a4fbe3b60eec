"""What the translators have written for a term."""

from typing import Annotated

import numpy as np

from engine.arrays import unique
from engine.asking.declaring import Argument, rows
from engine.asking.opened import OpenCorpus
from engine.counts.matches import phrase_hits
from engine.errors import QueryError
from engine.index.hits import Hits, merged
from engine.index.index import Index
from engine.languages.tags import Tag
from engine.translations.aligned import aligned_of
from engine.translations.grouping import RIVALS, named, settled
from engine.translations.renderings import is_noun, renderings
from engine.translations.results import Equivalent, Equivalents


def equivalents(
    corpus: OpenCorpus,
    term: Annotated[str, Argument("TERM", rest=True)],
    *,
    limit: Annotated[int, rows(10)] = 0,
) -> Equivalents:
    """How the translations render a term, best first.

    The score is the share of the term's segments in which an equivalent renders it. Among equals
    a noun comes first, and then the one that is rarer elsewhere.
    """
    aligned = aligned_of(corpus)
    hits = phrase_hits(corpus.selection, term)
    if not len(hits):
        raise QueryError(f"“{term}” is not in this corpus.")
    hits = _own_uses(corpus.index, term, hits)
    is_plural = _is_plural(corpus, term, hits)
    hits = hits[aligned.segments_at(hits.starts) >= 0]
    segments = aligned.segments_at(hits.starts)
    total = len(unique(segments))
    spans = settled(corpus, hits, renderings(corpus, hits))
    groups = named(aligned.target, spans, term, is_plural=is_plural)
    firsts = [g.places[np.unique(segments[g.places], return_index=True)[1]] for g in groups]
    unlinked = ~np.isin(segments, segments[np.concatenate([np.arange(0), *firsts])])
    others = hits[unlinked][np.unique(segments[unlinked], return_index=True)[1]]
    found: list[Equivalent] = []
    nominal: dict[str, float] = {}
    ranked = sorted(zip(groups, firsts, strict=True), key=lambda pair: -len(pair[1]))
    for rank, (group, places) in enumerate(ranked):
        if rank >= max(limit, RIVALS) and limit and len(places) < found[limit - 1].count:
            break
        own, name = hits[places], group.term
        uses = aligned.uses(name)
        # A segment with no links of its own goes to the commonest equivalent that it has.
        if rank < RIVALS and len(others):
            having = aligned.segments_of_target(merged([uses, aligned.loose_uses(name)]).starts)
            has = np.isin(aligned.segments_at(others.starts), having)
            own, others = merged([own, others[has]]), others[~has]
        everywhere = aligned.segments_of_target(uses.starts)
        seen = len(unique(np.append(everywhere[everywhere >= 0], aligned.segments_at(own.starts))))
        own = own[np.argsort(own.starts)]
        found.append(Equivalent(name, group.forms, len(own), seen, len(own) / total, own))
        nominal[name] = float(is_noun(aligned.target.index, spans.starts[places]).mean())
        found.sort(key=lambda each: (-each.count, -nominal[each.term], each.total, each.term))
    shown = tuple(found[: limit or None])
    return Equivalents(term, aligned.code, total, len(groups), shown, others, aligned.notes)


def _own_uses(index: Index, term: str, hits: Hits) -> Hits:
    """A noun has no verb forms, and a verb no modifiers: *scales* is a use, but not *scaled*."""
    forms, nouns = index.tokens[hits.starts], is_noun(index, hits.starts)
    as_typed = index.form_word[forms] == index.words.find(index.word_of(term))
    if (hits.ends - hits.starts > 1).any() or not as_typed.any():
        return hits
    is_own = ~np.isin(index.form_tag[forms], (Tag.ING, Tag.PARTICIPLE))
    if 2 * nouns[as_typed].sum() > as_typed.sum():
        is_own &= nouns
    return hits[as_typed | is_own]


def _is_plural(corpus: OpenCorpus, term: str, hits: Hits) -> bool:
    """Whether the term was asked for in the plural: *financial interests*."""
    index = corpus.index
    heads = index.tokens[hits.starts if index.language.head_first else hits.ends - 1]
    typed = index.word_of(index.split(term)[0 if index.language.head_first else -1])
    own = heads[index.form_word[heads] == index.words.find(typed)]
    return bool(2 * index.form_is_plural[own].sum() > len(own))
