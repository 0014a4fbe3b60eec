"""Gathers the stretches that render a term into equivalents, each under its dictionary form."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from rapidfuzz.distance import Prefix

from engine.arrays import Ints, ranges, starts_of, unique
from engine.asking.opened import OpenCorpus
from engine.index.hits import Hits, merged
from engine.index.index import Index, containing
from engine.index.selection import Selection
from engine.languages.tags import NOUNS, UPOS
from engine.terms.headwords import Headwords
from engine.terms.written_forms import Written, written_forms
from engine.translations.aligned import Aligned, aligned_of
from engine.translations.renderings import renders_others

_WORDS = re.compile(r"\w+")
RIVALS, _SAMPLE = 5, 20
_FAR_COMMONER = 6

Lemmas = tuple[str, ...]


@dataclass(frozen=True)
class Group:
    """The stretches at these `places` are one `term`, whose written `forms` are commonest first."""

    term: str
    forms: tuple[str, ...]
    places: Ints


def settled(corpus: OpenCorpus, hits: Hits, spans: Hits) -> Hits:
    """Where one rendering of some hits lies inside another, all their segments decide between them.

    A fragment grows to a phrase whose Dice's coefficient with the term is no lower: *arbre*,
    *arbre de travail*. A stretch that has run on over a stray link is cut to a far commoner one.
    """
    aligned = aligned_of(corpus)
    groups = _by_lemmas(aligned.target.index, spans)
    common = sorted(groups, key=lambda key: -len(groups[key]))[:RIVALS]
    nested = [(a, b) for a in groups for b in (groups if a in common else common) if _holds(b, a)]
    segments = unique(aligned.segments_at(hits.starts))
    uses, dice = {}, defaultdict[Lemmas, float](float)
    for key in {key for pair in nested for key in pair if key in common}:
        uses[key] = _uses(aligned, spans[groups[key]])
        having = unique(aligned.segments_of_target(uses[key].starts))
        dice[key] = 2 * np.isin(having, segments).sum() / (len(having) + len(segments))
    starts, ends = spans.starts.copy(), spans.ends.copy()
    for short, long in sorted(nested, key=lambda pair: dice[pair[1]]):
        if long in uses and dice[long] >= dice[short]:
            places, others = groups[short], uses[long]
        elif short in uses and len(groups[short]) >= _FAR_COMMONER * len(groups[long]):
            places, others = groups[long], uses[short]
        else:
            continue
        old = spans[places]
        new = others[containing(others.starts, old.ends - 1).clip(0)]
        fits = (new.starts < old.ends) & (old.starts < new.ends)
        if len(groups[long]) < len(groups[short]):
            fits &= ~renders_others(corpus, hits[places], new)
        starts[places[fits]], ends[places[fits]] = new.starts[fits], new.ends[fits]
    return Hits(starts, ends)


def _uses(aligned: Aligned, spans: Hits) -> Hits:
    """Wherever the translations have the words of these stretches, in order."""
    index, sample = aligned.target.index, spans[:_SAMPLE]
    texts = Counter(map(index.text, sample.starts.tolist(), sample.ends.tolist()))
    found = merged([spans, *(aligned.uses(text) for text, _ in texts.most_common(2))])
    return found[np.unique(found.starts, return_index=True)[1]]


def _holds(long: Lemmas, short: Lemmas) -> bool:
    size = len(short)
    return size < len(long) and any(long[n : n + size] == short for n in range(len(long)))


def named(target: Selection, spans: Hits, term: str, *, is_plural: bool) -> list[Group]:
    """The equivalents of a `term`, which decides on their number and their capitals."""
    index = target.index
    groups = _by_lemmas(index, spans)
    if not groups:
        return []
    places = np.concatenate([*groups.values()])
    which = np.repeat(np.arange(len(groups)), [len(own) for own in groups.values()])
    starts, headwords = spans.starts[places], Headwords(target)
    written = written_forms(target, which, starts, spans.ends[places] - starts)
    by_name = defaultdict[str, list[tuple[str, list[Written]]]](list)
    for lemmas, forms in zip(groups, written, strict=True):
        head = headwords.structure.head(forms[0])
        # The lemma of a borrowed word is often wrong: *index* is no plural.
        is_loan = forms[0].tokens[head].lower() in _WORDS.findall(term.lower())
        is_name = term[:1].isupper() and all(map(headwords.structure.is_plural, forms))
        keeps_number = is_loan or is_plural or (is_name and head > 0)
        if keeps_number and headwords.structure.is_plural(forms[0]):
            name = forms[0]
        elif len(forms[0].tokens) > 1 or index.form_tag[forms[0].forms[0]] in NOUNS:
            name = _singular(index, headwords.of_phrase(forms))
        else:
            name = forms[0] if is_loan else _dictionary_word(headwords, index, lemmas[0], forms)
        text = (_lowered(index, name) if term.islower() else name).text
        by_name[text.lower()].append((text, forms))
    return list(_joined(by_name, places))


def _singular(index: Index, name: Written) -> Written:
    """The capitals of an acronym do not make a plural a name: *EU-instellingen*."""
    word, lemma = name.tokens[0], index.lemmas[index.form_lemma[name.forms[0]]]
    if len(name.tokens) > 1 or "-" not in word or not index.form_is_plural[name.forms[0]]:
        return name
    size = Prefix.similarity(word.lower(), lemma.lower())
    return name._replace(tokens=[word[:size] + lemma[size:]])


def _dictionary_word(
    headwords: Headwords, index: Index, lemma: str, forms: list[Written]
) -> Written:
    """What is only ever a participle stays one: *desconocido*, and not *desconocer*."""
    if all(index.form_is_participle[form.forms[0]] for form in forms):
        return min(forms, key=lambda form: len(form.text))
    return headwords.of_word(lemma, forms)


def _lowered(index: Index, name: Written) -> Written:
    """Without the capitals of a heading or a label. Names and German nouns keep theirs."""
    kept = (UPOS.PROPN, UPOS.NOUN) if index.language.capitalises_nouns else (UPOS.PROPN,)
    tokens = list(name.tokens)
    for place, form in enumerate(name.forms):
        lemma = index.lemmas[index.form_lemma[form]]
        if index.form_upos[form] in kept and not lemma.islower():
            tokens[place] = lemma if lemma.lower() == tokens[place] else tokens[place]
        elif tokens[place][1:].islower():
            tokens[place] = tokens[place].lower()
    return name._replace(tokens=tokens)


def _joined(by_name: dict[str, list[tuple[str, list[Written]]]], places: Ints) -> Iterator[Group]:
    for alike in by_name.values():
        forms = sorted((f for _, own in alike for f in own), key=lambda f: -len(f.occurrences))
        name = next(name for name, own in alike if own[0] is forms[0])
        own = np.sort(places[np.concatenate([form.occurrences for form in forms])])
        yield Group(name, tuple(dict.fromkeys(form.text for form in forms)), own)


def _by_lemmas(index: Index, spans: Hits) -> dict[Lemmas, Ints]:
    """The places of the stretches with the same content words, in any inflection.

    A word and its plural have one lemma here, or each slip of the tagger would be a rival.
    """
    lengths = spans.ends - spans.starts
    tokens, cuts = index.tokens[ranges(spans.starts, lengths)].tolist(), starts_of(lengths).tolist()
    words = {form: index.words[index.form_word[form]] for form, _ in Counter(tokens).most_common()}
    lemma_of = {word: index.lemmas[index.form_lemma[f]] for f, word in reversed(words.items())}
    singular = index.language.terminology.singular
    lemmas = {
        form: lemma_of.get(singular(word), lemma_of[word]).lower()
        for form, word in words.items()
        if not index.form_is_stop[form] or word in index.language.negators
    }
    groups = defaultdict(list)
    for place in np.flatnonzero(lengths).tolist():
        forms = tokens[cuts[place] : cuts[place + 1]]
        groups[tuple(lemmas[form] for form in forms if form in lemmas)].append(place)
    groups.pop((), None)
    return {key: np.array(places) for key, places in groups.items()}
