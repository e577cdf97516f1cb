from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random


def thompson(
    options: Sequence[str], record: Iterable[tuple[str | None, bool]], random: Random
) -> str:
    """Each option is picked about as often as it is likely to be the best, given its wins and losses."""
    counts = Counter(record)
    return max(
        options,
        key=lambda each: random.betavariate(1 + counts[each, True], 1 + counts[each, False]),
    )
