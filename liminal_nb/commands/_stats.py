from argparse import Namespace

from liminal_nb import studio

from ._console import Console


def run(options: Namespace, console: Console) -> int:
    console.display(studio.stats(options.domain))
    return 0
