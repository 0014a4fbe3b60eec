"""Each test talks only to a server that it has started itself, on 127.0.0.1."""

import asyncio
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import asynccontextmanager

import pytest
from aiohttp import ClientSession, WSServerHandshakeError
from aiohttp.test_utils import TestClient as Client
from aiohttp.test_utils import TestServer as Host

from explorer.serving.hosting import remove_abandoned
from explorer.serving.server import Classroom, address_of

# The least that textual-serve takes for an app. It tells its size, and then answers nothing.
STAND_IN = """\
import os, sys, time
said = "{} {COLUMNS} {ROWS}".format(os.getpid(), **os.environ).encode()
os.write(1, b"__GANGLION__\\nD" + len(said).to_bytes(4) + said)
time.sleep(100)
"""
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals")


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    """The folder for temporary files."""
    (folder := tmp_path / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    return folder


@pytest.fixture
def classroom(write, scratch):
    @asynccontextmanager
    async def classroom(seats=2, title="book.txt"):
        room = Classroom([sys.executable, "-S", str(write(STAND_IN, "app.py"))], "", title, seats)
        async with Client(Host(room.application(), host="127.0.0.1")) as client:
            yield client, f"/{room.secret}"

    return classroom


async def until(is_so):
    async with asyncio.timeout(60):
        while not is_so():
            await asyncio.sleep(0.01)


def is_running(process):
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return False
    return True


async def test_nothing_is_given_without_the_secret(classroom):
    async with classroom() as (client, root):
        for path in ("", "/", "/static/js/textual.js"):
            assert (await client.get(root + path)).status == 200
        for start in ("", root[:-1], f"{root}0", "/é", f"/x{root}"):
            for path in ("/", "/ws", "/download/1", "/static/js/textual.js", f"/?{root}"):
                answer = await client.get(start + path)
                assert (answer.status, root in await answer.text()) == (403, False)
            with pytest.raises(WSServerHandshakeError):
                await client.ws_connect(f"{start}/ws")
        for path in ("/static/", "/static/%2e%2e/server.py", "/download/1"):
            assert (await client.get(root + path)).status in (403, 404)


def test_each_run_has_its_own_secret():
    assert len({Classroom([], "", "", 1).secret for _ in range(50)}) == 50


async def test_the_page_names_no_other_host_and_keeps_a_name_as_text(classroom):
    async with classroom(title="<b>$x") as (client, root):
        answer = await client.get(root)
        page = await answer.text()
    assert "<b>" not in page
    named = re.findall(r'(?:href=|src=|url\()"(.*?)"', page)
    assert {x.startswith((root, "data:")) for x in named} == {True}
    assert answer.headers["Content-Security-Policy"].startswith("default-src 'self'")
    assert answer.headers["Referrer-Policy"] == "no-referrer"


async def test_the_guest_after_the_last_is_told_and_a_seat_comes_free(classroom):
    async with classroom(seats=2) as (client, root), asyncio.timeout(60):
        guests = await asyncio.gather(*(client.ws_connect(f"{root}/ws") for _ in range(3)))
        heard = {guest: await guest.receive_bytes() for guest in guests}
        full = b"The class is full: it has room for 2 guests. Try later."
        assert sorted(said == full for said in heard.values()) == [False, False, True]
        answer = await client.get(root)
        assert (answer.status, await answer.read()) == (503, full)
        for guest in guests:
            await guest.close()
        while (await client.get(root)).status != 200:
            await asyncio.sleep(0.01)


@posix
async def test_a_guest_whose_process_is_killed_is_let_go_and_the_others_stay(classroom, scratch):
    async with classroom(seats=2) as (client, root), asyncio.timeout(60):
        unlucky, other = [await client.ws_connect(f"{root}/ws") for _ in range(2)]
        await other.receive_bytes()
        os.kill(int((await unlucky.receive_bytes()).split()[0]), signal.SIGKILL)
        assert [message async for message in unlucky] == []
        await until(lambda: len(list(scratch.iterdir())) == 1)
        assert (await client.get(root)).status == 200
        await other.send_json(["ping", 7])
        assert await other.receive_json() == ["pong", 7]


@posix
async def test_a_full_class_that_leaves_hung_processes_leaves_nothing(classroom, scratch):
    async with classroom(seats=30) as (client, root), asyncio.timeout(60):
        guests = await asyncio.gather(*(client.ws_connect(f"{root}/ws") for _ in range(30)))
        processes = {int((await guest.receive_bytes()).split()[0]) for guest in guests}
        remove_abandoned()  # As a rival server does when it starts.
        assert len(processes) == len(list(scratch.iterdir())) == 30
        await asyncio.gather(*(guest.close() for guest in guests))
        await until(lambda: not any(scratch.iterdir()))
        assert not any(map(is_running, processes))


@pytest.mark.parametrize(
    ("asked", "size"),
    [("120", b"120 120"), ("99999999", b"1000 400"), ("-5", b"1 1"), ("wide", b"80 24")],
)
async def test_a_window_has_a_size_that_can_be_drawn(classroom, asked, size):
    async with classroom() as (client, root), asyncio.timeout(60):
        guest = await client.ws_connect(f"{root}/ws?width={asked}&height={asked}")
        assert (await guest.receive_bytes()).split(b" ", 1)[1] == size


async def test_a_process_that_takes_no_more_keys_gives_up_its_seat(classroom, scratch, monkeypatch):
    monkeypatch.setattr("explorer.serving.hosting._PATIENCE_SECONDS", 0.05)
    async with classroom() as (client, root), asyncio.timeout(60):
        guest = await client.ws_connect(f"{root}/ws")
        await guest.receive_bytes()
        await guest.send_json(["stdin", "word " * 400_000])
        assert [message async for message in guest] == []
        await until(lambda: not any(scratch.iterdir()))


async def test_a_message_that_makes_no_sense_is_passed_over(classroom):
    async with classroom() as (client, root), asyncio.timeout(60):
        guest = await client.ws_connect(f"{root}/ws")
        await guest.receive_bytes()
        sizes = ('["resize", {}]', '["resize", {"width": 1e999, "height": null}]')
        for text in ("", "{}", "[]", '["stdin", 5]', '["stdin", "\\ud800"]', "[" * 9999, *sizes):
            await guest.send_str(text)
        await guest.send_json(["ping", 7])
        assert await guest.receive_json() == ["pong", 7]


@posix
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
async def test_however_the_server_ends_its_guests_go(sample, shared_cache, scratch, ending):
    arguments = sample / "walkthrough.txt", "--serve", "--port", "0", "--cache-dir", shared_cache
    (abandoned := scratch / "socpmi-visit-old").mkdir()
    (abandoned / "invitation.json").touch()
    command, pipe = [sys.executable, "-m", "explorer", *arguments], subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True) as server:
        try:
            async with ClientSession() as client, asyncio.timeout(120):
                guest = await client.ws_connect(server.stdout.readline().strip() + "/ws")
                while b"walkthrough" not in await guest.receive_bytes():
                    pass
                assert len(list(scratch.iterdir())) == 1
                server.send_signal(getattr(signal, ending))
                await until(lambda: server.poll() is not None and not any(scratch.iterdir()))
        finally:
            server.kill()
        assert "Traceback" not in server.stderr.read()


