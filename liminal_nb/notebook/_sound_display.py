"""The output for music."""

from dataclasses import replace
from typing import Any

from liminal_nb import audio
from liminal_nb.core import Still
from liminal_nb.music import Playable, Polyrhythm, Rhythm

from . import _music_pictures as pictures

_LONGEST_SECONDS = 60
_RATE = 32_000
_RHYTHM_REPEATS = 4
# It sets --at, from 0 to 1, which places the playhead.
_FOLLOW = (
    "const follow = () => {{ this.parentNode.style.setProperty('--at', this.currentTime / {seconds} % 1);"
    " if (!this.paused) requestAnimationFrame(follow) }}; follow()"
)


def music_bundle(playable: Playable) -> dict[str, Any]:
    phrase = heard = playable.phrase()
    if isinstance(playable, Rhythm | Polyrhythm):
        svg = pictures.circle([playable] if isinstance(playable, Rhythm) else playable)
        width, heard = pictures.CIRCLE_SIDE, phrase * _RHYTHM_REPEATS
        head = "left:50%;top:9%;height:41%;transform-origin:bottom;rotate:calc(var(--at) * 1turn)"
    else:
        svg, width = pictures.piano_roll(phrase), pictures.WIDTH
        span = width - pictures.ROLL_LEFT - pictures.ROLL_RIGHT
        head = f"top:16%;bottom:4%;left:calc({pictures.ROLL_LEFT / width:.2%} + var(--at) * {span / width:.2%})"
    beats = min(heard.beats, _LONGEST_SECONDS * heard.tempo / 60)
    start = replace(
        heard, strokes=tuple(each for each in heard.strokes if each.start < beats), beats=beats
    )
    sound = Still("audio/mpeg", audio.mp3([start.to_audio(_RATE)], _RATE, 1))
    html = (
        f'<div style="width:{width}px;max-width:100%"><div style="position:relative">'
        f'<img src="{Still("image/svg+xml", svg.encode()).address}" alt="{type(playable).__name__}" '
        'style="display:block;width:100%;height:auto;margin:0">'
        f'<div style="position:absolute;width:1px;background:#fff;opacity:calc(var(--at, 0) * 999);{head}"></div></div>'
        f'<audio controls src="{sound.address}" onplay="{_FOLLOW.format(seconds=phrase.seconds)}" '
        'style="width:100%;height:32px;margin-top:6px"></audio>'
        f"{f'<small>The player has the first {_LONGEST_SECONDS} s.</small>' * (beats < heard.beats)}</div>"
    )
    return {"text/plain": repr(playable), "image/svg+xml": svg, "text/html": html}
