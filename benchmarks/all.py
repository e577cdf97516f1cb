"""Measures every ratio of speed in one run.

Usage: python benchmarks/all.py CORPUS
"""

import subprocess
import sys
from pathlib import Path

PARTS = (
    "features.py",
    "branches.py",
    "models.py swarm",
    "studio.py sliders",
    "studio.py data",
    "studio.py store",
    "milling.py finding",
    "milling.py digesting",
    "audio.py",
)

for words in (["speed.py", *sys.argv[1:]], *map(str.split, PARTS)):
    print(f"\n# {' '.join(words)}", flush=True)
    subprocess.run(
        [sys.executable, str(Path(__file__).with_name(words[0])), *words[1:]], check=False
    )
