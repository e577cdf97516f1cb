"""Sketches run the usual way: in real time, in a page of their own."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from corpus import Collection
from playwright.sync_api import Browser, sync_playwright

import liminal_nb as lm
from liminal_nb import domains, stage
from liminal_nb.core import bundle

_WATCH = """async () => {
    const start = performance.now();
    for (let frame = 0; frame < 120 || performance.now() - start < 2000; frame++) {
        await new Promise(requestAnimationFrame);
    }
}"""
_ALONE = {
    "p5": "{code}",
    "tone": "(async () => {{ await Tone.start();\n{code}\n}})()",
    # Strudel catches errors and announces them.
    "strudel": """document.addEventListener("strudel.log", ({{ detail }}) => {{
        if (detail.message.includes("error")) reportError(new Error(detail.message));
    }});
    initStrudel().then(() => initAudio()).then(() => evaluate({quoted}));""",
}
_ADDRESS = "https://baseline.invalid/"


@contextmanager
def running_browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        flags = ["--autoplay-policy=no-user-gesture-required"]
        browser = playwright.chromium.launch(executable_path=stage.find_browser(), args=flags)
        browser.new_page().screenshot()
        yield browser


def _plain_page(library: str, script: str) -> str:
    return (
        f'<meta charset="utf-8"><body><script>{bundle(library)}</script><script>{script}</script>'
    )


def watch(browser: Browser, piece: lm.Piece) -> float:
    """B: seconds to open a page, load the library, play 120 frames (2 s at least) and shoot it."""
    program = domains.job_for(piece.version.source)["program"]
    if not program["shows"]:
        return 8.0  # For sound, B is the length of the clip.
    if piece.domain == "p5":
        html = _plain_page(program["bundles"][0], piece.code)
    else:
        # The others need a harness, or a build step. Their HTML export is the lightest there is.
        with TemporaryDirectory() as folder:
            html = piece.save(Path(folder, "piece.html")).read_text("utf-8")
    start = time.perf_counter()
    page = browser.new_page(viewport={"width": 600, "height": 600}, offline=True)
    page.set_content(html)
    page.evaluate(_WATCH)
    page.screenshot()
    seconds = time.perf_counter() - start
    page.close()
    return seconds


def fails_alone(browser: Browser, collection: Collection, code: str) -> bool:
    """Whether the sketch also fails with nothing but the library that it was written for."""
    if collection.domain not in _ALONE:
        return False
    library = {"ref-1.x": "p5-1", "ref-2.x": "p5-2"}.get(collection.name, collection.domain)
    html = _plain_page(
        library, _ALONE[collection.domain].format(code=code, quoted=json.dumps(code))
    )
    page, errors = browser.new_page(offline=True), []
    page.on("pageerror", errors.append)
    page.route(_ADDRESS, lambda route: route.fulfill(body=html, content_type="text/html"))
    # p5 2.x fetches its translations, which is no fault of the sketch.
    page.route("**/translations/**", lambda route: route.fulfill(json={}))
    page.goto(_ADDRESS)
    page.wait_for_timeout(500)
    page.mouse.click(50, 50, delay=50)
    page.keyboard.press("a")
    for _ in range(75):
        if not errors:
            page.wait_for_timeout(100)
    page.close()
    return bool(errors)
