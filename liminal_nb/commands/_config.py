import os
import re
from argparse import Namespace

from liminal_nb import models, settings

from ._console import Console

_OTHERS = (
    "vision_models",
    "requests_per_minute",
    "gate",
    "domain",
    "size",
    "fps",
    "network",
    "compost",
    "vault",
    "ledger_commands",
    "browser",
)


def run(options: Namespace, console: Console) -> int:
    cast = [model for role in models.ROLES for model in models.cast(role)]
    cast += models.listed(None)
    providers = dict.fromkeys(model.provider for model in cast)
    names = [name for role in models.ROLES for name in models.setting_names(role)]
    names += ["base_url", *(f"{each.name}_base_url" for each in providers)]
    rows = []
    for name in [*names, *_OTHERS]:
        setting = settings.get(name)
        # An address can hold a password, or a key in its query.
        rows.append(
            (name, re.sub(r"(?<=//)[^/@]*@|\?.*", "", setting.value or "-"), setting.origin)
        )
    home = "from LIMINAL_HOME" if os.environ.get("LIMINAL_HOME") else "the default"
    rows.append(("store", str(settings.store_folder()), home))
    for variable in filter(None, dict.fromkeys(model.key_variable for model in cast)):
        rows.append(
            (variable, "set" if os.environ.get(variable) else "not set", "in the environment")
        )
    width = max(len(value) for _, value, _ in rows)
    console.say("\n".join(f"{name:22}{value:{width}}  {origin}" for name, value, origin in rows))
    return 0
