"""What surrounds each candidate, and how it is written there."""

import re
from collections.abc import Iterator
from itertools import count

import numpy as np

from engine.arrays import Arrays, Bools, Ints, spaced, starts_of, whole_groups
from engine.cache.tables import cached_table
from engine.counts.candidates import Candidates
from engine.counts.linked_phrases import Construction
from engine.counts.surroundings import (
    Flanks,
    follows,
    form_mask,
    in_heading,
    is_glued,
)
from engine.index.hits import Hits
from engine.index.index import Index
from engine.index.selection import Selection
from engine.languages.tags import Tag
from engine.languages.tokens import Shape
from engine.progress import in_threads
from engine.terms.definitions import defines, definition_cues, glosses
from engine.terms.presenting import Presenting
from engine.terms.written_forms import common_words

SECTIONS = 64

_OCCURRENCES_AT_A_TIME = 1 << 18
_BATCHES_TO_A_RELEASE = 16
_SAMPLE = 2000
"""A commoner candidate is judged by this many occurrences, evenly chosen."""
_USES_TO_A_DEFINITION = 100
_USES_TO_A_GLOSS = 20
_USES_TO_A_COMMAND = 15
"""A common word falls into each of these patterns now and then by chance."""

# snake_case, a path or a file, an option, camelCase, a command such as dpkg-source.
_CODE = re.compile(
    r"[_=\\]|\w\w[./]\w\w.*[./]|\.[a-z]\w{0,7}$(?<!\.js)|^[-.]|^[a-z]{2,}[A-Z][a-z]"
    r"|^[b-df-hj-np-tv-xz]{4,}-[a-z]"
)


@cached_table
def contexts(candidates: Candidates) -> Arrays:
    """By candidate, over its occurrences alone, or over all if it has none. Most are percentages.

    `name`: written as one. `code`: written as code or an address. `before_genitive`: followed by
    *of*. `before_mark`: followed by punctuation. `defined`: 100 if it has a definition for every
    100 occurrences, and less in proportion; a gloss for every 20 gives half as much.
    `presented`: 50 for each other way in which the text presents it, if it recurs.
    `sections`: how many of 64 equal stretches of the selection hold it.
    """
    selection = candidates.selection
    names = ("name", "code", "before_genitive", "before_mark", "defined", "presented", "sections")
    columns = {name: np.zeros(len(candidates), np.uint8) for name in names}
    forms, presenting = _telling_forms(selection), Presenting(selection.index)
    definition_cues(selection)  # A table is built on the thread that can report progress.

    def fill(ids: Ints) -> None:
        starts, all_counts = candidates.telling_starts(ids)
        counts = np.minimum(all_counts, _SAMPLE)
        starts = starts[spaced(starts_of(all_counts)[:-1], all_counts, counts)]
        firsts = starts_of(counts)[:-1]
        hits = Hits(starts, starts + np.repeat(candidates.sequences.lengths[ids], counts))

        flanks = Flanks(selection.index, hits.starts, hits.ends)

        def share(seen: Bools) -> np.ndarray:
            return np.add.reduceat(seen, firsts, dtype=np.int32) / counts

        for name, seen in _observed(selection.index, forms, hits, flanks):
            columns[name][ids] = 100 * share(seen)
        commands = share(_is_command(selection.index, forms, hits, flanks))
        columns["code"][ids[commands * _USES_TO_A_COMMAND >= 1]] = 100
        defined = np.minimum(share(defines(selection, hits)) * _USES_TO_A_DEFINITION, 1)
        glossed = np.minimum(share(glosses(selection, hits)) * _USES_TO_A_GLOSS, 1)
        stands_alone = candidates.alone[ids] > 0
        columns["defined"][ids] = np.maximum(100 * defined, 50 * glossed) * stands_alone
        is_noun = stands_alone & (candidates.pattern[ids] < Construction.ADJECTIVE)
        columns["presented"][ids] = (
            50 * presenting.ways(hits, flanks, counts) * is_noun * (counts > 1)
        )
        sections = selection.offsets(starts).astype(np.int64) * SECTIONS // selection.size
        held = np.bitwise_or.reduceat(np.uint64(1) << sections.astype(np.uint64), firsts)
        columns["sections"][ids] = np.bitwise_count(held)

    def report(stage: str, done: float) -> None:
        selection.progress(stage, done)
        if next(finished) % _BATCHES_TO_A_RELEASE == 0:
            selection.tables.release_memory()

    finished = count(1)
    in_threads(fill, batches(candidates.total), "Reading contexts", report)
    return columns


