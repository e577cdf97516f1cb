"""The measurable things that a brief asks for."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from ._musical_wishes import key_in, tempo_in, without_music

COLOURS: dict[str, tuple[float, float, float]] = {
    "red": (0.58, 0.22, 27), "crimson": (0.53, 0.21, 18), "scarlet": (0.6, 0.23, 30),
    "maroon": (0.38, 0.13, 20), "burgundy": (0.38, 0.13, 10), "ruby": (0.52, 0.2, 12),
    "coral": (0.72, 0.16, 36), "rust": (0.55, 0.14, 42), "terracotta": (0.62, 0.12, 42),
    "copper": (0.63, 0.12, 50), "orange": (0.72, 0.18, 52), "peach": (0.83, 0.09, 55),
    "brown": (0.46, 0.08, 58), "sepia": (0.52, 0.06, 68), "beige": (0.86, 0.04, 80),
    "amber": (0.78, 0.16, 72), "ochre": (0.7, 0.13, 78), "gold": (0.81, 0.15, 86),
    "golden": (0.81, 0.15, 86), "yellow": (0.9, 0.18, 98), "olive": (0.58, 0.1, 112),
    "lime": (0.85, 0.2, 130), "green": (0.62, 0.16, 147), "sage": (0.72, 0.06, 140),
    "emerald": (0.63, 0.15, 160), "jade": (0.66, 0.12, 165), "mint": (0.86, 0.1, 168),
    "turquoise": (0.78, 0.12, 186), "teal": (0.57, 0.1, 195), "aqua": (0.83, 0.12, 198),
    "cyan": (0.8, 0.13, 208), "azure": (0.68, 0.14, 238), "blue": (0.58, 0.17, 252),
    "cobalt": (0.48, 0.19, 262), "navy": (0.34, 0.11, 262), "indigo": (0.42, 0.17, 278),
    "lavender": (0.76, 0.1, 298), "violet": (0.56, 0.2, 300), "purple": (0.5, 0.19, 308),
    "mustard": (0.76, 0.14, 90), "cream": (0.94, 0.04, 90), "chartreuse": (0.88, 0.2, 122),
    "sapphire": (0.45, 0.16, 258), "ultramarine": (0.45, 0.23, 268), "cerulean": (0.6, 0.12, 235),
    "amethyst": (0.58, 0.16, 305), "plum": (0.45, 0.12, 335), "mauve": (0.66, 0.08, 330),
    "fuchsia": (0.63, 0.26, 345), "vermilion": (0.63, 0.21, 34), "tangerine": (0.74, 0.17, 56),
    "lilac": (0.78, 0.09, 315), "magenta": (0.62, 0.24, 335), "pink": (0.75, 0.15, 355),
}  # fmt: skip
"""The OKLCH lightness, chroma and hue that people mean by a word."""

_REFUSED = re.compile(
    r"\b(?:no|not|without|never|avoid|less|instead of|remove|drop)\s+(?:(?:any|too|so|the|more|an?)\s+)*[\w-]+"
    r"(?:(?:,\s*[\w-]+)*,?\s+n?or\s+[\w-]+|(?:\s+(?!and\b|but\b|in\b|at\b|on\b|with\b)[\w-]+)?(?=\s*(?:[,;.]|$)))?"
)
_LEADS_TO_A_QUOTE = re.compile(
    r"\b(?:(?:words?|text|title|caption)|(?:that )?says?|saying|reading|titled|called):? *(?=[\"'\u201c\u2018])"
)
_QUOTED = re.compile(
    r"""["\u201c]([^"\u201c\u201d]+)["\u201d]|(?<!\w)['\u2018](\w.*?)['\u2019](?!\w)"""
)
_LINE_LIMIT = re.compile(
    r"""\b(?:in\s+)?(?:(?P<under>under|(?:fewer|less)\ than)|at\ most|no\ more\ than|max(?:imum)?(?:\ of)?)
      \s+(?P<lines>\d{1,6})\s+lines(?:\ of\ code)?
    | \b(?:in\s+)?(?P<those>\d{1,6})\s+lines\s+(?:of\ code(?:\ or\ (?:less|fewer))?|or\ (?:less|fewer))""",
    re.VERBOSE | re.IGNORECASE,
)
_WEIGHTED = re.compile(r"([^,;()]+)\((\d{1,3})%\)")
# Each pair runs from -1 to 1.
_OPPOSITES = {
    "tone": (
        r"dark(?:er)?|night|midnight|black(?![ -](?:and|&)[ -]white| ink| \w+(?: \w+)? on| on)"
        r"|nocturn\w+|neon|glowing|dimmer",
        r"pale|paper|pastel|(?<!and )(?<!and-)white(?! \w+(?: \w+)? on| on)|lighter|brighter"
        r"|daylight|light (?:back)?ground",
    ),
    "pace": (
        r"slow\w*|calm\w*|gentl\w+|quiet(?:ly)?|peaceful|serene|meditative|lazy|languid",
        r"fast(?:er|est)?|quick\w*|rapid\w*|frantic|energetic|storm\w*|wild(?:er|ly)?|rushing|speedy",
    ),
    "density": (
        r"spars\w+|minimal\w*|few\w*|empt\w+|simpl\w+",
        r"dens\w+|bus(?:y|ier)|crowded|many|thousands|intricate|complex",
    ),
    "scale": (
        r"small\w*|tiny|fine|finer|delicate|thin(?:ner)?",
        r"large\w*|big\w*|huge|bold\w*|giant|thick\w*",
    ),
    "warmth": (r"cooler|colder", r"warmer|hotter"),
    "vividness": (r"muted|duller|softer|desaturated|faded", r"vivid|vibrant|saturated|richer"),
    "volume": (r"quieter|softer", r"loud(?:er)?"),
}
_MONOCHROME = (
    r"monochrom\w*|gr[ae]y(?:scale)?|silver|black[ -](?:and|&|"
    r"on)[ -]white|white on black|black (?:ink|lines?)|charcoal"
)
_MOVING = (
    r"mov\w+|animat\w+|particles?|flow(?:s|ing)?|drift\w*|spinning|rotat\w+|puls\w+|falling|rising"
    r"|swirling|bouncing|orbiting"
)
_STYLES = {
    "moving": _MOVING,
    "still": r"still (?:image|picture|frame)|static (?:image|picture)|motionless",
    "soft": r"soft\w*|subtle|faint|pale|pastel|mist\w*|fog\w*|haz[ey]|muted|faded|dark|dim|ghost\w*",
    "many_colours": r"rainbow|colou?rful|psychedelic|confetti|spectrum|iridescent|prism\w*",
    "pattern": r"patterns?|til(?:es?|ing)|textures?|grid|mosaic|wallpaper|maze|quilt|field|stripes",
    "grainy": r"grain\w*|nois[ey]|static|stippl\w+|dither\w*|glitch\w*|speckl\w+|halftone",
    "restless": r"jitter\w*|flicker\w*|glitch\w*|static|nervous|frantic|sparkl\w+|twinkl\w+",
    "dissonant": r"atonal|dissonan\w+|chromatic|noise|jazz\w*|clusters?|microtonal",
    "danceable": r"beats?|techno|house|dance|groove|drums|disco|funk|hip hop|breakbeat",
}
_GROUND = r"(?:on|against)(?: an?)? (?:black|white|paper|dark|light)|(?:back)?ground"
_ABOUT_THE_MEDIUM = (
    r"p5(?:\.?js)?|svg|glsl|shader\w*|three\.?js|hydra|strudel|tone\.?js|revideo|hyperframes|kinetic|ascii"
    r"|textgen|piece|data(?:frame|set)?|animate|art(?:work)?|generative|sketch|picture|image|scene|visuals?|animation|style|system|mood"
    r"|colou?rs?|palette|tones?|shades?|hues?|beautiful|pretty|nice|black|white|live|(?:back)?ground"
)


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b")


