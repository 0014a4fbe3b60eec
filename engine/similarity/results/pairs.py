"""A word's neighbours, and the similarity of two words, with all of their working."""

from collections import Counter
from dataclasses import asdict, dataclass
from typing import Literal, get_args

from engine.index.hits import Hits
from engine.results.base import Result, Row
from engine.results.columns import WordRows
from engine.wording import times

Kind = Literal["related", "alike"]
"""Related words share a topic, and so their windows. Words that are alike fill the same slots."""

KINDS: tuple[Kind, ...] = get_args(Kind)

_LEADING = 6
_VERDICTS = (
    (98, "closely related", "used alike"),
    (90, "related", "often used alike"),
    (75, "loosely related", "sometimes used alike"),
    (0, "not related", "used differently"),
)


@dataclass(frozen=True)
class Parameters:
    """Those from `floor` on belong to `refined`, and most follow the size of the corpus.

    A word seen fewer than `floor` times is nobody's neighbour. `shift` is taken off every PMI.
    `half_evidence` is the evidence at which half of a PMI is believed. `damping`, from 0 to 1, is
    how far names and close repetitions of a word are played down. `power` is the exponent that
    spreads the scores between 0 and 1. `least_beta` lets even a word seen once have a list. With a
    `sample`, only so many occurrences of a word are counted.
    """

    method: Literal["refined", "paper"]
    alpha: int
    delta: float
    gamma: float
    overlap: Literal["lists", "positive"]
    floor: int = 1
    shift: float = 0.0
    half_evidence: float = 0.0
    damping: float = 0.0
    power: float = 1.0
    kind: Kind = "related"
    least_beta: float = 0.0
    sample: int = 0

    @property
    def value_name(self) -> str:
        """What the lists are ranked by: `refined` weighs each PMI, and `paper` does not."""
        return "PMI" if self.method == "paper" else "weight"


@dataclass(frozen=True)
class Calculation:
    """One step of a working. `formula` has the numbers put in, and comes to `value`."""

    name: str
    formula: str
    value: float
    meaning: str


@dataclass(frozen=True)
class Neighbour:
    """A word, or a slot such as *the ___ of*. `count` is fb, and `weight` ranks the list.

    Under `paper` the weight is the PMI.
    """

    word: str
    count: int
    pmi: float
    weight: float


@dataclass(frozen=True)
class ListEntry(Neighbour):
    """A neighbour in X or Y.

    It is `shared` if it is in both lists, and `one_sided` if it adds to the score from this list
    alone: its positive PMI with the other word fell below that word's cut, or it is that word.
    """

    shared: bool
    one_sided: bool


@dataclass(frozen=True)
class Contribution:
    """A word's share of the score, its weight with each of the two words, and the lists it is in.

    It is `direct` if it is one of the two words, and counts by standing in the other's list.
    """

    word: str
    share: float
    weight_a: float
    weight_b: float
    in_x: bool
    in_y: bool
    direct: bool


@dataclass(frozen=True)
class Group:
    """Shared neighbours that belong together, largest share first, and their share of the score."""

    label: str
    members: tuple[str, ...]
    share: float

    KEYS = "label", "words", "share", "size"

    @property
    def words(self) -> tuple[str, ...]:
        """The leading members."""
        return self.members[:_LEADING]

    @property
    def size(self) -> int:
        return len(self.members)


@dataclass(frozen=True)
class RankedScore:
    """A score, and where it stands among `pairs` pairs of the same frequencies and `classes`.

    `percentile` is how many in a hundred of those score less, or None if they are too few.
    """

    kind: Kind
    score: float
    percentile: float | None
    pairs: int
    classes: tuple[str, str]

    KEYS = "kind", "score", "percentile", "pairs", "classes", "verdict", "standing"

    @property
    def verdict(self) -> str:
        """The score in a few words."""
        if not self.score:
            return "nothing in common"
        if self.percentile is None:
            return "too little text to tell"
        related, alike = next(words for least, *words in _VERDICTS if self.percentile >= least)
        return related if self.kind == "related" else alike

    @property
    def standing(self) -> str:
        """The reason for the verdict, as a sentence."""
        if self.percentile is None:
            return "There are too few words to compare this pair with."
        share = f"all {self.pairs:,}" if self.percentile == 100 else f"{int(self.percentile)}% of"
        named = "–".join(dict.fromkeys(self.classes))
        pairs = "pairs" if "other" in self.classes else f"{named} pairs"
        return f"Higher than {share} {pairs} of like frequency."


@dataclass(frozen=True)
class Opposition:
    """The text sets two words against each other in `count` frames, or by a negative `prefix`."""

    count: int
    example: str
    prefix: str

    @property
    def reason(self) -> str:
        if self.count:
            return f"Set against each other {times(self.count)}, as in “{self.example}”."
        return f"Set against each other by the negative prefix “{self.prefix}”."


