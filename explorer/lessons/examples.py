"""Examples that the engine finds, so that a lesson can run on any corpus."""

from collections.abc import Callable, Sequence
from itertools import product

from engine import Corpus, Settings
from engine.phrases.results.trees import Tree, bracketed
from explorer.lessons.reading import one_of
from explorer.lessons.script import LessonError

_MOST_WORDS = 4
_BEST = 10
_FACTORS = ("fco_factor", "fcco_factor", "ficco_factor")


def _decided_by(corpus: Corpus, words: Sequence[str]) -> str:
    """Chosen under the default factors, so that F3 changes the verdict and not the phrase."""
    usual = corpus.with_settings(**{name: getattr(Settings(), name) for name in _FACTORS})
    rung = one_of(" ".join(words), [name for name, _, _ in usual.rungs()], "rung")
    if (found := usual.decided_by(rung)) is None:
        raise LessonError(f"{rung} decides no common phrase of {corpus.name}.")
    return found.phrase


def can_be_typed(corpus: Corpus, lemma: str) -> bool:
    """A lesson asks in plain text, where the lemma *found* may be taken for a form of *find*."""
    return corpus.neighbours(str(lemma), limit=1).word == lemma


def _shared_word(corpus: Corpus, words: Sequence[str]) -> str:
    """The word that adds most to a pair's score. Failing that, any word worth counting."""
    if len(words) != 2:
        raise LessonError("shared-word takes two words.")
    pair = corpus.sim(*words)
    common = (part.word for part in pair.contributions[:3] if not part.direct)
    listed = (entry.word for entry in (*pair.x[:1], *pair.y[:1]))
    frequent = corpus.content_words(limit=3)
    others = (word for word in (*common, *listed, *frequent) if word not in (pair.a, pair.b))
    return next((word for word in others if can_be_typed(corpus, word)), frequent[0])


def _frequent_shared_word(corpus: Corpus, words: Sequence[str]) -> str:
    """The word that adds most is often rare, which leaves a class nothing to count."""
    if len(words) != 2:
        raise LessonError("frequent-shared-word takes two words.")
    best = [part.word for part in corpus.sim(*words).contributions[:_BEST] if not part.direct]
    best = [word for word in best if can_be_typed(corpus, word)]
    meetings = {t: min(corpus.pmi(word, t).fb for word in words) for t in best}
    return max(best, key=meetings.__getitem__) if best else _shared_word(corpus, words)


def _readings(corpus: Corpus, words: Sequence[str]) -> list[str]:
    """Every bracketing of a phrase, or none if there are too many to choose from."""
    found = corpus.bracket(" ".join(words))
    leaves = leaves_of(found.tree)
    return list(map(bracketed, every_tree(leaves))) if len(leaves) <= _MOST_WORDS else []


def leaves_of(tree: Tree) -> list[str]:
    return [tree] if isinstance(tree, str) else [*leaves_of(tree[0]), *leaves_of(tree[1])]


def every_tree(words: Sequence[str]) -> list[Tree]:
    """From the one that branches wholly to the left, to the one that does so to the right."""
    if len(words) == 1:
        return [words[0]]
    cuts = range(len(words) - 1, 0, -1)
    return [t for n in cuts for t in product(every_tree(words[:n]), every_tree(words[n:]))]


FINDERS: dict[str, Callable[[Corpus, Sequence[str]], str | list[str]]] = {
    "readings": _readings,
    "decided-by": _decided_by,
    "shared-word": _shared_word,
    "frequent-shared-word": _frequent_shared_word,
}
