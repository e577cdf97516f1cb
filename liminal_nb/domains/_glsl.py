import re
from types import MappingProxyType

from ._domain import Domain, Files, Program
from ._glsl_dialects import UNIFORMS, readings, without_comments
from ._glsl_passes import passes
from ._parameters import NUMBER, Parameter, Value, declared, first_of_each
from ._web import without_closing_talk

_CONSTANT = re.compile(
    rf"""^(?:(?:const[ \t]+)?(?P<type>float|int)[ \t]+(?P<name>\w+)[ \t]*=|\#define[ \t]+(?P<macro>\w+)[ \t])
    [ \t]*(?P<number>{NUMBER})[ \t]*;?[ \t]*//(?P<comment>.*)""",
    re.MULTILINE | re.VERBOSE,
)
_COLOUR = re.compile(
    rf"""^(?:const[ \t]+)?vec3[ \t]+(?P<name>\w+)[ \t]*=[ \t]*vec3\(\s*
    (?P<channels>{NUMBER}\s*,\s*{NUMBER}\s*,\s*{NUMBER})\s*\);[ \t]*//.*\bcolou?r\b""",
    re.MULTILINE | re.VERBOSE,
)


class Glsl(Domain):
    name = "glsl"
    title = "GLSL"
    extensions = (".frag", ".glsl", ".fs")
    languages = ("glsl", "frag", "c", "cpp")
    marks = re.compile(
        r"""\bvoid\s+main(?:Image)?\s*\( | \bmainImage\s*\(\s*out\b | \bgl_FragColor\s*=
          | ^[ \t]*(?:\#version\s+\d|precision\s+\w+p\s+float|uniform\s+\w+\s+\w+\s*;)""",
        re.MULTILINE | re.VERBOSE,
    )
    called = re.compile(r"\b(?:glsl|shadertoy)\b")
    cues = re.compile(r"\b(?:shaders?|raymarch\w*)\b")
    opening = re.compile(
        r"^[ \t]*(?:#(?:version|define|if)|//|/\*|(?:precision|uniform|const|void|float|vec[234]) )",
        re.MULTILINE,
    )
    guidance = (
        "Write one WebGL fragment shader with main() that sets gl_FragColor to a vec4. Declare "
        "`uniform vec2 u_resolution;` and `uniform float u_time;`. Define every helper that you "
        "call, and write floats with a point. Write a parameter as "
        "`const float speed = 1.0; // 0.1..3`."
    )
    data_guidance = (
        "Declare a uniform of the same name, or NAME_COLUMN for a table's column: a float, a vec or a "
        "float array, or a sampler2D with `uniform vec2 NAMEResolution;`."
    )
    built_in = tuple(
        """abs acos asin atan ceil clamp cos cross degrees distance dot exp exp2 floor fract fwidth
        inversesqrt length log log2 max min mix mod normalize pow radians reflect refract round sign
        sin smoothstep sqrt step tan tanh texture gl_FragCoord gl_FragColor""".split()  # noqa: SIM905
    )
    instead_of = MappingProxyType(
        {
            "lerp": "mix",
            "frac": "fract",
            "fmod": "mod",
            "atan2": "atan",
            "saturate": "clamp",
            "tex2D": "texture",
        }
    )

    def is_code(self, text: str) -> bool:
        statement = r"^[ \t]*(?:void|float|vec[234])[ \t]+\w+[ \t]*(?:\(.*\)\s*\{|=.*;)"
        return super().is_code(text) or bool(re.search(statement, text, re.MULTILINE))

    def parameters(self, code: str) -> list[Parameter]:
        live = without_comments(code)
        found = [*_CONSTANT.finditer(code), *_COLOUR.finditer(code)]
        return first_of_each(
            _colour(each) if each.re is _COLOUR else _number(each)
            for each in sorted(found, key=re.Match.start)
            if not live[each.start()].isspace()
        )

    def trim(self, code: str) -> str:
        return without_closing_talk(code)

    def program(self, code: str, files: Files) -> Program:
        ready = [
            {
                "buffer": each.buffer,
                "samplers": each.samplers,
                "readings": readings(each.code, each.defines),
            }
            for each in passes(code)
        ]
        settings = {"passes": ready, "uniforms": UNIFORMS}
        # A buffer holds a simulation, which runs differently on another number of pixels.
        return Program(("driver-glsl",), settings=settings, pixel_bound=len(ready) > 1)


def _number(found: re.Match[str]) -> Parameter | None:
    whole = found["type"] == "int" or (found["macro"] and found["number"].lstrip("-").isdigit())
    return declared(found["name"] or found["macro"], found, "glsl", int if whole else float)


def _colour(found: re.Match[str]) -> Parameter:
    levels = (min(max(float(level), 0), 1) for level in found["channels"].split(","))
    value = "#" + bytes(round(level * 255) for level in levels).hex()

    def write(colour: Value) -> str:
        return ", ".join(f"{level / 255:.3f}" for level in bytes.fromhex(str(colour)[1:]))

    # A colour that is brighter than white would change on its way through a colour picker.
    plain = all(0 <= float(level) <= 1 for level in found["channels"].split(","))
    return Parameter(
        found["name"],
        value,
        found.span("channels"),
        write=write,
        language="glsl" if plain else None,
    )
