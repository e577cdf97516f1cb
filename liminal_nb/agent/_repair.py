"""A repair from start to end: the copy, the steps, the final check, and the user's folder."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from liminal_nb import conversation, domains, guardrails, loop, models, settings
from liminal_nb.core import (
    Confirm,
    Critique,
    Displayable,
    Event,
    InputError,
    LiminalError,
    ModelError,
    Still,
    StoreError,
    ask_the_user,
    limits,
    listen,
    progress,
)
from liminal_nb.store import Experience

from . import _backups
from ._check_tools import CheckTools
from ._file_tools import FileTools
from ._knowledge_tools import KnowledgeTools
from ._outside_tools import OutsideTools
from ._sketches import Sketches
from ._steps import Steps
from ._toolbox import Toolbox
from ._vault import Vault
from ._web import Fetcher, Search
from ._workspace import Workspace

MAX_STEPS = 15
_HEADLINES = {
    "works": "{name} already works, so nothing was changed.",
    "repaired": "{name} is repaired.",
    "proposed": "{name} works with these changes, which have not been applied.",
    "failed": "{name} could not be repaired, so nothing was changed.",
}
_NO_MODEL = (
    "With no model, Liminal mends only misspelt names and open brackets. "
    "Pick one for more: %liminal model ollama:qwen2.5-coder"
)


@dataclass(frozen=True, repr=False)
class Repair(Displayable):
    name: str
    outcome: Literal["works", "repaired", "proposed", "failed"]
    answer: str
    """Any file that it names exists."""
    diff: str
    before: Critique
    after: Critique
    steps: int
    model: str | None
    problem: str = ""
    """Why it failed, or was not applied."""
    files: dict[str, bytes] = field(default_factory=dict)
    """Those that it changed, as they stood at the end."""
    still: Still | None = None
    events: tuple[Event, ...] = ()
    backup: _backups.Backup | None = None

    @property
    def passed(self) -> bool:
        return self.outcome != "failed"

    @property
    def headline(self) -> str:
        if self.before.works and not self.passed:
            return f"{self.name} runs, and has been left as it was."
        return _HEADLINES[self.outcome].format(name=self.name)

    def undo(self) -> None:
        """Puts the files back as they were, unless they have been changed since."""
        if not self.backup:
            raise InputError("This repair changed no file, so there is nothing to undo.")
        self.backup.restore()

    def __repr__(self) -> str:
        return "\n".join(
            filter(None, [self.headline, self.answer, self.problem, self.diff * self.passed])
        )


@dataclass(frozen=True)
class Job:
    path: Path
    wish: str = ""
    domain: str | None = None
    models: list[str] = field(default_factory=list)
    max_steps: int = MAX_STEPS
    confirm: Confirm = lambda _: False
    network: bool = False
    fetcher: Fetcher | None = None
    search: Search | None = None
    allowed: Collection[str] | None = None
    learns: bool = True
    """Whether it reads and adds to the project's lessons and vault."""


def fix(
    path: str | PathLike[str],
    wish: str = "",
    *,
    domain: str | None = None,
    model: str | None = None,
    max_steps: int = MAX_STEPS,
    apply: bool = True,
    confirm: Confirm = ask_the_user,
    network: bool = False,
    fetch: bool | Fetcher = False,
    search: Search | str | None = None,
) -> Repair:
    """Repairs a sketch, and the files beside it that it uses. `wish` says what is wrong, if a run would not.

    It works on a copy. The result is applied, with a backup, only if it passed and the files are
    still as they were. `confirm` is asked before a script runs or a package is installed.

    >>> print(fix("sketch.js").diff)
    """
    job = Job(
        Path(path).expanduser(),
        limits.text("The wish", wish, limits.BRIEF_CHARACTERS).strip() if wish else "",
        domain,
        repairers(model),
        limits.whole_number("max_steps", max_steps, 1, limits.ITERATIONS),
        confirm,
        network,
        Fetcher() if fetch is True else fetch or None,
        conversation.as_tool(search).function if search else None,
    )
    with progress():
        return carry_out(job, apply=apply)


def repairers(model: str | None) -> list[str]:
    return [str(each) for each in models.listed(model or settings.get("harness_model").value)]


def carry_out(job: Job, *, apply: bool) -> Repair:
    path, events = job.path, list[Event]()
    _require_a_sketch(path)
    with (
        TemporaryDirectory(prefix="liminal-repair-") as copy,
        listen(lambda event: None if event.passing else events.append(event)),
        guardrails.supervising(),
    ):
        workspace = Workspace(path.parent, Path(copy), job.allowed)
        repair = _attempt(job, Sketches(workspace, path.name, job.domain, network=job.network))
        if apply and repair.outcome == "proposed":
            try:
                repair = replace(repair, outcome="repaired", backup=_backups.apply(workspace))
            except LiminalError as error:
                repair = replace(repair, problem=str(error))
    return replace(repair, events=tuple(events))


def _require_a_sketch(path: Path) -> None:
    if not path.is_file():
        raise InputError(f"There is no file at {path}. Name the sketch's own file.")
    folder = path.parent.resolve()
    if not path.resolve().is_relative_to(folder):
        raise InputError(
            f"{path} is a link that leads out of its folder. Name the real file: {path.resolve()}"
        )
    page = folder.parent / "index.html"
    loaded = (
        domains.scripts_loaded_by(page.read_text("utf-8-sig", "replace")) if page.is_file() else []
    )
    if f"{folder.name}/{path.name}" in loaded:
        raise InputError(
            f"{path.name} is loaded by a page outside its folder. Name that instead: {page}"
        )


def _attempt(job: Job, sketches: Sketches) -> Repair:
    workspace, domain = sketches.workspace, sketches.domain_of(sketches.main)
    experience, vault = Experience(settings.store_folder()), Vault.here() if job.learns else None
    patterns = experience.patterns(domain.name) if job.learns and job.models else []
    steps, problem = Steps(sketches, job.wish, list(job.models), patterns, job.max_steps), ""
    state = steps.state
    if not job.models:
        steps.mend_slips()
        problem = _NO_MODEL
    elif steps.objection():
        knowledge = KnowledgeTools(job.wish, [domain.name], patterns, vault, job.search)
        outside = OutsideTools(workspace, job.confirm)
        try:
            steps.converse(
                Toolbox(
                    FileTools(workspace), CheckTools(sketches), knowledge, outside, job.fetcher
                ),
                vault,
            )
        except ModelError as error:
            if state.round == 1:
                raise
            problem = str(error)
    objection, changes = steps.objection(), workspace.changes()
    first, last = state.candidates[0], state.candidates[-1]
    repair = Repair(
        sketches.given, "failed" if objection else "proposed" if changes else "works",
        "" if objection else steps.answer, workspace.diff(), first.critique, last.critique, state.round, state.model,
        f"{objection}\n{problem}".strip() if objection else "", changes,
        last.review.still if last.review and not objection else None,
    )  # fmt: skip
    if vault and job.models and repair.outcome == "proposed":
        with suppress(StoreError):
            experience.add(None, [*loop.counts_of(state), *loop.lessons_of(state)])
        title = first.fault.message if first.fault else job.wish or f"A late fault in {repair.name}"
        vault.write(
            title,
            f"{repair.answer}\n\n````diff\n{repair.diff[:3000]}\n````",
            f"{state.model}, repairing {repair.name},",
        )
    return repair
