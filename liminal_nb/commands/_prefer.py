from argparse import Namespace

from liminal_nb import agent

from ._console import Console


def run(options: Namespace, console: Console) -> int:
    if options.undo is not None:
        agent.preferences().undo(options.undo or None)
    if options.words:
        agent.prefer(" ".join(options.words))
    console.say(repr(agent.preferences()))
    return 0
