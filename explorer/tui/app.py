"""The frame of the app: starting it, its global keys, and opening a corpus."""

import argparse
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, cast

from textual import events
from textual.app import App, ComposeResult
from textual.binding import BindingType
from textual.geometry import Size
from textual.screen import Screen
from textual.widget import Widget

from engine import SAMPLE, Cancelled, CorpusError, FileExistsRefusal, SocpmiError
from engine.wording import printable
from explorer.commands.command import Call, Subcommand
from explorer.options import launch_from
from explorer.reports import links
from explorer.session import CorpusChoice, Launch, Session
from explorer.tui.dialogs.asking import ConfirmDialog
from explorer.tui.dialogs.opening import OpenDialog
from explorer.tui.dialogs.reading import help_dialog
from explorer.tui.hints import for_the_app, language_suggested
from explorer.tui.jobs import Jobs, describe
from explorer.tui.key_queue import KeyQueue
from explorer.tui.keys import after, key
from explorer.tui.navigator import Navigator
from explorer.tui.palette import Everything
from explorer.tui.picture import save_picture
from explorer.tui.settings_bar import SettingsBar
from explorer.tui.themes import THEMES
from explorer.tui.views.tabs import TABS, view_class
from explorer.tui.widgets.frame import KeyLine, ProgressLine, StatusLine, TabLine

if TYPE_CHECKING:
    from explorer.tui.views.learn import LearnView

_TICKS_BEFORE_PROGRESS = 1
_WALKTHROUGH = SAMPLE / "walkthrough.txt"
# The frame's stylesheet comes first, so that a tab's own can overrule it.
_STYLESHEETS = sorted(Path(__file__).parent.rglob("*.tcss"), key=lambda p: (p.stem != "styles", p))


def _size_classes(size: Size) -> dict[str, bool]:
    """Textual's breakpoints give one class each way, but a tiny screen is narrow as well."""
    across = {"-tiny": size.width < 70, "-narrow": size.width < 110, "-wide": size.width >= 110}
    down = {"-low": size.height < 21, "-short": size.height < 34, "-tall": size.height >= 34}
    return across | down


