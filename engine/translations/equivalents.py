"""What the translators have written for a term."""

from collections import Counter, defaultdict
from typing import Annotated

import numpy as np

from engine.arrays import Ints, ranges, starts_of
from engine.asking.declaring import Argument, rows
from engine.asking.opened import OpenCorpus, kept
from engine.counts.matches import phrase_hits
from engine.errors import QueryError
from engine.index.hits import Hits
from engine.index.index import Index
from engine.languages.tags import UPOS
from engine.languages.tokens import Shape
from engine.translations.aligned import Aligned, aligned_of
from engine.translations.results import Equivalent, Equivalents
from engine.translations.words import Links, content_forms, links_of

_MOST_WORDS_ADDED = 4
"""An equivalent has at most this many tokens more than twice the term's."""


def equivalents(
    corpus: OpenCorpus,
    term: Annotated[str, Argument("TERM", rest=True)],
    *,
    limit: Annotated[int, rows(10)] = 0,
) -> Equivalents:
    """How the translations render a term, best first.

    The score is Dice's coefficient: twice the segments in which the two are linked, over the
    segments that have the term plus those that have the equivalent.
    """
    aligned = aligned_of(corpus)
    hits = phrase_hits(corpus.selection, term)
    if not len(hits):
        raise QueryError(f"“{term}” is not in this corpus.")
    hits = hits[aligned.segments_at(hits.starts) >= 0]
    segments = aligned.segments_at(hits.starts)
    total = len(np.unique(segments))
    spans = renderings(corpus, hits)
    groups = []
    for places in _grouped(aligned.target.index, spans):
        groups.append(places[np.unique(segments[places], return_index=True)[1]])
    found: list[Equivalent] = []
    for places in sorted(groups, key=len, reverse=True):
        # No score can pass that of an equivalent which occurs nowhere else.
        best = sorted((each.score for each in found), reverse=True)
        if 0 < limit <= len(best) and _dice(len(places), total, len(places)) < best[limit - 1]:
            break
        found.append(_equivalent(aligned, total, hits[places], spans[places]))
    found.sort(key=lambda each: (-each.score, -each.count, each.term))
    unlinked = ~np.isin(segments, segments[spans.starts < spans.ends])
    others = hits[unlinked][np.unique(segments[unlinked], return_index=True)[1]]
    shown = tuple(found[: limit or None])
    return Equivalents(term, aligned.code, total, len(groups), shown, others, aligned.notes)


def _dice(both: int, ours: int, theirs: int) -> float:
    return 2 * both / (ours + theirs)


def _equivalent(aligned: Aligned, total: int, hits: Hits, spans: Hits) -> Equivalent:
    index = aligned.target.index
    uses = Counter(_forms(index, spans))
    written = Counter[str]()
    examples = dict(zip(_forms(index, spans), spans.starts.tolist(), strict=True))
    spelt = {
        forms: _spelling(index, start, start + len(forms)) for forms, start in examples.items()
    }
    for forms, count in uses.items():
        written[spelt[forms]] += count
    plainest = min(uses, key=lambda forms: (index.form_is_plural[list(forms)].sum(), -uses[forms]))
    term = _dictionary_form(index, plainest, spelt[plainest])
    starts = np.append(aligned.uses(term).starts, spans.starts)
    having = int((np.unique(aligned.segments_of_target(starts)) >= 0).sum())
    forms_written = tuple(text for text, _ in written.most_common())
    return Equivalent(term, forms_written, len(hits), having, _dice(len(hits), total, having), hits)


def _forms(index: Index, spans: Hits) -> list[tuple[int, ...]]:
    lengths = spans.ends - spans.starts
    tokens, cuts = index.tokens[ranges(spans.starts, lengths)].tolist(), starts_of(lengths).tolist()
    return [tuple(tokens[cuts[n] : cuts[n + 1]]) for n in range(len(spans))]


def _grouped(index: Index, spans: Hits) -> list[Ints]:
    """The places of the spans that have the same lemmas, but for their capitals."""
    by_forms, by_lemmas = defaultdict(list), defaultdict[tuple[str, ...], list[int]](list)
    for place, forms in enumerate(_forms(index, spans)):
        by_forms[forms].append(place)
    by_forms.pop((), None)
    for forms, places in by_forms.items():
        content = (form for form in forms if not index.form_is_stop[form])
        by_lemmas[tuple(index.lemmas[index.form_lemma[form]].lower() for form in content)] += places
    return [np.array(sorted(places)) for places in by_lemmas.values()]


def _spelling(index: Index, start: int, end: int) -> str:
    """Without a capital that only opens its sentence."""
    text, first = index.text(start, end), index.tokens[start]
    is_common = index.lemmas[index.form_lemma[first]][:1].islower()
    is_noun = index.language.capitalises_nouns and index.form_upos[first] in (UPOS.NOUN, UPOS.PROPN)
    if is_common and not is_noun and index.form_shape[first] == Shape.CAPITALISED:
        return text[0].lower() + text[1:]
    return text


