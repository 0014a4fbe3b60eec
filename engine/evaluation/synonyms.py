"""Reads synonym questions, and counts those that are answered rightly."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from string import ascii_lowercase

import numpy as np

from engine.errors import QueryError
from engine.evaluation.gold import Gold, gold_of, is_word, plain_words, require_even
from engine.evaluation.results import Estimate, Evaluation, Miss, share
from engine.evaluation.statistics import Statistic, estimate, mean
from engine.progress import Progress
from engine.reading.tables.delimited import SPACE
from engine.reading.tables.reading import read_table
from engine.reading.tables.table import FileTable, Line, Row, line_fault, name_key
from engine.similarity.results.rankings import SynonymChoice

_WORD = re.compile(r"(question|target|problem|head)?word|question|stem|target|prompt|term|cue")
_ANSWER = re.compile(r"(correct|right|gold)?(answer|synonym)|correct|key|solution|gold|label")
_CHOICE = re.compile(
    r"(choice|option|candidate|distract[oe]r|foil|decoy|wrong|alt\w*)s?\w?|[a-z]\d?|\d"
)
_ASIDE = re.compile(r"id|no|nr|number|index|pos|notes?|comments?|remarks?|source|level|difficulty|")
_KEY = re.compile(r"\(?([a-h]|\d)[.)]?", re.IGNORECASE)

_STEM_LINE = re.compile(r"\s*(\d+)[.):]?\s+(\S.*)")
_LETTER = re.compile(r"(?:^|\s)(\*?)\(?([a-h])[.)]\s+", re.IGNORECASE)
_ANSWER_LINE = re.compile(r"\s*(?:answer|correct|key|solution)\s*[:=]\s*(.+)", re.IGNORECASE)


@dataclass(frozen=True)
class GoldQuestion:
    """`choices` hold the answer, and are in alphabetical order so that position tells nothing."""

    line: int
    word: str
    answer: str
    choices: tuple[str, ...]


@dataclass
class _Block:
    line: int
    number: int
    word: str
    choices: dict[str, str] = field(default_factory=dict)
    key: str = ""


def read_questions(path: str | os.PathLike[str], literal: bool = False) -> Gold[GoldQuestion]:
    table = read_table(path, 3)
    lines = table.lines
    letters = {match[2].lower() for _, text in lines for match in _LETTER.finditer(text)}
    if letters >= {"a", "b"} and any(_STEM_LINE.match(text) for _, text in lines):
        return _from_blocks(Path(path), lines)
    return _from_rows(table, literal)


def _from_rows(table: FileTable, literal: bool) -> Gold[GoldQuestion]:
    width = table.width

    def is_title(row: Row) -> bool:
        if table.separator == SPACE:
            return len(row.filled) != width
        return len(row.filled) == 1 or (len(row.filled) == 2 and " " in "".join(row.filled))

    table = table.below_head(_is_header, is_title)
    require_even(table)
    word, answer, choices = _columns(table)
    keyed = _holds_keys(table, answer)
    table = plain_words(table, [word, *choices, *[answer] * (not keyed)], literal)
    labels = _labels(table, answer, len(choices)) if keyed else {}
    questions = []
    for row in table.rows:
        right = row[answer]
        if keyed:
            place = labels.get(name_key(right))
            right = "" if place is None else row[choices[place]]
            if not right:
                raise table.fault(row, f"the answer “{row[answer]}” is none of the choices")
        offered = {right, *(row[column] for column in choices)} - {""}
        if not (row[word] and right) or len(offered) < 2:
            raise table.fault(row, "a row needs a word, its answer and at least one other choice")
        questions.append(GoldQuestion(row.line, row[word], right, tuple(sorted(offered))))
    return gold_of(table, questions)


def _is_header(row: Row) -> bool:
    """Words such as *answer* are in questions too, so nearly every cell must be a column's name."""
    keys = [name_key(cell) for cell in row.filled]
    patterns = (_WORD, _ANSWER, _CHOICE, _ASIDE)
    known = sum(any(pattern.fullmatch(key) for pattern in patterns) for key in keys)
    numbered = sum(bool(re.fullmatch(r"\D+\d", key)) for key in keys)
    return (len(keys) >= 3 and known >= max(3, len(keys) - 1)) or numbered >= 2


def _columns(table: FileTable) -> tuple[int, int, list[int]]:
    """The columns of the word, of the answer, and of the choices, which may omit the answer."""
    width = max(len(row.cells) for row in table.rows)
    aside = table.columns_named(_ASIDE)
    used = [n for n in range(width) if n not in aside and any(row[n] for row in table.rows)]
    texts = [column for column in table.columns_where(is_word) if column in used]
    word = [*table.columns_named(_WORD), *texts, 0][0]
    others = [column for column in used if column > word] or [word + 1]
    named = table.columns_named(_ANSWER)
    if named:
        answer = named[-1]
    else:
        *before, last = others
        repeats = sum(bool(r[last]) and r[last] in [r[n] for n in before] for r in table.rows)
        is_last = 2 * repeats > len(table.rows) or _holds_keys(table, last)
        answer = last if is_last else others[0]
    if answer == word:
        raise table.fault(table.rows[0], "no column holds the words asked about. Name it “word”")
    offered = table.columns_named(_CHOICE)
    return word, answer, [n for n in (offered or others) if n not in (word, answer)]


