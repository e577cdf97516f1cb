"""Shows a piece in other front ends, and checks that its colour reaches the screen.

Usage: python benchmarks/front_ends.py OUT [NAME ...]
It needs `pip install notebook marimo marionette-driver`, and Debian's firefox-esr.
"""

import base64
import io
import secrets
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import nbformat
import numpy as np
import scratch
from baseline import running_browser
from PIL import Image

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from support import p5
from support.lab import jupyterlab, until

STILL, LIVE = (0, 150, 90), (220, 60, 130)
# A check sees the first colour. Only a piece that really plays gets as far as the second.
CODE = p5(
    f"background(frameCount > 150 ? color{LIVE} : color{STILL}); circle(100, 100, size);",
    top="const size = 50; // 9..99",
)
CELL = f"import liminal_nb as lm\nlm.sketch({CODE!r})"


def shows(colour: tuple[int, ...], shoot: Callable[[], bytes], path: Path) -> None:
    def there() -> bool:
        path.write_bytes(shot := shoot())
        pixels = np.asarray(Image.open(io.BytesIO(shot)).convert("RGB")).astype(int)
        return (np.abs(pixels - colour).max(axis=2) < 6).sum() > 10_000

    until(there, 60)
    print(f"{path.stem}: it {'plays' if colour == LIVE else 'shows as a picture'}.", flush=True)


def write_notebook(path: Path) -> Path:
    content = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(CELL)])
    content.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(content, path)
    return path


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def serving(command: list[str], port: int) -> Iterator[None]:
    def listens() -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            until(listens, 60)
            yield
        finally:
            process.terminate()


def notebook_7(home: Path, picture: Path) -> None:
    with jupyterlab(home) as lab:
        write_notebook(lab.folder / "a.ipynb")
        page = lab.browser.new_page()
        page.goto(f"{lab.info['url']}notebooks/a.ipynb?token={lab.info['token']}")
        page.locator(".jp-Cell .cm-content").first.click()
        page.wait_for_timeout(4000)
        assert page.locator("body[data-notebook]").count()
        page.keyboard.press("Control+Enter")
        shows(LIVE, page.screenshot, picture)


def marimo(home: Path, picture: Path) -> None:
    body = "".join(f"    {line}\n" for line in CELL.splitlines())
    (app := home / "app.py").write_text(
        f"import marimo\napp = marimo.App()\n\n@app.cell\ndef _():\n{body}    return\n"
    )
    port = free_port()
    command = [sys.executable, "-m", "marimo", "run", str(app), "--headless", "--port", str(port)]
    with serving(command, port), running_browser() as browser:
        page = browser.new_page()
        page.goto(f"http://127.0.0.1:{port}")
        shows(LIVE, page.screenshot, picture)


def nbconvert(home: Path, picture: Path) -> None:
    command = [
        sys.executable,
        "-m",
        "nbconvert",
        "--execute",
        "--to",
        "html",
        str(write_notebook(home / "a.ipynb")),
    ]
    subprocess.run(command, check=True, capture_output=True)
    with running_browser() as browser:
        page = browser.new_page(offline=True)
        page.goto((home / "a.html").as_uri())
        shows(STILL, page.screenshot, picture)


def firefox(home: Path, picture: Path) -> None:
    from marionette_driver.marionette import Marionette

    port, profile = free_port(), home / secrets.token_hex(4)
    profile.mkdir()
    (profile / "user.js").write_text(f'user_pref("marionette.port", {port});')
    command = ["firefox-esr", "--headless", "--marionette", "--profile", str(profile)]
    with jupyterlab(home) as lab, serving(command, port):
        write_notebook(lab.folder / "a.ipynb")
        browser = Marionette("127.0.0.1", port=port)
        browser.start_session()
        browser.navigate(f"{lab.info['url']}lab/tree/a.ipynb?token={lab.info['token']}")
        idle = "return window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
        until(lambda: browser.execute_script(idle, sandbox=None), 60)
        browser.execute_script(
            "jupyterapp.commands.execute('notebook:run-all-cells')", sandbox=None
        )
        shows(LIVE, lambda: base64.b64decode(browser.screenshot()), picture)


def main(out: str, *only: str) -> None:
    for front_end in (notebook_7, marimo, nbconvert, firefox):
        if front_end.__name__ in only or not only:
            with tempfile.TemporaryDirectory() as home:
                front_end(Path(home), Path(out, f"{front_end.__name__}.png"))


if __name__ == "__main__":
    scratch.run(main)
