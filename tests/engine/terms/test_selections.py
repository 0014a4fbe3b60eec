"""Some documents of a corpus give the answers that a corpus of those documents alone gives."""

import random

import numpy as np
import pytest

from engine.index.selection import Selection
from tests.engine.selections import corpus_over

NOUNS = "valve piston gasket engine rotor blade torque cam pump shaft".split()
ADJECTIVES = "main hot rotary".split()
QUESTIONS = ["valve piston", "rotor blades", "pump of cam", "RB", "hot cam shaft", "gaskets"]


def noun_phrase(chance, nouns):
    words = [(w, w, "ADJ") for w in chance.choices(ADJECTIVES, k=chance.randint(0, 1))]
    words += [(w, w, "NOUN") for w in chance.choices(nouns, k=chance.choice((1, 1, 2, 2, 3)))]
    head, style = words[-1][0], chance.randrange(8)
    if style < 3:
        words[-1] = (f"{head}s", head, "NOUN")
    elif style == 3:
        words.insert(0, (*[f"{head}-{chance.choice(nouns)}"] * 2, "NOUN"))
    elif style == 4:
        words = [(form.title(), lemma, tag) for form, lemma, tag in words]
    return words


def document(chance):
    """Each has few nouns, and may start or end with words that bear on those beside them."""
    nouns = chance.sample(NOUNS, 3)
    acronym = "rotor/NOUN blade/NOUN (/PUNCT RB/PROPN )/PUNCT"
    # Not a VERB: the tagger would settle whether it is a participle, by the rest of the corpus.
    frames = ["NP", "of/ADP NP", "NP called/X", "the/DET NP of/ADP NP ./PUNCT"]
    frames += ["NP is/AUX a/DET NP ./PUNCT", "NP of/ADP NP", acronym, "(/PUNCT RB/PROPN )/PUNCT"]
    lines = []
    for frame in chance.choices(frames, k=chance.randint(2, 25)):
        words = []
        for slot in frame.split():
            form, _, tag = slot.partition("/")
            words += [(form, form.lower(), tag)] if tag else noun_phrase(chance, nouns)
        lines += ("\t".join([str(n), *word, *"______"]) for n, word in enumerate(words, 1))
        lines.append("")
    return "\n".join(lines) + "\n"


def answers(selection, reference, method):
    phrases, terms = (corpus_over(selection, each, method=method) for each in (None, reference))
    ambiguous = phrases.ambiguous(limit=12)
    results = [
        ambiguous,
        *map(phrases.compare_phrase, [row.phrase for row in ambiguous.phrases] + QUESTIONS[:2]),
        *(terms.terms(rejected=True, order=order) for order in ("score", "alphabetical")),
        *(terms.term(phrase, related=0) for phrase in QUESTIONS),
        terms.funnel(),
        terms.units(),
        terms.wordlist(),
        terms.wordlist(order="dp", by="form", word_class="noun"),
        terms.terms(rejected=True, min_documents=2, names=False),
    ]
    lines = [
        selection.offsets(terms.term_lines(phrase)._found.starts).tolist() for phrase in QUESTIONS
    ]
    return [result.to_dict() for result in results] + lines


@pytest.mark.parametrize("seed", range(8))
def test_a_selection_is_a_corpus_of_its_own(index_of, seed):
    chance = random.Random(seed)
    texts = [document(chance) for _ in range(7)]
    whole = index_of(*texts, suffix=".conllu")

    def part_and_corpus(size):
        ids = sorted(chance.sample(range(len(texts)), size))
        alone = index_of(*(texts[id] for id in ids), suffix=".conllu")
        return Selection(whole, np.array(ids)), Selection(alone)

    part, corpus = part_and_corpus(1 + seed % 4)
    part_reference, reference = part_and_corpus(2) if seed % 3 == 0 else (None, None)
    for method in ("paper", "refined"):
        # The whole is asked first, so that a table kept under too short a key would be met.
        assert corpus_over(Selection(whole), method=method).terms(rejected=True)
        assert answers(part, part_reference, method) == answers(corpus, reference, method)
