"""Where and how the documents use a glossary's terms, and the sentences that can be cited."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np

from engine.arrays import Bools, Ints, blocks, ranges, starts_of
from engine.counts.many_phrases import PhraseFinder
from engine.counts.sequences import MULTIPLIER, Sequences
from engine.counts.surroundings import follows, is_glued, precedes
from engine.glossary.model import Citation, PartOfSpeech, is_acronym
from engine.index.hits import HitGroups, Hits, merged
from engine.index.index import Index, containing
from engine.index.selection import Selection
from engine.languages.facts import Language
from engine.languages.tags import Tag
from engine.languages.tokens import word_of
from engine.terms.examples import sentence_spans

_VOTERS = 25
_TEXTS_AT_A_TIME = 10_000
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
_RAISED = re.compile("[⁰¹²³⁴-⁹]")
_SPACE_BEFORE_A_COMMA = re.compile(r" (?=, )(?<=[\w)»”] )")
_SPACE_BEFORE_THE_STOP = re.compile(r" (?=\.$)(?<=[^\W\d_]{2} )")
_SPACE_AFTER_AN_APOSTROPHE = re.compile(r"(\b\w+['’]) (?=\w)")
_LEAST_SHARE = 0.05
_USES_THAT_SETTLE_A_SPELLING = 6
"""Among so many uses, one that is spelt otherwise is a slip."""
_USUAL_DETERMINER_SHARE = 1 / 3
_WORDS = re.compile(r"\w+")
_BEFORE_A_CAPITAL_S = re.compile(r"\b[A-Z]{2,}(?=S\b)")
_NOUNS = (Tag.NOUN, Tag.PROPER, Tag.ING)
_VERB_FORMS = (Tag.VERB, Tag.ING, Tag.PARTICIPLE)

Tagged = list[tuple[str, int]]


def spelling_hits(selection: Selection, spelling: str, exactly: bool = False) -> Hits:
    """A term's lines in the concordance. An acronym must have its capitals.

    The concordance finds a term hyphenated or spaced, unless it is wanted `exactly` as it is spelt.
    """
    return hits_of_spellings(PhraseFinder(selection), [spelling], exactly).hits


def hits_of_spellings(
    finder: PhraseFinder, spellings: Sequence[str], exactly: bool | Sequence[bool] = False
) -> HitGroups:
    """The `spelling_hits` of each. All at once is far quicker than one by one."""
    numbers = {spelling: number for number, spelling in enumerate(dict.fromkeys(spellings))}
    groups = finder.hits(list(numbers))
    groups = groups.taken(np.fromiter(map(numbers.__getitem__, spellings), np.int32))
    is_exact = np.broadcast_to(np.array(exactly, bool), len(spellings))
    is_doubtful = is_exact | np.fromiter(map(_is_particular, spellings), bool, len(spellings))
    if not len(doubtful := np.flatnonzero(is_doubtful[groups.numbers])):
        return groups
    written, which = _wordings(index := finder.selection.index, groups[doubtful])
    pairs = zip(written.numbers.tolist(), texts(index, written.hits), strict=True)
    kept = np.ones(len(groups.hits), bool)
    kept[doubtful] = np.array([_fits(spellings[n], text, is_exact[n]) for n, text in pairs])[which]
    return groups[kept]


def hits_by_spelling(
    finder: PhraseFinder, spellings: Iterable[str], exactly: bool = False
) -> dict[str, Hits]:
    wanted = list(dict.fromkeys(spellings))
    groups = hits_of_spellings(finder, wanted, exactly)
    return {each: groups.group(n) for n, each in enumerate(wanted)}


def _wordings(index: Index, groups: HitGroups) -> tuple[HitGroups, Ints]:
    """One hit for each way in which a group is written, and which of these each hit reads as."""
    lengths = groups.hits.ends - groups.hits.starts
    at, bounds = ranges(groups.hits.starts, lengths), starts_of(lengths)
    tokens = (2 * index.tokens[at].astype(np.uint64)) + is_glued(index, at) + np.uint64(1)
    hashes = Sequences(np.arange(len(at)), bounds).hashes(tokens) * np.uint64(MULTIPLIER)
    _, firsts, which = np.unique(hashes + groups.numbers.astype(np.uint64), True, True)
    return groups[firsts], which


def _is_particular(spelling: str) -> bool:
    return (
        _is_literal(spelling) or is_acronym(spelling) or bool(_BEFORE_A_CAPITAL_S.search(spelling))
    )


def _fits(spelling: str, text: str, exactly: bool) -> bool:
    if text == spelling:
        return True
    if _is_literal(spelling):
        return text.lower() == spelling.lower()
    if is_acronym(spelling) and not is_acronym(text):
        return False
    # A capital S is no plural ending, so LDAP is no use of LDAPS.
    shorter = set(_BEFORE_A_CAPITAL_S.findall(spelling)) - set(_WORDS.findall(spelling))
    if not shorter.isdisjoint(_WORDS.findall(text)):
        return False
    return not exactly or _joints(text) == _joints(spelling)


def _is_literal(spelling: str) -> bool:
    return "*" in spelling or "?" in spelling


def texts(index: Index, spans: Hits) -> list[str]:
    """The `Index.text` of each span."""
    found: list[str] = []
    for block in blocks(len(spans), _TEXTS_AT_A_TIME):
        lengths = spans.ends[block] - spans.starts[block]
        at, bounds = ranges(spans.starts[block], lengths), starts_of(lengths).tolist()
        forms, which = np.unique(index.tokens[at], return_inverse=True)
        spelt = np.array(index.forms.take(forms), object)
        pieces = np.where(is_glued(index, at), spelt[which], (" " + spelt)[which]).tolist()
        found += ("".join(pieces[span]).lstrip(" ") for span in map(slice, bounds, bounds[1:]))
    return found


def distinct(parts: Sequence[Hits]) -> Hits:
    """The hits of all parts in corpus order, less those that lie inside another."""
    hits = merged(parts)
    hits = hits[np.lexsort((-hits.ends, hits.starts))]
    return hits[np.diff(np.maximum.accumulate(hits.ends), prepend=-1) > 0]


def outside(hits: Hits, others: Hits) -> Hits:
    """The hits that lie inside none of the `others`, which are as `distinct` gives them."""
    return hits[~is_inside(hits, others)]


def is_inside(hits: Hits, others: Hits) -> Bools:
    if not len(others):
        return np.zeros(len(hits), bool)
    before = np.searchsorted(others.starts, hits.starts, "right") - 1
    inside: Bools = (before >= 0) & (hits.ends <= others.ends[before])
    return inside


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
    written = texts(index, Hits(*sentence_spans(index, hits)))
    tidied = (_tidied(text, index.language) for text in written)
    documents = index.documents.take(containing(index.document_starts, hits.starts))
    pages = map(index.document_facts.page_at, hits.starts.tolist())
    return tuple(map(Citation, tidied, documents, pages))


def _tidied(sentence: str, language: Language) -> str:
    """Without its page's layout and its typist's stray spaces. The words stay as they are."""

    def closed(gap: re.Match[str]) -> str:
        return gap[1] if word_of(gap[1]) in language.elisions else gap[0]

    if sentence[:1].isdigit() or _RAISED.search(sentence):
        sentence = _LAYOUT.sub("", sentence)
    sentence = _SPACE_BEFORE_A_COMMA.sub("", sentence)
    if sentence[:1].isupper():  # In a command, a full stop that stands apart is an argument.
        sentence = _SPACE_BEFORE_THE_STOP.sub("", sentence)
    return _SPACE_AFTER_AN_APOSTROPHE.sub(closed, sentence) if language.elisions else sentence


def _joints(spelling: str) -> list[bool]:
    """For each gap between two words, whether it is a space."""
    return [gap == " " for gap in re.findall(r"(?<=\w)[ \-‐‑–](?=\w)", spelling)]


def is_established(
    index: Index, spelling: str, uses: Hits, headword: str, headword_uses: Hits, total: int
) -> bool:
    """Whether a spelling has a fair share of its entry's `total` uses, and is used as a term.

    Only such a one goes to a client unasked. `check` finds the others.
    """
    least = max(_LEAST_SHARE * total, 2 if total >= _USES_THAT_SETTLE_A_SPELLING else 1)
    if 0 < len(uses) < least:
        return False
    if len(uses) < 2 or spelling.count(" ") >= headword.count(" "):
        return True
    # Run together, the words may be a modifier or an identifier: *set it to fuel-pump*.
    if spelling.islower() and not headword[1:].islower():
        return False
    usual = _share_determined(index, headword_uses)
    return usual < _USUAL_DETERMINER_SHARE or _share_determined(index, uses) > 0


def _share_determined(index: Index, hits: Hits) -> float:
    """The share of these uses that make a noun phrase with the determiner before them."""
    determined = precedes(index, hits.starts, index.form_tag == Tag.DETERMINER)
    return float((determined & ~before_a_noun(index, hits)).sum() / max(len(hits), 1))


def own_inflections(index: Index, term: str, hits: Hits, pos: str = "") -> Hits:
    """*Work trees* is a use of *work tree*, but *working tree* and *works tree* are not.

    A noun has no verb forms, and a modifier changes only in a language where it must agree.
    """
    if not len(hits) or not index.is_tagged:
        return hits
    typed = _WORDS.findall(index.word_of(term))
    spans = zip(hits.starts.tolist(), hits.ends.tolist(), strict=True)
    uses = [tuple(index.tokens[start:end].tolist()) for start, end in spans]

    @cache
    def tagged(forms: tuple[int, ...]) -> Tagged:
        words = index.words.take(index.form_word[list(forms)])
        pairs = zip(words, index.form_tag[list(forms)].tolist(), strict=True)
        return [(part, tag) for word, tag in pairs for part in _WORDS.findall(word)]

    as_typed = np.array([[word for word, _ in tagged(use)] == typed for use in uses])
    pos = pos or part_of_speech(index, hits[as_typed])

    @cache
    def is_own(forms: tuple[int, ...]) -> bool:
        words = tagged(forms)
        if len(words) != len(typed):  # Joined otherwise, so there is nothing to compare.
            return True
        is_noun = pos in ("noun", "properNoun") or (not pos and words[0][1] in _NOUNS[:2])
        changed = (place for place, (word, _) in enumerate(words) if word != typed[place])
        return all(_may_change(index, words, place, is_noun) for place in changed)

    return hits[np.fromiter(map(is_own, uses), bool, len(uses))]


def _may_change(index: Index, words: Tagged, place: int, is_noun: bool) -> bool:
    word, tag = words[place]
    if index.language.modifiers_agree:
        return not (is_noun and tag == Tag.VERB)
    # The tagger may take a plural for a verb, and to miss a banned term is the greater harm.
    if is_noun and tag in _VERB_FORMS and not word.endswith(index.language.plural_endings):
        return False
    following = words[place + 1][1] if place + 1 < len(words) else None
    modifies = following in _NOUNS or (is_noun and following == Tag.VERB)
    return tag == Tag.VERB or not modifies
