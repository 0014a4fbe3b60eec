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
    outside,
    own_inflections,
    spelling_hits,
)
from engine.glossary.outdated import outdated
from engine.glossary.results import KINDS, Finding, Findings
from engine.glossary.review import Review, review_of
from engine.glossary.translating import mistranslated
from engine.index.hits import Hits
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
    for done, concept in enumerate(contents.entries.values()):
        review.selection.progress("Checking", done / len(contents.entries))
        findings += _deprecated(review, concept)
        if concept.status == "accepted":
            findings += _respelt(review, concept.term, _spellings(review, concept))
    for entry in map(review.entry_of_row, undecided):
        for finding in _respelt(review, entry.term, entry.variants):
            if not _is_grammar(review, finding.term, finding.preferred):
                findings.append(replace(finding, decided=False))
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


def _respelt(review: Review, preferred: str, spellings: Sequence[str]) -> Iterator[Finding]:
    """An acronym, a rewording or a term with other symbols (*C++ driver*) is no misspelling."""
    for spelling in spellings:
        apart = Levenshtein.distance(_letters(spelling), _letters(preferred))
        is_other = (apart and is_acronym(spelling)) or is_possessive_of(spelling, preferred)
        is_other = is_other or _SYMBOLS.findall(spelling) != _SYMBOLS.findall(preferred)
        if apart <= _MOST_LETTERS_APART and not is_other:
            hits = _hits(review, spelling, exactly=True)
            right = distinct([_hits(review, preferred, exactly=True)])
            yield _finding(review, spelling, preferred, "spelling", outside(hits, right))


def _is_grammar(review: Review, a: str, b: str) -> bool:
    """Whether the hyphen comes only before a noun: *a top-level file*, but *at the top level*."""
    spaced, hyphenated = sorted((a.lower(), b.lower()))
    if spaced != hyphenated.replace("-", " "):
        return False
    index = review.selection.index
    apart, joined = (before_a_noun(index, _hits(review, s, True)) for s in (spaced, hyphenated))
    return bool(joined.all() and not apart.any())


def _hits(review: Review, term: str, exactly: bool = False, pos: str = "") -> Hits:
    hits = spelling_hits(review.selection, term, exactly)
    return own_inflections(review.selection.index, term, hits, pos)


def _finding(review: Review, term: str, preferred: str, kind: str, hits: Hits) -> Finding:
    return Finding(term, preferred, kind, hits, citations(review.selection.index, hits))


def _letters(spelling: str) -> str:
    return "".join(filter(str.isalnum, folded(spelling).lower()))
