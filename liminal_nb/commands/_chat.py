from argparse import Namespace

from liminal_nb import studio

from ._console import Console


def run(options: Namespace, console: Console) -> int:
    console.converse(
        studio.chat(model=options.model, interview=options.interview, search=options.search)
    )
    return 0
