"""The built site, served under a sub-path as GitHub Pages does, in a real Chromium."""

import os
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

BROWSERS = "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def browser():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if program is None:
        advice = "No browser: put Chromium on PATH (apt install chromium)."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program, args=["--disable-background-networking"]
        )


@pytest.fixture(scope="session")
def address(browser, site, tmp_path_factory):
    """Where the site is served; it ends in /book/."""
    root = tmp_path_factory.mktemp("served")
    (root / "book").symlink_to(site)
    handler = partial(QuietHandler, directory=root)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/book/"
        server.shutdown()


@pytest.fixture
def visit(browser, address):
    """Opens a page. A console error or a request elsewhere then fails the test.

    A test that provokes errors on purpose clears `page.faults`.
    """
    pages = []

    def open_page(path, width=1280, dark=False, **options):
        page = browser.new_page(
            viewport={"width": width, "height": 800},
            color_scheme="dark" if dark else "light",
            **options,
        )
        page.faults = faults = []
        local = address, "blob:", "data:"
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda m: m.type == "error" and faults.append(str(m)))
        page.on("request", lambda r: r.url.startswith(local) or faults.append(r.url))
        pages.append(page)
        page.goto(address + path)
        return page

    yield open_page
    faults = [fault for page in pages for fault in page.faults]
    for page in pages:
        page.close()
    assert not faults
