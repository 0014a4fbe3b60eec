"""Turn α, δ, γ and the factors by key, and watch the answer above move."""

from collections.abc import Sequence
from typing import Any, ClassVar

from textual.binding import Binding, BindingType

from engine import Corpus, Settings
from engine.similarity.results.pairs import SimResult
from engine.similarity.results.rankings import SWEEP_VALUES
from explorer.commands.program import MEANINGS, value_in_force
from explorer.reports.report import Cell
from explorer.reports.sweep import sweep_lines
from explorer.tui.navigator import Navigator
from explorer.tui.widgets.passage import Passage, Piece

_FACTORS = (1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 7, 10, 20, 50)
_DIALS: dict[str, tuple[str, Sequence[Any]]] = {
    "alpha": ("α", SWEEP_VALUES["alpha"]),
    "delta": ("δ", SWEEP_VALUES["delta"]),
    "gamma": ("γ", SWEEP_VALUES["gamma"]),
    "overlap": ("overlap", Settings.CHOICES["overlap"]),
    "fco_factor": ("fco ×", _FACTORS),
    "fcco_factor": ("fcco ×", _FACTORS),
    "ficco_factor": ("ficco ×", _FACTORS),
}


class SettingsBar(Passage, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "pick(-1)", "which", key_display="← →"),
        Binding("right", "pick(1)", show=False),
        Binding("up,plus", "turn(1)", "change", key_display="↑ ↓"),
        Binding("down,minus", "turn(-1)", show=False),
        Binding("d", "default", "default"),
        Binding("escape,enter", "app.settings", "close"),
    ]

    def __init__(self, navigator: Navigator) -> None:
        super().__init__(id="settings")
        self._navigator = navigator
        self._name_picked = "alpha"
        self._plot: list[str] = []

    def open(self, name: str) -> None:
        self._name_picked = name
        self.screen.add_class("-tuning")
        self.focus()
        self.follow()

    def close(self) -> None:
        self.screen.remove_class("-tuning")

    @property
    def is_open(self) -> bool:
        return self.is_mounted and self.screen.has_class("-tuning")

    def follow(self) -> None:
        """Show the values in force, and plot the score of a pair across the picked one."""
        session, result = self._navigator.session, self._navigator.here.result
        if session is None or not self.is_open:
            return
        corpus, name = session.corpus, self._name_picked
        if isinstance(result, SimResult) and name in SWEEP_VALUES:
            self._navigator.jobs.start(
                "sweep",
                lambda: sweep_lines(corpus.sweep(result.a, result.b, over=name, kind=result.kind)),
                self._draw,
                lambda error: self._draw([]),
                in_turn=True,
            )
            self._draw(self._plot)
        else:
            self._navigator.jobs.forget("sweep")
            self._draw([])

    def action_pick(self, step: int) -> None:
        names = list(_DIALS)
        self.open(names[(names.index(self._name_picked) + step) % len(names)])

    def action_turn(self, step: int) -> None:
        """The method's own value is one of the stops, at which the setting is cleared."""
        name, corpus = self._name_picked, self._corpus
        now, unset = value_in_force(corpus, name), getattr(Settings(), name)
        usual = value_in_force(corpus.with_settings(**{name: unset}), name)
        values = sorted({*_DIALS[name][1], usual})
        if isinstance(now, str):
            beyond = [value for value in values if value != now]
        else:
            beyond = [value for value in values[::step] if (value - now) * step > 0]
        if beyond:
            self._navigator.change(**{name: unset if beyond[0] == usual else beyond[0]})

    def action_default(self) -> None:
        name = self._name_picked
        self._navigator.change(**{name: getattr(Settings(), name)})

    @property
    def _corpus(self) -> Corpus:
        assert self._navigator.session is not None
        return self._navigator.view.corpus_shown() or self._navigator.session.corpus

    def _draw(self, plot: list[str]) -> None:
        self._plot = plot
        dials: list[Piece] = []
        for name, (label, _) in _DIALS.items():
            if self.screen.has_class("-tiny") and ("factor" in name) != (
                "factor" in self._name_picked
            ):
                continue
            value = value_in_force(self._corpus, name)
            text = f"{label} {value if isinstance(value, str) else f'{value:g}'}".replace("× ", "×")
            picked = name == self._name_picked
            dials.append(Cell(f"▸{text}◂", style="strong") if picked else f" {text} ")
        meaning = Cell(MEANINGS[self._name_picked], style="faint")
        self.show(dials, meaning, *plot * (not self.screen.has_class("-low")))
