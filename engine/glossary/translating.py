"""An entry's terms in other languages, and the segments whose translations do not keep to them."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from engine.arrays import Bools, Ints
from engine.counts.surroundings import follows, opens_sentence
from engine.glossary.model import Concept, Translation, approved_terms, folded, is_acronym
from engine.glossary.occurrences import (
    citations,
    distinct,
    outside,
    own_inflections,
    part_of_speech,
    spelling_hits,
)
from engine.glossary.results import Finding
from engine.index.hits import NO_HITS, Hits
from engine.index.index import Index
from engine.languages.language import code_of
from engine.languages.tags import Tag
from engine.translations.aligned import Aligned


def terms_in(entry: Concept, code: str) -> list[Translation]:
    """Those of any region of a language, with the preferred one first."""
    own = (each for each in entry.translations if code_of(each.language) == code)
    return sorted(own, key=lambda each: each.status != "preferred")


def with_translation(entry: Concept, new: Translation) -> Concept:
    """A language has one preferred term, so an earlier one becomes admitted."""
    own = terms_in(entry, new.language)
    same = next((each for each in own if folded(each.term) == folded(new.term)), None)
    new = replace(same, term=new.term, status=new.status) if same else new
    new = replace(new, language=own[0].language) if own and not same else new
    yields = new.status == "preferred"
    others = (
        replace(each, status="admitted")
        if yields and (each.language, each.status) == (new.language, "preferred")
        else each
        for each in entry.translations
        if each is not same
    )
    return replace(entry, translations=(*others, new))


def mistranslated(aligned: Aligned, entries: Sequence[Concept]) -> Iterator[Finding]:
    """A term inside a longer one that has its own translation is not checked: *fuel pump*."""
    entries = [e for e in entries if e.status == "accepted" and terms_in(e, aligned.code)]
    uses = [_uses(aligned, entry) for entry in entries]
    longest = distinct([NO_HITS, *uses])
    for done, (entry, hits) in enumerate(zip(entries, uses, strict=True)):
        aligned.source.progress("Checking translations", done / len(entries))
        place = np.searchsorted(longest.starts, hits.starts, "right") - 1
        hits = hits[(longest.starts[place] == hits.starts) & (longest.ends[place] == hits.ends)]
        segments, firsts = np.unique(aligned.segments_at(hits.starts), return_index=True)
        if (segments >= 0).any():
            yield from _findings(
                aligned, entry, hits[firsts[segments >= 0]], segments[segments >= 0]
            )


def _uses(aligned: Aligned, entry: Concept) -> Hits:
    """The entry of a noun does not speak for the verb of the same spelling, nor the reverse."""
    index, found = aligned.source.index, []
    for term in approved_terms(entry):
        hits = own_inflections(index, term, spelling_hits(aligned.source, term), entry.pos)
        pos, is_verb = entry.pos or part_of_speech(index, hits), _is_verb(index, hits)
        found.append(hits[is_verb == (pos == "verb")] if pos in ("noun", "verb") else hits)
    return distinct(found)


def _is_verb(index: Index, hits: Hits) -> Bools:
    """The tagger takes an imperative for a noun, but its object shows it: *Merge the branch*."""
    is_verb: Bools = index.form_tag[index.tokens[hits.starts]] == Tag.VERB
    has_object = follows(index, hits.ends, index.form_tag == Tag.DETERMINER)
    return is_verb | (has_object & opens_sentence(index, hits.starts))


def _findings(aligned: Aligned, entry: Concept, hits: Hits, segments: Ints) -> Iterator[Finding]:
    """A segment is in one finding: for the deprecated term that it has, or else for having none."""
    terms = terms_in(entry, aligned.code)
    approved = [each.term for each in terms if each.status != "deprecated"]
    # An acronym may stay as it is.
    allowed = [*approved, *filter(is_acronym, approved_terms(entry)[1:])]
    right = distinct([NO_HITS, *(aligned.uses(term, inside_words=True) for term in allowed)])
    faults = {}
    is_open = np.ones(len(segments), bool)
    for term in (each.term for each in terms if each.status == "deprecated"):
        wrong = outside(aligned.uses(term), right)
        faults[term] = is_open & np.isin(segments, aligned.segments_of_target(wrong.starts))
        is_open &= ~faults[term]
    if approved:
        faults[""] = is_open & ~np.isin(segments, aligned.segments_of_target(right.starts))
    for used, at_fault in faults.items():
        if at_fault.any():
            yield Finding(
                entry.term,
                next(iter(approved), ""),
                "translation",
                hits[at_fault],
                citations(aligned.source.index, hits[at_fault]),
                used=used,
                translations=tuple(map(aligned.translation, segments[at_fault].tolist())),
            )
