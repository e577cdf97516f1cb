"""Compost seeds as cards, each with its ancestry folded under it."""

import re
from html import escape
from pathlib import PurePath

from liminal_nb.core import Seed
from liminal_nb.studio import Seeds

_SHOWN = 24
_GRID = "display:grid;grid-template-columns:repeat(auto-fill,minmax(180px,1fr));gap:18px 14px;margin-top:8px"
_PICTURE = "display:block;width:100%;aspect-ratio:3/2;object-fit:cover;margin:0"


def seed_board(seeds: Seeds) -> str:
    shown = seeds[:_SHOWN]
    pictures = seeds.heap.pictures(shown)
    more = f"Showing {_SHOWN} of {len(seeds):,}. Search for others." * (len(seeds) > _SHOWN)
    heading = " ".join([seeds.heading, more]) if seeds or seeds.heading else repr(seeds)
    cards = "".join(_card(each, pictures.get(each.id, "")) for each in shown)
    return (
        f'<div class="tex2jax_ignore" style="max-width:920px;font-size:12px;line-height:1.4">'
        f'<div style="opacity:.7">{escape(heading)}</div>'
        f'<div style="{_GRID}">{cards}</div></div>'
    )


def _card(seed: Seed, picture: str) -> str:
    image = f'<img src="{escape(picture)}" alt="" style="{_PICTURE}">'
    colours = (each for each in seed.recipe.palette if re.fullmatch(r"#\w{6}", each))
    swatches = "".join(
        f'<div style="flex:1;height:8px;background:{each}"></div>' for each in colours
    )
    ancestry = "".join(
        f'<div style="margin-top:4px"><b>{escape(PurePath(source).name)}</b><br>{escape(fragment)}</div>'
        for source, fragment in zip(seed.sources, seed.fragments, strict=True)
    )
    record = f"Seed {seed.id} · standing {seed.standing:.2f}" + f" · used {seed.uses}" * bool(
        seed.uses
    )
    return (
        '<div style="min-width:0;overflow-wrap:anywhere"><div style="border-radius:6px;overflow:hidden;margin-bottom:6px">'
        f'{image * picture.startswith("data:image/")}<div style="display:flex">{swatches}</div></div>{escape(seed.text)}'
        f'<details style="opacity:.7;margin-top:3px"><summary style="cursor:pointer">{record}</summary>'
        f"{ancestry}</details></div>"
    )
