from liminal_nb.core import InputError, Registry

from ._domain import Domain
from ._glsl import Glsl
from ._p5 import P5
from ._svg import Svg

registry: Registry[Domain] = Registry("domain")
registry.add(P5(), Svg(), Glsl())


def domain_of_code(code: str, extension: str = "") -> Domain:
    """The one domain that the code, and its file's extension, point to."""
    by_extension = [domain for domain in registry if extension.lower() in domain.extensions]
    pool = by_extension or list(registry)
    marked = [domain for domain in pool if domain.marks.search(code)]
    candidates = marked or pool
    if len(candidates) == 1:
        return candidates[0]
    names = ", ".join(domain.name for domain in candidates)
    raise InputError(f"The code does not show which domain it is for. Name one of: {names}.")


def domain_of_brief(text: str) -> Domain:
    """The domain that a brief asks for, or the first one if it asks for none."""
    cued = [domain for domain in registry if domain.cues.search(text)]
    if len(cued) > 1:
        names = " or ".join(domain.name for domain in cued)
        raise InputError(f"The brief could be for {names}. Name the domain.")
    return cued[0] if cued else next(iter(registry))
