"""From a script to a showing. Every step is worked out at once, so no mistake waits for class."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from engine import Corpus
from explorer.commands.command import UsageError
from explorer.commands.splitting import quoted, split_line
from explorer.lessons.binding import blocks_of, bound
from explorer.lessons.blocks import Block, Frame
from explorer.lessons.examples import can_be_typed
from explorer.lessons.figures.table import draw_figure
from explorer.lessons.guesses import GUESS_LABEL, guess_of
from explorer.lessons.library import BUNDLED, Catalogue, Entry, require_lesson
from explorer.lessons.markdown import Markdown
from explorer.lessons.reading import read_script
from explorer.lessons.script import Item, Script, StepScript, at_line
from explorer.lessons.showing import Showing, Step
from explorer.lessons.values import Values
from explorer.lessons.venue import corpus_for, setting_line
from explorer.session import Session

_EXPLAIN = Path(__file__).parent / "explain"


def catalogue() -> Catalogue:
    scripts = enumerate(((name, read_script(path)) for name, path in BUNDLED.items()), 1)
    return Catalogue(tuple(Entry(n, name, s.title, s.said("summary")) for n, (name, s) in scripts))


def play(session: Session, opened: Corpus, typed: str) -> Showing:
    """The file is read each time, so asking again shows what the teacher has changed in it."""
    path = require_lesson(typed)
    name = next((name for name, bundled in BUNDLED.items() if bundled == path), typed)
    script = read_script(path)
    return _show(script, session, opened, name, {"folder": str(path.parent)})


def explain(session: Session, opened: Corpus, words: Sequence[str]) -> Showing:
    """The steps for a pair, or for a phrase, of the open corpus."""
    phrase = " ".join(words)
    # Asked first, so that a bad word is reported as the user's and not as a line of the script.
    if len(words) == 2:
        pair = opened.sim(*words)
        named = zip("ab", (pair.a, pair.b), words, strict=True)
        kind = "pair"
        names = {n: lemma if can_be_typed(opened, lemma) else typed for n, lemma, typed in named}
    elif len(phrase.split()) > 2:
        kind, names = "phrase", {"phrase": opened.bracket(phrase).phrase}
    else:
        raise UsageError("Give two words to compare, or a phrase of three or more to bracket.")
    script = read_script(_EXPLAIN / f"{kind}.lesson")
    return _show(script, session, opened, " ".join(map(quoted, words)), names)


def _show(
    script: Script, session: Session, opened: Corpus, typed: str, names: dict[str, str]
) -> Showing:
    asked: dict[str, Any] = {}

    def values_with(corpus: Corpus, settings: dict[str, Any]) -> Values:
        changed = corpus.with_settings(**settings) if settings else corpus
        return Values(session, changed, names, asked)

    common = values_with(corpus_for(script, session, opened), script.settings)
    for item in script.names:
        with at_line(script.path, item.line):
            common.define(item.text)
    steps = []
    for done, step in enumerate(script.steps):
        session.progress("Working out the lesson", done / len(script.steps))
        values = values_with(common.corpus, step.settings) if step.settings else common
        steps.append(_step(script, step, values, own=values.corpus is not opened))
    with at_line(script.path, script.header.get("title", (1,))[0]):
        title = common.text(script.title)
    return Showing(title, typed, tuple(steps), asked, subtitle=script.said("summary"))


def _step(script: Script, step: StepScript, values: Values, own: bool) -> Step:
    fixed = script.settings | step.settings
    setting = setting_line(values.corpus, fixed)
    frames = tuple(_frames(script.path, step.items, values))
    with at_line(script.path, step.line):
        title = values.text(step.title)
    shown = Step(title, values.corpus, setting, frozenset(fixed), frames, step.spoiler)
    return bound(shown) if own else shown


def _frames(path: Path, items: Sequence[Item], values: Values) -> Iterator[Frame]:
    """The step stops at each guess, and at each stage of a figure that moves."""
    shown: list[Block] = []
    for part in _parts(items):
        item = part[0]
        if item.kind == "prose":
            markdown = _markdown(path, part, values)
            with at_line(path, item.line):
                shown += markdown.blocks()
            continue
        if item.kind == "guess":
            asked = [each for each in part if each.kind in ("guess", "prose")]
            shown.append(guess_of(path, _markdown(path, asked, values), part, values))
            yield tuple(shown)
            continue
        with at_line(path, item.line):
            if item.kind == "let":
                values.define(item.text)
            elif item.kind == "command":
                shown += blocks_of(values.run(values.command_line(item.text)))
            else:
                name, *words = split_line(values.command_line(item.text)) or [""]
                *stages, last = draw_figure(values.corpus, name, words)
                yield from ((*shown, *stage) for stage in stages)
                shown += last
    yield tuple(shown)


def _parts(items: Sequence[Item]) -> list[list[Item]]:
    """A guess with what is joined to it, all the prose between two instructions, or one line."""
    parts: list[list[Item]] = []
    for item in items:
        if item.joined or (parts and item.kind == parts[-1][0].kind == "prose"):
            parts[-1].append(item)
        else:
            parts.append([item])
    return parts


def _markdown(path: Path, lines: Sequence[Item], values: Values) -> Markdown:
    markdown = Markdown()
    for item in lines:
        if not item.joined:
            markdown.add()
        with at_line(path, item.line):
            label = (GUESS_LABEL, " ") if item.kind == "guess" else ()
            markdown.add(*label, *values.pieces(item.text))
    return markdown