@dataclass(frozen=True)
class SimResult(Result):
    """`sums` are sum(W1) and sum(W2), and `steps` lead from them to the score. `tokens` is m.

    Under `paper`, `raw` is the score. Under `refined` it is the two sums added, `self_scores` are
    raw(a, a) and raw(b, b), and `direct` is how high the two words stand in each other's lists.
    `readings` has this score first, and then that of the other kind if it was worked out.
    `uses` are the ways to ask about each word: whole, and in each of its common classes.
    """

    a: str
    b: str
    frequencies: tuple[int, int]
    score: float
    beta: tuple[float, float]
    x: WordRows[ListEntry]
    y: WordRows[ListEntry]
    contributions: WordRows[Contribution]
    sums: tuple[float, float]
    direct: float
    raw: float
    self_scores: tuple[float, float] | None
    steps: tuple[Calculation, ...]
    tokens: int
    types: int
    parameters: Parameters
    notes: tuple[str, ...]
    readings: tuple[RankedScore, ...]
    groups: tuple[Group, ...]
    opposition: Opposition | None = None
    uses: tuple[tuple[str, ...], ...] = ()

    KEYS = (
        *("a", "b", "frequencies", "score", "kind", "percentile", "verdict"),
        *("related", "alike", "readings", "groups", "beta", "x", "y"),
        *("contributions", "sums", "direct", "raw", "self_scores", "steps", "tokens"),
        *("types", "parameters", "notes", "opposed", "opposition", "uses"),
    )

    @property
    def opposed(self) -> bool:
        return self.opposition is not None

    @property
    def kind(self) -> Kind:
        return self.parameters.kind

    @property
    def percentile(self) -> float | None:
        return self.readings[0].percentile

    @property
    def verdict(self) -> str:
        return self.readings[0].verdict

    @property
    def standing(self) -> str:
        return self.readings[0].standing

    @property
    def formula(self) -> str:
        """The steps in one line."""
        return "; ".join(f"{step.name} {step.formula} = {step.value:.4f}" for step in self.steps)

    def summary(self) -> str:
        score = f"{self.score:.4f} ({self.parameters.method})"
        opposed = "; set against each other" if self.opposed else ""
        return f"{self.a} and {self.b}: {score}, {self.verdict}{opposed}"

    def rows(self) -> list[Row]:
        return self.contributions.tolist()

    @property
    def related(self) -> float | None:
        return next((each.score for each in self.readings if each.kind == "related"), None)

    @property
    def alike(self) -> float | None:
        return next((each.score for each in self.readings if each.kind == "alike"), None)


@dataclass(frozen=True)
class PmiWorking(Result):
    """`pmi` is the paper's, and `weight` the value that ranks. Both are None if fb is 0.

    `weighted` is the count that `refined` uses, and `rank` the place in the list, from 1.
    """

    word: str
    neighbour: str
    fb: int
    f_word: int
    f_neighbour: int
    tokens: int
    weighted: float
    pmi: float | None
    weight: float | None
    rank: int | None
    steps: tuple[Calculation, ...]
    verdict: str
    kind: Kind

    def summary(self) -> str:
        return self.verdict

    def rows(self) -> list[Row]:
        return list(map(asdict, self.steps))


@dataclass(frozen=True)
class NeighboursResult(Result):
    """`words` is the list that `sim` uses, or the start of it. `total` is its full length."""

    word: str
    frequency: int
    beta: float
    total: int
    words: WordRows[Neighbour]
    parameters: Parameters
    notes: tuple[str, ...]

    def summary(self) -> str:
        what = "Slots" if self.parameters.kind == "alike" else "Neighbours"
        return f"{what} of {self.word}, seen {times(self.frequency)}: {self.total:,}"

    def rows(self) -> list[Row]:
        return self.words.tolist()


@dataclass(frozen=True)
class ContrastResult(Result):
    """`only_a` are the words of X that have no positive PMI with b, and `only_b` likewise."""

    a: str
    b: str
    only_a: WordRows[Neighbour]
    only_b: WordRows[Neighbour]
    parameters: Parameters
    notes: tuple[str, ...]

    KEYS = "a", "b", "only_a", "only_b", "notes"

    def summary(self) -> str:
        return f"Neighbours that only {self.a} or only {self.b} has"

    def rows(self) -> list[Row]:
        sides = (self.a, self.only_a), (self.b, self.only_b)
        return [{"only_with": word, **row} for word, own in sides for row in own.tolist()]


@dataclass(frozen=True)
class Window:
    """The lemmas around one occurrence, in reading order. `left` and `right` are the window.

    `before` and `after` are the nearest few of the rest of the sentence. `found` is how often the
    neighbour is in this window, and `running` adds the earlier windows of the walk.
    """

    before: tuple[str, ...]
    left: tuple[str, ...]
    right: tuple[str, ...]
    after: tuple[str, ...]
    found: int
    running: int


@dataclass(frozen=True, eq=False)
class Walk:
    """`hits` has the occurrence of each window. `frequency` and `fb` are of the whole corpus."""

    word: str
    neighbour: str
    frequency: int
    fb: int
    windows: tuple[Window, ...]
    hits: Hits

    def tally(self, windows: int) -> list[tuple[str, int]]:
        """Every word of the first so many windows with its count, commonest first."""
        seen = (word for window in self.windows[:windows] for word in window.left + window.right)
        return Counter(word for word in seen if word not in self.word.split()).most_common()
