"""SVG for plotters and drawing programs, which know neither CSS variables nor scripts."""

import re
from pathlib import Path

from coloraide import Color

from liminal_nb import domains
from liminal_nb.core import ExportError

from .._darkroom import Framing
from .._take import Take
from ._order import Order
from ._reel import ensure_worked

_ROOT = re.compile(r"<svg\b[^>]*>")
_DECLARATION = re.compile(r"(--[\w-]+)\s*:\s*([^;}\"]+?)\s*(?=[;}\"])")
_MIX = re.compile(r"color-mix\(in (\w+),\s*([#\w]+),\s*([#\w]+) ([\d.]+)%\)")


def write_svg(order: Order, path: Path) -> None:
    svg = domains.registry[order.source.domain].as_file(order.source.code)
    if order.mm:
        take = Take(order.source, Framing(None, sharp=True))
        list(take.run(lambda seconds: [round(seconds * order.source.canvas.fps)]))
        ensure_worked(take)
        svg = _on_paper(_with_plain_values(take.report["vector"]), order.mm)
    path.write_text(svg, encoding="utf-8", newline="\n")


def _with_plain_values(svg: str) -> str:
    values: dict[str, set[str]] = {}
    for name, value in _DECLARATION.findall(svg):
        values.setdefault(name, set()).add(value)
    # A variable with several values depends on where it is used, and has to stay.
    fixed = {name: each.pop() for name, each in values.items() if len(each) == 1}
    for _ in range(4):  # Variables may name variables.
        svg = re.sub(r"var\((--[\w-]+)(?:,[^()]*)?\)", lambda use: fixed.get(use[1], use[0]), svg)

    def mixed(mix: re.Match[str]) -> str:
        colour = Color(mix[2]).mix(mix[3], float(mix[4]) / 100, space=mix[1])
        return colour.convert("srgb").to_string(hex=True)

    return _MIX.sub(mixed, svg)


def _on_paper(svg: str, mm: float) -> str:
    root = _ROOT.search(svg)
    box = root and re.search(r'viewBox="([^"]*)"', root[0])
    if not root or not box:
        raise ExportError("The SVG has no viewBox to measure. Give it one.")
    width, height = map(float, box[1].replace(",", " ").split()[2:])
    scale = mm / max(width, height)
    unsized = re.sub(r'\s(?:width|height)="[^"]*"', "", root[0])
    sized = f'<svg width="{width * scale:g}mm" height="{height * scale:g}mm"{unsized[4:]}'
    return svg[: root.start()] + sized + svg[root.end() :]
