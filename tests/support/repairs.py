"""Broken sketches, and a scripted model that calls the agent's tools on them."""

from pathlib import Path

import liminal_nb as lm
from support.fake_model import calls

SLIP = lm.ledger()["p5-misspelt-call"].inputs["sketch.js"]
MEND = ("edit_file", {"path": "sketch.js", "old": "elipse", "new": "ellipse"})


def folder_of(**files):
    """A folder with a sketch that has one slip. Two underscores in a name stand for a dot."""
    folder = Path("art").resolve()
    for name, text in {"sketch.js": SLIP, **files}.items():
        path = folder / name.replace("__", ".")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return folder


def results_of(model, *listed, **options):
    """Has the model make these calls, mend the slip, and end."""
    model.says(calls(*listed), calls(MEND), "It was a slip.")
    repair = lm.fix("art/sketch.js", **options)
    assert repair.passed, repair
    return model.results()[: len(listed)]
