import re

from liminal_nb.core import limits

from ._domain import Files, Program
from ._page import is_markup
from ._web import WebDomain, page_program


class HyperFrames(WebDomain):
    name = "hyperframes"
    title = "HyperFrames"
    extensions = (".html", ".htm")
    languages = ("html",)
    marks = re.compile(r"\bdata-composition-id\s*=|\b__timelines\b")
    rank = 5
    called = re.compile(r"\bhyper ?frames?\b")
    guidance = (
        "Write one HTML composition. Its root has data-composition-id, data-width, data-height and "
        'data-duration. Each timed element has class="clip", data-start, data-duration and '
        "data-track-index. Animate with one paused GSAP timeline, registered as "
        "window.__timelines[id]. gsap is already loaded."
    )

    def is_code(self, text: str) -> bool:
        return is_markup(text)

    def program(self, code: str, files: Files) -> Program:
        viewport = _stated(code, "width", 1920), _stated(code, "height", 1080)
        return page_program(
            code, files, "gsap", "hyperframes", "driver-hyperframes", viewport=viewport
        )


def _stated(code: str, side: str, usual: int) -> int:
    found = re.search(rf"\bdata-{side}\s*=\s*[\"']?(\d{{1,9}})", code)
    return (
        limits.whole_number(f"data-{side}", int(found[1]), 1, limits.CANVAS_SIDE)
        if found
        else usual
    )