def batches(totals: Ints) -> list[Ints]:
    """Runs of ids that have few enough occurrences to be read together."""
    bounds = starts_of(totals)
    cuts = (
        bounds.searchsorted([b.start, b.stop]) for b in whole_groups(bounds, _OCCURRENCES_AT_A_TIME)
    )
    return [np.arange(start, end, dtype=np.int32) for start, end in cuts]


def _observed(
    index: Index, forms: Arrays, hits: Hits, flanks: Flanks
) -> Iterator[tuple[str, Bools]]:
    starts, ends = hits.starts, hits.ends
    first, last = (index.tokens.take(at).astype(np.intp) for at in (starts, ends - 1))

    # Capitals mark a name unless they are those of common words in a heading or opening a sentence.
    name = forms["capital"][first] & forms["capital"][last]
    name &= ~forms["acronym"][first] | (ends - starts > 1)
    doubtful = np.flatnonzero(name & forms["common"][first] & forms["common"][last])
    opening = flanks.opens[doubtful] & (ends - starts == 1)[doubtful]
    name[doubtful] = ~opening & ~in_heading(index, starts[doubtful])
    yield "name", name

    code = forms["code"][first] | forms["code"][last]
    for beside, gaps in (
        (flanks.preceded(forms["sigil"]), starts),
        (flanks.followed(forms["operator"]), ends),
    ):
        code[beside] |= is_glued(index, gaps[beside])
    yield "code", code

    yield "before_genitive", flanks.followed(forms["genitive"])
    yield "before_mark", flanks.followed(forms["mark"])


def _is_command(index: Index, forms: Arrays, hits: Hits, flanks: Flanks) -> Bools:
    """One word in lower case, with an option or its manual's section: *make -j*, *make(1)*."""
    ends = hits.ends
    found: Bools = flanks.followed(forms["dash_or_bracket"]) & (ends - hits.starts == 1)
    ends = ends[found]
    bracket = forms["operator"][index.tokens[ends]]
    section = follows(index, ends + 1, forms["digit"]) & is_glued(index, ends)
    option = ~follows(index, ends + 1, forms["digit"]) & ~is_glued(index, ends)
    is_lower = index.form_shape[index.tokens[ends - 1]] == Shape.LOWER
    found[found] = np.where(bracket, section, option) & is_glued(index, ends + 1) & is_lower
    return found


def _telling_forms(selection: Selection) -> Arrays:
    index, shapes = selection.index, selection.index.form_shape
    capital = np.isin(shapes, (Shape.CAPITALISED, Shape.UPPER))
    if index.language.capitalises_nouns:
        capital &= index.form_tag != Tag.NOUN
    capital |= index.form_tag == Tag.LABEL  # *Apollo 11* is as much a name as *Apollo*.
    is_code = np.logical_or.reduce([shapes == Shape.MIXED, *map(index.forms.holding, "_=\\./-")])
    is_code[is_code] = list(map(bool, map(_CODE.search, index.forms.take(np.flatnonzero(is_code)))))
    return {
        "capital": capital,
        "acronym": shapes == Shape.UPPER,
        "common": common_words(selection)["common"][index.form_word],
        "code": is_code,
        "sigil": form_mask(index, (*"$%@#/\\-<.~=", "--")),
        "dash_or_bracket": form_mask(index, ("-", "--", "(")),
        "digit": form_mask(index, "12345678"),
        "operator": form_mask(index, "(=>@/\\["),
        "genitive": form_mask(index, index.language.terminology.genitives),
        "mark": shapes == Shape.OTHER,
    }
