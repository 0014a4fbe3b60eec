"""Grammatical relations, read off the parts of speech as a sketch grammar does: with no parser.

Each token becomes a letter, and a relation is a regular expression over a sentence's letters.

    N noun        A adjective    D determiner   G possessive   M number      O pronoun
    V verb        P participle   X auxiliary    R adverb       T particle    I preposition
    C and, or     S that, if     , comma        . anything else
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import regex

from engine.arrays import Arrays, Ints, blocks, unique
from engine.cache.tables import cached_table
from engine.counts.spans import sentences_at
from engine.index.flags import Flag
from engine.index.hits import Hits, merged
from engine.index.index import Index, containing
from engine.index.selection import Selection
from engine.languages.facts import Language
from engine.languages.tags import UPOS, Tag

_HITS_AT_A_TIME = 5_000
_TOKENS_AT_A_TIME = 1 << 17
_BY_UPOS = {
    UPOS.AUX: "X", UPOS.ADV: "R", UPOS.PART: "T", UPOS.ADP: "I", UPOS.CCONJ: "C", UPOS.SCONJ: "S",
    UPOS.VERB: "V", UPOS.PRON: "O",
}  # fmt: skip
_BY_TAG = {
    Tag.NOUN: "N", Tag.PROPER: "N", Tag.ING: "N", Tag.ADJECTIVE: "A", Tag.PARTICIPLE: "A",
    Tag.DETERMINER: "D", Tag.POSSESSIVE: "G", Tag.NUMBER: "M", Tag.LABEL: "M",
}  # fmt: skip


@dataclass(frozen=True)
class Rule:
    """`pattern` marks a `head` and a `dependent`, and perhaps the preposition that `link`s them.

    The relation is called `of_head` in the head's sketch, and `of_dependent` in the other's.
    """

    of_head: str
    of_dependent: str
    pattern: str


def grammar(language: Language) -> list[Rule]:
    """The rules, in the order in which a sketch shows their relations."""
    opening = "[DOG]{0,2}(?:R?[AMG]|(?<=A)[,C](?=R?A)){0,5}"
    if language.head_first:
        noun, rest = "(?<!N)(?<dependent>N)", "N{0,3}+(?:R?A(?:[,C](?=R?A))?){0,3}+"
        modifiers = [
            "(?<dependent>A)(?<=(?<head>N)(?:R?A[,C]?){0,3}R?A)(?!N)",
            "(?<dependent>A)(?=(?<head>N))",
            "(?<head>N)(?=(?<dependent>N))",
        ]
    else:
        noun, rest = "N{0,3}(?<dependent>N)(?![NG])", ""
        modifiers = [
            "(?<dependent>A)(?=(?:[,C]?R?A){0,3}N{0,3}(?<head>N)(?!N))",
            "(?<dependent>N)(?=(?<head>N))",
        ]
    phrase = opening + noun
    subjects = [f"(?<=[ ,.SR]){phrase}{rest}(?=(?:X[XRT]{{0,3}}|R?)(?<head>V))"]
    objects = [f"(?<head>[VP])(?=R?{phrase})"]
    if language.verb_final:
        objects.append(f"(?<=[OXNR]){phrase}(?=R?[TI]?(?<head>[VP])X*[,.C ])")
    coordinations = [
        f"(?<head>N)(?={rest}(?:,?C{phrase}(?![VX])|,{phrase},?C|,{phrase},{opening}N+,?C))",
        "(?<head>A)(?=,?CR?(?<dependent>A))",
        "(?<head>V)(?=,?CT?R?(?<dependent>V))",
        "(?<head>P)(?=,?CR?(?<dependent>P))",
    ]
    adverbs = ["(?<dependent>R)(?=(?<head>[AVP]))", "(?<head>[VP])(?<dependent>R)(?![AVPR])"]
    predicates = [f"(?<=[ ,.SCR]){phrase}{rest}X{{1,3}}R?(?<head>A)(?![NA])"]
    # An adjective that follows its noun leaves the preposition to the noun.
    governors = f"(?<!N)(?<head>N){rest}|(?<head>[VPA])" if rest else "(?<head>[NVPA])"
    prepositions = [f"(?:{governors})(?=(?<link>I){phrase})"]
    if language.has_postpositions:
        subjects, objects, predicates, coordinations = [], [], [], []
        prepositions = ["(?<head>N)(?=(?<link>I)R?(?<dependent>V|A(?!N)))"]
    relations = (
        ("modifiers", "modifies", modifiers),
        ("adverbs", "modifies", adverbs),
        ("objects", "object of", objects),
        ("subjects", "subject of", subjects),
        ("said of", "said to be", predicates),
        ("and/or", "and/or", coordinations),
        ("~ {} …", "… {} ~", prepositions),
    )
    return [Rule(a, b, pattern) for a, b, patterns in relations for pattern in patterns]


def related(index: Index, hits: Hits) -> dict[str, Hits]:
    """For each relation, the hits that stand in it, each with the other word as its partner."""
    index.require_tags()
    letters, rules = _letters(index), grammar(index.language)
    found: dict[str, list[Hits]] = defaultdict(list)
    found.update({name: [] for rule in rules for name in (rule.of_head, rule.of_dependent)})
    for block in blocks(len(hits), _HITS_AT_A_TIME):
        if block.start:
            index.progress("Sketching", block.start / len(hits))
        text, at = _as_letters(index, letters, sentences_at(index, hits.starts[block]))
        for rule in rules:
            for name, pairs in _applied(index, rule, text, at, hits[block]):
                found[name].append(pairs)
    return {name: _distinct(merged(parts)) for name, parts in found.items() if parts}


@cached_table
def partner_counts(selection: Selection) -> Arrays:
    """‖*, *, w‖ for each lemma w: how often it is any word's partner, in any relation."""
    index = selection.index
    letters, rules = _letters(index), grammar(index.language)
    counts, done = np.zeros(len(index.lemmas), np.int64), 0
    for block in selection.sentence_blocks(_TOKENS_AT_A_TIME):
        selection.progress("Counting relations", done / selection.size)
        text, at = _as_letters(index, letters, np.arange(block.start, block.stop))
        found: dict[str, list[Ints]] = defaultdict(list)
        for rule in rules:
            heads, dependents, _ = _triples(rule, text, at)
            found[rule.of_head].append(heads << 32 | dependents)
            found[rule.of_dependent].append(dependents << 32 | heads)
        for pairs in found.values():
            partners = unique(np.concatenate(pairs)) & 0xFFFFFFFF
            np.add.at(counts, index.form_lemma[index.tokens[partners]], 1)
        done += block.stop - block.start
    return {"counts": counts}


