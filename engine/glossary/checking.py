"""Finds where the documents and their translations depart from the glossary."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from rapidfuzz.distance import Levenshtein

from engine.asking.opened import OpenCorpus
from engine.glossary.matching import is_possessive_of
from engine.glossary.model import Concept, approved_terms, folded, is_acronym
from engine.glossary.occurrences import (
    before_a_noun,
    citations,
    distinct,
    hits_by_spelling,
    outside,
    own_inflections,
    spelling_hits,
)
from engine.glossary.outdated import outdated
from engine.glossary.results import KINDS, Finding, Findings
from engine.glossary.review import Review, review_of
from engine.glossary.translating import mistranslated
from engine.index.hits import Hits
from engine.index.index import Index
from engine.terms.listing import terms_of
from engine.translations.aligned import aligned_of

_MOST_LETTERS_APART = 2
_SYMBOLS = re.compile(r"[&+#]")


def check(corpus: OpenCorpus) -> Findings:
    """Deprecated terms, mixed spellings, stray translations and outdated entries.

    Spellings are those of the accepted entries, and of the terms that are not decided.
    """
    review = review_of(corpus)
    rows = terms_of(corpus).listed("score", rejected=False)[:] if corpus.index.is_tagged else []
    contents = review.current().contents
    review.matcher.rows_of(contents.entries.values())
    decided = review.decided_rows()
    # An identifier is not misspelt for differing from the words that it is made of.
    undecided = [row for row in rows if row.variants and row.key not in decided and not row.is_code]
    findings: list[Finding] = []
    rivals: list[tuple[str, str, bool]] = []
    for done, concept in enumerate(contents.entries.values()):
        review.selection.progress("Checking", done / len(contents.entries))
        findings += _deprecated(review, concept)
        if concept.status == "accepted":
            rivals += ((each, concept.term, True) for each in _spellings(review, concept))
    for entry in map(review.entry_of_row, undecided):
        rivals += ((each, entry.term, False) for each in entry.variants)
    findings += _respelt(review, [each for each in rivals if _is_respelling(*each[:2])])
    # Two entries may have the same term, and then the one with a replacement speaks.
    findings.sort(
        key=lambda finding: (finding.decided, finding.kind == "deprecated", finding.preferred)
    )
    found = [*{finding.term: finding for finding in findings if finding.count}.values()]
    accepted = [entry for entry in contents.entries.values() if entry.status == "accepted"]
    found += outdated(review, accepted)
    notes: tuple[str, ...] = ()
    is_bilingual = corpus.index.translations.targets and any(e.translations for e in accepted)
    if is_bilingual or corpus.given.target:
        found += mistranslated(aligned := aligned_of(corpus), accepted)
        notes = aligned.notes
    found.sort(key=lambda f: (not f.decided, KINDS.index(f.kind), -f.count, f.term))
    absent = tuple(finding for finding in found if finding.kind == "absent")
    return Findings(tuple(f for f in found if f.kind != "absent"), absent, notes)


def _deprecated(review: Review, concept: Concept) -> Iterator[Finding]:
    terms = [other.term for other in concept.further if other.status == "deprecated"]
    if concept.status == "deprecated":
        terms = list(concept.terms)
    for term in terms:
        others = (*concept.terms, *_spared(review, concept, term))
        is_respelling = any(_letters(term) == _letters(t) for t in others if t != term)
        if len(hits := _hits(review, term, is_respelling, concept.pos)):
            preferred = "" if concept.status == "deprecated" else concept.term
            hits = _unapproved(review, concept, term, hits)
            yield _finding(review, term, preferred, "deprecated", hits)


def _unapproved(review: Review, concept: Concept, term: str, hits: Hits) -> Hits:
    """A deprecated word is not at fault inside an approved term: *pump*, in *fuel pump*.

    Nor is an inflection of it that is an approved term too: *data*, for *datum*.
    """
    contents, index = review.glossary.contents, review.selection.index
    texts = list(map(index.text, hits.starts.tolist(), hits.ends.tolist()))
    inflected = {text for text in texts if folded(text) != folded(term)}
    longer = {other for text in (term, *inflected) for other in contents.accepted_holding(text)}
    alike = {*approved_terms(concept), *filter(contents.is_approved, inflected)}
    approved = distinct([_hits(review, other, exactly=True) for other in alike])
    is_spared = np.isin(hits.starts, approved.starts) & [text in inflected for text in texts]
    is_spared &= np.isin(hits.ends, approved.ends)
    return outside(hits[~is_spared], distinct([_hits(review, other) for other in longer]))


def _spared(review: Review, concept: Concept, term: str) -> list[str]:
    """The spellings in a term's row that its entry does not speak for."""
    row, contents = review.matcher.row_of(term), review.glossary.contents
    spellings = (row.term, *row.variants) if row else ()
    return [each for each in spellings if concept.apart or review.matcher.stored(contents, each)]


def _spellings(review: Review, concept: Concept) -> list[str]:
    """The admitted terms that share a row with the headword, or have its very letters."""
    matcher, contents = review.matcher, review.glossary.contents
    row = matcher.row_of(concept.term)
    in_row = (row.term, *row.variants) if row else ()
    admitted = [other.term for other in concept.further if other.status == "admitted"]
    free = [spelling for spelling in in_row if not matcher.stored(contents, spelling)]
    return free + [
        term
        for term in admitted
        if _letters(term) == _letters(concept.term) or any(matcher.is_same(term, s) for s in in_row)
    ]


def _is_respelling(spelling: str, preferred: str) -> bool:
    """An acronym, a rewording or a term with other symbols (*C++ driver*) is no misspelling."""
    apart = Levenshtein.distance(_letters(spelling), _letters(preferred))
    is_other = (apart and is_acronym(spelling)) or is_possessive_of(spelling, preferred)
    is_other = is_other or _SYMBOLS.findall(spelling) != _SYMBOLS.findall(preferred)
    return apart <= _MOST_LETTERS_APART and not is_other


def _respelt(review: Review, rivals: Sequence[tuple[str, str, bool]]) -> Iterator[Finding]:
    """For each spelling, with the preferred one and whether the user has decided on that."""
    index = review.selection.index
    found = hits_by_spelling(review.finder, (t for each in rivals for t in each[:2]), exactly=True)
    uses = {term: own_inflections(index, term, hits) for term, hits in found.items()}
    for spelling, preferred, is_decided in rivals:
        if is_decided or not _is_grammar(index, uses, spelling, preferred):
            hits = outside(uses[spelling], distinct([uses[preferred]]))
            finding = _finding(review, spelling, preferred, "spelling", hits)
            yield replace(finding, decided=is_decided)


def _is_grammar(index: Index, uses: dict[str, Hits], a: str, b: str) -> bool:
    """Whether the hyphen comes only before a noun: *a top-level file*, but *at the top level*."""
    spaced, hyphenated = sorted((a, b), key=str.lower)
    if spaced.lower() != hyphenated.lower().replace("-", " "):
        return False
    apart, joined = (before_a_noun(index, uses[each]) for each in (spaced, hyphenated))
    return bool(joined.all() and not apart.any())


def _hits(review: Review, term: str, exactly: bool = False, pos: str = "") -> Hits:
    hits = spelling_hits(review.selection, term, exactly)
    return own_inflections(review.selection.index, term, hits, pos)


def _finding(review: Review, term: str, preferred: str, kind: str, hits: Hits) -> Finding:
    return Finding(term, preferred, kind, hits, citations(review.selection.index, hits))


def _letters(spelling: str) -> str:
    return "".join(filter(str.isalnum, folded(spelling).lower()))
