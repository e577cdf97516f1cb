"""Finds a browser to run pieces in."""

import os
import shutil
from pathlib import Path

from liminal_nb import settings
from liminal_nb.core import BrowserError

REMEDY = "Install Chrome, Edge or Chromium, or run: liminal setup"

_COMMANDS = (
    "chromium-headless-shell",  # the same engine, and much quicker to start
    "google-chrome",
    "google-chrome-stable",
    "chromium",
    "chromium-browser",
    "microsoft-edge",
)
_MAC_APPS = ("Google Chrome", "Chromium", "Microsoft Edge")
_WINDOWS_PROGRAMS = (
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)


def find_browser() -> str | None:
    """The path of the user's browser. None leaves it to Playwright's own download."""
    chosen = settings.get("browser")
    if chosen.value:
        if path := shutil.which(str(Path(chosen.value).expanduser())):
            return path
        raise BrowserError(
            f"There is no browser at {chosen.value} ({chosen.origin}). "
            "Correct that setting, or remove it and run: liminal setup"
        )
    roots = filter(None, map(os.environ.get, ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")))
    places = [
        *_COMMANDS,
        *(f"/Applications/{app}.app/Contents/MacOS/{app}" for app in _MAC_APPS),
        *(str(Path(root, program)) for root in roots for program in _WINDOWS_PROGRAMS),
    ]
    return next(filter(None, map(shutil.which, places)), None)
