"""What stands beside a term: its variants, the terms in and around it, and related terms."""

from functools import partial

import numpy as np

from engine.arrays import Bools, Ints, unique
from engine.asking.declaring import Phrase
from engine.asking.opened import OpenCorpus
from engine.counts.linked_phrases import Construction
from engine.counts.sequences import best_first
from engine.errors import QueryError
from engine.index.hits import Hits, merged
from engine.index.typed import lemma_of
from engine.similarity.score import pair_score
from engine.similarity.similarity import Similarity
from engine.terms.defining import definitions_among
from engine.terms.examples import best_examples
from engine.terms.finding import Found, find, hits_of
from engine.terms.listing import Terms, taught_terms
from engine.terms.ranking import Ranking
from engine.terms.results import Related, TermDetails, Variant
from engine.terms.verdicts import verdict_on
from engine.terms.written_forms import Written

_NEIGHBOURS = 30
_COMPARED = 60
_MIN_RELATED_TOTAL = 3


def term(corpus: OpenCorpus, phrase: Phrase, *, examples: int = 5, related: int = 8) -> TermDetails:
    """A term's examples, variants, and nested, containing and related terms.

    Related terms are the slow part: `related=0` leaves them out.
    """
    terms = taught_terms(corpus)
    found = find(terms.ranking, phrase)
    ranking, verdict = terms.ranking, verdict_on(terms, found)
    spellings = _spellings(ranking, found)
    nested = _terms_among(terms, _nested(ranking, spellings), found)
    containing = _terms_among(terms, _containing(ranking, spellings), found)
    alone, anywhere = (hits_of(ranking, found, alone) for alone in (True, False))
    hits, sentences = best_examples(corpus.selection, alone, anywhere, examples)
    defining, definitions = definitions_among(corpus.selection, alone, examples)
    listed = np.concatenate((nested, containing))
    return TermDetails(
        verdict=verdict,
        variants=_variants(terms, found),
        nested=tuple(terms.rows(nested)),
        containing=terms.lazy(containing),
        examples=hits,
        sentences=tuple(sentences),
        related=_related(terms, found, listed)[:related] if related else (),
        defining=defining,
        definitions=tuple(definitions),
    )


def _spellings(ranking: Ranking, found: Found) -> list[list[int]]:
    """The units of the phrase, and of each of its variants."""
    if found.row is None:
        return [list(found.units)]
    sequences = ranking.candidates.sequences[ranking.rows.with_variants(found.row)]
    return [units.tolist() for units in np.split(sequences.units, sequences.starts[1:-1])]


def _nested(ranking: Ranking, spellings: list[list[int]]) -> Ints:
    """The candidates that are a shorter n-gram of one of these spellings."""
    candidates = ranking.candidates
    parts = {
        tuple(units[start:end])
        for units in spellings
        for start in range(len(units))
        for end in range(start + 1, min(start + 12, len(units)) + 1)
    }
    ngrams = [ngram for ngram in map(candidates.ngrams.find, parts) if ngram is not None]
    return candidates.of_ngrams(np.array(ngrams, np.int32))


def _containing(ranking: Ranking, spellings: list[list[int]]) -> Ints:
    return np.concatenate(list(map(ranking.candidates.holding, spellings)))


def _terms_among(terms: Terms, candidates: Ints, found: Found) -> Ints:
    """The accepted rows of these candidates, best first, without the phrase's own."""
    ranking = terms.ranking
    rows: Ints = unique(ranking.rows.main_of(candidates))
    rows = rows[(terms.faults[rows] == 0) & (rows != found.row)]
    rows = rows[best_first(ranking.rows.total[rows])]
    best: Ints = rows[best_first(terms.scores[rows])]
    return best


