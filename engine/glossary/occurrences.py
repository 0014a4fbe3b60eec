"""Where the documents use a glossary's terms, and the sentences that can be cited for them."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from engine.arrays import Bools
from engine.counts.matches import phrase_hits
from engine.counts.surroundings import follows
from engine.errors import QueryError
from engine.glossary.termbases.concepts import Citation, PartOfSpeech, is_acronym
from engine.index.hits import NO_HITS, Hits, merged
from engine.index.index import Index, containing
from engine.index.selection import Selection
from engine.languages.facts import Language
from engine.languages.tags import Tag
from engine.languages.tokens import word_of
from engine.terms.quotability import sentence_spans

_VOTERS = 25
_MODIFIED = (Tag.NOUN, Tag.PROPER, Tag.ING, Tag.ADJECTIVE)
_CLASSES: dict[int, PartOfSpeech] = {
    Tag.NOUN: "noun",
    Tag.ING: "noun",
    Tag.PROPER: "properNoun",
    Tag.VERB: "verb",
    Tag.ADJECTIVE: "adjective",
    Tag.PARTICIPLE: "adjective",
    Tag.ADVERB: "adverb",
}
_LAYOUT = re.compile(
    r"^[\d⁰¹²³⁴-⁹]{1,3}(?=[A-Z][a-z]+ )"  # the number of a footnote
    r"|^[⁰¹²³⁴-⁹]{1,3}\s+"  # the same, set apart
    r"|(?:\s|(?<=[.,;:]))[⁰¹²³⁴-⁹]+(?!\w)"  # a reference to one
)
_SPACE_BEFORE_A_COMMA = re.compile(r"(?<=[\w)»”]) (?=, )")
_SPACE_BEFORE_THE_STOP = re.compile(r"(?<=[^\W\d_]{2}) (?=\.$)")
_SPACE_AFTER_AN_APOSTROPHE = re.compile(r"(\b\w+['’]) (?=\w)")


def spelling_hits(selection: Selection, spelling: str, exactly: bool = False) -> Hits:
    """A term's lines in the concordance. An acronym must have its capitals.

    The concordance finds a term hyphenated or spaced, unless it is wanted `exactly` as it is spelt.
    """
    try:
        hits = phrase_hits(selection, spelling)
    except QueryError:
        return NO_HITS
    is_literal = "*" in spelling or "?" in spelling
    if not len(hits) or not (exactly or is_literal or is_acronym(spelling)):
        return hits

    def fits(text: str) -> bool:
        if is_literal:
            return text.lower() == spelling.lower()
        if is_acronym(spelling) and not is_acronym(text):
            return False
        return not exactly or _joints(text) == _joints(spelling)

    texts = map(selection.index.text, hits.starts.tolist(), hits.ends.tolist())
    return hits[np.fromiter(map(fits, texts), bool, len(hits))]


def distinct(parts: Sequence[Hits]) -> Hits:
    """The hits of all parts in corpus order, less those that lie inside another."""
    hits = merged(parts)
    hits = hits[np.lexsort((-hits.ends, hits.starts))]
    return hits[np.diff(np.maximum.accumulate(hits.ends), prepend=-1) > 0]


def outside(hits: Hits, others: Hits) -> Hits:
    """The hits that lie inside none of the `others`, which are as `distinct` gives them."""
    if not len(others):
        return hits
    before = np.searchsorted(others.starts, hits.starts, "right") - 1
    return hits[(before < 0) | (hits.ends > others.ends[before])]


def before_a_noun(index: Index, hits: Hits) -> Bools:
    """Which hits modify what follows them, as in *a command-line tool*."""
    return follows(index, hits.ends, np.isin(index.form_tag, _MODIFIED))


def part_of_speech(index: Index, hits: Hits) -> PartOfSpeech:
    """What most of these uses are tagged as. A phrase with a noun is one, unless a verb leads."""
    if not len(hits) or not index.is_tagged:
        return ""
    votes: Counter[PartOfSpeech] = Counter()
    for start, end in zip(hits.starts[:_VOTERS], hits.ends[:_VOTERS], strict=True):
        classes = [
            _CLASSES.get(tag, "") for tag in index.form_tag[index.tokens[start:end]].tolist()
        ]
        is_nominal = "noun" in classes and classes[0] != "verb"
        votes["noun" if is_nominal else classes[0]] += 1
    return votes.most_common(1)[0][0]


def citations(index: Index, hits: Hits) -> tuple[Citation, ...]:
    """The sentence of each hit, with its document and page."""
    starts, ends = sentence_spans(index, hits)
    written = map(index.text, starts.tolist(), ends.tolist())
    texts = (_tidied(text, index.language) for text in written)
    documents = index.documents.take(containing(index.document_starts, hits.starts))
    pages = map(index.document_facts.page_at, hits.starts.tolist())
    return tuple(map(Citation, texts, documents, pages))


def _tidied(sentence: str, language: Language) -> str:
    """Without its page's layout and its typist's stray spaces. The words stay as they are."""

    def closed(gap: re.Match[str]) -> str:
        return gap[1] if word_of(gap[1]) in language.elisions else gap[0]

    sentence = _SPACE_BEFORE_A_COMMA.sub("", _LAYOUT.sub("", sentence))
    if sentence[:1].isupper():  # In a command, a full stop that stands apart is an argument.
        sentence = _SPACE_BEFORE_THE_STOP.sub("", sentence)
    return _SPACE_AFTER_AN_APOSTROPHE.sub(closed, sentence) if language.elisions else sentence


def _joints(spelling: str) -> list[bool]:
    """For each gap between two words, whether it is a space."""
    return [gap == " " for gap in re.findall(r"(?<=\w)[ \-‐‑–](?=\w)", spelling)]
