"""Which noun phrases can be bracketed in two ways, and for which the corpus supports both."""

from typing import Annotated

import numpy as np

from engine.arrays import Arrays, Bools, Ints, blocks, ranges, unique
from engine.asking.declaring import Option, Text, rows
from engine.asking.opened import OpenCorpus, kept
from engine.cache.tables import cached_table
from engine.counts.noun_phrases import NounPhrases
from engine.languages.tags import NOUNS, Tag, tag_mask
from engine.languages.tokens import Shape
from engine.papers import kit
from engine.phrases.bracketing import deciding_rung, phrases_of
from engine.phrases.results import Ambiguous, AmbiguousPhrase, Bracketing, Decider
from engine.phrases.subterms import listed_phrase
from engine.phrases.word_pairs import general_pairs
from engine.results.lazy import LazyRows

_EXAMPLES_SEARCHED = 1500
_CLOSE = 5
"""Two readings are contested unless one leads by more than this, Kit's factor for ficco."""
_LEAST = 2
"""A contested phrase, and each of its pairs, stands alone at least this often."""


def ambiguous(
    corpus: OpenCorpus,
    *,
    limit: Annotated[int, rows(25)] = 0,
    contains: Text = "",
    rung: Annotated[Decider, Option("only what this rung of the ladder decides")] = "any",
    overruled: Annotated[
        bool, Option("only where the second opinion overrules the ladder")
    ] = False,
) -> Ambiguous:
    """The noun phrases with more than one reading, contested first."""
    phrases = phrases_of(corpus)
    found, made = ambiguous_phrases(phrases.table), _rows_made(corpus)

    def row(id: int) -> AmbiguousPhrase:
        if id not in made:
            words = listed_phrase(phrases.table, id)
            tree, contests = phrases.contests(words)
            made[id] = AmbiguousPhrase(
                phrase=corpus.index.language.phrase(word.text for word in words),
                count=int(phrases.alone[id]),
                tree=tree,
                decided=all(each.decided for each in contests),
                decided_by=deciding_rung([each.climb for each in contests]),
                overruled=any(each.opinion and each.opinion.overrules for each in contests),
                contested=bool(found["contested"][id]),
            )
        return made[id]

    ids = phrases.table.with_prefixes(found["ids"], contains)
    ids = ids[np.lexsort((-phrases.alone[ids], ~found["contested"][ids]))]
    if rung != "any" or overruled:
        wanted = np.zeros(len(ids), bool)
        for place, each in enumerate(map(row, ids.tolist())):
            if place % 100 == 99:
                corpus.index.progress("Bracketing phrases", place / len(ids))
            fits = rung in ("any", each.decided_by or "none")
            wanted[place] = fits and (each.overruled or not overruled)
        ids = ids[wanted]
    listed = LazyRows(ids, lambda chosen: list(map(row, chosen.tolist())))
    return Ambiguous(listed.first(limit), len(ids), contains, rung, bool(overruled))


@kept
def _rows_made(corpus: OpenCorpus) -> dict[int, AmbiguousPhrase]:
    """Narrowing the list brackets every phrase, which is done only once."""
    return {}


def decided_by(corpus: OpenCorpus, rung: str) -> Bracketing | None:
    """A common phrase of three words that this rung decides, preferably with no count of 0.

    The name of a clue of the second opinion gives a phrase whose verdict that clue backs.
    """
    phrases, table = phrases_of(corpus), phrases_of(corpus).table
    ids = ambiguous_phrases(table)["ids"]
    ids = ids[np.argsort(-table.counts[ids], kind="stable")]
    longest = 3 + corpus.index.language.head_first  # One may be a link.
    ids = ids[table.lengths(ids) <= longest][:_EXAMPLES_SEARCHED]
    best, best_merit = None, 0.0
    for number, id in enumerate(ids.tolist()):
        if 2 * table.counts[id] <= best_merit:
            break
        if number % 50 == 49:
            corpus.index.progress("Looking for an example", number / len(ids))
        words = listed_phrase(table, id)
        _, contests = phrases.contests(words)
        if len(contests) != 1:
            continue
        climb, opinion = contests[0].climb, contests[0].opinion
        if opinion and any(c.name == rung and c.points * opinion.points > 0 for c in opinion.clues):
            return phrases.explained(words)
        if deciding_rung([climb]) == rung:
            last = climb.rungs[climb.last]
            if opinion and opinion.overrules:
                continue
            merit = table.counts[id] * (2 if last.left and last.right else 1)
            if merit > best_merit:
                best, best_merit = words, merit
    return phrases.explained(best) if best else None


@cached_table
def ambiguous_phrases(phrases: NounPhrases) -> Arrays:
    """The `ids` of the ambiguous NPs, the contested and then the common first; and `contested`.

    An NP is ambiguous if it has three words a b c, links aside, of which b is a noun and a is no
    possessive: *wonderful new observations*, *John F. Kennedy* and *firm's cost structure* have
    one reading. It is contested if a b and b c both stand alone as NPs, and neither far more often
    than the other. An adjective tends to modify all the rest, so its pair must be the commoner.
    """
    alone = _PairCounts(phrases)
    ambiguous, contested = np.zeros((2, len(phrases)), bool)
    letters = np.array([len(word.rstrip(".")) == 1 for word in phrases.unit_names.tolist()], bool)
    first = phrases.of_length(3).start
    for block in blocks(len(phrases) - first, 1 << 17):
        phrases.selection.progress(
            "Finding ambiguous phrases", block.start / (len(phrases) - first)
        )
        places, tags = _words(phrases, range(first + block.start, first + block.stop))
        holders = phrases.phrase_at[places]
        nouns = tag_mask(NOUNS)[tags] & ~letters[phrases.units[places]]
        open_to_both = nouns[1:-1] & (tags[:-2] != Tag.POSSESSIVE)
        at = np.flatnonzero((holders[:-2] == holders[2:]) & open_to_both)
        a, b, c = (phrases.units[places[at + offset]] for offset in range(3))
        ambiguous[holders[at]] = True
        contested[holders[at][_are_close(alone(a, b), alone(b, c), nouns[at])]] = True
        once = unique(holders[at])
        once = once[phrases.counts[once] == 1]
        if not phrases.selection.index.language.head_first:
            ambiguous[once[_ends_by_chance(phrases, once, alone)]] = False
            ambiguous[_spans_a_verb(phrases, once)] = False
    contested &= phrases.counts >= _LEAST
    ids = np.flatnonzero(ambiguous)
    order = np.lexsort((-phrases.counts[ids], ~contested[ids]))
    return {"ids": ids[order].astype(np.int32), "contested": contested}


def _are_close(ab: Ints, bc: Ints, a_is_noun: Bools) -> Bools:
    low, high = np.minimum(ab, bc), np.maximum(ab, bc)
    return (low >= _LEAST) & ~kit.significant(high, low, _CLOSE) & (a_is_noun | (ab >= bc))


def _words(phrases: NounPhrases, chosen: range) -> tuple[Ints, Ints]:
    """The places and tags of the words of these NPs, less linking words."""
    places = np.arange(phrases.starts[chosen.start], phrases.starts[chosen.stop])
    tags = phrases.selection.index.tags[phrases.first_positions(places)]
    kept = (tags != Tag.PREPOSITION) & (tags != Tag.DETERMINER)
    return places[kept], tags[kept]


class _PairCounts:
    """How often two units are a whole NP, with or without a link between them."""

    def __init__(self, phrases: NounPhrases) -> None:
        chosen = range(phrases.of_length(2).start, phrases.of_length(3).stop)
        places, _ = _words(phrases, chosen)
        holders = phrases.phrase_at[places]
        pairs = places[np.bincount(holders)[holders] == 2].reshape(-1, 2)
        keys, pair = np.unique(_key(*phrases.units[pairs].T), return_inverse=True)
        counts = np.bincount(pair, phrases.counts[phrases.phrase_at[pairs[:, 0]]], len(keys))
        self._keys = np.append(keys, np.iinfo(np.int64).max)
        self._counts = np.append(counts, 0).astype(np.int32)

    def __call__(self, x: Ints, y: Ints) -> Ints:
        wanted = _key(x, y)
        at = np.searchsorted(self._keys, wanted)
        return np.where(self._keys[at] == wanted, self._counts[at], 0)


def _key(x: Ints, y: Ints) -> Ints:
    return x.astype(np.int64) << 32 | y


def _ends_by_chance(phrases: NounPhrases, once: Ints, alone: _PairCounts) -> Bools:
    """Which of these NPs, each seen once, probably run on into the next clause.

    Such a one ends in a plural or in a word that can be a verb, and nowhere does that word pair
    with either of the two before it: *the term astronomers use*, *as the gas cloud cools*.
    """
    selection, last = phrases.selection, phrases.starts[once + 1] - 1
    index = selection.index
    forms = index.tokens[phrases.first_positions(last)]
    verbs = index.form_word[(index.form_tag == Tag.VERB) & (selection.form_counts > 0)]
    a, b, c = (phrases.units[last - back] for back in (2, 1, 0))
    doubtful: Bools = index.form_is_plural[forms] | np.isin(index.form_word[forms], verbs)
    doubtful &= alone(a, c) + alone(b, c) == 0
    if general := general_pairs(index.language):
        triples = zip(*(index.words.take(units[doubtful]) for units in (a, b, c)), strict=True)
        doubtful[doubtful] = [
            not (general.count("alone", y, z) or general.count("alone", x, z))
            for x, y, z in triples
        ]
    return doubtful


def _spans_a_verb(phrases: NounPhrases, once: Ints) -> Ints:
    """Those of these NPs, each seen once, that are probably a subject with what follows it.

    Such a one has a plural in lower case inside it: *the new stars form*, *the Fed purchases
    Treasury bills*.
    """
    index = phrases.selection.index
    places = ranges(phrases.starts[once] + 1, phrases.lengths(once) - 2)
    forms = index.tokens[phrases.first_positions(places)]
    plural = index.form_is_plural[forms] & (index.form_shape[forms] == Shape.LOWER)
    spanning: Ints = phrases.phrase_at[places[plural]]
    return spanning
