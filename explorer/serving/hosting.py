"""The server's side of one visit. However the visit ends, its process and its folder go with it."""

import asyncio
import shutil
import tempfile
from asyncio.subprocess import PIPE, Process
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from aiohttp import WSMsgType, web
from filelock import FileLock
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

from explorer.serving.visit import INVITATION, LOCK

# The app draws every cell that a browser asks for.
MAX_COLUMNS, MAX_ROWS = 1000, 400

_PATIENCE_SECONDS = 60
_PREFIX = "socpmi-visit-"


class _App(AppService):
    """textual-serve would leave the page open if its process died, and wait for one that hung."""

    def __init__(self, words: Sequence[str], socket: web.WebSocketResponse) -> None:
        super().__init__(
            "",
            write_bytes=socket.send_bytes,
            write_str=socket.send_str,
            close=socket.close,  # type: ignore[arg-type]
            download_manager=DownloadManager(),
        )
        self._words = words

    async def _open_app_process(self, width: int = 80, height: int = 24) -> Process:
        """With no shell between, it can be killed. In its own session, it outlasts a hang-up."""
        self._process = await asyncio.create_subprocess_exec(
            *self._words,
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            env=self._build_environment(width, height),
            start_new_session=True,
        )
        self._stdin = self._process.stdin
        return self._process

    async def run(self) -> None:
        with suppress(ConnectionError):
            await super().run()
        await self.remote_close()

    async def stop(self) -> None:
        """Nothing of a visit is kept, and the cache withstands a kill."""
        if self._process and self._task:
            with suppress(ProcessLookupError):
                self._process.kill()
            await self._task
            await self._process.communicate()


async def host(
    socket: web.WebSocketResponse, command: Sequence[str], invitation: str, query: dict[str, str]
) -> None:
    """Runs `command` on a new folder that holds the invitation, for as long as the guest stays."""
    with _folder(invitation) as folder:
        app = _App([*command, str(folder)], socket)
        try:
            await app.start(*_size(query))
            with suppress(ConnectionError, TimeoutError):
                await _listen(socket, app)
        finally:
            await app.stop()


async def _listen(socket: web.WebSocketResponse, app: _App) -> None:
    """A process that takes no more keys would keep the guest's leaving from being heard."""
    async for message in socket:
        if message.type == WSMsgType.TEXT:
            with suppress(ValueError, RecursionError):
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    await _pass_on(message.json(), app, socket)


async def _pass_on(message: object, app: _App, socket: web.WebSocketResponse) -> None:
    match message:
        case ["stdin", str(keys)]:
            await app.send_bytes(keys.encode(errors="replace"))
        case ["resize", dict(size)]:
            await app.set_terminal_size(*_size(size))
        case ["ping", mark]:
            await socket.send_json(["pong", mark])
        case ["blur", *_]:
            await app.blur()
        case ["focus", *_]:
            await app.focus()


def _size(asked: dict[str, str]) -> tuple[int, int]:
    try:
        width, height = int(asked["width"]), int(asked["height"])
    except (KeyError, TypeError, ValueError, OverflowError):
        return 80, 24
    return min(max(width, 1), MAX_COLUMNS), min(max(height, 1), MAX_ROWS)


@contextmanager
def _folder(invitation: str) -> Iterator[Path]:
    """The system frees its lock if the server is killed, which tells others to clear it away."""
    with (
        tempfile.TemporaryDirectory(prefix=_PREFIX, ignore_cleanup_errors=True) as name,
        FileLock(Path(name, LOCK)),
    ):
        Path(name, INVITATION).write_text(invitation, "ascii")
        yield Path(name)


def remove_abandoned() -> None:
    """The folders of visits that were killed together with their server."""
    for folder in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError):  # It is in use, or another user's.
            if not folder.is_symlink() and (folder / INVITATION).exists():
                with FileLock(folder / LOCK, blocking=False):
                    pass
                shutil.rmtree(folder)
