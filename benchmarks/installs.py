"""Installs a wheel, the sdist and a git URL outside the checkout, with no Node, and makes a piece with each.

Usage: python benchmarks/installs.py PYTHON...
"""

import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from liminal_nb import stage

ROOT = Path(__file__).resolve().parent.parent
WANTED = (
    "py.typed",
    "__init__.pyi",
    "static/viewer.js",
    "static/p5-1.notices.txt",
    "brain/techniques/p5/rain.js",
    "agent/tasks/p5-flashing.toml",
)
USE = """
import liminal_nb as lm, sys
assert "site-packages" in lm.__file__
piece = lm.chat().say("draw a calming blue particle system").piece
assert lm.critique(piece).works and piece.save("piece.mp4", duration=0.5).stat().st_size > 1000
assert lm.ledger().run("glsl-foreign-name").passed
assert round(lm.audio.analyze((lm.music.euclid(4, 4) * 8).at(120)).tempo) == 120
print("passes on Python", sys.version.split()[0])
"""


def main(*pythons: str) -> None:
    uv = shutil.which("uv", path=Path(sys.executable).parent)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "bin").mkdir()
        for program in Path("/usr/bin").iterdir():
            if not program.name.startswith(("node", "npm", "npx")):
                (folder / "bin" / program.name).symlink_to(program)
        environment = {
            **os.environ,
            "PATH": str(folder / "bin"),
            "LIMINAL_BROWSER": stage.find_browser() or "",
        }

        def run(*command: object) -> None:
            subprocess.run(list(map(str, command)), cwd=folder, env=environment, check=True)

        run("git", "clone", "-q", ROOT, "clone")
        run(uv, "build", "-q", "--python", pythons[0], "--out-dir", "dist", "clone")
        wheel, sdist = (next(folder.glob(f"dist/*{end}")) for end in (".whl", ".tar.gz"))
        missing = {f"liminal_nb/{each}" for each in WANTED} - set(zipfile.ZipFile(wheel).namelist())
        assert not missing, missing
        print(
            f"The wheel is {wheel.stat().st_size / 1e6:.1f} MB, and the sdist {sdist.stat().st_size / 1e6:.1f} MB."
        )
        for python in pythons:
            for name, source in {
                "wheel": wheel,
                "sdist": sdist,
                "git": f"git+{ROOT.as_uri()}",
            }.items():
                run(uv, "venv", "-q", "--clear", "--python", python, "env")
                run(
                    uv,
                    "pip",
                    "install",
                    "-q",
                    "--python",
                    "env",
                    "--refresh-package",
                    "liminal_nb",
                    source,
                )
                shutil.rmtree(folder / ".liminal", ignore_errors=True)
                run(folder / "env/bin/liminal", "doctor")
                print(f"The {name}", end=" ", flush=True)
                run(folder / "env/bin/python", "-c", USE)


if __name__ == "__main__":
    main(*sys.argv[1:])
