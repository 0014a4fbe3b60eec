"""The corpus and the settings that a lesson runs on."""

from collections.abc import Collection
from pathlib import Path

from engine.analysis import Analysis, open_analysis
from engine.input.documents import ReadOptions
from engine.settings import RANGES, Settings
from explorer.lessons.script import LessonError, Script, at_line
from explorer.session import CorpusChoice, Session

# Stop words, the tagger and the reference belong to the user's corpus, and stay with it.
_FOLLOWED = ("method", "overlap", *RANGES)
_LETTERS = {"alpha": "α", "delta": "δ", "gamma": "γ"}


def analysis_for(script: Script, session: Session, opened: Analysis) -> Analysis:
    """Any setting that the lesson does not give follows `opened`, the user's own."""
    corpus = script.said("corpus", "open")
    if corpus.lower() == "open":
        for name in script.header.keys() & {"preprocessed", "language"}:
            with at_line(script.path, script.header[name][0]):
                raise LessonError(f"{name} needs a corpus line: the open corpus is already read.")
        return opened
    sample = Path(CorpusChoice().paths[0])
    named = {"sample": sample, "walkthrough": sample / "walkthrough.txt"}
    path = named.get(corpus.lower()) or script.path.parent / corpus.strip('"“”')
    preprocessed = script.said("preprocessed", "yes" if path == named["walkthrough"] else "no")
    with at_line(script.path, script.header["corpus"][0]):
        return open_analysis(
            [corpus if corpus.startswith("nltk:") else path],
            ReadOptions(preprocessed=preprocessed == "yes"),
            script.said("language", "en"),
            Settings(**{name: getattr(opened.settings, name) for name in _FOLLOWED}),
            session.launch.store,
            False,
            session.progress,
            session.warn,
        )


def setting_line(analysis: Analysis, fixed: Collection[str]) -> str:
    """It says which settings the lesson fixes, since F2 and F3 do not move those."""
    p = analysis.similarity.parameters
    line = f"{analysis.name} · {p.method} · α {p.alpha}  δ {p.delta:g}  γ {p.gamma:g}"
    names = ", ".join(_LETTERS.get(name, name) for name in fixed)
    return f"{line} · the lesson fixes {names}" if fixed else line
