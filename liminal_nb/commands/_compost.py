from argparse import Namespace

from liminal_nb import studio
from liminal_nb.core import InputError

from ._console import Console


def run(options: Namespace, console: Console) -> int:
    mill, action = studio.mill(model=options.model), options.action
    things = [
        each if isinstance(each := console.variables.get(word), studio.Piece) else word
        for word in options.words
    ]
    if action in ("add", "remove") and not things:
        raise InputError(f"Say what to {action}: a file, a folder or a piece's name.")
    if action == "seeds":
        console.display(mill.seeds(" ".join(options.words)) if options.words else mill)
        return 0
    reports = (
        [mill.remove(each) for each in things]
        if action == "remove"
        else [*([mill.add(*things)] if things else []), mill.digest()]
    )
    for report in reports:
        console.display(report)
    return int(any(each.problems for each in reports))
