"""Which tools a model is offered, and how often it may call them."""

import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable
from functools import wraps

from liminal_nb import brain
from liminal_nb.conversation import Tool
from liminal_nb.core import InputError, emit

from ._check_tools import CheckTools
from ._file_tools import FileTools
from ._knowledge_tools import KnowledgeTools
from ._outside_tools import OutsideTools
from ._web import Fetcher

RETRIES = 3
_A_MINUTE = {
    "reads": 10,
    "writes": 10,
    "builds": 12,
    "tests": 12,
    "installs": 5,
    "runs": 10,
    "queries": 15,
}
_FOR_A_TINY_MODEL = ("read_file", "write_file", "find_tool")


class Toolbox:
    def __init__(
        self,
        files: FileTools,
        checks: CheckTools,
        knowledge: KnowledgeTools,
        outside: OutsideTools,
        fetcher: Fetcher | None,
    ) -> None:
        kinds: dict[str, list[Callable[..., str]]] = {
            "reads": [files.read_file],
            "writes": [files.write_file, files.edit_file, files.create_backup, files.restore_backup],
            "builds": [checks.build, checks.validate_syntax, checks.check_names, checks.lint],
            "tests": [checks.test],
            "installs": [outside.install_package],
            "runs": [outside.run_script, outside.git_status],
            "queries": [
                files.list_files, files.search_text, files.search_code, files.find_definition,
                knowledge.search_docs, knowledge.recall, knowledge.run_skill, self.find_tool,
                *[knowledge.search_web] * bool(knowledge.search), *([fetcher.fetch] if fetcher else []),
            ],
        }  # fmt: skip
        self._tools = {
            each.__name__: self._limited(each, kind)
            for kind, group in kinds.items()
            for each in group
        }
        self._found = set(_FOR_A_TINY_MODEL)
        self._times: defaultdict[str, deque[float]] = defaultdict(deque)
        self._failures: Counter[str] = Counter()
        self.successes = 0

    def offered(self, *, tiny: bool) -> list[Tool]:
        """A tiny model is lost among many, so it gets the others only by looking for them."""
        return [tool for name, tool in self._tools.items() if name in self._found or not tiny]

    def find_tool(self, purpose: str) -> str:
        """Finds more tools, for a purpose in a few words."""
        about = [f"{name}: {tool.description['description']}" for name, tool in self._tools.items()]
        scores = brain.relevance(purpose, [each.replace("_", " ") for each in about])
        best = [text for _, text in sorted(zip(scores, about, strict=True), reverse=True)[:3]]
        self._found |= {each.partition(":")[0] for each in best}
        return "\n".join(best)

    def _limited(self, function: Callable[..., str], kind: str) -> Tool:
        @wraps(function)
        def limited(**arguments: object) -> str:
            call, times, now = (
                f"{function.__name__}{sorted(arguments.items())}",
                self._times[kind],
                time.monotonic(),
            )
            while times and now - times[0] > 60:
                times.popleft()
            try:
                if self._failures[call] > RETRIES:
                    raise InputError(
                        f"This call has failed, and been retried {RETRIES} times. Do something else."
                    )
                if len(times) >= _A_MINUTE[kind]:
                    raise InputError(
                        f"The limit is {_A_MINUTE[kind]} {kind} a minute. Go on with what you have."
                    )
                times.append(now)
                self._failures[call] += 1
                result = function(**arguments)
            except InputError as error:
                emit("tool-refused", f"{function.__name__}: {error}", tool=function.__name__)
                raise
            del self._failures[call]
            self.successes += 1
            return result

        # Each is held to the working copy, or waits for the user's word.
        return Tool(limited, confined=True, source="the sketch's folder")
