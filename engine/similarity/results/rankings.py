"""The answers that are built on many scores: of words, of measures and of texts."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any, Literal, get_args

from engine.arrays import Floats
from engine.results.base import Result, Row
from engine.results.columns import WordRows
from engine.similarity.results.pairs import Kind, Parameters
from engine.wording import counted, times

SimilarClass = Literal["any", "noun", "verb", "adjective", "adverb"]
WORD_CLASSES: tuple[SimilarClass, ...] = get_args(SimilarClass)


@dataclass(frozen=True)
class Filters:
    """Which words `similar` may list. None leaves the choice to the word that is asked about.

    `min_spread` is how many of a hundred equal parts of the corpus must hold a word. `names` are
    listed by default for a name, and `terms` of several words for a term.
    """

    word_class: SimilarClass = "any"
    min_count: int = 0
    min_spread: int = 0
    names: bool | None = None
    terms: bool | None = None


@dataclass(frozen=True)
class SimilarWord:
    """`word_class` is its commonest, and `spread` how many hundredths of the corpus hold it.

    It is `opposed` if the text sets it against the word that was asked about.
    """

    word: str
    score: float
    frequency: int
    word_class: str
    spread: int
    opposed: bool


@dataclass(frozen=True)
class SimilarResult(Result):
    """The nearest among the `candidates` words that occur at least `floor` times.

    `uses` are the ways to ask about the word: whole, and in each of its common classes.
    """

    word: str
    frequency: int
    words: WordRows[SimilarWord]
    candidates: int
    floor: int
    parameters: Parameters
    notes: tuple[str, ...]
    filters: Filters
    uses: tuple[str, ...]

    KEYS = (
        *("word", "frequency", "words", "candidates", "floor", "kind", "filters"),
        *("parameters", "notes", "uses"),
    )

    @property
    def kind(self) -> Kind:
        return self.parameters.kind

    def summary(self) -> str:
        chosen = self.filters.word_class
        what = "Words" if chosen == "any" else f"{chosen.capitalize()}s"
        how = {"alike": "most like", "related": "most related to"}[self.kind]
        if self.parameters.method == "paper":
            how = "most similar to"
        among = f"among the {self.candidates:,} seen at least {times(self.floor)}"
        return f"{what} {how} {self.word}, {among}"

    def rows(self) -> list[Row]:
        return self.words.tolist()


@dataclass(frozen=True)
class Thesaurus(Result):
    entries: tuple[SimilarResult, ...]
    notes: tuple[str, ...]

    def summary(self) -> str:
        return f"Thesaurus of {len(self.entries):,} headwords"

    def rows(self) -> list[Row]:
        return [
            {"word": entry.word, "rank": rank, "similar": near.word, "score": near.score}
            for entry in self.entries
            for rank, near in enumerate(entry.words, 1)
        ]

    def to_dict(self) -> dict[str, Any]:
        entries = [{"word": entry.word, "words": entry.rows()} for entry in self.entries]
        return {"entries": entries, "notes": list(self.notes)}


@dataclass(frozen=True)
class SecondOrderWord:
    """It counted in so many `pairs`, and `score` adds up the PMI values that it brought to them."""

    word: str
    score: float
    pairs: int
    frequency: int


@dataclass(frozen=True)
class SecondOrderWords(Result):
    """The first `words` of the `total` that counted between `word` and its `neighbours`."""

    word: str
    neighbours: int
    total: int
    words: WordRows[SecondOrderWord]
    parameters: Parameters
    notes: tuple[str, ...]

    def summary(self) -> str:
        through = counted(self.neighbours, "neighbour")
        return f"The paper's candidates for a synonym of {self.word}, through its {through}"

    def rows(self) -> list[Row]:
        return self.words.tolist()


@dataclass(frozen=True)
class Candidate:
    """`shared` are the words that add most to the score. `note` says why there is none.

    Under `refined` the score is made of the two that `sim` gives, `related` and `alike`.
    """

    word: str
    score: float
    shared: tuple[str, ...] = ()
    note: str = ""
    related: float | None = None
    alike: float | None = None


@dataclass(frozen=True)
class SynonymChoice(Result):
    """`candidates` are best first. `answer` is None on a tie or with no evidence."""

    word: str
    measure: str
    answer: str | None
    candidates: tuple[Candidate, ...]
    reason: str
    notes: tuple[str, ...]

    KEYS = "word", "measure", "answer", "scores", "candidates", "reason", "notes"

    @property
    def scores(self) -> dict[str, float]:
        return {candidate.word: candidate.score for candidate in self.candidates}

    def summary(self) -> str:
        return self.reason

    def rows(self) -> list[Row]:
        return [{**asdict(each), "shared": ", ".join(each.shared)} for each in self.candidates]


Measure = Literal["socpmi", "pmi", "ppmi-cosine", "lsa", "alike"]
"""What a pair can be scored by."""
MEASURES: tuple[Measure, ...] = get_args(Measure)

Swept = Literal["alpha", "delta", "gamma"]

SWEEP_VALUES: dict[Swept, tuple[float, ...]] = {
    "alpha": (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20),
    "delta": (0.1, 0.2, 0.3, 0.5, 0.7, 1.0, 1.5, 2.0, 3.0, 4.5, 6.5, 10.0, 15.0, 20.0),
    "gamma": (0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 3.5, 4.0, 4.5, 5.0, 5.5, 6.0),
}
"""The parameters that can be swept, each with its useful range."""


@dataclass(frozen=True)
class Summand:
    """A word, or for LSA a dimension named by its strongest words, and its share of a score."""

    label: str
    share: float


@dataclass(frozen=True)
class MeasureScore:
    """`working` is the calculation with the numbers put in, and `parts` its largest terms."""

    measure: str
    name: str
    score: float
    working: str
    parts: tuple[Summand, ...] = ()


@dataclass(frozen=True)
class MeasureComparison(Result):
    a: str
    b: str
    measures: tuple[MeasureScore, ...]
    notes: tuple[str, ...]

    def summary(self) -> str:
        return f"{self.a} and {self.b}, by each measure"

    def rows(self) -> list[Row]:
        return [
            {
                "measure": each.name,
                "score": each.score,
                "working": each.working,
                "mostly": "; ".join(part.label for part in each.parts),
            }
            for each in self.measures
        ]


@dataclass(frozen=True)
class Sweep(Result):
    """`scores[i]` is the score at `values[i]`. The values include the `current` one."""

    a: str
    b: str
    parameter: str
    current: float
    values: tuple[float, ...]
    scores: tuple[float, ...]

    KEYS = "a", "b", "parameter", "current", "points"

    def summary(self) -> str:
        return f"{self.a} and {self.b}, as {self.parameter} changes"

    def rows(self) -> list[Row]:
        points = zip(self.values, self.scores, strict=True)
        return [{self.parameter: value, "score": score} for value, score in points]

    @property
    def points(self) -> list[Row]:
        return self.rows()


HALF_EVIDENCE = 2
"""A word that is seen so often keeps half of its own fit when that is weighed."""


@dataclass(frozen=True)
class WordFit:
    """`fit` is a word's mean score with the other words, of which `closest` gives the highest.

    `weighed` decides. It is the fit, drawn towards the mean of all the fits if the word is rare.
    """

    word: str
    fit: float
    closest: str | None
    score: float
    frequency: int
    weighed: float


@dataclass(frozen=True)
class OutlierResult(Result):
    """`words` are worst fit first. `outlier` is None if several fit equally badly."""

    outlier: str | None
    words: tuple[WordFit, ...]
    notes: tuple[str, ...]

    def summary(self) -> str:
        return f"“{self.outlier}” fits least." if self.outlier else "No one word fits least."

    def rows(self) -> list[Row]:
        return list(map(asdict, self.words))


@dataclass(frozen=True)
class Link:
    """A word of each text. A word left without a partner has None on the other side.

    The `score` of two different words is made of those that `sim` gives, `related` and `alike`.
    """

    a: str | None
    b: str | None
    score: float
    related: float | None = None
    alike: float | None = None


@dataclass(frozen=True)
class TextSimilarity(Result):
    """score = (the sum over the alignment) · (m + n) / 2mn, where `lengths` are m and n."""

    score: float
    alignment: tuple[Link, ...]
    lengths: tuple[int, int]
    notes: tuple[str, ...]

    def summary(self) -> str:
        return f"Similarity of the two texts: {self.score:.4f}"

    def rows(self) -> list[Row]:
        return list(map(asdict, self.alignment))


@dataclass(frozen=True, eq=False, repr=False)
class Clusters(Result):
    """It can be read as the list of its `groups`. `matrix` is in the order of `words`."""

    groups: tuple[tuple[str, ...], ...]
    matrix: Floats
    kind: Kind

    KEYS = "kind", "clusters", "words", "matrix"

    def __iter__(self) -> Iterator[tuple[str, ...]]:
        return iter(self.groups)

    def __len__(self) -> int:
        return len(self.groups)

    def __getitem__(self, number: int) -> tuple[str, ...]:
        return self.groups[number]

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(word for group in self.groups for word in group)

    def summary(self) -> str:
        words = len(self.matrix)
        return f"{words} words in {counted(len(self), 'cluster')}, by how {self.kind} they are"

    def rows(self) -> list[Row]:
        numbers = (number for number, group in enumerate(self.groups, 1) for _ in group)
        names = [f"with {word}" for word in self.words]
        return [
            {"word": word, "cluster": number, **dict(zip(names, scores, strict=True))}
            for word, number, scores in zip(self.words, numbers, self.matrix.tolist(), strict=True)
        ]

    @property
    def clusters(self) -> tuple[tuple[str, ...], ...]:
        return self.groups
