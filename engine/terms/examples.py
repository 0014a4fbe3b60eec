"""The sentences that best show a term in use: whole, clean prose of middling length."""

from string import ascii_lowercase

import numpy as np

from engine.arrays import Arrays, Bools, Floats, Ints, ranges, starts_of
from engine.cache.tables import cached_table
from engine.counts.surroundings import form_mask, in_heading
from engine.index.hits import Hits
from engine.index.index import Index, containing
from engine.index.selection import Selection
from engine.languages.tags import UPOS, Tag
from engine.languages.tokens import Shape
from engine.terms.definitions import body_starts, is_explained
from engine.terms.keyness import word_rates

CONSIDERED = 3000
"""Of a very common term, about this many occurrences are compared."""


def best_examples(
    selection: Selection, alone: Hits, anywhere: Hits, limit: int
) -> tuple[Hits, list[str]]:
    """Up to `limit` hits in sentences that differ, and the text of each sentence."""
    alone, anywhere = (hits[:: len(hits) // CONSIDERED + 1] for hits in (alone, anywhere))
    hits = Hits(np.append(alone.starts, anywhere.starts), np.append(alone.ends, anywhere.ends))
    merit = _merit(selection, hits, np.arange(len(hits)) < len(alone))
    return quoted(selection.index, hits, merit, limit)


def quoted(index: Index, hits: Hits, merit: Floats, limit: int) -> tuple[Hits, list[str]]:
    """The hits of most merit whose sentences differ, with those sentences."""
    order = np.lexsort((hits.starts, -merit))
    sentences = containing(index.sentence_starts, hits.starts)
    order = order[np.sort(np.unique(sentences[order], return_index=True)[1])]
    starts, ends = sentence_spans(index, hits)
    chosen: dict[str, int] = {}
    for hit in order.tolist():
        if len(chosen) == limit:
            break
        chosen.setdefault(index.text(starts[hit], ends[hit]), hit)
    return hits[np.array(list(chosen.values()), np.int32)], list(chosen)


def best_of_each(selection: Selection, groups: Ints, hits: Hits, is_alone: Bools) -> Hits:
    """The best example of each group of hits, in one pass. Hit i belongs to `groups[i]`."""
    order = np.lexsort((hits.starts, -_merit(selection, hits, is_alone), groups))
    return hits[order[np.diff(groups[order], prepend=-1) > 0]]


def _merit(selection: Selection, hits: Hits, is_alone: Bools) -> Floats:
    """A term is best shown as a whole noun phrase, and better still as what is being explained.

    A cue is worth little here, as one that proves no definition often leans on other text.
    """
    is_whole, explained = _is_whole(selection, hits), is_explained(selection, hits)
    merit: Floats = quotability(selection, hits) + _WHOLE * is_whole + explained + 2 * is_alone
    return merit


def _is_whole(selection: Selection, hits: Hits) -> Bools:
    """Which hits' sentences start and end as sentences do, uncut and with no bracket left open."""
    index, clues = selection.index, _clues(selection)
    starts, ends = sentence_spans(index, hits)
    forms, firsts = index.tokens[ranges(starts, ends - starts)], starts_of(ends - starts)[:-1]
    whole: Bools = np.add.reduceat(clues["bracket"][forms], firsts, dtype=np.int32) == 0
    whole &= (starts == body_starts(index, hits.starts)) & clues["start"][index.tokens[starts]]
    return whole & clues["stop"][index.tokens[ends - 1]]


_WHOLE = 4
_IDEAL_TOKENS = 22
_MAX_TOKENS_ASIDE = 60


def sentence_spans(index: Index, hits: Hits) -> tuple[Ints, Ints]:
    """Where the sentence of each hit starts and ends, less any bullet. An endless one is cut."""
    sentences = containing(index.sentence_starts, hits.starts)
    starts = np.maximum(body_starts(index, hits.starts), hits.starts - _MAX_TOKENS_ASIDE)
    return starts, np.minimum(index.sentence_starts[sentences + 1], hits.ends + _MAX_TOKENS_ASIDE)


def quotability(selection: Selection, hits: Hits) -> Floats:
    """High for a whole, clean statement of middling length that comes to the term early."""
    index, clues = selection.index, _clues(selection)
    starts, ends = sentence_spans(index, hits)
    lengths = ends - starts
    forms, firsts = index.tokens[ranges(starts, lengths)], starts_of(lengths)[:-1]
    first, last = index.tokens[starts], index.tokens[ends - 1]
    finite = clues["finite"][forms]
    finite[1:] &= ~clues["particle"][forms[:-1]]  # *To be* is no statement.
    score: Floats = (
        3 * clues["full_stop"][last]
        + 3 * np.logical_or.reduceat(finite, firsts)
        - 1.5 * np.abs(np.log2(lengths / _IDEAL_TOKENS))
        - 5 * np.add.reduceat(clues["clutter"][forms], firsts, dtype=np.int32) / lengths
        - np.add.reduceat(clues["flaw"][forms], firsts, dtype=np.float32)
        - (hits.starts - starts) / lengths
        - clues["opening"][first]
        - 3 * (index.form_tag[index.tokens[hits.starts]] == Tag.POSSESSIVE)
        - 3 * in_heading(index, hits.starts)
    )
    return score


def opens_well(selection: Selection, hits: Hits) -> Bools:
    """Which hits' sentences are no fragments, and do not lean on the sentence before."""
    starts = sentence_spans(selection.index, hits)[0]
    opening = _clues(selection)["opening"][selection.index.tokens[starts]]
    found: Bools = (opening == 0) | (starts == hits.starts)
    return found


@cached_table
def _clues(selection: Selection) -> Arrays:
    """By form. A `flaw` costs so much anywhere in a sentence, and an `opening` at its start."""
    index, shapes = selection.index, selection.index.form_shape
    terminology = index.language.terminology
    plain = (Shape.LOWER, Shape.CAPITALISED) if index.language.capitalises_nouns else Shape.LOWER
    # A typing slip, a word with a note's number on it, or one that would need explaining itself.
    is_unheard_of = np.bincount(index.form_word, selection.form_counts, len(index.words)) == 1
    is_unheard_of &= word_rates(selection, None) == 0
    is_letter = form_mask(index, ascii_lowercase) & (shapes == Shape.LOWER) & ~index.form_is_stop
    flaw = (
        1.5 * ((is_unheard_of[index.form_word] & (shapes < Shape.NUMBER)) | is_letter)
        + 1.25 * form_mask(index, terminology.context_bound | terminology.labels)
        + 0.5 * form_mask(index, ":;(")
    )
    is_start = np.isin(shapes, (Shape.CAPITALISED, Shape.UPPER)) | form_mask(index, '"«„')
    is_article = form_mask(index, terminology.articles) & (index.form_upos == UPOS.DET)
    opening = 5 * ~is_start + 2 * (form_mask(index, terminology.pointing_back) & ~is_article)
    return {
        "full_stop": form_mask(index, "."),
        "start": is_start,
        "stop": form_mask(index, '.。"»)'),
        "bracket": form_mask(index, "([{").astype(np.int8) - form_mask(index, ")]}"),
        "finite": _finite_verbs(index),
        "particle": index.form_upos == UPOS.PART,
        "clutter": ~np.isin(shapes, plain),
        "flaw": flaw.astype(np.float16),
        "opening": opening.astype(np.uint8),
    }


def finite_verbs(selection: Selection) -> Bools:
    return _clues(selection)["finite"]


def _finite_verbs(index: Index) -> Bools:
    """The index marks participles, and only its ending tells a gerund."""
    finite: Bools = np.isin(index.form_upos, (UPOS.VERB, UPOS.AUX)) & ~index.form_is_participle
    words = index.words.take(index.form_word[finite])
    lemmas = index.lemmas.take(index.form_lemma[finite])
    endings = index.language.verbal_noun_endings
    pairs = zip(words, lemmas, strict=True)
    finite[finite] = [word == lemma or not word.endswith(endings) for word, lemma in pairs]
    return finite
