"""Sketches run the usual way: in real time, in a page of their own."""

import io
import json
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from corpus import Collection
from PIL import Image
from playwright.sync_api import Browser, Page, sync_playwright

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
_EAVESDROP = """globalThis.peak = 0;
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target, ...more) {
    if (target instanceof AudioDestinationNode && this.context instanceof AudioContext) {
        const ear = new AnalyserNode(this.context, { fftSize: 32768 });
        const samples = new Float32Array(ear.fftSize);
        connect.call(this, ear);
        setInterval(() => {
            ear.getFloatTimeDomainData(samples);
            peak = Math.max(peak, ...samples);
        }, 400);
    }
    return connect.call(this, target, ...more);
};"""
_AT_ONCE = 8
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


def _alone(browser: Browser, collection: Collection, code: str, errors: list[object]) -> Page:
    """A page with nothing but the sketch and the library that it was written for."""
    library = {"ref-1.x": "p5-1", "ref-2.x": "p5-2"}.get(collection.name, collection.domain)
    html = _plain_page(
        library, _ALONE[collection.domain].format(code=code, quoted=json.dumps(code))
    )
    page = browser.new_page(offline=True, viewport={"width": 600, "height": 600})
    page.add_init_script(_EAVESDROP)
    page.on("pageerror", lambda error: errors.append(error))
    page.route(_ADDRESS, lambda route: route.fulfill(body=html, content_type="text/html"))
    # p5 2.x fetches its translations, which is no fault of the sketch.
    page.route("**/translations/**", lambda route: route.fulfill(json={}))
    page.goto(_ADDRESS)
    return page


def _touch(page: Page) -> None:
    page.mouse.click(50, 50, delay=50)
    page.keyboard.press("a")


def fails_alone(browser: Browser, collection: Collection, code: str) -> bool:
    if collection.domain not in _ALONE:
        return False
    errors: list[object] = []
    with _alone(browser, collection, code, errors) as page:
        page.wait_for_timeout(500)
        _touch(page)
        for _ in range(75):
            if not errors:
                page.wait_for_timeout(100)
    return bool(errors)


def perceived_alone(
    browser: Browser, collection: Collection, codes: Sequence[str]
) -> Iterator[bool]:
    """Whether each sketch draws or sounds alone. With no plain page to tell by, it is taken to."""
    if collection.domain not in _ALONE:
        yield from [True] * len(codes)
        return
    for first in range(0, len(codes), _AT_ONCE):
        pages = [_alone(browser, collection, code, []) for code in codes[first : first + _AT_ONCE]]
        for page in pages:
            _touch(page)
        pages[0].wait_for_timeout(2000 if collection.domain == "p5" else 8000)
        for page in pages:
            with page:
                yield _draws(page) if collection.domain == "p5" else page.evaluate("peak > 0.001")


def _draws(page: Page) -> bool:
    """Its canvas is not one flat colour or, with no canvas, its page is not."""
    canvas = page.locator("canvas:visible")
    box = canvas.first.bounding_box() if canvas.count() else None
    pixels = np.asarray(Image.open(io.BytesIO(page.screenshot(clip=box, full_page=True))))
    return (
        bool(np.ptp(pixels[1:-1, 1:-1], axis=(0, 1)).max() > 4)
        if min(pixels.shape[:2]) > 2
        else False
    )
