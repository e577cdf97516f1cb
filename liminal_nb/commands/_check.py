import json
from argparse import Namespace
from dataclasses import asdict, replace

from liminal_nb import critics, studio
from liminal_nb.core import Canvas, Critique, Finding, InputError, limits

from ._console import Console


def run(options: Namespace, console: Console) -> int:
    canvas = Canvas().changed(size=options.size, fps=options.fps, duration=options.duration)
    seed = limits.whole_number("seed", options.seed or 0, 0, limits.SEED)
    results = []
    for file in options.files:
        try:
            source = replace(studio.read_source(file, options.domain), canvas=canvas, seed=seed)
        except InputError as error:
            domain, critique = None, Critique(0.0, (Finding("unreadable", "error", str(error)),))
        else:
            # Not through a Piece: checking files should leave no store behind.
            domain, critique = source.domain, critics.review(source).critique
        results.append(
            {"file": file, "domain": domain, "works": critique.works, **asdict(critique)}
        )
        if not options.json:
            console.say(f"{file}: {critique!r}")
    if options.json:
        console.say(json.dumps(results, indent=2))
    return 0 if all(result["works"] for result in results) else 1
