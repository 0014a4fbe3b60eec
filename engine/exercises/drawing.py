"""Draws exercises from a corpus, among the cases on which its evidence is clearest."""

import math
from collections.abc import Iterator
from itertools import islice, zip_longest
from random import Random

from engine.asking.opened import OpenCorpus
from engine.concordance.results.lines import Concordance
from engine.errors import QueryError
from engine.exercises.results import (
    COUNT,
    SEED,
    BracketExercise,
    Exercise,
    Exercises,
    PmiExercise,
    SynonymExercise,
)
from engine.index.selection import Selection
from engine.phrases.bracketing import phrases_of
from engine.phrases.contested import ambiguous
from engine.phrases.questions import bracket, phrase_lines
from engine.similarity.choice import choose
from engine.similarity.lists import neighbours, sim
from engine.similarity.nearest import thesaurus
from engine.similarity.results.rankings import Measure, SimilarResult
from engine.similarity.rivals import score
from engine.similarity.similarity import similarity_of
from engine.similarity.suggested import content_words
from engine.similarity.working import pmi

MAX_COUNT = 30

_PHRASES_SEARCHED = 400
_HEADWORDS = 300
_POOL = 4
"""Phrases are drawn from this many times as many of the best cases. Good synonyms are rarer."""
_WRONG_CHOICES = 3
_CLEAR_LEAD = 2
"""The right word scores at least this many times as much as any wrong one."""
_RELATED = 75
"""Synonyms share a topic as well as slots: this is the least percentile of their related score."""
_SENTENCES_SEARCHED = 12
_SENTENCE_LENGTH = 110
_SIDE_LENGTH = 60
_FEWEST_MEETINGS = 3


def exercises(corpus: OpenCorpus, *, seed: int = SEED, count: int = COUNT) -> Exercises:
    """`count` phrases to bracket, as many synonym questions, and a PMI, with their answers.

    The same corpus, settings and `seed` give the same exercises. Each kind has a generator of its
    own, so that one kind's draws do not move another's.
    """
    name, selection = corpus.opener.label, corpus.selection
    seed = int(seed)
    if not 1 <= count <= MAX_COUNT:
        raise QueryError(f"The count must be from 1 to {MAX_COUNT}.")
    by_paper = corpus.with_settings(method="paper")
    brackets = list(_brackets(selection, corpus, count, Random(seed)))
    # The paper's method has no score for words that are alike.
    refined = corpus.with_settings(method="refined")
    synonyms = list(islice(_synonyms(refined, count, Random(seed)), count))
    pmis = list(islice(_pmis(by_paper, Random(seed)), 1))
    drawn: tuple[Exercise, ...] = (*brackets, *synonyms, *pmis)
    if not drawn:
        raise QueryError(f"{name} is too small to draw exercises from.")
    kinds = (
        ("phrases to bracket", len(brackets), count),
        ("synonym questions", len(synonyms), count),
        ("PMI to work out", len(pmis), 1),
    )
    notes = (
        f"This corpus gives {f'only {found} of {wanted}' if found else 'no'} {kind}."
        for kind, found, wanted in kinds
        if found < wanted
    )
    return Exercises(name, seed, drawn, tuple(notes))


