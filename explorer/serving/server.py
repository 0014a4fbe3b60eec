"""Serves the app through textual-serve, behind a secret and up to a number of guests."""

import argparse
import secrets
import socket
import sys
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from html import escape
from ipaddress import ip_address
from pathlib import Path
from string import Template
from tempfile import gettempdir

from aiohttp import web
from textual_serve.server import Server

from engine import SettingError, SocpmiError
from engine.wording import counted
from explorer.options import launch_from
from explorer.output.printer import Printer
from explorer.serving import hosting
from explorer.serving.visit import invitation_to
from explorer.session import Session

LOOPBACK, PORT, GUESTS = "127.0.0.1", 8000, 30

# -P keeps a folder of the teacher's from standing in for one of the program's packages.
_VISIT = (sys.executable, "-P", "-m", "explorer.serving.visit")
_HEARTBEAT_SECONDS = 15
_PAGE = Path(__file__).parent / "page.html"
_HEADERS = {
    # The browser itself then refuses to fetch anything from elsewhere.
    "Content-Security-Policy": "default-src 'self' 'unsafe-inline'; img-src 'self' data:",
    # A link in the corpus can be clicked, and must not take the secret with it.
    "Referrer-Policy": "no-referrer",
    "X-Frame-Options": "DENY",
}

_Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Classroom:
    """Every path starts with the `secret`. Each guest gets a process that runs `command`."""

    def __init__(self, command: Sequence[str], invitation: str, title: str, seats: int) -> None:
        self.secret = secrets.token_hex(8)
        self._command, self._invitation = command, invitation
        self._title, self._seats, self._guests = title, seats, 0
        self._full = f"The class is full: it has room for {counted(seats, 'guest')}. Try later."

    def application(self) -> web.Application:
        @web.middleware
        async def door(request: web.Request, handler: _Handler) -> web.StreamResponse:
            given = request.raw_path[1:].partition("?")[0].partition("/")[0]
            if not secrets.compare_digest(given.encode(errors="replace"), self.secret.encode()):
                raise web.HTTPForbidden(text="Use the whole address that your teacher gave you.")
            return await handler(request)

        root = f"/{self.secret}"
        application = web.Application(middlewares=[door])
        application.router.add_get(root, self._page)
        application.router.add_get(f"{root}/", self._page)
        application.router.add_get(f"{root}/ws", self._visit)
        application.router.add_static(f"{root}/static", Server("").statics_path)
        return application

    async def _page(self, request: web.Request) -> web.Response:
        if self._guests >= self._seats:
            raise web.HTTPServiceUnavailable(text=self._full)
        page = Template(_PAGE.read_text("utf-8"))
        text = page.substitute(root=f"/{self.secret}", title=escape(self._title))
        return web.Response(text=text, content_type="text/html", headers=_HEADERS)

    async def _visit(self, request: web.Request) -> web.StreamResponse:
        """A seat is taken here and not with the page, which many may load at one moment."""
        line = web.WebSocketResponse(heartbeat=_HEARTBEAT_SECONDS)
        await line.prepare(request)
        if self._guests >= self._seats:
            await line.send_bytes(self._full.encode())
        else:
            self._guests += 1
            try:
                await hosting.host(line, self._command, self._invitation, dict(request.query))
            except OSError as error:  # The machine has no room for another process or folder.
                print(f"A guest could not come in: {error}", file=sys.stderr)
            finally:
                self._guests -= 1
        await line.close()
        return line


def serve(options: argparse.Namespace, printer: Printer) -> int:
    """Runs until it is interrupted."""
    seats = GUESTS if options.guests is None else options.guests
    if seats < 1:
        raise SettingError("--guests must be 1 or more.")
    host, port = options.host or LOOPBACK, PORT if options.port is None else options.port
    with _listener(host, port) as listener:
        hosting.remove_abandoned()
        launch = launch_from(options, interactive=False, warn=printer.warn)
        invitation = invitation_to(launch, options.demo)
        # The teacher's decisions must not shape the tables, so they are looked for where none are.
        nowhere = Path(gettempdir(), f"socpmi-{secrets.token_hex(8)}")
        title = _prepared(
            Session(replace(launch, decisions=nowhere), printer.progress, printer.warn)
        )
        printer.finish()
        classroom = Classroom(_VISIT, invitation, title, seats)

        def announce(_: str) -> None:
            print(address_of(host, listener.getsockname(), classroom.secret), flush=True)
            printer.notice(f"Serving {title} to {counted(seats, 'guest')} at most. Ctrl+C ends it.")
            if ip_address(listener.getsockname()[0]).is_loopback:
                printer.notice("Only this machine can connect. --host 0.0.0.0 lets others in.")

        web.run_app(
            classroom.application(),
            sock=listener,
            print=announce,
            shutdown_timeout=0.1,
        )
    return 0


def address_of(host: str, bound: tuple[str, int], secret: str) -> str:
    """No browser can go to 0.0.0.0, so the machine's name stands for it."""
    name = socket.gethostname() if ip_address(bound[0]).is_unspecified else host
    return f"http://{f'[{name}]' if ':' in name else name}:{bound[1]}/{secret}"


def _listener(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise SettingError("--port must be from 0 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError, ValueError) as error:
        cause = str(getattr(error, "strerror", error)).partition(" (")[0]
        raise SettingError(
            f"Cannot listen on {host}, port {port}: {cause}. Try another --port or --host."
        ) from None


def _prepared(session: Session) -> str:
    """Builds the tables once, where thirty guests would wait for them. Gives the corpus's name."""
    for part in ("similarity", "phrases", "terms"):
        with suppress(SocpmiError):  # A question that meets the fault reports it.
            session.corpus.prepare(part)
    return session.corpus.name
