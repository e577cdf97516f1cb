"""B: what it costs to check a sketch by watching it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

from liminal_nb import domains, stage
from liminal_nb.core import bundle

_WATCH = """async () => {
    const start = performance.now();
    for (let frame = 0; frame < 120 || performance.now() - start < 2000; frame++) {
        await new Promise(requestAnimationFrame);
    }
}"""


@contextmanager
def running_browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=stage.find_browser())
        browser.new_page().screenshot()
        yield browser


def watch(browser: Browser, code: str) -> float:
    """Seconds to open a page, load p5, play 120 frames (two seconds at the least) and shoot it."""
    library = bundle(domains.registry["p5"].program(code).bundles[0])
    html = f"<body><script>{library}</script><script>{code}</script>"
    start = time.perf_counter()
    page = browser.new_page(viewport={"width": 600, "height": 600}, offline=True)
    page.set_content(html)
    page.evaluate(_WATCH)
    page.screenshot()
    seconds = time.perf_counter() - start
    page.close()
    return seconds
