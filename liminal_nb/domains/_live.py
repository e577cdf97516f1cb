import re
from collections.abc import Sequence

from liminal_nb.core import Canvas

from ._domain import NEVER
from ._strudel import WITH_HYDRA, Strudel


class Live(Strudel):
    """A live set: Strudel and Hydra in one program, as the Strudel REPL runs them."""

    name = "live"
    title = "Strudel and Hydra"
    marks = WITH_HYDRA
    rank = 3
    called = re.compile(r"\blive (?:set|av)\b")
    cues = NEVER
    guidance = (
        f"{Strudel.guidance} Begin with `await initHydra()`, and add a Hydra chain that ends in "
        ".out(). Feed it the music through functions such as `() => audio.bass`. There are also "
        "audio.mid, audio.treble, audio.onset and audio.beat, each from 0 to 1."
    )
    canvas = Canvas(640, 360)
    scales = True
    made_of = ("strudel", "hydra")

    def joined(self, programs: Sequence[str]) -> str:
        music, visuals = programs
        return f"await initHydra()\n\n{music.rstrip()}\n\n{visuals}"
