"""List a treebank's genders: python -m benchmarks.fit_genders LANGUAGE TRAIN TEST

Both are CoNLL-U. It prints the share of the nouns in TEST whose gender the list gives by analogy.
"""

import argparse
import lzma
from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.treebank import read_treebank
from engine.languages.genders import GENDERS_FILE, Genders
from engine.languages.language import language_named

_LETTERS = {"Gender=Masc": "m", "Gender=Fem": "f", "Gender=Neut": "n", "Gender=Com": "c"}


def genders_in(treebank: Path) -> dict[str, str]:
    """The commonest gender of each noun's lemma."""
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for word in (token.main for sentence in read_treebank(treebank) for token in sentence):
        noun = word.lemma.replace("_", "").lower()
        if word.upos == "NOUN" and noun.isalpha():
            counts[noun].update(filter(None, map(_LETTERS.get, word.features.split("|"))))
    return {noun: each.most_common(1)[0][0] for noun, each in sorted(counts.items()) if each}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", type=language_named)
    parser.add_argument("train", type=Path)
    parser.add_argument("test", type=Path)
    arguments = parser.parse_args()
    known, test = genders_in(arguments.train), genders_in(arguments.test)
    lines = "".join(f"{noun}\t{gender}\n" for noun, gender in known.items())
    (arguments.language.folder / GENDERS_FILE).write_bytes(lzma.compress(lines.encode()))
    genders, allowed = Genders(known.items()), sorted(set(known.values()))
    right = sum(genders.likeliest(noun, allowed) == gender for noun, gender in test.items())
    print(f"{right / len(test):.3f} of {len(test):,} nouns")


if __name__ == "__main__":
    main()
