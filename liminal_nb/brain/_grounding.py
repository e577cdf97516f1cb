"""The facts of this run that a model cannot know. Nothing else of the notebook is among them."""

from datetime import datetime

from liminal_nb import domains
from liminal_nb.core import FEATURES, Brief, libraries_in


def today() -> str:
    now = datetime.now().astimezone()
    return f"Today is {now:%Y-%m-%d}, in the time zone {now:%Z} ({now:%z})."


def grounding(brief: Brief, code: str | None) -> list[str]:
    """`code` is like the piece's, which says what it will run on."""
    facts, canvas = [today()], brief.canvas
    bundles = domains.registry[brief.domain].program(code, {}).bundles if code else ()
    main = dict.fromkeys(
        f"{each.name} {each.version}" for name in bundles for each in libraries_in(name)[:1]
    )
    if main:
        facts.append(f"It runs on {' and '.join(main)}.")
    lasts = f", and lasts {canvas.duration:g} seconds" if canvas.duration else ""
    facts.append(
        f"The canvas is {canvas.width} by {canvas.height} pixels at {canvas.fps} fps{lasts}."
    )
    if canvas.audio:
        facts.append(
            f"It follows a sound, whose {', '.join(FEATURES)} are each a number from 0 to 1."
        )
    for each in canvas.data or ():
        packet = brief.packets.get(each.name)
        facts.append(f"The data {each.name} is {packet.shape if packet else each.shape}.")
        facts += filter(None, [packet.ranges() if packet else ""])
    if canvas.data:
        facts.append(
            f"The piece must show this data. {domains.registry[brief.domain].data_guidance}"
        )
    return facts
