"""The students' copy of a handout, in which nothing answers a guess.

The rule: after a guess, whatever is about it is left out. What comes before it is what a class has
seen when it is asked, and is left out only if it states the answer itself.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, takewhile

from engine.exercises.results import numbers_in
from explorer.lessons.blocks import (
    Asked,
    Block,
    Enquiry,
    Guess,
    Prose,
    ProseLine,
    Span,
    TableBlock,
    prose,
)
from explorer.lessons.handouts.handout import Handout, PrintedStep
from explorer.reports.report import Cell

LEFT_OUT = prose(Cell("Left out, since it would give away an answer.", style="faint"))
BLANK = "_____"

_NUMBER = re.compile(r"(?<![\w.])[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?")
_CORPUS_LINES = ("sentences", "window", "kwic")
_TELLING_DIGITS = 3
"""A shorter number turns up by chance."""
_FEW_ANSWERS = 4
"""So does one of a longer list of right answers."""


@dataclass(frozen=True)
class _Passage:
    """What stays or goes as one: a paragraph, a guess, or all the blocks of a figure."""

    blocks: tuple[Block, ...]
    asked: tuple[Enquiry, ...]

    @property
    def text(self) -> str:
        return "\n".join(text for block in self.blocks for text in _texts(block))

    @property
    def words(self) -> set[str]:
        """Its own, and those that the engine was asked about for it."""
        return _words(self.text, *(word for x in self.asked for word in (x.name, *x.words)))


class _Secret:
    """What would give one guess away. Its `working` is the rest of its step, up to the next."""

    def __init__(self, guess: Guess, asked: Sequence[Enquiry], working: Sequence[_Passage]) -> None:
        enquiries = [*asked, *(each for passage in working for each in passage.asked)]
        subjects = [_words(*each.words or [each.name]) for each in enquiries]
        self.subject = set[str]().union(*subjects)
        self._asked, self._choices = asked or enquiries, guess.choices

        # A guess that is only talked about has its answer in the prose that follows it.
        lines = [x for p in working for b in p.blocks if isinstance(b, Prose) for x in b.lines]
        told = [] if guess.answer else lines
        filled = [c.text for x in told for c in x.cells if isinstance(c, Span) and c.asked]
        right = guess.answer.right if guess.answer else filled
        answers = list(map(str, right)) if len(right) <= _FEW_ANSWERS else []
        self._numbers = [x for x in guess.scores if x % 1]
        self._numbers += [abs(x) for answer in answers for x in numbers_in(answer)]
        self._answers = [x for x in answers if not numbers_in(x) and x not in ("yes", "no")]

        # Of the choice “the rare accident”, it is the word that was counted that tells.
        named = (_words(x) for x in (*self._answers, *guess.choices) if x not in ("yes", "no"))
        sentences = (_words(x) for line in told for x in re.split(r"[.!?] ", line.text))
        clues = [*subjects, *(words & self.subject or words for words in named), *sentences]
        self._clues = list(filter(None, clues))

    def is_touched_by(self, passage: _Passage) -> bool:
        """Whether it names a choice, the answer, or all the words of something that was asked."""
        words, numbers = passage.words, _NUMBER.findall(passage.text)
        return any(clue <= words for clue in self._clues) or any(map(self._is_number, numbers))

    def is_stated_by(self, passage: _Passage) -> bool:
        text = passage.text
        trees = [x for x in (*self._answers, *self._choices) if x.startswith("[") and x in text]
        return (
            any(each.includes(own) for each in passage.asked for own in self._asked)
            or any(self._is_number(x, _TELLING_DIGITS) for x in _NUMBER.findall(text))
            or (bool(trees) and set(trees) <= set(self._answers))
        )

    def is_foretold_by(self, passage: _Passage) -> bool:
        """Whether an earlier step has what is to be typed. Lines of the corpus are only data."""
        if self._choices or any(each.name in _CORPUS_LINES for each in passage.asked):
            return False
        words = passage.words
        has_number = any(map(self._is_number, _NUMBER.findall(passage.text)))
        return (has_number and self.subject <= words) or any(
            _words(answer) <= words for answer in self._answers
        )

    def blanked(self, text: str, is_later: bool, needed: Iterable[str] = ()) -> str:
        """For a title or a question, which must stay, and keep the words that are `needed`."""
        digits = 1 if is_later else _TELLING_DIGITS
        text = _NUMBER.sub(lambda x: BLANK if self._is_number(x[0], digits) else x[0], text)
        for answer in self._answers if is_later else ():
            if not _words(answer) <= set(needed):
                text = re.sub(rf"(?i)(?<!\w){re.escape(answer)}(?!\w)", BLANK, text)
        return text

    def _is_number(self, written: str, digits: int = 1) -> bool:
        """Whether it is one of the numbers, to as many places as are written."""
        value, places = float(written.replace(",", "")), len(written.partition(".")[2])
        allowed = 0.5 / 10**places + 1e-9 if places else 0
        is_long = len(re.sub(r"\D", "", written).lstrip("0") or "0") >= digits
        return is_long and any(abs(value - abs(x)) <= allowed for x in self._numbers)


def worksheet(handout: Handout) -> Handout:
    """A step that does not say where its blocks come from, as an exercise, stands by itself."""
    passages = [list(_passages(step)) for step in handout.steps]
    secrets = [
        list(_secrets(own)) if step.origins else []
        for step, own in zip(handout.steps, passages, strict=True)
    ]
    steps = []
    for number, step in enumerate(handout.steps):
        past, coming = (_joined(part) for part in (secrets[:number], secrets[number:]))
        blocks = [LEFT_OUT] if step.spoiler else _kept(passages[number], past, coming)
        title = _blanked(step.title, past, coming)
        steps.append(PrintedStep(title, step.setting, tuple(blocks)))
    title = _blanked(handout.title, [], _joined(secrets))
    return Handout(title, handout.subtitle, tuple(steps), student=True)


def _kept(
    passages: Sequence[_Passage], past: list[_Secret], coming: list[_Secret]
) -> Iterator[Block]:
    """The rest of a guess's own step is its working, so only further questions are kept of it."""
    has_asked = was_left_out = False
    of_later_steps = coming[sum(isinstance(each.blocks[0], Guess) for each in passages) :]
    for passage in passages:
        if isinstance(guess := passage.blocks[0], Guess):
            needed = coming[0].subject | _words(*guess.choices) if coming else ()
            lines = (_blanked_line(line, past, coming, needed) for line in guess.question.lines)
            yield Guess(Prose(tuple(lines)), guess.choices)
            past, coming, has_asked = past + coming[:1], coming[1:], True
        elif not has_asked:
            tells = any(secret.is_touched_by(passage) for secret in past)
            tells = tells or any(secret.is_stated_by(passage) for secret in coming)
            tells = tells or any(secret.is_foretold_by(passage) for secret in of_later_steps)
            if not (tells and was_left_out):
                yield from [LEFT_OUT] if tells else passage.blocks
            was_left_out = tells


