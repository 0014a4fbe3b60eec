"""What a new delivery of the text has left behind: quotations, and whole entries."""

from collections.abc import Iterator

from engine.glossary.model import Citation, Concept
from engine.glossary.occurrences import citations, distinct, spelling_hits
from engine.glossary.results import Finding
from engine.glossary.review import Review
from engine.index.hits import NO_HITS, Hits
from engine.index.index import Index
from engine.index.selection import Selection

_LONGEST_TRIED = 5


def outdated(review: Review, entry: Concept) -> Iterator[Finding]:
    """Of an accepted entry. These are about the whole text, whichever documents are selected."""
    index = review.selection.index
    whole = review.selection if review.selection.is_whole else Selection(index)
    terms = filter(None, (*entry.terms, entry.found_as))
    occurs = any(len(spelling_hits(whole, term)) for term in terms)
    if not (occurs or len(review.hits(review.glossary.contents, entry))):
        yield Finding(entry.term, "", "absent", NO_HITS, ())
    cited = (each for each in (entry.definition, entry.context) if _is_of_the_text(index, each))
    if gone := tuple(each for each in dict.fromkeys(cited) if not _is_there(whole, each)):
        yield Finding(entry.term, "", "quotation", NO_HITS, gone)


def _is_of_the_text(index: Index, citation: Citation) -> bool:
    """A client's termbase may cite a standard, and an adapted sentence never stood anywhere.

    A file may have been renamed for the new delivery, so any file of the same type counts.
    """
    if not citation.source or citation.source.startswith("adapted from "):
        return False
    files = index.document_facts.column("file")[0]
    return any(
        citation.source.startswith(file)
        or ("." in file and _ending(file) == _ending(citation.source))
        for file in files
    )


def _ending(name: str) -> str:
    return name.partition(":")[0].rpartition(".")[2]


def _is_there(whole: Selection, citation: Citation) -> bool:
    """It is looked for in the sentences of its rarest words. It may be a part of one."""
    wanted = _letters(citation.text)
    words = sorted(filter(str.isalpha, whole.index.split(citation.text)), key=len, reverse=True)
    tried: list[Hits] = sorted((spelling_hits(whole, w) for w in words[:_LONGEST_TRIED]), key=len)
    hits = distinct([NO_HITS, *[each for each in tried if len(each)][:2]])
    return not words or any(wanted in _letters(each.text) for each in citations(whole.index, hits))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
