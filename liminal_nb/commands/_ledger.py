from argparse import Namespace

from liminal_nb import agent
from liminal_nb.core import InputError

from ._console import Console


def run(options: Namespace, console: Console) -> int:
    ledger, action = agent.ledger(options.tasks), options.action
    tasks = [ledger[name] for name in options.names]
    if action in ("show", "verify") and not tasks:
        raise InputError(f"Name a task to {action}. See them with: liminal ledger list")
    if action in ("list", "status"):
        console.say(repr(ledger) if action == "list" else ledger.status())
        return 0
    if action == "show":
        for task in tasks:
            attempts = (f"{each.time}  {each!r}" for each in ledger.attempts(task.id))
            console.say("\n".join([repr(task), "", *attempts]).strip())
        return 0
    failed = False
    steps = {} if options.max_steps is None else {"max_steps": options.max_steps}
    for task in (
        each for each in tasks or ledger.tasks.values() if options.role in (None, each.role)
    ):
        entry = (
            ledger.verify(task.id)
            if action == "verify"
            else ledger.run(task.id, model=options.model, **steps)
        )
        console.say(repr(entry))
        failed |= not entry.passed
    if action == "run" and len(tasks) != 1:
        console.say(ledger.status())
    return int(failed)