class ExplorerApp(App[str]):
    """Exits with a message if the first corpus cannot be opened."""

    TITLE = "socpmi-explore"
    CSS_PATH: ClassVar = [*_STYLESHEETS]
    COMMANDS: ClassVar = {Everything}
    BINDINGS: ClassVar[list[BindingType]] = [
        key("question_mark,f1", "help", "Explain this screen", "help"),
        key("ctrl+e", "explore", "Explore the paper's twelve sentences yourself", "explore"),
        key("escape,alt+left", "move(-1)", "Go back", "back", priority=False),
        key("ctrl+n", "next_view(1)", "Go to the next tab", "next tab"),
        key("ctrl+b", "next_view(-1)", "Go to the tab before"),
        key("ctrl+q", "quit", "Quit", "quit"),
        key("ctrl+k", "language", "Open the documents in the next language", "language"),
        key("ctrl+y,f2", "method", "Switch between refined and paper", "method"),
        key("ctrl+g,f3", "settings", "Change α, δ, γ and the factors", "settings"),
        key("alt+right,ctrl+f", "move(1)", "Go forward"),
        key("ctrl+o", "open", "Open another corpus", "open"),
        key("ctrl+p", "command_palette", "Find a command", "commands"),
        key("ctrl+c", "cancel", "Cancel the work in hand, or quit"),
        key("ctrl+t", "next_theme", "Next theme: dark, light, high contrast"),
        key("ctrl+s", "save_picture", "Save this screen as SVG"),
        *(
            key(tab[0], f"open_view('{name}')", f"Go to {name.title()}")
            for name, tab in TABS.items()
        ),
    ]

    def __init__(self, launch: Launch, demo: bool = False, warnings: Sequence[str] = ()) -> None:
        """`warnings` are those that came before there was an app to show them."""
        super().__init__()
        self._early_warnings = warnings
        self._launch = launch
        self._demo = demo
        self._busy_ticks = self._early_spaces = 0
        self._looks_like: str | None = None
        self._focus_before_settings: Widget | None = None
        self.keys = KeyQueue(self)
        self.jobs = Jobs(self._from_thread)
        self.navigator = Navigator(self.jobs, launch.config, self._arrived, self._refused)
        self.navigator.add_view(view_class("learn" if demo else "similarity")(self.navigator))
        self._status = StatusLine(self.jobs)
        self._tabs = TabLine()
        self._settings = SettingsBar(self.navigator)
        self._progress = ProgressLine()
        for theme in THEMES:
            self.register_theme(theme)
        names = [theme.name for theme in THEMES]
        self.theme = launch.config.theme if launch.config.theme in names else names[0]

    def get_default_screen(self) -> Screen[object]:
        # With its classes from the start, or every widget would be styled a second time.
        names = (name for name, holds in _size_classes(self.size).items() if holds)
        return Screen(id="_default", classes=" ".join(names))

    def compose(self) -> ComposeResult:
        yield self._status
        yield self._tabs
        yield self.navigator.view
        yield self._settings
        yield self._progress
        yield KeyLine()

    def on_mount(self) -> None:
        self.navigator.open_view(self.navigator.here.view)
        self.set_interval(0.15, self._show_progress)
        for warning in self._early_warnings:
            self.warn(warning)
        self.call_after_refresh(self.call_later, self._finish_starting)

    async def _finish_starting(self) -> None:
        """The other views and the corpus wait for the first screen, or else the first key."""
        if missing := [name for name in TABS if name not in self.navigator.views]:
            views = [view_class(name)(self.navigator) for name in missing]
            await self.screen.mount_all(views, before=self._settings)
            for view in views:
                self.navigator.add_view(view)
            self._open(self._launch)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste) and not event.is_forwarded:
            await self._finish_starting()
            self.jobs.key_pressed()
            if not self.keys.admits(event):
                return
            if isinstance(event, events.Key) and not self._passes(event):
                return
        await super().on_event(event)

    def _passes(self, event: events.Key) -> bool:
        """A Space between Enter and its answer is meant for that answer, and waits for it."""
        if len(self.screen_stack) > 1:
            return True
        view = self.navigator.view
        is_early = event.key == "space" and view.prompt.is_waiting and self.jobs.awaited
        self._early_spaces = self._early_spaces + 1 if is_early else 0
        return not is_early and view.before_key(event)

    def on_resize(self, event: events.Resize) -> None:
        self.screen_stack[0].update_classes(_size_classes(event.size), animate=False)
        self._arrived()

    def warn(self, message: str) -> None:
        """Safe to call from any thread."""
        self._looks_like = language_suggested(message) or self._looks_like
        text = printable(for_the_app(message))
        toast = partial(self.notify, text, severity="warning", markup=False)
        self._from_thread(partial(toast, timeout=12))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """Under a dialog, the only global keys are those that stop work or take a picture."""
        if len(self.screen_stack) > 1:
            return action in ("quit", "cancel", "save_picture")
        if action == "language":
            return self._next_language() is not None
        if action == "explore":
            shown = self.navigator.view.corpus_shown()
            return shown is not None and shown.name == _WALKTHROUGH.name
        return action != "move" or self.navigator.trail.can_move(cast(int, parameters[0]))

    def action_help(self) -> None:
        self.push_screen(help_dialog(self.navigator.view))

    def action_method(self) -> None:
        if (session := self.navigator.session) is not None:
            paper = session.corpus.settings.method == "paper"
            self.navigator.change(method="refined" if paper else "paper")

    def action_settings(self) -> None:
        if self._settings.is_open:
            self._settings.close()
            self.screen.set_focus(self._focus_before_settings)
            self.navigator.view.keep_focus()
        elif self.navigator.session is not None:
            self._focus_before_settings = self.focused
            self._settings.open("fco_factor" if self.navigator.here.view == "phrases" else "alpha")

    def action_open_view(self, name: str) -> None:
        self._settings.close()
        self.navigator.open_view(name)

    def action_next_view(self, step: int) -> None:
        names = list(self._tabs_shown())
        self.action_open_view(names[(names.index(self.navigator.here.view) + step) % len(names)])

    def action_move(self, step: int) -> None:
        self._settings.close()
        self.navigator.move(step)

    def action_cancel(self) -> None:
        if self.jobs.stopping or not self.jobs.awaited:
            self.exit()
        self.navigator.typed_ahead.clear()
        self.jobs.cancel()

    def action_next_theme(self) -> None:
        names = [theme.name for theme in THEMES]
        self.theme = names[(names.index(self.theme) + 1) % len(names)]
        self._launch.config.remember_theme(self.theme)

    def action_save_picture(self) -> None:
        try:
            path = save_picture(self, self.navigator.here.view)
            self.notify(printable(f"Saved {path}"), markup=False)
        except SocpmiError as error:
            self.warn(str(error))

    def action_language(self) -> None:
        session = self.navigator.session
        assert session is not None
        choice = replace(session.launch.choice, language=self._next_language())
        # A selection may name documents that are in the language being left.
        settings = session.corpus.settings.changed(where=None, against=None)
        self.jobs.cancel()
        self.clear_notifications()
        self._open(replace(session.launch, choice=choice, settings=settings, rebuild=False))

    def _next_language(self) -> str | None:
        if (session := self.navigator.session) is None:
            return None
        own, found = session.corpus.language, list(session.corpus.languages)
        return after(own, found) if own in found and len(found) > 1 else None

    def action_explore(self) -> None:
        """The lesson's corpus becomes the open one, under its settings. Esc is the way back."""
        shown = self.navigator.view.corpus_shown()
        assert shown is not None
        choice = CorpusChoice((str(_WALKTHROUGH),), "en", preprocessed=True)
        launch = replace(self._launch, choice=choice, settings=shown.settings, decisions=None)

        def opened(session: Session) -> None:
            self.navigator.use(session, stay=True)
            self.navigator.ask(links.sim("car", "automobile"))

        self._open(launch, opened)

    def action_open(self) -> None:
        session = self.navigator.session
        launch = replace(self._launch, rebuild=False, decisions=None)
        if session is not None:
            launch = replace(launch, settings=session.corpus.settings)

        def chosen(corpus: CorpusChoice | None) -> None:
            if corpus is not None:
                self.jobs.cancel()
                self._looks_like = None
                self.clear_notifications()
                settings = launch.settings
                if corpus.as_recent()["sources"] != choice.as_recent()["sources"]:
                    # Fields belong to the files that are being left.
                    settings = settings.changed(where=None, against=None, metadata=None)
                self._open(replace(launch, choice=corpus, settings=settings))

        recent = [CorpusChoice.from_recent(corpus) for corpus in launch.config.recent]
        choice = (session.launch if session else launch).choice
        if self._looks_like is not None:
            choice = replace(choice, language=self._looks_like)
            recent.insert(0, choice)
        self.push_screen(OpenDialog(recent, choice.language, bool(self._looks_like)), chosen)

    def _open(self, launch: Launch, opened: Callable[[Session], None] | None = None) -> None:
        def failed(error: Exception) -> None:
            self.navigator.typed_ahead.clear()  # It was not meant for any other corpus.
            if launch is self._launch and not isinstance(error, Cancelled):
                self.exit(describe(error))
            else:
                self.navigator.view.say(f"{describe(error)} ^o opens a corpus.", bad=True)

        work = partial(Session, launch, self.jobs.progress, self.warn)
        self.jobs.start("open", work, opened or self._opened, failed)

    def _opened(self, session: Session) -> None:
        self.navigator.use(session)
        if self._demo:
            self._demo = False
            cast("LearnView", self.navigator.views["learn"]).start_demo()
        # A fault here is reported when the user asks a question that meets it.
        for part in ("similarity", "phrases", "terms"):
            self.jobs.when_idle(part, partial(session.corpus.prepare, part))

    def _tabs_shown(self) -> dict[str, str]:
        """Each with its key. Results shows only while it is in use, as does Parts with none."""
        hidden = {"results"} if self.navigator.has_parts else {"results", "parts"}
        hidden.discard(self.navigator.here.view)
        return {name: tab[0] for name, tab in TABS.items() if name not in hidden}

    def _arrived(self) -> None:
        self._tabs.show(self._tabs_shown(), self.navigator.here.view)
        self._settings.follow()
        self.refresh_bindings()
        if (own := self.navigator.view.status_shown()) is not None:
            self._status.say(own)
        elif (corpus := self.navigator.corpus) is not None:
            self._status.follow(corpus, self.navigator.parameters, self.navigator.uses_parameters)

    def _refused(self, error: Exception, command: Subcommand, call: Call) -> bool:
        if not isinstance(error, FileExistsRefusal):
            return False

        def answered(replace_it: bool | None) -> None:
            if replace_it:
                self.navigator.run(command, replace(call, options=call.options | {"force": True}))

        self.push_screen(ConfirmDialog(f"{error.path} exists. Replace it?"), answered)
        return True

    def _show_progress(self) -> None:
        self._busy_ticks = self._busy_ticks + 1 if self.jobs.awaited else 0
        self._progress.display = self._busy_ticks > _TICKS_BEFORE_PROGRESS
        if self._progress.display:
            self._progress.report(self.jobs)

    def _from_thread(self, call: Callable[[], object]) -> None:
        # The loop is closed if the user has quit in the meantime.
        with suppress(RuntimeError):
            self.call_later(self._delivered, call)

    def _delivered(self, call: Callable[[], object]) -> None:
        call()
        self.navigator.catch_up()
        if not self.jobs.awaited:
            self._show_progress()
            for _ in range(self._early_spaces):
                self.post_message(events.Key("space", " "))
            self._early_spaces = 0


def run_app(options: argparse.Namespace) -> int:
    # NumPy gives up the GIL at every call. By default a job beside a busy one would then wait
    # 5 ms each time, and a quick answer would take seconds.
    sys.setswitchinterval(0.001)
    early: list[str] = []
    app: ExplorerApp | None = None

    def warn(message: str) -> None:
        early.append(message) if app is None else app.warn(message)

    launch = launch_from(options, interactive=True, warn=warn)
    app = ExplorerApp(launch, options.demo, early)
    if (failure := app.run()) is not None:
        raise CorpusError(failure)
    return app.return_code or 0
