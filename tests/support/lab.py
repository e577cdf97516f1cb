"""A real JupyterLab, driven through a real browser."""

import io
import json
import os
import secrets
import subprocess
import sys
import time
from contextlib import contextmanager

import nbformat
import numpy as np
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from liminal_nb.stage import find_browser

FAKE_MICROPHONE = ("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream")
SETTINGS = {
    "@jupyter-widgets/jupyterlab-manager/plugin": {"saveState": True},
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}


LOAD = "%load_ext liminal_nb\nimport liminal_nb as lm"
expect.set_options(timeout=30_000)


def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


def pixels(locator):
    return np.asarray(Image.open(io.BytesIO(locator.screenshot())).convert("RGB")).astype(int)


@contextmanager
def jupyterlab(home):
    for plugin, values in SETTINGS.items():
        path = home / "settings" / f"{plugin}.jupyterlab-settings"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values))
    (home / "work").mkdir()
    environment = {
        **{name: value for name, value in os.environ.items() if name != "LIMINAL_HOME"},
        "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
        "JUPYTER_RUNTIME_DIR": str(home / "runtime"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_TOKEN": secrets.token_hex(),
    }
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"]
    command += ["--LabApp.expose_app_in_browser=True", "--LabApp.extension_manager=readonly"]
    with (home / "log").open("w") as log:
        server = subprocess.Popen(command, cwd=home / "work", env=environment, stderr=log)
    try:
        until(lambda: "is running at" in (home / "log").read_text(), 60)
        info = json.loads(next((home / "runtime").glob("jpserver-*.json")).read_text())
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(
                executable_path=find_browser(), args=[*FAKE_MICROPHONE]
            )
            yield Lab(browser, info, home / "work")
    finally:
        server.terminate()
        server.wait()


class Lab:
    def __init__(self, browser, info, folder):
        self.browser, self.info, self.folder = browser, info, folder

    @contextmanager
    def notebook(self, *cells, height=1000):
        path = self.folder / secrets.token_hex(4) / "art.ipynb"
        path.parent.mkdir()
        content = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(c) for c in cells])
        content.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(content, path)
        page = self.browser.new_page(viewport={"width": 1100, "height": height})
        where = f"{self.info['url']}lab/tree/{path.parent.name}/{path.name}"
        page.goto(f"{where}?token={self.info['token']}&reset")
        notebook = Notebook(page, path)
        notebook.wait()
        try:
            yield notebook
        finally:
            page.evaluate("jupyterapp.serviceManager.sessions.shutdownAll()")
            page.close()


class Notebook:
    def __init__(self, page, path):
        self.page, self.path = page, path

    def wait(self):
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        self.page.wait_for_function(f"{kernel}?.status === 'idle'", timeout=60_000)

    def command(self, name, **arguments):
        script = "([name, args]) => jupyterapp.commands.execute(name, args).then(() => {})"
        self.page.evaluate(script, [name, arguments])

    def run_all(self):
        self.command("notebook:run-all-cells")

    def start(self, index):
        """Runs one cell without waiting for it."""
        self.page.evaluate(
            """(index) => {
                jupyterapp.shell.currentWidget.content.activeCellIndex = index;
                jupyterapp.commands.execute("notebook:run-cell");
            }""",
            index,
        )

    def cell(self, index):
        return self.page.locator(f".jp-Notebook .jp-Cell[data-windowed-list-index='{index}']")

    def show(self, index):
        script = "(index) => jupyterapp.shell.currentWidget.content.scrollToItem(index, 'start')"
        self.page.evaluate(script, index)
        return self.cell(index)

    def picture(self, index):
        return pixels(self.cell(index).locator(".liminal-stage"))

    def colour(self, index):
        picture = self.picture(index)
        return picture[len(picture) // 2, picture.shape[1] // 2].tolist()

    def press(self, index, name):
        self.cell(index).get_by_role("button", name=name, exact=True).click()

    def inside(self, index):
        """The frame that a cell's piece runs in, once it is the only one there."""
        frames = self.cell(index).locator(".liminal-stage iframe")
        until(lambda: frames.count() == 1)
        outer = frames.element_handle().content_frame()
        inner = until(
            lambda: outer.wait_for_selector("iframe", state="attached") and outer.child_frames
        )[0]
        until(lambda: inner.evaluate("'__liminalLoop' in window"))
        return inner

    def save(self):
        self.command("docmanager:save")
        return nbformat.read(self.path, as_version=4)
