"""An entry's terms in other languages, and the segments whose translations do not keep to them."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np
from msgspec.structs import replace

from engine.arrays import Bools
from engine.counts.many_phrases import PhraseFinder
from engine.counts.surroundings import follows, opens_sentence
from engine.glossary.model import Concept, Translation, approved_terms, folded, is_acronym
from engine.glossary.occurrences import (
    citations,
    distinct,
    hits_by_spelling,
    outside,
    own_inflections,
    part_of_speech,
)
from engine.glossary.results import Finding
from engine.index.hits import NO_HITS, Hits, merged
from engine.index.index import Index
from engine.languages.language import code_of
from engine.languages.tags import Tag
from engine.languages.tokens import Shape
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
    ours = hits_by_spelling(PhraseFinder(aligned.source), chain(*map(approved_terms, entries)))
    named = (each.term for entry in entries for each in terms_in(entry, aligned.code))
    theirs = hits_by_spelling(PhraseFinder(aligned.target), named)
    uses = [_uses(aligned.source.index, entry, ours) for entry in entries]
    longest = distinct([NO_HITS, *uses])
    for done, (entry, hits) in enumerate(zip(entries, uses, strict=True)):
        aligned.source.progress("Checking translations", done / len(entries))
        place = np.searchsorted(longest.starts, hits.starts, "right") - 1
        hits = hits[(longest.starts[place] == hits.starts) & (longest.ends[place] == hits.ends)]
        if len(hits := hits[aligned.segments_at(hits.starts) >= 0]):
            yield from _findings(aligned, entry, hits, theirs)


def _uses(index: Index, entry: Concept, ours: dict[str, Hits]) -> Hits:
    """The entry of a noun does not speak for the verb of the same spelling, nor the reverse."""
    found = []
    for term in approved_terms(entry):
        hits = own_inflections(index, term, ours[term], entry.pos)
        if " " not in term and (pos := entry.pos or part_of_speech(index, hits)) in (
            "noun",
            "verb",
        ):
            hits = hits[_is_verb(index, hits) == (pos == "verb")]
        found.append(hits)
    return distinct(found)


def _is_verb(index: Index, hits: Hits) -> Bools:
    """The tagger takes an imperative for a noun, but its object shows it: *Merge the branch*."""
    is_verb: Bools = index.form_tag[index.tokens[hits.starts]] == Tag.VERB
    has_object = follows(index, hits.ends, index.form_tag == Tag.DETERMINER)
    return is_verb | (has_object & opens_sentence(index, hits.starts))


def _findings(
    aligned: Aligned, entry: Concept, hits: Hits, theirs: dict[str, Hits]
) -> Iterator[Finding]:
    """A segment is in one finding: for the deprecated term that it has, or else for having none."""
    terms, segments = terms_in(entry, aligned.code), aligned.segments_at(hits.starts)
    approved = [each.term for each in terms if each.status != "deprecated"]
    # An acronym may stay as it is.
    allowed = [*approved, *filter(is_acronym, approved_terms(entry)[1:])]
    plain = merged([theirs[term] for term in approved])
    if approved == [each.term for each in terms]:
        # Most segments have an approved term as it is, and the slower search is for the rest.
        is_open = ~np.isin(segments, aligned.segments_of_target(plain.starts))
        if not len(hits := hits[is_open]):
            return
        segments = segments[is_open]
    acronyms = map(aligned.uses, allowed[len(approved) :])
    plurals = (_plural_names(aligned, term) for term in approved)
    right = distinct([plain, *acronyms, *plurals, *map(aligned.loose_uses, allowed)])
    faults = {}
    is_open = np.ones(len(segments), bool)
    for term in (each.term for each in terms if each.status == "deprecated"):
        wrong = outside(merged([aligned.uses(term), _plural_names(aligned, term)]), right)
        faults[term] = is_open & np.isin(segments, aligned.segments_of_target(wrong.starts))
        is_open &= ~faults[term]
    if approved:
        faults[""] = is_open & ~np.isin(segments, aligned.segments_of_target(right.starts))
        lacking = (each[faults[""]].tolist() for each in (hits.starts, hits.ends, segments))
        faults[""][faults[""]] = [
            not _is_copied(aligned, *use) for use in zip(*lacking, strict=True)
        ]
    for used, at_fault in faults.items():
        shown, firsts = np.unique(segments[at_fault], return_index=True)
        if len(own := hits[at_fault][firsts]):
            yield Finding(
                entry.term,
                next(iter(approved), ""),
                "translation",
                own,
                citations(aligned.source.index, own),
                used=used,
                translations=tuple(map(aligned.translation, shown.tolist())),
            )


def _plural_names(aligned: Aligned, term: str) -> Hits:
    """A plural that is tagged as a name is its own lemma: *la page Comptes*."""
    word = (index := aligned.target.index).word_of(term)
    endings = index.language.terminology.singular_endings.items()
    plurals = (word.removesuffix(one) + many for many, one in endings if word.endswith(one))
    lemmas = (lemma for plural in plurals for lemma in index.lemmas_spelt(plural))
    starts = np.concatenate([NO_HITS.starts, *map(index.positions, lemmas)])
    starts = starts[index.form_tag[index.tokens[starts]] == Tag.PROPER]
    return NO_HITS if is_acronym(term) else Hits(starts, starts + 1)


def _is_copied(aligned: Aligned, start: int, end: int, segment: int) -> bool:
    """What is kept together with a plain word beside it is a command: *git stash*."""
    index = aligned.source.index
    for beside in (start - 1, end):
        if aligned.ours.starts[segment] <= beside < aligned.ours.ends[segment]:
            form = index.tokens[beside]
            is_plain = index.form_shape[form] == Shape.LOWER and not index.form_is_stop[form]
            both = index.text(min(beside, start), max(beside + 1, end)) if is_plain else ""
            text = aligned.translation(segment) if both else ""
            # Compiling a pattern takes far longer than this first test.
            if both and both in text and re.search(rf"(?<!\w){re.escape(both)}(?!\w)", text):
                return True
    return False
