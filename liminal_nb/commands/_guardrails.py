from argparse import Namespace

from liminal_nb import guardrails
from liminal_nb.core import InputError

from ._console import Console


def run(options: Namespace, console: Console) -> int:
    if options.settings:
        switches = [word == "on" for word in options.settings if word in ("on", "off")]
        values = dict(
            map(_option, (word for word in options.settings if word not in ("on", "off")))
        )
        save = options.save or not console.lasting
        guardrails.configure(
            options.name, enabled=switches[-1] if switches else None, save=save, **values
        )
    rows = [
        row
        for row in guardrails.table()
        if (options.name or row.id).lower() in (row.id.lower(), row.guardrail.name)
    ]
    if not rows:
        guardrails.configure(options.name)  # It names the nearest.
    console.display(guardrails.Table(rows))
    return 0


def _option(word: str) -> tuple[str, float]:
    name, _, value = word.partition("=")
    try:
        if name not in ("enabled", "save"):
            return name, float(value)
    except ValueError:
        pass
    raise InputError(f"{word!r} is no setting. Write on, off, or an option such as calls=20.")
