"""Keeps the notebooks from using a model, or changing the checkout, while nbval runs them."""

import os
import tempfile


def pytest_runtest_setup(item):
    os.environ["LIMINAL_HOME"] = os.environ["XDG_CONFIG_HOME"] = _scratch.name
    os.environ["LIMINAL_MODEL"] = "none"


_scratch = tempfile.TemporaryDirectory()
