"""One HTML file that plays the piece on the stage, with no network."""

import json
from collections.abc import Callable
from html import escape
from pathlib import Path
from zlib import crc32

from liminal_nb import domains
from liminal_nb.core import InputError, Source, bundle, notices, write_whole

from ._order import Order

_PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
:root {{ color-scheme: light dark; }}
body {{ margin: 0; min-height: 100vh; display: flex; flex-direction: column; justify-content: center; }}
main {{ display: grid; justify-items: center; }}
details {{ margin: 12px auto; max-width: 90vw; color: GrayText; font: 12px system-ui, sans-serif; }}
pre {{ white-space: pre-wrap; }}
</style>
<main class="liminal"></main>
<details><summary>Code and licences</summary><pre>{code}</pre><hr><pre>{notices}</pre></details>
<script id="piece" type="application/json">{piece}</script>
{libraries}<script>{player}</script>
</html>
"""


def write_html(order: Order, path: Path) -> None:
    path.write_text(_page(order), encoding="utf-8")


def page_of(
    source: Source, title: str, poster: Callable[[], str | None], libraries: Path | None = None
) -> str:
    """With `libraries`, a folder beside the page, its JavaScript goes there for other pages to share."""
    return _page(Order.of(source, title, poster), libraries)


def _page(order: Order, libraries: Path | None = None) -> str:
    if order.source.canvas.data and not order.embed_data:
        raise InputError(
            "A page would hold all of this piece's data. To allow that, pass embed_data=True."
        )
    program = order.program
    names = dict.fromkeys(["stage", *program.bundles, *program.carries])
    poster = order.poster()
    piece = {
        "job": domains.job_for(order.source, live=True),
        "bundles": {} if libraries else {name: bundle(name) for name in names},
        "poster": poster if poster is not None or not order.sounds else "",
    }
    return _PAGE.format(
        title=escape(order.title),
        code=escape(order.source.code),
        notices=escape("\n\n".join(dict.fromkeys(filter(None, map(notices, names))))),
        piece=json.dumps(piece).replace("<", "\\u003c"),
        libraries="".join(_shared(name, libraries) for name in names) if libraries else "",
        player=bundle("standalone"),
    )


def _shared(name: str, folder: Path) -> str:
    # As a script, since a page that is opened from a disk may not fetch.
    path = folder / f"{name.replace(':', '.')}-{crc32(bundle(name).encode()):08x}.js"
    if not path.exists():
        script = (
            f"(window.liminalBundles ??= {{}})[{json.dumps(name)}] = {json.dumps(bundle(name))};"
        )
        write_whole(path, lambda draft: draft.write_text(script, encoding="utf-8"))
    return f'<script src="{escape(folder.name)}/{escape(path.name)}"></script>'
