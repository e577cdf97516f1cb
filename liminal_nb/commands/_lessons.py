from argparse import Namespace

from liminal_nb import studio
from liminal_nb.core import InputError

from ._console import Console


def run(options: Namespace, console: Console) -> int:
    lessons = studio.lessons(options.domain)
    if options.forget == ["all"]:
        lessons.forget()
    elif options.forget:
        if not all(word.isdecimal() for word in options.forget):
            raise InputError("--forget takes the numbers of lessons, or the word all.")
        lessons.forget(*map(int, options.forget))
    console.display(lessons)
    return 0
