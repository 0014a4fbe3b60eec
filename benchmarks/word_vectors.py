"""gensim's word2vec as a peer, trained on the tokens that SOC-PMI sees."""

import tempfile
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import ClassVar

import numpy as np
import xxhash

from engine import Corpus
from engine.arrays import Floats, blocks
from engine.counts.stream import BREAK, Stream
from engine.errors import QueryError
from engine.index.suggestions import require_lemma
from engine.similarity.choice import choose_among
from engine.similarity.nearest import ProfiledVocabulary
from engine.similarity.results.rankings import Candidate, SynonymChoice
from engine.similarity.similarity import Similarity

_SEED = 1


class WordVectors:
    """Cosines of word vectors. The vectors are kept in `folder`, under the digest of the tokens."""

    options: ClassVar[dict[str, int]]
    """Those that differ from gensim's defaults."""

    default_stops: ClassVar[bool] = True

    def __init__(self, corpus: Corpus, folder: Path) -> None:
        self._corpus, self._index = corpus, corpus.selection.index
        stream = Stream(corpus.selection, corpus.settings.changed(default_stops=self.default_stops))
        stem = folder / f"{type(self).__name__.lower()}-{_digest(stream)}"
        array, words = stem.with_suffix(".npy"), stem.with_suffix(".txt")
        if not (array.exists() and words.exists()):
            folder.mkdir(parents=True, exist_ok=True)
            lemmas, vectors = _train(stream, folder, self.options)
            np.save(array, vectors)
            # Renamed into place last, so that a run that was cut short leaves no half of a pair.
            draft = stem.with_suffix(".part")
            draft.write_text("\n".join(lemmas), "utf-8")
            draft.replace(words)
        self._vectors = np.load(array, allow_pickle=False)
        self._rows = {word: row for row, word in enumerate(words.read_text("utf-8").split("\n"))}

    def score(self, a: str, b: str) -> float:
        return float(self._vector(a) @ self._vector(b))

    def choose(self, word: str, candidates: Sequence[str]) -> SynonymChoice:
        vector = self._vector(word)

        # 1 is added because `choose_among` takes a score of 0 or less for a lack of evidence.
        def judge(other: str) -> Candidate:
            return Candidate(other, 1 + float(vector @ self._vector(other)))

        return choose_among(word, candidates, "word2vec", judge, ())

    def nearest(self, word: str, limit: int) -> list[str]:
        """Among the words that `similar` may list, so that rare words and names cost it nothing."""
        vector, own = self._vector(word), self._index.lemmas[require_lemma(self._index, word)]
        words, vectors = self._candidates
        best = [words[row] for row in np.argsort(-(vectors @ vector))[: limit + 1]]
        return [each for each in best if each != own][:limit]

    @cached_property
    def _candidates(self) -> tuple[list[str], Floats]:
        similarity = Similarity(self._corpus.selection, self._corpus.settings)
        listed = self._index.lemmas.take(ProfiledVocabulary(similarity.slots, tuple).common_words)
        words = [word for word in listed if word in self._rows]
        return words, self._vectors[[self._rows[word] for word in words]]

    def _vector(self, typed: str) -> Floats:
        row = self._rows.get(self._index.lemmas[require_lemma(self._index, typed)])
        if row is None:
            raise QueryError(f"“{typed}” has no vector.")
        vector: Floats = self._vectors[row]
        return vector


class SkipGram(WordVectors):
    options: ClassVar = {"sg": 1}


class Cbow(WordVectors):
    """Set to find words that are alike: it sees function words, as slots do, in a narrow window."""

    options: ClassVar = {"window": 3, "epochs": 15}
    default_stops = False


def _digest(stream: Stream) -> str:
    """The kept lemmas are numbered afresh, so that dropped words have no bearing on it."""
    kept = stream.frequencies > 0
    numbers = np.append(np.cumsum(kept, dtype=np.int32), np.int32(0))  # BREAK finds the last.
    digest = xxhash.xxh3_128("\n".join(stream.index.lemmas.take(np.flatnonzero(kept))).encode())
    for block in blocks(len(stream.lemmas)):
        digest.update(numbers[stream.lemmas[block]].tobytes())
    return digest.hexdigest()


def _train(stream: Stream, folder: Path, options: dict[str, int]) -> tuple[list[str], Floats]:
    """The lemmas that gensim keeps, and their vectors at unit length."""
    from gensim.models import Word2Vec

    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        path = Path(scratch, "tokens.txt")
        write_sentences(stream, path)
        trained = Word2Vec(corpus_file=str(path), seed=_SEED, **options).wv
    ids = np.array(trained.index_to_key, dtype=np.int32)
    return stream.index.lemmas.take(ids), trained.get_normed_vectors()


def write_sentences(stream: Stream, path: Path) -> None:
    """A sentence to a line, as lemma ids, since a lemma may hold a space."""
    with path.open("w", encoding="ascii", newline="\n") as file:
        for block in blocks(len(stream.lemmas)):
            ids = stream.lemmas[block].tolist()
            file.write("".join("\n" if id == BREAK else f"{id} " for id in ids))
