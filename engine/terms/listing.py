"""From candidate ids to the rows of the list."""

from collections.abc import Iterable
from itertools import chain

import numpy as np

from engine.arrays import Ints
from engine.counts.linked_phrases import Pattern
from engine.languages.tags import Tag
from engine.results.lazy import LazyRows
from engine.settings import Settings
from engine.terms.contexts import contexts
from engine.terms.headwords import Headwords
from engine.terms.ranking import Ranking
from engine.terms.results.listing import Term, TermList
from engine.terms.rules import Fault, Rules
from engine.terms.spread import documents_of
from engine.terms.written_forms import Written, written_forms
from engine.wording import times

_LABELS = [tag.label for tag in Tag]
_PARTS_OF_SPEECH = {Pattern.ADJECTIVE: "adjective", Pattern.VERB: "verb"}


class Listing:
    """A ranking, with the rules under one choice of settings."""

    def __init__(self, ranking: Ranking, settings: Settings) -> None:
        self.ranking = ranking
        self._candidates = ranking.candidates
        self._index = ranking.candidates.index
        self.settings = settings
        self.rules = Rules(ranking, settings)
        self.headwords = Headwords(ranking.candidates.selection)

    def term_list(self, ids: Ints, limit: int, order: str, with_rejected: bool) -> TermList:
        method = self.ranking.method
        return TermList(self.lazy(ids), limit, method, order, with_rejected, self.ids_of_keys)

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
        is_acronym = np.isin(everyone, ranking.rows.acronyms).tolist()
        words, seen = candidates.words(ids), contexts(candidates)
        alone, total = ranking.rows.alone[ids].tolist(), ranking.rows.total[ids].tolist()
        scores, faults = ranking.scores[ids].tolist(), self.rules.faults[ids].tolist()
        hosts = candidates.hosts[ids].tolist()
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
            "reason": map(self._reason, words, faults, alone, total, hosts, scores),
            "variants": [_others([headwords[n].text for n in group]) for group in groups],
            "forms": [_commonest_first(forms[n] for n in group) for group in groups],
            "acronyms": [tuple(headwords[n].text for n in g[1:] if is_acronym[n]) for g in groups],
            "pos": [_PARTS_OF_SPEECH.get(each, "noun") for each in patterns],
            "is_name": (seen["name"][ids] > 50).tolist(),
            "is_code": (seen["code"][ids] > 50).tolist(),
            "documents": documents_of(candidates, ranking.rows, ids).tolist(),
        }
        return [
            Term(**dict(zip(columns, row, strict=True)))
            for row in zip(*columns.values(), strict=True)
        ]

    def _tags(self, headword: Written, pattern: int) -> str:
        """A noun by itself is a noun, though the tagger may call most of its uses adjectives."""
        tags = self._index.form_tag[headword.forms].tolist()
        if pattern == Pattern.NOUN_PHRASE and tags in ([Tag.ADJECTIVE], [Tag.PARTICIPLE]):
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
        is_word = (self._candidates.pattern[ids] >= Pattern.ADJECTIVE).tolist()
        return [
            self.headwords.of_word(lemmas.get(row), own) if word else self.headwords.of_phrase(own)
            for row, (own, word) in enumerate(zip(forms, is_word, strict=True))
        ]

    def objection(self, words: list[str]) -> str:
        """Why the stop list rules out a row that has these words."""
        return self.rules.stop_list.objection(words) or "It holds an entry of the term stop list."

    def _reason(
        self, words: list[str], faults: int, alone: int, total: int, in_host: int, score: float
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
        needed = self.ranking.termhood.threshold
        if faults & Fault.LOW_SCORE:
            below = "just below" if round(score, 2) >= needed else "below"
            return f"Its score of {score:z.2f} is {below} the {needed:.1f} needed."
        return f"It is seen {times(total)}, and scores {score:z.2f} where {needed:.1f} is needed."

    def ids_of_keys(self, keys: Iterable[str]) -> Ints:
        """The rows that have these keys, or a variant that has."""
        return self.ranking.rows.main_of(self._candidates.with_keys(keys))


def _commonest_first(forms: Iterable[list[Written]]) -> tuple[str, ...]:
    ordered = sorted(chain(*forms), key=lambda form: -len(form.occurrences))
    return tuple(dict.fromkeys(form.text for form in ordered))


def _others(spellings: list[str]) -> tuple[str, ...]:
    """Candidates that were only tagged differently have one spelling."""
    return tuple(dict.fromkeys(spellings))[1:]
