"""The top line: what is open, which part of it is counted, and the settings in force."""

from rich.cells import cell_len
from rich.text import Text

from engine import Corpus
from engine.similarity.results.pairs import Parameters
from explorer.output.cells import fitted
from explorer.tui.jobs import Jobs
from explorer.tui.widgets.passage import Passage

_SHORTEST_NAME = 14


class StatusLine(Passage):
    def __init__(self, jobs: Jobs) -> None:
        super().__init__("socpmi-explore", id="status")
        self._jobs = jobs
        self._subject: object = None

    def say(self, text: str) -> None:
        self._jobs.forget(self)
        self._subject = None
        self.show(text)

    def follow(self, corpus: Corpus, shown: Parameters | None) -> None:
        """`shown` are the answer's parameters. The corpus's own may need a count, so they wait."""
        width, subject = self.app.size.width - 2, (corpus.name, corpus.settings.where)
        if shown is not None or subject != self._subject:
            self.say(status_line(corpus, shown, width))
        self._subject = subject
        if shown is None:
            self._jobs.when_idle(
                self, lambda: status_line(corpus, corpus.parameters, width), self.show, first=True
            )


def status_line(corpus: Corpus, p: Parameters | None, width: int) -> str:
    """Where room is short, the size goes, then α and γ, and then the ends of the name and the
    selection. The method and δ always show."""
    size, where = _rounded(corpus.selection.word_count), corpus.settings.where
    method = p.method if p else corpus.settings.method
    auto = " auto" * (corpus.settings.delta == "auto")
    dials = [""]
    if p is not None:
        delta = f"δ {p.delta:g}"
        dials = [*(f" · α {p.alpha}  {delta}{a}  γ {p.gamma:g}" for a in (auto, "")), f" · {delta}"]
    endings = [f" · {size} words · {method}{dial}" for dial in dials[:2]]
    endings += [f" · {method}{dial}" for dial in dials[-2:]]
    part = f" · {where}" if where else ""
    room = width - min(cell_len(corpus.name), _SHORTEST_NAME)
    ending = next((each for each in endings if cell_len(part + each) <= room), endings[-1])
    rest = fitted(Text(part), max(room - cell_len(ending), 0), right=False).plain.rstrip() + ending
    name = Text(corpus.name)
    name.truncate(max(width - cell_len(rest), _SHORTEST_NAME), overflow="ellipsis")
    return name.plain + rest


def _rounded(count: int) -> str:
    if count >= 1e6:
        return f"{count / 1e6:.1f}M"
    return f"{count // 1000}k" if count >= 1e4 else f"{count:,}"
