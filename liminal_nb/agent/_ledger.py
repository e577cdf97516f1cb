"""Runs tasks, and keeps every attempt."""

import sqlite3
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from os import PathLike
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from pydantic import TypeAdapter

from liminal_nb import critics, domains, loop, models, settings
from liminal_nb.core import Brief, Event, InputError, ModelError, limits, listen, unknown
from liminal_nb.store import connection

from ._repair import MAX_STEPS, Job, carry_out, repairers
from ._task import Task, tasks_in
from ._verifying import command_of, objection_to


@dataclass(frozen=True, repr=False)
class Entry:
    task: str
    role: str
    model: str | None
    time: str
    problem: str
    """Empty if it passed."""
    files: dict[str, str]
    calls: int
    seconds: float
    rechecks: bool = False
    """It verifies an earlier attempt's files again."""

    @property
    def passed(self) -> bool:
        return not self.problem

    def __repr__(self) -> str:
        cost = "verified again" if self.rechecks else f"{self.calls} calls, {self.seconds:.0f} s"
        why = f": {' '.join(self.problem.split())[:140]}" * bool(self.problem)
        return f"{'pass' if self.passed else 'FAIL'}  {self.task} ({self.model or 'no model'}, {cost}){why}"


_ENTRY = TypeAdapter(Entry)


class Ledger:
    def __init__(self, tasks: dict[str, Task], folder: Path) -> None:
        self.tasks, self._folder = tasks, folder

    def __getitem__(self, name: str) -> Task:
        if name not in self.tasks:
            raise unknown("task", name, self.tasks)
        return self.tasks[name]

    def run(self, name: str, *, model: str | None = None, max_steps: int = MAX_STEPS) -> Entry:
        """One attempt, in a scratch folder, with no replay and no lessons."""
        task, started, events = self[name], time.monotonic(), list[Event]()
        limits.whole_number("max_steps", max_steps, 1, limits.ITERATIONS)
        command_of(task)  # Before a model is paid
        authors = (
            repairers(model)
            if task.role == "harness"
            else [str(each) for each in models.listed(model)]
        )[:1]
        with listen(lambda event: None if event.passing else events.append(event)):
            try:
                files, problem = (_repaired if task.role == "harness" else _created)(
                    task, authors, max_steps
                )
            except ModelError as error:
                files, problem = {}, str(error)
        calls, seconds = (
            sum(each.kind == "model-call" for each in events),
            round(time.monotonic() - started, 1),
        )
        problem = problem or objection_to(task, files)
        return self._keep(
            Entry(
                name, task.role, next(iter(authors), None), _now(), problem, files, calls, seconds
            )
        )

    def verify(self, name: str) -> Entry:
        """Checks the last attempt's files again."""
        if not (attempts := self.attempts(self[name].id)):
            raise InputError(f"{name} has not been tried. Run it first: liminal ledger run {name}")
        last = attempts[-1]
        return self._keep(
            replace(last, time=_now(), problem=objection_to(self[name], last.files), rechecks=True)
        )

    def attempts(self, name: str | None = None) -> list[Entry]:
        """The oldest first."""
        with self._open() as database:
            rows = database.execute(
                "SELECT record FROM attempts WHERE task = coalesce(?, task) ORDER BY rowid", [name]
            )
            return [_ENTRY.validate_json(record) for (record,) in rows]

    def status(self) -> str:
        """How each model did in each role, by its last attempt at each task."""
        latest: defaultdict[str, dict[str, Entry]] = defaultdict(dict)
        for each in (
            each for each in self.attempts() if each.task in self.tasks and not each.rechecks
        ):
            latest[f"{each.model or 'no model'} as {each.role}"][each.task] = each
        return (
            "\n".join(
                f"{who}: {sum(each.passed for each in tried.values())} of {len(tried)} passed, "
                f"in {sum(each.calls for each in tried.values())} calls "
                f"and {sum(each.seconds for each in tried.values()):.0f} s"
                for who, tried in sorted(latest.items())
            )
            or "No task has been tried. Start with: liminal ledger run"
        )

    def __repr__(self) -> str:
        last = {each.task: "pass" if each.passed else "FAIL" for each in self.attempts()}
        width = max(map(len, self.tasks))
        return "\n".join(
            f"{last.get(name, '-'):6}{name:{width}}  {task.expected}"
            for name, task in self.tasks.items()
        )

    def _keep(self, entry: Entry) -> Entry:
        with self._open() as database:
            database.execute(
                "INSERT INTO attempts VALUES (?, ?)", [entry.task, _ENTRY.dump_json(entry).decode()]
            )
        return entry

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        with connection(self._folder, "ledger.sqlite") as database:
            database.execute(
                "CREATE TABLE IF NOT EXISTS attempts (task TEXT NOT NULL, record TEXT NOT NULL)"
            )
            yield database


def ledger(tasks: str | PathLike[str] | None = None) -> Ledger:
    """Liminal's own repair and creation tasks, or those in a folder, with this project's attempts.

    >>> ledger().run("p5-misspelt-call", model="ollama:qwen2.5-coder").passed
    """
    return Ledger(tasks_in(tasks), settings.store_folder())


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


def _repaired(task: Task, authors: list[str], max_steps: int) -> tuple[dict[str, str], str]:
    with TemporaryDirectory() as folder:
        task.lay_out(Path(folder), {})
        job = Job(
            Path(folder, task.file),
            task.brief,
            task.domain,
            authors,
            max_steps,
            allowed=task.allowed,
            learns=False,
        )
        repair = carry_out(job, apply=False)
    return {
        name: content.decode("utf-8-sig") for name, content in repair.files.items()
    }, repair.problem


def _created(task: Task, authors: list[str], max_steps: int) -> tuple[dict[str, str], str]:
    brief = Brief(task.brief, task.domain, canvas=domains.registry[task.domain].canvas)
    rounds, gate = min(max_steps, loop.MAX_ITERATIONS), critics.gate_named("moderate")
    run = loop.iterate(
        brief, loop.Mode(), models=authors, patterns=[], rounds=rounds, gate=gate, random=Random(0)
    ).run
    if run.outcome == "interrupted":
        raise KeyboardInterrupt
    if run.best:
        return {task.file: run.best.code}, ""
    faults = [str(each.critique.errors[0]) for each in run.attempts if each.critique]
    return {}, run.problem or faults[-1]
