from argparse import Namespace

from liminal_nb import agent

from ._console import Console


def run(options: Namespace, console: Console) -> int:
    names = ("domain", "model", "max_steps", "network", "fetch", "search")
    given = {name: value for name in names if (value := getattr(options, name)) is not None}
    repair = agent.fix(options.file, " ".join(options.wish), apply=not options.dry_run, **given)
    console.display(repair)
    return int(bool(repair.problem))
