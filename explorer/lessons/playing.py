"""From a script to a showing. Every step is worked out at once, so no mistake waits for class."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from engine import SAMPLE, Corpus, Settings
from engine.concordance.results.lines import Concordance
from engine.results.base import Result
from explorer.commands.command import UsageError
from explorer.commands.splitting import quoted, split_line
from explorer.lessons.blocks import Asked, Block, Enquiry, Frame, Prose, Span, TableBlock, prose
from explorer.lessons.figures.table import draw_figure
from explorer.lessons.guesses import GUESS_LABEL, guess_of
from explorer.lessons.library import BUNDLED, ListedLesson, Syllabus, require_lesson
from explorer.lessons.markdown import Markdown
from explorer.lessons.script import Item, LessonError, Script, StepScript, at_line, read_script
from explorer.lessons.showing import Showing, Step, setting_line, settings_used
from explorer.lessons.values import Values, can_be_typed
from explorer.reports.all import report
from explorer.reports.report import Cell, Question, Table
from explorer.session import CorpusChoice, Session

_EXPLAIN = Path(__file__).parent / "explain"
# Stop words, the tagger and the reference belong to the user's corpus, and stay with it.
_FOLLOWED = ("method", "overlap", *Settings.RANGES)


def syllabus() -> Syllabus:
    scripts = enumerate(((name, read_script(path)) for name, path in BUNDLED.items()), 1)
    return Syllabus(
        tuple(ListedLesson(n, name, s.title, s.said("summary")) for n, (name, s) in scripts)
    )


def play(session: Session, opened: Corpus, typed: str) -> Showing:
    """The file is read each time, so asking again shows what the teacher has changed in it."""
    path = require_lesson(session.launch, typed)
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
    defined = {name: Span(text) for name, text in names.items()}

    def values_with(corpus: Corpus, settings: dict[str, Any]) -> Values:
        changed = corpus.with_settings(**settings) if settings else corpus
        return Values(session, changed, defined, asked)

    common = values_with(_corpus_for(script, session, opened), script.settings)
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
    """The step stops at each guess, and at each stage of a figure that moves."""
    start = len(values.trail)
    frames: list[Frame] = []
    shown: list[Block] = []
    origins: list[Asked] = []
    for part in _parts(step.items):
        for stages, origin in _worked_out(script.path, part, values):
            frames += [(*shown, *stage) for stage in stages[:-1]]
            shown += stages[-1]
            origins += [origin] * len(stages[-1])
    with at_line(script.path, step.line):
        title = values.text(step.title)
    fixed = script.settings | step.settings
    setting = setting_line(values.corpus, settings_used(values.asked_since(start)), fixed)
    whole = (*frames, tuple(shown))
    made = Step(
        title, values.corpus, setting, frozenset(fixed), whole, tuple(origins), step.spoiler
    )
    return _bound(made) if own else made


def _worked_out(
    path: Path, part: Sequence[Item], values: Values
) -> Iterator[tuple[Sequence[Frame], Asked]]:
    """The stages of each paragraph, guess, command or figure. The last stage stays on screen."""
    item = part[0]
    if item.kind == "guess":
        question = _markdown(path, [x for x in part if x.kind in ("guess", "prose")], values)
        start = len(values.trail)
        yield [(guess_of(path, question, part, values),)] * 2, Asked(values.asked_since(start))
        return
    markdown = _markdown(path, part if item.kind == "prose" else (), values)
    start = len(values.trail)
    with at_line(path, item.line):
        if item.kind == "prose":
            yield from (([(block,)], _origin_of(block)) for block in markdown.blocks())
        elif item.kind == "let":
            values.define(item.text)
        elif item.kind == "command":
            values.note(line := values.command_line(item.text))
            yield [tuple(_blocks_of(values.run(line)))], Asked(values.asked_since(start))
        else:
            name, *words = split_line(values.command_line(item.text)) or [""]
            values.trail.append(Enquiry(name.lower(), tuple(words)))
            yield draw_figure(values.corpus, name, words), Asked(values.asked_since(start))


def _origin_of(block: Prose | TableBlock) -> Asked:
    if isinstance(block, Prose):
        cells = [cell for line in block.lines for cell in line.cells]
    else:
        cells = [cell for each in block.tables for n in range(each.length) for cell in each.row(n)]
    return Asked(tuple(x for cell in cells if isinstance(cell, Span) for x in cell.asked))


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


def _corpus_for(script: Script, session: Session, opened: Corpus) -> Corpus:
    """Any setting that the lesson does not give follows `opened`, the user's own."""
    corpus = script.said("corpus", "open")
    if corpus.lower() == "open":
        for name in script.header.keys() & {"preprocessed", "language"}:
            with at_line(script.path, script.header[name][0]):
                raise LessonError(f"{name} needs a corpus line: the open corpus is already read.")
        return opened
    named = {"sample": SAMPLE, "walkthrough": SAMPLE / "walkthrough.txt"}
    path = named.get(corpus.lower()) or script.path.parent / corpus.strip('"“”')
    preprocessed = script.said("preprocessed", "yes" if path == named["walkthrough"] else "no")
    with at_line(script.path, script.header["corpus"][0]):
        choice = CorpusChoice(
            (corpus if corpus.startswith("nltk:") else str(path),),
            script.said("language", "") or None,
            preprocessed=preprocessed == "yes",
        )
        followed = {name: getattr(opened.settings, name) for name in _FOLLOWED}
        return session.open(choice, Settings(**followed))


def _blocks_of(result: Result) -> Iterator[Block]:
    shown = report(result)
    yield prose(Cell(shown.title, style="strong"), *shown.lines)
    filled = tuple(table for table in shown.tables if table.length)
    if shown.side_by_side and filled:
        yield TableBlock(filled)
    else:
        yield from (TableBlock((table,)) for table in filled)
    if shown.notes:
        yield prose(*(Cell(note, style="faint") for note in shown.notes))


def _bound(step: Step) -> Step:
    """The app asks a link of the open corpus. These links ask the step's own instead."""

    def link(question: Question) -> Question:
        def ask(_: Corpus) -> Result:
            result = question(step.corpus)
            if isinstance(result, Concordance):
                return result
            # The result's own tab would lead on into the open corpus, so it is shown as a step.
            frame = tuple(_blocks_of(result))
            closer = replace(step, title="A closer look", frames=(frame,), origins=())
            return Showing(result.summary(), "", (_bound(closer),), {})

        return ask

    def table(old: Table) -> Table:
        def row(number: int) -> list[Cell]:
            return [replace(c, link=link(c.link)) if c.link else c for c in old.row(number)]

        return replace(old, row=row)

    def block(old: Block) -> Block:
        if not isinstance(old, TableBlock):
            return old
        return replace(old, tables=tuple(map(table, old.tables)))

    return replace(step, frames=tuple(tuple(map(block, frame)) for frame in step.frames))