def _holds_keys(table: FileTable, column: int) -> bool:
    return column in table.columns_where(_KEY.fullmatch)


def _labels(table: FileTable, column: int, count: int) -> dict[str, int]:
    """The place of the choice that each letter or number stands for."""
    keys = {name_key(row[column]) for row in table.rows}
    if any(map(str.isdecimal, keys)) and not keys & {"0", str(count)}:
        problem = "the answers could be counted from 0 or from 1. Give them as letters or words"
        raise table.fault(table.rows[0], problem)
    first = 0 if "0" in keys else 1
    letters = dict(zip(ascii_lowercase, range(count), strict=False))
    return letters | {str(first + place): place for place in range(count)}


def _from_blocks(path: Path, lines: Sequence[Line]) -> Gold[GoldQuestion]:
    blocks = _blocks(str(path), lines)
    key_file = path.with_suffix(".ANS" if path.suffix.isupper() else ".ans")
    outside = not all(block.key for block in blocks) and key_file.is_file()
    keys = _keys(key_file) if outside else {}
    questions = []
    for block in blocks:
        key, choices = block.key or keys.get(block.number), sorted({*block.choices.values()})
        if len(choices) < 2:
            raise line_fault(str(path), block.line, "the question needs two or more choices")
        if not key:
            advice = f"Put “{block.number} b” in {key_file.name}, or “Answer: b” under the choices"
            raise line_fault(str(path), block.line, f"the question has no answer. {advice}")
        answer = block.choices.get(name_key(key), key)
        if answer not in choices:
            raise line_fault(str(path), block.line, f"the answer “{key}” is none of the choices")
        questions.append(GoldQuestion(block.line, block.word, answer, tuple(choices)))
    notes = (f"The answers are from {key_file.name}.",) if outside else ()
    return Gold(path.name, tuple(questions), notes)


def _blocks(path: str, lines: Sequence[Line]) -> list[_Block]:
    """Lines above the first question are a title."""
    blocks: list[_Block] = []
    for number, text in lines:
        if blocks and (given := _ANSWER_LINE.match(text)):
            blocks[-1].key = given[1].strip()
            continue
        start, *parts = _LETTER.split(text)
        if stem := _STEM_LINE.match(start):
            blocks.append(_Block(number, int(stem[1][:9]), stem[2].strip(" \t:")))
        elif blocks and start.strip():
            raise line_fault(path, number, "it is neither “1. word” nor a choice such as “a. word”")
        for star, letter, choice in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            if not blocks or letter.lower() in blocks[-1].choices:
                raise line_fault(path, number, "this choice has no numbered question above it")
            blocks[-1].choices[letter.lower()] = choice.strip(" \t,;*")
            if star or "*" in choice:
                blocks[-1].key = letter
    return blocks


def _keys(path: Path) -> dict[int, str]:
    """Each line starts with a question's number and ends with its letter."""
    keys = {}
    for number, text in read_table(path).lines:
        found = re.fullmatch(r"\s*(\d{1,9})\b.*\b([a-h])\W*", text, re.IGNORECASE)
        if not found:
            raise line_fault(str(path), number, "it needs a question's number and then a letter")
        keys[int(found[1])] = found[2]
    return keys


Choose = Callable[[str, Sequence[str]], SynonymChoice]


def evaluate_synonyms(gold: Gold[GoldQuestion], choose: Choose, progress: Progress) -> Evaluation:
    """A tie, a lack of evidence and an unknown word all count as wrong."""
    questions = gold.items
    right, graded = np.ones(len(questions)), []
    for n, question in enumerate(questions):
        progress("Answering questions", n / len(questions))
        if found := _miss(question, choose):
            right[n] = 0
            graded.append(found)
    misses = tuple(miss for _, miss in sorted(graded, key=lambda each: -each[0]))
    answered = len(questions) - sum(miss.kind == "unanswered" for miss in misses)
    accuracy = Statistic("accuracy", "accuracy", lambda ids: mean(right[ids]))
    chance = mean(1 / np.array([len(question.choices) for question in questions]))
    coverage = f"{share(answered, len(questions), 'question')} answered."
    return Evaluation(
        task="synonyms",
        gold=gold.name,
        figures=(*estimate([accuracy], len(right), progress), Estimate("chance", "chance", chance)),
        items=len(questions),
        covered=answered,
        coverage=coverage + (" The others count as wrong." if answered < len(questions) else ""),
        misses=misses,
        notes=gold.notes,
    )


def _miss(question: GoldQuestion, choose: Choose) -> tuple[float, Miss] | None:
    """None for a right answer. Otherwise, how far the wrong choice led, and the miss."""
    words = (question.word, *question.choices)
    try:
        choice = choose(question.word, question.choices)
    except QueryError as error:
        return 0, Miss("unanswered", question.line, words, question.answer, None, str(error))
    if choice.answer is None:
        return 0, Miss("unanswered", question.line, words, question.answer, None, choice.reason)
    if choice.answer == question.answer:
        return None
    wanted = next(each for each in choice.candidates if each.word == question.answer)
    best = choice.scores[choice.answer]
    reason = f"{best:.3f} against {wanted.score:.3f}. {wanted.note}".strip()
    miss = Miss("wrong", question.line, words, question.answer, choice.answer, reason)
    return best - wanted.score, miss
