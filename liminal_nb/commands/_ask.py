from argparse import Namespace

from liminal_nb import studio

from ._console import Console


def run(options: Namespace, console: Console) -> int:
    console.say(studio.ask(" ".join(options.question), model=options.model))
    return 0
