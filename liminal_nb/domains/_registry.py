from liminal_nb.core import InputError, Registry

from ._composition import Composition
from ._domain import Domain
from ._glsl import Glsl
from ._hydra import Hydra
from ._hyperframes import HyperFrames
from ._kinetic import Kinetic
from ._live import Live
from ._p5 import P5
from ._revideo import Revideo
from ._strudel import Strudel
from ._svg import Svg
from ._text import Ascii, TextGen
from ._three import Three
from ._tone import Tone

_BUILT_IN = (
    P5, Svg, Glsl, Three, Hydra, Strudel, Tone, Revideo, HyperFrames, Ascii, Kinetic, TextGen,
    Live, Composition,
)  # fmt: skip
registry: Registry[Domain] = Registry("domain", Domain, *(kind() for kind in _BUILT_IN))


def domain_of_code(code: str, extension: str = "") -> Domain:
    """The one domain that the code, and its file's extension, point to."""
    by_extension = [domain for domain in registry if extension.lower() in domain.extensions]
    if len(by_extension) == 1:
        return by_extension[0]
    marked = [domain for domain in registry if domain.marks.search(code)]
    programs = [domain for domain in marked if domain.rank > 0]
    # A .txt file may hold a program. But almost anything could be text, so that takes its extension.
    marked = (
        [domain for domain in programs if domain in by_extension]
        or programs
        or [domain for domain in marked if domain in by_extension or domain.rank == 0]
    )
    highest = max((domain.rank for domain in marked), default=0)
    candidates = [domain for domain in marked if domain.rank == highest]
    if len(candidates) == 1:
        return candidates[0]
    names = ", ".join(domain.name for domain in candidates or by_extension or registry)
    raise InputError(f"The code does not show which domain it is for. Name one of: {names}.")


def domain_of_brief(text: str, usual: str | None = None) -> Domain:
    """The domain that a brief asks for or, if it asks for none, the `usual` or else the first."""
    text = text.lower()
    asked = [domain for domain in registry if domain.called.search(text)]
    asked = asked or [domain for domain in registry if domain.cues.search(text)]
    if len(asked) > 1:
        names = " or ".join(domain.name for domain in asked)
        raise InputError(f"The brief could be for {names}. Name the domain.")
    return asked[0] if asked else registry[usual] if usual else next(iter(registry))