def test_the_address_is_one_that_a_browser_can_use():
    assert address_of("127.0.0.1", ("127.0.0.1", 81), "s") == "http://127.0.0.1:81/s"
    assert address_of("::1", ("::1", 81), "s") == "http://[::1]:81/s"
    assert address_of("0.0.0.0", ("0.0.0.0", 81), "s") == f"http://{socket.gethostname()}:81/s"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--serve -c stats", "cannot be used with"),
        ("--serve -", "standard input"),
        ("--serve --guests 0", "1 or more"),
        ("--serve --port 70000", "from 0 to 65535"),
        ("--serve --port 0 missing.txt", "missing.txt"),
        ("--port 0", "go with --serve"),
    ],
)
def test_a_bad_start_is_one_line(cli, arguments, cause):
    run = cli(*arguments.split())
    assert (run.status, run.out, run.err.count("\n"), cause in run.err) == (2, "", 1, True)


def test_a_port_that_is_taken_is_named(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = cli("--serve", "--port", port := taken.getsockname()[1])
    assert (run.status, f"Cannot listen on 127.0.0.1, port {port}" in run.err) == (2, True)


def test_without_the_extra_one_line_says_how_to_get_it(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "textual_serve", None)
    run = cli("--serve")
    assert (run.status, run.err.count("\n"), "[serve]" in run.err) == (2, 1, True)


@pytest.fixture
def browser(tmp_path):
    chromium, driver = shutil.which("chromium"), shutil.which("chromedriver")
    if not (chromium and driver):
        pytest.skip("chromium and chromedriver are not on the PATH")
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = chromium
    flags = """headless disable-gpu disable-quic no-first-run disable-background-networking
        disable-component-update disable-sync no-proxy-server window-size=1100,800""".split()
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("no-sandbox")
    flags.append("host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
    for flag in (*flags, f"user-data-dir={tmp_path / 'profile'}"):
        options.add_argument(f"--{flag}")
    options.set_capability("goog:loggingPrefs", {"performance": "ALL", "browser": "ALL"})
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as opened:
        yield opened


# The terminal is drawn on a canvas, so the text is read as it arrives.
LISTEN = """
window.heard = "";
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({data}) => {
      if (typeof data != "string") heard += new TextDecoder().decode(data);
    });
  }
};"""


def test_a_guest_compares_two_words_in_a_browser(browser, ask, sample, shared_cache, scratch):
    from selenium.webdriver.support.wait import WebDriverWait

    def wait_for(text):
        heard = r"return heard.replace(/\x1b\[[0-9;]*m/g, '')"
        WebDriverWait(browser, 120, 0.1).until(lambda _: text in browser.execute_script(heard))

    corpus = [sample / "walkthrough.txt", "--preprocessed"]
    shared = ask("sim car automobile", *corpus)["contributions"][0]["word"]
    arguments = *corpus, "--serve", "--port", "0", "--cache-dir", shared_cache
    with subprocess.Popen(
        [sys.executable, "-m", "explorer", *arguments],
        stdout=subprocess.PIPE,
        text=True,
    ) as server:
        try:
            address = server.stdout.readline().strip()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/[0-9a-f]{16}", address)
            browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": LISTEN})
            browser.get("about:blank")
            browser.get_log("performance")
            browser.get(address)
            wait_for("walkthrough.txt")
            browser.switch_to.active_element.send_keys("car automobile\n")
            wait_for(shared)
            assert len(list(scratch.glob("socpmi-*"))) == 1
            events = (json.loads(x["message"])["message"] for x in browser.get_log("performance"))
            sent = (x["params"] for x in events if x["method"] == "Network.requestWillBeSent")
            asked = [x["request"]["url"] for x in sent]
            assert len(asked) > 3
            assert all(url.startswith((address, "data:")) for url in asked)
            assert [x for x in browser.get_log("browser") if x["level"] == "SEVERE"] == []
            browser.get("about:blank")
            WebDriverWait(browser, 60, 0.1).until(lambda _: not any(scratch.glob("socpmi-*")))
        finally:
            server.terminate()
    assert list(scratch.glob("socpmi-*")) == []