def _dictionary_form(index: Index, forms: tuple[int, ...], spelling: str) -> str:
    """A word's lemma. A phrase that is only found in the plural stays so if words must agree."""
    head = 0 if index.language.head_first else len(forms) - 1
    word, lemma = index.forms[forms[head]], index.lemmas[index.form_lemma[forms[head]]]
    if len(forms) == 1:
        return spelling if spelling.lower() == lemma.lower() else _cased_like(spelling, lemma)
    agrees = index.language.modifiers_agree and UPOS.ADJ in index.form_upos[list(forms)]
    if agrees or not index.form_is_plural[forms[head]]:
        return spelling
    if head:
        return spelling[: -len(word)] + _cased_like(word, lemma)
    return _cased_like(spelling, lemma) + spelling[len(word) :]


def _cased_like(written: str, lemma: str) -> str:
    same = next((n for n, (a, b) in enumerate(zip(written.lower(), lemma.lower())) if a != b), None)  # noqa: B905
    size = min(len(written), len(lemma)) if same is None else same
    return written[:size] + lemma[size:]


@kept
def _links(corpus: OpenCorpus) -> Links:
    return links_of(aligned_of(corpus))


def renderings(corpus: OpenCorpus, hits: Hits) -> Hits:
    """For each hit, the stretch of its translation that stands for it. It is empty if none does.

    The stretch runs over the words that are linked with the hit's. Each content word of the hit
    must have a link, and no word of the stretch may belong to the words around the hit.
    """
    source, target, links = corpus.index, aligned_of(corpus).target.index, _links(corpus)
    if not len(hits):
        return hits
    lengths = hits.ends - hits.starts
    positions, owners = ranges(hits.starts, lengths), np.repeat(np.arange(len(hits)), lengths)
    forward, cuts = links.forward[positions], starts_of(lengths)[:-1]
    starts = np.minimum.reduceat(np.where(forward < 0, len(target.tokens), forward), cuts)
    ends = np.maximum.reduceat(forward, cuts) + 1
    is_lost = (forward < 0) & content_forms(source)[source.tokens[positions]]
    fits = (starts < ends) & (np.bincount(owners, is_lost, len(hits)) == 0)

    def is_own(theirs: Ints, of: Ints | slice) -> Ints:
        ours = links.backward.take(theirs, mode="clip")
        found: Ints = (hits.starts[of] <= ours) & (ours < hits.ends[of])
        return found

    # One word may be rendered by several: *canvas*, *zone de travail*.
    is_stop = target.form_is_stop
    for edge, step in ((starts, -1), (ends, 1)):
        going, at = fits.copy(), edge - (step < 0)
        for _ in range(_MOST_WORDS_ADDED):
            own = is_own(at, slice(None)) & going
            edge[own] = at[own] + (step > 0)
            going &= own | is_stop[target.tokens.take(at, mode="clip")]
            at = at + step
    fits &= ends - starts <= 2 * lengths + _MOST_WORDS_ADDED
    sizes = np.where(fits, ends - starts, 0)
    inside, of = ranges(starts, sizes), np.repeat(np.arange(len(hits)), sizes)
    is_foreign = (links.backward[inside] >= 0) & ~is_own(inside, of)
    is_foreign |= target.form_shape[target.tokens[inside]] == Shape.OTHER
    fits &= np.bincount(of, is_foreign, len(hits)) == 0
    # A compound that also renders a neighbour is no equivalent: *color*, *Hintergrundfarbe*.
    for beside in (hits.starts - 1, hits.ends):
        theirs = links.forward.take(beside, mode="clip")
        is_there = (beside >= 0) & (beside < len(source.tokens))
        fits &= ~(is_there & (starts <= theirs) & (theirs < ends)) | (
            not target.language.closes_compounds
        )
    return Hits(np.where(fits, starts, 0), np.where(fits, ends, 0))


def translation_at(corpus: OpenCorpus, hit: Hits) -> tuple[str, tuple[int, int] | None]:
    """The translation of one hit's segment, and the range of characters that renders the hit."""
    aligned = aligned_of(corpus)
    if (segment := int(aligned.segments_at(hit.starts)[0])) < 0:
        return "", None
    text, span = aligned.translation(segment), renderings(corpus, hit)
    start, end = int(span.starts[0]), int(span.ends[0])
    if start == end or end > aligned.theirs.ends[segment]:
        return text, None
    last = len(aligned.target.index.text(int(aligned.theirs.starts[segment]), end))
    return text, (last - len(aligned.target.index.text(start, end)), last)
