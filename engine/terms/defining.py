"""Which of a term's sentences say what the thing is. None is offered before a false one.

The cues of `definitions.py` find what may be a definition, quickly enough to score every
candidate. Here the few likely sentences of one term are handed to `definition_kinds.py`.
"""

from functools import partial

import numpy as np

from engine.arrays import Bools, Floats, Ints
from engine.counts.surroundings import follows, form_mask, is_glued, opens_sentence
from engine.index.flags import Flag
from engine.index.hits import Hits
from engine.index.index import Index, containing
from engine.index.selection import Selection
from engine.terms.definition_kinds import OPENERS, Judge, Use
from engine.terms.definitions import body_starts, is_explained, is_named
from engine.terms.examples import CONSIDERED, finite_verbs, opens_well, quotability, quoted
from engine.terms.phrasing import Word, size, unbracketed

_FIRST_MENTION, _MARKED = 1, 1
_LONGEST_SENTENCE = 120
_MOST_SYNONYMS = 3
_LINES_AROUND, _HEADS_IN_ORDER, _LONGEST_HEAD = 16, 4, 5


def definitions_among(selection: Selection, hits: Hits, limit: int) -> tuple[Hits, list[str]]:
    """Up to `limit` definitions, best first. A term on a line of its own gives the next line."""
    index, judge = selection.index, Judge(selection.index.language)
    first = hits.starts.min(initial=len(index.tokens))
    marked, opens = _is_marked(index, hits), hits.starts == body_starts(index, hits.starts)
    explained, named = is_explained(selection, hits), is_named(selection, hits)
    cued = explained | named | follows(index, hits.ends, form_mask(index, judge.later_cues))
    likelihood = 2 * (marked | cued | (opens & opens_sentence(index, hits.ends)))
    likelihood += opens | follows(index, hits.ends, form_mask(index, OPENERS))
    likeliest = np.argsort(-likelihood, kind="stable")[:CONSIDERED]
    chosen = likeliest[likelihood[likeliest] > 0]
    if not len(hits := hits[chosen]):
        return hits, []

    words = partial(_words, index, finite_verbs(selection))
    worth: Floats = np.zeros(len(hits))
    starts, ends = hits.starts.copy(), hits.ends.copy()
    bodies = body_starts(index, starts).tolist()
    stops = index.sentence_starts[containing(index.sentence_starts, starts) + 1].tolist()
    for n, (start, end) in enumerate(zip(starts.tolist(), ends.tolist(), strict=True)):
        if stops[n] - bodies[n] > _LONGEST_SENTENCE:
            continue
        clues = (bool(clue[chosen[n]]) for clue in (marked, explained, named))
        use = Use(words(bodies[n], start), words(start, end), words(end, stops[n]), *clues)
        if use.before or size(unbracketed(use.after)):
            worth[n] = judge.sentence(use)
        elif below := _sentence_below(index, stops[n], use.is_marked):
            worth[n] = judge.entry(use, words(*below), _is_listed(index, start))
            starts[n], ends[n] = below[0], below[0] + 1
    kept = (worth > 0) & ((starts != hits.starts) | opens_well(selection, hits))
    merit = worth + _FIRST_MENTION * (hits.starts == first) + _MARKED * marked[chosen]
    if not len(hits := Hits(starts, ends)[kept]):
        return hits, []
    return quoted(index, hits, merit[kept] + quotability(selection, hits) / 2, limit)


def _is_marked(index: Index, hits: Hits) -> Bools:
    """Which hits the author marks by themselves, and not as a part of a heading or a warning."""

    def has_mark(positions: Ints) -> Bools:
        return index.flags.take(positions, mode="clip") & int(Flag.TERM) > 0

    def runs_on(gaps: Ints, neighbours: Ints) -> Bools:
        is_word = index.is_word(index.tokens.take(neighbours, mode="clip"))
        is_space = ~opens_sentence(index, gaps) & ~is_glued(index, gaps)
        return has_mark(neighbours) & is_word & is_space

    whole = has_mark(hits.starts) & has_mark(hits.ends - 1)
    return whole & ~runs_on(hits.starts, hits.starts - 1) & ~runs_on(hits.ends, hits.ends)


def _sentence_below(index: Index, start: int, is_marked: bool) -> tuple[int, int] | None:
    """What explains a term that has a line to itself. Other names for it may come between."""
    document_end = index.document_starts[containing(index.document_starts, start - 1) + 1]
    sentence = int(containing(index.sentence_starts, start))
    for end in index.sentence_starts[sentence + 1 :][: _MOST_SYNONYMS + 1].tolist():
        if end > document_end or end - start > _LONGEST_SENTENCE:
            break
        if not index.flags[start] & index.flags[end - 1] & int(Flag.TERM):
            return start, end
        if not is_marked:
            break
        start = end
    return None


def _is_listed(index: Index, head: int) -> bool:
    """Whether a term and the nearest short lines over longer ones are in alphabetical order."""
    own = int(containing(index.paragraph_starts, head))
    low = max(own - _LINES_AROUND, 0)
    starts = index.paragraph_starts[low : own + _LINES_AROUND]
    lengths = np.diff(starts)
    lines = np.flatnonzero((lengths[:-1] <= _LONGEST_HEAD) & (lengths[:-1] < lengths[1:]))
    lines = lines[index.is_word(index.tokens[starts[lines]])]
    nearest = lines[np.argsort(abs(lines + low - own), kind="stable")[: _HEADS_IN_ORDER + 1]]
    heads = [index.text(starts[line], starts[line + 1]).lower() for line in sorted(nearest)]
    return len(heads) >= _HEADS_IN_ORDER and heads == sorted(set(heads))


def _words(index: Index, finite: Bools, start: int, end: int) -> list[Word]:
    forms = index.tokens[start:end]
    written, texts = index.forms.take(forms), index.words.take(index.form_word[forms])
    lemmas = map(str.lower, index.lemmas.take(index.form_lemma[forms]))
    upos = index.form_upos[forms].tolist()
    return list(map(Word, written, texts, lemmas, upos, finite[forms].tolist()))
