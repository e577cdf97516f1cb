"""The prompt templates: Liminal's, and the user's own in their place."""

from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import DictLoader, StrictUndefined, TemplateError
from jinja2.sandbox import SandboxedEnvironment

from liminal_nb import settings
from liminal_nb.core import InputError, write_whole

# The examples, notes and lessons that each tier is given, and the tokens for the first two
_OWN = files(__package__) / "prompts"


def overrides() -> dict[str, str]:
    """The user's own templates, where they differ from Liminal's."""
    found = {}
    for own in _OWN.iterdir():
        if (path := settings.prompts_folder() / own.name).is_file():
            try:
                text = path.read_text(encoding="utf-8-sig")
            except (OSError, UnicodeDecodeError) as error:
                raise InputError(
                    f"Cannot read {path}: {error}. Save it as UTF-8, or delete it."
                ) from None
            if text != own.read_text(encoding="utf-8"):
                found[own.name] = text
    return found


def copy_prompts() -> list[Path]:
    """Puts a copy of each template where the user can edit it. One that is there is left alone."""
    paths = []
    for own in sorted(_OWN.iterdir(), key=lambda each: each.name):
        paths.append(path := settings.prompts_folder() / own.name)
        if not path.exists():
            write_whole(path, lambda draft, own=own: draft.write_bytes(own.read_bytes()))  # type: ignore[misc]
    return paths


def render(name: str, values: dict[str, Any]) -> str:
    file, theirs = f"{name}.md.jinja", overrides()
    texts = {each.name: each.read_text(encoding="utf-8") for each in _OWN.iterdir()} | theirs
    templates = SandboxedEnvironment(
        loader=DictLoader(texts), undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    try:
        return templates.get_template(file).render(values)
    except TemplateError as error:
        if file not in theirs:
            raise
        raise InputError(
            f"The template {settings.prompts_folder() / file} fails: {error}. Mend or delete it."
        ) from None
