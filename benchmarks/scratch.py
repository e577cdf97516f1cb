"""Runs a benchmark with no model, and with a store that is thrown away."""

import os
import sys
import tempfile
from collections.abc import Callable


def run(main: Callable[..., None]) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(LIMINAL_HOME=home, XDG_CONFIG_HOME=home, LIMINAL_MODEL="none")
        main(*sys.argv[1:])
