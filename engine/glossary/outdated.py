"""What a new delivery of the text has left behind: quotations, and whole entries."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import chain, compress

from engine.counts.many_phrases import PhraseFinder
from engine.glossary.model import Concept
from engine.glossary.occurrences import citations, hits_of_spellings
from engine.glossary.remembering import in_batches
from engine.glossary.results import Finding
from engine.glossary.review import Review
from engine.index.hits import NO_HITS
from engine.index.selection import Selection

_LONGEST_TRIED = 5
_RAREST_TRIED = 2


def outdated(review: Review, entries: list[Concept]) -> Iterator[Finding]:
    """Of accepted entries. These are about the whole text, whichever documents are selected."""
    index = review.selection.index
    whole = review.finder if review.selection.is_whole else PhraseFinder(Selection(index))
    files = index.document_facts.column("file")[0]
    is_of_the_text = cache(partial(_is_of_the_text, files))
    for batch in in_batches(whole.selection, entries, "Looking for what has left"):
        yield from (
            Finding(e.term, "", "absent", NO_HITS, ()) for e in _absent(review, whole, batch)
        )
        cited = [
            [
                each
                for each in dict.fromkeys((e.definition, e.context))
                if is_of_the_text(each.source)
            ]
            for e in batch
        ]
        missing = _missing(whole, {each.text for some in cited for each in some})
        for entry, some in zip(batch, cited, strict=True):
            if gone := tuple(each for each in some if each.text in missing):
                yield Finding(entry.term, "", "quotation", NO_HITS, gone)


def _absent(review: Review, whole: PhraseFinder, entries: list[Concept]) -> list[Concept]:
    terms = [list(filter(None, (*entry.terms, entry.found_as))) for entry in entries]
    found = hits_of_spellings(whole, list(chain.from_iterable(terms)))
    entries = list(compress(entries, found.pooled(list(map(len, terms))).counts == 0))
    return list(
        compress(entries, review.hits_of_each(review.glossary.contents, entries).counts == 0)
    )


def _is_of_the_text(files: Sequence[str], source: str) -> bool:
    """A client's termbase may cite a standard, and an adapted sentence never stood anywhere.

    A file may have been renamed for the new delivery, so any file of the same type counts.
    """
    if not source or source.startswith("adapted from "):
        return False
    return any(
        source.startswith(file) or ("." in file and _ending(file) == _ending(source))
        for file in files
    )


def _ending(name: str) -> str:
    return name.partition(":")[0].rpartition(".")[2]


def _missing(whole: PhraseFinder, quotations: set[str]) -> set[str]:
    """Each is looked for in the sentences of its rarest words. It may be a part of one."""
    index = whole.selection.index
    tried = {
        text: sorted(filter(str.isalpha, index.split(text)), key=len, reverse=True)[:_LONGEST_TRIED]
        for text in quotations
    }
    numbers = {word: n for n, word in enumerate(set(chain.from_iterable(tried.values())))}
    uses = hits_of_spellings(whole, list(numbers))

    @cache
    def sentences(word: int) -> str:
        return " ".join(_letters(each.text) for each in citations(index, uses.group(word)))

    def is_there(text: str) -> bool:
        words = (numbers[word] for word in tried[text] if uses.counts[numbers[word]])
        rarest = sorted(words, key=uses.counts.__getitem__)[:_RAREST_TRIED]
        return any(_letters(text) in sentences(word) for word in rarest)

    return {text for text in quotations if tried[text] and not is_there(text)}


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
