"""Which words of a translation stand for a hit, by the links between their words."""

import numpy as np

from engine.arrays import Bools, Ints, ranges, starts_of
from engine.asking.opened import OpenCorpus, kept
from engine.counts.surroundings import form_mask, precedes
from engine.index.hits import Hits
from engine.index.index import Index, containing
from engine.languages.tags import UPOS, Tag
from engine.languages.tokens import Shape
from engine.translations.aligned import aligned_of
from engine.translations.words import Links, content_forms, links_of

_BEFORE_A_NOUN = (Tag.DETERMINER, Tag.ADJECTIVE, Tag.NOUN, Tag.PREPOSITION)
_REACH_OF_A_NEGATOR = 3
_MOST_ADDED = 4
"""A rendering has at most this many tokens more than twice the hit's."""


@kept
def _links(corpus: OpenCorpus) -> Links:
    return links_of(aligned_of(corpus))


def renderings(corpus: OpenCorpus, hits: Hits) -> Hits:
    """For each hit, the stretch of its translation that stands for it. It is empty if none does.

    The stretch runs over the words that are linked with the hit's. Each content word of the hit
    must have a link, and no word of the stretch may belong to the words around the hit.
    """
    if not len(hits):
        return hits
    source, target, links = corpus.index, aligned_of(corpus).target.index, _links(corpus)
    lengths = hits.ends - hits.starts
    positions, cuts = ranges(hits.starts, lengths), starts_of(lengths)[:-1]
    first, last = links.forward[:, positions]
    starts = np.minimum.reduceat(np.where(first < 0, len(target.tokens), first), cuts)
    ends = np.maximum.reduceat(last, cuts) + 1
    is_lost = (first < 0) & content_forms(source)[source.tokens[positions]]
    fits = (starts < ends) & ~np.logical_or.reduceat(is_lost, cuts)
    spans = _widened(target, links, hits, Hits(starts * fits, ends * fits))
    # A bare word may be an imperative that was tagged as a noun: *update*, *mettre à jour*.
    is_led = np.isin(source.form_tag[source.tokens[hits.starts - 1]], _BEFORE_A_NOUN)
    is_nominal = is_noun(source, hits.ends - 1) & (is_led | (lengths > 1))
    # Each word of a phrase needs its rendering, even if that is a verb: *git archive*.
    needed = Hits(starts, np.where(lengths > 1, ends, starts))
    spans = _noun_phrases(target, spans, needed, is_nominal & fits)
    fits &= spans.ends - spans.starts <= 2 * lengths + _MOST_ADDED
    fits &= ~_is_shared(target, links, hits, Hits(spans.starts * fits, spans.ends * fits))
    if target.language.head_first:
        spans = _with_modifier(source, target, links, spans, lengths > 1)
    starts = spans.starts - _is_negated(source, target, hits, spans)
    return Hits(starts * fits, spans.ends * fits)


def _is_negated(source: Index, target: Index, hits: Hits, spans: Hits) -> Bools:
    """A negative prefix may be rendered by a word: *unmatched*, *sans correspondance*."""
    found = precedes(target, spans.starts, form_mask(target, target.language.negators))
    language, negators = source.language, form_mask(source, source.language.negators)
    prefixes = (*language.negative_prefixes, *language.negative_adjective_prefixes)
    for back in range(_REACH_OF_A_NEGATOR):
        found &= ~precedes(source, hits.starts - back, negators)
    # A segmenter cuts the prefix of a noun off as a word: *opacity*, 不透明度.
    cut_off = target.language.negative_prefixes if target.language.segmenter else ()
    is_cut = found & precedes(target, spans.starts, form_mask(target, cut_off))
    words = source.words.take(source.form_word[source.tokens[hits.starts[found]]])
    found[found] = [word.startswith(prefixes) or word in language.negators for word in words]
    return found | (is_cut & is_noun(source, hits.starts))


def _is_own(links: Links, hits: Hits, theirs: Ints) -> Bools:
    first, last = links.backward.take(theirs, axis=1, mode="clip")
    found: Bools = (hits.starts <= first) & (last < hits.ends)
    return found


def _widened(target: Index, links: Links, hits: Hits, spans: Hits) -> Hits:
    """One word may be rendered by several: *canvas*, *zone de travail*."""
    starts, ends = spans.starts.copy(), spans.ends.copy()
    for edge, step in ((starts, -1), (ends, 1)):
        going, at = spans.starts < spans.ends, edge - (step < 0)
        for _ in range(_MOST_ADDED):
            going &= (at >= 0) & (at < len(target.tokens))
            own = going & _is_own(links, hits, at)
            edge[own] = at[own] + (step > 0)
            going &= own | target.form_is_stop[target.tokens.take(at, mode="clip")]
            at = at + step
    return Hits(starts, ends)


def is_noun(index: Index, positions: Ints) -> Bools:
    return np.isin(index.form_upos[index.tokens[positions]], (UPOS.NOUN, UPOS.PROPN))


