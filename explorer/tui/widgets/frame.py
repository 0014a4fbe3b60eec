"""The lines around the views: what is open, the tabs, the work in hand, and the keys."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text
from textual.binding import ActiveBinding, Binding
from textual.widget import Widget

from engine import Corpus
from engine.similarity.results.pairs import Parameters
from explorer.output.cells import fitted
from explorer.reports.report import bar
from explorer.tui.jobs import Activity, Jobs
from explorer.tui.keys import key_name
from explorer.tui.widgets.passage import Passage, cell_styles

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


class ProgressLine(Passage):
    def report(self, activity: Activity | None) -> None:
        if activity is None:
            self.show("Working…   ^c cancels")
            return
        seconds = activity.seconds_left()
        left = "" if seconds is None else f" · about {_duration(seconds)} left"
        meter = bar(activity.fraction, 16).ljust(16, "·")
        self.show(f"{meter} {activity.stage} {activity.fraction:.0%}{left}   ^c cancels")


def _duration(seconds: float) -> str:
    return f"{max(seconds, 1):.0f} s" if seconds < 90 else f"{seconds / 60:.0f} min"


class TabLine(Widget):
    """`tabs` holds each one's key, title and view id. The keys go where room is short."""

    def __init__(self, tabs: Sequence[tuple[str, str, str]]) -> None:
        super().__init__()
        self._tabs = tabs
        self._current = tabs[0][2]

    def select(self, view: str) -> None:
        if view != self._current:
            self._current = view
            self.refresh()

    def render(self) -> Text:
        lines = (self._line(keys, margin) for keys in (True, False) for margin in (" ", ""))
        fitting = (line for line in lines if line.cell_len <= self.size.width)
        return next(fitting, self._line(keys=False, margin=""))

    def _line(self, keys: bool, margin: str) -> Text:
        looks, tabs = cell_styles(self), []
        for key, title, view in self._tabs:
            tab = Text.assemble(margin, (f"{key.upper()} " * keys, looks["faint"]), title, margin)
            if view == self._current:
                tab = Text(tab.plain, looks["title"] + looks["cursor"])
            tab.stylize(Style(meta={"@mouse.down": f"app.open_view('{view}')"}))
            tabs.append(tab)
        return Text("" if margin else " ", no_wrap=True).join([Text(), *tabs])


class KeyLines(Widget):
    """The keys of whatever has the focus, and under them those that work everywhere.

    Keys that do not fit are left out whole, the last first. Help lists them all.
    """

    _shown: tuple[list[Binding], list[Binding]] = ([], [])

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self._follow())
        self.app.screen_change_signal.subscribe(self, lambda _: self._follow())

    def render(self) -> Text:
        return Text("\n", no_wrap=True).join(map(self._line, self._shown))

    def _follow(self) -> None:
        # A dialog shows its own keys.
        active = self.screen.active_bindings.values() if self.screen.is_active else ()
        shown = [each for each in active if each.binding.show and each.enabled]
        focus = (self.screen.focused or self.screen).ancestors_with_self
        shown.sort(key=lambda each: (focus.index(each.node), _rank(each)))
        near = [each.binding for each in shown if each.node is not self.app]
        everywhere = [each.binding for each in shown if each.node is self.app]
        if (near, everywhere) != self._shown:
            self._shown = near, everywhere
            self.refresh()

    def _line(self, bindings: Iterable[Binding]) -> Text:
        keys: dict[str, Text] = {}
        for binding in bindings:
            name = (key_name(self.app, binding), cell_styles(self)["key"])
            text = Text.assemble(name, f" {binding.description}")
            text.stylize(Style(meta={"@mouse.down": f"app.simulate_key({binding.key!r})"}))
            keys.setdefault(binding.description, text)
        ends = accumulate(text.cell_len + 2 for text in keys.values())
        fitting = zip(keys.values(), ends, strict=True)
        return Text("  ").join(text for text, end in fitting if end - 2 <= self.size.width)


def _rank(active: ActiveBinding) -> int:
    """Enter comes first, then the keys that a widget declares, then those that it inherits."""
    own = [getattr(binding, "action", "") for binding in active.node.BINDINGS]
    if active.binding.action in own:
        return own.index(active.binding.action)
    return -1 if active.binding.key == "enter" else len(own)
