"""One guest's visit: a process of its own, in a folder that is removed when the guest leaves."""

import json
import os
import shutil
import sys
import threading
from dataclasses import asdict, replace
from pathlib import Path

from filelock import FileLock

from engine import Cancelled, CorpusError, QueryError, SettingError, Settings, SocpmiError
from explorer.commands.command import UsageError
from explorer.config import Config
from explorer.lessons.script import LessonError
from explorer.session import CorpusChoice, Launch
from explorer.tui.app import ExplorerApp
from explorer.tui.jobs import describe

INVITATION, LOCK = "invitation.json", "lock"


class GuestApp(ExplorerApp):
    """Warnings and faults may name the server's files, so they are for the teacher alone."""

    def __init__(self, launch: Launch, demo: bool = False) -> None:
        super().__init__(launch, demo)
        self.jobs.censored = _censored

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return self._launch.permits(action) and super().check_action(action, parameters)

    def warn(self, message: str) -> None:
        """The server has printed these already."""


def _censored(error: Exception) -> Exception:
    """A guest hears only of a fault in what the guest asked."""
    cause: BaseException = error
    while isinstance(cause, LessonError) and cause.__context__:
        cause = cause.__context__
    if isinstance(cause, QueryError | SettingError | UsageError | LessonError | Cancelled):
        return error
    print(f"A guest's question failed: {describe(error)}", file=sys.__stderr__)
    return SocpmiError("The server could not answer this. Please tell your teacher.")


def invitation_to(launch: Launch, demo: bool) -> str:
    """What every visit starts from. A visit has another working folder, so paths become full."""
    settings, cache = launch.settings, launch.storage["cache_dir"] or os.getenv("SOCPMI_CACHE_DIR")
    files = {name: _in_full(getattr(settings, name)) for name in ("reference", "metadata")}
    invitation = {
        "choice": asdict(launch.choice) | {"sources": list(map(_in_full, launch.choice.sources))},
        "settings": asdict(settings) | files,
        "storage": launch.storage | {"cache_dir": _in_full(cache)},
        "stop_list": _in_full(launch.stop_list),
        "demo": demo,
    }
    return json.dumps(invitation, default=sorted)


def _in_full(name: str | None) -> str | None:
    if not name or name.startswith("nltk:"):
        return name
    full = Path(name if os.path.lexists(name) else os.path.expanduser(name)).absolute()  # noqa: PTH111 (Path's raises on an unknown user)
    if full.is_fifo() or full.is_char_device():
        raise CorpusError(f"{name} can be read only once, and each guest opens it. Name a file.")
    return str(full)


def guest_app(invited: str) -> GuestApp:
    """Its decisions go to the working folder, under a name that tells nothing of the server."""
    invitation = json.loads(invited)
    choice = CorpusChoice(**invitation["choice"])
    launch = Launch(
        replace(choice, sources=tuple(choice.sources)),
        Settings(**invitation["settings"]),
        invitation["storage"],
        Config(None, print),
        decisions=Path("this visit"),
        stop_list=invitation["stop_list"],
        guest=True,
    )
    return GuestApp(launch, invitation["demo"])


def visit(folder: Path) -> None:
    """`folder` is removed in the end, which is safe only once it has shown its invitation."""
    invitation = (folder / INVITATION).read_text("ascii")
    sys.setswitchinterval(0.001)  # As at a terminal, so that a quick answer overtakes a slow one.
    threading.Thread(target=_leave_with_server, args=(folder,), daemon=True).start()
    try:
        os.chdir(folder)
        if failure := guest_app(invitation).run():
            sys.exit(f"A guest could not come in: {failure}")
    finally:
        _remove(folder)


def _leave_with_server(folder: Path) -> None:
    """A server that is killed cannot tell its guests to go, but its lock comes free."""
    with FileLock(folder / LOCK).acquire(poll_interval=1):
        pass
    _remove(folder)
    os._exit(0)


def _remove(folder: Path) -> None:
    os.chdir(folder.parent)  # Windows does not remove a process's working folder.
    shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    visit(Path(sys.argv[1]))
