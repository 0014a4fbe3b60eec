"""The lines around the views: what is open, the tabs, the work in hand, and the keys."""

import time
from collections.abc import Mapping, Sequence
from itertools import accumulate

from rich.cells import cell_len
from rich.style import Style
from rich.text import Text
from textual.binding import ActiveBinding, Binding
from textual.widget import Widget

from engine import LANGUAGES, Corpus
from engine.similarity.results.pairs import Parameters
from explorer.output.cells import fitted
from explorer.reports.report import bar
from explorer.tui.jobs import Jobs
from explorer.tui.keys import key_name
from explorer.tui.widgets.passage import Passage, cell_styles

_SHORTEST_NAME = 14


class StatusLine(Passage):
    def __init__(self, jobs: Jobs) -> None:
        super().__init__("socpmi-explore", id="status")
        self._jobs = jobs

    def say(self, text: str) -> None:
        self._jobs.forget(self)
        self.show(text)

    def follow(self, corpus: Corpus, shown: Parameters | None, matter: bool) -> None:
        """α, δ and γ show if they `matter`. They are those `shown` in the answer, or else the
        corpus's own, which may need a count and so come later."""
        width = self.app.size.width - 2
        self.say(status_line(corpus, shown, width))
        if matter and shown is None:
            self._jobs.when_idle(
                self, lambda: status_line(corpus, corpus.parameters, width), self.show, first=True
            )


def status_line(corpus: Corpus, p: Parameters | None, width: int) -> str:
    """Where room is short, the size goes, then α and γ, then the language, and then the ends of
    the name and the selection. The method always shows, and δ if there is one."""
    size, where = _rounded(corpus.selection.word_count), corpus.settings.where
    method = p.method if p else corpus.settings.method
    language = LANGUAGES[corpus.language].name if corpus.language != "none" else ""
    sized = f" · {size} words in {language}" if language else f" · {size} words"
    named = f" · {language}" if language else ""
    dials = delta = ""
    if p is not None:
        auto = " auto" if corpus.settings.delta == "auto" else ""
        dials, delta = f" · α {p.alpha}  δ {p.delta:g}{auto}  γ {p.gamma:g}", f" · δ {p.delta:g}"
    endings = [
        f"{sized} · {method} method{dials}",
        f"{sized} · {method}{dials}",
        f"{named} · {method}{dials}",
        f"{named} · {method}{delta}",
        f" · {method}{delta}",
    ]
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
    def report(self, jobs: Jobs) -> None:
        if jobs.stopping:
            self.show("Cancelling…   ^c again quits")
        elif (activity := jobs.activity) is None:
            self.show("Working…   ^c cancels")
        else:
            meter = bar(activity.fraction, 12).ljust(12, "·")
            self.show(f"{meter} {activity.described(time.monotonic())}   ^c cancels")


class TabLine(Widget):
    """The keys go where room is short."""

    _shown: tuple[Mapping[str, str], str] = ({}, "")

    def show(self, tabs: Mapping[str, str], current: str) -> None:
        """`tabs` has the key of each view, by its id."""
        if (tabs, current) != self._shown:
            self._shown = tabs, current
            self.refresh()

    def render(self) -> Text:
        lines = (self._line(keys, gap) for keys in (True, False) for gap in ("   ", "  ", " "))
        fitting = (line for line in lines if line.cell_len <= self.size.width)
        return next(fitting, self._line(keys=False, gap=" "))

    def _line(self, keys: bool, gap: str) -> Text:
        looks, (tabs, current), texts = cell_styles(self), self._shown, []
        for name, key in tabs.items():
            title = (name.title(), looks["here" if name == current else ""])
            text = Text.assemble((f"{key.upper()} " if keys else "", looks["faint"]), title)
            text.stylize(Style(meta={"@mouse.down": f"app.open_view('{name}')"}))
            texts.append(text)
        return Text(gap, no_wrap=True).join(texts)


class KeyLine(Widget):
    """The keys of whatever has the focus, then those that work everywhere, and help at the end.

    Keys that do not fit are left out whole, the last first. Help lists them all.
    """

    _shown: Sequence[Binding] = ()

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self._follow())
        self.app.screen_change_signal.subscribe(self, lambda _: self._follow())

    def render(self) -> Text:
        texts: dict[str, Text] = {}
        for binding in self._shown:
            texts.setdefault(binding.description, self._text(binding))
        last = texts.pop("help", Text())
        room = self.size.width - last.cell_len
        ends = accumulate(text.cell_len + 2 for text in texts.values())
        fitting = (text for text, end in zip(texts.values(), ends, strict=True) if end <= room)
        line = Text("  ", no_wrap=True).join(fitting)
        line.align("left", room)
        return line + last

    def _follow(self) -> None:
        # A dialog shows its own keys.
        active = self.screen.active_bindings.values() if self.screen.is_active else ()
        shown = [each for each in active if each.binding.show and each.enabled]
        focus = (self.screen.focused or self.screen).ancestors_with_self
        shown.sort(key=lambda each: (focus.index(each.node), _rank(each)))
        if (bindings := [each.binding for each in shown]) != self._shown:
            self._shown = bindings
            self.refresh()

    def _text(self, binding: Binding) -> Text:
        name = (key_name(self.app, binding), cell_styles(self)["key"])
        text = Text.assemble(name, f" {binding.description}")
        text.stylize(Style(meta={"@mouse.down": f"app.simulate_key({binding.key!r})"}))
        return text


def _rank(active: ActiveBinding) -> int:
    """Enter comes first, then the keys that a widget declares, then those that it inherits."""
    own = [getattr(binding, "action", "") for binding in active.node.BINDINGS]
    if active.binding.action in own:
        return own.index(active.binding.action)
    return -1 if active.binding.key == "enter" else len(own)
