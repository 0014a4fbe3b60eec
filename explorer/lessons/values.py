"""What stands between braces: a name, an example that the engine finds, or part of an answer."""

import copy
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Any

from engine import Corpus, Settings
from engine.phrases.results import Tree, bracketed
from engine.results.base import Result
from explorer.commands.running import parse
from explorer.commands.splitting import quoted, split_line
from explorer.lessons.blocks import Enquiry, Span
from explorer.lessons.script import LessonError, one_of
from explorer.reports.report import number
from explorer.session import Session

MAX_NAME_LENGTH = 2_000

_BRACES = re.compile(r"\\[{}*]|\{((?:[^{}]|\{[^{}]*\})*+)\}|[{}]")
_LABELS = ("word", "name", "term", "phrase", "measure")
_LISTED = 6
_MOST_WORDS = 4
_BEST = 10
_CLUES = ("form", "hyphen", "alone", "role")
_FACTORS = ("fco_factor", "fcco_factor", "ficco_factor")


class Values:
    """Answers for one corpus. `names` and `asked` are shared by all the steps of a lesson.

    `trail` grows by each enquiry that is made, or that lies behind a name that is used.
    """

    def __init__(
        self, session: Session, corpus: Corpus, names: dict[str, Span], asked: dict[str, Any]
    ) -> None:
        self.corpus = corpus
        self.trail: list[Enquiry] = []
        self._session = copy.copy(session)
        self._session.corpus = corpus
        self._names = names
        self._asked = asked
        self._answers: dict[str, Any] = {}

    def define(self, definition: str) -> None:
        name, _, text = definition.partition("=")
        start = len(self.trail)
        # A name can be made of names, and so double in length with every line.
        if len(filled := self.text(text.strip())) > MAX_NAME_LENGTH:
            raise LessonError(f"A @let name may stand for {MAX_NAME_LENGTH:,} characters.")
        self._names[name.strip()] = Span(filled, asked=self.asked_since(start))

    def asked_since(self, start: int) -> tuple[Enquiry, ...]:
        return tuple(dict.fromkeys(self.trail[start:]))

    def text(self, line: str) -> str:
        return "".join(x if isinstance(x, str) else x.text for x in self.pieces(line))

    def value(self, text: str) -> Any:
        """What one pair of braces stands for, such as a list or a number. Else, the filled text."""
        whole = _BRACES.fullmatch(text.strip())
        return self._fill(whole[1].strip())[0] if whole and whole[1] else self.text(text.strip())

    def command_line(self, line: str) -> str:
        """What braces give stays one word, whatever it holds."""
        return _BRACES.sub(lambda found: quoted(self.text(found[0])), line)

    def note(self, line: str, key: str = "") -> None:
        command, call = parse(self._session, line)
        self.trail.append(Enquiry(command.name, call.words, key))

    def run(self, line: str) -> Result:
        command, call = parse(self._session, line)
        if command.acts or command.name in ("lesson", "explain"):
            raise LessonError(f"A lesson can only ask questions, so it cannot run {command.name}.")
        return command.run(call)

    def pieces(self, line: str) -> Iterator[str | Span]:
        """The teacher's own text as strings, and what is filled in as spans."""
        done = 0
        for found in _BRACES.finditer(line):
            yield line[done : found.start()]
            if found[1] is not None:
                start = len(self.trail)
                value, computed = self._fill(found[1].strip())
                asked = self.asked_since(start)
                yield Span(written(value), style="shared" if computed else "", asked=asked)
            elif found[0] in "{}":
                raise LessonError(
                    f"This {found[0]} has no partner. To print it, write \\{found[0]}."
                )
            else:
                yield Span(found[0][1])
            done = found.end()
        yield line[done:]

    def _fill(self, inside: str) -> tuple[Any, bool]:
        """The value, and whether it is part of a command's answer."""
        if inside in self._names:
            self.trail += self._names[inside].asked
            return self._names[inside].text, False
        question, colon, path = inside.rpartition(":")
        if colon:
            line, path = self.command_line(question.strip()), self.text(path.strip())
            self.note(line, path)
            if line not in self._answers:
                self._answers[line] = self.run(line).to_dict()
            value = self._asked[f"{line}: {path}"] = _follow(self._answers[line], path)
            return value, True
        name, *words = split_line(self.command_line(inside)) or [""]
        if name not in FINDERS:
            raise LessonError(
                f"{{{inside}}} is no @let name. For a number, write {{COMMAND: KEY}}."
            )
        return FINDERS[name](self.corpus, words), False


