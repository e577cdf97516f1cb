from argparse import Namespace
from collections.abc import Callable
from functools import partial

from liminal_nb import conversation, guardrails, models, settings, stage
from liminal_nb.core import BrowserError, LiminalError, Source
from liminal_nb.store import Store

from ._console import Console

_SHADER = "void main() { gl_FragColor = vec4(gl_FragCoord.x / 512.0); }"


def run(options: Namespace, console: Console) -> int:
    models.forget_failures()
    cast = {str(model): model for role in models.ROLES for model in models.cast(role)}
    cast |= {str(model): model for model in models.listed(None)}
    checks: dict[str, Callable[[], str]] = {"browser": _browser, "store": _store}
    checks |= {name: partial(_model, model) for name, model in cast.items()}
    failed = False
    for name, check in checks.items():
        try:
            console.say(f"ok      {name}: {check()}")
        except LiminalError as error:
            failed = True
            console.say(f"FAILED  {name}: {str(error).removeprefix(f'{name}: ')}")
    if not cast:
        console.say("No model is named, so the keyless composer makes the pieces.")
    return int(failed)


def _browser() -> str:
    critique = guardrails.review(Source(_SHADER, "glsl")).critique
    if not critique.works:
        raise BrowserError(f"It cannot draw a shader ({critique.errors[0]}) Try another browser.")
    return f"{stage.find_browser() or 'Playwright Chromium'} draws WebGL"


def _store() -> str:
    Store(settings.store_folder()).verify()
    return f"{settings.store_folder()} is sound and writable"


def _model(model: models.Model) -> str:
    conversation.ping(model)
    return f"answers at {model.place}"
