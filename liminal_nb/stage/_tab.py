"""The page that `widgets/src/headless.ts` runs in, and the browser process behind it."""

from __future__ import annotations

import asyncio
import base64
import json
import os
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from playwright.async_api import Browser, CDPSession, Error, Page, Playwright, async_playwright

from liminal_nb.core import BrowserError, bundle

from ._locate import REMEDY, find_browser

# Nothing can live at this name. The page is handed over directly, and https makes it a
# secure context, which some web APIs need.
_HOST_PAGE = "https://stage.invalid/"
_FLAGS = (
    "--disable-quic",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--js-flags=--max-old-space-size=2048 --expose-gc",
    "--enable-precise-memory-info",
    # The same pixels on every run, and quicker to read back.
    "--disable-accelerated-2d-canvas",
    "--disable-gpu-compositing",
    "--disable-threaded-animation",
    "--disable-partial-raster",
    "--disable-checker-imaging",
    # The host page holds no secret. One process shares compiled libraries between frames.
    "--disable-site-isolation-trials",
)
_OFFLINE = ("--host-resolver-rules=MAP * ~NOTFOUND",)
# What the widget may fetch under a local JupyterLab, a check must be able to fetch too.
_ONLINE = ("--disable-features=LocalNetworkAccessChecks", "--allow-running-insecure-content")


class PageLostError(Exception):
    """The page crashed, or its browser was closed."""


class Tab:
    def __init__(self, driver: Playwright, process: Browser, page: Page, cdp: CDPSession) -> None:
        self._driver = driver
        self._process = process
        self._page = page
        self._cdp = cdp
        self._known: set[str] = set()
        self._viewport = (0, 0)
        self._lost = asyncio.Event()
        page.on("crash", lambda _: self._lost.set())
        page.on("close", lambda _: self._lost.set())

    @classmethod
    async def open(cls, *, online: bool) -> Tab:
        path = find_browser()
        driver = await async_playwright().start()
        try:
            process = await _launch(driver, path, (*_FLAGS, *(_ONLINE if online else _OFFLINE)))
            page = await process.new_page(
                no_viewport=True, offline=not online, accept_downloads=False
            )
            await page.route(_HOST_PAGE, lambda route: route.fulfill(content_type="text/html"))
            await page.goto(_HOST_PAGE)
            await page.unroute(_HOST_PAGE)
            await page.evaluate(bundle("headless"))
            tab = cls(driver, process, page, await page.context.new_cdp_session(page))
            await tab.set_viewport(512, 512)
            clear = {"r": 0, "g": 0, "b": 0, "a": 0}
            await tab._send("Emulation.setDefaultBackgroundColorOverride", color=clear)
        except Error as error:
            await driver.stop()
            missing = path is None and "Executable doesn't exist" in error.message
            cause = (
                "No browser was found" if missing else f"The browser did not start ({_gist(error)})"
            )
            raise BrowserError(f"{cause}. {REMEDY}") from None
        return tab

    async def answers(self) -> bool:
        try:
            await asyncio.wait_for(self._send("Runtime.evaluate", expression="0"), 5)
        except (PageLostError, TimeoutError):
            return False
        return True

    async def teach(self, bundles: Sequence[str]) -> None:
        for name in {"stage", *bundles} - self._known:
            await self.call("learn", [name, bundle(name)])
            self._known.add(name)

    async def call(self, method: str, argument: object) -> Any:
        # JSON text both ways: Playwright's own serialiser walks every value in Python.
        parts = [await self._evaluate(f"host.call({json.dumps(method)}, {json.dumps(argument)})")]
        while parts[-1][0] == "+":
            parts.append(await self._evaluate("host.more()"))
        return json.loads("".join(part[1:] for part in parts))

    async def _evaluate(self, expression: str) -> str:
        reply = await self._send("Runtime.evaluate", expression=expression, awaitPromise=True)
        if "exceptionDetails" in reply:
            raise PageLostError(reply["result"].get("description", "").partition("\n")[0])
        return str(reply["result"]["value"])

    async def screenshot(self, width: int, height: int) -> bytes:
        """The top left of the page as a PNG, at least this large."""
        await self.set_viewport(max(width, 512), max(height, 512))
        shot = await self._send("Page.captureScreenshot", optimizeForSpeed=True)
        return base64.b64decode(shot["data"])

    async def set_viewport(self, width: int, height: int) -> None:
        if self._viewport != (width, height):
            self._viewport = width, height
            metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
            await self._send("Emulation.setDeviceMetricsOverride", **metrics)

    async def close(self) -> None:
        with suppress(Exception):
            await asyncio.wait_for(self._process.close(), 5)
        await self._driver.stop()

    async def _send(self, method: str, **params: object) -> dict[str, Any]:
        # A crashed page never answers.
        answer = asyncio.ensure_future(self._cdp.send(method, params))
        lost = asyncio.ensure_future(self._lost.wait())
        try:
            await asyncio.wait([answer, lost], return_when=asyncio.FIRST_COMPLETED)
            if answer.done():
                return answer.result()
        except Exception as error:
            raise PageLostError(str(error).partition("\n")[0]) from None
        finally:
            answer.cancel()
            lost.cancel()
        raise PageLostError("it may be out of memory. Look for what grows without limit")


async def _launch(driver: Playwright, path: str | None, flags: Sequence[str]) -> Browser:
    async def launch(sandboxed: bool) -> Browser:
        # An interrupt is for the run. It reaches the whole process group, browser included.
        return await driver.chromium.launch(
            executable_path=path, args=flags, chromium_sandbox=sandboxed, handle_sigint=False
        )

    if hasattr(os, "geteuid") and os.geteuid() == 0:
        return await launch(sandboxed=False)  # Chromium refuses its sandbox to root.
    try:
        return await launch(sandboxed=True)
    except Error as error:
        if "sandbox" not in error.message.lower():
            raise
        return await launch(sandboxed=False)  # Many containers forbid what it needs.


def _gist(error: Error) -> str:
    return error.message.partition("\n")[0].removeprefix("BrowserType.launch: ")