def _follow(data: Any, path: str) -> Any:
    for key in map(str.strip, path.split(".")):
        if isinstance(data, dict):
            data = data[one_of(key, data, "key")]
        elif isinstance(data, list | tuple):
            data = _in_list(list(data), key)
        else:
            raise LessonError(f"There is nothing more to take “{key}” from.")
    return data


def _in_list(items: list[Any], key: str) -> Any:
    """The length, the item at a place from 1, one key of every item, or the item of that name."""
    if key == "length":
        return len(items)
    if key == "last" or (key.isdecimal() and len(key) < 10):
        place = len(items) if key == "last" else int(key)
        if not 1 <= place <= len(items):
            raise LessonError(f"There is no item {key}: this list has {len(items):,}.")
        return items[place - 1]
    records = [item for item in items if isinstance(item, dict)]
    if not items or (records and key in records[0]):
        return [record[key] for record in records]
    for record in records:
        if key in map(record.get, _LABELS):
            return record
    raise LessonError(f"This list has no “{key}”. Give a place such as 1, or last, or length.")


def written(value: Any) -> str:
    if isinstance(value, dict):
        raise LessonError(f"Say which part you want, after a dot: {', '.join(value)}.")
    if isinstance(value, list | tuple):
        items = [written(item) for item in value[:_LISTED]]
        items += [f"{len(value) - _LISTED:,} more"] * (len(value) > _LISTED)
        return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]])) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        text = number(value).text
        return text.removesuffix(".000") if value == int(value) else text
    return "none" if value is None else str(value)


def _decided_by(corpus: Corpus, words: Sequence[str]) -> str:
    """Chosen under the default factors, so that F3 changes the verdict and not the phrase."""
    usual = corpus.with_settings(**{name: getattr(Settings(), name) for name in _FACTORS})
    rung = one_of(" ".join(words), [*(name for name, _, _ in usual.rungs()), *_CLUES], "rung")
    if (found := usual.decided_by(rung)) is None:
        raise LessonError(f"{rung} decides no common phrase of {corpus.name}.")
    return found.phrase


def can_be_typed(corpus: Corpus, lemma: str) -> bool:
    """A lesson asks in plain text, where the lemma *found* may be taken for a form of *find*."""
    return corpus.neighbours(str(lemma), limit=1).word == lemma


def _shared_word(corpus: Corpus, words: Sequence[str]) -> str:
    """The word that adds most to a pair's score. Failing that, any word worth counting."""
    if len(words) != 2:
        raise LessonError("shared-word takes two words.")
    pair = corpus.sim(*words)
    common = (part.word for part in pair.contributions[:3] if not part.direct)
    listed = (entry.word for entry in (*pair.x[:1], *pair.y[:1]))
    frequent = corpus.content_words(limit=3)
    others = (word for word in (*common, *listed, *frequent) if word not in (pair.a, pair.b))
    return next((word for word in others if can_be_typed(corpus, word)), frequent[0])


def _frequent_shared_word(corpus: Corpus, words: Sequence[str]) -> str:
    """The word that adds most is often rare, which leaves a class nothing to count."""
    if len(words) != 2:
        raise LessonError("frequent-shared-word takes two words.")
    best = [part.word for part in corpus.sim(*words).contributions[:_BEST] if not part.direct]
    best = [word for word in best if can_be_typed(corpus, word)]
    meetings = {t: min(corpus.pmi(word, t).fb for word in words) for t in best}
    return max(best, key=meetings.__getitem__) if best else _shared_word(corpus, words)


def _readings(corpus: Corpus, words: Sequence[str]) -> list[str]:
    """Every bracketing of a phrase, or none if there are too many to choose from."""
    found = corpus.bracket(" ".join(words))
    leaves = leaves_of(found.tree)
    return list(map(bracketed, every_tree(leaves))) if len(leaves) <= _MOST_WORDS else []


def leaves_of(tree: Tree) -> list[str]:
    return [tree] if isinstance(tree, str) else [*leaves_of(tree[0]), *leaves_of(tree[1])]


def every_tree(words: Sequence[str]) -> list[Tree]:
    """From the one that branches wholly to the left, to the one that does so to the right."""
    if len(words) == 1:
        return [words[0]]
    cuts = range(len(words) - 1, 0, -1)
    return [t for n in cuts for t in product(every_tree(words[:n]), every_tree(words[n:]))]


FINDERS: dict[str, Callable[[Corpus, Sequence[str]], str | list[str]]] = {
    "readings": _readings,
    "decided-by": _decided_by,
    "shared-word": _shared_word,
    "frequent-shared-word": _frequent_shared_word,
}
