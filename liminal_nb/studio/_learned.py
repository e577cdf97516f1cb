"""What the project has learned from its runs, for the user to read."""

from __future__ import annotations

from collections import defaultdict
from statistics import fmean

from liminal_nb import brain, domains, settings
from liminal_nb.core import Displayable, InputError
from liminal_nb.store import Experience, Pattern, Tally


class Lessons(list[Pattern], Displayable):
    """The ways that models have gone wrong here, the commonest first."""

    def forget(self, *ids: int) -> None:
        """Forgets those with these ids or, with none, all of them."""
        if missing := set(ids) - {each.id for each in self}:
            raise InputError(
                f"There is no lesson {min(missing, key=str)}. See their numbers with: %liminal lessons"
            )
        gone = [each for each in self if each.id in ids or not ids]
        Experience(settings.store_folder()).forget(gone)
        self[:] = [each for each in self if each not in gone]

    @staticmethod
    def record_of(pattern: Pattern) -> str:
        facts = [pattern.domain, pattern.rule]
        facts += [f"seen {pattern.failures} time{'s' * (pattern.failures > 1)}"] * bool(
            pattern.failures
        )
        facts += [f"helped in {pattern.helped} of {pattern.shown} prompts"] * bool(pattern.shown)
        return " · ".join(facts)

    @staticmethod
    def words_of(pattern: Pattern) -> list[str]:
        advice = brain.advice_of(pattern) if pattern.lesson else "No fix for it has rendered yet."
        said = [pattern.message] * (not advice.startswith(pattern.message[:100]))
        return [*said, advice, *[f"The cause: {pattern.root_cause}"] * bool(pattern.root_cause)]

    def __repr__(self) -> str:
        entries = (
            "\n     ".join([f"{each.id:<4} {self.record_of(each)}", *self.words_of(each)])
            for each in self
        )
        return (
            "\n".join(entries)
            or "Nothing has been learned yet. Lessons come from a model's mended faults."
        )


class Stats(list[Tally], Displayable):
    """Every finished run, the oldest first."""

    @property
    def groups(self) -> dict[str, list[Tally]]:
        """By domain and model, the most used first."""
        groups = defaultdict(list)
        for each in self:
            groups[f"{each.domain}, {each.model or 'the composer'}"].append(each)
        return dict(sorted(groups.items(), key=lambda each: -len(each[1])))

    def __repr__(self) -> str:
        if not self:
            return "There have been no runs here yet."
        width = max(map(len, self.groups))
        lines = [f"{'':{width}}   runs  worked  passed   score   calls  tokens seconds"]
        for name, runs in self.groups.items():
            means = (
                format(fmean(getattr(each, column) for each in runs), style)
                for column, style in _COLUMNS.items()
            )
            lines.append(f"{name:{width}}{len(runs):7}{''.join(means)}")
        return "\n".join(lines)


_COLUMNS = {
    "worked": "8.0%",
    "passed": "8.0%",
    "score": "8.2f",
    "calls": "8.1f",
    "tokens": "8,.0f",
    "seconds": "8.1f",
}


def lessons(domain: str | None = None) -> Lessons:
    """Faults that models have made in this project, and the advice that later prompts carry."""
    return Lessons(
        Experience(settings.store_folder()).patterns(domain and domains.registry[domain].name)
    )


def stats(domain: str | None = None) -> Stats:
    """Success, score and cost of this project's runs. In a notebook it shows as a plot over time."""
    return Stats(
        Experience(settings.store_folder()).tallies(domain and domains.registry[domain].name)
    )
