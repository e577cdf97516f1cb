import subprocess
import sys

import liminal_nb as lm


def test_the_public_names_are_these():
    assert sorted(lm.__all__) == [
        "BrowserError", "Capture", "CreationError", "Critique", "ExportError", "Finding", "GuardrailError",
        "GuardrailWarning", "InputError",
        "Interrupted", "LiminalError", "ModelError", "PERSONAS", "Persona", "Piece", "Run", "StoreError", "ask", "audio", "board", "brief", "calibrate",
        "chat", "compose", "conversation",
        "create", "critique", "evolve", "fix", "gallery", "guardrails", "ledger", "lessons", "listen", "load", "load_ipython_extension", "mill", "music", "plugins",
        "prefer", "preferences", "sketch", "stats",
    ]  # fmt: skip
    assert all(getattr(lm, name) for name in lm.__all__)


def test_loading_the_extension_imports_nothing_heavy():
    script = (
        "import sys, IPython; IPython.InteractiveShell.instance().run_cell('%load_ext liminal_nb');"
        "print(*{name.partition('.')[0] for name in sys.modules})"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "liminal_nb" in loaded
    assert not loaded & {"numpy", "httpx", "pydantic", "anywidget", "playwright", "PIL"}
