"""What surrounds each candidate where it stands alone, and how it is written there."""

from enum import IntFlag, auto

import numpy as np

from engine.arrays import Arrays, Bools, Ints, ranges, starts_of
from engine.concordance.hits import Hits
from engine.grammar.tagging import token_tags
from engine.grammar.tags import Tag
from engine.index.index import Index
from engine.index.scanner import Flag
from engine.terms.candidates import Candidates
from engine.terms.runs import whole_groups
from engine.terms.written import in_heading
from engine.text.tokens import Shape

SECTIONS = 64

_SHARES = ("named", "before_of", "numbered", "adjective", "participle")


class _Cue(IntFlag):
    CAPITAL = auto()
    NUMBER = auto()
    OF = auto()
    ARTICLE = auto()
    CALLED = auto()
    KNOWN = auto()
    AS = auto()
    IS = auto()
    DEFINES = auto()
    PAUSE = auto()
    ET = auto()


_ENGLISH_CUES = {
    _Cue.OF: "of",
    _Cue.ARTICLE: "a an the \" '",
    _Cue.CALLED: "called termed dubbed term",
    _Cue.KNOWN: "known",
    _Cue.AS: "as",
    _Cue.IS: "is are",
    _Cue.DEFINES: "refers denotes means occurs",
    _Cue.PAUSE: "( ,",
    _Cue.ET: "et",
}


def contexts(candidates: Candidates) -> Arrays:
    """By candidate, over its occurrences alone. All but the last two are percentages.

    `named`: written with capitals that no heading or start of a sentence explains.
    `before_of`: followed by *of*. `numbered`: followed by a number, a year or *et al.*
    `adjective`, `participle`: opened by one. `defined`: whether the text ever defines it.
    `sections`: how many of 64 equal stretches of the corpus hold it.
    """
    tagger = candidates.settings.tagger
    return candidates.index.table("term-contexts", tagger, lambda: _build(candidates))


def defines(index: Index, hits: Hits) -> Bools:
    """Which hits stand in a definition: *called X*, *known as X*, *X is a*, *X refers to*."""
    return _observe(index, _form_cues(index), hits.starts, hits.ends)["defined"]


def _build(candidates: Candidates) -> Arrays:
    index, plain = candidates.index, len(candidates.run)
    cues, tags = _form_cues(index), token_tags(index, candidates.settings)
    columns = {
        name: np.zeros(len(candidates), np.uint8) for name in (*_SHARES, "defined", "sections")
    }
    # The runs that stand alone are the noun phrases, in the same order.
    ids = np.flatnonzero(candidates.alone).astype(np.int32)
    linked = ids[ids >= plain]
    chosen = ranges(candidates.link_starts[linked - plain], candidates.alone[linked])
    sources = (
        (ids[ids < plain], candidates.phrases.occurrences),
        (linked, candidates.link_positions[chosen]),
    )
    for ids, positions in sources:
        bounds = starts_of(candidates.alone[ids])
        for block in whole_groups(bounds):
            index.progress("Reading contexts", block.start / len(positions))
            owners = ids[slice(*np.searchsorted(bounds, [block.start, block.stop]))]
            counts, starts = candidates.alone[owners], positions[block]
            ends = starts + np.repeat(candidates.sequences.lengths[owners], counts)
            firsts = starts_of(counts)[:-1]
            seen = _observe(index, cues, starts, ends) | _openings(tags[starts])
            for name in _SHARES:
                columns[name][owners] = (
                    100.0 * np.add.reduceat(seen[name], firsts, dtype="i4") / counts
                )
            columns["defined"][owners] = np.logical_or.reduceat(seen["defined"], firsts)
            bits = np.uint64(1) << (starts // (len(tags) // SECTIONS + 1)).astype(np.uint64)
            columns["sections"][owners] = np.bitwise_count(np.bitwise_or.reduceat(bits, firsts))
    return columns


def _form_cues(index: Index) -> Ints:
    by_word = np.zeros(len(index.words), np.uint16)
    for cue, words in _ENGLISH_CUES.items() if index.language.code == "en" else ():
        by_word[[id for id in map(index.words.find, words.split()) if id is not None]] |= int(cue)
    cues = by_word[index.form_word]
    cues[index.form_shape == Shape.NUMBER] |= int(_Cue.NUMBER)
    # German gives every noun a capital.
    if index.language.code != "de":
        cues[np.isin(index.form_shape, (Shape.CAPITALISED, Shape.UPPER))] |= int(_Cue.CAPITAL)
    return cues


def _openings(tags: Ints) -> dict[str, Bools]:
    return {
        "adjective": tags == int(Tag.ADJECTIVE),
        "participle": (tags == int(Tag.PARTICIPLE)) | (tags == int(Tag.ADVERB)),
    }


def _observe(index: Index, cues: Ints, starts: Ints, ends: Ints) -> dict[str, Bools]:
    def at(positions: Ints) -> Ints:
        return cues.take(index.tokens.take(positions, mode="clip"))

    def opens(positions: Ints) -> Bools:
        return index.flags.take(positions, mode="clip") & int(Flag.SENTENCE) > 0

    def has(found: Ints, cue: _Cue) -> Bools:
        return found & int(cue) > 0

    lead = starts - has(at(starts - 1), _Cue.ARTICLE)
    before, after, next_but_one = at(lead - 1), at(ends), at(ends + 1)
    called = has(before, _Cue.CALLED) | (has(before, _Cue.AS) & has(at(lead - 2), _Cue.KNOWN))
    explained = has(after, _Cue.DEFINES) | (has(after, _Cue.IS) & has(next_but_one, _Cue.ARTICLE))
    capitals = has(at(starts) & at(ends - 1), _Cue.CAPITAL)
    capitals &= ~(opens(starts) & (ends - starts == 1))
    capitals[capitals] = ~in_heading(index, starts[capitals])
    cited = has(after, _Cue.PAUSE) & has(next_but_one, _Cue.NUMBER)
    return {
        "named": capitals,
        "before_of": has(after, _Cue.OF),
        "numbered": (has(after, _Cue.NUMBER | _Cue.ET) | cited) & ~opens(ends),
        "defined": called | (explained & opens(lead)),
    }
