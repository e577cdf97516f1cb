import re

from ._domain import Files, Program
from ._web import WebDomain, page_program, scripts_of

_STATED = re.compile(r"\bp5(?:\.js)?(?:@|/| v?)([012])\.(?:\d|x)")
_ONLY_IN_1 = re.compile(
    r"""\bfunction\s+preload\b | \bpreload\s*=
      | (?<![\w$])(?<!function\ )(?:curve(?:Vertex|Point|Tangent|Tightness)?|quadraticVertex|bezierDetail
        |create(?:String|Number)Dict|(?<!\.)(?:append|arrayCopy|shorten|subset))\s*\(""",
    re.VERBOSE,
)
_ONLY_IN_2 = re.compile(
    r"""\basync\s+function\s+setup\b | \bsetup\s*=\s*async\b
      | (?<![\w$])(?<!function\ )(?:spline(?:Vertex|Point|Tangent|Propert(?:y|ies))?|bezierOrder|vertexProperty
        |worldToScreen|screenToWorld|text(?:Weight|Direction|Propert(?:y|ies)|Bounds)|font(?:Bounds|Width|Ascent|Descent)
        |strokeMode|(?:build|load)(?:Filter|Material|Normal|Color|Stroke)Shader|baseFilterShader|imageShader|loadBlob
        |strokeShader|createMatrix|makeEdgesFromFaces|(?<=\.)contrast
        |textTo(?:Contours|Model|Paths)|registerAddon|buildShape|(?:get|save|create|load)SVG
        |(?:normal|bump|specular|ambient|shininess)Texture)\s*\(
      | \b(?:OKLCH|OKLAB|RGBP3|RGBHDR|P2DP3|P2DHDR|WEBGPU|LINEAR_MIPMAP|KEEP_CONNECTIONS|SEGMENTED|p5\.Matrix)\b
      | \bbeginShape\(\s*PATH\b | \brendererType\b
      | \bcolorMode\(\s*(?:\w+\.)?(?:HWB|LAB|LCH)\b | \bmouseButton\.(?:left|right|center)
      | \bkeyIsDown\(\s*["'] | \bcode\s*===?\s*(?:["']|[A-Z]) | \.modify\(\s*(?:\(|function\b|\w+\s*[,)])
      | \bbezierVertex\((?:[^(),]|\([^()]*\))*(?:,(?:[^(),]|\([^()]*\))*){1,4}\)""",
    re.VERBOSE,
)
_SOUND = re.compile(
    r"""\b(?:loadSound|userStartAudio|getAudioContext|soundFormats|midiToFreq|outputVolume)\s*\(
      | \bp5\.(?:\w*(?:Osc|Oscillator|Synth|Pass)|Noise|Pulse|Envelope|Env|FFT|Amplitude|AudioIn|Sound\w+|Reverb
        |Delay|Filter|Biquad|Distortion|Gain|Part|Phrase|Compressor)\b""",
    re.VERBOSE,
)


class P5(WebDomain):
    name = "p5"
    title = "p5.js"
    languages = ("javascript", "js", "p5", "p5js", "p5.js")
    marks = re.compile(
        r"""\b(?:setup|preload)\s*\(\s*\)\s*\{ | \bfunction\s+(?:setup|draw)\s*\(\s*\)
          | \b(?:setup|draw)\s*=\s*(?:async\s*)?(?:function\b|(?:\(\s*\)|\w+)\s*=>)
          | ^[ \t]*createCanvas\s*\( | \bnew\s+p5\s*\( | src=["'][^"']*\bp5\b""",
        re.MULTILINE | re.VERBOSE,
    )
    rank = 3
    called = re.compile(r"\bp5(?:\.?js)?\b")
    guidance = (
        "Use p5.js 1.11 in global mode, with setup() and draw(). Write only JavaScript, no HTML. "
        "Write a parameter as `const speed = 1.0; // 0.1..3`."
    )

    def program(self, code: str, files: Files) -> Program:
        text = "\n".join(script.code for script in scripts_of(code, files))
        live = re.sub(r"(?<!:)//.*", "", text)
        library, sounds = f"p5-{_edition(code, live)}", bool(_SOUND.search(live))
        return page_program(
            code,
            files,
            library,
            *([f"{library}-sound"] if sounds else []),
            "driver-p5",
            sounds=sounds,
            # Code that asks for the density knows what to do with it.
            pixel_bound=bool(re.search(r"\bpixels\b\s*[\[.]", live))
            and "pixelDensity()" not in live,
        )


def _edition(code: str, live: str) -> int:
    """A version in a script tag or a comment decides. Otherwise the names that the code uses do."""
    if stated := _STATED.search(code):
        return max(1, int(stated[1]))
    return 2 if _ONLY_IN_2.search(live) and not _ONLY_IN_1.search(live) else 1
