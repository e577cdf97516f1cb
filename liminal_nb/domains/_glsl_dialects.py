"""Makes a whole WebGL program of a Shadertoy, glslCanvas or plain fragment shader."""

import re
from functools import lru_cache

_SHADERTOY = {
    "iResolution": ("vec3", "resolution"),
    "iTime": ("float", "time"),
    "iGlobalTime": ("float", "time"),
    "iTimeDelta": ("float", "delta"),
    "iFrameRate": ("float", "rate"),
    "iFrame": ("int", "frame"),
    "iMouse": ("vec4", "drag"),
    "iDate": ("vec4", "date"),
    "iSampleRate": ("float", "sample-rate"),
    "iChannelTime": ("float[4]", "time"),
    "iChannelResolution": ("vec3[4]", "channel-sizes"),
    **{f"iChannel{number}": ("sampler2D", "") for number in range(4)},
}
UNIFORMS = {
    # WebGL calls an array by its first element.
    **{f"{name}{'[0]' * ('[' in kind)}": source for name, (kind, source) in _SHADERTOY.items()},
    **dict.fromkeys(("u_time", "uTime", "time"), "time"),
    **dict.fromkeys(("u_resolution", "uResolution", "resolution"), "resolution"),
    **dict.fromkeys(("u_mouse", "uMouse"), "hover"),
    "mouse": "hover-fraction",
    "u_delta": "delta",
    "u_frame": "frame",
    "u_date": "date",
}
"""The stage's input for each uniform that shaders commonly declare."""

_COMMENT = re.compile(r"//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
# These extensions are part of ES 3.00, and the version is ours to state.
_DIRECTIVE = re.compile(
    r"^[ \t]*#[ \t]*(?:version\b|iChannel|extension[ \t]+GL_(?:OES_standard_deriv|EXT_shader_texture_lod)).*",
    re.MULTILINE,
)
_OLD_NAMES = """\
#define varying in
#define texture2D texture
#define texture2DLodEXT textureLod
#define gl_FragColor liminalColour
out vec4 liminalColour;
"""


def without_comments(code: str) -> str:
    """The code with spaces for its comments, so that every position stays."""
    return _COMMENT.sub(lambda comment: re.sub(r"[^\n]", " ", comment[0]), code)


@lru_cache(maxsize=16)
def readings(code: str, defines: tuple[str, ...] = ()) -> list[dict[str, str]]:
    """The shader in each GLSL version that it may be written in, likeliest first."""
    # WebGL refuses some characters even in comments.
    code = without_comments(code)
    shadertoy = "mainImage" in code and not re.search(r"\bvoid\s+main\s*\(", code)
    if re.search(r"#\s*version\s+[34]", code):
        versions = [300]
    else:
        versions = [100, 300] if "gl_FragColor" in code else [300, 100]
    body = _DIRECTIVE.sub("", code)
    switches = "".join(f"#define {name}\n" for name in defines)
    return [
        {
            "vertex": _vertex(body, version),
            "fragment": _fragment(body, version, shadertoy, switches),
        }
        for version in versions
    ]


def _fragment(body: str, version: int, shadertoy: bool, switches: str) -> str:
    before = f"{switches}precision highp float;\nprecision highp int;\n"
    after = ""
    if version == 300:
        own_output = re.search(
            r"(?:^|[;)])[ \t]*out\s+(?:\w+p\s+)?vec4\s+\w+\s*;", body, re.MULTILINE
        )
        before = f"#version 300 es\n{before}{'' if own_output else _OLD_NAMES}"
    if shadertoy:
        before += "#define HW_PERFORMANCE 0\n"
        before += "".join(
            f"uniform {kind.replace('[4]', '')} {name}{'[4]' * ('[' in kind)};\n"
            for name, (kind, _) in _SHADERTOY.items()
            if not re.search(rf"(?:\buniform\s[^;]*|#define\s+)\b{name}\b", body)
        )
        after = (
            "void main() { vec4 liminalPixel = vec4(0.0, 0.0, 0.0, 1.0);"
            " mainImage(liminalPixel, gl_FragCoord.xy); gl_FragColor = liminalPixel; }"
        )
    # The compiler reports source 0 for the piece's own lines, and 1 for ours.
    return f"{before}#line 1 0\n{body}" + (f"\n#line 1 1\n{after}\n" if after else "\n")


def _vertex(body: str, version: int) -> str:
    """One triangle over the canvas. Each vec2 that the shader takes in runs from 0 to 1."""
    inputs = re.findall(r"^[ \t]*(?:varying|in)\s+(?:\w+p\s+)?vec2\s+(\w+)\s*;", body, re.MULTILINE)
    header, takes, gives = (
        ("#version 300 es\n", "in", "out") if version == 300 else ("", "attribute", "varying")
    )
    names = dict.fromkeys(inputs)
    return (
        f"{header}{takes} vec2 liminalCorner;\n"
        + "".join(f"{gives} vec2 {name};\n" for name in names)
        + "void main() { gl_Position = vec4(liminalCorner, 0.0, 1.0);"
        + "".join(f" {name} = 0.5 + 0.5 * liminalCorner;" for name in names)
        + " }"
    )