def _brackets(
    selection: Selection, corpus: OpenCorpus, count: int, random: Random
) -> Iterator[BracketExercise]:
    """Common phrases of three words that this corpus decides, half of them to each side."""
    if not selection.index.is_tagged:
        return
    sides: tuple[list[str], list[str]] = [], []
    commonest = list(ambiguous(corpus, limit=_PHRASES_SEARCHED).phrases)
    # A phrase that is seen once may be a slip of the tagger.
    repeated = [each for each in commonest if each.count > 1]
    for each in repeated if len(repeated) >= _POOL * count else commonest:
        words = each.phrase.split()
        if each.decided and len(words) == 3 and all(len(w) > 1 and w.isalpha() for w in words):
            sides[isinstance(each.tree[0], str)].append(each.phrase)

    def is_clear(phrase: str) -> bool:
        found, table = bracket(corpus, phrase), phrases_of(corpus).table
        by_a_rung = found.steps[-1].verdict != "undecided" and not found.overruled
        # A hyphen in the example would give the answer away.
        return by_a_rung and found.alone == table.alone(table.units_of(phrase)) > 0

    pools = [list(islice(filter(is_clear, side), _POOL * count // 2)) for side in sides]
    pools = [random.sample(pool, len(pool)) for pool in random.sample(pools, 2)]
    chosen = [phrase for both in zip_longest(*pools) for phrase in both if phrase][:count]
    for phrase in random.sample(chosen, len(chosen)):
        lines = phrase_lines(corpus, phrase, alone=True)
        yield BracketExercise(bracket(corpus, phrase), _example(lines))


def _example(lines: Concordance) -> str:
    """The sentence that is nearest to a comfortable length. A long one is cut round the phrase."""
    found = map(lines.sentence, range(min(lines.total, _SENTENCES_SEARCHED)))
    line = min(found, key=lambda x: abs(len(x.left + x.match + x.right) - _SENTENCE_LENGTH))
    left, right = line.left, line.right
    if len(left + right) > 2 * _SIDE_LENGTH:
        left = "… " + left[-_SIDE_LENGTH:].partition(" ")[2] if len(left) > _SIDE_LENGTH else left
        right = right[:_SIDE_LENGTH].rpartition(" ")[0] + " …" if right[_SIDE_LENGTH:] else right
    return " ".join((left + line.match + right).split())


def _synonyms(corpus: OpenCorpus, count: int, random: Random) -> Iterator[SynonymExercise]:
    """Two words that are each other's nearest, among others of the same class and frequency."""
    entries = thesaurus(corpus, limit=_HEADWORDS, each=1, names=False).entries
    nearest = {entry.word: entry for entry in entries if entry.words and _is_plain(entry.word)}
    classes = {entry.words[0].word: entry.words[0].word_class for entry in entries if entry.words}
    mutual = [
        entry
        for entry in nearest.values()
        if (other := nearest.get(entry.words[0].word)) and other.words[0].word == entry.word
        if entry.word < other.word and classes[entry.word] == classes[other.word]
    ]

    def is_related(entry: SimilarResult) -> bool:
        return (sim(corpus, entry.word, entry.words[0].word).percentile or 0) >= _RELATED

    mutual.sort(key=lambda entry: -entry.words[0].score)
    pool = list(islice(filter(is_related, mutual), _POOL * count // 2))
    random.shuffle(pool)
    # Nouns come first, since the nearest word to an adjective is often its opposite.
    for entry in sorted(pool, key=lambda entry: classes[entry.word] != "noun"):
        right = entry.words[0]
        others = [x for x in nearest.values() if classes.get(x.word) == right.word_class]
        others.sort(key=lambda x: abs(math.log(x.frequency / right.frequency)) + random.random())
        wrong = list(islice(_unlike(corpus, entry, others), _WRONG_CHOICES))
        if len(wrong) == _WRONG_CHOICES:
            choices = random.sample([right.word, *wrong], _WRONG_CHOICES + 1)
            working = choose(corpus, entry.word, choices, measure=_measure(entry))
            yield SynonymExercise(working, tuple(choices))


def _unlike(corpus: OpenCorpus, entry: SimilarResult, others: list[SimilarResult]) -> Iterator[str]:
    for other in others:
        value = score(corpus, entry.word, other.word, measure=_measure(entry))
        if other.word != entry.word and _CLEAR_LEAD * value <= entry.words[0].score:
            yield other.word


def _measure(entry: SimilarResult) -> Measure:
    return "alike" if entry.kind == "alike" else "socpmi"


def _pmis(corpus: OpenCorpus, random: Random) -> Iterator[PmiExercise]:
    """A common word, and a neighbour that it meets often and not by chance."""
    words = list(filter(_is_plain, content_words(corpus, limit=_HEADWORDS // 3)))
    for word in random.sample(words, len(words)):
        met = [x for x in neighbours(corpus, word).words if x.word != word and _is_plain(x.word)]
        often = sorted(met, key=lambda x: -x.count * x.pmi)[:_POOL]
        if often := [each for each in often if each.count >= _FEWEST_MEETINGS]:
            working = pmi(corpus, word, random.choice(often).word)
            yield PmiExercise(working, similarity_of(corpus).parameters.alpha)


def _is_plain(word: str) -> bool:
    """A symbol, a single letter or a short form makes a poor question."""
    return len(word) > 2 and not any(sign.isdigit() or sign == "." for sign in word)