def _variants(terms: Terms, found: Found) -> tuple[Variant, ...]:
    """Each sequence of words that the row covers, commonest first. The counts sum to its total."""
    if found.row is None:
        return ()
    rows, candidates = terms.ranking.rows, terms.ranking.candidates
    variants: dict[str, Variant] = {}
    ids = rows.with_variants(found.row)
    headword, (which, starts) = terms.texts(ids[:1])[0], candidates.occurrences(ids)
    hits = Hits(starts, starts + candidates.sequences.lengths_of(ids)[which])
    keys = list(map(candidates.keys.joined, candidates.words(ids)))
    for id, key, forms in zip(ids.tolist(), keys, terms.forms(ids), strict=True):
        for form in forms:
            own = hits[form.occurrences]
            if known := variants.get(form.text):  # The same words, tagged otherwise.
                kind, own = known.kind, merged([known.hits, own])
            elif id == found.row:
                kind = _inflection(terms, id, form, headword)
            else:
                kind = (
                    "acronym"
                    if id in rows.acronyms
                    else _difference(form.text, headword, key, keys[0])
                )
            variants[form.text] = Variant(form.text, kind, len(own), own[np.argsort(own.starts)])
    return tuple(sorted(variants.values(), key=lambda v: (v.kind != "main", -v.count, v.text)))


def _inflection(terms: Terms, row: int, form: Written, headword: str) -> str:
    candidates = terms.ranking.candidates
    if form.text.lower() == headword.lower():
        return "main"
    if form.text[1:].lower() == headword[1:].lower() and candidates.index.language.dropped_accents:
        return "spelling"
    if (
        candidates.pattern[row] >= Construction.ADJECTIVE
        or candidates.index.language.terminology.genders
    ):
        return "inflection"
    return "plural" if terms.headwords.structure.is_plural(form) else "singular"


def _difference(variant: str, headword: str, key: str, main_key: str) -> str:
    if key.replace(" ", "") != main_key.replace(" ", ""):
        return "spelling"
    marks = [sum(map(text.count, "'’")) for text in (variant, headword)]
    return "hyphen" if marks[0] == marks[1] else "possessive"


def _related(terms: Terms, found: Found, listed: Ints) -> tuple[Related, ...]:
    """The best terms that share a word with the phrase or hold a neighbour, ranked by SOC-PMI."""
    ranking = terms.ranking
    similarity = Similarity(ranking.candidates.selection, terms.settings)
    text = " ".join(found.words) if found.row is None else _commonest_texts(terms, [found.row])[0]
    try:
        own = similarity.profile(text, "related")
    except QueryError:
        return ()
    neighbours = similarity.windows.spell(own.ids[own.listed[:_NEIGHBOURS]])
    pool = _terms_among(terms, _holding_any(ranking, [*found.words, *neighbours]), found)
    pool = pool[(ranking.rows.total[pool] >= _MIN_RELATED_TOTAL) & ~np.isin(pool, listed)]
    scored: list[Related] = []
    pool = pool[ranking.candidates.pattern[pool] < Construction.ADJECTIVE][:_COMPARED]
    texts = zip(terms.texts(pool), _commonest_texts(terms, pool.tolist()), strict=True)
    for headword, spelling in texts:
        ranking.candidates.index.progress("Finding related terms", len(scored) / _COMPARED)
        try:
            other = similarity.profile(spelling, "related")
            scored.append(Related(headword, pair_score(own, other, similarity.parameters)))
        except QueryError:  # Similarity drops a term made only of its stop words.
            continue
    return tuple(sorted((r for r in scored if r.score > 0), key=lambda r: (-r.score, r.term)))


def _commonest_texts(terms: Terms, rows: list[int]) -> list[str]:
    """Similarity knows one spelling at a time, and an acronym may have most of the evidence."""
    variants, totals = terms.ranking.rows.with_variants, terms.ranking.candidates.total
    commonest = [ids[np.argmax(totals[ids])] for ids in map(variants, rows)]
    return [forms[0].text for forms in terms.forms(np.array(commonest, np.int32))]


def _holding_any(ranking: Ranking, words: list[str]) -> Ints:
    index = ranking.candidates.index
    content = [word for word in words if index.word_of(word) not in index.language.stop_words]
    lemmas = [lemma for lemma in map(partial(lemma_of, index), content) if lemma is not None]
    units: Bools = np.isin(index.word_lemma, lemmas)
    return ranking.candidates.sequences.holding([units])
