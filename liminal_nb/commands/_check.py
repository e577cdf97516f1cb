import json
from argparse import Namespace
from dataclasses import asdict

from liminal_nb import guardrails, studio
from liminal_nb.core import Critique, Finding, InputError

from ._console import Console
from ._parser import piece_options


def run(options: Namespace, console: Console) -> int:
    results = []
    for file in options.files:
        try:
            source = studio.read_source(file, options.domain, **piece_options(options))
        except InputError as error:
            domain, critique = None, Critique(0.0, (Finding("unreadable", "error", str(error)),))
        else:
            # Not through a Piece: checking files should leave no store behind.
            domain, critique = source.domain, guardrails.review(source).critique
        results.append(
            {
                "file": file,
                "domain": domain,
                "works": critique.works,
                "score": critique.score,
                "findings": [asdict(each) for each in critique.findings],
                "marks": critique.marks,
            }
        )
        if not options.json:
            console.say(f"{file}: {critique!r}")
    if options.json:
        console.say(json.dumps(results, indent=2))
    return 0 if all(result["works"] for result in results) else 1