def _blanked(
    text: str, past: list[_Secret], coming: list[_Secret], needed: Iterable[str] = ()
) -> str:
    for secret in (*past, *coming):
        text = secret.blanked(text, secret in past, needed)
    return text


def _blanked_line(
    line: ProseLine, past: list[_Secret], coming: list[_Secret], needed: Iterable[str]
) -> ProseLine:
    cells = (replace(x, text=_blanked(x.text, past, coming, needed)) for x in line.cells)
    return replace(line, cells=tuple(cells))


def _passages(step: PrintedStep) -> Iterator[_Passage]:
    origins = step.origins or [Asked() for _ in step.blocks]
    for origin, run in groupby(zip(origins, step.blocks, strict=True), lambda pair: pair[0]):
        yield _Passage(tuple(block for _, block in run), origin.asked)


def _secrets(passages: Sequence[_Passage]) -> Iterator[_Secret]:
    for place, passage in enumerate(passages):
        if isinstance(guess := passage.blocks[0], Guess):
            rest = takewhile(lambda x: not isinstance(x.blocks[0], Guess), passages[place + 1 :])
            yield _Secret(guess, passage.asked, list(rest))


def _joined(lists: Iterable[list[_Secret]]) -> list[_Secret]:
    return [secret for each in lists for secret in each]


def _texts(block: Block) -> Iterator[str]:
    if isinstance(block, TableBlock):
        for table in block.tables:
            yield from (table.title, *(column.title for column in table.columns))
            yield from (cell.text for row in range(table.length) for cell in table.row(row))
    elif isinstance(block, Prose):
        yield from ("".join(cell.text for cell in line.cells) for line in block.lines)


def _words(*texts: str) -> set[str]:
    return set(re.findall(r"\w+", " ".join(texts).casefold()))
