"""From candidates to the rows of the list."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING

import numpy as np

from engine.arrays import Bools, Floats, Ints, among, unique
from engine.asking.opened import OpenCorpus, kept
from engine.counts.candidates import Candidates
from engine.counts.linked_phrases import Construction
from engine.counts.sequences import best_first
from engine.counts.spellings import TermKeys
from engine.counts.units import typed_words
from engine.index.hits import HitGroups, Hits
from engine.languages.tags import Tag
from engine.papers import kit
from engine.results.lazy import LazyRows
from engine.terms.contexts import contexts
from engine.terms.examples import CONSIDERED, best_of_each
from engine.terms.finding import find, hits_of
from engine.terms.headwords import Headwords
from engine.terms.ranking import Nesting, Ranking
from engine.terms.results import Order, Term, TermList
from engine.terms.rules import Fault, Rules
from engine.terms.variants import documents_of
from engine.terms.written_forms import Written, written_forms
from engine.wording import times

if TYPE_CHECKING:
    from engine.terms.learning import Learnt
    from engine.terms.traits import Pool

_LABELS = [tag.label for tag in Tag]
_PARTS_OF_SPEECH = {Construction.ADJECTIVE: "adjective", Construction.VERB: "verb"}


class Terms:
    """The candidates of an open corpus, ranked and tested. Tables are built when first needed."""

    learnt: "Learnt | None" = None

    def __init__(self, corpus: OpenCorpus) -> None:
        self._corpus, self._index, self.settings = corpus, corpus.index, corpus.settings
        self._untaught = self
        self._keys = TermKeys(corpus.index)
        self._row_of_key: dict[str, int] = {}
        self._latest: tuple[Mapping[str, bool], Terms] = {}, self

    def taught(self, decisions: Mapping[str, bool]) -> "Terms":
        """The list as these decisions re-rank it. Each says whether a key is that of a term."""
        if not decisions or self.ranking.paper or not self.eligible.any():
            return self
        known, taught = self._latest
        if decisions != known:
            from engine.terms.learning import Learnt  # SciPy takes a while to load.

            taught, keys = copy(self), sorted(decisions)
            accepted = np.fromiter(map(decisions.__getitem__, keys), bool, len(keys))
            taught.learnt = Learnt(self._pool, keys, self._row_of_each(keys), accepted)
            taught._latest = {}, self
            taught.faults = taught.learnt.faults(self.faults)
            self._latest = decisions, taught
        return taught

    @cached_property
    def eligible(self) -> Bools:
        """No decision on another term can mend a broken rule."""
        return np.isin(self.rules.faults, (0, Fault.LOW_SCORE))

    @cached_property
    def _pool(self) -> "Pool":
        from engine.terms.traits import Pool

        return Pool(self.ranking, self.eligible)

    @cached_property
    def faults(self) -> Ints:
        return self.rules.faults

    @property
    def scores(self) -> Floats:
        return self.learnt.scores if self.learnt else self.ranking.scores

    def threshold(self, row: int | None = None) -> float:
        """The score that a row needs under `refined`. A decided one is left as it was."""
        if self.learnt and (row is None or self.learnt.moves[row]):
            return self.learnt.threshold
        return self.ranking.threshold

    @cached_property
    def ranking(self) -> Ranking:
        corpus, method = self._corpus, self.settings.method
        candidates = Candidates(corpus.selection, wide=method != "paper")
        return Ranking(candidates, method, self.settings.default_stops, corpus.reference)

    @cached_property
    def rules(self) -> Rules:
        return Rules(self.ranking, self.settings)

    @cached_property
    def headwords(self) -> Headwords:
        return Headwords(self._corpus.selection)

    @property
    def _candidates(self) -> Candidates:
        return self.ranking.candidates

    def listed(self, order: Order, rejected: bool, wanted: Bools | bool = True) -> TermList:
        """The terms among those `wanted`. With `rejected`, the other candidates follow them."""
        faults = self.faults
        tiers = [faults == 0]
        if rejected:
            # A near miss is a better candidate than one that breaks a rule, whatever its score.
            near = (faults == Fault.LOW_SCORE) & (order == "score")
            tiers += [near, (faults > 0) & ~near]
        ids = np.concatenate([self.ordered(order, tier & wanted) for tier in tiers])
        return self.term_list(ids, order, rejected)

    def ordered(self, order: Order, wanted: Bools) -> Ints:
        ids = self.ranking.ordered(order, wanted)
        if self.ranking.paper and order == "score":
            words = self._candidates.sequences.lengths_of(ids)
            in_terms = np.zeros(len(ids), np.int64)
            in_terms[words == 1] = self._nesting.in_terms(ids[words == 1])
            return ids[kit.list_order(words, in_terms)]
        if self.learnt and order == "score":
            return ids[best_first(self.scores[ids])]
        return ids

    @cached_property
    def _nesting(self) -> Nesting:
        if self.learnt:
            return self._untaught._nesting
        return Nesting(self.ranking, self.rules.faults == 0)

    def term_list(self, ids: Ints, order: Order, with_rejected: bool) -> TermList:
        rows, ranking = self.lazy(ids), self.ranking
        return TermList(rows, 0, ranking.method, order, with_rejected, self.ids_of_keys, ranking)

    def hits(self, phrase: str, alone: bool = False) -> Hits:
        """The occurrences behind a phrase's total, or behind its count alone."""
        return hits_of(self.ranking, find(self.ranking, phrase), alone)

    def hits_of_each(self, ids: Ints, alone: bool = False) -> HitGroups:
        """The `hits` of each of these rows."""
        groups, hits, _, is_alone = self._occurrences(ids)
        if alone:
            groups, hits = groups[is_alone], hits[is_alone]
        return HitGroups.sorted(len(ids), groups, hits)

    def best_hits(self, terms: Sequence[Term]) -> tuple[list[str], Hits]:
        """The keys of those rows that this corpus has, and for each the hit of its best example."""
        candidates = self.ranking.candidates
        ids = unique(self.ids_of_keys(term.key for term in terms))
        groups, hits, rank, is_alone = self._occurrences(ids)
        kept = rank < CONSIDERED
        keys = list(map(candidates.keys.joined, candidates.words(ids)))
        return keys, best_of_each(candidates.selection, groups[kept], hits[kept], is_alone[kept])

    def _occurrences(self, ids: Ints) -> tuple[Ints, Hits, Ints, Bools]:
        """Of each: its place in `ids`, its hit, its rank in its variant, and if it is alone."""
        candidates = self._candidates
        members, mains = self.ranking.rows.members(ids)
        everyone = np.concatenate((ids, members))
        which, starts = candidates.occurrences(everyone)
        hits = Hits(starts, starts + candidates.sequences.lengths_of(everyone)[which])
        rank = np.arange(len(which)) - np.searchsorted(which, which)
        groups = np.concatenate((np.arange(len(ids)), mains))[which]
        return groups, hits, rank, rank < candidates.alone[everyone][which]

    def key(self, text: str) -> str:
        """The key of any typed text. It needs no tags, and builds no table."""
        return self._keys.of_words(typed_words(self._index, text))

    def lazy(self, ids: Ints) -> LazyRows[Term]:
        return LazyRows(ids, self.rows)

    def rows(self, ids: Ints) -> list[Term]:
        if not len(ids):
            return []
        ranking, candidates = self.ranking, self._candidates
        members, mains = ranking.rows.members(ids)
        everyone = np.concatenate((ids, members))
        forms = self.forms(everyone)
        headwords = self._headwords(everyone, forms)
        groups = [[row] for row in range(len(ids))]
        for member, main in enumerate(mains.tolist(), len(ids)):
            groups[main].append(member)
        is_acronym = among(everyone, np.sort(ranking.rows.acronyms)).tolist()
        words, seen = candidates.words(ids), contexts(candidates)
        alone, total = ranking.rows.alone[ids].tolist(), ranking.rows.total[ids].tolist()
        scores, faults = self.scores[ids].tolist(), self.faults[ids].tolist()
        hosts = candidates.hosts[ids].tolist()
        in_terms = self._nesting.in_terms(ids).tolist()
        patterns = candidates.pattern[ids].tolist()
        columns = {
            "term": [headword.text for headword in headwords[: len(ids)]],
            "key": map(candidates.keys.joined, words),
            "tags": map(self._tags, headwords, patterns),
            "alone": alone,
            "total": total,
            "score": scores,
            "keyness": ranking.keyness(ids).tolist(),
            "cvalue": ranking.cvalue(ids).tolist(),
            "accepted": [not fault for fault in faults],
            "reason": map(self._reason, ids.tolist(), words, faults, alone, total, hosts, scores),
            "variants": [_others([headwords[n].text for n in group]) for group in groups],
            "forms": [_commonest_first(forms[n] for n in group) for group in groups],
            "acronyms": [tuple(headwords[n].text for n in g[1:] if is_acronym[n]) for g in groups],
            "pos": [_PARTS_OF_SPEECH.get(each, "noun") for each in patterns],
            "is_name": (seen["name"][ids] > 50).tolist(),
            "is_code": (seen["code"][ids] > 50).tolist(),
            "in_terms": in_terms,
            "documents": documents_of(candidates, ranking.rows, ids).tolist(),
        }
        return [
            Term(**dict(zip(columns, row, strict=True)))
            for row in zip(*columns.values(), strict=True)
        ]

    def _tags(self, headword: Written, pattern: int) -> str:
        """A noun by itself is a noun, though the tagger may call most of its uses adjectives."""
        tags = self._index.form_tag[headword.forms].tolist()
        if pattern == Construction.NOUN_PHRASE and tags in ([Tag.ADJECTIVE], [Tag.PARTICIPLE]):
            tags = [Tag.NOUN]
        return " ".join(_LABELS[tag] for tag in tags)

    def forms(self, ids: Ints) -> list[list[Written]]:
        """The ways in which each candidate is written, commonest first."""
        if not len(ids):
            return []
        which, starts = self._candidates.occurrences(ids)
        lengths = self._candidates.sequences.lengths_of(ids)
        return written_forms(self._candidates.selection, which, starts, lengths[which])

    def texts(self, ids: Ints) -> list[str]:
        """The dictionary form of each candidate."""
        return [headword.text for headword in self._headwords(ids, self.forms(ids))]

    def _headwords(self, ids: Ints, forms: list[list[Written]]) -> list[Written]:
        lemmas = self._candidates.dictionary_forms(ids)
        is_word = (self._candidates.pattern[ids] >= Construction.ADJECTIVE).tolist()
        return [
            self.headwords.of_word(lemmas.get(row), own) if word else self.headwords.of_phrase(own)
            for row, (own, word) in enumerate(zip(forms, is_word, strict=True))
        ]

    def objection(self, words: list[str]) -> str:
        """Why the stop list rules out a row that has these words."""
        return self.rules.stop_list.objection(words) or "It holds an entry of the term stop list."

    def _reason(
        self,
        row: int,
        words: list[str],
        faults: int,
        alone: int,
        total: int,
        in_host: int,
        score: float,
    ) -> str:
        """The first rule that fails, or else the grounds for acceptance."""
        if faults & Fault.NEVER_ALONE:
            return f"It never stands alone: it is seen {times(total)}, inside a longer phrase."
        if faults & Fault.FRAGMENT:
            return f"It is a fragment: one longer phrase has {in_host:,} of its {total:,} uses."
        if faults & Fault.BROKEN:
            return "Its dependency is broken: a longer phrase binds its first part to another word."
        if faults & Fault.STOP_WORD:
            return self.objection(words)
        if faults & Fault.SEEN_ONCE:
            return "It is seen only once."
        if self.ranking.paper:
            return f"It passes the four rules, and stands alone {times(alone)}."
        needed = self.threshold(row)
        if faults & Fault.LOW_SCORE:
            below = "just below" if round(score, 2) >= needed else "below"
            return f"Its score of {score:z.2f} is {below} the {needed:.1f} needed."
        return f"It is seen {times(total)}, and scores {score:z.2f} where {needed:.1f} is needed."

    def ids_of_keys(self, keys: Iterable[str]) -> Ints:
        """The rows that have these keys, or a variant that has."""
        if self.ranking.paper:  # It keeps the spellings of a key apart.
            return self._candidates.with_keys(keys)
        ids = self._row_of_each(list(keys))
        return ids[ids >= 0]

    def _row_of_each(self, keys: list[str]) -> Ints:
        """Or -1. Each decision asks again for all the earlier ones, so the answers are kept."""
        candidates, known = self._candidates, self._row_of_key
        if new := [key for key in keys if key not in known]:
            ids = candidates.with_hashes(candidates.spellings.of_keys(new))
            ids[ids >= 0] = self.ranking.rows.main_of(ids[ids >= 0])
            known.update(zip(new, ids.tolist(), strict=True))
        return np.fromiter(map(known.__getitem__, keys), np.int32, len(keys))


@kept
def terms_of(corpus: OpenCorpus) -> Terms:
    """As the method alone has them."""
    return Terms(corpus)


def taught_terms(corpus: OpenCorpus) -> Terms:
    """As the user's decisions re-rank them."""
    terms = terms_of(corpus)
    return terms if terms.ranking.paper else terms.taught(corpus.origin.decided_terms(corpus))


def _commonest_first(forms: Iterable[list[Written]]) -> tuple[str, ...]:
    ordered = sorted(chain(*forms), key=lambda form: -len(form.occurrences))
    return tuple(dict.fromkeys(form.text for form in ordered))


def _others(spellings: list[str]) -> tuple[str, ...]:
    """Candidates that were only tagged differently have one spelling."""
    return tuple(dict.fromkeys(spellings))[1:]
