"""Checks searches against a plain count of the text, and percentiles against chance.

python -m benchmarks.counts CORPUS...
"""

import random
import re
import sys
from collections import Counter

from engine import Corpus, QueryError

WORDS = 1_500
NOUNS = 300
PAIRS = 500

# An apostrophe, a full stop or an ampersand between letters is inside a word: don't, U.S.A., AT&T.
_WORD = re.compile(r"[^\W_]+(?:['.&][^\W_]+)*")


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("’", "'"))


def disagreements(corpus: Corpus) -> list[tuple[str, int, int]]:
    """The commonest words that the matches of their own search hold less often than the text."""
    index = corpus.selection.index
    counts = Counter(word for word in words_of(index.text(0, len(index.tokens))) if word.isalpha())
    wrong = []
    for word, expected in counts.most_common(WORDS):
        matches = corpus.tally(word, by="form").matches
        found = sum(words_of(match.text).count(word) * match.count for match in matches)
        if found < expected:
            wrong.append((word, expected, found))
    return wrong


def high_shares(corpus: Corpus) -> dict[str, float]:
    """For each score, the share of random pairs of common nouns from the 90th percentile up."""
    nouns = [row.word for row in corpus.wordlist(word_class="noun", order="frequency", limit=NOUNS)]
    draw, high, tried = random.Random(1), Counter[str](), 0
    while tried < PAIRS:
        try:
            readings = corpus.sim(*draw.sample(nouns, 2)).readings
        except QueryError:  # A stop word, such as "one".
            continue
        tried += 1
        high.update(each.kind for each in readings if (each.percentile or 0) >= 90)
    return {kind: count / PAIRS for kind, count in sorted(high.items())}


if __name__ == "__main__":
    for source in sys.argv[1:] or sys.exit(__doc__):
        opened = Corpus(source)
        missed = disagreements(opened)
        print(f"{source}: {WORDS - len(missed):,} of {WORDS:,} words agree", *missed)
        print(*(f"{kind} {share:.1%}" for kind, share in high_shares(opened).items()), sep=", ")
