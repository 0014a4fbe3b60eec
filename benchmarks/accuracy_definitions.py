"""The definitions part of the accuracy benchmark: does *Defined as* say what the thing is?

The books' text may not be copied here, so a label is stored under a hash of the term and the
sentence. A definition that has none counts as wrong, and is printed with its hash to be labelled.
"""

from hashlib import sha256
from pathlib import Path

from benchmarks.accuracy_tables import Bench, require_found, section
from engine.corpus import Corpus

LABELS = Path(__file__).with_name("definition_labels.tsv")
_FIRST_TERMS = (50, 100)
_HEADS = ["book", "first", "show one", "say what it is", "share", "not labelled"]


def definitions(bench: Bench) -> str:
    folder, labels = bench.data / "books", _labels()
    rows, unlabelled = [], []
    for path in require_found(sorted(folder.glob("*.txt")), folder):
        offered = shown(bench.open(path), max(_FIRST_TERMS))
        for first in _FIRST_TERMS:
            found = [labels.get(key_of(*pair)) for pair in offered[:first] if pair[1]]
            right = found.count(True)
            share = f"{right / len(found):.1%}" if found else "undefined"
            rows.append(
                [path.stem, *map(str, (first, len(found), right, share, found.count(None)))]
            )
        unlabelled += [
            f"- `{key_of(term, sentence)}` {term}: {sentence}"
            for term, sentence in offered
            if sentence and key_of(term, sentence) not in labels
        ]
    table = section("Definitions that say what the thing is, model-labelled", _HEADS, rows)
    missing = [f"\nThese have no label in {LABELS.name}:\n", *unlabelled] if unlabelled else []
    return "\n".join([table, *missing])


def shown(corpus: Corpus, first: int) -> list[tuple[str, str]]:
    """Each of the first terms, with the definition that the app shows for it, if there is one."""
    best = ((term, corpus.sentences(term).definitions[:1]) for term in corpus.terms()[:first])
    return [(term.term, found[0].text if found else "") for term, found in best]


def key_of(term: str, sentence: str) -> str:
    return sha256(f"{term}\n{sentence}".encode()).hexdigest()[:12]


def _labels() -> dict[str, bool]:
    lines = LABELS.read_text("utf-8").splitlines()
    pairs = (line.split("\t") for line in lines if not line.startswith("#"))
    return {key: label == "yes" for key, label in pairs}
