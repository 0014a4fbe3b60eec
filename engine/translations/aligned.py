"""The translations as a second index, which a segment's number joins to the first."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.arrays import Arrays, Ints
from engine.asking.opened import OpenCorpus, kept
from engine.cache.tables import cached_table
from engine.counts.matches import phrase_hits, search_hits
from engine.errors import QueryError
from engine.index.hits import Hits, merged
from engine.index.index import Index, containing
from engine.index.selection import Selection
from engine.index.strings import Strings, pack_strings
from engine.languages.language import LANGUAGES, NO_LANGUAGE, code_of
from engine.wording import counted

_SHORTEST_STEM = 4
_NAMED_FILES = 3


@dataclass(frozen=True, eq=False)
class Aligned:
    """Segment n is `ours[n]` in the corpus, and `theirs[n]` in `target`, whose language is `code`.

    The `notes` name the translations that could not be matched with their originals.
    """

    source: Selection
    target: Selection
    code: str
    ours: Hits
    theirs: Hits
    notes: tuple[str, ...]

    def segments_at(self, positions: Ints) -> Ints:
        """The segment of each position of the corpus, or −1 where there is no translation."""
        return _segments(self.ours, np.arange(len(self.ours)), positions)

    def segments_of_target(self, positions: Ints) -> Ints:
        """The same for positions of the translations, within the selected documents."""
        found = _segments(*self._by_target, positions)
        if self.source.is_whole or not len(self.ours):
            return found
        return np.where(self.source.holds(self.ours.starts[found]), found, -1)

    def translation(self, segment: int) -> str:
        start, end = self.theirs.starts[segment], self.theirs.ends[segment]
        return self.target.index.text(int(start), int(end))

    def uses(self, term: str) -> Hits:
        """Where the translations have a term, in any inflection."""
        return phrase_hits(self.target, term)

    def has(self, term: str) -> bool:
        return bool(len(self.uses(term)) or len(self.loose_uses(term)))

    def loose_uses(self, term: str) -> Hits:
        """Where they have it as part of longer words, which its lemmas do not find."""
        index = self.target.index
        words, word = term.split(), index.word_of(term)
        # A participle or a loan may have a verb's lemma: *fichiers non suivis*, *de commit*.
        for n, stem in enumerate(map(index.language.terminology.singular, words)):
            if len(words) > 1 and stem.isalpha() and len(stem) >= _SHORTEST_STEM:
                words[n] = f"{stem}*"
        parts = [search_hits(self.target, " ".join(words).lower(), with_aside=True)]
        if index.language.closes_compounds and len(word) >= _SHORTEST_STEM:
            for lemma in (n for n, each in enumerate(self._lemmas) if word in each):
                parts.append(Hits(starts := index.positions(lemma), starts + 1))
        return merged(parts)

    @cached_property
    def _lemmas(self) -> list[str]:
        return [lemma.lower() for lemma in self.target.index.lemmas.tolist()]

    @cached_property
    def _by_target(self) -> tuple[Hits, Ints]:
        order = np.argsort(self.theirs.starts, kind="stable")
        return self.theirs[order], order


def _segments(spans: Hits, numbers: Ints, positions: Ints) -> Ints:
    if not len(spans):
        return np.full(len(positions), -1)
    found = containing(spans.starts, positions)
    return np.where((found >= 0) & (positions < spans.ends[found]), numbers[found], -1)


def target_of(corpus: OpenCorpus) -> str:
    """The code of the target language: the one that is named, or else the only one."""
    targets = corpus.index.translations.targets
    if corpus.given.target:
        code = code_of(corpus.given.target)
        if code == corpus.index.language.code:
            raise QueryError(f"The corpus itself is open in {code}. Give another --language.")
        return code
    if len(targets) > 1:
        raise QueryError(f"There are several translations. Give --target {' or '.join(targets)}.")
    if not targets:
        raise QueryError(
            "This corpus has no translations. Open a TMX, XLIFF or PO file, a table with a column "
            "for each language, or files named like guide.en.txt and guide.fr.txt."
        )
    return targets[0]


@kept
def aligned_of(corpus: OpenCorpus) -> Aligned:
    index, code = corpus.index, target_of(corpus)
    if code not in (targets := index.translations.targets):
        advice = f"Give --target {' or '.join(targets)}" if targets else "Open them with the text"
        raise QueryError(f"This corpus has no translations into “{code}”. {advice}.")
    target = Index(_translations(index, code), index.tables, False, "builtin", index.progress)
    target.cache_key = f"{index.cache_key} {code}"
    arrays = _segments_of(index, target, code)
    spans, notes = arrays["spans"], tuple(Strings(arrays, "notes").tolist())
    ours, theirs = Hits(spans[0], spans[1]), Hits(spans[2], spans[3])
    return Aligned(corpus.selection, Selection(target), code, ours, theirs, notes)


@cached_table
def _translations(index: Index, code: str) -> Arrays:
    """An index with a document for each translated segment or file."""
    from engine.index.build import index_of_texts

    texts = [each.text for each in index.translations.into(code)]
    return index_of_texts(texts, LANGUAGES.get(code, NO_LANGUAGE), index.progress)


@cached_table
def _segments_of(index: Index, target: Index, code: str) -> Arrays:
    from engine.translations.sentences import MOST_SENTENCES, aligned, is_too_long

    starts = target.document_starts.tolist()
    spans, files, documents, too_long = [], [], [], []
    for n, each in enumerate(index.translations.into(code)):
        ours, theirs = (each.start, each.end), (starts[n], starts[n + 1])
        if each.file and (is_too_long(index, ours) or is_too_long(target, theirs)):
            too_long.append(each.file)
        elif each.file:
            files.append(each.file)
            documents.append((ours, theirs))
        elif each.start < each.end and starts[n] < starts[n + 1]:
            spans.append((*ours, *theirs))
    sentences = aligned(index, target, documents)
    spans += [span for each in sentences for span in each]
    unaligned = [file for file, each in zip(files, sentences, strict=True) if not each]
    columns = np.array(sorted(spans), np.int32).reshape(-1, 4).T.copy()
    notes = [
        *_left(unaligned, "as too few sentences match the original"),
        *_left(too_long, f"past the limit of {MOST_SENTENCES:,} sentences for one document"),
    ]
    return {"spans": columns, **pack_strings("notes", notes)}


def _left(files: list[str], reason: str) -> list[str]:
    named = ", ".join(files[:_NAMED_FILES]) + (" and more" if files[_NAMED_FILES:] else "")
    return [f"Left {counted(len(files), 'file')} unaligned, {reason}: {named}."] if files else []
