from argparse import Namespace

from liminal_nb import models, settings

from ._console import Console


def run(options: Namespace, console: Console) -> int:
    if options.model:
        name = None if options.model == "default" else str(models.resolve(options.model) or "none")
        keep = settings.choose if console.lasting and not options.save else settings.save
        keep("model", name)
    model = models.resolve(None) or "none, so the keyless composer makes the pieces"
    console.say(f"Model: {model} ({settings.get('model').origin})")
    return 0
