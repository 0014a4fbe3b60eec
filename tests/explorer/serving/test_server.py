"""Each test talks only to a server that it has started itself, on 127.0.0.1."""

import asyncio
import json
import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import asynccontextmanager

import pytest
from aiohttp import WSServerHandshakeError
from aiohttp.test_utils import TestClient as Client
from aiohttp.test_utils import TestServer as Host

from explorer.serving.server import Classroom, address_of

# The least that textual-serve takes for an app: it greets, and waits to be told to go.
STAND_IN = """\
import sys
sys.stdout.buffer.write(b"__GANGLION__\\nD\\0\\0\\0\\5hello")
sys.stdout.flush()
sys.stdin.buffer.read(1)
"""


@pytest.fixture
def classroom(write):
    @asynccontextmanager
    async def classroom(seats=2, title="book.txt"):
        room = Classroom(f'"{sys.executable}" -S "{write(STAND_IN, "app.py")}"', title, seats)
        async with Client(Host(room.application(), host="127.0.0.1")) as client:
            yield client, f"/{room.secret}"

    return classroom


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
    assert len({Classroom("", "", 1).secret for _ in range(50)}) == 50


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
        assert sorted(heard.values()) == [full, b"hello", b"hello"]
        answer = await client.get(root)
        assert (answer.status, await answer.read()) == (503, full)
        for guest in guests:
            await guest.close()
        while (await client.get(root)).status != 200:
            await asyncio.sleep(0.01)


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


def test_a_guest_compares_two_words_in_a_browser(browser, ask, sample, shared_cache, tmp_path):
    from selenium.webdriver.support.wait import WebDriverWait

    def wait_for(text):
        heard = r"return heard.replace(/\x1b\[[0-9;]*m/g, '')"
        WebDriverWait(browser, 120, 0.1).until(lambda _: text in browser.execute_script(heard))

    corpus, scratch = [sample / "walkthrough.txt", "--preprocessed"], tmp_path / "scratch"
    shared = ask("sim car automobile", *corpus)["contributions"][0]["word"]
    scratch.mkdir()
    arguments = *corpus, "--serve", "--port", "0", "--cache-dir", shared_cache
    with subprocess.Popen(
        [sys.executable, "-m", "explorer", *arguments],
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"TMPDIR": str(scratch)},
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
            assert len(list(scratch.glob("socpmi-*/*/"))) == 1
            events = (json.loads(x["message"])["message"] for x in browser.get_log("performance"))
            sent = (x["params"] for x in events if x["method"] == "Network.requestWillBeSent")
            asked = [x["request"]["url"] for x in sent]
            assert len(asked) > 3
            assert all(url.startswith((address, "data:")) for url in asked)
            assert [x for x in browser.get_log("browser") if x["level"] == "SEVERE"] == []
            browser.get("about:blank")
            WebDriverWait(browser, 60, 0.1).until(lambda _: not any(scratch.glob("socpmi-*/*/")))
        finally:
            server.terminate()
    assert list(scratch.iterdir()) == []
