"""Some documents of a corpus answer exactly as a corpus of those documents alone does."""

import random
from functools import partial

import numpy as np
import pytest

from engine.counts import stream
from engine.errors import QueryError
from engine.index.selection import Selection
from engine.settings import Settings
from engine.similarity import refined
from tests.engine.similarity.opening import corpus_over, state
from tests.engine.similarity.test_against_oracle import WORDS, write


def document(rng):
    words = rng.sample(WORDS, 12)
    sentences = (
        [w.title() if rng.random() < 0.2 else w for w in rng.choices(words, k=rng.randint(1, 9))]
        for _ in range(rng.randint(3, 14))
    )
    return "\n\n".join([*(write(s, rng) for s in sentences), "Goat hill salt.", "Goat hill jar."])


@pytest.mark.parametrize("seed", range(8))
def test_a_selection_answers_as_its_own_corpus(index_of, monkeypatch, seed):
    monkeypatch.setattr(refined, "BURST_SPAN", 40)
    monkeypatch.setattr(stream, "BLOCK", 30)
    rng = random.Random(seed)
    texts = [document(rng) for _ in range(7)]
    chosen = sorted(rng.sample(range(7), rng.randint(1, 6)))
    settings = Settings(method=["refined", "paper"][seed % 2], delta=0.5)
    # The tagger consults the whole corpus about a word, so this language has no tags or lemmas.
    untagged = partial(index_of, language="vi")
    part = corpus_over(Selection(untagged(*texts), np.array(chosen)), settings)
    alone = corpus_over(Selection(untagged(*(texts[number] for number in chosen))), settings)
    # The defaults of a large corpus bring in the weights for names and repetitions.
    state(part).parameters = state(alone).parameters = refined.parameters_for(settings, 10**7)
    a, b = alone.content_words(limit=2)
    questions = [
        lambda engine: engine.sim(a, b),
        lambda engine: engine.sim("goat hill", a),
        lambda engine: engine.similar(a, limit=0),
        lambda engine: engine.similar(a, limit=0, kind="related"),
        lambda engine: engine.pmi(a, b),
        lambda engine: engine.choose("the", [a, b]),
        lambda engine: engine.sweep(a, b, over="alpha"),
        lambda engine: engine.compare(a, b),
        lambda engine: engine.textsim(" ".join(WORDS[:6]), " ".join(WORDS[6:12])),
    ]
    for ask in questions:
        assert ask(part).to_dict() == ask(alone).to_dict()
    assert part.suggested_pairs() == alone.suggested_pairs()
    assert part.walk(a, b, limit=4).windows == alone.walk(a, b, limit=4).windows


@pytest.mark.parametrize("typed", ["goat", "old goat"])
def test_a_word_of_the_other_documents_is_said_to_be_there(index_of, typed):
    index = index_of("An old goat ate hay.", "Cows eat hay.")
    with pytest.raises(QueryError, match="not in the selected documents"):
        corpus_over(Selection(index, np.array([1])), Settings()).sim(typed, "hay")
