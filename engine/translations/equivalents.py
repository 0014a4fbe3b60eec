"""What the translators have written for a term."""

from collections import Counter, defaultdict
from itertools import compress
from typing import Annotated

import numpy as np
from rapidfuzz.distance import Prefix

from engine.arrays import Ints, ranges, starts_of
from engine.asking.declaring import Argument, rows
from engine.asking.opened import OpenCorpus
from engine.counts.matches import phrase_hits
from engine.errors import QueryError
from engine.index.blocks import Flag
from engine.index.hits import Hits, merged
from engine.index.index import Index
from engine.languages.tags import UPOS, Tag
from engine.translations.aligned import aligned_of
from engine.translations.renderings import is_noun, renderings
from engine.translations.results import Equivalent, Equivalents

_RIVALS, _FAR_COMMONER = 5, 6
_LONGEST_ACRONYM = 5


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
    hits = hits[aligned.segments_at(hits.starts) >= 0]
    segments = aligned.segments_at(hits.starts)
    total = len(np.unique(segments))
    spans = renderings(corpus, hits)
    groups = [
        places[np.unique(segments[places], return_index=True)[1]]
        for places in _grouped(aligned.target.index, spans)
    ]
    unlinked = ~np.isin(segments, segments[spans.starts < spans.ends])
    others = hits[unlinked][np.unique(segments[unlinked], return_index=True)[1]]
    found: list[Equivalent] = []
    nominal: dict[str, float] = {}
    for rank, places in enumerate(sorted(groups, key=len, reverse=True)):
        if rank >= max(limit, _RIVALS) and limit and len(places) < found[limit - 1].count:
            break
        own = hits[places]
        name, forms = _named(aligned.target.index, spans[places])
        # A segment with no links of its own goes to the commonest equivalent that it has.
        if rank < _RIVALS and len(others):
            having = aligned.segments_of_target(aligned.uses(name, inside_words=True).starts)
            has = np.isin(aligned.segments_at(others.starts), having)
            own, others = merged([own, others[has]]), others[~has]
        everywhere = aligned.segments_of_target(aligned.uses(name).starts)
        seen = len(np.union1d(everywhere[everywhere >= 0], aligned.segments_at(own.starts)))
        own = own[np.argsort(own.starts)]
        found.append(Equivalent(name, forms, len(own), seen, len(own) / total, own))
        nominal[name] = float(is_noun(aligned.target.index, spans.starts[places]).mean())
        found.sort(key=lambda each: (-each.count, -nominal[each.term], each.total, each.term))
    shown = tuple(found[: limit or None])
    return Equivalents(term, aligned.code, total, len(groups), shown, others, aligned.notes)


def _own_uses(index: Index, term: str, hits: Hits) -> Hits:
    """A term that is mostly a noun has no verb forms: *scales* is a use of it, but not *scaled*."""
    if (hits.ends - hits.starts > 1).any():
        return hits
    forms, nouns = index.tokens[hits.starts], is_noun(index, hits.starts)
    as_typed = index.form_word[forms] == index.words.find(index.word_of(term))
    if 2 * nouns[as_typed].sum() <= as_typed.sum():
        return hits
    return hits[as_typed | (nouns & (index.form_tag[forms] != Tag.ING))]


def _named(index: Index, spans: Hits) -> tuple[str, tuple[str, ...]]:
    """The dictionary form of an equivalent, and its written forms, commonest first."""
    uses = _forms(index, spans)
    is_inside = index.is_word(index.tokens[spans.starts - 1])
    is_inside &= index.flags[spans.starts] & int(Flag.SENTENCE) == 0
    inside = set(compress(uses, is_inside))
    spelt = {
        forms: _spelling(index, start, start + len(forms), forms in inside)
        for forms, start in dict(zip(uses, spans.starts.tolist(), strict=True)).items()
    }
    written = Counter(spelt[forms] for forms in uses)

    def oddness(forms: tuple[int, ...]) -> tuple[bool, bool, int]:
        text = spelt[forms]
        is_shouted = text.isupper() and len(text) > _LONGEST_ACRONYM
        return is_shouted, bool(index.form_is_plural[list(forms)].any()), -written[text]

    plainest = min(spelt, key=oddness)
    term = _dictionary_form(index, plainest, spelt[plainest])
    return term, tuple(text for text, _ in written.most_common())