def _as_letters(index: Index, letters: Ints, positions: Ints) -> tuple[str, Ints]:
    """Whole sentences with a space around each, and the position of each letter."""
    breaks = np.flatnonzero(index.flags[positions] & int(Flag.SENTENCE))
    text = np.insert(letters[index.tokens[positions]], breaks, ord(" ")).tobytes().decode() + " "
    return text, np.insert(positions, breaks, -1)


def _triples(rule: Rule, text: str, at: Ints) -> Ints:
    """The positions of the heads, of their dependents, and of the prepositions that link them."""
    pattern = regex.compile(rule.pattern)
    roles = "head", "dependent", "link" if "link" in pattern.groupindex else "head"
    places = [tuple(map(match.start, roles)) for match in pattern.finditer(text)]
    return at[np.array(places, np.int64).reshape(-1, 3)].T


def _applied(
    index: Index, rule: Rule, text: str, at: Ints, hits: Hits
) -> Iterator[tuple[str, Hits]]:
    heads, dependents, links = _triples(rule, text, at)
    for name, own, other in (
        (rule.of_head, heads, dependents),
        (rule.of_dependent, dependents, heads),
    ):
        hit = containing(hits.starts, own)
        starts, ends = hits.starts[hit], hits.ends[hit]
        kept = (hit >= 0) & (own < ends) & ((other < starts) | (other >= ends))
        pairs = Hits(starts, ends, other)[kept]
        lemmas = index.form_lemma[index.tokens[links[kept]]] * ("{}" in name)
        for lemma in unique(lemmas).tolist():
            yield name.format(index.lemmas[lemma]), pairs[lemmas == lemma]


def _distinct(pairs: Hits) -> Hits:
    assert pairs.partners is not None
    keys = pairs.starts.astype(np.int64) << 32 | pairs.partners
    return pairs[np.unique(keys, return_index=True)[1]]


def _letters(index: Index) -> Ints:
    """The letter of each form."""
    by_upos = np.array([ord(_BY_UPOS.get(upos, ".")) for upos in UPOS], np.uint8)
    by_tag = np.array([ord(_BY_TAG.get(tag, "\0")) for tag in Tag], np.uint8)[index.form_tag]
    letters = by_upos[index.form_upos]
    letters[index.form_is_participle] = ord("P")
    letters[index.form_word == index.words.find(",")] = ord(",")
    return np.where(by_tag > 0, by_tag, letters)
