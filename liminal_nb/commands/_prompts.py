from argparse import Namespace

from liminal_nb import brain

from ._console import Console


def run(options: Namespace, console: Console) -> int:
    paths, edited = brain.copy_prompts(), brain.overrides()
    console.say("Edit a template to change what models are told. Delete it to go back.")
    console.say("\n".join(f"{path}{'  (edited)' * (path.name in edited)}" for path in paths))
    return 0
