from argparse import Namespace

from liminal_nb import studio

from ._console import Console


def run(options: Namespace, console: Console) -> int:
    gallery = studio.gallery(
        " ".join(options.query), domain=options.domain, starred=options.starred
    )
    if options.site:
        console.say(f"Wrote {gallery.export(options.site)}")
    if options.files:
        console.say(f"Pieces in {options.files}: {len(gallery.write(options.files))}")
    if not (options.site or options.files):
        console.display(gallery)
    return 0
