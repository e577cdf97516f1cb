"""A task file: its inputs, the files that may change, the expected outcome and how to verify it."""

import re
import tomllib
from collections.abc import Mapping
from importlib.resources import files
from os import PathLike
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from liminal_nb import domains
from liminal_nb.core import InputError

# No part starts with a dot or a dash, so it can neither climb out nor be read as an option.
FILE_NAME = re.compile(r"\w[\w.-]*(?:/\w[\w.-]*)*")
FileName = Annotated[str, Field(pattern=f"^{FILE_NAME.pattern}$")]
_LARGEST_BYTES = 1_000_000


class Verification(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    looks: str = ""
    """Words of colour, motion, key or tempo that the critics must bear out."""
    least_score: float = Field(default=0, ge=0, le=1)
    without: list[str] = []
    """Rules of which there may be no finding."""
    command: list[str] = []
    """Run in the place of a critique."""
    seconds: float = Field(default=60, gt=0, le=600)


class Task(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    id: str
    domain: str
    file: FileName
    """The one to repair or, if it is not among the inputs, to create."""
    brief: str = ""
    expected: str
    allowed: list[FileName]
    inputs: dict[FileName, str] = {}
    verify: Verification = Verification()

    @model_validator(mode="after")
    def _can_be_done(self) -> Self:
        domains.registry[self.domain]
        if "/" in self.file:
            raise ValueError("file must be at the top, with no folder")
        if self.role == "generator" and not (self.brief.strip() and self.file in self.allowed):
            raise ValueError("a task that creates its file needs a brief, and must allow that file")
        return self

    @property
    def role(self) -> Literal["harness", "generator"]:
        """That of the model which would do it."""
        return "harness" if self.file in self.inputs else "generator"

    def lay_out(self, folder: Path, changed: Mapping[str, str]) -> None:
        for name, text in {
            **self.inputs,
            **{name: changed[name] for name in self.allowed if name in changed},
        }.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, "utf-8")

    def __repr__(self) -> str:
        checks = self.verify.model_dump(exclude_defaults=True)
        how = " ".join(self.verify.command) or ", ".join(
            ["a critique", *(f"{name} = {value}" for name, value in checks.items())]
        )
        facts = {
            "Brief": self.brief,
            "Expected": self.expected,
            "May change": ", ".join(self.allowed),
            "Verified by": how,
        }
        lines = [f"{self.id}: {'repair' if self.role == 'harness' else 'create'} {self.file}"]
        lines += [f"{name}: {text}" for name, text in facts.items() if text]
        return "\n".join(
            [*lines, *(f"\n--- {name}\n{text.rstrip()}" for name, text in self.inputs.items())]
        )


def tasks_in(folder: str | PathLike[str] | None) -> dict[str, Task]:
    place = Path(folder).expanduser() if folder else Path(str(files(__package__) / "tasks"))
    if not (
        paths := sorted(each for each in place.glob("*.[tT][oO][mM][lL]") if each.name[0] != ".")
    ):
        raise InputError(f"There is no task file in {place}. Name a folder of .toml files.")
    return {each.stem: _read(each) for each in paths}


def _read(path: Path) -> Task:
    try:
        if path.stat().st_size > _LARGEST_BYTES:
            raise ValueError("it is over 1 MB")
        return Task.model_validate({**tomllib.loads(path.read_text("utf-8-sig")), "id": path.stem})
    except ValidationError as error:
        why = "; ".join(
            f"{'.'.join(map(str, each['loc']))}: {each['msg']}".lstrip(": ")
            for each in error.errors()
        )
    except UnicodeDecodeError:
        why = "it is not UTF-8 text"
    except (OSError, ValueError) as error:
        why = str(error)
    raise InputError(f"{path} is not a task: {why}. Mend it, or move it out of that folder.")
