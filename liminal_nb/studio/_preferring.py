"""Brings the user's saved preferences into a request. What the call itself says wins."""

from dataclasses import replace

from liminal_nb import agent, domains, settings
from liminal_nb.core import CanvasOptions

from ._request import Request


def as_preferred(request: Request, options: CanvasOptions, *, names_its_domain: bool) -> Request:
    """For a new piece. A refinement has them from the piece that it changes."""
    domain = domains.registry[request.domain]
    canvas = request.canvas
    if not names_its_domain and (usual := settings.get("domain").value):
        domain = domains.domain_of_brief(request.text, usual)
        if options.get("size") is None:
            canvas = replace(canvas, width=domain.canvas.width, height=domain.canvas.height)
    size, fps, network = (
        None if options.get(name) is not None else settings.get(name).value
        for name in ("size", "fps", "network")
    )
    if not domain.musical:
        canvas = canvas.changed(size=size, fps=int(fps) if fps and fps.isdecimal() else None)
    styles = agent.styles_for(request.text, domain, for_a_model=bool(request.model))
    text = ", ".join([request.text, *styles])
    preferred = replace(
        request,
        text=text,
        gate=request.gate or settings.saved("gate"),
        domain=domain.name,
        canvas=canvas.changed(network=network == "on" or None),
    )
    return request if preferred == request else replace(preferred, own_wish=request.wish)
