import os
import shutil
import subprocess
import sys
from argparse import Namespace
from collections.abc import Iterator

from liminal_nb import brain, stage
from liminal_nb.core import BrowserError, LiminalError

from ._console import Console


def run(options: Namespace, console: Console) -> int:
    try:
        console.say(f"The search model is ready: {brain.install_model()}")
    except LiminalError as error:
        console.say(f"{error} Until you run this again, techniques are found by their words alone.")
    return _install_browser(console)


def _install_browser(console: Console) -> int:
    stage.find_browser()  # Installing another would not mend a wrong LIMINAL_BROWSER.
    for commands in [[], *_installers()]:
        for command in commands:
            console.say(f"Installing a browser: {' '.join(command)}")
            if subprocess.run(command, check=False).returncode != 0:
                break
        try:
            stage.warm().result()
        except BrowserError as error:
            problem = str(error).partition(". ")[0]
        else:
            console.say(f"The browser is ready: {stage.find_browser() or 'Playwright Chromium'}")
            return 0
    raise BrowserError(
        f"{problem}, and none could be installed. Install Chrome, Edge or Chromium yourself. "
        "If it is in an unusual place, set LIMINAL_BROWSER to its path."
    )


def _installers() -> Iterator[list[list[str]]]:
    yield [[sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]]
    if sys.platform == "linux" and shutil.which("apt-get"):
        apt = ["sudo", "apt-get"] if os.geteuid() != 0 and shutil.which("sudo") else ["apt-get"]
        install = [*apt, "install", "-y"]
        # The headless shell is only quicker, and not every release has it.
        yield [
            [*apt, "update"],
            [*install, "chromium", "fonts-liberation"],
            [*install, "chromium-headless-shell"],
        ]