def _forms(index: Index, spans: Hits) -> list[tuple[int, ...]]:
    lengths = spans.ends - spans.starts
    tokens, cuts = index.tokens[ranges(spans.starts, lengths)].tolist(), starts_of(lengths).tolist()
    return [tuple(tokens[cuts[n] : cuts[n + 1]]) for n in range(len(spans))]


def _grouped(index: Index, spans: Hits) -> list[Ints]:
    """The places of the spans that have the same lemmas, but for their capitals.

    One that holds a far commoner one has run on over a stray link, and is cut down to it in place.
    """
    by_forms, by_lemmas = defaultdict(list), defaultdict[tuple[str, ...], list[int]](list)
    for place, forms in enumerate(_forms(index, spans)):
        by_forms[forms].append(place)
    by_forms.pop((), None)
    for forms, places in by_forms.items():
        content = (form for form in forms if not index.form_is_stop[form])
        by_lemmas[tuple(index.lemmas[index.form_lemma[form]].lower() for form in content)] += places
    common = sorted(by_lemmas, key=lambda key: -len(by_lemmas[key]))[:_RIVALS]
    for key in [key for key in by_lemmas if len(key) > 1]:
        least = _FAR_COMMONER * len(by_lemmas[key])
        held = ((core, n) for core in common for n in range(len(key)) if len(core) < len(key))
        for core, n in held:
            if key[n : n + len(core)] == core and len(by_lemmas.get(core, ())) >= least:
                for place in by_lemmas[key]:
                    at = np.arange(spans.starts[place], spans.ends[place])
                    at = at[~index.form_is_stop[index.tokens[at]]]
                    spans.starts[place], spans.ends[place] = at[n], at[n + len(core) - 1] + 1
                by_lemmas[core] += by_lemmas.pop(key)
                break
    return [np.array(sorted(places)) for places in by_lemmas.values()]


def _spelling(index: Index, start: int, end: int, is_inside: bool) -> str:
    """Without a capital that only opens its sentence: one that is never used inside one."""
    text, first = index.text(start, end), index.tokens[start]
    is_common = index.lemmas[index.form_lemma[first]][:1].islower()
    is_noun = index.language.capitalises_nouns and index.form_upos[first] in (UPOS.NOUN, UPOS.PROPN)
    if is_common and not is_inside and not is_noun and not text[1:2].isupper():
        return text[0].lower() + text[1:]
    return text


def _dictionary_form(index: Index, forms: tuple[int, ...], spelling: str) -> str:
    """A word's lemma. A phrase that is only found in the plural stays so if words must agree."""
    head = 0 if index.language.head_first else len(forms) - 1
    word, lemma = index.forms[forms[head]], index.lemmas[index.form_lemma[forms[head]]]
    if word.lower() in index.language.terminology.plural_nouns:
        return spelling
    if len(forms) == 1:
        return spelling if spelling.lower() == lemma.lower() else _cased_like(spelling, lemma)
    agrees = np.isin(index.form_upos[list(forms)], (UPOS.ADJ, UPOS.VERB)).any()
    agrees &= index.language.modifiers_agree or index.language.closes_compounds
    is_name = word[0].isupper() and spelling[0].isupper() and not index.language.capitalises_nouns
    if agrees or is_name or not index.form_is_plural[forms[head]]:
        return spelling
    if head:
        return spelling[: -len(word)] + _cased_like(word, lemma)
    return _cased_like(spelling, lemma) + spelling[len(word) :]


def _cased_like(written: str, lemma: str) -> str:
    size = Prefix.similarity(written.lower(), lemma.lower())
    return written[:size] + lemma[size:]
