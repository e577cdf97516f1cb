from argparse import Namespace

from liminal_nb import models, settings

from ._console import Console


def run(options: Namespace, console: Console) -> int:
    for_model, for_fallbacks = models.setting_names(options.role)
    keep = settings.choose if console.lasting and not options.save else settings.save
    fallbacks = [str(each) for each in map(models.resolve, options.fallback or []) if each]
    if options.model == "default":
        keep(for_model, None)
        keep(for_fallbacks, None)
    elif options.model:
        keep(for_model, str(models.resolve(options.model) or "none"))
    if options.fallback:
        keep(for_fallbacks, ",".join(fallbacks))
    cast = ", then ".join(map(str, models.cast(options.role)))
    said = cast or "none, so the keyless composer makes the pieces"
    console.say(f"Model: {said} ({settings.get(for_model).origin})")
    return 0
