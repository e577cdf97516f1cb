import os
import re
import sys

import pytest
from hypothesis import settings as hypothesis_settings
from IPython.core.interactiveshell import InteractiveShell
from support.fake_model import FakeModel
from support.kernel import Kernel
from support.lab import jupyterlab

from liminal_nb import conversation, models, settings

hypothesis_settings.register_profile("quick", derandomize=True, deadline=None, database=None)
hypothesis_settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def _nobodys_settings(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if re.fullmatch(r"LIMINAL_(?!BROWSER|TEST|EMBEDDINGS).*|.*_API_KEY", name):
                patch.delenv(name)
        patch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))
        patch.setenv("IPYTHONDIR", str(tmp_path_factory.mktemp("ipython")))
        yield


@pytest.fixture(autouse=True)
def _own_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    vars(sys.modules["__main__"]).pop("_dh", None)  # where an earlier test's shell started
    monkeypatch.setenv("LIMINAL_HOME", str(tmp_path / ".liminal"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    yield
    for role in models.ROLES:
        for name in models.setting_names(role):
            settings.choose(name, None)
    for name in ("guardrails", "critic_weights", "compost"):
        settings.choose(name, None)
    models.forget_failures()
    conversation.clear()


@pytest.fixture
def model(monkeypatch):
    """A scripted model on loopback, named as the user's own."""
    with FakeModel() as server:
        monkeypatch.setenv("LIMINAL_MODEL", "custom:fake")
        monkeypatch.setenv("LIMINAL_BASE_URL", server.url)
        yield server


@pytest.fixture
def shell():
    shell = InteractiveShell.instance()
    shell.run_line_magic("load_ext", "liminal_nb")
    yield shell
    shell.reset()


@pytest.fixture
def start_kernel(tmp_path):
    kernels = []

    def start(folder=tmp_path, **environment):
        kernels.append(Kernel(folder, environment))
        return kernels[-1]

    yield start
    for kernel in kernels:
        kernel.close()


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    with jupyterlab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab
