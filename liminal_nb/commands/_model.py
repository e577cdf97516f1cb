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
        keep(for_model, ",".join(map(str, models.listed(options.model))) or "none")
    if options.fallback:
        keep(for_fallbacks, ",".join(fallbacks))
    names = [str(each) for each in models.cast(options.role)]
    if names and options.role == "generator":
        names[0] = " or ".join(map(str, models.listed(None)))
    cast = ", then ".join(names)
    said = cast or "none, so the keyless composer makes the pieces"
    console.say(f"Model: {said} ({settings.get(for_model).origin})")
    return 0
