from collections.abc import Iterable, Mapping

from liminal_nb.core import InputError, limits


def brief(
    concepts: Mapping[str, float],
    *,
    contrasts: Iterable[tuple[str, str]] = (),
    without: Iterable[str] | str = (),
) -> str:
    """A brief from weighted concepts, pairs to set against each other, and things to leave out.

    >>> brief({"ocean": 3, "geometry": 1}, contrasts=[("calm", "chaos")], without=["red"])
    'ocean (75%), geometry (25%); calm set against chaos; no red'
    """
    if not isinstance(concepts, Mapping) or not concepts:
        raise InputError('concepts must be a dict of weights, such as {"ocean": 3, "fog": 1}.')
    weights = {
        _phrase(name): limits.number(f"The weight of {name!r}", weight, 1e-9, 1e9)
        for name, weight in concepts.items()
    }
    total, heaviest_first = (
        sum(weights.values()),
        sorted(weights, key=weights.__getitem__, reverse=True),
    )
    parts = [
        ", ".join(f"{name} ({max(weights[name] / total, 0.01):.0%})" for name in heaviest_first)
    ]
    for pair in contrasts:
        if isinstance(pair, str) or len(pair) != 2:
            raise InputError('contrasts must be a list of pairs, such as [("calm", "chaos")].')
        parts.append(" set against ".join(map(_phrase, pair)))
    refused = [without] if isinstance(without, str) else list(without)
    if refused:
        parts.append(", ".join(f"no {_phrase(each)}" for each in refused))
    return "; ".join(parts)


def _phrase(text: str) -> str:
    return " ".join(limits.text("A concept", text, 200).replace(",", " ").replace(";", " ").split())