def _noun_phrases(target: Index, spans: Hits, needed: Hits, is_nominal: Bools) -> Hits:
    """What renders a noun neither starts nor ends with a verb or an adverb, if it has a noun."""
    starts, ends = spans.starts.copy(), spans.ends.copy()
    chosen = np.flatnonzero(is_nominal & (ends - starts > 1))
    if not len(chosen):
        return spans
    sizes = (ends - starts)[chosen]
    inside, cuts = ranges(starts[chosen], sizes), starts_of(sizes)[:-1]
    forms = target.tokens[inside]
    stays = ~np.isin(target.form_upos[forms], (UPOS.VERB, UPOS.ADV, UPOS.SCONJ, UPOS.ADP))
    stays |= target.form_tag[forms] == Tag.PARTICIPLE
    if target.language.head_first:  # There a participle follows its noun: *fichiers non fusionnés*.
        stays |= target.form_is_participle[forms]
    own = needed[np.repeat(chosen, sizes)]
    stays |= (own.starts <= inside) & (inside < own.ends) & (target.form_upos[forms] == UPOS.VERB)
    stays &= ~target.form_is_stop[forms] & ~_prepositions(target, forms)
    stays |= is_noun(target, inside)
    has_noun = np.logical_or.reduceat(is_noun(target, inside), cuts)
    has_noun |= _prepositions(target, forms[cuts]) & np.logical_or.reduceat(stays, cuts)
    first = np.minimum.reduceat(np.where(stays, inside, len(target.tokens)), cuts)
    last = np.maximum.reduceat(np.where(stays, inside, 0), cuts)
    starts[chosen[has_noun]], ends[chosen[has_noun]] = first[has_noun], last[has_noun] + 1
    return Hits(starts, ends)


def _prepositions(index: Index, forms: Ints) -> Bools:
    """The words that are mostly tagged as one. No list of function words has them all: *inzake*."""
    signs = np.where(index.form_upos == UPOS.ADP, 1, -1)
    found: Bools = np.bincount(index.form_word, signs * index.form_counts) > 0
    return found[index.form_word[forms]]


def renders_others(corpus: OpenCorpus, hits: Hits, spans: Hits) -> Bools:
    """Which stretches have a word that is linked both ways with one outside the hit."""
    links, sizes = _links(corpus), spans.ends - spans.starts
    inside, of = ranges(spans.starts, sizes), np.repeat(np.arange(len(hits)), sizes)
    ours = links.backward[0, inside]
    is_mutual = (ours >= 0) & (links.forward[:, ours] == inside).any(axis=0)
    found: Bools = np.bincount(of, is_mutual & ~_is_own(links, hits[of], inside), len(hits)) > 0
    return found


def _is_shared(target: Index, links: Links, hits: Hits, spans: Hits) -> Bools:
    """Which stretches hold punctuation, or also render other words than the hit's."""
    sizes = spans.ends - spans.starts
    inside, of = ranges(spans.starts, sizes), np.repeat(np.arange(len(hits)), sizes)
    is_foreign = (links.backward[0, inside] >= 0) & ~_is_own(links, hits[of], inside)
    is_foreign |= target.form_shape[target.tokens[inside]] == Shape.OTHER
    shared: Bools = np.bincount(of, is_foreign, len(hits)) > 0
    # A compound may render a neighbour as well: *colour*, *Hintergrundfarbe*.
    for beside in (hits.starts - 1, hits.ends) if target.language.closes_compounds else ():
        theirs = links.forward.take(beside, axis=1, mode="clip")
        is_there = (beside >= 0) & (beside < links.forward.shape[1])
        shared |= is_there & ((spans.starts <= theirs) & (theirs < spans.ends)).any(axis=0)
    return shared


def _with_modifier(
    source: Index, target: Index, links: Links, spans: Hits, is_phrase: Bools
) -> Hits:
    """One word for a phrase takes the next noun, if no other word claims it: *pompe à essence*."""
    following = spans.ends + target.form_is_stop[target.tokens.take(spans.ends, mode="clip")]
    following = np.minimum(following, len(target.tokens) - 1)
    claimant, sentences = links.backward[0, following], target.sentence_starts
    gains = is_phrase & (spans.ends - spans.starts == 1)
    gains &= target.form_upos[target.tokens[following]] == UPOS.NOUN
    # The link of a word that occurs only once is a guess.
    is_guess = source.lemma_counts[source.form_lemma[source.tokens[claimant]]] < 2
    gains &= (claimant < 0) | (links.forward[:, claimant] != following).all(axis=0) | is_guess
    gains &= containing(sentences, following) == containing(sentences, spans.starts)
    return Hits(spans.starts, np.where(gains, following + 1, spans.ends))


def translation_at(corpus: OpenCorpus, hit: Hits) -> tuple[str, tuple[int, int] | None]:
    """The translation of one hit's segment, and the range of characters that renders the hit."""
    aligned = aligned_of(corpus)
    if (segment := int(aligned.segments_at(hit.starts)[0])) < 0:
        return "", None
    text, span = aligned.translation(segment), renderings(corpus, hit)
    start, end = int(span.starts[0]), int(span.ends[0])
    if not aligned.theirs.starts[segment] <= start < end <= aligned.theirs.ends[segment]:
        return text, None
    last = len(aligned.target.index.text(int(aligned.theirs.starts[segment]), end))
    return text, (last - len(aligned.target.index.text(start, end)), last)