_A_THING = r"coral reef|(?:olive|plum|lime|orange|peach) (?:tree|grove|orchard|branch|blossom)"
_COLOUR = _words(rf"(?!{_A_THING})(?:{'|'.join(COLOURS)})s?(?! (?:angle|ratio|hour|spiral))")
_HOW = _words(
    "|".join(
        [
            *(each for name, pair in _OPPOSITES.items() if name != "tone" for each in pair),
            _MONOCHROME,
            _ABOUT_THE_MEDIUM,
            "dark(?:er)?|lighter|brighter|dimmer|pale",
        ]
    ).replace(r"|storm\w*", "")
)


@dataclass(frozen=True)
class Wishes:
    """Of each pair of opposites, -1 is the first, 1 the second and 0 neither."""

    subject: str = ""
    """The brief in lower case, without what it turns down or quotes."""
    refused: tuple[str, ...] = ()
    quoted: str = ""
    colours: tuple[str, ...] = ()
    refused_colours: tuple[str, ...] = ()
    monochrome: bool = False
    tone: int = 0
    """Dark or light."""
    ground: bool = False
    """Whether the tone is said of the background."""
    pace: int = 0
    """Slow or fast."""
    density: int = 0
    """Sparse or dense."""
    scale: int = 0
    """Small or large."""
    warmth: int = 0
    """Cooler or warmer."""
    vividness: int = 0
    """Muted or vivid."""
    volume: int = 0
    """Quieter or louder."""
    moving: bool = False
    still: bool = False
    soft: bool = False
    """This and the next six are styles that a critic would otherwise take for faults."""
    many_colours: bool = False
    pattern: bool = False
    grainy: bool = False
    restless: bool = False
    dissonant: bool = False
    danceable: bool = False
    tonic: str = ""
    mode: str = ""
    """The name of a scale."""
    tempo: float = 0
    most_lines: int = 0
    """Of code."""

    @property
    def topic(self) -> str:
        """What it is about, without the words for how."""
        return _topic(self.subject)

    @property
    def mood(self) -> str:
        """The words that could suggest colours. Where weights are given, the heaviest concept's."""
        return self.concepts[0][0]

    @property
    def concepts(self) -> list[tuple[str, float]]:
        """Its topics with their weights, which add up to 1, the heaviest first."""
        weighted = [
            (_topic(text), int(share) / 100) for text, share in _WEIGHTED.findall(self.subject)
        ]
        return sorted(weighted, key=lambda each: -each[1]) or [(self.topic, 1)]

    @classmethod
    def read(cls, text: str) -> Wishes:
        quoted = _QUOTED.search(text)
        text = _QUOTED.sub(" ", _LEADS_TO_A_QUOTE.sub("", text))
        limit, text = _LINE_LIMIT.search(text), _LINE_LIMIT.sub(" ", text)
        subject, refusals = (
            _REFUSED.sub(" ", text.lower()),
            " ".join(_REFUSED.findall(text.lower())),
        )
        tonic, mode = key_in(text)

        def lean(opposites: tuple[str, str]) -> int:
            low, high = map(_words, opposites)
            said = bool(high.search(subject)) - bool(low.search(subject))
            # "Less busy" asks for sparse, and "not too fast" for slow.
            return said or bool(low.search(refusals)) - bool(high.search(refusals))

        leans: dict[str, Any] = {name: lean(opposites) for name, opposites in _OPPOSITES.items()}
        leans["tone"] *= not re.search("neon|night|paper|pastel|glowing", refusals)
        return cls(
            subject=subject,
            refused=tuple(re.findall(r"[\w-]+", refusals)),
            quoted=(quoted[1] or quoted[2]).strip() if quoted else "",
            colours=_colours(
                subject.replace("blues", "") if mode.endswith("blues") and tonic else subject
            ),
            refused_colours=_colours(refusals),
            monochrome=bool(
                _words(_MONOCHROME).search(subject)
                or re.search(r"(?:no|without) colou?r", refusals)
            ),
            ground=bool(_words(_GROUND).search(subject)),
            **{name: bool(_words(words).search(subject)) for name, words in _STYLES.items()},
            tonic=tonic,
            mode=mode,
            tempo=tempo_in(text),
            most_lines=int(limit["lines"] or limit["those"]) - bool(limit["under"]) if limit else 0,
            **leans,
        )

    @classmethod
    def after(cls, briefs: Iterable[str]) -> Wishes:
        """What stands after a brief and its refinements. A later word beats an earlier one."""
        wishes = cls()
        for latest in map(cls.read, briefs):
            if latest.colours or latest.refused_colours or latest.monochrome or latest.warmth:
                wishes = replace(wishes, colours=(), refused_colours=(), monochrome=False)
            if latest.moving or latest.still:
                wishes = replace(wishes, moving=False, still=False)
            if latest.refused:
                wishes = replace(wishes, danceable=False)
            if latest.pace:
                wishes = replace(wishes, tempo=0)
            wishes = replace(wishes, **{name: said for name, said in vars(latest).items() if said})
        return wishes


def name_of_hue(hue: float) -> str:
    plain = ("red", "orange", "yellow", "green", "teal", "blue", "purple", "pink")
    return min(plain, key=lambda name: abs((COLOURS[name][2] - hue + 180) % 360 - 180))


def _topic(subject: str) -> str:
    return " ".join(_HOW.sub(" ", _COLOUR.sub(" ", without_music(subject))).split())


def _colours(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(word.removesuffix("s") for word in _COLOUR.findall(text)))
