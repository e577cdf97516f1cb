from argparse import Namespace

from liminal_nb import guardrails, settings
from liminal_nb.store import AuditLog, Store

from ._console import Console

_SHOWN = 10


def run(options: Namespace, console: Console) -> int:
    folder = settings.store_folder()
    findings = guardrails.findings_on("store", Store(folder))
    for finding in findings:
        console.say(f"{finding.guardrail}: {finding}")
    checked = next(row.enabled for row in guardrails.table() if row.id == "M16")
    if not checked or any(each.severity == "error" for each in findings):
        return 1
    entries = AuditLog(folder).latest(_SHOWN)
    for each in entries:
        what = each.get("outcome") or f"{each['tokens']} tokens"
        console.say(
            f"{each['position']:>5}  {each['time']}  {each['kind']:4}  {each['model'] or 'the composer'}: {what}"
        )
    console.say(
        f"The chain is whole. Its last hash is {entries[-1]['hash']}"
        if entries
        else "The log is empty."
    )
    return 0
