"""One HTML file that plays the piece on the stage, with no network."""

import json
from html import escape
from pathlib import Path

from liminal_nb import domains
from liminal_nb.core import bundle, notices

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
<script>{player}</script>
</html>
"""


def write_html(order: Order, path: Path) -> None:
    program = order.program
    names = dict.fromkeys(["stage", *program.bundles, *program.carries])
    poster = order.poster()
    piece = {
        "job": domains.job_for(order.source, live=True),
        "bundles": {name: bundle(name) for name in names},
        "poster": poster if poster is not None or not order.sounds else "",
    }
    page = _PAGE.format(
        title=escape(order.title),
        code=escape(order.source.code),
        notices=escape("\n\n".join(dict.fromkeys(filter(None, map(notices, names))))),
        piece=json.dumps(piece).replace("<", "\\u003c"),
        player=bundle("standalone"),
    )
    path.write_text(page, encoding="utf-8")
